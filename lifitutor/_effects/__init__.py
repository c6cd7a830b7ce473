"""The card effects. Each module has a verb's words, what it does and what it is worth to the bot.

The grammars, the writer, the bench's picker and the property tests are built from `VERBS`.
`tests/game/test_verbs.py` says what a new verb still lacks.
"""

from lifitutor._effects import (
    annul,
    block,
    bonus,
    by_hand,
    destroy,
    discard,
    draw,
    gain,
    protect,
    recover,
    restrict,
    return_to_hand,
    revive,
    sacrifice,
    shift,
    unblock,
)

# In the order of the bench's picker.
VERBS = (
    destroy.DESTROY,
    protect.PROTECT,
    block.BLOCK,
    unblock.UNBLOCK,
    annul.ANNUL,
    shift.ADVANCE,
    shift.PUSH_BACK,
    bonus.GIVE_ATTACK,
    bonus.GIVE_DEFENCE,
    draw.DRAW,
    draw.BOTH_DRAW,
    discard.DISCARD,
    discard.OPPONENT_DISCARDS,
    sacrifice.OPPONENT_SACRIFICES,
    return_to_hand.RETURN_TO_HAND,
    revive.REVIVE,
    recover.RECOVER,
    gain.GAIN,
    restrict.LIMIT_SUMMONS,
    restrict.BAR_PROPHECIES,
    restrict.BAR_SUMMONS,
    restrict.BAR_ATTACKS,
    by_hand.BY_HAND,
)
