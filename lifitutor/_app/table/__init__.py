"""A state as the front end draws it."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec.structs import asdict

from lifitutor._app.common.text import labels, name_of
from lifitutor._app.common.views import Labels, View
from lifitutor._app.table.armies import ArmyView, army_view
from lifitutor._app.table.cards import CardView, card_key, card_view
from lifitutor._app.table.plan import Plan, plan_of
from lifitutor._app.table.spotlight import UNLIT, Spotlight
from lifitutor._app.table.squares import SquareView, square_views
from lifitutor._app.table.stage import Stage, stage_view
from lifitutor._club.model import Club
from lifitutor._game.cards import Card
from lifitutor._game.phases import PHASE_ORDER
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.state import State
from lifitutor._play.sight import is_face_down
from lifitutor._words import Lang

Pickable = Literal["card", "token", "square"]
Mark = Literal["open", "picked", "right", "wrong"]

_WORDS = ("table", "board", "phases", "lifi", "lasting", "thrown", "announced")


class PhaseView(View):
    number: int
    name: str
    current: bool
    past: bool
    refused: bool


class Offer(View):
    """A card, by its key, or a square that stands for a question's choice."""

    choice: int
    mark: Mark
    label: str
    card: str | None
    square: int | None


class TableView(Stage, kw_only=True):
    words: Labels
    reports: list[Pickable]
    turn: Side
    phases: list[PhaseView]
    cards: dict[str, CardView]
    squares: list[SquareView]
    plan: Plan | None
    red: ArmyView
    blue: ArmyView
    offers: Sequence[Offer] = ()


def table_view(
    club: Club,
    state: State,
    lang: Lang,
    spotlight: Spotlight = UNLIT,
    reports: Collection[Pickable] = (),
    shown: Collection[Card] = (),
) -> TableView:
    """The sorts of thing in `reports` do not open when tapped, but send the screen a `Pick`.

    Given one player's view of a state, it draws card backs and counts for what is hidden. The
    cards `shown` can be read too, though they are hidden again."""
    cards = [card for side in Side for card in state.cards_of(side) if not is_face_down(card)]
    cards = [*shown, *cards]
    return TableView(
        words=labels(lang, *_WORDS),
        reports=list(reports),
        turn=state.turn,
        phases=[
            PhaseView(
                number=index + 1,
                name=name_of(phase, lang),
                current=phase is state.phase,
                past=index < PHASE_ORDER[state.phase],
                refused=phase is state.phase and spotlight.refuses_nothing_visible,
            )
            for phase, index in PHASE_ORDER.items()
        ],
        cards={card_key(card): card_view(club, card, state, spotlight, lang) for card in cards},
        squares=square_views(club, state, spotlight, lang),
        plan=plan_of(club, state.setup.board),
        red=army_view(RED, state, spotlight, lang),
        blue=army_view(BLUE, state, spotlight, lang),
        **asdict(stage_view(state, spotlight, lang)),
    )
