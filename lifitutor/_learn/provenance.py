"""The line that says what in a lesson or an exercise is the club's, and what is ours."""

from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._scenario.model import Scenario
from lifitutor._words import Lang, Text, say

_MOST_LISTED = 3


def provenance(club: Club, exercise: Scenario, lang: Lang) -> list[str]:
    """Said before the answer, so it does not tell which rule the club words otherwise."""
    said = origins(club, exercise, lang)
    if not exercise.start.setup.game.reworded.keys().isdisjoint(exercise.rules):
        said.append(say(lang, "follow-credit-reworded"))
    return said


def origins(club: Club, scenario: Scenario, lang: Lang) -> list[str]:
    """Nothing where the club has supplied nothing, and all of it is ours."""
    if club.supplied.isdisjoint({"board", "cards", "dice"}):
        return []
    start, cards = scenario.start, _cards_in(scenario)
    theirs = [card for card in cards if club.owns_card(card)]
    ours = [card for card in cards if card not in theirs]
    board = "club" if club.owns_board(start.setup.board) else "ours"
    said = [_parts(board, theirs, ours, lang)]
    names = {card.name[lang].casefold() for card in club.cards.values()}
    if namesakes := [card for card in ours if card.name[lang].casefold() in names]:
        said.append(say(lang, "follow-credit-namesakes", cards=_names(namesakes)))
    if start.setup.dice != club.box.setup.dice:
        said.append(say(lang, "follow-credit-dice"))
    return said


def _cards_in(scenario: Scenario) -> list[Design]:
    """On the table, or in a deck list that is shown to the judge."""
    steps = [
        *(step.spec for step in scenario.steps),
        *(scenario.goal.also if scenario.goal else ()),
    ]
    listed = [scenario.designs[card_id] for step in steps for card_id in step.register_ or ()]
    held = [card for side in Side for card in scenario.start.cards_of(side)]
    return list({card.id: card for card in (*held, *listed)}.values())


def _parts(board: str, theirs: list[Design], ours: list[Design], lang: Lang) -> str:
    if not theirs and not ours:
        return say(lang, "follow-credit-board", board=board)
    if not theirs or not ours:
        return say(
            lang, "follow-credit-club-cards" if theirs else "follow-credit-our-cards", board=board
        )
    if len(ours) <= min(len(theirs), _MOST_LISTED):
        cards = say(lang, "follow-credit-but", cards=_names(ours))
    elif len(theirs) <= _MOST_LISTED:
        cards = say(lang, "follow-credit-only", cards=_names(theirs))
    else:
        cards = say(lang, "follow-credit-some", count=len(theirs), total=len(theirs) + len(ours))
    return f"{say(lang, 'follow-credit-board', board=board)} {cards}"


def _names(cards: list[Design]) -> tuple[Text, ...]:
    return tuple(card.name for card in cards)
