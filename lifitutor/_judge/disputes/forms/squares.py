"""Traps and special squares."""

from lifitutor._game.cards import Card, Design
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import check_is_plain, effects_of, is_a_trap
from lifitutor._judge.disputes.claims import Claim, Played
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.model import NONE, Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Table
from lifitutor._scenario import topics

ON_LANDING = {
    "destroy_one": "destroy this mercenary",
    "destroy_all": "destroy all mercenaries",
    "force": "opponent sacrifices 1",
    "block": "block this mercenary",
    "push": "push this mercenary back by 1",
    "draw": DRAWS,
}
_SITES = ("free", "enemy_half", "tower", "special", "enemy", "own", "trap")


def _trap(facts: Facts, part: str, option: str) -> Design:
    design = facts.named(part) or prophecy("trap", f"trap: {ON_LANDING[option]}")
    check_is_plain(design)
    return design


def _lay(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    site, foe = facts["site"], table.foe
    if site == "tower":
        square = table.squares.tower(table.me)
    elif site in ("free", "own"):
        square = table.squares.plain(table.me)
    else:
        square = table.squares.plain(foe) if site == "enemy_half" else table.landing(foe)
    if site == "special":
        table.special_square(square, ON_LANDING["block"])
    elif site in ("enemy", "own"):
        table.place(foe if site == "enemy" else table.me, mercenary(site), square)
    elif site == "trap":
        table.place(foe, prophecy("enemy_trap", f"trap: {ON_LANDING['block']}"), square)
    card = table.put(table.me, _trap(facts, "laid", "destroy_one"))
    table.step(table.me, play=card, square=square)
    return claims.ends_in(card, square)


def _hit(card: Card, verb: str, square: int) -> Claim:
    """That an effect does its work on the mercenary that has come to the square."""
    befalls = claims.befalls(card, verb)
    if verb != "push_back" and befalls:
        return befalls
    return replace(claims.moves(card), holds=lambda played: _is_pushed(played, card, square))


def _is_pushed(played: Played, card: Card, square: int) -> bool:
    board, now = played.after.setup.board, played.after.square_of(card)
    return now is not None and (board.lead(card.owner, now, square) or 0) < 0


def _outcomes(verb: str) -> Options:
    if verb in ("destroy", "opponent_sacrifices"):
        return ("goes_off", "falls")
    return ("goes_off", "hit") if verb in ("block", "push_back") else ("goes_off",)


def _trap_verb(facts: Facts) -> str:
    design = facts.named("trap") or prophecy("trap", f"trap: {ON_LANDING[facts['trap']]}")
    return effects_of(design)[0].verb


def _spring(table: Table, facts: Facts) -> Claim:
    side, way = parts.owner(table, facts), facts["arrival"]
    square = table.landing(side)
    table.turn = side.other if way == "pushed" else side
    trap = table.place(table.me, _trap(facts, "trap", facts["trap"]), square)
    end = table.board.ahead(side, square, 1) if way == "passes" else square
    card = table.land(side, facts.mercenary("victim"), end, "dice" if way == "passes" else way)
    parts.in_its_state(table, facts, card)
    if facts["asks"] == "goes_off":
        return claims.takes_effect(trap)
    return _hit(card, _trap_verb(facts), square)


def _square_verb(facts: Facts) -> str:
    return effects_of(prophecy("trap", f"trap: {ON_LANDING[facts['effect']]}"))[0].verb


def _come_again(table: Table, facts: Facts, square: int) -> Card:
    me, earlier = table.me, facts["fired"]
    card = table.land(me, facts.mercenary("lander"), square)
    if earlier == "another_mercenary":
        return table.land(me, mercenary("other"), square, "forward")
    if earlier == "another_square":
        table.special_square(table.board.ahead(me, square, 1))
    else:
        table.step(me, use=table.lifo(me, "back"), target=card)
    if earlier == "earlier_turn":
        table.next_turn(table.foe)
        table.next_turn(me)
    table.step(me, use=table.lifo(me, "forward"), target=card)
    return card


def _land(table: Table, facts: Facts) -> Claim:
    me, way = table.me, facts.get("way", "dice")
    table.turn = table.foe if way == "pushed" else me
    square = table.special_square(table.landing(me), ON_LANDING[facts["effect"]])
    if facts.get("fired", NONE) == NONE:
        card = table.land(me, facts.mercenary("lander"), square, way)
    else:
        card = _come_again(table, facts, square)
    parts.in_its_state(table, facts, card)
    if facts["reply"] == "protect":
        shield = table.put(me, prophecy("prophecy", "any time: protect 1 mercenary"))
        table.answer(me, play=shield, target=card, against="square")
    elif facts["reply"] == "lifo":
        table.lifo(table.foe, "defence")
        table.answer(me, use=table.lifo(me, "block_defence"))
    if facts["asks"] == "goes_off":
        return Claim(lambda played: played.has("square-fires"), topics.effect_of(square))
    return _hit(card, _square_verb(facts), square)


FORMS = (
    Form(
        "lay",
        (13, 22),
        (
            parts.BY,
            Part("laid", ("trap",), takes=is_a_trap),
            Part("site", _SITES, Unsaid.OPEN),
            parts.TURN,
            asks(("laid",)),
        ),
        _lay,
    ),
    Form(
        "trap",
        (13, 2, 34),
        (
            parts.BY,
            Part("trap", tuple(ON_LANDING), Unsaid.ASKED, is_a_trap),
            parts.mercenary_part("victim"),
            Part("whose", ("enemy", "own")),
            parts.STATE,
            Part("arrival", ("dice", "pushed", "passes")),
            asks(lambda facts: _outcomes(_trap_verb(facts))),
        ),
        _spring,
    ),
    Form(
        "square",
        (3, 11, 2, 34),
        (
            parts.BY,
            parts.mercenary_part("lander", unsaid=Unsaid.USUAL),
            parts.STATE,
            Part("effect", ("draw", "destroy_one", "destroy_all", "block", "push")),
            Part(
                "fired",
                lambda facts: (
                    (NONE, "this_turn", "another_mercenary", "earlier_turn", "another_square")
                    if facts["effect"] == "draw"
                    else ()
                ),
                Unsaid.ASKED,
            ),
            Part(
                "way",
                lambda facts: (
                    ("dice", "forward", "pushed") if facts.get("fired", NONE) == NONE else ()
                ),
            ),
            Part("reply", (NONE, "protect", "lifo")),
            asks(lambda facts: _outcomes(_square_verb(facts))),
        ),
        _land,
    ),
)
