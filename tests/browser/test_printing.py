"""What comes out of the printer, judged from Chromium's PDF."""

import re
import unicodedata
from collections import Counter

import pytest
import zxingcpp
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from lifitutor._rulebook import rulebook
from tests.browser.serving import RunningServer
from tests.browser.visitor import LAPTOP, PHONE
from tests.clubs import CARDS, TestClub
from tests.exports import exported

A4 = (595, 842)  # points
MARGIN = 28  # 10 mm, which any printer reaches
NAME = "Associazione ricreativa e culturale degli amici del gioco di San Giovanni in Persiceto"


def letters(text):
    return Counter(re.findall(r"[^\W_]", unicodedata.normalize("NFKC", text).casefold()))


def printed(page, part):
    """The sheets, once they are seen to hold all of this part's text within their margins."""
    sheets = PdfDocument(page.pdf(prefer_css_page_size=True))
    page.emulate_media(media="print")
    for_screen_readers = page.locator(part).locator(".unseen").all_inner_texts()
    wanted = letters(page.locator(part).inner_text()) - letters("".join(for_screen_readers))
    assert wanted
    found = ""
    for sheet in sheets:
        assert sheet.get_size() == pytest.approx(A4, abs=2)
        text = sheet.get_textpage()
        inside = text.get_text_bounded(MARGIN, MARGIN, A4[0] - MARGIN, A4[1] - MARGIN)
        assert letters(inside) == letters(text.get_text_range()) != Counter()
        found += inside
    assert wanted - letters(found) == Counter()
    return sheets


@pytest.fixture(scope="module")
def club_server(tmp_path_factory):
    """A club with a long name, which has answered every question at length."""
    club = TestClub(tmp_path_factory.mktemp("club"), cards=CARDS)
    (club.folder / "club.yaml").write_text(f"name: {NAME}", "utf-8")
    for about in rulebook().assumptions:
        club.decide("assumption", about, "own_words", "Da noi si fa come dice il più anziano. " * 9)
    with RunningServer(club=club.folder) as running:
        yield running


@pytest.mark.parametrize("lang", ["it", "en"])
@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_sheet_is_one_page(visit, lang, size):
    assert len(printed(visit(f"?page=sheet&lang={lang}", size=size).page, ".leaflet")) == 1


def test_a_clubs_long_answers_run_on_to_another_page(new_visitor, club_server):
    page = new_visitor().open(f"{club_server.url}?page=sheet&lang=it").page
    assert len(printed(page, ".leaflet")) == 2


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_poster_is_one_page_and_can_be_scanned(new_visitor, club_server, size):
    page = new_visitor(size).open(f"{club_server.room_url}?page=join&lang=it").page
    expect(page.locator(".qr")).to_be_visible()
    (poster,) = printed(page, "main")
    codes = zxingcpp.read_barcodes(poster.render().to_pil())
    assert [code.text for code in codes] == [club_server.room_url]


@pytest.mark.parametrize(
    "name",
    [
        "rulebook",
        "glossary",
        "assumed",
        "questions",
        "cards",
        "bench&lesson=14&step=1",
    ],
)
def test_a_served_page_prints_whole(new_visitor, club_server, name):
    visitor = new_visitor(LAPTOP, color_scheme="dark").open(
        f"{club_server.url}?page={name}&lang=it"
    )
    visitor.wait_for_answers()
    assert printed(visitor.page, "main")


@pytest.mark.parametrize(
    "query", ["", "?page=rulebook", "?page=glossary", "?page=assumed", "?rule=14"]
)
def test_an_exported_page_prints_whole(new_visitor, query):
    page = new_visitor(locale="it-IT").open((exported() / "index.html").as_uri() + query).page
    assert printed(page, ".paper")


@pytest.mark.parametrize("name", ["home", "rulebook", "glossary", "assumed", "sheet", "lesson-9"])
@pytest.mark.parametrize("lang", ["it", "en"])
def test_a_plain_page_prints_whole_and_its_sheet_is_one_page(new_visitor, lang, name):
    page = new_visitor().page
    page.goto((exported() / lang / f"{name}.html").as_uri())
    sheets = printed(page, ".paper")
    assert name != "sheet" or len(sheets) == 1
