"""Battles: the lifi, the tower that is won, the loser, and aggression."""

from lifitutor._game.abilities import Kind, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.tasks import AskOccupy
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import check_is_plain
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, prophecy, supposed
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.forms.mercenaries import spot_on
from lifitutor._judge.disputes.model import Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Table
from lifitutor._scenario import topics

_SINCE = ("next_turn", "won", "revived", "recovered", "sacrificed", "returned")


def battle_face(table: Table, *, mine: bool) -> str:
    return "attack" if (table.turn is table.me) == mine else "defence"


def _spend(table: Table, facts: Facts) -> Claim:
    attacks = facts["role"] == "attacks"
    table.turn = table.me if attacks else table.foe
    tower = "enemy_tower" if attacks else "own_tower"  # whoever defends a tower defends its own
    square = spot_on(table, tower if facts["ground"] == "tower" else "plain")
    table.battle(facts.mercenary("fighter"), square)
    table.disputed = table.answer(table.me, use=table.lifo(table.me, battle_face(table, mine=True)))
    return claims.ALLOWED


def _take_tower(table: Table, facts: Facts) -> Claim:
    tower, stays = spot_on(table, "enemy_tower"), facts["asks"] == "occupies"
    card = table.battle(facts.mercenary("winner"), tower, wins=True)
    table.preferred[AskOccupy] = {"occupy": stays}
    on_it = claims.ends_in(card, tower)
    return replace(on_it, holds=lambda played: on_it.holds(played) == stays)


def _defeat_asks(facts: Facts) -> Options:
    fires = {Timing.IF_DESTROYED, Timing.IF_SACRIFICED} & facts.mercenary("loser").timings
    return ("falls", "fires") if fires else ("falls",)


def _lose(table: Table, facts: Facts) -> Claim:
    table.turn, design = table.foe, facts.mercenary("loser")
    check_is_plain(design)
    card = parts.in_its_state(table, facts, table.battle(design, spot_on(table, "plain")))
    return claims.falls(card) if facts["asks"] == "falls" else claims.takes_effect(card)


def _fight_again(table: Table, design: Design, *, has_won: bool) -> Card:
    square = spot_on(table, "plain")
    if has_won:
        card = table.battle(design, square, wins=True)
        table.answer(table.me, aggression=card)
    else:
        card = table.mark(table.place(table.me, design, square), "spent")
    table.next_turn(table.foe)
    weakling = supposed("other", Kind.NORMAL, attack=0, defence=0)
    table.step(table.foe, **{"attack": card, "with": table.place(table.foe, weakling, square)})
    table.disputed = table.answer(table.me, aggression=card)
    return card


def _regain(table: Table, facts: Facts) -> Claim:
    me, since = table.me, facts["since"]
    design = facts.named("aggressor") or supposed("normal", Kind.NORMAL, aggression=1)

    def play(name: str, text: str, **keys: object) -> None:
        table.step(me, play=table.put(me, prophecy(name, text)), **keys)

    if since in ("next_turn", "won"):
        return replace(claims.ALLOWED, card=_fight_again(table, design, has_won=since == "won"))
    is_destroyed = since in ("revived", "recovered")
    card = table.put(me, design, "grave") if is_destroyed else table.place(me, design)
    table.mark(card, "spent")
    if since == "sacrificed":
        play("first", f"sacrifice 1: {DRAWS}", pay=[card])
    verbs = {"recovered": "recover 1 mercenary", "returned": "return 1 own mercenary to hand"}
    play("prophecy", verbs.get(since, "revive 1 mercenary"), target=card)
    return Claim(lambda p: card not in p.after.army(me).spent, topics.aggression_of(card), card)


FORMS = (
    Form(
        "fight",
        (7,),
        (
            parts.BY,
            Part("role", ("attacks", "defends"), Unsaid.ASKED),
            Part("ground", ("tower", "plain"), Unsaid.OPEN),
            parts.mercenary_part("fighter", unsaid=Unsaid.USUAL),
            asks(("spends",)),
        ),
        _spend,
    ),
    Form(
        "tower",
        (7, 1),
        (parts.BY, parts.mercenary_part("winner"), asks(("occupies", "declines"))),
        _take_tower,
    ),
    Form(
        "defeat",
        (2, 34, 33, 20),
        (
            parts.BY,
            parts.mercenary_part("loser", (*parts.KINDS, "if_destroyed", "if_sacrificed")),
            parts.STATE,
            asks(_defeat_asks),
        ),
        _lose,
    ),
    Form(
        "aggression",
        (23,),
        (
            parts.BY,
            Part("aggressor", ("normal",), takes=lambda design: design.aggression > 0),
            Part("since", _SINCE, Unsaid.ASKED),
            asks(("regains",)),
        ),
        _regain,
    ),
)
