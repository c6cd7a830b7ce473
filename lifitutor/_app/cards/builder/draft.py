"""A meaning in the making."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from lifitutor._app.cards.builder.checking import BLANK, Abilities, has_gaps, meaning_of, written
from lifitutor._app.cards.builder.paths import Path, with_part
from lifitutor._effects.discard import DISCARD
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._game.abilities import Ability, Effect, Kind, Target
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording, write_wording
from lifitutor._words import ExplainedError, Lang


class Draft(Struct, frozen=True):
    """`text` is what counts. `abilities` is the last sense that it made, as the menus have it: not
    in its normal form, and perhaps with effects still to be picked.

    The menu on show is that of the part at `path` or, if there is a `shelf`, of what to put there.
    """

    kind: Kind
    name: str = ""
    text: str = ""
    abilities: Abilities = (BLANK,)
    path: Path = (0,)
    shelf: str | None = None
    is_typed: bool = False
    edition: int = 0  # of the text, as far as the menus have changed it

    @property
    def is_at_the_top(self) -> bool:
        return len(self.path) == 1

    def meaning(self) -> Abilities:
        """Raises `ExplainedError` if it has none yet."""
        if not self.is_typed and has_gaps(self.abilities):
            raise ExplainedError("build-unfinished")
        return read_wording(self.text, self.kind, self.name)

    def typed(self, text: str) -> "Draft":
        try:
            abilities = _for_the_menus(read_wording(text, self.kind, self.name))
        except WordingError:
            abilities = self.abilities
        return replace(self, text=text, abilities=abilities, is_typed=True).at((0,))

    def holding(self, abilities: Abilities, lang: Lang) -> "Draft":
        """With a card's own abilities, which are written as they are."""
        text = write_wording(abilities, lang)
        return replace(
            self, text=text, abilities=_for_the_menus(abilities), edition=self.edition + 1
        )

    def at(self, path: Path, shelf: str | None = None) -> "Draft":
        return replace(self, path=path, shelf=shelf)

    def having(self, abilities: Abilities, lang: Lang) -> "Draft":
        text = written(abilities, self.kind, self.name, lang)
        return replace(
            self, text=text, abilities=abilities, is_typed=False, edition=self.edition + 1
        )

    def meaning_of(self, abilities: Abilities) -> Abilities | None:
        return meaning_of(abilities, self.kind, self.name)

    def tried(self, path: Path, guesses: Iterable[Any]) -> Abilities | None:
        """The abilities with the first of these parts that leaves them sound."""
        trees = (tree for guess in guesses for tree in with_part(self.abilities, path, guess))
        return next(filter(self.meaning_of, trees), None)


def _for_the_menus(abilities: Abilities) -> Abilities:
    """They have one list of costs."""

    def listed(ability: Ability) -> Ability:
        plain = [Effect(SACRIFICE, Target(count=ability.sacrifice))] * bool(ability.sacrifice)
        plain += [Effect(DISCARD, amount=ability.discard)] * bool(ability.discard)
        return replace(ability, sacrifice=0, discard=0, costs=(*plain, *ability.costs))

    return tuple(map(listed, abilities)) or (BLANK,)
