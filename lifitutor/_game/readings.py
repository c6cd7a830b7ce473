"""The rules that can be read in more than one way. Each one's first option is the default."""

from typing import Annotated, Literal, get_args, get_type_hints

from msgspec import Struct


class Readings(Struct, frozen=True, cache_hash=True):
    """Each field is annotated with its options, then with the rules that it reads."""

    special_on_tower: Annotated[Literal["fight_only", "never", "placement_only"], 1] = "fight_only"
    single_on_special: Annotated[Literal["burned", "resolves"], 2] = "burned"
    mass: Annotated[Literal["all", "several"], 2, 28] = "all"
    special_once: Annotated[Literal["each_square", "all_squares"], 3] = "each_square"
    off_turn: Annotated[Literal["keyword", "explicit"], 4] = "keyword"
    first_square: Annotated[Literal["either", "invader", "owner"], 6] = "either"
    roadblock: Annotated[Literal["landing", "passing"], 6, 7] = "landing"
    tower_lifi: Annotated[Literal["attacker", "both"], 7] = "attacker"
    tower_guard: Annotated[Literal["stands", "pushed"], 7, 41] = "stands"
    moving: Annotated[Literal["optional", "compulsory"], 9] = "optional"
    battle: Annotated[Literal["optional", "compulsory"], 9] = "optional"
    wrong_moment: Annotated[Literal["burned", "kept"], 10, 4, 19] = "burned"
    hidden_card: Annotated[Literal["removed", "grave"], 12] = "removed"
    trap_area: Annotated[Literal["board", "own"], 13] = "board"
    trap_victim: Annotated[Literal["anyone", "enemy"], 13] = "anyone"
    misplaced_trap: Annotated[Literal["kept", "burned"], 13, 10, 22] = "kept"
    annul_in_play: Annotated[Literal["works", "too_late"], 14, 12] = "works"
    protection: Annotated[Literal["effects", "battle_too"], 14, 34] = "effects"
    unpaid_card: Annotated[Literal["burned", "refused"], 10, 17] = "burned"
    summon_cost: Annotated[Literal["free", "lifo"], 18, 39] = "free"
    this_turn: Annotated[Literal["opponent_only", "own_too"], 19] = "opponent_only"
    annul_annul: Annotated[Literal["last", "first"], 21] = "last"
    recovery: Annotated[Literal["revive_only", "recover_too"], 23, 29] = "revive_only"
    skip_turn: Annotated[Literal["this", "next"], 25] = "this"
    multiplied_discard: Annotated[Literal["double", "whole_hand"], 26] = "double"
    multiplied_draw: Annotated[Literal["one_deck", "split"], 27] = "one_deck"
    mass_powers: Annotated[Literal["if_destroyed", "any"], 28] = "if_destroyed"
    empty_deck: Annotated[Literal["effects_only", "free_recovery"], 30] = "effects_only"
    blocks: Annotated[Literal["battle_too", "own_turn"], 32] = "battle_too"
    spent_lifo: Annotated[Literal["erasable", "safe"], 32] = "erasable"
    protected_sacrifice: Annotated[Literal["card", "mercenary"], 34] = "card"
    copy_from: Annotated[Literal["throw", "table_too"], 35] = "throw"
    each_turn: Annotated[Literal["both", "opponent_only"], 37] = "both"
    duplicates: Annotated[Literal["per_deck", "across_players"], 42] = "per_deck"
    card_exception: Annotated[Literal["card_wins", "rule_wins"], 23, 6, 7, 9, 24] = "card_wins"


class Reading(Struct, frozen=True):
    id: str
    options: tuple[str, ...]
    rules: tuple[int, ...]


READINGS: dict[str, Reading] = {
    name: Reading(name, get_args(get_args(hint)[0]), get_args(hint)[1:])
    for name, hint in get_type_hints(Readings, include_extras=True).items()
    if name in Readings.__struct_fields__
}
