"""House rules: the assumptions that a club can switch. Each one's first option is ours."""

from typing import Annotated, Literal, get_args, get_type_hints

from msgspec import Struct

from lifitutor._game.assumptions import Assumption


class HouseRules(Struct, frozen=True, cache_hash=True):
    """Each field is annotated with its options, then with the assumption that it belongs to."""

    battle_count: Annotated[
        Literal["attack_defence", "attack_attack", "plus_die", "declared"], "battle"
    ] = "attack_defence"
    battle_tie: Annotated[Literal["nobody", "both", "attacker", "defender"], "battle_tie"] = (
        "nobody"
    )
    victory: Annotated[Literal["pass_through", "reach", "enemy_towers", "declared"], "winning"] = (
        "pass_through"
    )
    overshoot: Annotated[Literal["stops", "passes"], "arriving"] = "stops"
    summon_place: Annotated[Literal["start_or_tower", "start_only"], "summoning"] = "start_or_tower"
    special_cost: Annotated[Literal["free", "sacrifice"], "summoning"] = "free"
    trap_face: Annotated[Literal["up", "down"], "traps"] = "up"
    block_stops: Annotated[Literal["move_and_attack", "move_only"], "blocking"] = "move_and_attack"
    recovered_to: Annotated[Literal["hand", "board"], "reviving"] = "hand"
    source_gone: Annotated[Literal["resolves", "lapses"], "source_gone"] = "resolves"
    returned_target: Annotated[Literal["hit", "missed"], "returned_target"] = "hit"


class HouseRule(Struct, frozen=True):
    id: str
    options: tuple[str, ...]
    assumption: Assumption


HOUSE_RULES: dict[str, HouseRule] = {
    name: HouseRule(name, get_args(get_args(hint)[0]), get_args(hint)[1])
    for name, hint in get_type_hints(HouseRules, include_extras=True).items()
    if name in HouseRules.__struct_fields__
}
