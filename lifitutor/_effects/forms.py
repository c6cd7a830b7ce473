"""Which fields the engine heeds: of an effect for each verb, and of the other parts of a tree."""

from enum import Enum, auto
from typing import NamedTuple

from lifitutor._game.terms import Ban, Measure, Occasion, Span, Spot, Stat, Trait


class Aim(Enum):
    """The cards on which a verb can act."""

    MERCENARY = auto()  # in play
    IN_PLAY = auto()
    HAND = auto()
    DECK = auto()
    GRAVE = auto()
    PILES = auto()
    ANYWHERE = auto()


class Form(NamedTuple):
    """With an `aim` it needs a target, unless that is among the fields that it `may` have."""

    needs: frozenset[str]
    may: frozenset[str]
    aim: Aim | None


def _form(aim: Aim | None = None, needs: str = "", may: str = "") -> Form:
    if aim:
        needs, may = needs + " target" * ("target" not in may), may + " by chooser"
    return Form(frozenset(needs.split()), frozenset(may.split()), aim)


def _each(names: str, form: Form) -> dict[str, Form]:
    return dict.fromkeys(names.split(), form)


FORMS = {
    **_each("by_hand nothing", _form()),
    **_each("destroy sacrifice unprotect", _form(Aim.IN_PLAY)),
    **_each("protect take_control", _form(Aim.IN_PLAY, may="lasts")),
    **_each("block swap_stats", _form(Aim.MERCENARY, may="lasts")),
    **_each("unblock restore exhaust attach", _form(Aim.MERCENARY)),
    **_each("advance push_back", _form(Aim.MERCENARY, "amount")),
    **_each("give_attack give_defence", _form(Aim.MERCENARY, may="amount lasts")),
    **_each("return_to_hand choose look reveal steal", _form(Aim.ANYWHERE)),
    **_each("bar_prophecies bar_summons bar_attacks", _form(may="lasts by")),
    **_each("roll toss throw_more skip_turn extra_turn", _form(may="amount by")),
    **_each("erase steal_lifi gain", _form(needs="amount", may="face by chooser")),
    **_each("swap_lifi convert", _form(needs="amount", may="face into by chooser")),
    **_each("end_turn win choose_square", _form(may="by")),
    "annul": _form(may="only amount"),
    "draw": _form(needs="amount", may="suit until by"),
    "both_draw": _form(needs="amount", may="suit until"),
    "discard": _form(Aim.HAND, may="target amount suit until"),
    "swap_card": _form(Aim.HAND, may="target amount suit"),
    "opponent_discards": _form(may="amount suit until chooser"),
    "opponent_sacrifices": _form(needs="amount"),
    "limit_summons": _form(may="amount lasts by"),
    "revive": _form(Aim.GRAVE, may="place other"),
    "recover": _form(Aim.GRAVE),
    "copy": _form(Aim.GRAVE),
    "summon": _form(Aim.PILES, may="place other"),
    "send": _form(Aim.ANYWHERE, "pile"),
    "reorder": _form(Aim.DECK),
    "shuffle": _form(may="suit by"),
    "if": _form(needs="conditions branches"),
    "may": _form(needs="branches", may="by chooser"),
    "either": _form(needs="branches", may="amount by chooser"),
    "later": _form(needs="trigger branches", may="amount lasts"),
    "place": _form(Aim.IN_PLAY, "place", "other"),
    "swap_places": _form(Aim.IN_PLAY, may="other"),
    "swap_control": _form(Aim.IN_PLAY, may="other lasts"),
    "fight": _form(Aim.MERCENARY, may="other"),
    "alter": _form(Aim.MERCENARY, "stat", "target change amount suit lasts"),
    "forbid": _form(Aim.ANYWHERE, "ban", "target other sources face suit lasts"),
    "grant": _form(Aim.MERCENARY, "knack", "target lasts"),
    "reroll_lifi": _form(may="amount face by chooser"),
    "turn_face": _form(may="amount face into by chooser"),
    "reroll_dice": _form(may="amount by chooser"),
}
# Whose amount may be `Measure.ALL`.
EXHAUSTIVE = frozenset(
    """draw both_draw discard opponent_discards opponent_sacrifices swap_card erase steal_lifi
    swap_lifi convert reroll_lifi turn_face throw_more reroll_dice annul alter""".split()  # noqa: SIM905
)
NO_PRICE = frozenset(
    {"annul", "attach", "copy", "fight", "summon", "revive", "end_turn", "win", "by_hand"}
)

PLAYERS_STATS = (Stat.LIFI, Stat.HAND_LIMIT, Stat.SUMMONS, Stat.PROPHECIES)
PLAYERS_BANS = (Ban.SUMMON, Ban.PLAY, Ban.DRAW, Ban.REVIVE, Ban.THROW, Ban.LOSE_LIFI, Ban.HIDE_HAND)
SHARED_BANS = (Ban.ATTACK, Ban.MOVE, Ban.USE_AGGRESSION, Ban.USE_POWER, Ban.USE_LIFI)
# These ward off an effect, so they can say whose and of what sort.
WARDS = (
    Ban.BE_BLOCKED,
    Ban.BE_PROTECTED,
    Ban.BE_CHOSEN,
    Ban.BE_DESTROYED,
    Ban.BE_PUSHED,
    Ban.BE_MOVED,
    Ban.BE_RETURNED,
    Ban.BE_TAKEN,
    Ban.BE_REVIVED,
    Ban.BE_ANNULLED,
    Ban.BE_AFFECTED,
)
PLAYERS_OCCASIONS = tuple(Occasion)[tuple(Occasion).index(Occasion.THROWS) :]
FIGHTS = tuple(Occasion)[
    tuple(Occasion).index(Occasion.ATTACKS) : tuple(Occasion).index(Occasion.DESTROYED)
]
BESIDE = (Spot.WITH, Spot.BEFORE, Spot.BEHIND)
_CAUSED = (
    Occasion.DESTROYED,
    Occasion.RETURNED,
    Occasion.PUSHED,
    Occasion.BLOCKED,
    Occasion.CHOSEN,
    Occasion.ANNULLED,
)
_COMPARED = (Trait.ATTACK, Trait.DEFENCE, Trait.SQUARE)
_DISTANT = (Trait.WITHIN, Trait.AHEAD, Trait.BEHIND)
RELATIVE = (*_DISTANT, Trait.NEAREST, Trait.FACING)  # to this mercenary, if to no other
_SEVERAL = (Spot.TOWER, Spot.SPECIAL, Spot.ANY)

# For each field that only some terms use, those terms.
Uses = dict[str, tuple[Enum, ...]]
BAN_USES: Uses = {
    "other": (*WARDS, Ban.ATTACK, Ban.BE_ATTACKED, Ban.BE_PASSED, Ban.SUMMON, Ban.PLAY),
    "sources": WARDS,
    "face": (Ban.USE_LIFI,),
    "suit": (Ban.DRAW, Ban.HIDE_HAND),
}
TRAIT_USES: Uses = {
    "compare": (*_COMPARED, Trait.NAMED),
    "than": (*_COMPARED, *_DISTANT),
    "whose": (Trait.ON_TOWER, Trait.ON_SPECIAL, Trait.ON_START, Trait.IN_HALF),
    "other": (*RELATIVE, Trait.OTHER, Trait.ATTACHED),
    "name": (Trait.NAMED,),
    "occasion": (Trait.DID,),
}
MEASURE_USES: Uses = {
    "target": (
        Measure.CARDS,
        Measure.ATTACK,
        Measure.DEFENCE,
        Measure.PROGRESS,
        Measure.GIVEN,
        Measure.LEAD,
    ),
    "whose": (
        Measure.TOWERS,
        Measure.LIFI,
        Measure.LIFI_LEAD,
        Measure.THROWN,
        Measure.TURN,
        Measure.PHASE,
    ),
    "face": (Measure.LIFI, Measure.LIFI_LEAD, Measure.THROWN),
    "trigger": (Measure.TIMES,),
    "phase": (Measure.PHASE,),
}
OCCASION_USES: Uses = {
    "subject": tuple([each for each in Occasion if each not in PLAYERS_OCCASIONS]),
    "other": (*FIGHTS, *_CAUSED, Occasion.PASSES, Occasion.SPRINGS),
    "sources": (*_CAUSED, Occasion.SACRIFICED, Occasion.DISCARDED),
    "zone": (Occasion.BURIED, Occasion.DISCARDED, Occasion.SUMMONED, Occasion.ENTERS),
    "face": (Occasion.THROWS, Occasion.SPENDS),
}
SPAN_USES: Uses = {
    "count": (Span.TURNS, Span.TO_END),
    "whose": (Span.TURNS, Span.TO_END, Span.TO_START, Span.NEXT_TURN),
}
SPOT_USES: Uses = {
    "whose": (*_SEVERAL, Spot.START),
    "way": _SEVERAL,
    "number": (Spot.NUMBERED,),
}
