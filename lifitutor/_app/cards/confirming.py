"""The timing and cost that a judge confirms for a card that cannot be followed."""

from functools import lru_cache
from typing import Any

from lifitutor._app.cards.entries import Chip, words
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import View
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Effect, Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._wording import likely_conditions, read_wording, write_wording
from lifitutor._wording.first_release import is_old
from lifitutor._wording.writing import TIMINGS
from lifitutor._words import Lang

_BY_HAND = (Effect(BY_HAND),)
_AMOUNTS = {"sacrifice": range(4), "discard": range(4), "turns": range(6)}


class ChangeDraft(Tap, tag="draft"):
    """Sets the timing, or `any_time`, or an `amount` to a number."""

    timing: Timing | None = None
    any_time: bool | None = None
    amount: str | None = None
    to: int | None = None


class ChipGroup(View):
    title: str
    picks: list[Chip]


@lru_cache(maxsize=256)
def first_draft(card: Design) -> Ability:
    if card.abilities and is_old(card.abilities[0]) and card.abilities[0].effects == _BY_HAND:
        return card.abilities[0]
    likely = likely_conditions(card.printed or "")
    return likely if likely.timing in _timings(card.kind) else replace(likely, timing=Timing.PLAIN)


def _timings(kind: Kind) -> list[Timing]:
    foreign = Timing.IF_WINS if kind is Kind.PROPHECY else Timing.TRAP
    return [timing for timing in (Timing.PLAIN, *TIMINGS) if timing is not foreign]


def changed(draft: Ability, kind: Kind, tap: ChangeDraft) -> Ability:
    match tap:
        case ChangeDraft(timing=Timing() as timing) if timing in _timings(kind):
            return replace(draft, timing=timing)
        case ChangeDraft(any_time=bool(any_time)):
            return replace(draft, any_time=any_time)
        case ChangeDraft(amount=str(name), to=int(amount)) if amount in _AMOUNTS.get(name, ()):
            change: dict[str, Any] = {name: amount}
            return replace(draft, **change)
    return draft


def checked_wording(draft: Ability, kind: Kind, lang: Lang) -> str:
    """Raises `WordingError` for conditions that cannot go together, or on this kind of card."""
    wording = write_wording((draft,), lang)
    read_wording(wording, kind)
    return wording


def choices(draft: Ability, kind: Kind, lang: Lang) -> list[ChipGroup]:
    def when(timing: Timing) -> Chip:
        plain = timing is Timing.PLAIN
        label = words(lang, "gallery-plain") if plain else TIMINGS[timing][lang]
        return Chip(label, timing is draft.timing, ChangeDraft(timing))

    def amounts(name: str) -> ChipGroup:
        now = getattr(draft, name)
        chips = [Chip(str(n), n == now, ChangeDraft(amount=name, to=n)) for n in _AMOUNTS[name]]
        return ChipGroup(words(lang, f"bench-pick-{name}"), chips)

    any_time = words(lang, "bench-pick-any_time")
    off_turn = Chip(any_time, draft.any_time, ChangeDraft(any_time=not draft.any_time))
    timings = ChipGroup(words(lang, "bench-pick-when"), [off_turn, *map(when, _timings(kind))])
    return [timings, *map(amounts, _AMOUNTS)]
