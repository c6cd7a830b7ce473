"""Writes one effect that has no branches."""

import re
from collections.abc import Callable
from typing import NamedTuple

from lifitutor._effects.forms import FORMS, Aim
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Amount,
    Annullable,
    Confined,
    Effect,
    Scope,
    Suit,
    Target,
    Whose,
)
from lifitutor._game.terms import Ban, Change, Measure, Pile, Player, Spot, Stat, Zone
from lifitutor._game.values import replace
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.grammar.annulling import SORTS
from lifitutor._wording.grammar.bans import DOINGS, UNDERGOINGS
from lifitutor._wording.grammar.basics import FACES
from lifitutor._wording.grammar.battle import KNACKS
from lifitutor._wording.grammar.board import WAYS
from lifitutor._wording.writing import amounts, counts, events
from lifitutor._wording.writing.cards import SPOTS, anyone, cards, noun, owned
from lifitutor._wording.writing.numbers import PIECES, changed
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text


class Action(NamedTuple):
    """What a player does: a verb's dictionary form, and the words after it."""

    it: str
    en: str
    rest: str = ""


Written = Action | str
_EVERY = Amount(Measure.ALL)
_ON_CARDS = {
    "destroy": Action("distruggere", "destroy"),
    "protect": Action("proteggere", "protect"),
    "block": Action("bloccare", "block"),
    "unblock": Action("sbloccare", "unblock"),
    "sacrifice": Action("sacrificare", "sacrifice"),
    "choose": Action("scegliere", "choose"),
    "copy": Action("copiare", "copy"),
    "reveal": Action("rivelare", "reveal"),
    "reorder": Action("riordinare", "reorder"),
    "look": Action("guardare", "look"),
    "recover": Action("recuperare", "recover"),
    "discard": Action("scartare", "discard"),
    "swap_card": Action("cambiare", "change"),
}
_TAKING = ("recover", "discard", "send", "steal", "summon", "revive")
_PICKING = ("choose", "send", "return_to_hand", "reveal", "steal")
_BARS = {
    "bar_prophecies": Text("giocare profezie", "play prophecies"),
    "bar_summons": Text("evocare", "summon"),
    "bar_attacks": Text("attaccare", "attack"),
    "limit_summons": Text("evocare più di", "summon more than"),
}


def action_of(pen: Pen, effect: Effect) -> Written:
    """Without who does it, if it is an action, and without its count and its length."""
    verb = effect.verb
    if pen.is_in_battle and verb in _BARS and not effect.lasts:
        return _forbidding(pen, effect)
    if verb in _WRITERS:
        return _WRITERS[verb](pen, effect)
    if verb in _BARS:
        return f"{_the_opponent(pen)} {pen('non può', 'cannot')} {_BARS[verb][pen.lang]}"
    words = _target(pen, effect) if effect.target else _so_many(pen, effect)
    return _ON_CARDS[verb]._replace(rest=spaced(verb == "look" and pen("", "at"), words))


def counted(effect: Effect) -> tuple[int | Amount, bool]:
    """The amount that is told after the clause, and whether it has a noun of its own."""
    if effect.target and isinstance(effect.target.count, Amount) and not _has_two_numbers(effect):
        return effect.target.count, effect.target.scope not in (Scope.TOP, Scope.BOTTOM)
    if effect.until:
        return 0, False
    if effect.change in (Change.SET, Change.MULTIPLY) and effect.stat in (
        Stat.ATTACK,
        Stat.DEFENCE,
    ):
        return 0, False
    return (
        effect.amount,
        effect.target is None
        and effect.stat is None
        and not effect.until
        and effect.verb not in ("skip_turn", "roll", "toss"),
    )


def _has_two_numbers(effect: Effect) -> bool:
    """Then the count of its cards is told beside them, in brackets."""
    count = effect.target and effect.target.count
    return bool(effect.amount) and isinstance(count, Amount) and count.measure is not Measure.CHOSEN


def _the_opponent(pen: Pen) -> str:
    return pen("l'avversario", "opponent" if pen.is_old else "the opponent")


def _forbidding(pen: Pen, effect: Effect) -> str:
    most = effect.verb == "limit_summons" and _so_many(pen, replace(effect, suit=Suit.MERCENARY))
    forbid = pen("proibisci all'avversario di", "forbid the opponent to")
    return spaced(forbid, _BARS[effect.verb][pen.lang], most)


def _chooser(pen: Pen, effect: Effect) -> str:
    if effect.chooser is None:
        return ""
    return (
        pen("a tua scelta", "of your choice")
        if effect.chooser is Player.YOU
        else pen("a scelta dell'avversario", "of the opponent's choice")
    )


def _target(pen: Pen, effect: Effect, target: Target | None = None) -> str:
    chooser = effect.chooser if target is None or target is effect.target else None
    target = target or effect.target
    assert target is not None
    if target.scope in KNOWN:
        return cards(pen, target).words
    if effect.by is Player.OPPONENT and target.whose is Whose.ENEMY and not effect.ban:
        target = replace(target, whose=Whose.THEIR)
    if pen.has_looked and effect.verb in _PICKING and target.whose is not Whose.OWN:
        target = replace(target, zone=target.zone or Zone.PLAY)  # and not among those seen
    could_name_a_square = effect.verb in ("revive", "summon") and not effect.place
    is_again = target.scope is Scope.ALL and effect.verb.holds and set(pen.named) == {target}
    said = cards(
        pen,
        target,
        taken=effect.verb in _TAKING,
        is_followed=bool(chooser)
        or could_name_a_square
        or _could_lie_with_the_counted(effect, target),
        names_itself=effect.verb == "discard" or bool(pen.named and not is_again),
    )
    if chooser and target.zone is Zone.DECK:  # else it could be the deck that is chosen
        yours, chosen = chooser is Player.YOU, pen.agreeing("scelt", "chosen", said)
        if yours:
            return spaced(said.words, pen(f"{chosen} da te", "that you choose"))
        return spaced(said.words, chosen, pen("dall'avversario", "by the opponent"))
    words = spaced(said.words, chooser and _chooser(pen, effect))
    if _has_two_numbers(effect) and isinstance(target.count, Amount):
        return f"[{words}{amounts.trailer(pen, target.count, True)}]"
    return words


def _could_lie_with_the_counted(effect: Effect, target: Target) -> bool:
    """In "recover a mercenary weaker than the number of cards in your hand", which are there?"""
    is_counted = any(
        isinstance(each.than, Amount) and each.than.measure is Measure.CARDS
        for each in target.filters
    )
    return is_counted and FORMS[effect.verb].aim not in (Aim.MERCENARY, Aim.IN_PLAY)


def _closed(pen: Pen, effect: Effect, target: Target | None = None) -> str:
    """For cards that more words follow, which could be taken to describe them further."""
    words, target = _target(pen, effect, target), target or effect.target
    assert target is not None
    return (
        f"[{words}]"
        if not words.startswith("[")
        and any(
            (f.other and f.other.scope not in KNOWN) or isinstance(f.than, Amount)
            for f in target.filters
        )
        else words
    )


def _so_many(pen: Pen, effect: Effect) -> str:
    amount = effect.amount
    if pen.is_old and effect.verb != "draw" and effect.verb != "both_draw":
        return str(amount)
    things = noun(pen, PIECES[effect.suit], effect.until or not counts.is_for_one(amount))
    if effect.until:
        holder = (
            "you have"
            if effect.by is Player.YOU and effect.verb in ("draw", "discard")
            else "they have"
        )
        if isinstance(amount, Amount):
            return spaced(
                things.words,
                pen("fino ad averne X", f"until {holder} X"),
                pen("in mano", "in hand"),
                f"({pen('dove X è', 'where X is')} {amounts.worked_out(pen, amount)})",
            )
        held = noun(pen, PIECES[effect.suit], amount != 1).words
        return spaced(
            things.words,
            pen("fino ad avere", f"until {holder}"),
            counts.count(pen, amount),
            held,
            pen("in mano", "in hand"),
        )
    is_yours = effect.verb == "discard" and effect.by is Player.YOU
    hand = (
        pen("dalla tua mano", "from your hand")
        if is_yours
        else pen("dalla sua mano", "from their hand")
    )
    hand = hand if pen.has_looked and effect.verb.endswith(("discard", "discards")) else ""
    return spaced(counts.count(pen, amount, things), things.words, hand, _chooser(pen, effect))


def _shift(pen: Pen, effect: Effect) -> Written:
    is_back, far = effect.verb == "push_back", counts.count(pen, effect.amount)
    squares = (
        pen("casella", "square") if counts.is_for_one(effect.amount) else pen("caselle", "squares")
    )
    has_filters = effect.target and effect.target.filters and effect.target.scope not in KNOWN
    if pen.lang == "it" and has_filters and isinstance(effect.amount, int):
        way = "arretrare" if is_back else "avanzare"
        return Action("fare", "", f"{way} di {far} {squares} {_target(pen, effect)}")
    rest = spaced(
        _closed(pen, effect),
        is_back and pen("", "back"),
        pen("di", "by"),
        far,
        not pen.is_old and squares,
    )
    return Action("arretrare", "push", rest) if is_back else Action("avanzare", "advance", rest)


def points(pen: Pen, effect: Effect) -> str:
    return (
        f"{counts.signed(pen, effect.amount)} {counts.stat(pen, effect.verb.removeprefix('give_'))}"
    )


def is_one_bonus(first: Effect, second: Effect) -> bool:
    """Whether they can be said as "+1 attack and +1 defence"."""
    if (first.verb, second.verb) != ("give_attack", "give_defence") or first.target is None:
        return False
    is_same = first.target.scope in KNOWN or (
        first.target.scope is Scope.ALL and not first.target.filters
    )
    both = (first.amount, second.amount)
    is_counted_once = all(isinstance(each, int) for each in both) or (
        first.amount == second.amount and counts.count(Pen("en"), first.amount) != "X"
    )
    return (
        is_counted_once
        and replace(second, verb=first.verb, amount=first.amount)
        == replace(first, target=first.target if is_same else Target(Scope.THOSE))
        and (first.target.scope is not Scope.ALL or is_same)
    )


def _give(pen: Pen, effect: Effect) -> Written:
    if pen.always_holds and not pen.is_old:
        subject, voice = subject_of(pen, effect)
        return f"{subject.words} {pen.verb('avere', 'have', voice)} {points(pen, effect)}"
    return Action(
        "dare", "give", f"{pen.joined('a', '', _closed(pen, effect))} {points(pen, effect)}"
    )


def _lifi(pen: Pen, effect: Effect, face_of: str = "face", after: str = "") -> str:
    amount, face = effect.amount, getattr(effect, face_of)
    if amount in (_EVERY, 0):
        return spaced(pen("tutti i", "all"), counts.lifi(pen, face, True), after)
    name = counts.lifi(pen, face, not counts.is_for_one(amount))
    return spaced(
        counts.count(pen, amount, Noun(name)),
        name,
        after,
        face_of == "face" and _chooser(pen, effect),
    )


def _into(pen: Pen, effect: Effect) -> str:
    if effect.into is None:
        return pen("in una faccia a scelta", "into any face")
    return f"{pen('in', 'into')} {pen.usual(FACES[effect.into])}"


def _swap_lifi(pen: Pen, effect: Effect) -> Written:
    if effect.amount == _EVERY:
        return pen("i giocatori si scambiano le tabelle", "the players swap their tables")
    theirs = _lifi(
        pen, effect, "into", pen("della tabella avversaria", "from the opponent's table")
    )
    return Action("scambiare", "swap", spaced(_lifi(pen, effect), pen("con", "for"), theirs))


def _annul(pen: Pen, effect: Effect) -> Written:
    return Action("annullare", "annul", _confined(pen, effect.only) if effect.only else "")


def _confined(pen: Pen, only: Confined) -> str:
    said = []
    for sort in (only.sort, *only.also):
        name = (
            counts.lifi(pen, only.face, False)
            if sort is Annullable.LIFO
            else pen.usual(SORTS[sort])
        )
        thing = Noun(name, False, sort not in (Annullable.POWER, Annullable.TRAP, Annullable.LIFO))
        if sort is Annullable.BATTLE and not pen.is_old:
            thing = Noun(name := pen("attacco", "attack"))
        side = {
            Whose.ENEMY: pen.agreeing("avversari", "enemy", thing),
            Whose.OWN: pen.agreeing("tu", "own", thing),
        }.get(only.whose)
        said.append(spaced(1, name, side) if pen.lang == "it" else spaced(1, side, name))
    card = only.card and pen.joined("di", "of", anyone(pen, only.card).words)
    # "That destroys a mercenary" does not ask what it is aimed at.
    is_anyone = only.that_destroys and only.aimed_at == Target(Scope.ALL)
    aim = only.aimed_at and spaced(
        not only.that_destroys and pen("che bersaglia", "that targets"),
        (cards(pen, Target()) if is_anyone else anyone(pen, only.aimed_at)).words,
    )
    return spaced(
        pen(" o ", " or ").join(said),
        card,
        only.that_destroys and pen("che distrugge", "that destroys"),
        aim,
    )


def _is_unplayed(pen: Pen, target: Target) -> bool:
    return target.zone in (Zone.DECK, Zone.THOSE) or (
        target.scope is Scope.THOSE and pen.has_searched
    )


def _send(pen: Pen, effect: Effect) -> Written:
    words = _closed(pen, effect)
    match effect.pile:
        case Pile.REMOVED:
            return Action("bandire", "banish", words)
        case Pile.DECK:
            return Action(
                "mischiare", "shuffle", pen(f"nel mazzo {words}", f"{words} into the deck")
            )
        case Pile.HAND if effect.target and _is_unplayed(pen, effect.target):
            return Action("aggiungere", "add", pen(f"alla mano {words}", f"{words} to hand"))
        case Pile.HAND | None:
            return Action("rimandare", "return", pen(f"in mano {words}", f"{words} to hand"))
        case Pile.GRAVE:
            return Action("mandare", "send", pen(f"nella tomba {words}", f"{words} to the grave"))
    end = (
        Text("in cima", "on top") if effect.pile is Pile.TOP else Text("in fondo", "on the bottom")
    )
    return Action(
        "mettere", "put", pen(f"{end.it} al mazzo {words}", f"{words} {end.en} of the deck")
    )


def _square(pen: Pen, effect: Effect) -> str:
    place = effect.place
    if place is None:
        return ""
    other = effect.other and cards(pen, effect.other).words
    if effect.other and any(each.trait in SPOTS for each in effect.other.filters):
        other = f"[{other}]"  # where it stands is not where they go
    free, way = place.free and pen("libera", "free"), place.way and pen.usual(WAYS[place.way])
    match place.spot:
        case Spot.START:
            words = owned(pen, Noun(pen("prima casella", "first square"), False, True), place.whose)
        case Spot.NUMBERED:
            words = pen(f"la casella {place.number}", f"square {place.number}")
        case Spot.FORMER:
            words = pen("la casella in cui si trovava", "the square where it was")
        case Spot.WITH:
            words = f"{pen('la casella', 'the square')} {pen.joined('di', 'of', other or '')}"
        case Spot.BEFORE:
            words = spaced(
                pen("la casella davanti", "the square ahead"), pen.joined("a", "of", other or "")
            )
        case Spot.BEHIND:
            words = spaced(
                pen("la casella dietro", "the square behind"), pen.joined("a", "", other or "")
            )
        case Spot.TOWER if place.whose is not Whose.ANY and not way:
            tower = Noun(pen("torre", spaced(free, "tower")), False, True)
            words = spaced(
                owned(pen, tower, place.whose, definite=False), pen.lang == "it" and free
            )
        case _:
            name = {
                Spot.TOWER: pen("torre", "tower"),
                Spot.SPECIAL: pen("casella speciale", "special square"),
            }.get(place.spot, pen("casella", "square"))
            half = place.whose is not Whose.ANY and pen.joined(
                "in", "in", owned(pen, Noun(pen("metà campo", "half"), False, True), place.whose)
            )
            words = pen(
                spaced("la" if way else "una", name, free, way, half),
                spaced("the" if way else "a", way, free, name, half),
            )
    if effect.chooser and effect.target and effect.target.scope in KNOWN and not other:
        by = pen("te", "you") if effect.chooser is Player.YOU else pen.player(effect.chooser)
        words = spaced(words, pen("scelta", "chosen"), pen.joined("da", "by", by))
    return pen.joined("su", "to", words)


def _pair(pen: Pen, effect: Effect, it: str, en: str) -> str:
    first = pen.joined("di", "of", _closed(pen, effect))
    if effect.other is None:
        return spaced(pen(it, en), first)
    other, that = _target(pen, effect, effect.other), "quella" if it.startswith("la") else "quello"
    return spaced(pen(it, en), first, pen(f"con {that}", "with"), pen.joined("di", "", other))


def _fight(pen: Pen, effect: Effect) -> Written:
    first, other = _closed(pen, effect), effect.other and _target(pen, effect, effect.other)
    return Action(
        "fare",
        "make",
        pen(
            f"combattere {first} {f'contro {other}' if other else 'tra loro'}",
            f"{first} fight {other or 'each other'}",
        ),
    )


def _shuffle(pen: Pen, effect: Effect) -> Written:
    deck = pen(
        spaced("mazzo", effect.suit and noun(pen, PIECES[effect.suit], True).words),
        spaced(effect.suit and noun(pen, PIECES[effect.suit], False).words, "deck"),
    )
    thing = Noun(deck) if effect.suit else Noun(pen("mazzi", "decks"), True)
    return Action(
        "mischiare",
        "shuffle",
        owned(pen, thing, Whose.OWN if effect.by is Player.YOU else Whose.THEIR),
    )


def _things(pen: Pen, effect: Effect, one: Text, many: Text) -> str:
    return spaced(
        counts.count(pen, effect.amount),
        (one if counts.is_for_one(effect.amount) else many)[pen.lang],
    )


def subject_of(pen: Pen, effect: Effect) -> tuple[Noun, Voice]:
    """Of a state: the cards, or else the player."""
    if effect.target:
        words = cards(pen, effect.target)._replace(words=_closed(pen, effect))
        if effect.target.whose is not Whose.ANY:
            # "Battling enemies" would be something to do.
            words = words._replace(words=re.sub(r"^(tutt[ie]|all) (?!battling)", "", words.words))
        return words, Voice.THEY if words.plural else Voice.THIRD
    return Noun(pen.player(effect.by)), Voice.SECOND if effect.by is Player.YOU else Voice.THIRD


def _forbid(pen: Pen, effect: Effect) -> Written:
    subject, voice = subject_of(pen, effect)
    ban, by = effect.ban, Player.OPPONENT if effect.by is Player.OPPONENT else Player.BOTH
    assert ban is not None
    is_new = ban in (Ban.PLAY, Ban.SUMMON)  # "other prophecies" would be any further ones
    others = effect.other and cards(
        pen, effect.other, "many", is_anywhere=True, names_itself=is_new
    )
    other = others.words if others else None
    if ban is Ban.BE_AFFECTED:
        sources = (
            events.agents(pen, effect.sources, by, Text("a", "to"))
            if effect.sources
            else pen("a tutto", "to everything")
        )
        immune = pen(
            "sono immuni" if subject.plural else "è immune",
            "are immune" if subject.plural else "is immune",
        )
        return spaced(subject.words, immune, sources)
    if ban is Ban.HIDE_HAND:
        suit = effect.suit and noun(pen, PIECES[effect.suit], pen.lang == "it").words
        your = "your" if effect.by is Player.YOU else "their"
        hand = pen(
            spaced("con la mano", suit, "scoperta"), spaced("with", your, suit, "hand revealed")
        )
        return spaced(subject.words, pen.verb("giocare", "play", voice), hand)
    if ban in UNDERGOINGS:
        cause = events.cause(pen, effect.sources, by, other)
        what = spaced(pen("essere", "be"), pen.usual(UNDERGOINGS[ban], subject), cause)
    elif ban is Ban.LOSE_LIFI:
        what = pen(
            "perdere lifi per le carte dell'altro giocatore",
            "lose lifi to the other player's cards",
        )
    elif ban is Ban.PLAY:
        what = spaced(pen("giocare", "play"), other or pen("profezie", "prophecies"))
    elif ban is Ban.USE_LIFI:
        what = spaced(pen("usare i", "use"), counts.lifi(pen, effect.face, True))
    else:
        suit = effect.suit and noun(pen, PIECES[effect.suit], True).words
        what = spaced(pen.usual(DOINGS[ban], Noun("", True), Voice.INFINITIVE), other, suit)
        what = "muoversi" if what == "muovere" and effect.target else what
    everyone = effect.target
    if (
        everyone
        and everyone.scope is Scope.ALL
        and everyone == Target(Scope.ALL, kind=everyone.kind)
    ):
        one = cards(pen, everyone, "one").words
        what = (
            what.replace(pen.usual(UNDERGOINGS[ban], subject), pen.usual(UNDERGOINGS[ban]))
            if ban in UNDERGOINGS
            else what
        )
        return f"{pen(f'nessun {one} può', f'no {one} can')} {what}"
    if effect.target is None and effect.by is Player.BOTH:
        return f"{pen('nessun giocatore può', 'no player can')} {what}"
    return spaced(subject.words, pen(f"non {pen.verb('potere', 'be', voice)}", "cannot"), what)


def _grant(pen: Pen, effect: Effect) -> Written:
    subject, _ = subject_of(pen, effect)
    assert effect.knack is not None
    knack = pen.usual(KNACKS[effect.knack], subject)
    return f"{subject.words} {knack.replace(' its ', ' their ') if subject.plural else knack}"


def _alter(pen: Pen, effect: Effect) -> Written:
    stat, change, amount = effect.stat, effect.change, effect.amount
    assert stat is not None
    if stat not in (Stat.ATTACK, Stat.DEFENCE):
        subject, voice = subject_of(pen, effect)
        return f"{subject.words} {changed(pen, effect, voice)}"
    whose = counts.stat_of(pen, stat, _closed(pen, effect))
    if change is Change.SET:
        return f"{whose} {pen('diventa', 'becomes')} {amounts.worked_out(pen, amount)}"
    if change is Change.HALVE:
        return Action("dimezzare", "halve", whose)
    if amount == 2:
        return Action("raddoppiare", "double", whose)
    factor = amounts.worked_out(pen, amount)
    return Action("moltiplicare", "multiply", f"{whose} {pen('per', 'by')} {factor}")


def _of_the_opponent(it: str, en: str) -> Callable[[Pen, Effect], Written]:
    def write(pen: Pen, effect: Effect) -> Written:
        counted = (
            replace(effect, suit=Suit.MERCENARY) if effect.verb != "opponent_discards" else effect
        )
        return spaced(_the_opponent(pen), pen(it, en), _so_many(pen, counted))

    return write


def _entering(it: str, en: str, word: str = "") -> Callable[[Pen, Effect], Written]:
    def write(pen: Pen, effect: Effect) -> Written:
        words = _closed(pen, effect) if effect.place else _target(pen, effect)
        target = effect.target
        is_unsaid = (
            word and target and target == Target(target.scope, count=target.count, kind=target.kind)
        )
        is_from_the_grave = is_unsaid and target and target.scope not in KNOWN and not pen.is_old
        grave = (
            is_from_the_grave
            and effect.by is Player.YOU
            and not effect.chooser
            and pen("dalla tua tomba", "from your grave")
        )
        return Action(it, en, spaced(pen(word, ""), words, grave, _square(pen, effect)))

    return write


_WRITERS: dict[str, Callable[[Pen, Effect], Written]] = {
    "by_hand": lambda pen, e: pen("a mano", "by hand"),
    "nothing": lambda pen, e: pen("non succede nulla", "nothing happens"),
    "choose_square": lambda pen, e: Action("scegliere", "choose", pen("una casella", "a square")),
    "annul": _annul,
    "advance": _shift,
    "push_back": _shift,
    "give_attack": _give,
    "give_defence": _give,
    "draw": lambda pen, e: Action("pescare", "draw", _so_many(pen, e)),
    "both_draw": lambda pen, e: f"{pen('entrambi pescano', 'both draw')} {_so_many(pen, e)}",
    "opponent_discards": _of_the_opponent("scarta", "discards"),
    "opponent_sacrifices": _of_the_opponent("sacrifica", "sacrifices"),
    "limit_summons": _of_the_opponent("evoca al massimo", "summons at most"),
    "return_to_hand": _send,
    "send": _send,
    "steal": lambda pen, e: Action(
        "prendere",
        "put",
        pen(
            f"nella {'tua' if e.by is Player.YOU else 'propria'} mano {_target(pen, e)}",
            f"{_closed(pen, e)} into {'your' if e.by is Player.YOU else 'their own'} hand",
        ),
    ),
    "revive": _entering("riportare", "revive", "in vita"),
    "summon": _entering("evocare", "summon"),
    "place": _entering("spostare", "move"),
    "shuffle": _shuffle,
    "roll": lambda pen, e: Action(
        "tirare", "roll", _things(pen, e, Text("dado", "die"), Text("dadi", "dice"))
    ),
    "toss": lambda pen, e: Action(
        "lanciare", "toss", _things(pen, e, Text("moneta", "coin"), Text("monete", "coins"))
    ),
    "swap_places": lambda pen, e: Action(
        "scambiare", "swap", _pair(pen, e, "la posizione", "the places")
    ),
    "swap_control": lambda pen, e: Action(
        "scambiare", "swap", _pair(pen, e, "il controllo", "control")
    ),
    "take_control": lambda pen, e: Action(
        "prendere", "take", _pair(pen, e, "il controllo", "control")
    ),
    "swap_stats": lambda pen, e: Action(
        "scambiare", "swap", _pair(pen, e, "l'attacco e la difesa", "the attack and defence")
    ),
    "unprotect": lambda pen, e: Action(
        "togliere",
        "remove",
        spaced(pen("la protezione", "protection"), pen.joined("a", "from", _target(pen, e))),
    ),
    "restore": lambda pen, e: Action(
        "rigenerare", "restore", _pair(pen, e, "l'aggressività", "the aggression")
    ),
    "exhaust": lambda pen, e: Action(
        "consumare", "exhaust", _pair(pen, e, "l'aggressività", "the aggression")
    ),
    "attach": lambda pen, e: Action(
        "assegnare",
        "attach",
        f"{pen('questa carta', 'this card')} {pen.joined('a', 'to', _target(pen, e))}",
    ),
    "fight": _fight,
    "alter": _alter,
    "forbid": _forbid,
    "grant": _grant,
    "gain": lambda pen, e: Action("ottenere", "gain", _lifi(pen, e)),
    "erase": lambda pen, e: Action("cancellare", "erase", _lifi(pen, e)),
    "steal_lifi": lambda pen, e: Action("rubare", "steal", _lifi(pen, e)),
    "swap_lifi": _swap_lifi,
    "convert": lambda pen, e: Action("trasformare", "turn", f"{_lifi(pen, e)} {_into(pen, e)}"),
    "reroll_lifi": lambda pen, e: Action(
        "ritirare", "reroll", _lifi(pen, e, after=_of_the_throw(pen, e))
    ),
    "turn_face": lambda pen, e: Action(
        "trasformare", "turn", f"{_lifi(pen, e, after=_of_the_throw(pen, e))} {_into(pen, e)}"
    ),
    "throw_more": lambda pen, e: (
        Action(
            "lanciare",
            "throw",
            pen(
                "un altro lifo" if e.amount == 1 else f"altri {e.amount} lifi",
                f"{e.amount} further {counts.lifi(pen, None, e.amount != 1)}",
            ),
        )
        if e.amount
        else Action("fare", "make", pen("un altro lancio dei lifi", "another throw of the lifi"))
    ),
    "reroll_dice": lambda pen, e: Action(
        "ritirare",
        "reroll",
        spaced(
            pen.joined("di", "of", _dice(pen, e)).join([f"{e.amount} ", ""])
            if e.amount
            else _dice(pen, e),
            _chooser(pen, e),
        ),
    ),
    "skip_turn": lambda pen, e: Action(
        "saltare", "skip", _things(pen, e, Text("turno", "turn"), Text("turni", "turns"))
    ),
    "extra_turn": lambda pen, e: Action("giocare", "take", pen("un altro turno", "an extra turn")),
    "end_turn": lambda pen, e: Action(
        "terminare", "end", owned(pen, Noun(pen("turno", "turn")), _own(e))
    ),
    "win": lambda pen, e: Action("vincere", "win", pen("la partita", "the game")),
}


def _own(effect: Effect) -> Whose:
    return Whose.OWN if effect.by is Player.YOU else Whose.THEIR


def _dice(pen: Pen, effect: Effect) -> str:
    return owned(pen, Noun(pen("dadi numerati", "numbered dice"), True), _own(effect))


def _of_the_throw(pen: Pen, effect: Effect) -> str:
    return pen.joined("di", "of", owned(pen, Noun(pen("lancio", "throw")), _own(effect)))
