from playwright.sync_api import expect

from tests.browser.serving import RunningServer
from tests.club.judges import Member, on_the_bench
from tests.clubs import TestClub


def test_the_casebook_is_searched_as_it_is_typed_in_and_a_reload_keeps_the_search(
    tmp_path, new_visitor
):
    club = TestClub(tmp_path)
    judge = Member(club).signed_in(club.passphrase)
    judge.save(on_the_bench(), "Two at once")
    judge.save("page=bench&lesson=14&step=1", "The shield")
    with RunningServer(club=club.folder) as server:
        visitor = new_visitor().open(f"{server.url}?page=casebook")
        box, titles = visitor.page.get_by_label("Search the casebook"), ".saved-case h2"
        box.press_sequentially("rule 14")
        assert visitor.is_at("?page=casebook&q=rule+14&lang=en")
        expect(box).to_be_focused()
        visitor.page.reload()
        expect(box).to_have_value("rule 14")
        expect(visitor.page.locator(titles)).to_have_text(["The shield"])
        box.fill("")
        expect(visitor.page.locator(titles)).to_have_count(2)
