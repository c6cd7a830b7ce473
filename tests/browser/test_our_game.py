import io

from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._club.creation import EXAMPLE, create_club
from lifitutor.widgets import Lessons
from tests.browser.serving import RunningServer
from tests.browser.test_accessibility import serious_findings
from tests.browser.test_practice import begin, hurried, take_the_obvious_step
from tests.clubs import TestClub, read_club

FACES = [
    ["Attack", "Defence", "Forward", "Draw", "Summon", "Attack"],
    ["Attack", "Defence", "Back", "Draw", "Reroll", "Multiplier"],
]


class Organiser:
    def __init__(self, visitor, server, club):
        self.visitor, self.page, self.tap = visitor, visitor.page, visitor.tap
        visitor.open(f"{server.url}?page=game")
        self.enter(self.page.locator("input[type=password]"), club.passphrase)

    def enter(self, box, text):
        self.visitor.wait_for_answers()
        box.fill(str(text))
        box.press("Enter")

    def count(self, label, number):
        self.enter(self.page.get_by_role("spinbutton", name=label, exact=True), number)

    def panel(self, key):
        self.visitor.wait_for_answers()
        return self.page.locator(f"section[data-key='{key}']")

    def pick_square(self, number):
        self.visitor.wait_for_answers()
        self.page.locator(f"[data-square='{number}']").click()
        expect(self.panel("square").locator("h2")).to_have_text(f"Square {number}")

    def go_on(self, to):
        self.visitor.wait_for_answers()
        assert not self.visitor.scrolls_sideways()
        assert serious_findings(self.page) == []
        self.page.locator(".game-footer .primary").click()
        self.visitor.is_at(f"?page=game&step={to}&lang=en")


def enter_the_board(organiser):
    organiser.tap("Ring")
    organiser.count("Squares", 20)
    for square in (5, 15):
        organiser.pick_square(square)
        organiser.tap("Tower")
    texts = {8: "torna alla partenza", 13: "pesca 1 profezia", 17: "avanza di 3 caselle"}
    for square, text in texts.items():
        organiser.pick_square(square)
        organiser.enter(organiser.panel("square").locator("input"), text)
        expect(organiser.panel("square")).to_contain_text("Understood as")
    organiser.go_on("dice")


def enter_the_dice(organiser):
    organiser.count("Sides of a numbered die", 4)
    organiser.count("Lifi", 2)
    for lifo, faces in enumerate(FACES):
        for place, face in enumerate(faces):
            organiser.panel(f"lifo {lifo}").locator(".pick").nth(place).click()
            others = organiser.panel(f"lifo {lifo}").locator(".picks[aria-label]")
            others.get_by_role("button", name=face, exact=True).click()
    organiser.go_on("battle")


def enter_the_battle(organiser):
    organiser.panel("attacker").get_by_role("button", name="Aggression").click()
    organiser.count("The attacker’s dice", 1)
    organiser.count("A lifo’s worth", 2)
    organiser.go_on("victory")


def enter_the_victory(organiser):
    organiser.count("Mercenaries past the end of their route", 2)
    organiser.count("Enemy mercenaries destroyed", 6)
    organiser.go_on("rules")


def enter_the_rules(organiser, example):
    for number in (43, 44):
        organiser.panel("new").get_by_label(f"Rule {number}").fill(example.rules_text[number])
        organiser.tap("Add")
    expect(organiser.panel("rule 43")).to_contain_text("The engine applies it")
    expect(organiser.panel("rule 44")).to_contain_text("It stays text")
    expect(organiser.panel("rule 24")).to_contain_text(example.rules_text[24])
    organiser.go_on("cards")


def enter_the_cards(organiser):
    page = organiser.page
    organiser.tap("Upload the list", "link")
    organiser.visitor.is_at("?page=import&lang=en")
    page.locator("input[type=file]").set_input_files(EXAMPLE / "carte.csv")
    organiser.tap("Make this the club’s list")
    expect(page.locator(".gallery-done")).to_be_visible()
    organiser.tap("Go on with “Our game”", "link")
    pictures = sorted((EXAMPLE / "immagini").iterdir())
    organiser.panel("pictures").locator("input").set_input_files(pictures)
    expect(organiser.panel("pictures")).to_contain_text(f"{len(pictures)} of")
    organiser.go_on("decks")


def enter_the_hands(organiser):
    organiser.count("Opening cards", 3)
    organiser.count("Hand limit", 5)
    organiser.go_on("trial")


def test_the_example_club_is_set_up_from_nothing_and_played_to_the_end(tmp_path, new_visitor):
    create_club(tmp_path / "example", "Giostra", "it", example=True)
    example = read_club(tmp_path / "example")
    club = TestClub(tmp_path, "# Chiedere a Gino\n", rules=f"24. {example.rules_text[24]}")
    with RunningServer(club=club.folder) as server:
        organiser = Organiser(hurried(new_visitor), server, club)
        enter_the_board(organiser)
        enter_the_dice(organiser)
        enter_the_battle(organiser)
        enter_the_victory(organiser)
        enter_the_rules(organiser, example)
        enter_the_cards(organiser)
        enter_the_hands(organiser)
        organiser.tap("Play 200 games")
        expect(organiser.page.locator("main")).to_contain_text("A typical game", timeout=120_000)
        organiser.page.locator(".game-steps .pick").first.click()
        organiser.visitor.is_at("?page=game&step=board&lang=en")

        assert club.club.box == example.box
        assert club.club.card_pictures.keys() == example.card_pictures.keys()
        assert "# Chiedere a Gino" in (club.folder / "club.yaml").read_text("utf-8-sig")

        page = begin(organiser.visitor.open(f"{server.url}?page=practice&game=5"))
        expect(page.locator(".plan .cell")).to_have_count(20)
        while not page.locator(".practice-end").count():
            take_the_obvious_step(page)
        expect(page.locator(".practice-end h2")).to_contain_text("won")


def test_the_table_is_drawn_on_a_photo_where_its_squares_were_tapped(tmp_path, new_visitor):
    club, photo = TestClub(tmp_path), io.BytesIO()
    Image.new("RGB", (4000, 3000), "tan").save(photo, "JPEG")
    spots = [(0.1, 0.8), (0.3, 0.8), (0.5, 0.7), (0.7, 0.5), (0.9, 0.3), (0.7, 0.2)]
    with RunningServer(club=club.folder) as server:
        organiser = Organiser(hurried(new_visitor), server, club)
        page = organiser.page
        chosen = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
        organiser.panel("photo").locator("input").set_input_files(chosen)
        image = page.locator(".game-photo img")
        expect(image).not_to_have_js_property("naturalWidth", 0)
        for count, (x, y) in enumerate([*spots, (0.5, 0.1)], 1):
            box = image.bounding_box()
            image.click(position={"x": x * box["width"], "y": y * box["height"]})
            expect(page.locator(".game-spot")).to_have_count(count)
        organiser.tap("Undo")
        organiser.tap("Done: 6 squares")
        organiser.go_on("dice")

        member = new_visitor().open(f"{server.url}?page=bench")
        expect(member.page.locator(".plan img")).not_to_have_js_property("naturalWidth", 0)
        drawn = member.page.locator(".plan img").bounding_box()
        for number, (x, y) in enumerate(spots, 1):
            cell = member.page.locator(f".plan [data-square='{number}']").bounding_box()
            assert abs(cell["x"] + cell["width"] / 2 - drawn["x"] - x * drawn["width"]) < 4
            assert abs(cell["y"] + cell["height"] / 2 - drawn["y"] - y * drawn["height"]) < 4
        assert not member.scrolls_sideways()


def test_a_text_that_is_typed_and_left_is_kept(tmp_path, new_visitor):
    club = TestClub(tmp_path, "board: {squares: 12}")
    with RunningServer(club=club.folder) as server:
        organiser = Organiser(hurried(new_visitor), server, club)
        organiser.pick_square(4)
        organiser.panel("square").locator("input").fill("pesca 1 profezia")
        organiser.pick_square(5)
        organiser.panel("square").locator("input").fill("avanza di 2")
        organiser.go_on("dice")
        assert [square for square, _ in club.club.box.setup.board.special] == [4, 5]


def test_card_pictures_show_in_the_static_pages_and_in_a_notebook(tmp_path, new_visitor):
    create_club(folder := tmp_path / "club", "Giostra", "it", example=True)
    CliRunner().invoke(app, ["export", str(tmp_path / "pages"), "--club", str(folder)])
    page = new_visitor().open((tmp_path / "pages" / "index.html").as_uri() + "?rule=24").page
    expect(page.locator("img.picture").first).to_have_js_property("naturalWidth", 400)
    views = Lessons(24, club=folder).children[-1].view
    assert "data:image/webp;base64," in views and '"pictures/' not in views
