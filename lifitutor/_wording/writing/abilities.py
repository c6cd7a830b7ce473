"""Writes an ability: its heading, and its effects with their branches."""

from collections.abc import Iterator
from dataclasses import replace as copy
from itertools import pairwise

from lifitutor._effects.discard import DISCARD
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._effects.send import SEND
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    ITSELF,
    RECURRING,
    Ability,
    Duration,
    Effect,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
    parts_of,
)
from lifitutor._game.terms import Measure, Occasion, Pile, Player, Span, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.effects import MOVING
from lifitutor._wording.assembly.sentences import PRICES
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.first_release import is_old
from lifitutor._wording.grammar.times import LIMITS
from lifitutor._wording.logic import NOT_DONE
from lifitutor._wording.settling import OWN_EVENTS
from lifitutor._wording.writing import amounts, cards, events
from lifitutor._wording.writing.conditions import conditions
from lifitutor._wording.writing.effects import Action, action_of, counted, is_one_bonus, points
from lifitutor._wording.writing.numbers import PIECES
from lifitutor._wording.writing.pen import Pen, spaced
from lifitutor._words import Text

TIMINGS = {
    Timing.THIS_TURN: Text("in questo turno", "this turn"),
    Timing.IF_SUMMONED: Text("se viene evocato", "if summoned"),
    Timing.IF_DESTROYED: Text("se viene distrutto", "if destroyed"),
    Timing.IF_DISCARDED: Text("se viene scartato", "if discarded"),
    Timing.IF_SACRIFICED: Text("se viene sacrificato", "if sacrificed"),
    Timing.IF_WINS: Text("se vince una battaglia", "if it wins a battle"),
    Timing.EACH_OWN_TURN: Text("ogni turno tuo", "each of your turns"),
    Timing.EACH_TURN: Text("ogni turno", "each turn"),
    Timing.ALWAYS: Text("sempre", "always"),
    Timing.TRAP: Text("trabocchetto", "trap"),
}
_OCCASIONS = {timing: occasion for occasion, timing in OWN_EVENTS.items()}
_IN_BATTLE = (Occasion.ATTACKS, Occasion.ATTACKED, Occasion.FIGHTS)
_ZONES = {
    Zone.PLAY: Text("dal terreno", "from play"),
    Zone.HAND: Text("dalla mano", "from the hand"),
    Zone.GRAVE: Text("dalla tomba", "from the grave"),
}
_OTHERS = (
    "opponent_discards",
    "opponent_sacrifices",
    "both_draw",
    "limit_summons",
    "bar_prophecies",
    "bar_summons",
    "bar_attacks",
)
_ANYONES = (
    "discard",
    "sacrifice",
    "erase",
    "skip_turn",
    "reveal",
    "end_turn",
    "draw",
    "swap_card",
    "reroll_lifi",
    "reroll_dice",
    "extra_turn",
    "roll",
    "toss",
    "alter",
)


def ability(pen: Pen, whole: Ability, needs_a_heading: bool) -> str:
    if whole.timing is Timing.TO_SUMMON:
        return _terms_of_a_summon(pen, whole)
    pen.always_holds = whole.timing is Timing.ALWAYS
    untimed = replace(whole, effects=tuple(replace(each, lasts=None) for each in whole.effects))
    pen.seems_old = whole.timing in (Timing.THIS_TURN, *RECURRING) and is_old(untimed)
    pen.is_in_battle = whole.trigger is not None and whole.trigger.occasion in _IN_BATTLE
    heading = ", ".join(_heading(pen, whole))
    if needs_a_heading and _is_bare(whole):
        heading = ", ".join(filter(None, (pen("a piacere", "at will"), heading)))
    effects = steps(pen, _unmistakable(whole.effects))
    if whole.timing is Timing.INSTEAD:
        heading += pen(", invece", ", instead")
    return f"{heading}: {effects}" if heading else effects


def _is_bare(whole: Ability) -> bool:
    """Whether nothing shows that an ability begins. An unusual cost, as "skip a turn", does not."""
    if all(cost.verb in PRICES for cost in whole.costs):
        return whole == Ability(whole.effects, conditions=whole.conditions, zone=whole.zone)
    return whole.timing in (Timing.PLAIN, Timing.THIS_TURN) and not (whole.any_time or whole.limit)


def _unmistakable(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """ "Recover a card, then banish it" would only choose the card, so it is "returned to hand"."""
    said = [replace(each, branches=tuple(map(_unmistakable, each.branches))) for each in effects]
    for at, (effect, following) in enumerate(pairwise(effects)):
        target = effect.target
        is_recalled = following.target == Target(Scope.THOSE) and following.verb in MOVING
        if effect.verb == "recover" and target and target.scope not in KNOWN and is_recalled:
            fallen = replace(target, zone=Zone.GRAVE, whose=Whose.OWN)
            said[at] = replace(effect, verb=SEND, target=fallen, pile=Pile.HAND)
    return tuple(said)


def when(pen: Pen, whole: Ability) -> Iterator[str]:
    """The part of its heading that says when it works."""
    timing, trigger = whole.timing, whole.trigger
    if whole.any_time:
        yield pen("in qualsiasi momento", "any time")
    if whole.turns:
        yield events.for_turns(pen, whole.turns)
    if whole.limit:
        yield pen.usual(LIMITS[whole.limit])
    if whole.zone in _ZONES:
        yield _ZONES[whole.zone][pen.lang]
    pen.has_named_another = timing is Timing.TRAP
    if pen.is_attached and timing in _OCCASIONS:  # "it" would be its bearer
        timing, trigger = Timing.WHEN, Trigger(_OCCASIONS[timing], Target(Scope.SOURCE))
    if timing in TIMINGS:
        yield TIMINGS[timing][pen.lang]
    if trigger is None:
        return
    is_its_own = trigger.subject is not None and trigger.subject.scope in ITSELF
    if timing is Timing.TRAP and trigger.subject:
        yield pen(
            f"quando {cards.anyone(pen, trigger.subject).words} ci finisce sopra",
            f"when {cards.anyone(pen, trigger.subject).words} lands on it",
        )
        return
    if (
        timing is Timing.INSTEAD
        and not whole.zone
        and Scope.THIS not in parts_of(whole)
        and not is_its_own
    ):
        yield pen("finché questa carta è in gioco", "while this card is in play")
    only = timing is Timing.ONLY_WHEN and pen("solo", "only")
    if trigger.occasion in events.MOMENTS:
        yield spaced(only, events.at(pen, trigger.occasion, events.each_turn(pen, trigger.by)))
    else:
        word = (
            pen("ogni volta che", "whenever")
            if timing is Timing.WHEN and not is_its_own
            else pen("quando", "when")
        )
        yield spaced(only, word, events.event(pen, trigger, timing is Timing.INSTEAD))
    _hear(pen, trigger)


def _heading(pen: Pen, whole: Ability) -> Iterator[str]:
    yield from when(pen, whole)
    if whole.conditions:
        yield spaced(
            pen("se", "if") if whole.timing is Timing.ALWAYS else pen("solo se", "only if"),
            conditions(pen, whole.conditions),
        )
        pen.has_named_another = pen.has_named_another or Whose.ENEMY in parts_of(whole.conditions)
    yield from costs(pen, whole)


def costs(pen: Pen, whole: Ability) -> Iterator[str]:
    if whole.sacrifice and pen.is_old:
        yield f"{pen('sacrifica', 'sacrifice')} {whole.sacrifice}"
    elif whole.sacrifice:
        yield _effect(pen, Effect(SACRIFICE, Target(whose=Whose.OWN, count=whole.sacrifice)))
    if whole.discard:
        yield _effect(pen, Effect(DISCARD, amount=whole.discard))
    for cost in whole.costs:
        yield _effect(pen, cost)


def _terms_of_a_summon(pen: Pen, whole: Ability) -> str:
    said = []
    if whole.conditions:
        said.append(
            spaced(
                pen("può essere evocato solo se", "it can only be summoned if"),
                conditions(pen, whole.conditions),
            )
        )
    if price := pen(" e ", " and ").join(costs(pen, whole)):
        said.append(f"{pen('per evocarlo', 'to summon it')} {price}")
    for effect in whole.effects:
        place = action_of(pen, effect)
        assert isinstance(place, Action)
        said.append(
            pen("può essere evocato anche", "it can also be summoned")
            + place.rest.removeprefix(cards.known(pen, Target(Scope.THIS)).words)
        )
    return ", ".join(said)


def _hear(pen: Pen, trigger: Trigger) -> None:
    subject = trigger.subject
    pen.has_a_doer = subject is None and trigger.by is Player.BOTH
    names_two = trigger.other is not None or trigger.occasion is Occasion.PASSES
    if names_two or (subject and subject.scope not in ITSELF):
        pen.named += (Target(Scope.TRIGGERING),)
    if subject and subject.scope not in KNOWN and not names_two:
        pen.triggering = cards.that(pen, subject.piece, False)
    pen.has_named_another = pen.has_named_another or (
        trigger.by is not Player.YOU
        if subject is None
        else subject.scope not in ITSELF and subject.whose is not Whose.OWN
    )


def steps(pen: Pen, effects: tuple[Effect, ...]) -> str:
    words, before, at, those = "", None, 0, pen.those
    while at < len(effects):
        effect, following = effects[at], effects[at + 1 : at + 2]
        words += _link(pen, before, effect) if before else ""
        second = (
            following[0]
            if following and not pen.is_old and is_one_bonus(effect, following[0])
            else None
        )
        pen.was_bound = before is not None and not before.branches
        if before and before.verb == "may" and effect.conditions == NOT_DONE:
            pen.those = those  # what was declined has named no cards
        those = pen.those
        words += _effect(pen, effect, second=second)
        before, at = effect, at + 1 + bool(second)
    return words


def _link(pen: Pen, before: Effect, effect: Effect) -> str:
    """A semicolon ends whatever a condition or a choice covers."""
    measures = {part for part in parts_of(effect.conditions) if isinstance(part, Measure)}
    is_of_chance = bool(measures & {Measure.RESULT, Measure.HEADS})
    if before.branches:
        is_next_line = (is_of_chance and before.verb == "if") or (
            measures == {Measure.DONE} and before.verb == "may"
        )
        return "; " if is_next_line else pen("; poi ", "; then ")
    if is_of_chance and before.verb in ("roll", "toss"):
        return ": "
    if measures == {Measure.DONE}:
        return pen(" e, ", " and, ")
    holds = (
        before.verb.holds and effect.verb.holds and before.lasts == effect.lasts and not pen.is_old
    )
    return pen(" e ", " and ") if holds else pen(", poi ", ", then ")


def _branch(pen: Pen, effects: tuple[Effect, ...]) -> str:
    """In brackets, if it has branches of its own."""
    words = steps(pen, effects)
    return f"[{words}]" if any(effect.branches for effect in effects) else words


def _alternatives(pen: Pen, effect: Effect) -> list[str]:
    said, after = [], pen
    for branch in effect.branches:
        after = copy(pen, follows_another=pen.follows_another or after.follows_another)
        said.append(_branch(after, branch))
        pen.has_named_another, pen.has_looked = after.has_named_another, after.has_looked
        pen.named = after.named
    pen.those, pen.triggering = after.those, after.triggering
    pen.follows_another = after.follows_another
    return said


def _effect(pen: Pen, effect: Effect, may: bool = False, second: Effect | None = None) -> str:
    if effect.branches:
        return _with_branches(pen, effect)
    written = action_of(pen, effect)
    if isinstance(written, Action):
        written = spaced(_doing(pen, written, effect, may), written.rest)
    if second:
        written += f" {pen('e', 'and')} {points(pen, second)}"
    words = written + amounts.trailer(pen, *counted(effect))
    _remember(pen, effect)
    pen.follows_another = pen.follows_another or (may and effect.by is not Player.YOU)
    if (
        effect.by is Player.OPPONENT
        and not effect.target
        and effect.lasts == Duration(Span.NEXT_TURN, 1, effect.by)
    ):
        return spaced(words, pen("nel suo prossimo turno", "in their next turn"))
    return spaced(words, effect.lasts and events.duration(pen, effect.lasts))


def _doing(pen: Pen, action: Action, effect: Effect, may: bool) -> str:
    by = effect.by
    is_you = by is Player.YOU
    # An Italian order such as "scarta" is also "he discards".
    is_plain = pen.lang == "en" or action.it in ("dare", "fare") or not action.it.endswith("are")
    matters = (pen.has_named_another and effect.verb in _ANYONES) or (
        effect.target and effect.target.zone
    )
    is_unclear = (pen.follows_another and (pen.lang == "en" or not is_plain)) or (
        not is_plain and pen.has_named_another and matters
    )
    if is_you and not may and (pen.is_old or not is_unclear):
        return pen.verb(action.it, action.en, Voice.COMMAND)
    voice = Voice.SECOND if is_you else Voice.THIRD
    if not may:
        return f"{pen.player(by)} {pen.verb(action.it, action.en, voice)}"
    return pen(
        spaced(not is_you and pen.player(by), pen.verb("potere", "be", voice), action.it),
        f"{pen.player(by)} may {action.en}",
    )


def _remember(pen: Pen, effect: Effect) -> None:
    target = effect.target
    if target and target.scope not in KNOWN:
        pen.has_a_doer = False
        pen.has_searched = target.zone in (Zone.DECK, Zone.THOSE)
        plural = target.scope in (Scope.ALL, Scope.ANY_NUMBER) or target.count != 1
        pen.those, pen.triggering = cards.that(pen, target.piece, plural), None
    elif target and target.scope is not Scope.THOSE:
        pen.those = None
        pen.triggering = pen.triggering if target.scope in (Scope.TRIGGERING, *ITSELF) else None
    elif effect.verb in ("draw", "discard", *_OTHERS[:3], "swap_card") and not target:
        pen.those, pen.triggering = cards.that(pen, PIECES[effect.suit], effect.amount != 1), None
    if target.scope not in ITSELF if target else pen.those or effect.verb == "annul":
        pen.named += (target or Target(Scope.THOSE),)
    pen.has_looked = pen.has_looked or effect.verb in ("look", "reveal", "choose")
    is_anothers = target and target.scope not in ITSELF and target.whose is not Whose.OWN
    has_a_bonus = pen.always_holds and is_anothers and effect.verb.startswith("give_")
    is_a_state = target is not None and (effect.ban or effect.knack or effect.stat or has_a_bonus)
    pen.follows_another = bool(effect.by is not Player.YOU or effect.verb in _OTHERS or is_a_state)
    pen.has_named_another = pen.has_named_another or pen.follows_another


def _with_branches(pen: Pen, effect: Effect) -> str:
    by, is_you = pen.player(effect.by), effect.by is Player.YOU
    if effect.verb == "if":
        test = conditions(pen, effect.conditions)
        pen.has_named_another = pen.has_named_another or Whose.ENEMY in parts_of(effect.conditions)
        return f"{pen('se', 'if')} {test}, " + pen("; altrimenti ", "; otherwise ").join(
            _alternatives(pen, effect)
        )
    if effect.verb == "either":
        opening = (
            pen("a tua scelta", "choose one")
            if is_you and effect.amount == 1
            else spaced(
                not is_you and by,
                pen.verb("scegliere", "choose", Voice.COMMAND if is_you else Voice.THIRD),
                effect.amount,
                pen("tra questi effetti", "of these"),
            )
        )
        pen.follows_another = pen.follows_another or not is_you
        return f"{opening}: " + pen("; oppure ", "; or ").join(_alternatives(pen, effect))
    (branch,) = effect.branches
    if effect.trigger:
        moment = _later(pen, effect, effect.trigger)
        return f"{moment}, {_branch(pen, branch)}"
    if (
        not any(each.branches for each in branch)
        and branch[0].by is effect.by
        and isinstance(action_of(pen, branch[0]), Action)
    ):
        first = _effect(pen, branch[0], may=True)
        return pen(", poi ", ", then ").join([first, *(_effect(pen, each) for each in branch[1:])])
    pen.has_named_another = pen.has_named_another or not is_you
    wish = pen("se vuoi", "if you wish") if is_you else pen(f"se {by} vuole", f"if {by} wishes")
    return f"{wish}, {_branch(pen, branch)}"


def _later(pen: Pen, effect: Effect, trigger: Trigger) -> str:
    lasts, nth, occasion = effect.lasts, effect.amount, trigger.occasion
    assert isinstance(nth, int)
    following = events.turn(pen, trigger.by, pen("prossimo", "next"))
    if occasion not in events.MOMENTS:
        what = events.event(pen, trigger)
        if lasts:
            words = f"{_from_now(pen, lasts)}, {pen('ogni volta che', 'whenever')} {what}"
        else:
            words = (
                pen(
                    f"più tardi, quando {what} per la {nth}ª volta",
                    f"later, when {what} for the {events.ordinal(pen, nth)} time",
                )
                if nth > 1
                else f"{pen('la prossima volta che', 'the next time')} {what}"
            )
    elif (
        lasts
        and occasion is Occasion.TURN_ENDS
        and lasts.span is Span.NEXT_TURN
        and lasts.whose is trigger.by
    ):
        words = events.at(pen, occasion, following)
    elif lasts:
        each = events.at(pen, occasion, events.each_turn(pen, trigger.by))
        words = f"{_from_now(pen, lasts)}, {each}"
    elif nth > 1:
        words = events.at(pen, occasion, events.turn(pen, trigger.by, events.ordinal(pen, nth)))
    elif occasion is Occasion.TURN_STARTS:
        words = events.at(pen, occasion, following)
    elif trigger.by is Player.BOTH:
        words = events.at(pen, occasion, pen("questo turno", "this turn"))
    else:
        words = (
            f"{pen('più tardi', 'later')}, {events.at(pen, occasion, events.turn(pen, trigger.by))}"
        )
    _hear(pen, trigger)
    return words


def _from_now(pen: Pen, lasts: Duration) -> str:
    return f"{pen('da ora', 'from now')}, {events.duration(pen, lasts)}"
