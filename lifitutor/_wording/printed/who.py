"""Doubts about who acts in a printed sentence, and which card is meant."""

from collections.abc import Iterator
from itertools import pairwise

from lifitutor._effects import VERBS
from lifitutor._effects.annul import ANNUL
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._effects.draw import BOTH_DRAW
from lifitutor._game.abilities import EVENTS, Effect, Scope, Timing, Whose
from lifitutor._game.verbs import Shape, Verb
from lifitutor._wording.grammar import Clause, Term
from lifitutor._wording.meaning import TARGET_RULES
from lifitutor._wording.printed.doubts import Doubt, Parsed
from lifitutor._words import Text

_THIS = Text("questo mercenario", "this mercenary")
_YOU = Text("tu", "you")
_NAMES_ITSELF = frozenset({"this", "i", "questo", "questa", "vengo", "sono", "vinco"})
_OPPONENTS = frozenset(
    {BOTH_DRAW} | {verb for verb in VERBS if verb.shape in (Shape.IMPOSED, Shape.BARRED)}
)
# The harmless verbs are named, so that a new verb is doubted by default.
_SAME_WHOEVER_ACTS = (ANNUL, BY_HAND, *_OPPONENTS)


def doubts_about_who(parsed: Parsed) -> Iterator[Doubt]:
    yield from _pronouns(parsed)
    yield from _subjects_of_conditions(parsed)
    yield from _speakers(parsed)
    yield from _opponents_turns(parsed)
    yield from _after_the_opponent(parsed)
    yield from _after_a_mercenary(parsed)


def _pronouns(parsed: Parsed) -> Iterator[Doubt]:
    """An "it" is this mercenary only if the condition speaks of it, and no other has come up."""
    ability = parsed.ability
    is_trap = ability.timing is Timing.TRAP
    spoken_of = (is_trap or ability.timing in EVENTS) and not (ability.sacrifice or ability.discard)
    for clause, effect in parsed.effects():
        named = clause.within(*TARGET_RULES)
        if named:
            pronoun = named[0].term("IT", "LANDER")
        else:
            pronoun = clause.terms[0] if effect.target else None
        if pronoun and (pronoun.terminal == "THIS_CARD" or clause.rule == "also_given"):
            continue
        if pronoun and not (spoken_of and (is_trap or pronoun.terminal != "LANDER")):
            yield Doubt("wording-unclear", pronoun, _THIS)
        spoken_of = spoken_of and bool(pronoun or (named and named[0].rule == "this"))


def _subjects_of_conditions(parsed: Parsed) -> Iterator[Doubt]:
    """In "block a mercenary when it is summoned" it may be the blocked one that is summoned."""
    others = [
        target
        for target in parsed.whole.within("group", "pieces", "fallen")
        if target.meaning(int) == 1 or parsed.keys(target.span)[0] in ("every", "each", "ogni")
    ]
    others += [clause for clause, effect in parsed.effects() if effect.only]
    for condition in parsed.whole.within("condition"):
        keys = parsed.keys(condition.span)
        # Of the phrases for "always", all but the one word say "while it is in play".
        has_subject = condition.term("IF") or (len(keys) > 1 and _is_of_a_card(condition))
        follows = any(other.start < condition.start for other in others)
        if has_subject and follows and _NAMES_ITSELF.isdisjoint(keys):
            yield Doubt("wording-unclear", condition.span, _THIS)


def _is_of_a_card(condition: Clause) -> bool:
    return condition.meaning(Timing) in (Timing.ALWAYS, *EVENTS)


def _speakers(parsed: Parsed) -> Iterator[Doubt]:
    """In "distruggo un tuo mercenario" the card may be talking to the opponent."""
    for clause, effect in parsed.effects():
        named = clause.within(*TARGET_RULES)
        own = named[0].term("OWN") if named and not effect.verb.helps else None
        verb = clause.term("MOVE") or clause.term_for(Verb)
        first_person = verb.terminal != "DONE" and parsed.keys(verb)[0].endswith("o")
        if own and first_person and parsed.keys(own)[-1].startswith("tu"):
            yield Doubt("wording-unclear", own, Text("mio", "my"))


def _opponents_turns(parsed: Parsed) -> Iterator[Doubt]:
    """In "ogni turno avversario scarta 1" it is the turn that is the opponent's."""
    for condition in parsed.whole.within("condition"):
        words = condition.span
        following = words._replace(start=words.end, end=words.end + 1)
        if "turno" in parsed.keys(words) and parsed.keys(following) == ("avversario",):
            yield Doubt("wording-unclear", following, Text("l'avversario", "the opponent"))


def _after_the_opponent(parsed: Parsed) -> Iterator[Doubt]:
    """In "l'avversario scarta 1 e pesca 1" it may well be the opponent who draws."""
    for (earlier, done), (clause, effect) in pairwise(parsed.effects()):
        first = clause.terms[0]
        if clause.rule == "also_barred" and not earlier.term("BARRED"):
            nor = first._replace(start=first.start - 1, end=first.start)
            yield Doubt("wording-not-understood", nor, Text("poi", "then"))
        turns_to_you = done.verb in _OPPONENTS and effect.verb not in _OPPONENTS
        if turns_to_you and not _has_subject(clause) and _may_go_on(parsed, earlier, first):
            yield Doubt("wording-unclear", first, _YOU)
    for condition in parsed.whole.within("condition"):
        paying = condition.term("DISCARDING", "SACRIFICING")
        if paying and any(
            effect.verb in _OPPONENTS and not clause.term("MAKE_DISCARD")
            for clause, effect in parsed.before(paying)[-1:]
        ):
            yield Doubt("wording-unclear", paying, _YOU)


def _after_a_mercenary(parsed: Parsed) -> Iterator[Doubt]:
    """In "chi ci finisce sopra arretra di 1 e scarta 1" it is not the trap's owner who discards."""
    is_trap = parsed.ability.timing is Timing.TRAP
    anyones_acts = any(trap.term("LANDING") for trap in parsed.whole.within("trap"))
    for clause, effect in parsed.effects():
        first, target = clause.terms[0], effect.target
        if first.terminal == "THIS_CARD":  # on a trap, "this mercenary" is the one that lands
            doubtful = is_trap and not target
            anyones_acts = anyones_acts or is_trap
        elif clause.start < first.start and target:
            doubtful = False
            own = not is_trap if target.scope is Scope.THIS else target.whose is Whose.OWN
            anyones_acts = anyones_acts or not own
        else:
            doubtful = anyones_acts and _is_third_person(parsed, first) and not _has_subject(clause)
        if doubtful and _matters_who_acts(effect):
            yield Doubt("wording-unclear", first, _YOU)


def _may_go_on(parsed: Parsed, earlier: Clause, verb: Term) -> bool:
    """Whether this verb has a form that could share the subject of the earlier clause."""
    made = earlier.term("MAKE_DISCARD")  # "make them discard 1 and draw 1"
    if parsed.sentence.lang == "it":
        return parsed.keys(verb)[0].endswith("re") if made else _is_third_person(parsed, verb)
    singular = not made and parsed.keys(earlier.terms[0])[0].endswith("s")
    return _is_third_person(parsed, verb) or not singular


def _has_subject(clause: Clause) -> bool:
    first = clause.terms[0]
    return first.terminal in ("YOU", "THIS_CARD") or clause.start < first.start


def _is_third_person(parsed: Parsed, verb: Term) -> bool:
    return parsed.keys(verb)[0].endswith(("a", "e") if parsed.sentence.lang == "it" else "s")


def _matters_who_acts(effect: Effect) -> bool:
    if target := effect.target:
        return target.scope is Scope.CHOSEN or target.whose is not Whose.ANY
    return effect.verb not in _SAME_WHOEVER_ACTS
