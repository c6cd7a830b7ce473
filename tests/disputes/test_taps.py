"""A quick verdict, put together by taps."""

from pathlib import Path
from urllib.parse import quote

import pytest

from benchmarks.disputes import TUNING, labelled_in
from lifitutor._app import Visit
from lifitutor._app.common.address import read_address
from lifitutor._app.common.text import href
from lifitutor._judge.disputes.addresses import dispute_at
from lifitutor._judge.disputes.forms import FORMS
from tests.clubs import TestClub
from tests.disputes.disputing import quick_view, typed

STORED = Path(__file__).parent.parent / "stored/2/quick-addresses.txt"


def options(view):
    return {
        to["label"]: to["href"] for group in view["question"]["groups"] for to in group["links"]
    }


def after(view, *labels, **keys):
    for label in labels:
        view = Visit("en", options(view)[label], **keys).view()
    return view


def part_called(view, label):
    return next(part for part in view["verdict"]["sentence"] if part["label"] == label)


@pytest.mark.parametrize("pick", [0, -1])
def test_every_form_leads_to_a_verdict_within_six_taps(pick):
    forms = options(Visit("en", "?page=quick").view())
    assert len(forms) == len(FORMS)
    for address in forms.values():
        view = Visit("en", address).view()
        for _ in range(5):
            if "question" in view:
                view = Visit("en", view["question"]["groups"][0]["links"][pick]["href"]).view()
        assert view["verdict"]["answer"], address


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_part_can_be_changed_and_its_options_can_be_told_apart(form):
    for lang in ("it", "en"):
        for part in form.parts:
            view = quick_view(f"{form.name} change={part.name}", lang)
            for group in view.get("question", {}).get("groups", ()):
                labels = [to["label"] for to in group["links"]]
                assert all(labels) and len(set(labels)) == len(labels)
            assert view["problem"] is None


def test_what_was_filled_in_is_marked_until_it_is_chosen():
    view = quick_view("card source=@poison target=normal asks=falls")
    turn = part_called(view, "in their own turn")
    assert turn["filled_in"] and "filled_in" not in part_called(view, "plays Poison")
    view = after(Visit("en", turn["href"]).view(), "During Blue’s turn")
    assert "filled_in" not in part_called(view, "during Blue’s turn")
    assert view["verdict"]["answer"]["stamp"]["label"] == "No"


def test_an_answer_is_added_from_what_the_sentence_leaves_out():
    view = quick_view("card source=@quake target=@ogre asks=falls")
    details = {to["label"]: to["href"] for to in view["verdict"]["details"]}
    view = after(Visit("en", details["Does the opponent answer?"]).view(), "Shield")
    assert view["verdict"]["answer"]["result"] == "Ogre survives."


def test_changing_one_part_keeps_the_others_that_still_fit():
    view = quick_view("card does=destroy_one target=special state=protected asks=falls change=does")
    assert options(view)["Block 1 mercenary"].endswith("does=block&target=special&state=protected")
    assert options(view)["Draw 1 prophecy"].endswith("form=card&does=draw")


@pytest.mark.parametrize(
    "query", ["what=lifo&does=annul", "what=lifo&does=<b>", "form=x", "form=card&source=@nobody"]
)
def test_a_link_to_a_dispute_that_is_not_offered_says_so_and_asks_again(query):
    view = Visit("en", f"?page=quick&{query}").view()
    assert "not offered" in view["problem"]
    assert options(view)


def test_among_many_cards_the_initial_is_asked_first(tmp_path):
    rows = (f"{letter}ardo {n},normale,1,1\n" for letter in "BN" for n in range(30))
    made = TestClub(tmp_path, "", "name,kind,attack,defence\n" + "".join(rows))
    view = quick_view("summon", folder=made.open)
    assert list(options(view))[-2:] == ["B", "N"]
    view = after(view, "N", "Nardo 7", "On an empty tower of theirs", folder=made.open)
    assert part_called(view, "summons Nardo 7")


def quoted(view, text):
    return Visit("en", view["question"]["quote"]["href"] + quote(text)).view()


def test_a_prophecy_is_given_by_its_text():
    view = quoted(quick_view("card change=source"), "distruggi tutti i mercenari")
    assert "destroy all mercenaries" in str(view["sentence"]).lower() and not view["problem"]
    assert "quote" not in quick_view("summon change=summoned")["question"]


@pytest.mark.parametrize(
    ("text", "told"),
    [("frulla tutto", "frulla"), ("trap: draw 1", "cannot stand"), ("annul " * 40, "at most 199")],
)
def test_a_text_that_will_not_do_is_refused_and_the_question_stays(text, told):
    view = quoted(quick_view("card change=source"), text)
    assert told in view["problem"] and view["question"]["part"] == "source"


def test_taps_reach_every_dispute_that_is_typed():
    findings = filter(None, (typed(each.text) for each in labelled_in(TUNING)[::151]))
    wanted = {each.ruling.dispute: each.ruling.facts for each in findings}
    assert len(wanted) > 80 and any(each.denies for each in wanted)
    for dispute, facts in wanted.items():
        reached = {"form": dispute.form.name}
        for part, value in facts.items():
            view = Visit("en", href(page="quick", **reached, change=part)).view()
            if view.get("question", {}).get("part") != part:
                continue  # it has one option
            if value.startswith('"'):
                ways = [quoted(view, value[1:])["address"]]
            else:
                ways = list(options(view).values())
                by_initial = [Visit("en", way).view() for way in ways if "initial=" in way]
                ways += [way for each in by_initial for way in options(each).values()]
            denies = "1" if part == "asks" and dispute.denies else None
            found = [
                {key: each for key, each in way.items() if key not in ("page", "lang")}
                for way in map(read_address, ways)
                if (way.get(part), way.get("denies")) == (value, denies)
            ]
            assert found, (dispute.stated, part)
            reached = found[0]
        assert dispute_at(reached).facts(facts.cards) == facts


def test_a_stored_link_opens_on_its_verdict_with_all_its_parts():
    for address in STORED.read_text().split():
        view = Visit("it", address).view()
        assert view["verdict"]["answer"], address
        assert read_address(address).items() <= read_address(view["address"]).items()
