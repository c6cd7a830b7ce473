"""Disputes as they are typed. `benchmarks/disputes.py` measures those that nobody tuned on."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.disputes import TUNING, labelled_in
from lifitutor import parse_scenario, run_scenario
from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.reading.cues import sections
from lifitutor._judge.disputes.reading.lexicon import DATA
from lifitutor._judge.disputes.reading.patterns import pattern
from lifitutor._judge.disputes.reading.ranking import NO_DISPUTE, ranker
from lifitutor._judge.disputes.report import verdict_data
from lifitutor._rulebook.search import LONGEST_QUESTION
from lifitutor.widgets import Search
from tests.disputes.disputing import typed, verdict_on

SHIELD = "lui gioca Terremoto, posso salvare l'Orco con lo Scudo?"
TUNED = labelled_in(TUNING)


def asked(text, lang="it"):
    return Visit(lang, href(page="ask", q=text)).view()


def test_the_text_becomes_a_dispute_with_what_was_not_said_filled_in():
    ruling = typed(SHIELD).ruling
    stated = {"by": "blue", "source": "@quake", "target": "@ogre", "answer": "@shield"}
    assert dict(ruling.dispute.stated) == stated | {"asks": "falls"}
    assert (ruling.facts["turn"], ruling.answer, set(ruling.rules)) == ("own", True, {14, 34})


# The first choice gives a yes, and the second a no.
PAIRS = """
sono sulla sua torre col suo, [devo combattere per proseguire|posso proseguire senza combattere]?
[io gioco|lui gioca] Brindisi, pesco prima io?
I play [Flood|Poison], does his Dragon die?
he plays Poison on my [|protected ]Wolf, does it die?
mettere un trabocchetto sulla torre è [vietato|permesso]?
uno speciale [non può|può] stare sulla torre, giusto?
can I play Omen in [my|his] turn?
I play Bolt, he [Shields|annuls it]. Do I still draw?
gioco "distruggi [tutti i mercenari|un mercenario]" sul suo speciale, muore?
gioco [Teremoto, il suo Drgao|Velno sul suo Drgao,] muore?
posso [tirare i lifi e poi evocare|evocare prima di tirare i lifi]?
tocca a lui, posso giocare una profezia che [annulla|fa pescare]?
posso usare Fulmine sul suo [Orco|Drago]?
lui gioca Fulmine sul mio Orco e io [non |]rispondo con il Veto, l'Orco muore?
I play Poison on his Boar, he Shields[, I annul the Shield|]. Does it die?
""".strip().splitlines()


@pytest.mark.parametrize("pair", PAIRS)
def test_a_small_change_of_words_changes_the_verdict(pair):
    yes, no = (re.sub(r"\[(.*)\|(.*)\]", choice, pair) for choice in (r"\1", r"\2"))
    assert (verdict_on(yes), verdict_on(no)) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "trabocchetto",
        "regola 13",
        "duplicates",
        "doppioni?",
        "speciale sulla torre",
        "quando scatta ogni turno?",
        "Quando devo buttare le carte che ho in più?",
        "torre avversaria occupata cosa devo fare",
        "At what moment do each turn effects happen?",
        "quante carte posso tenere in mano?",
        "chi pesca per primo col Brindisi?",
        "si può giocare in quattro?",
        "in battaglia siamo pari, muoiono tutti e due?",
        "posso usare il lifo avanzamento sul suo mercenario?",
        "gioco Uragano sul suo Drago, muore?",
        "lui gioca Diluvio, io proteggo il Lupo con lo Scudo, il mio Cavaliere si salva?",
        "lui gioca Presagio e io rispondo con lo Scudo, il mio Scudo viene bruciato?",
        "Can I annul his Herald's draw with Veto?",
        "non posso mettere un trabocchetto sulla torre?",
        "posso mettere un trabocchetto sulla torre? " + "davvero " * LONGEST_QUESTION,
    ],
)
def test_no_verdict_without_a_yes_or_no_question_that_a_rule_covers(text):
    assert typed(text) is None


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "il mio Stregone sacrifica il Caprone per distruggere il suo Orco, pesco?",
            "Goat (Red’s)",
        ),
        ("My Ghost lands on his Soap, is it pushed back?", "Blue has laid Soap, and Ghost (Red’s)"),
        ("I discard Harlequin to pay for the Archer, do I draw?", "discards Harlequin"),
        ("lui gioca Veleno sul mio Lupo, posso annullarlo con il Veto?", "aiming at Wolf (Red’s)"),
    ],
)
def test_the_cards_that_are_named_are_the_ones_that_are_played(text, told):
    assert told in verdict_data(no_club(), typed(text), "en")["understood"]


def test_a_dispute_that_gets_no_verdict_is_told_so():
    assert asked("se piove posso mettere un trabocchetto sotto la gronda del castello?")["by_taps"]
    assert "by_taps" not in asked("trabocchetto sulla torre")


def test_a_missing_fact_that_matters_is_asked_for_with_the_answer_to_each():
    view = asked("mi è uscito salta turno, gioco?")
    depends = view["verdict"]["depends"]
    assert view["verdict"]["answer"] is None
    assert depends["title"] == "Dipende. Che cosa fa per evitarlo?"
    answers = {case["link"]["label"]: case["stamp"]["label"] for case in depends["cases"]}
    assert (answers["Sbaglia la moneta"], answers["Indovina la moneta"]) == ("No", "Sì")
    chosen = Visit("it", depends["cases"][1]["link"]["href"]).view()
    assert chosen["verdict"]["answer"]["result"] == "Il Rosso gioca il turno."


def test_a_filled_in_fact_that_would_change_the_answer_is_named():
    what_ifs = asked("he plays Poison on mine, does it die?", "en")["verdict"]["answer"]["what_ifs"]
    cases = [(case["link"]["label"], case["stamp"]["label"]) for case in what_ifs["cases"]]
    assert ("On whom? A special mercenary", "No") in cases


def test_ask_leads_with_the_verdict_and_then_has_the_rules_and_edge_cases_that_are_near():
    view = asked(SHIELD)
    assert view["announcement"] == "Sì. L’Orco si salva."
    assert {14, 34} <= {rule["number"] for rule in view["others"]}
    assert set(view["table"]["cards"]) == {"blue.quake", "red.shield", "red.ogre"}
    for link in (view["verdict"]["bench"], *view["edge_cases"]["links"]):
        assert Visit("it", link["href"]).view()["problem"] is None


def test_the_notebooks_search_shows_the_same():
    search = Search(SHIELD, lang="it")
    assert search.verdict == verdict_data(no_club(), typed(SHIELD), "it")
    assert search.says == "Sì. L’Orco si salva."
    search.ask("regola 7")
    assert search.verdict is None


def test_a_verdicts_scenario_is_played_by_run_as_it_was_ruled():
    findings = list(filter(None, (typed(each.text) for each in TUNED[::251])))
    assert len(findings) > 50
    for finding in findings:
        data = json.loads(json.dumps(verdict_data(no_club(), finding, "en")))
        steps = run_scenario(parse_scenario(json.dumps(data["scenario"])))
        assert steps[-1].after == finding.ruling.played.after


def test_the_tuning_disputes_are_read_as_well_as_they_were():
    """It fails when the lexicons or the cues have moved away from the weights: train again."""
    sample = TUNED[::41]
    verdicts = [(each.answer, verdict_on(each.text)) for each in sample]
    covered = [pair for pair in verdicts if pair[0] is not None]
    assert sum(given is answer for answer, given in covered) >= 0.8 * len(covered)
    assert sum(given not in (answer, None) for answer, given in verdicts) <= 0.01 * len(sample)


def test_the_weights_speak_only_of_sections_and_parts_that_there_are():
    for parse in set(ranker().parses) - {NO_DISPUTE}:
        parts = {part.name for part in FORMS[sections()[parse.section].form].parts}
        assert {part.lstrip("!") for part, _ in parse.stated} <= parts


def test_every_tag_that_a_cue_looks_for_is_one_that_a_word_can_have():
    sources = [*DATA.parent.glob("*.py"), DATA / "it.txt", DATA / "en.txt"]
    words = {word for path in sources for word in re.findall(r"\w+", path.read_text("utf-8"))}
    for cues in sections().values():
        texts = [*cues.needs, *(cue.pattern for cue in (*cues.facts, *cues.questions))]
        parts = {part.name for part in FORMS[cues.form].parts}
        marks = {"upkeeping", "red", "blue", "prophecy"}
        assert {
            tag for text in texts for tag in pattern(text).tags
        } - words - parts - marks == set()


WORDS = sorted({word for each in TUNED[::60] for word in each.text.split()})


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=25).map(" ".join))
def test_any_text_at_all_gets_a_page(text):
    assert asked(text)["problem"] is None
