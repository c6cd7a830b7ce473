"""Sacrifices and discards, and the cards that stay in play."""

from lifitutor._game.abilities import Suit, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.tasks import AskDiscard
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import (
    ability_of,
    activation,
    bring,
    check_is_plain,
    is_activated,
    payment,
)
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, prophecy
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.forms.answers import foe_plays
from lifitutor._judge.disputes.model import Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Table

_PRICES = {
    "sacrifice": "sacrifice 1",
    "two_sacrifices": "sacrifice 2",
    "discard": "discard 1",
    "two_discards": "discard 2",
}
_SHORT = ("enough", "nothing", "too_little")
_ON_LEAVING = {Timing.IF_DESTROYED, Timing.IF_SACRIFICED}


def _source(facts: Facts) -> Design:
    return parts.source_of(facts, DRAWS, _PRICES.get(facts.get("price", ""), ""))


def _price(design: Design) -> tuple[int, int]:
    """In sacrifices and in discards."""
    ability = ability_of(design)
    return (ability.sacrifice, ability.discard) if ability else (0, 0)


def _payments(facts: Facts) -> Options:
    sacrifices, discards = _price(_source(facts))
    short = ("nothing", "too_little") if sacrifices + discards > 1 else ("nothing",)
    return (
        (*parts.KINDS, "if_destroyed", "if_sacrificed", *short)
        if sacrifices
        else ("enough", *short)
    )


def _sacrifices(facts: Facts) -> bool:
    return facts["payment"] not in _SHORT


def _cost_asks(facts: Facts) -> Options:
    fires = _sacrifices(facts) and _ON_LEAVING & facts.mercenary("payment").timings
    burned = ("burned",) if _source(facts).is_prophecy else ()
    return ("paid", *(("fires",) if fires else ()), *burned)


def _pay(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    design, victim = _source(facts), None
    check_is_plain(design)
    if _sacrifices(facts):
        check_is_plain(facts.mercenary("payment"))
        victim = table.place(parts.owner(table, facts), facts.mercenary("payment"))
        parts.in_its_state(table, facts, victim)
        if victim.owner is table.foe:  # so that all that is wrong with the payment is whose it is
            table.place(table.me, table.spare(Suit.MERCENARY))
    card = bring(table, table.me, design)
    lacking = sum(_price(design)) if facts["payment"] == "nothing" else facts["payment"] != "enough"
    paid = [*([victim] if victim else []), *payment(table, card, less=lacking)]
    keys = activation(table, card, pay=paid if victim or not lacking else [])
    if design.annuls:
        foe_plays(table, DRAWS)
    table.disputed = (table.answer if design.annuls else table.step)(table.me, **keys)
    if facts["asks"] == "fires" and victim:
        return claims.takes_effect(victim)
    return claims.burned(card) if facts["asks"] == "burned" else claims.takes_effect(card)


def _discard(table: Table, facts: Facts) -> Claim:
    me, is_a_prophecy = table.me, facts["discarded"] == "prophecy"
    design = prophecy("prophecy", f"any time: {DRAWS}") if is_a_prophecy else None
    design = design or facts.mercenary("discarded")
    check_is_plain(design)
    card = table.put(me, design)
    table.preferred[AskDiscard] = {"discard": [card]}
    match facts["cause"]:
        case "lifo":
            table.throw(me, "discard")
        case "card":
            foe_plays(table, "opponent discards 1")
        case "cost":
            first = table.put(me, prophecy("first", f"discard 1: {DRAWS}"))
            table.step(me, play=first, pay=[card])
        case _:
            table.fill(me, "hand", design.suit, table.setup.game.hand_limit)
            table.step(me, end_turn=True)
    if design.is_prophecy and Timing.IF_DISCARDED not in design.timings:
        table.step(me, play=card)
    return claims.takes_effect(card)


def _last(table: Table, facts: Facts) -> Claim:
    design = facts.named("lasting") or prophecy("lasting", f"for 3 turns, each turn: {DRAWS}")
    check_is_plain(design)
    card: Card = table.put(table.me, design)
    table.step(table.me, **activation(table, card, hidden=facts["display"] == "hidden"))
    stays = claims.ends_in(card, "lasting")
    if facts["asks"] == "chips":
        return replace(stays, holds=lambda played: any(p.chips for p in played.after.lasting))
    return claims.burned(card) if facts["asks"] == "burned" else stays


FORMS = (
    Form(
        "cost",
        (17, 33, 34),
        (
            parts.BY,
            replace(
                parts.SOURCE, takes=lambda design: is_activated(design) and any(_price(design))
            ),
            parts.unless_named("price", tuple(_PRICES)),
            parts.SAYS,
            parts.TURN,
            Part("payment", _payments, Unsaid.ASKED, parts.is_a_mercenary, like="normal"),
            Part("whose", lambda facts: ("own", "enemy") if _sacrifices(facts) else ()),
            Part("state", lambda facts: parts.STATE.offered(facts) if _sacrifices(facts) else ()),
            asks(_cost_asks),
        ),
        _pay,
    ),
    Form(
        "discard",
        (5, 20),
        (
            parts.BY,
            Part(
                "discarded",
                ("prophecy", "if_discarded", "if_destroyed"),
                Unsaid.ASKED,
                lambda design: bool(design.abilities),
            ),
            Part("cause", ("lifo", "card", "cost", "excess")),
            asks(("takes_effect",)),
        ),
        _discard,
    ),
    Form(
        "lasting",
        (12,),
        (
            parts.BY,
            Part(
                "lasting", ("prophecy",), takes=lambda design: design.is_prophecy and design.stays
            ),
            Part("display", ("shown", "hidden"), Unsaid.ASKED),
            asks(("stays", "burned", "chips")),
        ),
        _last,
    ),
)
