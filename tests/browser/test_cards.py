import io
from base64 import b64encode

from openpyxl import Workbook
from playwright.sync_api import expect

from lifitutor._app import Position, Visit
from lifitutor._files.card_lists import read_card_list
from lifitutor._game.state import State
from tests.browser.serving import RunningServer
from tests.clubs import CARDS, TestClub

MARKUP = "=1+1<img src=x onerror=alert(1)><b>x</b>"


def choose_spreadsheet(within, text):
    book, file = Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append(line.split(";"))
    for cell in (cell for row in book.active for cell in row):
        cell.data_type = "s"
    book.save(file)
    chosen = {"name": "ours.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()}
    within.locator("input[type=file]").set_input_files(chosen)


def test_a_judge_uploads_a_spreadsheet_confirms_a_card_and_finds_it(tmp_path, new_visitor):
    club = TestClub(tmp_path)
    with RunningServer(club=club.folder) as server:
        judge = new_visitor().open(f"{server.url}?page=import")
        page = judge.page
        choose_spreadsheet(page, CARDS)
        expect(page.locator(".import-summary")).to_contain_text("To be added (5)")
        expect(page.locator("[data-key=saetta]")).to_contain_text("Understood as:Destroy 1")
        assert not judge.scrolls_sideways()
        page.locator("input[type=password]").fill(club.passphrase)
        page.keyboard.press("Enter")
        judge.tap("Make this the club’s list")
        expect(page.locator(".gallery-done")).to_be_visible()
        with page.expect_download() as download:
            judge.tap("Download the current cards")
        assert len(read_card_list(download.value.path().read_bytes(), "a.xlsx").designs) == 5

        judge.tap("1 card to settle", "link")
        judge.tap("Say what it means", "link")
        judge.tap("Apply by hand")
        page.get_by_role("group", name="discard").get_by_role("button", name="1").click()
        judge.tap("Confirm")
        expect(page.locator(".gallery-done")).to_be_visible()
        assert not judge.scrolls_sideways()

        judge.tap("All cards", "link")
        page.get_by_label("Search by name or words").press_sequentially("tomb")
        expect(page.locator(".gallery-entry")).to_have_count(1)
        page.reload()
        expect(page.get_by_label("Search by name or words")).to_have_value("tomb")
        expect(page.locator(".gallery-entry")).to_contain_text("When: any time. Cost: 1 discard.")


def test_a_deck_is_typed_corrected_and_picked(visit):
    player = visit("?page=decks")
    page = player.page
    page.locator("textarea").first.fill("Knigt")
    player.tap("Did you mean Knight?")
    expect(page.locator("textarea").first).to_have_value("Knight")
    expect(page.locator(".verdict")).to_have_text("Allowed")
    page.locator("select").first.select_option("Knight")
    player.tap("Add to the deck")
    expect(page.locator(".events")).to_contain_text("Rule 42")
    expect(page.locator(".verdict.refused")).to_be_in_viewport()
    assert not player.scrolls_sideways()


def test_a_numbered_deck_has_no_verdict_until_the_numbers_are_explained(visit):
    player = visit("?page=decks")
    page = player.page
    page.locator("textarea").first.fill("1 Knight\n2 Ogre")
    expect(page.locator(".decks-question")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)
    player.tap("Counts: 2 copies of Ogre")
    expect(page.locator("textarea").first).to_have_value("1x Knight\n2x Ogre")
    expect(page.locator(".decks-read li")).to_have_text(["1 × Knight", "2 × Ogre"])
    expect(page.locator(".verdict.refused")).to_be_visible()


def test_markup_in_a_card_stays_text_wherever_it_is_drawn(tmp_path, new_visitor):
    cards = f"id;nome;tipo;attacco;difesa;testo\nodd;{MARKUP};profezia;;;{MARKUP}"
    folder = TestClub(tmp_path, cards=cards).open
    club = folder.club
    case = b"format: 1\ntitle: T\nrules: [4]\nposition: {red: {hand: [odd]}}\nsteps: [{play: odd}]"
    bench, state = Visit("en", "?page=bench", folder=folder), State(club.box.setup)
    bench.tap({"do": "upload", "name": "case.yaml", "content": b64encode(case).decode()})
    held = state.with_army(state.turn, hand=(club.cards["odd"].owned_by(state.turn),))
    visits = [Visit("en", f"?page={page}", folder=folder) for page in ("import", "cards", "decks")]
    visitor = new_visitor()
    drawn = [
        visitor.embed(each) for each in (*visits, bench, Visit("en", Position(held), folder=folder))
    ]
    choose_spreadsheet(drawn[0], cards)
    for each in drawn:
        expect(each.locator("main")).to_contain_text(MARKUP)
        expect(each.locator("img")).to_have_count(0)


def test_a_judge_says_whether_a_column_holds_rules(tmp_path, new_visitor):
    club = TestClub(tmp_path)
    with RunningServer(club=club.folder) as server:
        judge = new_visitor().open(f"{server.url}?page=import")
        page = judge.page
        page.locator("input[type=password]").fill(club.passphrase)
        page.keyboard.press("Enter")
        choose_spreadsheet(page, "name;kind;attack;defence;More\nWolf;normal;2;2;draw 1 prophecy")
        expect(page.locator(".import-summary")).to_contain_text("part of the file was left out")
        assert not judge.scrolls_sideways()
        judge.tap("They are rules")
        expect(page.locator("[data-key=wolf]")).to_contain_text("Understood as:Draw 1")
        judge.tap("Make this the club’s list")
        expect(page.locator(".gallery-done")).to_be_visible()
    assert club.club.cards["wolf"].abilities


def test_a_judge_on_a_phone_picks_one_meaning_and_builds_another(tmp_path, new_visitor):
    taxman = "Ogni volta che l'avversario evoca un mercenario, scarta una carta."
    club = TestClub(tmp_path, cards=f"{CARDS}Esattore;normale;2;2;0;{taxman}")
    with RunningServer(club=club.folder) as server:
        judge = new_visitor().open(f"{server.url}?page=cards&card=esattore")
        page = judge.page
        expect(page.locator(".gallery-meanings li")).to_have_count(2)
        expect(page.locator(".gallery-entry mark")).to_have_text("scarta una carta")
        page.locator("input[type=password]").fill(club.passphrase)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="opponent discards").click()
        expect(page.locator(".decided")).to_contain_text("The club has decided")

        judge.open(f"{server.url}?page=cards&card=tombola")
        page.get_by_label("Wording").fill("destroy 1 mercenary")
        expect(page.locator(".remark")).to_have_text("Understood as: Destroy 1 mercenary")
        for label in ("+ Effect", "draw"):
            judge.tap(label)
            assert not judge.scrolls_sideways()
        built = "destroy 1 mercenary, then draw 1 prophecy"
        expect(page.get_by_label("Wording")).to_have_value(built)
        judge.tap("Save this meaning")
        expect(page.locator(".decided")).to_contain_text(built.capitalize())
    assert all(card.understood for card in club.club.cards.values())
