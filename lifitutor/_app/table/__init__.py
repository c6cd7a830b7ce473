"""A state as the front end draws it."""

from collections.abc import Collection
from typing import Literal

from lifitutor._app.common.text import Json, labels, name_of
from lifitutor._app.table.armies import army_view
from lifitutor._app.table.cards import card_key, card_view
from lifitutor._app.table.spotlight import UNLIT, Spotlight
from lifitutor._app.table.squares import square_views
from lifitutor._app.table.stage import stage_view
from lifitutor._club.model import Club
from lifitutor._game.phases import PHASE_ORDER
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.state import State
from lifitutor._play.sight import is_face_down
from lifitutor._words import Lang

Pickable = Literal["card", "token", "square"]

_WORDS = ("table", "board", "phases", "lifi", "lasting", "thrown", "announced")


def table_view(
    club: Club,
    state: State,
    lang: Lang,
    spotlight: Spotlight = UNLIT,
    reports: Collection[Pickable] = (),
) -> Json:
    """The sorts of thing in `reports` do not open when tapped. They send the screen a tap, such as
    `{"do": "pick", "sort": "token", "card": "red.ogre"}`, or one with `"square": 5`.

    Given one player's view of a state, it draws card backs and counts for what is hidden."""
    cards = [card for side in Side for card in state.cards_of(side) if not is_face_down(card)]
    return {
        "words": labels(lang, *_WORDS),
        "reports": list(reports),
        "turn": state.turn.value,
        "phases": [
            {
                "number": index + 1,
                "name": name_of(phase, lang),
                "current": phase is state.phase,
                "past": index < PHASE_ORDER[state.phase],
                "refused": phase is state.phase and spotlight.refuses_nothing_visible,
            }
            for phase, index in PHASE_ORDER.items()
        ],
        "cards": {card_key(card): card_view(club, card, state, spotlight, lang) for card in cards},
        "squares": square_views(club, state, spotlight, lang),
        "red": army_view(RED, state, spotlight, lang),
        "blue": army_view(BLUE, state, spotlight, lang),
        **stage_view(state, spotlight, lang),
    }
