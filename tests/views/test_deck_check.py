"""Deck lists in the shapes that people write them."""

from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifitutor._app import Visit
from lifitutor._app.cards.deck_lists import LONGEST_LIST, MOST_CARDS
from tests.clubs import TestClub

COUNTED = [
    *("{n} {name}", "{n}x {name}", "{n}X {name}", "{n} x {name}", "{n}×{name}", "{n}x{name}"),
    *("x{n} {name}", "X {n} {name}", "×{n} {name}", "({n}) {name}", "[{n}] {name}", "{n}*{name}"),
    *("{name} ({n})", "{name} x{n}", "{name} X {n}", "{name} (x{n})", "{name} [{n}]", "{name}x{n}"),
    *("{name} {n}", "{name}: {n}", "{name} - {n}", "{name} {n}x", "{name} ({n} copie)"),
    *("{name}\t{n}", "{n}\t{name}", "{name};{n}", "{n}, {name}", '"{name}","{n}"', "{n} - {name}"),
    *("{n} copie di {name}", "{n} copies of {name}", "n. {n} {name}", "{name} x{n} // best"),
    *("- {n}x {name}", "• {name} ({n})", "*{name} x{n}*", "**{name}** x{n}", "- [x] {n} {name}"),
    *("1. {n} {name}", "3) {name} x{n}", "#4 {n}x {name}", "Mercenari: {n} {name}"),
]


def checking(text, club=None, **others):
    lists = {"red-mercenary": text} | {key.replace("_", "-"): v for key, v in others.items()}
    return Visit("en", f"?page=decks&{urlencode(lists)}", folder=club and club.open)


def edit(visit, **change):
    visit.tap({"do": "edit", "key": "red-mercenary", "lang": "en", **change})
    return visit


def result(visit):
    return visit.view()["results"][0]


def said(visit):
    """The verdict, if there is one, and then each group of what was understood."""
    found = result(visit)
    return found.get("verdict", {}).get("id"), *(each["items"] for each in found["understood"])


def unknown(visit):
    return visit.view()["lists"][0]["unknown"]


def accept_correction(visit):
    offer = unknown(visit)[0]
    return edit(visit, wrong=offer["wrong"], right=offer["right"])


@pytest.mark.parametrize("form", COUNTED)
@pytest.mark.parametrize(("n", "verdict"), [(1, "allowed"), (2, "refused"), (10, "refused")])
def test_a_count_is_read_and_survives_a_correction(form, n, verdict):
    expected = verdict, [f"{n} × Knight"]
    assert said(checking(form.format(n=n, name="Knight")))[:2] == expected
    misspelt = checking(form.format(n=n, name="Knigt"))
    assert said(misspelt)[0] is None
    assert said(accept_correction(misspelt))[:2] == expected


@pytest.mark.parametrize(
    "line",
    [
        *("two Knight", "due Cavaliere", "Knight II", "Knight Knight", "KnightKnight", "Knight²"),
        *("Knight+Knight", "Knight 2/3", "2x Knight x3", "Knight // x2", "Knight // Knight"),
        *("# Knight", "Knight #2", "Knight e Ogre:", "Deck Knight", "Knight, 2, Ogre"),
    ],
)
def test_what_may_hide_a_second_copy_gets_no_ruling_and_no_correction(line):
    visit = checking(f"{line}\nWolf")
    assert said(visit)[0] is None
    assert [each["right"] for each in unknown(visit)] == [None]


def test_a_correction_changes_nothing_but_the_name():
    visit = accept_correction(checking("Mercenari:\n- 2x Knigt, Ogre // Knigt\n\nKnigt:"))
    assert visit.view()["lists"][0]["value"] == "Mercenari:\n- 2x Knight, Ogre // Knigt\n\nKnight:"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1. Knight\n2. Ogre\n3. Wolf",
            "1) Knight, 2) Ogre, 3) Wolf",
            "#1 Knight\n#2 Ogre\n#3 Wolf",
        ),
        *("1 Knight\n1 Ogre\n1 Wolf", "- Knight\r\n* Ogre\r\n-----\r\n• Wolf", "Knight;Ogre\tWolf"),
        "\ufeff👉 Knight\n1.Ogre\n> _Wolf_",
    ],
)
def test_numbering_and_bullets_are_not_counts(text):
    assert said(checking(text))[:2] == ("allowed", ["1 × Knight", "1 × Ogre", "1 × Wolf"])


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("1 Knight\n2 Ogre\n3 Wolf", (1, 2, 3)),
        ("1 - Knight\n2 - Ogre\n4 - Wolf", (1, 2, 4)),
        ("13\tKnight\n14\tOgre\n15\tWolf", (13, 14, 15)),
        ("1. Knight\n2 Ogre\n3. Wolf", (1, 2, 1)),
        ("1 Knight\n2 Ogre\nSpeciali\n1 Wolf", (1, 2, 1)),
    ],
)
def test_numbers_that_could_be_either_are_asked_about_and_the_answer_is_kept(text, counts):
    asked = result(checking(text))
    assert "verdict" not in asked
    answers = [answer["numbers"] for answer in asked["questions"][0]["answers"]]
    for numbers, verdict, ns in zip(
        answers, ("allowed", "refused"), ((1, 1, 1), counts), strict=True
    ):
        reopened = Visit("en", edit(checking(text), numbers=numbers).view()["address"])
        cards = [f"{n} × {name}" for n, name in zip(ns, ("Knight", "Ogre", "Wolf"), strict=True)]
        assert said(reopened)[:2] == (verdict, cards)


def test_a_numbered_line_keeps_its_own_count():
    visit = edit(checking("1 Knight x2\n2 Ogre"), numbers="places")
    assert said(visit) == ("refused", ["2 × Knight", "1 × Ogre"])


def test_numbers_out_of_order_are_counts():
    assert said(checking("2 Knight\n1 Ogre")) == ("refused", ["2 × Knight", "1 × Ogre"])


def test_headings_and_comments_are_named_and_a_heading_says_which_deck_follows():
    remarks = ["Mazzo di Anna", "== Mercenari ==", "// Knight", "I forti:", "# nuovo", "# Profezie"]
    visit = checking("{}\n{}\nKnight\n{}\n{}\nOgre {}\n{}\nBolt".format(*remarks))
    assert said(visit) == ("allowed", ["1 × Knight", "1 × Ogre"], ["1 × Bolt"], remarks)
    assert [each["label"] for each in visit.view()["lists"]] == [
        "Mercenaries (2)",
        "Prophecies (1)",
    ]
    assert said(checking("Prophecies: Bolt, Knight"))[0] == "refused"


def test_the_other_players_cards_are_not_ruled_on_as_ones_own():
    assert "Blue’s cards" in result(checking("Red:\nKnight\nBlue:\nKnight"))["waiting"]


def test_a_name_may_hold_what_looks_like_a_count_a_comment_or_a_heading(tmp_path):
    names = [
        "7 Nani",
        "Robot",
        "Robot 2",
        "Rex",
        "Re",
        "Pippo, il grande",
        "Mercenario",
        "Tu // io",
    ]
    club = TestClub(
        tmp_path, cards="nome;tipo;attacco;difesa\n" + "".join(f"{n};normale;1;1\n" for n in names)
    )
    assert said(checking("\n".join(names), club)) == ("allowed", [f"1 × {n}" for n in names])
    counted = checking("2x 7 Nani\nRobot 2 (3)\nRex 2\n- 2x Pippo, il grande", club)
    assert said(counted)[1] == ["2 × 7 Nani", "3 × Robot 2", "2 × Rex", "2 × Pippo, il grande"]
    assert said(accept_correction(checking("7 Nanni", club))) == ("allowed", ["1 × 7 Nani"])
    assert said(checking("Robot\nMercenari0 x2\nMercenari x2", club))[0] is None


def test_no_deck_is_allowed_while_the_other_may_share_a_card_that_it_must_not(tmp_path):
    club = TestClub(tmp_path)
    assert said(checking("Knight", club, blue_mercenary="Knigt"))[0] == "allowed"
    club.decide("reading", "duplicates", duplicates="across_players")
    assert "Blue’s cards" in result(checking("Knight", club, blue_mercenary="Knigt"))["waiting"]


@pytest.mark.parametrize(
    "text",
    [
        "Knight" + " " * LONGEST_LIST + "\nKnight",
        f"{MOST_CARDS + 1}x Knight",
        "a\n" * (MOST_CARDS + 1),
    ],
    ids=["characters", "copies", "lines"],
)
def test_a_list_past_the_limit_is_refused_whole(text):
    assert "too long" in result(edit(checking(""), text=text))["waiting"]


def test_unknown_names_that_are_not_shown_are_counted():
    view = checking("\n".join(f"zz{letter}" for letter in "abcdefghij")).view()["lists"][0]
    assert (len(view["unknown"]), view["more_unknown"]) == (8, "There are 2 more unknown names.")


@given(st.lists(st.sampled_from(COUNTED), min_size=2, max_size=2), st.booleans())
def test_a_card_on_two_lines_is_never_allowed(forms, misspelt):
    names = ("Knight", "Knigt" if misspelt else "Cavaliere")
    visit = checking("\n".join(f.format(n=1, name=n) for f, n in zip(forms, names, strict=True)))
    assert said(accept_correction(visit) if misspelt else visit)[0] == "refused"
