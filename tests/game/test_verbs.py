"""What every verb needs. For one that is half added, each failure says what is missing."""

import pickle
from contextlib import suppress
from copy import deepcopy
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest
from lifitutor._wording.verb_phrases import phrases_of, usual_phrase

from lifitutor import _effects, load_scenario, run_scenario, tell
from lifitutor._app.cards.builder.guesses import first_guess
from lifitutor._app.table.cards import EMBLEMS
from lifitutor._effects import VERBS
from lifitutor._engine.handlers import AIMED, UNAIMED
from lifitutor._game.abilities import Ability
from lifitutor._game.verbs import GAP, ONLY_AIMED, WITH_TARGET, Verb
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._wording import WordingError, completions, read_wording, write_wording
from lifitutor._words import LANGUAGES
from tests.tabletop import scenario

ENTRY = "its module in lifitutor/_effects"

every_verb = pytest.mark.parametrize("verb", VERBS)
both_languages = pytest.mark.parametrize("lang", LANGUAGES)


def require(holds, advice):
    if not holds:
        pytest.fail(advice, pytrace=False)


def sample(verb):
    return (Ability((first_guess(verb),)),)


def handlers(verb):
    return ("aimed", AIMED) if verb.shape in WITH_TARGET else ("unaimed", UNAIMED)


def test_every_module_has_its_verbs_listed():
    for module in iter_modules(_effects.__path__, "lifitutor._effects."):
        made = {each for each in vars(import_module(module.name)).values() if type(each) is Verb}
        require(made and made <= set(VERBS), f"Add the verb of {module.name} to VERBS.")


@every_verb
def test_a_copy_of_it_is_the_same_verb(verb):
    for copied in (deepcopy(verb), pickle.loads(pickle.dumps(verb))):
        assert copied is verb


@every_verb
def test_its_entry_is_complete(verb):
    require(verb.emblem in EMBLEMS, f"In {ENTRY}, choose an emblem among {sorted(EMBLEMS)}.")
    for lang in LANGUAGES:
        require(phrases_of(verb, lang, printed=False), f"Give a phrase as {lang}= in {ENTRY}.")
        split = any(GAP in phrase for phrase in phrases_of(verb, lang, printed=True))
        require(
            verb.shape in ONLY_AIMED or not split,
            f"In {ENTRY}, {GAP.strip()!r} stands for a target, so it needs an ON_ shape.",
        )


@every_verb
@both_languages
def test_each_of_its_phrases_is_read_as_that_verb(verb, lang):
    usual = write_wording(sample(verb), lang)
    opening, ending = usual_phrase(verb, lang)
    for phrase in phrases_of(verb, lang, printed=True):
        other_opening, _, other_ending = phrase.partition(GAP)
        before, _, after = usual.removesuffix(ending).rpartition(opening)
        text, read = f"{before}{other_opening}{after} {other_ending}", None
        with suppress(WordingError):
            read = read_wording(text)
        require(
            read == sample(verb),
            f"{text!r} is not read as {verb.name}. Reword {phrase!r} in {ENTRY}:"
            " another verb or an idiom may have the same words.",
        )


@every_verb
@both_languages
def test_its_usual_phrase_is_completed(verb, lang):
    usual = write_wording(sample(verb), lang)
    for part in filter(None, usual_phrase(verb, lang)):
        typed = usual[: usual.rindex(part)]
        assert part in [each.phrase for each in completions(typed, lang)]


@every_verb
def test_the_engine_plays_it_and_tells_what_happened(verb):
    name, table = handlers(verb)
    require(verb in table, f"Call handlers.{name} for {verb.name} in {ENTRY}.")
    aim = "page" if verb.from_grave else "guard"
    play = f"play: tried, target: {aim}" if table is AIMED else "play: tried"
    (step,) = run_scenario(
        scenario(
            f"""
            position:
              red: {{hand: [tried, scout], deck: [omen], grave: [page], field: {{miner: 2}}}}
              blue: {{hand: [scout], deck: [omen], field: {{guard: 20}}}}
            steps: [{{{play}}}]
            """,
            tried=write_wording(sample(verb), "en"),
        )
    )
    for event in step.events:
        for lang in LANGUAGES:
            told = None
            with suppress(LookupError):
                told = tell(event, lang)
            file = f"lifitutor/_words/{lang}/{event.key.partition('-')[0]}.ftl"
            require(told, f"Add the message {event.key} to {file}; it is given {[*event.args]}.")
    require(
        {event.key for event in step.events} - {"card-played", "card-spent"},
        f"The handler of {verb.name} says nothing: call log.cite or log.note in it.",
    )


@cache
def verbs_played_in(path):
    attempts = (each for step in run_scenario(load_scenario(path)) for each in step.attempts)
    deeds = {deed for each in attempts for deed in each.before.announced if deed.ability}
    return {effect.verb for deed in deeds for effect in deed.ability.effects}


@every_verb
def test_a_scenario_plays_it(verb):
    if verb not in handlers(verb)[1]:
        pytest.skip("it has no handler yet")
    paths = [*sorted(Path(__file__).parents[1].glob("cases/*.yaml")), *SCENARIOS.rglob("*.yaml")]
    require(
        any(verb in verbs_played_in(path) for path in paths),
        f"Add a scenario to tests/cases/ that plays {write_wording(sample(verb), 'en')!r}.",
    )
