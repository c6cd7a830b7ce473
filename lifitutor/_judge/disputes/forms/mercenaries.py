"""Where a mercenary may be summoned, may stop, and may leave."""

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Design
from lifitutor._game.verbs import Keyword
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import ability_of, activation, bring
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.model import NONE, Form, Part, Unsaid, asks
from lifitutor._judge.disputes.table import Table

_SPOTS = ("plain", "special", "enemy_tower", "own_tower")


def _limits_summons(design: Design) -> bool:
    ability = ability_of(design)
    return ability is not None and ability.says(Keyword.LIMIT_SUMMONS)


def _summon(table: Table, facts: Facts) -> Claim:
    design = facts.mercenary("summoned")
    if facts["limit"] != NONE:
        text = "this turn: opponent summons at most 1"
        limit = bring(table, table.foe, facts.named("limit") or prophecy("enemy_prophecy", text))
        table.phase = "throw"
        table.step(table.foe, **activation(table, limit))
        table.throw(table.me)
    for number in range(facts.count("earlier")):
        table.summon(table.me, mercenary(design.kind.value, number + 1))
    place = {"square": table.squares.tower(table.me)} if facts["place"] == "tower" else {}
    table.summon(table.me, design, **place)
    return claims.ALLOWED


def spot_on(table: Table, spot: str) -> int:
    """One that both sides can stand on."""
    squares, side = table.squares, table.me if spot.startswith("own") else table.foe
    if spot.endswith("tower"):
        return squares.shared(squares.tower(side, shared=True))
    if spot.endswith("first"):
        return squares.shared(table.board.first_square(side))
    square = squares.shared(table.landing(table.me))
    return table.special_square(square) if spot == "special" else square


def _stop(table: Table, facts: Facts) -> Claim:
    square = spot_on(table, facts["spot"])
    for side, part in ((table.me, "friends"), (table.foe, "enemies")):
        for _ in range(facts.count(part)):
            table.place(side, table.spare(Suit.MERCENARY), square)
    return claims.ends_in(table.land(table.me, facts.mercenary("mover"), square), square)


def _leave(table: Table, facts: Facts) -> Claim:
    square = spot_on(table, facts["held"])
    if facts["company"] == "enemy":
        table.place(table.foe, mercenary("enemy"), square)
    table.move(table.place(table.me, facts.mercenary("leaver"), square))
    return claims.ALLOWED


FORMS = (
    Form(
        "summon",
        (18, 1),
        (
            parts.BY,
            parts.mercenary_part("summoned"),
            Part("place", ("start", "tower"), Unsaid.ASKED),
            Part("earlier", parts.counts(0, 9)),
            Part("limit", (NONE, "one"), takes=_limits_summons),
            asks(("allowed",)),
        ),
        _summon,
    ),
    Form(
        "stop",
        (8, 1),
        (
            parts.BY,
            parts.mercenary_part("mover"),
            Part("spot", _SPOTS, Unsaid.ASKED),
            Part("friends", parts.counts(0, 9)),
            Part("enemies", parts.counts(0, 9)),
            asks(("stops",)),
        ),
        _stop,
    ),
    Form(
        "leave",
        (6, 7),
        (
            parts.BY,
            parts.mercenary_part("leaver", unsaid=Unsaid.USUAL),
            Part("held", (*_SPOTS, "enemy_first", "own_first"), Unsaid.ASKED),
            Part("company", ("enemy", "nobody")),
            asks(("goes_on",)),
        ),
        _leave,
    ),
)
