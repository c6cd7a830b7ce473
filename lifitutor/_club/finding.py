"""Asking the club's own texts: its casebook, and the rules that it added to ours."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct, ValidationError, convert, field

from lifitutor._club.case_text import case_data
from lifitutor._club.model import Club, SavedCase
from lifitutor._files.errors import InputError
from lifitutor._files.game import LONGEST_RULE
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._rulebook.search import LONGEST_QUESTION, Answer, search
from lifitutor._rulebook.search.answering import Added
from lifitutor._rulebook.search.concepts import FILLER, concepts
from lifitutor._rulebook.search.headlines import headline
from lifitutor._rulebook.search.numbers import rules_called
from lifitutor._rulebook.search.spelling import words_of
from lifitutor._words import LANGUAGES, Lang, say

MOST_CASES, MOST_ADDED_RULES = 5, 3
# What share of a question a text must have to be listed, and to come before the rulebook.
LISTED, LEADING = 0.5, 0.75
_STEM_LENGTH = 6
_TEXTS_KEPT = 16_384

_RulesOf = Callable[[SavedCase], frozenset[int]]


class _Named(Struct):
    name: dict[str, str] = {}


class _Expected(Struct):
    rules: tuple[int, ...] = ()


class _Step(Struct):
    expect: _Expected = field(default_factory=_Expected)


class _Scenario(_Expected):
    steps: tuple[_Step, ...] = ()


class ClubAnswer(Struct, frozen=True):
    """`added` numbers the club's rules after the 42, best first."""

    answer: Answer
    added: tuple[int, ...] = ()
    cases: tuple[SavedCase, ...] = ()
    added_lead: bool = False
    is_decided: bool = False  # the club has filled the gap that the question falls in

    @property
    def rules(self) -> tuple[int, ...]:
        usual = self.answer.rules
        return (*self.added, *usual) if self.added_lead else (*usual, *self.added)

    def headline(self, lang: Lang) -> str:
        if self.added_lead:
            return say(lang, "casebook-ask-added")
        if self.is_decided:
            return say(lang, "casebook-ask-decided")
        if self.cases and not (self.answer.rules or self.answer.gaps):
            return say(lang, "casebook-ask-cases")
        # With a rule of the club on the subject, we cannot be sure that the rules are silent.
        doubted = bool(self.added and self.answer.gaps)
        return headline(replace(self.answer, is_sure=False) if doubted else self.answer, lang)


def added_rules(club: Club) -> Added:
    """As much of each as the search learns from."""
    texts = sorted(club.rules_text.items())
    return tuple((number, text[:LONGEST_RULE]) for number, text in texts if number not in RULES)


def ask_club(question: str, club: Club) -> ClubAnswer:
    """An added rule is found by the search, which has only its text to go by, or by its words."""
    answer, question = search(question, added_rules(club)), question.strip()[:LONGEST_QUESTION]
    texts = {n: text for n, text in club.rules_text.items() if n not in RULES}
    cases = tuple(_cases_about(question, club, rules_saved_with)[:MOST_CASES])
    if called := rules_called(question):
        added = tuple(number for number in called if number in texts)
        if answer.no_such_rule in texts:
            answer = replace(answer, no_such_rule=None)
        return ClubAnswer(answer, added, cases, added_lead=bool(added) and not answer.rules)
    ranked = [number for number in answer.rules if number in texts]
    is_best = bool(ranked) and ranked[0] == answer.rules[0]
    answer = replace(answer, rules=tuple(n for n in answer.rules if n not in texts))
    shares = _matches(question, texts)
    needed = LEADING if answer.rules or answer.gaps else LISTED
    # A lone word of the game, such as "tower", is better answered by the rule about it.
    is_keyword = len(_telling_words(question)) == 1 and bool(answer.rules) and answer.is_sure
    has_the_words = max(shares.values(), default=0) >= needed and not is_keyword
    found = dict.fromkeys([*ranked, *shares] if is_best else [*shares, *ranked])
    return ClubAnswer(
        answer,
        tuple(found)[:MOST_ADDED_RULES],
        cases,
        added_lead=is_best or has_the_words,
        is_decided=bool(answer.gaps) and club.has_answered(answer.gaps[0]),
    )


def search_cases(query: str, club: Club, rules_of: _RulesOf) -> list[SavedCase]:
    """The cases with a word that begins like each word typed, and then what Ask would find."""
    typed = [f" {word} " if word.isdigit() else f" {word}" for word in words_of(query)]
    begun = [
        case
        for case in reversed(club.cases)
        if typed and all(word in _spaced_words(case) for word in typed)
    ]
    return list(dict.fromkeys(begun + _cases_about(query, club, rules_of)))


def _cases_about(question: str, club: Club, rules_of: _RulesOf) -> list[SavedCase]:
    """The best first, then the newest. A rule's number asks for that rule's cases and no others."""
    cases = {case.id: case for case in reversed(club.cases)}
    texts = {number: _searched_text(case) for number, case in cases.items()}
    called = set(rules_called(question))
    if not called:
        return [cases[number] for number in _matches(question, texts)]
    shares = _matches(question, texts, least=0)
    found = [case for case in cases.values() if called & rules_of(case)]
    return sorted(found, key=lambda c: (-len(called & rules_of(c)), -shares.get(c.id, 0)))


@lru_cache(maxsize=_TEXTS_KEPT)
def rules_saved_with(case: SavedCase) -> frozenset[int]:
    """Those that its ruling cited when it was saved, and those that its title or note names."""
    rules = {*rules_called(case.title), *rules_called(case.note)}
    with suppress(InputError, ValidationError):
        scenario = convert(case_data(case.scenario), _Scenario)
        rules.update(scenario.rules, *(step.expect.rules for step in scenario.steps))
    return frozenset(rules)


@lru_cache(maxsize=_TEXTS_KEPT)
def _spaced_words(case: SavedCase) -> str:
    return f" {' '.join(words_of(_searched_text(case)))} "


@lru_cache(maxsize=_TEXTS_KEPT)
def _searched_text(case: SavedCase) -> str:
    """A case whose scenario is damaged is still found by its title and its note."""
    names: list[str] = []
    with suppress(InputError, ValidationError):
        cards = convert(case_data(case.scenario).get("cards", {}), dict[str, _Named])
        names = [name for card in cards.values() for name in card.name.values()]
    return " ".join([case.title, case.note, *names])


def _matches(question: str, texts: Mapping[int, str], least: float = LISTED) -> dict[int, float]:
    """Each text that has enough of the question's words, with its share of them, best first."""
    asked = _telling_words(question)
    shares = {}
    for number, text in texts.items() if asked else ():
        present = _senses_in(text)
        shared = sum(weight for senses, weight in asked.items() if senses & present)
        shares[number] = shared / sum(asked.values())
    best_first = sorted(shares, key=shares.__getitem__, reverse=True)
    return {number: shares[number] for number in best_first if shares[number] >= least}


@lru_cache(maxsize=_TEXTS_KEPT)
def _senses_in(text: str) -> frozenset[str]:
    return frozenset().union(*_telling_words(text))


def _telling_words(text: str) -> dict[frozenset[str], int]:
    """Each word as its stem and the concepts that it names in either language, with its weight.
    A word that we do not know, such as a card's name, tells most, and an everyday one least."""
    known, weights = concepts(), {}
    for word in words_of(text):
        named = {concept for lang in LANGUAGES if (concept := known.named_by(word, lang))}
        if FILLER not in named:
            stem = word[:_STEM_LENGTH].removesuffix("s").rstrip("aeio") or word
            weight = 4 if not named else 2 if named & known.of_the_game else 1
            weights[frozenset({f"~{stem}", *named})] = weight
    return weights
