"""The cards, rules, readings and assumptions of a game, by id."""

from msgspec import Struct

from lifitutor._dashboards.club import ClubPath
from lifitutor._files.switches import option_in_use
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._laboratory.arguments import club_at
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import assumption_in, can_arise, rule_text, title_of_rule
from lifitutor._scenario.switching import is_open
from lifitutor._wording import write_wording
from lifitutor._words import LANGUAGES, Text


class ListedCard(Struct, frozen=True):
    """`text` is what the engine plays: nothing of a card that is not `understood`."""

    id: str
    name: Text
    kind: str
    attack: int
    defence: int
    aggression: int
    text: Text
    understood: bool


class ListedRule(Struct, frozen=True):
    number: int
    title: Text
    text: Text


class ListedReading(Struct, frozen=True):
    """The first of its `options` is ours. `wordings` has each in words."""

    id: str
    title: Text
    question: Text
    rules: tuple[int, ...]
    options: tuple[str, ...]
    wordings: dict[str, Text]
    in_use: str
    decided: bool


class ListedAssumption(Struct, frozen=True):
    """`switches` has the options of each part of it that `readings=` can change."""

    id: str
    title: Text
    text: Text
    switches: dict[str, tuple[str, ...]]
    decided: bool


def cards(club: ClubPath = None) -> dict[str, ListedCard]:
    """The club's own, or else the starter cards."""
    now = club_at(club)
    return {
        id: ListedCard(
            id,
            card.name,
            card.kind.value,
            card.attack,
            card.defence,
            card.aggression,
            Text(*(write_wording(card.abilities, lang) for lang in LANGUAGES)),
            card.understood,
        )
        for id, card in (now.cards or now.box.designs).items()
    }


def rules(club: ClubPath = None) -> dict[int, ListedRule]:
    """By number, with those that the club has added."""
    game = club_at(club).box.setup.game
    return {
        number: ListedRule(
            number,
            Text(*(title_of_rule(number, lang) for lang in LANGUAGES)),
            Text(*(rule_text(game, number, lang) for lang in LANGUAGES)),
        )
        for number in sorted({*RULES, *(rule.number for rule in game.rules)})
    }


def readings(club: ClubPath = None) -> dict[str, ListedReading]:
    """The points on which the rules can be read in more than one way."""
    setup, texts = club_at(club).box.setup, rulebook().readings
    return {
        id: ListedReading(
            id,
            texts[id].title,
            texts[id].question,
            reading.rules,
            reading.options,
            dict(texts[id].options),
            option_in_use(setup, id),
            decided=not is_open(setup, id),
        )
        for id, reading in READINGS.items()
    }


def assumptions(club: ClubPath = None) -> dict[str, ListedAssumption]:
    """The gaps in the rules that this game can run into, and how we have filled them."""
    now = club_at(club)
    setup = now.box.setup
    texts = (assumption_in(setup, id) for id in rulebook().assumptions if can_arise(setup, id))
    return {
        each.id: ListedAssumption(
            each.id,
            each.title,
            each.text,
            {rule.id: rule.options for rule in HOUSE_RULES.values() if rule.assumption == each.id},
            now.has_answered(each.id),
        )
        for each in texts
    }
