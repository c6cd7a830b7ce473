"""Writes what a trigger waits for, and how long an effect lasts."""

from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Duration, Trigger, Whose
from lifitutor._game.terms import Occasion, Player, Source, Span, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.grammar.times import SPANS
from lifitutor._wording.grammar.triggers import BEFALLS, BY_SOURCES, EFFECTS, IN_BATTLE, OF_A_PLAYER
from lifitutor._wording.writing import cards, counts
from lifitutor._wording.writing.pen import PLAYERS, Noun, Pen, spaced
from lifitutor._words import Text

MOMENTS = (Occasion.TURN_STARTS, Occasion.TURN_ENDS)
_SOURCES = {
    Source.PROPHECY: (Text("profezie", "prophecies"), True),
    Source.POWER: (Text("poteri", "powers"), False),
    Source.TRAP: (Text("trabocchetti", "traps"), False),
    Source.SQUARE: (Text("caselle speciali", "special squares"), True),
    Source.LIFO: (Text("lifi", "lifi"), False),
}
_AGAINST = {Occasion.ATTACKS: Text("", ""), Occasion.ATTACKED: Text("da", "by")}


def agents(pen: Pen, sources: tuple[Source, ...], by: Player, word: Text) -> str:
    """ "By enemy prophecies or powers". `by` is whose they are."""
    if not sources:
        return pen.joined(word.it, word.en, PLAYERS[by][pen.lang]) if by is Player.OPPONENT else ""
    nouns = [
        Noun(_SOURCES[each][0][pen.lang], True, _SOURCES[each][1])
        for each in sources
        if each is not Source.BATTLE
    ]
    if set(EFFECTS) <= set(sources):
        nouns[:3] = [Noun(pen("effetti", "effects"), True)]
    whose = {Player.YOU: Whose.OWN, Player.OPPONENT: Whose.ENEMY}.get(by, Whose.ANY)
    said = [
        cards.owned(pen, each, whose)
        .replace("i effetti", "gli effetti")
        .removeprefix("the " if whose is Whose.ANY else "")
        for each in nouns
    ]
    said = [pen.joined(word.it, word.en, each) for each in said]
    return pen(" o ", " or ").join(
        [pen("in battaglia", "in battle")] * (Source.BATTLE in sources) + said
    )


def cause(pen: Pen, sources: tuple[Source, ...], by: Player, other: str | None) -> str:
    return spaced(
        agents(pen, sources, by, Text("da", "by")), other and pen.joined("da", "by", other)
    )


def event(pen: Pen, trigger: Trigger, would: bool = False) -> str:
    """After "when"."""
    occasion, target = trigger.occasion, trigger.subject
    if target is None:
        return _of_a_player(pen, trigger)
    spot = (
        next(
            (
                f
                for f in target.filters
                if f.trait in cards.SPOTS and f.trait is not Trait.IN_HALF and not f.negated
            ),
            None,
        )
        if occasion is Occasion.LANDS
        else None
    )
    subject = cards.anyone(
        pen, replace(target, filters=tuple(f for f in target.filters if f is not spot))
    )
    if any(each.trait in (Trait.DID, Trait.FACING) for each in target.filters):
        subject = subject._replace(words=f"[{subject.words}]")
    other = cards.anyone(pen, trigger.other).words if trigger.other else None
    if spot:
        verb = f"{pen('finisce', 'lands')} {cards.spot(pen, spot)}"
    elif occasion is Occasion.ENTERS and trigger.zone:
        verb = spaced(
            pen.usual(BEFALLS[occasion], subject),
            pen.joined("da", "from", _a_pile(pen, trigger.zone)),
        )
    elif occasion is Occasion.BURIED:
        origin = trigger.zone and pen.joined("da", "from", _a_pile(pen, trigger.zone))
        verb = spaced(pen.usual(Text("[finire] nella tomba", "[go] to the grave"), subject), origin)
    elif occasion is Occasion.PASSES:
        verb = spaced(
            pen.usual(Text("[superare]", "[pass]"), subject),
            other or pen("un mercenario", "a mercenary"),
        )
    elif occasion in IN_BATTLE:
        word = _AGAINST.get(occasion, Text("contro", "against"))
        verb = spaced(
            pen.usual(IN_BATTLE[occasion], subject), other and pen.joined(word.it, word.en, other)
        )
    else:
        pattern = (
            Text("[stare] per essere distrutt*", "would be destroyed")
            if would
            else {**BEFALLS, **BY_SOURCES}[occasion]
        )
        verb = spaced(pen.usual(pattern, subject), cause(pen, trigger.sources, trigger.by, other))
    where = [
        cards.spot(pen, each)
        for each in target.filters
        if target.scope in KNOWN and each is not spot
    ]
    return spaced(subject.words, verb, *where)


def _a_pile(pen: Pen, zone: Zone) -> str:
    if zone is Zone.PLAY:
        return pen("il gioco", "play")
    name, feminine = cards.PILES[zone]
    return cards.owned(pen, Noun(name[pen.lang], False, feminine), Whose.ANY)


def _of_a_player(pen: Pen, trigger: Trigger) -> str:
    by = trigger.by
    who = (
        pen("un giocatore", "a player")
        if by is Player.BOTH
        else pen("", "you")
        if by is Player.YOU
        else PLAYERS[by][pen.lang]
    )
    voice = Voice.SECOND if by is Player.YOU else Voice.THIRD
    if trigger.occasion in MOMENTS:
        return pen(
            f"{'finisce' if trigger.occasion is Occasion.TURN_ENDS else 'inizia'} {turn(pen, by)}",
            f"{turn(pen, by)} {'ends' if trigger.occasion is Occasion.TURN_ENDS else 'starts'}",
        )
    if trigger.face or trigger.occasion is Occasion.SPENDS:
        verb = (
            pen.verb("usare", "use", voice)
            if trigger.occasion is Occasion.SPENDS
            else pen.verb("lanciare", "throw", voice)
        )
        lifo = counts.lifi(pen, trigger.face, False)
        return spaced(who, verb, pen("un", "an" if lifo[0] == "a" else "a"), lifo)
    return spaced(who, pen.usual(OF_A_PLAYER[trigger.occasion], voice=voice))


def turn(pen: Pen, whose: Player, which: str = "") -> str:
    """ "Your next turn"."""
    name = Noun(spaced(which, pen("turno", "turn")))
    if whose is Player.OWNER:
        return pen(f"il {name.words} del suo controllore", f"its controller's {name.words}")
    return cards.owned(
        pen, name, {Player.YOU: Whose.OWN, Player.OPPONENT: Whose.ENEMY}.get(whose, Whose.ANY)
    )


def ordinal(pen: Pen, number: int) -> str:
    return pen(
        f"{number}°",
        str(number)
        + ("th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")),
    )


def at(pen: Pen, occasion: Occasion, which_turn: str) -> str:
    edge = (
        pen("alla fine", "at the end")
        if occasion is Occasion.TURN_ENDS
        else pen("all'inizio", "at the start")
    )
    return f"{edge} {pen.joined('di', 'of', which_turn)}"


def each_turn(pen: Pen, whose: Player) -> str:
    return {
        Player.YOU: pen("ogni tuo turno", "each of your turns"),
        Player.OPPONENT: pen("ogni turno avversario", "each of the opponent's turns"),
        Player.BOTH: pen("ogni turno", "each turn"),
    }.get(whose) or turn(pen, whose)


def for_turns(pen: Pen, count: int) -> str:
    return pen(
        f"per {count} {'turno' if count == 1 else 'turni'}", f"for {count} turn{'s' * (count != 1)}"
    )


def duration(pen: Pen, lasts: Duration) -> str:
    following = pen("prossimo", "next")
    match lasts.span:
        case Span.TURNS if pen.seems_old:
            turns = for_turns(pen, lasts.count).partition(" ")[2]
            return f"{pen('per la durata di', 'for a duration of')} {turns}"
        case Span.TURNS:
            return for_turns(pen, lasts.count)
        case Span.TO_END:
            which = following if lasts.count == 1 else ordinal(pen, lasts.count)
            return spaced(
                pen("fino alla fine", "until the end"),
                pen.joined("di", "of", turn(pen, lasts.whose, which)),
            )
        case Span.TO_START:
            return pen(
                f"fino all'inizio {pen.joined('di', '', turn(pen, lasts.whose, following))}",
                f"until the start of {turn(pen, lasts.whose, following)}",
            )
        case Span.NEXT_TURN:
            whose_next = (
                pen("il turno che viene", "the coming turn")
                if lasts.whose is Player.BOTH
                else turn(pen, lasts.whose, following)
            )
            return pen.joined("in", "in", whose_next)
    return pen.usual(SPANS[lasts.span])
