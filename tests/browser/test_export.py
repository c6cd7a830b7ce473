import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec import convert
from playwright.sync_api import expect

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._club.watching import OpenFolder
from lifitutor._export.asking import search_tables
from lifitutor._export.site import search_script, site_files
from lifitutor._files.documents import Document
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._rulebook.search import Answer, search
from tests.browser.hosting import StaticHost
from tests.club.ring import BOARD, FIRSTS, GAME, MORE_RULES
from tests.clubs import TestClub
from tests.exports import ADDED_RULE, MARKUP, exported
from tests.rulebook import questions as asked


@pytest.fixture
def open_file(new_visitor):
    def open_(query="", **options):
        return new_visitor(**options).open((exported() / "index.html").as_uri() + query)

    return open_


def ask(visitor, question):
    visitor.page.get_by_role("searchbox").fill(question)
    return visitor.page.locator("main")


def test_from_a_folder_a_phone_searches_opens_the_lesson_and_steps_through_it(open_file):
    visitor = open_file(locale="it-IT")
    found = ask(visitor, "posso metere un trabochetto sulla torre")
    expect(found.locator(".ask-best")).to_contain_text("Regola 13")
    found.locator(".ask-best a.primary").click()
    assert visitor.is_at("?rule=13&lang=it")
    served = Visit("it", "?rule=13", folder=OpenFolder(exported().parent / "circolo"))
    for key in ["ArrowRight"] * 3 + ["Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowLeft"]:
        served.tap(served.view()["keys"][key])
        visitor.page.keyboard.press(key)
        assert visitor.is_at(served.view()["address"])
        expect(visitor.page.get_by_role("status")).to_have_text(served.view()["announcement"])
    assert not visitor.scrolls_sideways()
    visitor.page.reload()
    assert visitor.is_at(served.view()["address"])
    visitor.page.go_back()
    expect(found.locator(".ask-best")).to_contain_text("Regola 13")


def test_every_lesson_can_be_followed_to_its_end_and_leads_to_the_next(open_file):
    page = open_file("?rule=1").page
    page.locator(".picker").click()
    page.locator("dialog a.place").first.click()
    seen = page.evaluate(
        """async () => {
          const root = document.querySelector(".lifitutor").shadowRoot, seen = new Set();
          const address = () => root.querySelector(".page").dataset.address;
          history.replaceState = () => {};  // a browser throttles so many in a row
          document.body.hidden = true;  // painting every step would take a minute
          await new Promise((resolve) => setTimeout(resolve, 500));
          while (root.querySelector(".onward")) {
            const before = address();
            seen.add(new URLSearchParams(before).get("rule"));
            (root.querySelector("a.onward") ?? root.querySelector("[data-key=next_step]")).click();
            for (let waits = 0; address() === before; waits++) {
              if (waits > 2000) throw new Error(`stuck at ${before}`);
              await new Promise((resolve) => setTimeout(resolve, 2));
            }
          }
          return seen.size;
        }"""
    )
    assert seen == len(RULES)


def test_the_browser_picks_the_language_and_the_switch_keeps_the_step(open_file):
    visitor = open_file("?rule=14&step=1", locale="en-US")
    assert visitor.is_at("?rule=14&step=1&lang=en")
    visitor.page.locator("button.language").click()
    assert visitor.is_at("?rule=14&step=1&lang=it")


@pytest.mark.parametrize("query", ["?page=bench", "?rule=99", "?rule=3&step=99", "?rule=x"])
def test_an_address_that_is_not_exported_says_so(open_file, query):
    expect(open_file(query).page.get_by_role("alert")).to_contain_text("do not have")


def test_the_clubs_texts_are_found_and_stay_text_on_screen_and_in_print(open_file):
    visitor = open_file()
    expect(visitor.page.locator("main")).to_contain_text(f"Circolo {MARKUP}")
    expect(ask(visitor, "pizza")).to_contain_text(f"offre la pizza {MARKUP}")
    expect(ask(visitor, "how do you win")).to_contain_text(f"Vince chi ride {MARKUP}")
    expect(ask(visitor, f"rule {ADDED_RULE}")).to_contain_text("offre la pizza")
    visitor.page.locator("main > div > a.chip").click()
    expect(visitor.page.locator("main")).to_contain_text(f"Niente trabocchetti {MARKUP}")
    visitor.page.pdf()
    expect(visitor.page.locator(".paper")).to_contain_text(f"Niente trabocchetti {MARKUP}")
    assert visitor.page.locator("img").count() == 0


def test_the_rulebook_prints_whole_and_the_sheet_on_one_page(open_file):
    def pages(query):
        return len(re.findall(rb"/Type /Page\b", open_file(query).page.pdf(format="A4")))

    assert pages("?page=rulebook") > 3
    assert pages("?page=sheet") == 1


def test_with_no_script_the_first_page_leads_to_the_plain_lessons(new_visitor):
    page = new_visitor(java_script_enabled=False).page
    page.goto((exported() / "index.html").as_uri())
    page.get_by_role("link", name="14. ").click()
    expect(page.locator("main")).to_contain_text("Passo 1 di")


def test_a_part_that_is_missing_is_reported_and_the_rest_goes_on(new_visitor, tmp_path):
    shutil.copytree(exported(), tmp_path / "site", ignore=shutil.ignore_patterns("glossary.js"))
    visitor = new_visitor().open((tmp_path / "site" / "index.html").as_uri())
    visitor.tap("Glossary", role="link")
    expect(visitor.page.get_by_role("alert")).to_contain_text("did not load")
    expect(ask(visitor, "14").locator(".ask-best")).to_contain_text("Rule 14")


def test_under_a_path_of_a_web_host_a_page_loads_only_what_it_needs(new_visitor):
    with StaticHost(exported().parent) as host:
        visitor, loaded = new_visitor(), set()
        visitor.page.on("request", lambda request: loaded.add(request.url.partition("sito/")[2]))
        visitor.open(f"{host.url}il%20sito/?rule=14")
        assert loaded == {"?rule=14", "paper.css", "tutor.js", "en/shell.js", "en/lesson-14.js"}
        visitor.tap("Plain text", role="link")
        expect(visitor.page.locator("main")).to_contain_text("Step 1 of")


@pytest.mark.parametrize("question", ["how+do+towers+work", "what+is+aggression", "ties"])
def test_an_answer_is_headed_as_the_served_one_is(open_file, question):
    address = f"?page=ask&q={question}&lang=en"
    served, main = Visit("en", address).view(), open_file(address).page.locator("main")
    expect(main.locator("h1")).to_have_text(served["heading"])
    expect(main.locator(".column > h2")).to_have_text(served["others_title"])


def test_the_search_in_the_browser_answers_as_the_one_in_python_does(new_visitor):
    listed = Document.read(Path(__file__).parents[2] / "benchmarks/tuning_questions.yaml").data
    odd = ["", "r14", "rules 13 and 99", "constructor", "__proto__", "😀", "lifo", "4/4", "torr"]
    questions = [str(each["q"]) for each in listed] + odd + asked.BARE_QUANTITIES
    questions += ["quali sono le regole del gioco", "cosa fa il copiatore", "annul an annul"]
    for cases in (
        *(asked.RULE_NUMBERS, asked.QUANTITIES),
        *(asked.SUBJECTS_NAMED, asked.OPEN_POINTS, asked.UNSPOKEN),
        *map(asked.on_every_term, (asked.ASKING_FOR_RULES, asked.ASKING_FOR_MEANING)),
    ):
        questions += [question for question, *_ in cases]
    page = new_visitor().page
    page.add_script_tag(content=search_script())
    found = page.evaluate(
        "([tables, questions]) => questions.map(searchOf(JSON.parse(tables)))",
        [json.dumps(search_tables(no_club())), questions],
    )

    def outline(answer):
        is_listed = answer.on_subject and not answer.gaps
        return answer if is_listed else replace(answer, rules=answer.rules[:5])

    for question, answer in zip(questions, convert(found, list[Answer]), strict=True):
        assert outline(answer) == outline(search(question)), question


def test_a_clubs_own_game_is_asked_about_as_on_the_server_and_fits_one_sheet(new_visitor, tmp_path):
    made = TestClub(tmp_path, BOARD + GAME, rules=MORE_RULES)
    for name, content in site_files(made.club).items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(content)
    index, visitor = (tmp_path / "site" / "index.html").as_uri(), new_visitor()
    for question in (*FIRSTS, "come si vince", "chi paga il caffè", "torre"):
        address = href(page="ask", q=question, lang="it")
        served = Visit("it", address, folder=made.open).view()
        if "verdict" in served:  # these pages have no engine to give one
            continue
        main = visitor.open(index + address).page.locator("main")
        expect(main.locator("h1")).to_have_text(served["heading"])
        expect(main.locator(".club-words")).to_have_text(
            [a["text"] for a in served.get("added", [])]
        )
    printed = visitor.open(f"{index}?page=sheet&lang=it").page.pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1
