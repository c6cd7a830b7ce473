"""Refuses a printed sentence that parses, but may say something other than what would be played."""

from collections.abc import Iterator
from itertools import pairwise

from lifitutor.game.abilities import EVENTS, RECURRING, Ability, Effect, Suit, Timing, Verb
from lifitutor.game.verbs import FROM_GRAVE, Shape
from lifitutor.game.wording.errors import WordingError
from lifitutor.game.wording.grammar import Clause, Term
from lifitutor.game.wording.meaning import TARGET_RULES, can_hold, effect_of, field_of
from lifitutor.game.wording.sentences import Sentence
from lifitutor.game.wording.spelling import STOP
from lifitutor.game.wording.writer import TIMINGS, write_wording
from lifitutor.words import Text

_Doubt = tuple[str, Term, Text]  # a message, the words at fault, and what to suggest

_THIS = Text("questo mercenario", "this mercenary")
_YOU = Text("tu", "you")
_OPPONENTS = frozenset(
    {Verb.BOTH_DRAW} | {verb for verb in Verb if verb.entry.shape in (Shape.IMPOSED, Shape.BARRED)}
)
_ENDS_WITH_TURN = (Verb.PROTECT, Verb.GIVE_ATTACK, Verb.GIVE_DEFENCE)
# Each list names the harmless verbs, so that a new verb is doubted until it is added.
_HELPS = (Verb.PROTECT, Verb.ADVANCE, Verb.GIVE_ATTACK, Verb.GIVE_DEFENCE, *FROM_GRAVE)
_SAME_WHOEVER_ACTS = (Verb.ANNUL, Verb.BY_HAND, *_OPPONENTS)


def check_sense(sentence: Sentence, whole: Clause, clauses: list[Clause], ability: Ability) -> None:
    doubts = [
        *_choices(whole, clauses, ability),
        *_durations(sentence, whole, clauses, ability),
        *_references(sentence, clauses, ability),
        *_subjects(sentence, whole, clauses),
        *_landers(sentence, whole, clauses, ability),
        *_decks(clauses),
    ]
    if doubts:
        key, term, suggestion = min(doubts, key=lambda doubt: doubt[1].start)
        raise WordingError(key, sentence.typed(term.start, term.end), suggestion[sentence.lang])


def _start(clause: Clause) -> int:
    return min([term.start for term in clause.terms] + [_start(each) for each in clause.clauses])


def _whole_of(clause: Clause) -> Term:
    return clause.terms[0]._replace(end=clause.terms[-1].end)


def _choices(whole: Clause, clauses: list[Clause], ability: Ability) -> Iterator[_Doubt]:
    """ "May" adds nothing only where it covers all of what a player chooses to use anyway."""
    chosen = ability.timing in (Timing.PLAIN, Timing.THIS_TURN)
    by_hand = (Ability((Effect(Verb.BY_HAND),)),)
    for index, clause in enumerate([whole, *clauses]):
        if (may := clause.term("MAY")) and (not chosen or index > 1):
            yield (
                "wording-optional",
                may,
                Text(write_wording(by_hand, "it"), write_wording(by_hand, "en")),
            )


def _durations(
    sentence: Sentence, whole: Clause, clauses: list[Clause], ability: Ability
) -> Iterator[_Doubt]:
    holding = [effect for effect in ability.effects if can_hold(effect)]
    for condition in whole.within("condition"):
        words, turns = _whole_of(condition), field_of(condition) == "turns"
        before = [clause for clause in clauses if _start(clause) < words.start]
        nested = any(condition in clause.clauses for clause in clauses)
        midway = len(clauses) > 1 and (nested or 0 < len(before) < len(clauses))
        if midway and not (turns and len(holding) == 1 and ability.timing not in RECURRING):
            yield "wording-partial", words, Text(STOP, STOP)
        covered = [effect_of(before[-1])] if before else ability.effects
        if turns and ability.timing not in RECURRING and not any(map(can_hold, covered)):
            yield "wording-not-lasting", words, TIMINGS[Timing.EACH_OWN_TURN]
        # "Annul this turn" would cancel the turn itself.
        after_annul = before and before[-1].terms[-1:] == (
            Term("OF_DEED", Verb.ANNUL, words.start - 1, words.start),
        )
        if after_annul and sentence.keys[words.start] in ("this", "questo"):
            yield "wording-unclear", words, Text("in questo turno", "in this turn")
    longer = ability.turns or ability.timing is Timing.ALWAYS
    for clause, effect in zip(clauses, ability.effects, strict=True):
        until = clause.term("UNTIL")
        if until and (longer or effect.verb not in _ENDS_WITH_TURN):
            yield "wording-not-understood", until, TIMINGS[Timing.THIS_TURN]
        timed = until or ability.turns or ability.timing is not Timing.PLAIN
        if (state := clause.term("STATE", "HAS")) and can_hold(effect) and not timed:
            yield "wording-how-long", state, TIMINGS[Timing.ALWAYS]


def _references(sentence: Sentence, clauses: list[Clause], ability: Ability) -> Iterator[_Doubt]:
    """ "It" is this mercenary only if the condition speaks of it, and no other has come up."""
    is_trap = ability.timing is Timing.TRAP
    spoken_of = (is_trap or ability.timing in EVENTS) and not (ability.sacrifice or ability.discard)
    for clause, effect in zip(clauses, ability.effects, strict=True):
        named = clause.within(*TARGET_RULES)
        if named:
            pronoun = named[0].term("IT", "LANDER")
        else:
            pronoun = clause.terms[0] if effect.target else None
        if pronoun and (pronoun.terminal == "THIS_CARD" or clause.rule == "also_given"):
            continue
        if pronoun and not (spoken_of and (is_trap or pronoun.terminal != "LANDER")):
            yield "wording-unclear", pronoun, _THIS
        spoken_of = spoken_of and bool(pronoun or (named and named[0].rule == "this"))
        # In "distruggo un tuo mercenario" the card may be talking to the opponent.
        verb = next(term for term in clause.terms if isinstance(term.meaning, Verb))
        own = named[0].term("OWN") if named and effect.verb not in _HELPS else None
        first_person = verb.terminal != "DONE" and sentence.keys[verb.start].endswith("o")
        if own and first_person and sentence.keys[own.end - 1].startswith("tu"):
            yield "wording-unclear", own, Text("mio", "my")


def _subjects(sentence: Sentence, whole: Clause, clauses: list[Clause]) -> Iterator[_Doubt]:
    """In "l'avversario scarta 1 e pesca 1" it may well be the opponent who draws."""
    ands = {term.end for term in whole.terms if term.terminal == "AND"}
    for earlier, clause in pairwise(clauses):
        if not clause.terms:
            continue
        first, last_verb = clause.terms[0], effect_of(earlier).verb
        if clause.rule == "also_barred":
            if not earlier.term("BARRED"):
                yield (
                    "wording-not-understood",
                    first._replace(start=first.start - 1, end=first.start),
                    Text("poi", "then"),
                )
            continue
        if last_verb not in _OPPONENTS or effect_of(clause).verb in _OPPONENTS:
            continue
        if first.terminal in ("YOU", "THIS_CARD") or _start(clause) < first.start:
            continue
        word, joined = sentence.keys[first.start], first.start in ands
        if sentence.lang == "it":
            theirs = word.endswith("e") or (joined and word.endswith("a"))
        else:
            agrees = sentence.keys[earlier.terms[0].start] not in (
                "discards",
                "sacrifices",
                "summons",
            )
            theirs = word.endswith("s") or (joined and agrees)
        if theirs:
            yield "wording-unclear", first, _YOU


def _landers(
    sentence: Sentence, whole: Clause, clauses: list[Clause], ability: Ability
) -> Iterator[_Doubt]:
    """In "chi ci finisce sopra arretra di 1 e scarta 1" it is not the trap's owner who discards."""
    if ability.timing is not Timing.TRAP:
        return
    is_subject = any(trap.term("LANDING") for trap in whole.within("trap"))
    for clause, effect in zip(clauses, ability.effects, strict=True):
        first = clause.terms[0]
        is_subject = is_subject or _start(clause) < first.start or bool(clause.term("THIS_CARD"))
        third_person = sentence.keys[first.start].endswith(
            ("a", "e") if sentence.lang == "it" else "s"
        )
        unsaid = clause.term("THIS_CARD") or third_person
        if is_subject and unsaid and not effect.target and effect.verb not in _SAME_WHOEVER_ACTS:
            yield "wording-unclear", first, _YOU


def _decks(clauses: list[Clause]) -> Iterator[_Doubt]:
    for clause in clauses:
        effect, deck = effect_of(clause), clause.term("DECK", "ONE_DECK")
        if deck is None:
            continue
        if deck.meaning is not effect.suit if isinstance(deck.meaning, Suit) else effect.amount > 1:
            yield "wording-not-understood", deck, Text("dai tuoi mazzi", "from your decks")
