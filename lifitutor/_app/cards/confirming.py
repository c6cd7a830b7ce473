"""The timing and cost that a judge confirms for a card that cannot be followed."""

from functools import lru_cache
from typing import Any

from lifitutor._app.cards.entries import pick, words
from lifitutor._app.common.text import Json
from lifitutor._game.abilities import Ability, Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._wording import check_fits, likely_conditions, read_wording, write_wording
from lifitutor._wording.writer import TIMINGS
from lifitutor._words import Lang

_AMOUNTS = {"sacrifice": range(4), "discard": range(4), "turns": range(6)}


@lru_cache(maxsize=256)
def first_draft(card: Design) -> Ability:
    if card.abilities:
        return card.abilities[0]
    likely = likely_conditions(card.printed or "")
    return likely if likely.timing in _timings(card.kind) else replace(likely, timing=Timing.PLAIN)


def _timings(kind: Kind) -> list[Timing]:
    foreign = Timing.IF_WINS if kind is Kind.PROPHECY else Timing.TRAP
    return [timing for timing in Timing if timing is not foreign]


def changed(draft: Ability, kind: Kind, tap: Json) -> Ability:
    match tap:
        case {"timing": str(timing)} if timing in _timings(kind):
            return replace(draft, timing=Timing(timing))
        case {"any_time": bool(any_time)}:
            return replace(draft, any_time=any_time)
        case {"amount": str(name), "to": int(amount)} if amount in _AMOUNTS.get(name, ()):
            change: dict[str, Any] = {name: int(amount)}
            return replace(draft, **change)
    return draft


def checked_wording(draft: Ability, kind: Kind, lang: Lang) -> str:
    """Raises `WordingError` for conditions that cannot go together, or on this kind of card."""
    wording = write_wording((draft,), lang)
    check_fits(read_wording(wording), kind)
    return wording


def choices(draft: Ability, kind: Kind, lang: Lang) -> list[Json]:
    def when(timing: Timing) -> Json:
        plain = timing is Timing.PLAIN
        label = words(lang, "gallery-plain") if plain else TIMINGS[timing][lang]
        return pick(label, timing is draft.timing, do="draft", timing=timing.value)

    def amounts(name: str) -> Json:
        now = getattr(draft, name)
        picks = [pick(str(n), n == now, do="draft", amount=name, to=n) for n in _AMOUNTS[name]]
        return {"title": words(lang, f"bench-pick-{name}"), "picks": picks}

    any_time = words(lang, "bench-pick-any_time")
    off_turn = pick(any_time, draft.any_time, do="draft", any_time=not draft.any_time)
    return [
        {"title": words(lang, "bench-pick-when"), "picks": [off_turn, *map(when, _timings(kind))]},
        *map(amounts, _AMOUNTS),
    ]
