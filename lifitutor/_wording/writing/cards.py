"""Writes which cards."""

from typing import Literal

from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Amount, Filter, Kind, Piece, Scope, Target, Whose
from lifitutor._game.terms import Compare, Measure, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.filters import DEEDS, RANKS, STATES
from lifitutor._wording.writing import counts
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text

# "1 mercenary" or "all", as its scope says; "a mercenary"; "mercenary"; "mercenaries".
Manner = Literal["scope", "any", "one", "many"]

_NOUNS = {
    Piece.MERCENARY: (Text("mercenario", "mercenary"), Text("mercenari", "mercenaries")),
    Piece.TRAP: (Text("trabocchetto", "trap"), Text("trabocchetti", "traps")),
    Piece.LASTING: (
        Text("carta duratura", "lasting card"),
        Text("carte durature", "lasting cards"),
    ),
    Piece.PROPHECY: (Text("profezia", "prophecy"), Text("profezie", "prophecies")),
    Piece.CARD: (Text("carta", "card"), Text("carte", "cards")),
}
_KINDS = {
    Kind.NORMAL: (Text("normale", "normal"), Text("normali", "normal")),
    Kind.SPECIAL: (Text("speciale", "special"), Text("speciali", "special")),
}
_KNOWN = {
    Scope.THIS: (Text("questo mercenario", "this mercenary"), False, False),
    Scope.SOURCE: (Text("questa profezia", "this prophecy"), False, True),
    Scope.BEARER: (Text("il mercenario equipaggiato", "the equipped mercenary"), False, False),
    Scope.OPPOSING: (Text("il mercenario rivale", "the other fighter"), False, False),
    Scope.REST: (Text("le altre carte", "the other cards"), True, True),
    Scope.TRIGGERING: (Text("la carta di prima", "the earlier card"), False, True),
}
PILES = {
    Zone.HAND: (Text("mano", "hand"), True),
    Zone.DECK: (Text("mazzo", "deck"), False),
    Zone.GRAVE: (Text("tomba", "grave"), True),
}
_MINE = {Whose.OWN: ("tuo", "tua", "tuoi", "tue"), Whose.THEIR: ("suo", "sua", "suoi", "sue")}
_EXTREMES = {
    Trait.HIGHEST_ATTACK: Text("l'attacco più alto", "the highest attack"),
    Trait.LOWEST_ATTACK: Text("l'attacco più basso", "the lowest attack"),
    Trait.HIGHEST_DEFENCE: Text("la difesa più alta", "the highest defence"),
    Trait.LOWEST_DEFENCE: Text("la difesa più bassa", "the lowest defence"),
}
SPOTS = (
    Trait.ON_TOWER,
    Trait.ON_SPECIAL,
    Trait.ON_START,
    Trait.IN_HALF,
    Trait.SQUARE,
    Trait.WITHIN,
    Trait.AHEAD,
    Trait.BEHIND,
)
_IN_BATTLE = (Trait.ATTACKING, Trait.DEFENDING, Trait.FIGHTING)
_NAMED = KNOWN - {Scope.THOSE, Scope.TRIGGERING}  # "that mercenary" can take further words
_OTHER = Filter(Trait.OTHER)


def noun(pen: Pen, piece: Piece, plural: bool) -> Noun:
    return Noun(_NOUNS[piece][plural][pen.lang], plural, piece not in (Piece.MERCENARY, Piece.TRAP))


def that(pen: Pen, piece: Piece, plural: bool) -> Noun:
    words, _, feminine = noun(pen, Piece.CARD if piece is Piece.LASTING else piece, plural)
    article = pen(
        ("quel", "quella", "quei", "quelle")[2 * plural + feminine], "those" if plural else "that"
    )
    return Noun(f"{article} {words}", plural, feminine)


def owned(pen: Pen, thing: Noun, whose: Whose, definite: bool = True) -> str:
    """ "Your hand", "an enemy tower"."""
    words, plural, feminine = thing
    form = 2 * plural + feminine
    if pen.lang == "en":
        if definite:
            return spaced(
                {Whose.OWN: "your", Whose.THEIR: "their", Whose.ENEMY: "the opponent's"}.get(
                    whose, "the"
                ),
                words,
            )
        return spaced(
            {Whose.OWN: "one of your", Whose.THEIR: "one of their", Whose.ENEMY: "an enemy"}.get(
                whose, "a"
            ),
            words + "s" * (whose in _MINE),
        )
    article = ("il", "la", "i", "le")[form] if definite else ("un", "una")[feminine]
    return spaced(
        article,
        whose in _MINE and _MINE[whose][form],
        words,
        whose is Whose.ENEMY and pen.agreeing("avversari", "", thing),
    )


def pile(pen: Pen, zone: Zone, whose: Whose) -> str:
    name, feminine = PILES[zone]
    if whose is Whose.ANY:
        return pen(f"{'una' if feminine else 'un'} qualsiasi {name.it}", f"any {name.en}")
    return owned(pen, Noun(name[pen.lang], False, feminine), whose)


def known(pen: Pen, target: Target) -> Noun:
    if target.scope is Scope.THOSE:
        return pen.those or that(pen, Piece.CARD, False)
    if target.scope is Scope.TRIGGERING and pen.triggering:
        return pen.triggering
    words, plural, feminine = _KNOWN[target.scope]
    return Noun(words[pen.lang], plural, feminine)


def cards(
    pen: Pen,
    target: Target,
    manner: Manner = "scope",
    taken: bool = False,
    is_anywhere: bool = False,
    is_followed: bool = False,
    names_itself: bool = False,
) -> Noun:
    """`taken` is for cards that leave their pile: "from your grave", and not "in" it.
    `is_followed` closes their last filter. `names_itself` says "other than this card" in full."""
    if target.scope in KNOWN:
        return known(pen, target)
    scope, count, is_it = target.scope, target.count, pen.lang == "it"
    many = scope in (Scope.ALL, Scope.ANY_NUMBER) or (count != 1 and not counts.is_for_one(count))
    head = noun(pen, target.piece, manner == "many" or (manner == "scope" and many))
    whose = Whose.ANY if target.zone in PILES else target.whose
    kind = target.kind and _KINDS[target.kind][head.plural][pen.lang]
    is_other = _OTHER in target.filters and not names_itself
    before = (
        []
        if is_it
        else [
            f
            for f in target.filters
            if f.trait in STATES and f.trait is not Trait.ALONE and not f.negated
        ]
    )
    if is_it:
        mine = whose in _MINE and _MINE[whose][2 * head.plural + head.feminine]
        words = spaced(
            is_other and pen.agreeing("altr", "", head),
            mine,
            head.words,
            kind,
            whose is Whose.ENEMY and pen.agreeing("avversari", "", head),
        )
    else:
        mine = {Whose.OWN: "own" if pen.is_old else "allied", Whose.ENEMY: "enemy"}.get(
            whose, False
        )
        words = spaced(
            is_other and "other",
            *(pen.usual(STATES[f.trait]) for f in before),
            mine,
            kind,
            head.words,
            whose is Whose.THEIR and "of theirs",
        )
    tests = [each for each in target.filters if each not in before + [_OTHER] * is_other]
    tests.sort(key=_ends_openly)
    said = [_filter(pen, each, head, is_followed or each is not tests[-1]) for each in tests]
    random = scope is Scope.RANDOM and pen("a caso", "at random")
    where = "" if is_anywhere and not target.zone else _where(pen, target, taken)
    if (
        manner == "scope"
        and target == Target(count=count, piece=Piece.CARD, zone=Zone.THOSE)
        and isinstance(count, int)
    ):
        return head._replace(words=f"{count} {pen('di quelle carte', 'of them')}")
    return head._replace(
        words=spaced(
            _opening(pen, target, manner, head, words),
            *((random, where) if pen.lang == "it" else (where, random)),
            *said,
        )
    )


def _opening(pen: Pen, target: Target, manner: Manner, head: Noun, words: str) -> str:
    if manner in ("one", "many"):
        return words
    if manner == "any":
        if pen.lang == "en":
            return (
                f"an{words}"
                if words.startswith("other")
                else f"{'an' if words[0] in 'ae' else 'a'} {words}"
            )
        return ("un'" if words.startswith("altra") else "una " if head.feminine else "un ") + words
    if target.scope is Scope.ALL:
        article = (
            "tutte le" if head.feminine else "tutti gli" if words.startswith("altri") else "tutti i"
        )
        return f"{pen(article, 'all')} {words}"
    if target.scope is Scope.ANY_NUMBER:
        return f"{pen('un qualsiasi numero di', 'any number of')} {words}"
    count = counts.count(
        pen, target.count, None if target.scope in (Scope.TOP, Scope.BOTTOM) else head
    )
    if (
        target.scope is Scope.CHOSEN
        and target.count == 1
        and not any(f.trait in _IN_BATTLE for f in target.filters)  # "the attacker" is not chosen
        and any(f.trait in (*_EXTREMES, *RANKS) and not f.negated for f in target.filters)
    ):
        return (
            pen("l'" if words.startswith("altr") else "la " if head.feminine else "il ", "the ")
            + words
        )
    if target.scope in (Scope.TOP, Scope.BOTTOM) and target.zone is Zone.DECK:
        is_top = target.scope is Scope.TOP
        article = (("il", "la", "i", "le") if is_top else ("l'", "l'", "gli", "le"))[
            2 * head.plural + head.feminine
        ]
        end = pen.agreeing("prim" if is_top else "ultim", "top" if is_top else "bottom", head)
        return spaced(pen(article, "the"), end, count != "1" and count, words).replace("l' ", "l'")
    return spaced(target.scope is Scope.UP_TO and pen("fino a", "up to"), count, words)


def _where(pen: Pen, target: Target, taken: bool) -> str:
    zone = target.zone
    if zone is Zone.THOSE:
        return pen("tra quelle carte", "from among them")
    if zone is Zone.REMOVED:
        return pen("fuori dal gioco", "in exile")
    if zone is None or zone is Zone.PLAY:
        is_said = zone or target.piece in (Piece.CARD, Piece.PROPHECY)
        return pen("in gioco", "in play") if is_said else ""
    where = pile(pen, zone, target.whose)
    if target.scope not in (Scope.TOP, Scope.BOTTOM):
        return pen.joined("da", "from", where) if taken else pen.joined("in", "in", where)
    if zone is Zone.DECK:
        return pen.joined("di", "of", where)
    end = (
        pen("in cima", "on top") if target.scope is Scope.TOP else pen("in fondo", "at the bottom")
    )
    return f"{end} {pen.joined('a', 'of', where)}"


def anyone(pen: Pen, target: Target, manner: Manner = "any") -> Noun:
    """A card of this description, wherever it is."""
    return cards(pen, target, manner, is_anywhere=True)


def _ends_openly(test: Filter) -> bool:
    """Whether further words would be taken to describe the cards that it ends with."""
    if isinstance(test.than, Amount):
        return not (test.than.target and test.than.target.scope in _NAMED)
    return test.other is not None and test.other.scope not in _NAMED


def _filter(pen: Pen, test: Filter, head: Noun, is_followed: bool) -> str:
    closed = is_followed and _ends_openly(test)
    trait, no = test.trait, test.negated and pen("non", "not")
    if trait is Trait.NAMED:
        if test.compare:
            return pen(f'con "{test.name}" nel nome', f'with "{test.name}" in the name')
        return spaced(no, pen("di nome", "named"), f'"{test.name}"')
    if trait is Trait.OTHER:
        other = _other(pen, test, closed) if test.other else pen("questa carta", "this card")
        return spaced(pen.agreeing("divers", "other", head), pen.joined("da", "than", other))
    if trait is Trait.ATTACHED:
        bearer = _other(pen, test, closed) if test.other else pen("qualcuno", "someone")
        return spaced(no, pen.agreeing("assegnat", "attached", head), pen.joined("a", "to", bearer))
    if trait in STATES or trait in RANKS:
        return spaced(no, pen.usual({**STATES, **RANKS}[trait], head))
    if trait is Trait.ON_TOWER and head.plural and pen.lang == "it":
        return spaced(no, pen.joined("su", "", owned(pen, Noun("torri", True, True), test.whose)))
    if trait in SPOTS:
        return spaced(no, spot(pen, test, closed))
    if trait is Trait.NEAREST:
        return spaced(
            no,
            pen(f"più {pen.agreeing('vicin', '', head)}", "nearest"),
            pen.joined("a", "to", _other(pen, test, closed)),
        )
    if trait in (Trait.DID, Trait.FACING):
        return f"{pen('che', 'that')} {is_so(pen, test, head, closed)}"
    return spaced(
        pen("senza", "without")
        if test.negated and trait is not Trait.SPENT
        else pen("con", "with"),
        _value(pen, test, closed),
    )


def _other(pen: Pen, test: Filter, closed: bool) -> str:
    words = cards(pen, test.other or Target(Scope.THIS), "any").words
    return f"[{words}]" if closed else words


def spot(pen: Pen, test: Filter, closed: bool = False) -> str:
    trait, far = test.trait, counts.count(pen, test.than) if isinstance(test.than, int) else ""
    squares = f"{far} {pen('casella', 'square') if test.than == 1 else pen('caselle', 'squares')}"
    if trait is Trait.ON_TOWER:
        return pen.joined(
            "su", "on", owned(pen, Noun(pen("torre", "tower"), False, True), test.whose, False)
        )
    if trait is Trait.ON_SPECIAL:
        return pen("su una casella speciale", "on a special square")
    if trait is Trait.ON_START:
        return pen.joined(
            "su",
            "on",
            owned(pen, Noun(pen("prima casella", "first square"), False, True), test.whose),
        )
    if trait is Trait.IN_HALF:
        return pen.joined(
            "in", "in", owned(pen, Noun(pen("metà campo", "half"), False, True), test.whose)
        )
    if trait is Trait.SQUARE:
        if test.compare is Compare.EQUAL and test.than == Amount(Measure.SQUARE):
            return pen("sulla casella scelta", "on the chosen square")
        if test.compare is Compare.EQUAL and far:
            return pen(f"sulla casella {far}", f"on square {far}")
        return spaced(
            pen("su una casella di numero", "on a square numbered"),
            _compared(pen, test, closed),
        )
    other = _other(pen, test, closed)
    if trait is Trait.WITHIN:
        if not test.than:
            return f"{pen('sulla casella', 'on the square')} {pen.joined('di', 'of', other)}"
        return f"{pen('entro', 'within')} {squares} {pen.joined('da', 'of', other)}"
    way = pen("davanti", "ahead") if trait is Trait.AHEAD else pen("dietro", "behind")
    return spaced(
        test.than != 0 and f"{pen('fino a', 'up to')} {squares}",
        way,
        pen.joined("a", "of" if trait is Trait.AHEAD else "", other),
    )


def _value(pen: Pen, test: Filter, closed: bool) -> str:
    trait = test.trait
    if (
        pen.lang == "en"
        and isinstance(test.than, int)
        and test.compare in (Compare.AT_LEAST, Compare.AT_MOST)
    ):
        return f"{test.than} or {'more' if test.compare is Compare.AT_LEAST else 'less'} {trait}"
    if trait in _EXTREMES:
        return _EXTREMES[trait][pen.lang]
    if trait is Trait.SPENT:
        return (
            pen("l'aggressività intatta", "aggression unspent")
            if test.negated
            else pen("l'aggressività usata", "aggression spent")
        )
    if trait is Trait.POWERED:
        return pen("un potere", "a power")
    return spaced(counts.stat(pen, Measure(trait.value)), _compared(pen, test, closed))


def _compared(pen: Pen, test: Filter, closed: bool) -> str:
    """The last word of "nella tabella avversaria" could be said of the cards."""
    is_of_a_table = isinstance(test.than, Amount) and test.than.measure is Measure.LIFI
    return counts.compared(pen, test.compare, test.than, closed or is_of_a_table)


def is_so(pen: Pen, test: Filter, subject: Noun, closed: bool = False) -> str:
    """What is true of a card, with its verb."""
    trait, no = test.trait, test.negated and test.trait is not Trait.SPENT
    be, have = (
        pen.usual(Text(*verbs), subject) for verbs in (("[essere]", "[be]"), ("[avere]", "[have]"))
    )
    if trait is Trait.DID:
        assert test.occasion is not None
        deed = DEEDS[test.occasion]
        if pen.lang == "it":
            return spaced(no and "non", pen.usual(deed, subject), "in questo turno")
        auxiliary, _, rest = pen.usual(deed, subject).partition(" ")
        return spaced(auxiliary, no and "not", rest, "this turn")
    if trait is Trait.FACING:
        against = _other(pen, test, closed)
        return pen(
            spaced(
                no and "non", pen.usual(Text("[stare] combattendo", ""), subject), "contro", against
            ),
            spaced(be, no and "not", "fighting", against),
        )
    if trait in STATES or trait in SPOTS:
        state = _filter(pen, replace(test, negated=False), subject, closed)
        return pen(spaced(no and "non", be, state), spaced(be, no and "not", state))
    denied = "do not have" if subject.plural else "does not have"
    return f"{pen(spaced(no and 'non', have), denied if no else have)} {_value(pen, test, closed)}"


def has_a_verb(test: Filter) -> bool:
    return test.trait not in (Trait.OTHER, Trait.NAMED, Trait.NEAREST, Trait.ATTACHED, *RANKS)
