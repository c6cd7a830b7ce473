"""Decks and graves."""

from lifitutor._game.abilities import Suit
from lifitutor._game.tasks import AskDraw
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import activation
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.forms.cards import DOES
from lifitutor._judge.disputes.model import Form, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Table


def _mix(table: Table, facts: Facts) -> Claim:
    for side in (table.me, table.foe):
        for suit in Suit:
            table.fill(side, facts["piles"].removesuffix("s"), suit)
    table.step(table.me, mix=facts["piles"])
    return claims.ALLOWED


def _run_out(table: Table, facts: Facts) -> Claim:
    me, asked = table.me, facts["asks"]
    table.preferred[AskDraw] = {"draw": [Suit.MERCENARY]}
    table.throw(me, "draw")
    if asked == "loses":
        table.place(me, mercenary("normal"))
        return Claim(lambda played: played.after.winner is table.foe)
    if asked == "plays_on":
        table.land(me, mercenary("normal"), table.landing(me))
    else:
        text = DOES["recover"] if asked == "recovers" else "gain 1 defence lifo"
        table.step(me, **activation(table, table.put(me, prophecy("prophecy", text))))
    return claims.ALLOWED


def _register(table: Table, facts: Facts) -> Claim:
    is_a_prophecy = facts["twin"] == "prophecy"
    design = table.know(prophecy("prophecy", DRAWS) if is_a_prophecy else facts.mercenary("twin"))
    if facts["decks"] == "both":
        table.step(table.foe, register=[design.id])
    listed = [design] if facts["decks"] == "both" else [design, design]
    if facts["decks"] == "alike":
        listed[1] = table.know(replace(design, id="alike", name=prophecy("alike", "").name))
    table.step(table.me, register=[each.id for each in listed])
    return claims.ALLOWED


FORMS = (
    Form(
        "mix",
        (15, 16),
        (parts.BY, Part("piles", ("graves", "decks"), Unsaid.ASKED), asks(("mixes",))),
        _mix,
    ),
    Form(
        "empty_deck",
        (30, 29),
        (
            parts.BY,
            Part("exhausted", ("mercenaries",)),
            asks(("loses", "plays_on", "recovers", "prophesies")),
        ),
        _run_out,
    ),
    Form(
        "duplicate",
        (42,),
        (
            parts.BY,
            Part("twin", (*parts.KINDS, "prophecy"), takes=lambda design: True),
            Part("decks", ("same", "both", "alike"), Unsaid.ASKED),
            asks(("registers",)),
        ),
        _register,
    ),
)
