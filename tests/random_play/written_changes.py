"""What each event that is called written may change. Anything more needs a ground of its own."""

from lifitutor import Side, position_of

_LEAVING_PLAY = {"field", "traps", "lasting", "grave", "marks"}
_ANY_ZONE = _LEAVING_PLAY | {"hand", "deck", "removed"}
_BY_CHANGE = [
    (_LEAVING_PLAY, "destroy-done battle-special-destroyed sacrifice-made upkeep-chips-left"),
    ({"hand"}, "card-played summon-announced hand-swapped-back"),
    ({"hand", "deck"}, "pile-drawn hand-swapped"),
    ({"hand", "grave"}, "card-burned pile-discarded pile-discarded-as-cost"),
    ({"grave"}, "card-spent annul-done"),
    ({"lasting"}, "card-displayed"),
    ({"traps", "marks"}, "trap-laid trap-sprung"),
    ({"field"}, "move-made"),
    ({"spent"}, "grave-aggression-back"),
    ({"lifi"}, "effect-gain lifo-announced lifo-erased lifo-erased-no-battle"),
    ({"lifi", "phase"}, "throw-recorded"),
    ({"marks"}, "effect-protect effect-block effect-give_attack effect-give_defence effect-bar"),
    ({"marks"}, "effect-limit_summons effect-holds-for-later effect-holds-for-later-cards"),
    ({"marks"}, "turn-mark-ends turn-effect-ends effect-unblock effect-unprotect"),
    ({"marks"}, "turn-bonus-ends turn-own-bonus-ends"),
    ({"field", "traps", "lasting", "hand", "marks"}, "effect-return_to_hand"),
    ({"phase"}, "throw-nothing-recorded throw-done move-rolled move-announced battle-announced"),
    ({"phase"}, "turn-on-to-battle turn-on-to-end turn-declared-over"),
    ({"phase", "turn"}, "turn-begins"),
    ({"marks"}, "holding-from-now holding-forbids holding-grants holding-swaps holding-alters"),
    ({"marks"}, "holding-over holding-last-turn holding-turn-counted"),
    ({"lifi"}, "dice-erase dice-steal_lifi dice-swap_lifi dice-convert"),
    ({"spent"}, "fight-exhausted"),
    ({"phase"}, "board-on-to-more"),
    (_ANY_ZONE, "send-hand send-top send-bottom send-deck send-grave send-removed"),
    ({"deck"}, "send-shuffled send-reordered"),
]
WRITTEN_CHANGES = {key: parts for parts, keys in _BY_CHANGE for key in keys.split()}


def parts_changed(old, new):
    if old is new:
        return set()
    one, other = position_of(old), position_of(new)
    changed = {key for key in ("turn", "phase", "winner") if one[key] != other[key]}
    for side in Side:
        parts = {*one[side], *other[side]}
        changed |= {part for part in parts if one[side].get(part) != other[side].get(part)}
    if changed & {"field", "traps", "lasting", "hand"}:
        changed -= {"controls", "attached"}  # which end when a card leaves
    # Who is blocked or protected follows from the marks, and from who is in play.
    return changed - {"blocked", "protected"} | ({"marks"} if old.marks != new.marks else set())
