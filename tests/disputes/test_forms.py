"""What the engine rules on each form. Expected answers were worked out from the club's text."""

from pathlib import Path
from urllib.parse import parse_qs

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._files.game_set import themed_set
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._judge.disputes import sentences
from lifitutor._judge.disputes.addresses import address_of, dispute_at, scenario_of_ruling
from lifitutor._judge.disputes.first_addresses import PARTS
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.history import Lines
from lifitutor._judge.links import unpack
from lifitutor._judge.situation import replay
from lifitutor._words import LANGUAGES
from tests.disputes.disputing import dispute_in, quick_view, some_disputes

RULED = """
summon summoned=special place=tower: no 1
summon summoned=normal place=tower: yes
tower winner=special asks=occupies: no 1
card does=destroy_one target=special asks=falls: no 2
card does=destroy_all target=special asks=falls: yes 2
card source=power does=destroy_all target=special asks=falls: no 2
defeat loser=special: yes 2
square fired=this_turn: no 3
square fired=earlier_turn: yes 11
card source=@omen turn=other asks=allowed: no 4
card source=@toast turn=other asks=allowed: yes 4
discard discarded=@bolt: no 5
discard discarded=@polenta: yes 5
leave held=plain: yes 6
leave held=own_first: no 6
fight role=attacks ground=tower: no 7
tower asks=declines: yes 7
stop friends=2 enemies=2: yes 8
order first=battle second=move asks=allowed: no 9
order first=throw second=summon asks=required: yes 9
order first=summon second=play asks=required: no
upkeep against=summon: yes
upkeep against=throw: no
card source=@miracle target=nobody asks=burned: yes 10
annul source=@notary annulled=square: yes 11
square reply=protect: yes 11
lasting display=hidden asks=burned: yes 12
lasting display=shown asks=chips: yes 12
lay site=tower: no 13
trap arrival=passes asks=goes_off: no 13
card source=@bolt answer=@shield asks=draws: yes 14
card source=@bolt answer=@veto asks=draws: no 14
mix piles=graves: no 15
mix piles=decks: no 16
cost source=@archer payment=nothing: no 17
cost price=two_sacrifices payment=too_little: no 17
summon earlier=3: yes 18
summon earlier=1 limit=@curfew: no 18
card source=@fog turn=other asks=allowed: no 19
card source=@fog turn=other_start asks=allowed: yes 19
discard discarded=@punch: no 20
card source=@archer answer=@notary asks=stopped: yes 21
card source=@quake answer=@veto counter=@charm asks=countered: yes 21
lay site=own: no 22
aggression since=won: no 23
aggression since=revived: yes 23
aggression since=sacrificed: no 23
hand mercenaries=4 prophecies=4: yes
hand mercenaries=6 prophecies=2: no 24
skip remedy=coin_lost asks=plays: no 25
skip remedy=reroll asks=plays: yes 25
multiplied asks=splits: no 26
multiplied prophecies=1 asks=splits: yes 26
draw asks=each_deck: yes 27
card does=destroy_all target=several asks=all_fire: yes 28
card source=@ransom target=@dragon asks=works: yes 29
empty_deck asks=loses: no 30
card source=@toast turn=other asks=draws_first: yes 31
erase block=block_defence: yes 32
erase block=block_defence erased=attack: no 32
cost source=@pact payment=@punch asks=fires: no 33
cost source=@pact payment=@goat asks=fires: yes 33
card source=@betrayal asks=owner_picks: yes 33
cost source=@pact state=protected asks=burned: yes 34
card source=@flood target=@ghost asks=falls: no 34
copy found=absent asks=copies: no 35
recur recurring=@drummer moment=arrival: no 36
recur recurring=@drummer moment=own_next: yes 36
recur recurring=@watchman moment=other_throw: yes 37
hand prophecies=6 when=drawn: yes 38
swap beside=summon asks=summons_new: yes 39
swap beside=summon asks=to_grave: no 39
swap beside=draw asks=keeps_old: no 40
swap beside=draw asks=swaps_first: no 40
step step=back whose=enemy: yes 41
duplicate decks=same: no 42
duplicate decks=both: yes 42
duplicate twin=@quake decks=alike: yes 42
""".strip().splitlines()
FIRST_ANSWERS = Path(__file__).with_name("first_answers.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RULED)
def test_the_answer_is_the_one_in_the_clubs_text(line):
    words, expected = line.split(": ")
    dispute, (answer, *rules) = dispute_in(words), expected.split()
    ruling = rule_on(no_club(), dispute)
    assert dispute.consistent(no_club().box.designs) == dispute
    assert ruling.answer == (answer == "yes")
    assert set(map(int, rules)) <= set(ruling.rules)
    assert rule_on(no_club(), replace(dispute, denies=True)).answer != ruling.answer


def test_every_rule_decides_one_of_those():
    assert {int(word) for line in RULED for word in line.split(": ")[1].split()[1:]} == set(RULES)


def test_every_address_of_the_first_release_gives_the_answer_that_it_gave():
    for line in FIRST_ANSWERS:
        *words, answer = line.split()
        dispute = dispute_at(dict(zip(PARTS, words, strict=True)))
        assert dispute.consistent({}) == dispute, line
        assert dispute.missing(dispute.facts({})) is None, line
        assert rule_on(no_club(), dispute).answer == (answer == "yes"), line


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_any_dispute_is_told_in_both_languages_and_opens_on_the_bench_as_it_was_played(form):
    club, played = no_club(), 0
    for dispute in some_disputes(form, 30 if form.name == "card" else 10, with_names=True):
        italian, english = (
            Visit(lang, href(page="quick", **address_of(dispute))).view() for lang in LANGUAGES
        )
        assert italian["problem"] is None
        if (ruling := rule_on(club, dispute)) is None:
            assert "cannot be played out" in english["question"]["title"]
            continue
        played += 1
        answers = [view["verdict"]["answer"] for view in (italian, english)]
        assert answers[0]["result"] != answers[1]["result"]
        assert answers[1]["reasons"] and answers[1]["certainty"]["headlines"], dispute
        data = unpack(parse_qs(english["verdict"]["bench"]["href"][1:])["s"][0])
        situation = Lines.from_data(club, data).situation
        assert replay(club, situation).state == ruling.played.after, dispute
    assert played


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_cards_of_any_wording_are_ruled_on_or_declined(form):
    box = replace(no_club().box, designs=themed_set().designs)
    club = replace(no_club(), box=box)
    rulings = [
        rule_on(club, each) for each in some_disputes(form, 25, box.designs, with_names=True)
    ]
    for ruling in filter(None, rulings):
        assert all(sentences.sentence(ruling, lang).endswith("?") for lang in LANGUAGES)
        assert scenario_of_ruling(club, ruling)["steps"]
    assert any(rulings)


def test_the_question_and_the_answer_are_worded_to_match():
    ruling = rule_on(no_club(), replace(dispute_in("leave held=enemy_tower"), denies=True))
    assert sentences.question(ruling, "it") == "è vero che il Rosso deve combattere per proseguire?"
    assert ruling.answer
    assert sentences.outcome(ruling, "it") == "Il Rosso deve combattere per proseguire."


def test_a_burned_card_is_named():
    assert "“Prophecy” is burned" in quick_view("card target=special asks=falls")["announcement"]


def gist(certainty):
    names = [each["badge"]["label"] for each in certainty["readings"] + certainty["earlier"]]
    folded = "folded" in certainty and gist(certainty["folded"])
    return certainty["headlines"], certainty["open"], names, certainty["assumptions"], folded


@pytest.mark.parametrize("line", RULED[::3])
def test_a_verdict_is_as_certain_as_the_same_case_on_the_bench(line):
    dispute = dispute_in(line.split(": ")[0])
    whole = dispute.facts(no_club().box.designs)
    verdict = Visit("en", href(page="quick", form=dispute.form.name, **whole)).view()["verdict"]
    bench = Visit("en", verdict["bench"]["href"]).view()["steps"][-1]
    assert gist(verdict["answer"]["certainty"]) == gist(bench["certainty"])


@pytest.mark.parametrize(
    ("words", "stamps", "stakes"),
    [
        ("annul source=prophecy annulled=annul", ["Yes", "No"], "the opposite"),
        ("card target=special asks=falls", ["No", "No"], "not the answer"),
    ],
)
def test_each_reading_is_stamped_with_its_own_answer(words, stamps, stakes):
    certainty = quick_view(words)["verdict"]["answer"]["certainty"]
    columns = certainty["readings"][-1]["columns"]
    assert [column["moves"][0]["verdict"]["label"] for column in columns] == stamps
    assert stakes in certainty["stakes"]
