from playwright.sync_api import expect

from lifitutor import load_scenario, run_scenario
from lifitutor._scenario.expectations import mismatches

PROTECTED = "Shield protects Ogre but does not annul Bolt, so Red still draws."
ANNULLED = "Charm annuls Bolt, so none of its effects happens."


def tap(visitor, *names):
    for name in names:
        within_reach = visitor.page.locator(".drawer, .dock:not([inert])")
        visitor.wait_for_answers()
        within_reach.get_by_role("button", name=name).first.click()
    visitor.wait_for_answers()


def count_taps(visitor):
    visitor.page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")


def test_a_dispute_is_built_judged_varied_and_shared_in_at_most_25_taps(visit, new_visitor):
    judge = visit("?page=bench")
    page = judge.page
    count_taps(judge)
    page.locator('[data-square="20"]').click()
    tap(judge, "Ogre", "Red’s hand", "Bolt", "Blue’s hand", "Shield", "Decks, graves", "Omen")
    tap(judge, "Try…", "Red plays Bolt", "Blue plays Shield")
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)
    expect(page.locator(".ruling")).to_be_in_viewport()
    expect(page.locator(".headlines")).to_contain_text("Depends on a reading")

    tap(judge, "What if", "Another answer", "Another card", "Charm", "Try it")
    expect(page.locator(".ruling .told")).to_have_text(ANNULLED)
    expect(page.locator(".outcomes").first).to_contain_text(PROTECTED)
    assert not judge.scrolls_sideways()
    tap(judge, "Share")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert page.evaluate("taps") <= 25

    colleague = new_visitor().open(page.get_by_label("Link", exact=True).input_value())
    expect(colleague.page.locator(".story")).to_have_text(page.locator(".story").text_content())


def test_a_reload_keeps_the_bench_and_a_cut_link_puts_it_one_undo_away(visit):
    judge = visit("?page=bench&lesson=14&step=1")
    page = judge.page
    tap(judge, "Undo")
    page.reload()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    tap(judge, "Redo")
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)
    judge.open(page.url.partition("&lang")[0][:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut short or altered")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(page.locator(".ruling")).to_have_count(0)
    tap(judge, "Undo")
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)


def test_the_menu_restores_the_last_dispute_but_the_quick_verdicts_way_out_does_not(visit, server):
    judge = visit("?page=bench&lesson=14&step=1")
    page = judge.page
    page.wait_for_function("localStorage['lifitutor.bench']")
    judge.open(server.url + "?page=quick").tap("Menu")
    judge.tap("Bench", "link")
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)
    page.go_back()
    judge.tap("Set it up on the judge’s bench", "link")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(page.locator("main.editing")).to_be_visible()
    expect(page.locator(".token, .card")).to_have_count(0)
    tap(judge, "Undo")
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)


def test_a_scenario_is_downloaded_and_uploaded_and_its_ruling_copied(visit, tmp_path):
    judge = visit("?page=bench&lesson=14&step=1", permissions=["clipboard-read", "clipboard-write"])
    page, file = judge.page, tmp_path / "dispute.yaml"
    tap(judge, "Share", "Copy the ruling")
    expect(page.locator(".copied")).to_have_text("Copied.")
    assert PROTECTED in page.evaluate("navigator.clipboard.readText()")
    # On a club's plain HTTP there is no `navigator.clipboard`.
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    judge.tap("Copy the link")
    assert page.evaluate("board.readText()") == page.get_by_label("Link", exact=True).input_value()
    with page.expect_download() as download:
        judge.tap("Download the scenario")
    download.value.save_as(file)
    [step] = run_scenario(load_scenario(file))
    assert step.step.spec.expect.verdict == "allowed"
    assert list(mismatches(step)) == []

    tap(judge, "Close", "Open", "Empty table", "Open")
    bad = {"name": "bad.yaml", "mimeType": "text/plain", "buffer": b"stpes: []"}
    page.locator("input[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_contain_text("bad.yaml, line 1")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".ruling .told")).to_have_text(PROTECTED)


def test_a_card_is_typed_with_completions_and_its_name_stays_text(visit):
    judge = visit("?page=bench")
    page = judge.page
    tap(judge, "Red’s hand", "Make up a card")
    page.get_by_label("Wording").press_sequentially("draw 1 pro")
    page.locator(".completions").get_by_role("button", name="prophecy").click()
    expect(page.locator(".remark")).to_have_text("Understood as: Draw 1 prophecy")
    page.get_by_label("Name").fill("<img src=x onerror=a()>")
    tap(judge, "Use this card")
    expect(page.locator(".mat.red .card .title")).to_have_text("<img src=x onerror=a()>")
    expect(page.locator("main img")).to_have_count(0)
