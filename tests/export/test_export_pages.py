import json
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest

from lifitutor._app import Visit
from lifitutor._export.links import needs_server
from lifitutor._export.paper import paper_body
from lifitutor._export.parts import lesson_views
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._rulebook import rulebook
from lifitutor._scenario.lessons import lesson
from lifitutor._scenario.narration import tell
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES, say
from tests.clubs import TestClub
from tests.exports import ADDED_RULE, MARKUP, exported


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.tags, self.links, self.ids = "", set(), [], {""}
        self.feed((exported() / path).read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]
        self.ids |= {value for name, value in attrs if name == "id"}

    def handle_data(self, data):
        self.text += data


def test_every_link_of_every_plain_page_leads_to_something_in_the_export():
    pages = {path.resolve(): Page(path) for path in exported().rglob("*.html")}
    assert len(pages) == 1 + 2 * (5 + len(RULES))
    for path, page in pages.items():
        for link in (urlsplit(each) for each in page.links if each != "data:,"):
            target = (path.parent / link.path).resolve()
            assert not link.netloc and not link.path.startswith("/") and target.is_file(), link
            assert not link.fragment or link.fragment in pages[target].ids


def test_every_link_in_the_data_opens_an_exported_screen_or_a_plain_page():
    links = set()
    for path in exported().glob("en/*.js"):
        values = json.loads(path.read_text().partition(",")[2].removesuffix(");\n"))["values"]
        links |= {v for v in values if isinstance(v, str) and (v[:1] == "?" or v[-6:] == ".html?")}
    assert len(links) > 500
    for link in (link for link in links if not link.endswith(f"&rule={ADDED_RULE}")):
        if link.startswith("?"):
            assert not needs_server({"href": link})
            assert "step=" in link or "event=" in link or Visit("en", link).problem is None
        else:
            assert (exported() / link.removesuffix("?")).is_file()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rulebook_reads_with_no_script(lang):
    page = Page(f"{lang}/rulebook.html")
    assert "script" not in page.tags
    assert all(rule.text[lang] in page.text for rule in rulebook().rules.values())


@pytest.mark.parametrize("rule", RULES)
def test_a_plain_lesson_has_its_story_and_every_ruling_of_the_engine(rule):
    text = Page(f"it/lesson-{rule}.html").text
    events = [event for step in run_scenario(lesson(rule)) for event in step.events if event.ruling]
    assert lesson(rule).story["it"] in text
    assert [tell(event, "it") for event in events if tell(event, "it") not in text] == []


def test_a_printed_verdict_stands_beside_the_action_that_it_is_about():
    told = "Il Rosso gioca la Saetta sul Notaio → Azione annullata"
    assert told in Page("it/lesson-14.html").text


@pytest.mark.parametrize(
    ("path", "lead"),
    [
        ("index.html", "Circolo"),
        ("it/rulebook.html", "Niente trabocchetti"),
        ("en/rulebook.html", "offre la pizza"),
        ("it/assumed.html", "Vince chi ride"),
        ("it/sheet.html", "Vince chi ride"),
    ],
)
def test_markup_in_the_clubs_texts_stays_text(path, lead):
    page = Page(path)
    assert f"{lead} {MARKUP}" in page.text
    assert "img" not in page.tags


def test_no_data_file_could_close_a_script_tag():
    assert [path for path in exported().glob("*/*.js") if "<" in path.read_text()] == []


def test_the_whole_export_is_a_few_megabytes():
    assert sum(path.stat().st_size for path in exported().rglob("*")) < 7_000_000


def test_a_printed_lesson_says_where_the_club_plays_otherwise(tmp_path):
    club = TestClub(tmp_path)
    for reading in (each for each in READINGS.values() if 4 in each.rules):
        club.decide("reading", reading.id, **{reading.id: reading.options[-1]})
    printed = paper_body(club.club, lesson_views(club.club, 14, "en"), "en")
    assert say("en", "follow-at-your-club") in printed
    assert say("en", "follow-script") in printed
