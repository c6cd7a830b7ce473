"""Doubts about when a printed sentence applies, and for how long."""

from collections.abc import Iterator

from lifitutor._effects.annul import ANNUL
from lifitutor._game.abilities import RECURRING, Timing
from lifitutor._game.verbs import Keyword
from lifitutor._wording.grammar import Clause, Term
from lifitutor._wording.meaning import can_hold, field_of
from lifitutor._wording.printed.doubts import Doubt, Parsed
from lifitutor._wording.spelling import STOP
from lifitutor._wording.writer import TIMINGS
from lifitutor._words import Text

_ENDS_WITH_TURN = (Keyword.PROTECT, Keyword.GIVE_ATTACK, Keyword.GIVE_DEFENCE)


def doubts_about_when(parsed: Parsed) -> Iterator[Doubt]:
    for condition in parsed.whole.within("condition"):
        words = condition.span
        if _may_cover_only_part(parsed, condition):
            yield Doubt("wording-partial", words, Text(STOP, STOP))
        if field_of(condition) == "turns" and _has_nothing_to_prolong(parsed, words):
            yield Doubt("wording-not-lasting", words, TIMINGS[Timing.EACH_OWN_TURN])
        if _may_annul_the_turn(parsed, words):
            yield Doubt("wording-unclear", words, Text("in questo turno", "in this turn"))
    yield from _lengths(parsed)


def _may_cover_only_part(parsed: Parsed, condition: Clause) -> bool:
    """A condition covers a whole ability, so it must stand where it can mean nothing less."""
    before, field = parsed.before(condition.span), field_of(condition)
    if not before or len(parsed.clauses) == 1:
        return False
    once = parsed.ability.timing not in RECURRING
    if field == "turns" and once and sum(map(can_hold, parsed.ability.effects)) == 1:
        return False
    if len(before) < len(parsed.clauses) or any(condition in c.clauses for c in parsed.clauses):
        return True
    # At the very end it may belong to the last effect alone, unless a comma sets it apart.
    several = sum(clause.rule == "effect" for clause in parsed.clauses) > 1
    apart = parsed.key_before(condition.start) in (",", "(")
    return several and not apart and (field == "timing" or (field == "turns" and once))


def _has_nothing_to_prolong(parsed: Parsed, turns: Term) -> bool:
    covered = [effect for _, effect in parsed.before(turns)[-1:]] or parsed.ability.effects
    return parsed.ability.timing not in RECURRING and not any(map(can_hold, covered))


def _may_annul_the_turn(parsed: Parsed, words: Term) -> bool:
    """As in "annul this turn"."""
    annul = Term("OF_DEED", ANNUL, words.start - 1, words.start)
    follows = any(clause.terms[-1] == annul for clause in parsed.clauses)
    return follows and parsed.keys(words)[0] in ("this", "questo")


def _lengths(parsed: Parsed) -> Iterator[Doubt]:
    ability = parsed.ability
    longer = ability.turns or ability.timing is Timing.ALWAYS
    for clause, effect in parsed.effects():
        until = clause.term("UNTIL")
        if until and (longer or effect.verb.keyword not in _ENDS_WITH_TURN):
            yield Doubt("wording-not-understood", until, TIMINGS[Timing.THIS_TURN])
        timed = until or ability.turns or ability.timing is not Timing.PLAIN
        if (state := clause.term("STATE", "HAS")) and can_hold(effect) and not timed:
            yield Doubt("wording-how-long", state, TIMINGS[Timing.ALWAYS])
