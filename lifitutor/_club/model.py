"""A club at one moment. Any change makes a new `Club`, so it can be a cache's key."""

from datetime import date
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from lifitutor._club.photo import Photo
from lifitutor._club.pictures import Picture, Pictures
from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.setup import GameSet
from lifitutor._words import Message

Sort = Literal["reading", "assumption"]
Point = tuple[Sort, str]  # the id alone will not do: `battle` and `moving` name one of each


class Decision(Struct, frozen=True):
    """`settled`: by the options in `switches`, or as we assumed if there are none. `own_words`: no
    option fits, so the engine cannot follow it. `unknown`: the point stays open."""

    sort: Sort
    about: str
    answer: Literal["settled", "own_words", "unknown"]
    switches: dict[str, str] = {}
    words: str = ""
    date: str = ""

    @property
    def point(self) -> Point:
        return self.sort, self.about


class SavedCase(Struct, frozen=True):
    """`scenario` is a whole scenario file in JSON. It expects the ruling as it was when saved."""

    id: int
    title: str
    note: str
    scenario: str
    date: str


class Confirmation(Struct, frozen=True):
    """A card's text at the time, and what a judge said it means: all of it, or with "by hand"
    only when it is used and what it costs. `overrules` is what the text was then read as."""

    card: str
    printed: str
    wording: str
    overrules: str = ""


class Club(Struct, frozen=True, eq=False):
    """`box` is the club's game, filled out with starter parts. `teaching_box` is the starter set
    under the club's decisions and `game`. With no folder, both are the starter set."""

    box: GameSet
    teaching_box: GameSet
    folder: Path | None = None
    name: str = ""
    revision: int = 0
    cards: dict[str, Design] = {}
    card_faults: dict[str, Message] = {}  # of their texts, whatever a judge has said since
    as_read: dict[str, Design] = {}  # what the text alone gives, where a confirmation holds instead
    confirmations: dict[str, Confirmation] = {}  # by card, with those that have lapsed
    supplied: frozenset[str] = frozenset()  # of "board", "dice", "cards" and "decks"
    settings: dict[str, Any] = {}  # as club.yaml has them
    pictures: Pictures = Pictures()
    card_pictures: dict[str, Picture] = {}
    photo: Photo | None = None
    rules_file: dict[int, str] = {}
    rules_text: dict[int, str] = {}  # those of `rules_file`, and over them those of the settings
    same_meaning: frozenset[int] = frozenset()  # reworded rules, by a judge's word
    decisions: dict[Point, Decision] = {}
    cases: tuple[SavedCase, ...] = ()
    scenario_files: tuple[Path, ...] = ()
    notices: tuple[Message, ...] = ()  # what was left out, or needs looking at, in its folder
    public_address: str = ""  # of its pocket app
    copied_on: date | None = None  # this is the pocket app's copy

    @property
    def is_live(self) -> bool:
        """Whether it has a folder that a judge can write to."""
        return self.folder is not None and self.copied_on is None

    def owns_card(self, card: Design) -> bool:
        own = self.cards.get(card.id)
        return own is not None and (own.name, own.abilities) == (card.name, card.abilities)

    def gave_meaning_to(self, card: Design) -> bool:
        """Whether what the card does is the club's word, and not its own text's."""
        return card.understood and card.id in self.as_read and self.owns_card(card)

    def picture_of(self, card: Design) -> Picture | None:
        """Not for a card of ours, or of a scenario, that only has the same id."""
        own = self.box.designs.get(card.id)
        return self.card_pictures.get(card.id) if own and own.name == card.name else None

    def owns_board(self, board: Board) -> bool:
        return "board" in self.supplied and board == self.box.setup.board

    def gives(self, assumption: str) -> bool:
        """Whether its files have their own in place of what we assumed."""
        setup = self.box.setup
        if assumption == "turn_limit":
            return setup.turn_limit != self.teaching_box.setup.turn_limit
        return assumption in setup.game.supplied | (self.supplied & {"board"})

    def has_answered(self, assumption: str) -> bool:
        decision = self.decisions.get(("assumption", assumption))
        return self.gives(assumption) or (decision is not None and decision.answer != "unknown")

    def own_words(self, sort: Sort, about: str) -> str | None:
        decision = self.decisions.get((sort, about))
        return decision.words if decision and decision.answer == "own_words" else None
