"""The smallest table for each dispute. The disputed thing is Red's, and is the last to happen."""

from lifitutor._game.setup import Setup
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._judge.quick import Dispute
from lifitutor._judge.quick_table import Data, Table

_AIMED = {
    "destroy_one": "destroy 1 mercenary",
    "destroy_two": "destroy 2 mercenaries",
    "destroy_all": "destroy all enemy mercenaries",
    "force": "opponent sacrifices 1",
    "block": "block 1 mercenary",
    "push": "push 1 mercenary back by 1",
    "advance": "advance 1 mercenary by 1",
}
_ON_LANDING = {
    "destroy_one": "destroy this mercenary",
    "destroy_all": "destroy all mercenaries",
    "force": "opponent sacrifices 1",
    "block": "block this mercenary",
    "push": "push this mercenary back by 1",
}


def staged(dispute: Dispute, setup: Setup) -> Table:
    """Raises `NoRoomError` if that board has no place for it."""
    table = Table(RED if dispute.turn == "own" else BLUE, setup)
    match dispute.what, dispute.does:
        case "trap", "lay":
            _lay_trap(table, dispute.to)
        case "trap", does:
            victim = RED if dispute.to == "own" else BLUE
            table.trap(RED, "trap", _ON_LANDING[does], table.landing(victim))
            table.target = table.land(victim, dispute.to)
        case "square", "fire":
            _fire_square(table, dispute.to)
        case "square", does:
            table.special_squares[str(table.landing(RED))] = _ON_LANDING[does]
            table.target = table.land(RED, dispute.to)
        case "lifo", _:
            _spend_lifo(table, dispute)
        case _, "sacrifice":
            _sacrifice(table, dispute)
        case _, "annul":
            _annul(table, dispute)
        case _, "protect":
            _protect(table, dispute)
        case _:
            _aim(table, dispute)
    return table


def _wording(dispute: Dispute, effect: str, *costs: str) -> str:
    conditions = ["any time", *costs] if dispute.turn == "any_time" else costs
    return f"{', '.join(conditions)}: {effect}" if conditions else effect


def _activation(table: Table, dispute: Dispute, effect: str, *costs: str) -> Data:
    text = _wording(dispute, effect, *costs)
    if dispute.what == "prophecy":
        return {"play": table.prophecy(RED, "prophecy", text)}
    return {"power": table.mercenary(RED, "holder", table.free_square(RED), text=text)}


def _place_target(table: Table, dispute: Dispute) -> str:
    """One helps one's own mercenaries and harms the opponent's, unless the dispute says whose."""
    usual = RED if dispute.does in ("advance", "sacrifice") else BLUE
    side = {"own": RED, "enemy": BLUE}.get(dispute.to, usual)
    if dispute.to == "special_to_tower":
        away = -1 if dispute.does == "advance" else 1
        square = table.setup.board.ahead(side, table.squares.tower(side), away)
        table.target = table.mercenary(side, "special", square)
    else:
        table.target = table.mercenary(side, dispute.to, table.squares.plain(side))
    return table.target


def _aim(table: Table, dispute: Dispute) -> None:
    targets = [_place_target(table, dispute)]
    if dispute.does == "destroy_two":
        beside = table.setup.board.ahead(BLUE, table.squares.plain(BLUE), 1)
        targets.append(table.mercenary(BLUE, "other", beside))
    aim = {} if dispute.does in ("destroy_all", "force") else {"target": targets}
    table.step(RED, **_activation(table, dispute, _AIMED[dispute.does]), **aim)


def _sacrifice(table: Table, dispute: Dispute) -> None:
    if dispute.to == "enemy":
        # With one of its own to give, the only thing wrong with Red's payment is whose it is.
        table.mercenary(RED, "own", table.squares.plain(RED))
    payment = {} if dispute.to == "nobody" else {"pay": [_place_target(table, dispute)]}
    table.step(RED, **_activation(table, dispute, table.draw(RED), "sacrifice 1"), **payment)


def _blue_plays(table: Table, effect: str, **aim: str) -> None:
    card = table.prophecy(BLUE, "enemy_prophecy", table.in_time(BLUE, effect))
    table.step(BLUE, play=card, **aim)


def _red_plays_and_blue_answers(table: Table, effect: str, answer: str, **aim: str) -> None:
    table.step(RED, play=table.prophecy(RED, "first", table.in_time(RED, effect)), **aim)
    card = table.prophecy(BLUE, "enemy_prophecy", f"any time: {answer}")
    table.answer(BLUE, play=card, **aim)


def _annul(table: Table, dispute: Dispute) -> None:
    aim: Data = {}
    match dispute.to:
        case "prophecy":
            _blue_plays(table, table.draw(BLUE))
        case "power":
            text = table.in_time(BLUE, table.draw(BLUE))
            table.step(
                BLUE, power=table.mercenary(BLUE, "enemy", table.squares.plain(BLUE), text=text)
            )
        case "annul":
            _red_plays_and_blue_answers(table, table.draw(RED), "annul")
        case "protection":
            victim = table.mercenary(BLUE, "normal", table.squares.plain(BLUE))
            effects = _AIMED["destroy_one"], "protect 1 mercenary"
            _red_plays_and_blue_answers(table, *effects, target=victim)
        case "trap":
            table.trap(BLUE, "trap", _ON_LANDING["destroy_one"], table.landing(RED))
            table.land(RED, "normal")
            aim = {"against": "trap"}
        case "square":
            table.special_squares[str(table.landing(table.turn))] = table.draw(table.turn)
            table.land(table.turn, "normal")
            aim = {"against": "square"}
        case "skip_turn" | "face":
            face = "skip_turn" if dispute.to == "skip_turn" else "attack"
            table.phase = "throw"
            table.step(table.turn, throw=[face])
            aim = {"target": face}
        case "summon":
            table.step(BLUE, summon=table.mercenary(BLUE, "enemy", None))
        case "move":
            table.land(BLUE, "enemy")
        case _:
            table.battle(table.squares.plain(RED, shared=True), "normal")
    table.answer(RED, **_activation(table, dispute, "annul"), **aim)


def _protect(table: Table, dispute: Dispute) -> None:
    # A power shields its own mercenary, so that no second one is there to be hit in its place.
    by_power = dispute.what == "power"
    text = _wording(dispute, "protect this mercenary") if by_power else ""
    name = table.target = "special" if dispute.to == "from_mass" else "normal"
    aim: Data = {}
    if dispute.to == "from_battle":
        table.battle(table.squares.plain(RED, shared=True), name, text=text)
    elif dispute.to == "from_trap":
        table.trap(BLUE, "trap", _ON_LANDING["destroy_one"], table.landing(RED))
        table.land(RED, name, text=text)
        aim = {"against": "trap"}
    else:
        table.mercenary(RED, name, table.squares.plain(RED), text=text)
        _threaten(table, dispute.to, name)
    if by_power:
        table.answer(RED, power=name, **aim)
    else:
        table.answer(RED, **_activation(table, dispute, "protect 1 mercenary"), target=name, **aim)


def _threaten(table: Table, threat: str, name: str) -> None:
    match threat:
        case "from_destruction":
            # What follows the destruction is what tells a protection from an annul (rule 14).
            _blue_plays(table, f"{_AIMED['destroy_one']}, then {table.draw(BLUE)}", target=name)
        case "from_block":
            card = table.prophecy(BLUE, "enemy_prophecy", f"any time: {_AIMED['block']}")
            table.step(BLUE, play=card, target=name)
        case _:
            _blue_plays(table, _AIMED["destroy_all" if threat == "from_mass" else "force"])


def _lay_trap(table: Table, where: str) -> None:
    if where == "on_enemy_half":
        square = table.squares.plain(BLUE)
    elif where == "on_tower":
        square = table.squares.tower(RED)
    else:
        square = table.landing(BLUE if where == "on_occupied" else RED)
    if where == "on_special":
        table.special_squares[str(square)] = _ON_LANDING["block"]
    elif where == "on_occupied":
        table.mercenary(BLUE, "enemy", square)
    elif where == "on_trap":
        table.trap(BLUE, "enemy_trap", _ON_LANDING["block"], square)
    table.target = table.prophecy(RED, "trap", f"trap: {_ON_LANDING['destroy_one']}")
    table.step(RED, play=table.target, square=square)


def _fire_square(table: Table, when: str) -> None:
    table.special_squares[str(table.landing(RED))] = table.draw(RED)
    name = table.land(RED, "normal", by_lifo=when == "by_lifo")
    if when == "by_lifo":
        return
    effect = table.draw(RED)
    if when == "again":
        table.step(RED, use=table.lifo(RED, "back"), target=name)
    else:
        table.special_squares[str(table.setup.board.ahead(RED, table.landing(RED), 1))] = effect
    table.step(RED, use=table.lifo(RED, "forward"), target=name)


def _spend_lifo(table: Table, dispute: Dispute) -> None:
    if dispute.does in ("push", "advance"):
        face = table.lifo(RED, "back" if dispute.does == "push" else "forward")
        table.step(RED, use=face, target=_place_target(table, dispute))
    elif dispute.to == "kept_lifo":
        table.lifo(BLUE, "attack")
        table.step(RED, use=table.lifo(RED, "block_attack"))
    elif dispute.to == "spent_lifo":
        table.battle(table.squares.plain(RED, shared=True), "normal")
        table.answer(BLUE, use=table.lifo(BLUE, _battle_face(table, BLUE)))
        table.answer(RED, use=table.lifo(RED, f"block_{_battle_face(table, BLUE)}"))
    else:
        # Whoever defends a tower defends its own.
        if dispute.to == "on_tower":
            table.battle(table.squares.tower(table.turn.other, shared=True), "normal")
        else:
            table.battle(table.squares.plain(RED, shared=True), "normal")
        table.answer(RED, use=table.lifo(RED, _battle_face(table, RED)))
        if dispute.to == "on_tower" and table.turn is BLUE:
            table.answer(BLUE, occupy=True)


def _battle_face(table: Table, side: Side) -> str:
    return "attack" if side is table.turn else "defence"
