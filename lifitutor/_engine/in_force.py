"""Works out from the table which marks hold just now, on whom, and by how much.

Each mark is worked out once, seeing only those settled before it, so this always ends: first what
depends on nothing, then immunities and silences, then what depends on the board, and last, the
oldest first, what depends on other cards' numbers or marks.
"""

from collections.abc import Iterable
from functools import lru_cache

from lifitutor._engine import queries
from lifitutor._game.abilities import (
    ITSELF,
    Amount,
    Condition,
    Effect,
    Filter,
    Timing,
    parts_of,
)
from lifitutor._game.cards import Card
from lifitutor._game.marks import Mark
from lifitutor._game.state import Holding, State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.terms import Ban, Measure, Player, Source, Span, Stat, Trait
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# These matter for a card that is not in play.
OFF_THE_TABLE = frozenset({Ban.BE_REVIVED, Ban.BE_ANNULLED, Ban.ENTER_TOWER})
REFUSED_BY: dict[Keyword | None, Ban] = {
    Keyword.BLOCK: Ban.BE_BLOCKED,
    Keyword.PROTECT: Ban.BE_PROTECTED,
}
_SETTLED_FIRST = (Ban.USE_POWER, Ban.BE_AFFECTED, *REFUSED_BY.values())
_MARKED_TRAITS = frozenset(
    {
        Trait.ATTACK,
        Trait.DEFENCE,
        Trait.HIGHEST_ATTACK,
        Trait.LOWEST_ATTACK,
        Trait.HIGHEST_DEFENCE,
        Trait.LOWEST_DEFENCE,
        Trait.BLOCKED,
        Trait.PROTECTED,
    }
)
_EFFECTS = (Source.PROPHECY, Source.POWER, Source.TRAP, Source.SQUARE)

_Settled = list[tuple[int, Mark]]  # each with the place of its mark in the state
_latest: tuple[State, tuple[Mark, ...]] | None = None


def deed_of(mark: Mark) -> Deed:
    """The mark as something done by its card, which is how descriptions are read."""
    source = mark.source
    if source is None:
        return Deed(0, DeedSort.SQUARE, mark.by, origin=1)
    if not source.is_prophecy:
        return Deed(0, DeedSort.POWER, mark.by, source, subject=source)
    sort = DeedSort.TRAP if Timing.TRAP in source.timings else DeedSort.PROPHECY
    return Deed(0, sort, mark.by, source)


def is_against(state: State, mark: Mark, deed: Deed | None, other: Card | None) -> bool:
    """Whether a ban is meant for what acts, or for the card that is fought, summoned or played."""
    effect, source = mark.effect, deed and deed.source
    if effect.ban is Ban.BE_AFFECTED:
        own = deed is not None and deed.card is not None and deed.card == mark.subject
        if own or source not in (effect.sources or _EFFECTS):
            return False
    elif effect.sources and source not in effect.sources:
        return False
    other = other or (deed.card if deed else None)
    if effect.target and effect.by is Player.OPPONENT and deed and deed.by is mark.by:
        return False
    if effect.other is None:
        return True
    if other is None or mark.others is not None:
        return other in (mark.others or ())
    return queries.fits(state, deed_of(mark), effect.other, other)


def if_any_bans(state: State, bans: tuple[Ban, ...]) -> tuple[Mark, ...]:
    """The marks in force. They are dear to work out, and are not if none could be such a ban."""
    for mark in state.marks:
        if mark.effect.ban in bans:
            return state.in_force
    return ()


def if_any_alters(state: State, stat: Stat) -> tuple[Mark, ...]:
    """Likewise, for a number that no verb of its own changes."""
    for mark in state.marks:
        if mark.effect.stat is stat:
            return state.in_force
    return ()


def off_the_table(state: State, ban: Ban, card: Card) -> tuple[Mark, ...]:
    """Such bans on this card: by a card in play, or by its own text, wherever it is."""
    marks = [mark for mark in if_any_bans(state, (ban,)) if mark.effect.ban is ban]
    if Timing.ALWAYS in card.timings and not state.has_in_play(card):
        marks += [
            Mark(effect, card.owner, card, conditions=ability.conditions)
            for ability in card.abilities_timed(Timing.ALWAYS)
            for effect in ability.effects
            if effect.ban is ban and effect.target and effect.target.scope in ITSELF
        ]
    found = []
    for mark in marks:
        deed, target = replace(deed_of(mark), subject=mark.source), mark.effect.target
        if mark.subject or target is None:
            found.append(mark)
        elif queries.fits(state, deed, target, card) and queries.all_hold(
            state, deed, mark.conditions
        ):
            found.append(replace(mark, subject=card))
    return tuple(found)


def is_live(mark: Mark) -> bool:
    """Whether `Mark.covers` and its amount do not say all there is to say."""
    effect, target = mark.effect, mark.effect.target
    if mark.conditions or isinstance(effect.amount, Amount):
        return True
    if effect.ban in _SETTLED_FIRST:
        return True
    if mark.term and mark.term.span in (Span.NEXT_TURN, Span.BATTLE):
        return True
    return mark.subject is None and target is not None and not queries.is_plain(target)


@lru_cache(maxsize=1024)
def _reads_marks(effect: Effect, conditions: tuple[Condition, ...]) -> bool:
    return any(
        (isinstance(part, Filter) and part.trait in _MARKED_TRAITS)
        or (isinstance(part, Amount) and part.measure in (Measure.ATTACK, Measure.DEFENCE))
        for part in parts_of((effect, conditions))
    )


def interdependent(state: State) -> tuple[Card, ...]:
    """The cards whose effects depend on what other effects make of the mercenaries."""
    marks = [mark for mark in state.marks if mark.live and _reads_marks(*_described(mark))]
    return tuple(dict.fromkeys([mark.source for mark in marks if mark.source]))


def _is_awake(state: State, mark: Mark) -> bool:
    if mark.term is None or mark.term.span not in (Span.NEXT_TURN, Span.BATTLE):
        return True
    if mark.term.span is Span.NEXT_TURN:
        return False
    effect, battle = mark.effect, state.battle
    # What decides whether there is a battle at all cannot wait for it.
    if effect.ban in (Ban.ATTACK, Ban.BE_ATTACKED) or effect.stat in (Stat.REACH, Stat.BATTLES):
        return True
    return battle is not None and mark.subject in (None, battle.attacker, battle.defender)


def _spelled_out(view: State, mark: Mark) -> list[Mark]:
    """A mark for each card that it covers now, with its amount as a number."""
    deed, effect = replace(deed_of(mark), actor=mark.side), mark.effect
    if not _is_awake(view, mark) or not queries.all_hold(view, deed, mark.conditions):
        return []
    effect = replace(effect, amount=queries.value(view, deed, effect.amount))
    mark = replace(mark, effect=effect, conditions=(), live=False)
    if mark.subject or effect.target is None or effect.ban in OFF_THE_TABLE:
        return [mark]
    cards = queries.described(view, deed, effect.target)
    return [replace(mark, subject=card) for card in cards if view.has_in_play(card)]


def _view(state: State, settled: _Settled) -> State:
    return replace(state, marks=tuple([mark for _, mark in sorted(settled, key=lambda s: s[0])]))


def _keeps_off(shield: Mark, mark: Mark) -> bool:
    ban = shield.effect.ban
    return ban is Ban.BE_AFFECTED or REFUSED_BY.get(mark.effect.verb.keyword) is ban


def _unshielded(view: State, marks: _Settled, shields: Iterable[Mark]) -> _Settled:
    """Less those on a card that is immune to them, or cannot be blocked or protected."""
    for shield in shields:
        marks = [
            (place, mark)
            for place, mark in marks
            if mark.subject is None
            or mark.subject != shield.subject
            or not _keeps_off(shield, mark)
            or not is_against(view, shield, deed_of(mark), None)
        ]
    return marks


def _silences(silence: Mark, mark: Mark) -> bool:
    source = mark.source
    if source is None or source.is_prophecy or not mark.goes_with_source:
        return False
    return silence.subject == source or silence.binds(source.owner)


def _prevailing(silences: _Settled) -> _Settled:
    """One that nothing silences holds. Of those that silence one another, the oldest does."""
    holding: _Settled = []
    while silences:
        free = (
            place
            for place, mark in silences
            if not any(o.source != mark.source and _silences(o, mark) for _, o in silences)
        )
        first = next(free, silences[0][0])
        won = [each for each in silences if each[0] == first]
        holding += won
        silences = [
            (place, mark)
            for place, mark in silences
            if place != first and not any(_silences(silence, mark) for _, silence in won)
        ]
    return holding


def _work_out(state: State) -> tuple[Mark, ...]:
    marks = list(enumerate(state.marks))
    view = _view(state, [each for each in marks if not each[1].live])

    def spelled_out(ban: Ban) -> _Settled:
        return [
            (i, m) for i, mark in marks if mark.effect.ban is ban for m in _spelled_out(view, mark)
        ]

    def is_heard(mark: Mark) -> bool:
        return not any(_silences(silence, mark) for _, silence in silences)

    shields, asked = spelled_out(Ban.BE_AFFECTED), spelled_out(Ban.USE_POWER)
    while True:
        silences = _prevailing(_unshielded(view, asked, [mark for _, mark in shields]))
        if all(is_heard(mark) for _, mark in shields):
            break
        shields = [each for each in shields if is_heard(each[1])]
    marks = [each for each in marks if is_heard(each[1])]
    shields += [each for ban in REFUSED_BY.values() for each in spelled_out(ban)]
    settled = silences + shields
    rest = [each for each in marks if each[1].effect.ban not in _SETTLED_FIRST]
    for place, mark in sorted(rest, key=lambda each: _reads_marks(*_described(each[1]))):
        if mark.live:
            view = _view(state, settled)
        found = _spelled_out(view, mark) if mark.live or shields else [mark]
        settled += _unshielded(view, [(place, m) for m in found], [m for _, m in shields])
    return _view(state, settled).marks


def _described(mark: Mark) -> tuple[Effect, tuple[Condition, ...]]:
    """Without the target, once that has been chosen."""
    return replace(mark.effect, target=None) if mark.subject else mark.effect, mark.conditions


def _remembered(state: State) -> tuple[Mark, ...]:
    """One state is asked many things in a row."""
    global _latest
    if (latest := _latest) is None or latest[0] is not state:
        latest = _latest = state, _work_out(state)
    return latest[1]


Holding.work_out = _remembered
