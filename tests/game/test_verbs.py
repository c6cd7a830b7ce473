"""What every verb needs. For one that is half added, each failure says what is missing."""

import pickle
from contextlib import suppress
from copy import deepcopy
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from random import Random

import pytest

from lifitutor import _effects, load_scenario, run_scenario, tell
from lifitutor._app.cards.builder.guesses import first_guess
from lifitutor._app.table.cards import EMBLEMS
from lifitutor._effects import VERBS
from lifitutor._effects.block import BLOCK
from lifitutor._effects.draw import DRAW
from lifitutor._effects.forms import FORMS
from lifitutor._engine import attempt, default_answer, legal_actions, possible_answers
from lifitutor._engine.handlers import AIMED, UNAIMED
from lifitutor._game.abilities import Ability, Effect, Kind, Scope, Target, nested
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._play.rolling import rolled
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._wording import WordingError, read_wording, write_wording
from lifitutor._wording.settling import settled
from lifitutor._words import LANGUAGES
from lifitutor.actions import Activate
from tests.tabletop import CARDS, scenario

ENTRY = "its module in lifitutor/_effects"
PATHS = [*sorted(Path(__file__).parents[1].glob("cases/*.yaml")), *SCENARIOS.rglob("*.yaml")]
TABLE = """
    position:
      red:
        hand: [tried, scout]
        deck: [omen, veto, titan, martyr]
        grave: [page, star]
        field: {miner: 2, brute: 3, ogre: 4}
        blocked: [brute]
        spent: [brute]
        lifi: {attack: 1}
      blue: {hand: [scout], deck: [omen], field: {guard: 20}, lifi: {defence: 1}}
    steps: [{play: tried}]
    """

every_verb = pytest.mark.parametrize("verb", VERBS)
both_languages = pytest.mark.parametrize("lang", LANGUAGES)


def require(holds, advice):
    if not holds:
        pytest.fail(advice, pytrace=False)


def sample(verb):
    """A prophecy that uses it."""
    effect = first_guess(verb)
    branches = tuple((Effect(DRAW, amount=at + 1),) for at in range(len(effect.branches)))
    effect = replace(effect, branches=branches)
    effects = {
        "if": (Effect(DRAW, amount=3), effect),  # at the start, it is a condition of the ability
        "may": (Effect(DRAW, amount=3), effect),
        "choose": (effect, Effect(DRAW, amount=1), Effect(BLOCK, Target(Scope.THOSE))),
    }.get(verb, (effect,))
    return (settled(Ability(effects), Kind.PROPHECY),)


def test_every_module_has_its_verbs_listed():
    for module in iter_modules(_effects.__path__, "lifitutor._effects."):
        made = {each for each in vars(import_module(module.name)).values() if type(each) is Verb}
        said = {verb for verb in made if verb.label.en}  # the engine has steps of its own
        require(said <= set(VERBS), f"Add the verb of {module.name} to VERBS.")


@every_verb
def test_a_copy_of_it_is_the_same_verb(verb):
    for copied in (deepcopy(verb), pickle.loads(pickle.dumps(verb))):
        assert copied is verb


@every_verb
def test_its_entry_is_complete(verb):
    require(verb.emblem in EMBLEMS, f"In {ENTRY}, choose an emblem among {sorted(EMBLEMS)}.")
    require(all(verb.label[lang] for lang in LANGUAGES), f"In {ENTRY}, give it a label.")
    require(verb in FORMS, "Say which fields it takes, in lifitutor/_effects/forms.py.")


@every_verb
@both_languages
def test_it_is_written_and_read_back(verb, lang):
    assert verb in [effect.verb for effect in nested(sample(verb)[0].effects)]
    text = read = None
    with suppress(LookupError):
        text = write_wording(sample(verb), lang)
    require(text, f"Say how {verb.name} is written, in lifitutor/_wording/writing/effects.py.")
    with suppress(WordingError):
        read = read_wording(text, Kind.PROPHECY)
    require(
        read == sample(verb),
        f"{text!r} is not read as {verb.name}. Give it a rule in lifitutor/_wording/grammar/,"
        " or reword it: another rule may have the same words.",
    )


def is_handled(verb):
    return verb in AIMED or verb in UNAIMED


def events_of(verb):
    """Of playing its sample, with the first answer that is offered to every question."""
    start = scenario(TABLE, tried=write_wording(sample(verb), "en"), ogre=CARDS["brute"]).start
    plays = (each for each in legal_actions(start, Side.RED) if isinstance(each, Activate))
    action = next((each for each in plays if each.card.id == "tried"), None)
    if action is None:  # it answers something, as an annul or a reroll does
        paths = [path for path in PATHS if verb in verbs_played_in(path)]
        return [event for path in paths[:1] for step in played(path) for event in step.events]
    state, events = start, []
    while action:
        outcome = attempt(state, rolled(action, state, Random(1)))
        state = outcome.state
        events += outcome.events
        action = state.question and (default_answer(state) or next(iter(possible_answers(state))))
    return events


@every_verb
def test_the_engine_plays_it_and_tells_what_happened(verb):
    require(is_handled(verb), f"Call handlers.aimed or handlers.unaimed in {ENTRY}.")
    events = events_of(verb)
    for event in events:
        for lang in LANGUAGES:
            told = None
            with suppress(LookupError):
                told = tell(event, lang)
            file = f"lifitutor/_words/{lang}/{event.key.partition('-')[0]}.ftl"
            require(told, f"Add the message {event.key} to {file}; it is given {[*event.args]}.")
    require(
        {event.key for event in events} - {"card-played", "card-spent"},
        f"The handler of {verb.name} says nothing: call log.cite or log.note in it.",
    )


@cache
def played(path):
    return run_scenario(load_scenario(path))


@cache
def verbs_played_in(path):
    attempts = (each for step in played(path) for each in step.attempts)
    used = {deed.ability for each in attempts for deed in each.before.announced if deed.ability}
    return {effect.verb for each in used for effect in nested(each.costs + each.effects)}


@every_verb
def test_a_scenario_plays_it(verb):
    if not is_handled(verb):
        pytest.skip("it has no handler yet")
    require(
        any(verb in verbs_played_in(path) for path in PATHS),
        f"Add a scenario to tests/cases/ that plays {verb.name}.",
    )
