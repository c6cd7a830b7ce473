"""The order of a turn, what recurs in it, and how it ends."""

from lifitutor._game.abilities import RECURRING, Kind, Suit
from lifitutor._game.events import Event
from lifitutor._game.tasks import AskDraw
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import activation, check_is_plain
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, supposed
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.model import Form, Part, Unsaid, asks
from lifitutor._judge.disputes.table import Move, Table
from lifitutor._scenario import topics

_DEEDS = ("throw", "summon", "play", "move", "battle", "end")
_RECURS = {"each_own": "each of your turns", "each": "each turn"}
_MOMENTS = ("arrival", "other_throw", "other_end", "own_next")


def _do(table: Table, deed: str) -> Move:
    me = table.me
    match deed:
        case "throw":
            table.throw(me)
        case "summon":
            table.summon(me, table.spare(Suit.MERCENARY))
        case "play":
            table.step(me, play=table.put(me, table.spare(Suit.PROPHECY)))
            table.fill(me, "deck", Suit.PROPHECY)
        case "move":
            table.land(me, table.spare(Suit.MERCENARY), table.landing(me))
        case "battle":
            fighter, square = (
                table.spare(Suit.MERCENARY),
                table.squares.plain(table.foe, shared=True),
            )
            table.step(
                me,
                **{
                    "attack": table.place(table.foe, table.spare(Suit.MERCENARY), square),
                    "with": table.place(me, fighter, square),
                },
            )
        case _:
            table.step(me, end_turn=True)
    return table.steps[-1]


def _in_order(table: Table, facts: Facts) -> Claim:
    """An order is required if the other way round is refused."""
    is_required = facts["asks"] == "required"
    first, second = (facts["first"], facts["second"])[:: -1 if is_required else 1]
    if second == "throw":
        table.phase = "throw"
    _do(table, first)
    if second != "throw":
        _do(table, second)
    return Claim(lambda played: played.move.failed == is_required)


def _upkeep(table: Table, facts: Facts) -> Claim:
    me, deed = table.me, facts["against"]
    design = supposed("holder", Kind.NORMAL, f"{_RECURS['each_own']}: gain 1 defence lifo")
    card = table.place(me, design, table.free_square(me))
    table.disputed = table.throw(me)
    if deed != "throw":
        _do(table, deed)

    def is_upkeep(event: Event) -> bool:
        return event.key == "upkeep-own-fires"

    def holds(played: claims.Played) -> bool:
        first = played.steps[-1].events[0]
        return played.comes_first(is_upkeep, lambda event: event is first)

    return Claim(holds, topics.play_of(card))


def _recur(table: Table, facts: Facts) -> Claim:
    me, moment = table.me, _MOMENTS.index(facts["moment"])
    design = facts.named("recurring")
    if design is None:
        text = f"{_RECURS[facts['recurring']]}: gain 1 defence lifo"
        design = supposed("holder", Kind.NORMAL, text)
    check_is_plain(design)
    if design.is_prophecy:
        card = table.put(me, design)
        table.step(me, **activation(table, card))
    else:
        card = table.summon(me, design)["summon"]
    if moment >= 1:
        table.next_turn(table.foe)
    if moment >= 2:
        table.step(table.foe, end_turn=True)
    if moment >= 3:
        table.throw(me)
    fires = claims.takes_effect(card)

    def holds(played: claims.Played) -> bool:
        keys = ("upkeep-own-fires", "upkeep-each-fires", "upkeep-each-own")
        return played.has(*keys) and fires.holds(played)

    return Claim(holds, fires.topic, card)


def _hold(table: Table, facts: Facts) -> Claim:
    me = table.me
    held = {Suit.MERCENARY: facts.count("mercenaries"), Suit.PROPHECY: facts.count("prophecies")}
    fuller = max(held, key=held.__getitem__)
    draws = facts["when"] == "drawn" and held[fuller] > 0
    for suit, count in held.items():
        table.fill(me, "hand", suit, count - (draws and suit is fuller))
    if draws:
        table.fill(me, "deck", fuller)
        table.preferred[AskDraw] = {"draw": [fuller]}
        table.throw(me, "draw")
    else:
        table.turn = table.foe if facts["when"] == "other_end" else me
        table.step(table.turn, end_turn=True)
    hand = topics.size_of(me, "hand")
    return Claim(lambda played: len(played.after.army(me).hand) == sum(held.values()), hand)


FORMS = (
    Form(
        "order",
        (9,),
        (
            parts.BY,
            Part("first", _DEEDS, Unsaid.ASKED),
            Part("second", lambda f: tuple(d for d in _DEEDS if d != f["first"]), Unsaid.ASKED),
            asks(("allowed", "required")),
        ),
        _in_order,
    ),
    Form(
        "upkeep",
        (9,),
        (parts.BY, Part("against", _DEEDS, Unsaid.ASKED), asks(("upkeep_first",))),
        _upkeep,
    ),
    Form(
        "recur",
        (36, 37),
        (
            parts.BY,
            Part("recurring", tuple(_RECURS), Unsaid.ASKED, lambda d: bool(RECURRING & d.timings)),
            Part("moment", _MOMENTS, Unsaid.OPEN),
            asks(("recurs",)),
        ),
        _recur,
    ),
    Form(
        "hand",
        (24, 38),
        (
            parts.BY,
            Part("mercenaries", parts.counts(0, 12), Unsaid.ASKED),
            Part("prophecies", parts.counts(0, 12), Unsaid.ASKED),
            Part("when", ("end", "drawn", "other_end"), Unsaid.ASKED),
            asks(("keeps_all",)),
        ),
        _hold,
    ),
)
