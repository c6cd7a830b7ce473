"""Of the choices for a field, those that leave the card sound."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from lifitutor._app.cards.builder.checking import Abilities
from lifitutor._app.cards.builder.choices import Choice, choices_at, term_of
from lifitutor._app.cards.builder.draft import Draft
from lifitutor._app.cards.builder.paths import Path, part_at, with_part
from lifitutor._game.abilities import Timing


class Offer(NamedTuple):
    term: Any
    tree: Abilities
    is_now: bool


def _is_now(now: Any, term: Any) -> bool:
    if isinstance(now, tuple):
        return term in now
    return type(term_of(now)) is type(term) and bool(term_of(now) == term)


def _offers(draft: Draft, path: Path, choices: list[Choice]) -> Iterator[Offer]:
    now = part_at(draft.abilities, path)
    seen = {draft.meaning_of(draft.abilities)}
    for term, guesses in choices:
        is_now = _is_now(now, term)
        if is_now and not isinstance(now, tuple):
            yield Offer(term, draft.abilities, is_now)
        elif tree := draft.tried(path, guesses()):
            # A part or a timing may come to say more; a plain value that says nothing new is idle.
            meaning = draft.meaning_of(tree)
            if meaning not in seen or isinstance(part_at(tree, path), Struct | Timing):
                yield Offer(term, tree, is_now)
            seen.add(meaning)


def offers_at(draft: Draft, path: Path, shelf: str) -> list[Offer]:
    return list(_offers(draft, path, choices_at(draft, path).get(shelf, [])))


def shelves_at(draft: Draft, path: Path) -> list[str]:
    """Those that have something to offer."""
    choices = choices_at(draft, path)
    return [shelf for shelf, held in choices.items() if any(_offers(draft, path, held))]


def shelf_in_use(draft: Draft, path: Path) -> str | None:
    now = part_at(draft.abilities, path)
    shelves = choices_at(draft, path).items()
    return next((name for name, held in shelves if any(_is_now(now, c.term) for c in held)), None)


def has_offers(draft: Draft, path: Path) -> bool:
    """Other than to leave it as it is."""
    shelves = choices_at(draft, path).values()
    return any(o.tree != draft.abilities for held in shelves for o in _offers(draft, path, held))


def without(draft: Draft, path: Path) -> Abilities | None:
    """With nothing at that path, if the card can do without it. One that is unsound always can."""
    if part_at(draft.abilities, path) in (None, ()):
        return None
    if isinstance(path[-1], str):
        holder = part_at(draft.abilities, path[:-1])
        defaults = zip(
            holder.__struct_fields__[::-1], holder.__struct_defaults__[::-1], strict=False
        )
        return draft.tried(path, [None]) if (path[-1], None) in defaults else None
    if draft.meaning_of(draft.abilities):
        return draft.tried(path, [None])
    is_an_ifs_test = path[-2:] == ("conditions", 0) and len(path) > 3
    return None if is_an_ifs_test else next(with_part(draft.abilities, path, None))
