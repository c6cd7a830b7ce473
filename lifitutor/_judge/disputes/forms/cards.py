"""A prophecy or a power is used, and is perhaps answered."""

from lifitutor._game.abilities import Kind, Suit, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.events import Verdict
from lifitutor._game.tasks import AskSacrifice
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import (
    activation,
    aim_of,
    bring,
    check_is_plain,
    effects_of,
    is_activated,
    reach_of,
    sides_aimed_at,
)
from lifitutor._judge.disputes.claims import Claim, Played
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy, supposed
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.model import NONE, Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Table
from lifitutor._scenario import topics
from lifitutor._scenario.expectations import drawers

DOES = {
    "destroy_one": "destroy 1 mercenary",
    "destroy_and_draw": f"destroy 1 mercenary, then {DRAWS}",
    "destroy_two": "destroy 2 mercenaries",
    "destroy_all": "destroy all mercenaries",
    "force": "opponent sacrifices 1",
    "block": "block 1 mercenary",
    "push": "push 1 mercenary back by 1",
    "advance": "advance 1 mercenary by 1",
    "protect": "protect 1 mercenary",
    "annul": "annul",
    "revive": "revive 1 mercenary",
    "recover": "recover 1 mercenary",
    "draw": DRAWS,
    "both_draw": "both draw 1 prophecy",
}
_SEVERAL = 3
_ANNULS = ("annul", "annul_power")


def source_in(facts: Facts) -> Design:
    return parts.source_of(facts, DOES.get(facts.get("does", ""), ""))


def _targets(facts: Facts) -> Options:
    design = source_in(facts)
    if (aim := aim_of(design)) is None:
        return ("nothing",) if design.annuls else ()
    fallen = ("if_destroyed", "if_sacrificed") if aim.verb.harm == "loss" else ()
    several = ("several",) if fallen and reach_of(design) == "all" else ()
    return (*parts.KINDS, *fallen, *several, *(("nobody",) if design.is_prophecy else ()))


def _is_aimed(facts: Facts) -> bool:
    return facts.get("target", "nobody") not in ("nobody", "nothing")


def _whose(facts: Facts) -> Options:
    aim = aim_of(source_in(facts))
    return sides_aimed_at(aim) if aim and _is_aimed(facts) else ()


def _states(facts: Facts) -> Options:
    is_on_the_board = _is_aimed(facts) and reach_of(source_in(facts)) != "grave"
    return parts.STATE.offered(facts) if is_on_the_board else ()


def _onto(facts: Facts) -> Options:
    aim = aim_of(source_in(facts))
    moves = aim and aim.verb in ("push_back", "advance", "revive") and _is_aimed(facts)
    return (NONE, "tower") if moves else ()


def _answers(facts: Facts) -> Options:
    if "target" in facts and not _is_aimed(facts):
        return ()
    return (NONE, *_ANNULS, "protect", "protect_power")


def _asks(facts: Facts) -> Options:
    design = source_in(facts)
    aim, verbs = aim_of(design), [effect.verb for effect in effects_of(design)]
    is_answered = facts.get("answer", NONE) != NONE
    is_lethal = bool(_is_aimed(facts) and aim and aim.verb.harm == "loss")
    timings = (
        facts.mercenary("target").timings if is_lethal and facts["target"] != "several" else ()
    )
    offered = {
        "countered": facts.get("counter", NONE) != NONE,
        "stopped": is_answered,
        "falls": is_lethal and facts["target"] != "several",
        "fires": is_lethal and bool({Timing.IF_DESTROYED, Timing.IF_SACRIFICED} & {*timings}),
        "all_fire": facts.get("target") == "several",
        "allowed": True,
        "answered": is_answered,
        "works": True,
        "burned": design.is_prophecy,
        "draws": "draw" in verbs,
        "draws_first": "both_draw" in verbs,
        "owner_picks": is_lethal and reach_of(design) == "forced",
    }
    return tuple(name for name, is_offered in offered.items() if is_offered)


def _victims(table: Table, facts: Facts, design: Design) -> list[Card]:
    if not _is_aimed(facts):
        return []
    side, aim = parts.owner(table, facts), aim_of(design)
    if facts["target"] == "several":
        return [table.place(side, mercenary("if_destroyed", n + 1)) for n in range(_SEVERAL)]
    victim, square = facts.mercenary("target"), None
    if victim.abilities_timed(Timing.IF_DESTROYED) or victim.abilities_timed(Timing.IF_SACRIFICED):
        check_is_plain(victim)
    if reach_of(design) == "grave":
        return [table.put(side, victim, "grave")]
    if facts.get("onto") == "tower" and aim and isinstance(aim.amount, int):
        steps = aim.amount if aim.verb == "advance" else -aim.amount
        square = table.squares.before(side, table.squares.tower(side), steps)
    return [parts.in_its_state(table, facts, table.place(side, victim, square))]


def _reply(facts: Facts, part: str) -> Design | None:
    if (option := facts.get(part, NONE)) == NONE or facts.named(part):
        return facts.named(part)
    effect, _, power = option.partition("_")
    if power:
        return supposed(f"{part}_power", Kind.NORMAL, DOES[effect])
    return prophecy(part, DOES[effect])


def _stage(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    design = source_in(facts)
    check_is_plain(design, has_a_real_target=bool(facts.named("target")))
    victims = _victims(table, facts, design)
    victim, keys = next(iter(victims), None), {}
    if facts.get("onto") == "tower" and reach_of(design) == "grave":
        keys["square"] = table.squares.tower(table.me)
    if facts["asks"] == "owner_picks":
        table.place(table.foe, table.spare(Suit.MERCENARY))
    card = bring(table, table.me, design)
    aimless = {} if victim else {"aimless": True}
    moves = [table.step(table.me, **activation(table, card, victim, **aimless, **keys))]
    for part, side in (("answer", table.foe), ("counter", table.me)):
        if reply := _reply(facts, part):
            check_is_plain(reply)
            shielded = victim if victim and victim.owner is side else None
            answer = activation(table, bring(table, side, reply), shielded)
            moves.append(table.answer(side, **answer))
    table.disputed = moves[{"answered": 1, "stopped": 1, "countered": 2}.get(facts["asks"], 0)]
    return _claim(table, facts["asks"], card, victims)


def _claim(table: Table, asked: str, card: Card, victims: list[Card]) -> Claim:
    def is_annulled(played: Played, move: int) -> bool:
        return played.steps[-1].moves[move].verdict is Verdict.ANNULLED

    aim, about_it = aim_of(card), topics.play_of(card)
    match asked:
        case "allowed":
            return claims.allowed(card)
        case "answered":
            return claims.ALLOWED
        case "stopped":
            return Claim(lambda played: is_annulled(played, 0), about_it, card)
        case "countered":
            return Claim(lambda played: is_annulled(played, 1), about_it, card)
        case "burned":
            return claims.burned(card)
        case "falls":
            return claims.falls(victims[0])
        case "fires" | "all_fire":
            return claims.takes_effect(*victims)
        case "draws":
            drawn = claims.draws(table.me)
            return replace(drawn, topic=replace(drawn.topic, cards=about_it.cards))
        case "draws_first":
            return Claim(lambda played: drawers(played.events)[:1] == (table.me,), about_it)
        case "owner_picks":
            return claims.chooses(table.foe, AskSacrifice)
    befalls = claims.befalls(victims[0], aim.verb) if victims and aim else None
    return replace(befalls or claims.takes_effect(card), card=card)


FORMS = (
    Form(
        "card",
        (2, 4, 10, 14, 19, 21, 28, 29, 31, 33, 34, 1),
        (
            parts.BY,
            parts.SOURCE,
            parts.unless_named("does", tuple(DOES)),
            parts.SAYS,
            parts.TURN,
            Part("target", _targets, Unsaid.ASKED, parts.is_a_mercenary, like="normal"),
            Part("whose", _whose),
            Part("state", _states),
            Part("onto", _onto),
            Part("answer", _answers, takes=is_activated),
            Part(
                "counter",
                lambda facts: (NONE, *_ANNULS) if facts.get("answer", NONE) != NONE else (),
                takes=lambda design: is_activated(design) and design.annuls,
            ),
            asks(_asks),
        ),
        _stage,
    ),
)
