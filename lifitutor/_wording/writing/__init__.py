"""Writes abilities as a card prints them. What is written reads back the same."""

from collections.abc import Iterable

from lifitutor._game.abilities import Ability, Target, Timing, nested
from lifitutor._wording.first_release import is_old
from lifitutor._wording.writing import abilities, cards, events
from lifitutor._wording.writing.abilities import TIMINGS
from lifitutor._wording.writing.pen import Pen
from lifitutor._words import Lang

__all__ = ["TIMINGS", "write_target", "write_turns", "write_when", "write_wording"]


def write_wording(card: Iterable[Ability], lang: Lang) -> str:
    card = tuple(card)
    as_old = all(map(is_old, card))
    is_attached = any(e.verb == "attach" for each in card for e in nested(each.effects))
    said = []
    for index, each in enumerate(card):
        # With no heading it would be taken to go on from the one before, or to hold always.
        is_timeless = all(
            (e.verb.holds and not e.lasts) or e.verb in ("if", "may", "later")
            for e in nested(each.effects)
        )
        follows = index > 0 and card[index - 1].timing not in (Timing.ALWAYS, Timing.TO_SUMMON)
        is_a_state = is_timeless and any(
            e.ban or e.knack or e.stat or e.verb.startswith(("bar_", "limit_"))
            for e in nested(each.effects)
        )
        said.append(
            abilities.ability(
                Pen(lang, as_old, is_attached=is_attached),
                each,
                not as_old and (follows or is_a_state),
            )
        )
    return ". ".join(said)


def write_when(ability: Ability, lang: Lang) -> list[str]:
    return list(abilities.when(Pen(lang, is_old(ability)), ability))


def write_turns(turns: int, lang: Lang) -> str:
    return events.for_turns(Pen(lang), turns)


def write_target(target: Target, lang: Lang) -> str:
    return cards.cards(Pen(lang, is_old=True), target).words
