"""An annul or a protection, in answer to something that the dispute only names."""

from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Card, Design
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import (
    activation,
    aim_of,
    bring,
    check_is_plain,
    is_activated,
)
from lifitutor._judge.disputes.claims import Claim
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy, supposed
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.forms.cards import DOES
from lifitutor._judge.disputes.forms.squares import ON_LANDING
from lifitutor._judge.disputes.model import Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import DRAWS, Move, Table
from lifitutor._scenario import topics

_ANNULLED = (
    *("prophecy", "power", "annul", "protection", "trap", "square"),
    *("skip_turn", "face", "summon", "move", "attack"),
)
_THREATS = ("destruction", "mass", "sacrifice", "trap", "battle", "block")


def _annulling_turns(facts: Facts) -> Options:
    """One's own throw happens in one's own turn, and so on."""
    if facts["annulled"] in ("face", "summon", "move", "attack"):
        return ("other",)
    if facts["annulled"] in ("annul", "protection", "trap", "square"):
        return ("own", "other")
    return ("own",) if facts["annulled"] == "skip_turn" else ("other", "own")


def foe_plays(table: Table, effect: str, **aim: Card) -> None:
    card = table.put(table.foe, prophecy("enemy_prophecy", table.in_time(table.foe, effect)))
    table.step(table.foe, play=card, **aim)


def _foe_answers(table: Table, effect: str, answer: str, **aim: Card) -> None:
    first = table.put(table.me, prophecy("first", table.in_time(table.me, effect)))
    table.step(table.me, play=first, **aim)
    card = table.put(table.foe, prophecy("enemy_prophecy", f"any time: {answer}"))
    table.answer(table.foe, play=card, **aim)


def _step_on_a_trap(table: Table, design: Design) -> Card:
    square = table.landing(table.me)
    table.place(table.foe, prophecy("trap", f"trap: {ON_LANDING['destroy_one']}"), square)
    return table.land(table.me, design, square, "dice" if table.turn is table.me else "pushed")


def _announce(table: Table, what: str) -> Move:
    """Has it happen, and gives the keys that aim an annul at it."""
    foe, turn = table.foe, table.turn
    match what:
        case "prophecy":
            foe_plays(table, DRAWS)
        case "power":
            design = supposed("enemy", Kind.NORMAL, table.in_time(foe, DRAWS))
            table.step(foe, power=table.place(foe, design))
        case "annul":
            _foe_answers(table, DRAWS, "annul")
        case "protection":
            victim = table.place(foe, mercenary("normal"))
            _foe_answers(table, DOES["destroy_one"], DOES["protect"], target=victim)
        case "trap":
            _step_on_a_trap(table, mercenary("normal"))
            return {"against": "trap"}
        case "square":
            table.land(turn, mercenary("normal"), table.special_square(table.landing(turn)))
            return {"against": "square"}
        case "skip_turn" | "face":
            face = "skip_turn" if what == "skip_turn" else "attack"
            table.throw(turn, face)
            return {"target": face}
        case "summon":
            table.summon(foe, mercenary("enemy"))
        case "move":
            table.land(foe, mercenary("enemy"), table.landing(foe))
        case _:
            table.battle(mercenary("normal"), table.squares.plain(table.me, shared=True))
    return {}


def _annul(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    aim, design = _announce(table, facts["annulled"]), parts.source_of(facts, "annul")
    check_is_plain(design)
    card = bring(table, table.me, design)
    table.disputed = table.answer(table.me, **activation(table, card, **aim))
    return replace(claims.ANNULS, topic=topics.play_of(card))


def _protects(design: Design) -> bool:
    aim = aim_of(design)
    return is_activated(design) and aim is not None and aim.verb.keyword is Keyword.PROTECT


def _threaten(table: Table, threat: str, design: Design) -> Card:
    if threat == "battle":
        return table.battle(design, table.squares.plain(table.me, shared=True))
    if threat == "trap":
        return _step_on_a_trap(table, design)
    card = table.place(table.me, design)
    if threat in ("mass", "sacrifice"):
        foe_plays(table, DOES["destroy_all" if threat == "mass" else "force"])
    else:
        # What follows the destruction is what tells a protection from an annul (rule 14).
        foe_plays(table, DOES["block" if threat == "block" else "destroy_and_draw"], target=card)
    return card


def _protect(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    ward, threat = facts.mercenary("ward"), facts["threat"]
    design = parts.source_of(facts, DOES["protect"])
    check_is_plain(design)
    # A power shields its own mercenary, so that no second one is there to be hit in its place.
    if is_its_own := facts["source"] == "power" and not ward.abilities:
        abilities = parts.source_of(facts, "protect this mercenary").abilities
        ward = replace(ward, abilities=abilities)
    card = _threaten(table, threat, ward)
    shield = card if is_its_own else bring(table, table.me, design)
    aim = {"against": "trap"} if threat == "trap" else {}
    table.disputed = table.answer(table.me, **activation(table, shield, card, **aim))
    if facts["asks"] == "allowed":
        return claims.allowed(shield)
    harm = claims.is_marked(card, Keyword.BLOCK) if threat == "block" else claims.falls(card)
    return replace(harm, holds=lambda played: not harm.holds(played))


FORMS = (
    Form(
        "annul",
        (14, 21, 11, 25, 4),
        (
            parts.BY,
            replace(parts.SOURCE, takes=lambda design: is_activated(design) and design.annuls),
            parts.SAYS,
            Part("annulled", _ANNULLED, Unsaid.ASKED),
            Part("turn", _annulling_turns),
            asks(("annuls",)),
        ),
        _annul,
    ),
    Form(
        "protect",
        (34, 14, 4),
        (
            parts.BY,
            replace(parts.SOURCE, takes=_protects),
            parts.SAYS,
            Part("turn", ("other", "own")),
            parts.mercenary_part("ward", unsaid=Unsaid.USUAL),
            Part("threat", _THREATS, Unsaid.ASKED),
            asks(("saved", "allowed")),
        ),
        _protect,
    ),
)
