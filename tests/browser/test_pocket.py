"""The pocket app, on a static host in a subfolder. One phone installs it, for all the tests."""

import json
import shutil
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._club.copy import CopiedFolder, public_copy
from tests.browser.hosting import DRIVER, StaticHost
from tests.browser.serving import CLUB_HOST, RunningServer
from tests.browser.test_learning import miss_a_drill
from tests.browser.test_practice import act, begin, take_the_obvious_step
from tests.browser.visitor import PHONE, Visitor
from tests.club.judges import Member, on_the_bench
from tests.club.test_pictures import picture, with_pictures
from tests.clubs import CARDS, TestClub
from tests.exports import MARKUP
from tests.tour import tour

FIRST_START = 180_000  # ms
OF_THE_HOST = ("owns_page", "acknowledged", "learner", "glossary", "judge")
TIMED = ("export",)  # the progress file says when each answer was given
PROGRESS = "JSON.parse(localStorage['lifitutor.progress'])"


def export(club, folder):
    result = CliRunner().invoke(app, ["export", str(folder), "--app", "--club", str(club.folder)])
    assert result.exit_code == 0, result.output


def started(visitor):
    visitor.page.wait_for_selector("html[data-ready]", state="attached", timeout=FIRST_START)
    return visitor


def follow(visitor, query):
    """As a link within the app does, without starting it again."""
    visitor.page.evaluate(
        "q => { history.pushState(null, '', q); dispatchEvent(new PopStateEvent('popstate')); }",
        query,
    )
    visitor.wait_for_answers()
    return visitor.page.locator("main")


@pytest.fixture(scope="module")
def installed(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("pocket")
    with StaticHost(root / "www") as host:
        url, site = f"{host.url}club/tutor/", root / "www/club/tutor"
        club = TestClub(root, f"indirizzo: {url}\n", cards=CARDS)
        with_pictures(club, {"Gigi.png": picture()})
        Member(club, "page=casebook").signed_in(club.passphrase).save(on_the_bench(), MARKUP)
        club.decide("assumption", "setup", "own_words", "Comincia chi ride")
        export(club, site)
        context, outside = browser.new_context(viewport=PHONE, locale="en-GB"), []
        # The workers' requests are seen only by the context.
        context.on("request", lambda asked: outside.append(asked.url))
        visitor = Visitor(context.new_page())
        started(visitor.open(url)).page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        visitor.page.close()
        assert visitor.faults == [] and [each for each in outside if url not in each] == []
        assert [path for path, status in host.requests if status >= 400] == []
        yield SimpleNamespace(club=club, host=host, url=url, site=site, context=context)
        context.close()


@pytest.fixture
def phone(installed):
    """With the host stopped."""
    installed.host.stop()
    visitor = Visitor(installed.context.new_page())
    yield visitor
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.close()
    assert visitor.faults == []


def test_every_job_is_done_with_the_host_stopped(installed, phone):
    page = started(phone.open(f"{installed.url}?page=predict&rule=14")).page
    page.locator(".question-choice").first.click()
    expect(page.locator(".question-outcome")).to_be_visible()
    miss_a_drill(phone, installed.url, 16)
    expect(follow(phone, "?page=review")).to_contain_text("Review")
    follow(phone, "?page=exam&level=player&seed=7").locator(".question-choice").first.click()
    phone.tap("Confirm")
    expect(page.get_by_text("Question 2 of 20", exact=True)).to_be_visible()
    expect(follow(phone, "?page=ask&q=trap+on+a+tower").locator(".ask-best")).to_contain_text(
        "Rule 13"
    )
    follow(phone, "?page=quick")
    for choice in (
        "Laying a trap",
        "On a tower",
    ):
        phone.tap(choice, "link")
    expect(page.locator(".quick-answer h2")).to_contain_text("may not be laid")
    follow(phone, "?page=ask&q=he+plays+Quak,+can+I+save+my+Ogre+with+Shield")
    expect(page.locator(".quick-answer h2")).to_have_text("Yes Ogre survives.")
    expect(follow(phone, "?page=bench&lesson=14&step=1").locator(".ruling").first).to_be_visible()
    expect(follow(phone, "?page=questions")).to_contain_text("Comincia chi ride")
    expect(follow(phone, "?page=casebook")).to_contain_text(MARKUP)
    expect(page.locator("main")).to_contain_text("(today)")
    shown = follow(phone, "?page=cards").locator("img").first
    shown.scroll_into_view_if_needed()
    expect(shown).to_have_js_property("naturalWidth", 60)
    rulings = follow(phone, "?page=cards&card=saetta&rulings=1").locator(".card-rulings")
    expect(rulings).to_contain_text("Saetta has no mercenary to destroy.")
    follow(phone, "?page=practice&game=5")
    begin(phone)
    act(page, page.get_by_role("button", name="Pause"))
    for _ in range(6):
        page.wait_for_timeout(350)
        take_the_obvious_step(page)
    moment = page.locator(".practice-beat").first.inner_text()
    page.reload()
    expect(started(phone).page.locator(".practice-beat").first).to_have_text(
        moment, use_inner_text=True
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_the_same_taps_give_the_same_views_as_on_the_server(installed, phone, seed):
    phone.page.add_init_script(DRIVER)
    page = started(phone.open(f"{installed.url}?lang=it")).page
    folder = CopiedFolder(public_copy(installed.club.club, date.today(), casebook=True))
    for tap, served in tour(folder, seed):
        view = json.loads(page.evaluate("tap => drive(tap).then(({view}) => view)", tap))
        for key in OF_THE_HOST + TIMED:
            view.pop(key, None), served.pop(key, None)
        assert view == served, tap


def test_progress_goes_home_and_comes_back_and_no_host_is_told(installed, phone):
    installed.host.start()
    phone.page.unroute_all()
    started(phone.open(installed.url))
    miss_a_drill(phone, installed.url, 14)
    with RunningServer(club=installed.club.folder) as night:
        miss_a_drill(phone, night.url, 16)
        phone.open(f"{night.url}?page=progress")
        expect(phone.page.locator(".carrying .qr")).to_be_attached()
        phone.page.locator(".carrying a").click()
        expect(started(phone).page.locator("main")).to_contain_text("1 more answer")
        at_home = phone.page.evaluate(PROGRESS)["answers"]
        phone.page.locator(".carrying a").click()
        phone.page.wait_for_url(f"{night.url}**")
        expect(phone.page.locator("main")).to_contain_text("1 more answer")
        assert phone.page.evaluate(PROGRESS)["answers"] == at_home and len(at_home) == 2
        phone.open(installed.url)
    phone.faults.clear()  # of the two hosts, a visitor takes one to be outside
    assert [path for path, _ in installed.host.requests if "progress=" in path] == []


def test_an_update_is_taken_whole_or_not_at_all_and_progress_stays(installed, phone, tmp_path):
    page = started(phone.open(installed.url)).page
    miss_a_drill(phone, installed.url, 14)
    progress = page.evaluate(PROGRESS)
    installed.club.decide("assumption", "board", "own_words", "Si gioca sul tappeto")
    export(installed.club, installed.site)
    (data,) = installed.site.glob("app/data-*")
    data.rename(tmp_path / "late")
    installed.host.start().requests.clear()
    started(phone.open(f"{installed.url}?page=questions"))
    page.evaluate(
        """async () => {
          const kept = await navigator.serviceWorker.ready;
          await kept.update();
          while (kept.installing) await new Promise((later) => setTimeout(later, 50));
        }"""
    )
    assert 404 in dict(installed.host.requests).values()
    installed.host.stop()
    main = started(phone.open(f"{installed.url}?page=questions")).page.locator("main")
    expect(main).to_contain_text("Comincia chi ride")
    expect(main).not_to_contain_text("tappeto")

    (tmp_path / "late").rename(data)
    installed.host.start().requests.clear()
    phone.open(f"{installed.url}?page=questions")
    expect(main).to_contain_text("Si gioca sul tappeto", timeout=FIRST_START)
    assert not any("python-" in path or "library-" in path for path, _ in installed.host.requests)
    installed.host.stop()
    started(phone.open(f"{installed.url}?page=questions"))
    expect(main).to_contain_text("Si gioca sul tappeto")
    assert page.evaluate(PROGRESS) == progress


def test_on_plain_http_the_first_screen_comes_at_once_and_it_says_that_it_needs_the_network(
    installed, new_visitor
):
    visitor, held = new_visitor(), []
    visitor.page.route("**/worker-*.js", lambda route: held.append(route))
    installed.host.start()
    visitor.open(installed.url.replace("127.0.0.1", CLUB_HOST))
    expect(visitor.page.locator("progress")).to_be_visible()
    visitor.page.get_by_role("link", name="Judge").first.click()
    held[0].continue_()
    expect(started(visitor).page.get_by_role("alert")).to_contain_text("https")
    assert visitor.is_at("?page=quick&lang=en")


def test_a_damaged_upload_says_so(installed, new_visitor):
    broken = Path(shutil.copytree(installed.site, installed.site.with_name("broken")))
    next(broken.glob("app/library-*")).write_bytes(b"cut short")
    page = new_visitor().open(f"{installed.host.start().url}club/broken/").page
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
