"""Trees whose plainest words would be read as something else, or not at all."""

import pytest

from lifitutor._effects.playable import why_unplayable
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Annullable,
    Condition,
    Confined,
    Duration,
    Effect,
    Filter,
    Kind,
    Piece,
    Place,
    Scope,
    Suit,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import (
    Ban,
    Change,
    Compare,
    Knack,
    Measure,
    Occasion,
    Pile,
    Player,
    Source,
    Span,
    Spot,
    Stat,
    Trait,
    Zone,
)
from lifitutor._wording import read_wording, write_wording
from lifitutor._wording.settling import settled
from lifitutor._words import LANGUAGES
from tests.game.trees import VERBS


def does(verb, target=None, **fields):
    return Effect(VERBS[verb], target, **fields)


def plain(*effects, **fields):
    return Ability(effects, **fields)


def when(trigger, *effects):
    return Ability(effects, Timing.WHEN, trigger=trigger)


def one(*filters, **fields):
    return Target(filters=filters, **fields)


def annul(whose=Whose.ANY, sort=Annullable.SUMMON, **fields):
    return does("annul", only=Confined(sort, whose, **fields))


def attack(change, amount):
    return does("alter", one(), stat=Stat.ATTACK, change=change, amount=amount)


THIS, SOURCE, THOSE = Target(Scope.THIS), Target(Scope.SOURCE), Target(Scope.THOSE)
BEARER, TRIGGERING = Target(Scope.BEARER), Target(Scope.TRIGGERING)
ANYONE, ALLIES, ENEMIES = (Target(Scope.ALL, w) for w in (Whose.ANY, Whose.OWN, Whose.ENEMY))
OTHER, FOR_GOOD = Filter(Trait.OTHER), Duration(Span.FOR_GOOD)
DRAW, ATTACH = does("draw", amount=1), plain(does("attach", one()))
SKIP = (does("skip_turn", amount=1),)
LOOK = does("look", one(count=2, whose=Whose.OWN, zone=Zone.DECK))
FIGHT, DOOM = Trigger(Occasion.FIGHTS, ENEMIES), Trigger(Occasion.DESTROYED, ALLIES)
ENEMY_LIFI, PICKED = Amount(Measure.LIFI, whose=Whose.ENEMY), Amount(Measure.CHOSEN, cap=3)
CAPPED = Amount(Measure.DICE, cap=4)
TOP_CARD = Target(Scope.TOP, piece=Piece.CARD, zone=Zone.DECK)
IN_THEIR_HAND = {"whose": Whose.ENEMY, "zone": Zone.HAND}

IN_A_DECK = Amount(Measure.CARDS, Target(Scope.ALL, piece=Piece.PROPHECY, zone=Zone.DECK))

PROPHECIES = {
    "the counted cards are in the deck": [
        plain(does("recover", one(Filter(Trait.ATTACK, compare=Compare.LESS, than=IN_A_DECK))))
    ],
    "the length is the effect's, and not the card's": [
        plain(
            does("give_defence", ANYONE, amount=2, lasts=Duration(Span.TURNS)),
            timing=Timing.THIS_TURN,
        )
    ],
    "you swap, and not the bearer": [
        ATTACH,
        plain(
            does("give_attack", BEARER, amount=1), does("swap_stats", one()), timing=Timing.ALWAYS
        ),
    ],
    "it destroys the mercenary that it is aimed at": [
        plain(annul(sort=Annullable.POWER, aimed_at=ANYONE, that_destroys=True))
    ],
    "the tower is not where it is revived": [
        plain(
            does(
                "revive",
                one(
                    Filter(
                        Trait.NEAREST, other=Target(Scope.ALL, filters=(Filter(Trait.ON_TOWER),))
                    )
                ),
            )
        )
    ],
    "the square is chosen": [
        plain(
            does("place", THIS, place=Place(Spot.TOWER), chooser=Player.OPPONENT),
            timing=Timing.TRAP,
        )
    ],
    "it has not finished a battle": [
        plain(does("block", one(Filter(Trait.DID, negated=True, occasion=Occasion.FOUGHT))))
    ],
    "the cards are counted, and not the value": [
        plain(does("alter", one(count=ENEMY_LIFI), stat=Stat.ATTACK, change=Change.SET, amount=2))
    ],
    "so they are where X is their number": [
        plain(does("give_attack", one(count=CAPPED), amount=2))
    ],
    "a cap in a filter": [
        plain(does("destroy", one(Filter(Trait.ATTACK, compare=Compare.LESS, than=CAPPED))))
    ],
    "a cap in a condition": [plain(DRAW, conditions=(Condition(ENEMY_LIFI, than=CAPPED),))],
    "a factor that is worked out": [plain(attack(Change.MULTIPLY, ENEMY_LIFI))],
    "a value that is picked": [plain(attack(Change.SET, PICKED))],
    "a ward against this prophecy": [
        plain(does("forbid", one(), ban=Ban.BE_PUSHED, other=SOURCE, lasts=FOR_GOOD))
    ],
    "destroyed by this prophecy": [when(Trigger(Occasion.DESTROYED, ANYONE, other=SOURCE), DRAW)],
    "immune in battle": [
        plain(does("forbid", one(), ban=Ban.BE_AFFECTED, sources=(Source.BATTLE, Source.TRAP)))
    ],
    "who passes, and not who is passed": [
        when(Trigger(Occasion.PASSES, ANYONE), does("block", TRIGGERING))
    ],
    "whose the summoned card is": [
        plain(annul(card=Target(Scope.ALL, Whose.ENEMY, kind=Kind.SPECIAL)))
    ],
    "the aggression is used, and not the prophecy": [
        plain(
            annul(
                sort=Annullable.PROPHECY, aimed_at=Target(Scope.ALL, filters=(Filter(Trait.SPENT),))
            )
        )
    ],
    "the card is chosen, and not the deck": [
        plain(does("send", TOP_CARD, pile=Pile.BOTTOM, chooser=Player.OPPONENT))
    ],
    "the card is chosen, and not its landmark": [
        plain(does("block", one(Filter(Trait.BEHIND, other=ALLIES)), chooser=Player.OPPONENT))
    ],
    "a state after 'that mercenary'": [
        when(
            Trigger(Occasion.SUMMONED, ALLIES),
            does("block", one(Filter(Trait.FACING, other=TRIGGERING), Filter(Trait.PROTECTED))),
        )
    ],
    "the landmark is on a tower": [
        plain(does("place", one(), place=Place(Spot.WITH), other=one(Filter(Trait.ON_TOWER))))
    ],
    "the table is the opponent's": [
        plain(
            does(
                "block",
                one(Filter(Trait.SQUARE, compare=Compare.MORE, than=ENEMY_LIFI), whose=Whose.ENEMY),
            )
        )
    ],
    "one foremost attacker is chosen": [
        plain(does("block", one(Filter(Trait.FOREMOST), Filter(Trait.ATTACKING))))
    ],
    "an unusual cost begins an ability": [plain(DRAW), plain(DRAW, costs=SKIP)],
    "also after 'this turn'": [plain(DRAW), plain(DRAW, timing=Timing.THIS_TURN, costs=SKIP)],
    "a card in play as a cost": [
        plain(DRAW, costs=(does("send", one(whose=Whose.OWN, piece=Piece.CARD), pile=Pile.HAND),))
    ],
    "recovered, and only then banished": [
        plain(
            does("recover", Target(Scope.TOP, Whose.OWN, zone=Zone.GRAVE)),
            does("send", THOSE, pile=Pile.REMOVED),
        )
    ],
    "in play, and not among those seen": [plain(LOOK, does("send", one(), pile=Pile.BOTTOM))],
    "counted in play, and not among those seen": [
        plain(
            LOOK,
            does("if", conditions=(Condition(Amount(Measure.CARDS, ANYONE)),), branches=((DRAW,),)),
        )
    ],
    "in hand, and not among those seen in a branch": [
        plain(
            does("if", conditions=(Condition(ENEMY_LIFI),), branches=((LOOK,),)),
            does("opponent_discards", amount=2, suit=Suit.MERCENARY),
        )
    ],
    "later, at the end of your turn": [
        plain(
            does(
                "later",
                amount=1,
                trigger=Trigger(Occasion.TURN_ENDS, by=Player.YOU),
                branches=((DRAW,),),
            )
        )
    ],
    "the attached card is discarded, and not its bearer": [
        ATTACH,
        plain(does("block", BEARER), timing=Timing.IF_DISCARDED),
    ],
    "its bearer is taken for good": [
        ATTACH,
        when(Trigger(Occasion.SKIPS), does("take_control", BEARER, lasts=FOR_GOOD)),
    ],
    "'by' names no cost": [
        plain(
            DRAW,
            does("forbid", one(), ban=Ban.BE_REVIVED, other=ALLIES),
            does("grant", one(count=2), knack=Knack.KEEPS_AGGRESSION),
        )
    ],
}
MERCENARIES = {
    "other than this card, and not one more": [
        plain(does("discard", one(OTHER, **IN_THEIR_HAND), by=Player.OPPONENT))
    ],
    "other than this card, and not than the last": [
        plain(does("block", one()), does("destroy", one(OTHER)))
    ],
    "a ban on summoning any but this card": [
        plain(does("forbid", ban=Ban.SUMMON, other=Target(Scope.ALL, filters=(OTHER,))))
    ],
    "an optional ban is used at will": [
        plain(does("may", branches=((does("forbid", one(), ban=Ban.MOVE),),)), does("bar_attacks"))
    ],
    "a bar outlasts the battle": [when(FIGHT, does("bar_summons"))],
    "so does a limit": [when(FIGHT, does("limit_summons", amount=1))],
    "from now on, at the start of each turn": [
        plain(
            does(
                "later",
                lasts=FOR_GOOD,
                trigger=Trigger(Occasion.TURN_STARTS),
                branches=((DRAW, does("forbid", one(), ban=Ban.BE_RETURNED)),),
            )
        )
    ],
    "'battling' is no deed": [
        plain(
            does(
                "forbid",
                Target(Scope.ALL, Whose.ENEMY, filters=(Filter(Trait.FIGHTING),)),
                ban=Ban.BE_RETURNED,
                lasts=FOR_GOOD,
            ),
            costs=SKIP,
        )
    ],
}
CARDS = {
    name: (kind, tuple(card))
    for kind, cards in ((Kind.PROPHECY, PROPHECIES), (Kind.NORMAL, MERCENARIES))
    for name, card in cards.items()
}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", CARDS)
def test_it_reads_back(name, lang):
    kind, card = CARDS[name]
    text = write_wording(card, lang)
    assert read_wording(text, kind) == card, text


@pytest.mark.parametrize(
    ("ability", "form"),
    [
        (plain(annul(card=ENEMIES)), plain(annul(Whose.ENEMY))),
        (plain(does("block", one(count=Amount(Measure.ALL)))), plain(does("block", ANYONE))),
        (
            plain(timing=Timing.INSTEAD, trigger=DOOM),
            plain(does("nothing"), timing=Timing.INSTEAD, trigger=DOOM),
        ),
        (
            when(DOOM, does("take_control", BEARER)),
            when(DOOM, does("take_control", BEARER, lasts=FOR_GOOD)),
        ),
    ],
)
def test_one_meaning_has_one_form(ability, form):
    assert settled(ability, Kind.PROPHECY) == form


@pytest.mark.parametrize(
    ("ability", "why"),
    [
        (plain(does("block", SOURCE)), "is no mercenary"),
        (plain(does("forbid", ban=Ban.ATTACK, other=SOURCE)), "is no mercenary"),
        (plain(attack(Change.SET, Amount(Measure.ALL))), "no end to reach"),
        (
            plain(does("block", one(Filter(Trait.ATTACK, compare=Compare.LESS, than=PICKED)))),
            "nobody picks",
        ),
        (
            plain(
                does("copy", one(piece=Piece.PROPHECY, zone=Zone.GRAVE)),
                does("place", THOSE, place=Place(Spot.SPECIAL)),
            ),
            "left the board",
        ),
        (plain(annul(Whose.OWN, card=ENEMIES)), "side of its card"),
        (plain(does("send", one(), pile=Pile.TOP), does("block", THOSE)), "left the board"),
        (
            plain(
                does("destroy", THIS),
                does("place", THIS, place=Place(Spot.START)),
                timing=Timing.TRAP,
            ),
            "left the board",
        ),
        (
            plain(does("place", THIS, place=Place(Spot.WITH), other=THIS), timing=Timing.TRAP),
            "its own square",
        ),
        (when(FIGHT, does("bar_attacks", lasts=Duration(Span.BATTLE))), "it has attacked"),
    ],
)
def test_what_no_card_can_mean_is_refused(ability, why):
    assert why in why_unplayable([ability], Kind.PROPHECY)
