"""One small menu at a time: the fields of a part, or what can be put in one of them.

Nothing is offered that would leave the card unplayable, or read back as something else.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, Generic, TypeVar

from msgspec import Struct

from lifitutor._app.cards.builder.checking import BLANK, Abilities, has_gaps
from lifitutor._app.cards.builder.choices import LISTS, SETS, field_at, fields_of, term_of
from lifitutor._app.cards.builder.draft import Draft
from lifitutor._app.cards.builder.guesses import YES_OR_NO
from lifitutor._app.cards.builder.labels import field_label, part_label, term_label
from lifitutor._app.cards.builder.offers import (
    has_offers,
    offers_at,
    shelf_in_use,
    shelves_at,
    without,
)
from lifitutor._app.cards.builder.paths import TRIGGERED, Path, owner_of, part_at
from lifitutor._app.cards.builder.wording_box import wording_box
from lifitutor._app.cards.entries import words
from lifitutor._app.table.picker import Field, Group, Option
from lifitutor._effects.playable_effects import given_in
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Ability, Amount, Condition, Effect, Filter, Target, Timing
from lifitutor._game.terms import Compare, Trait
from lifitutor._game.values import replace
from lifitutor._words import Lang

_Next = TypeVar("_Next")

MOST_ABILITIES, LONGEST_NAME = 6, 100
# A new effect has only a stand-in for these, so they are asked at once.
_ASKED_FIRST = (
    ("ban",),
    ("stat",),
    ("knack",),
    ("pile",),
    ("place",),
    ("trigger",),
    ("conditions", 0),
)


def builder_groups(draft: Draft, then: Callable[[Draft], _Next], lang: Lang) -> list[Group[_Next]]:
    """The box to type in, and then the menu. `then` is what becomes of a changed draft."""
    menus = _Menus(draft, then, lang)
    groups = menus.of_a_part() if draft.shelf is None else menus.of_a_choice()
    return [Group(None, field=wording_box(draft, then, lang)), *groups]


class _Menus(Generic[_Next]):
    def __init__(self, draft: Draft, then: Callable[[Draft], _Next], lang: Lang) -> None:
        self.draft, self.then, self.lang = draft, then, lang
        self.tree, self.path = draft.abilities, draft.path
        self.part = part_at(self.tree, self.path)

    def say(self, key: str, **args: str | int) -> str:
        return words(self.lang, f"build-{key}", **args)

    def going(self, path: Path, shelf: str | None = None) -> Callable[[], _Next]:
        return lambda: self.then(self.draft.at(path, shelf))

    def changing(
        self, tree: Abilities, path: Path, shelf: str | None = None
    ) -> Callable[[], _Next]:
        return lambda: self.then(self.draft.having(tree, self.lang).at(path, shelf))

    def of_a_choice(self) -> list[Group[_Next]]:
        draft, path = self.draft, self.path
        shelves = shelves_at(draft, path)
        shelf = draft.shelf or shelf_in_use(draft, path) or next(iter(shelves), "")
        tabs = [
            Option(self.say(f"shelf-{name}"), self.going(path, name), chosen=name == shelf)
            for name in (shelves if len(shelves) > 1 else ())
        ]
        options = [
            Option(
                term_label(self.tree, path, offer.term, self.lang),
                self.changing(offer.tree, *_next_place(offer.tree, path)),
                chosen=offer.is_now,
            )
            for offer in offers_at(draft, path, shelf)
        ]
        has_a_menu = isinstance(self.part, Struct) and fields_of(self.part)
        back = path if has_a_menu else owner_of(self.tree, path)
        title = field_label(self.tree, path, self.lang)
        return [
            Group(None, list(self._ways_out(back))),
            Group(title, tabs, "tabs"),
            Group(None if tabs else title, options),
        ]

    def _ways_out(self, back: Path) -> Iterator[Option[_Next]]:
        yield Option(self.say("back"), self.going(back), symbol="previous")
        if len(back) > 1:
            yield Option(self.say("whole"), self.going(back[:1]), symbol="first")
        if (less := without(self.draft, self.path)) is not None:
            owner = owner_of(self.tree, self.path)
            yield Option(self.say("remove"), self.changing(less, owner), symbol="refused")

    def of_a_part(self) -> list[Group[_Next]]:
        part, path = self.part, self.path
        rows: list[Option[_Next]] = []
        extras: list[Option[_Next]] = []
        if not isinstance(part, Ability):
            term = term_label(self.tree, path, term_of(part), self.lang)
            rows.append(Option(term, self.going(path, ""), self.say("change")))
        for field in fields_of(part):
            for option, is_a_row in self._of_a_field((*path, *field)):
                (rows if is_a_row else extras).append(option)
        if isinstance(part, Condition) and term_of(part) in YES_OR_NO:
            is_denied = part.compare is Compare.EQUAL
            other_way = replace(part, compare=Compare.AT_LEAST if is_denied else Compare.EQUAL)
            denial = replace(other_way, than=int(is_denied))
            extras += self._switch(self.say("filter-negated"), path, denial, is_denied)
        if isinstance(part, Filter) and part.trait is Trait.NAMED:
            compare = None if part.compare else Compare.AT_LEAST
            extras += self._switch(
                self.say("filter-word"), (*path, "compare"), compare, not compare
            )
        more = Group(self.say("more") if extras else None, extras)
        if isinstance(part, Ability):
            return [
                Group(None, self._abilities(), "tabs"),
                Group(None, rows, "rows"),
                more,
                self._card(),
            ]
        return [
            Group(None, list(self._ways_out(owner_of(self.tree, path)))),
            Group(field_label(self.tree, path, self.lang), rows, "rows", self._name_box()),
            more,
        ]

    def _of_a_field(self, path: Path) -> Iterator[tuple[Option[_Next], bool]]:
        """Each option, and whether it is a row. Those are for what the card says, or has to."""
        field, value = path[-1], part_at(self.tree, path)
        if field == "branches":
            for number in range(len(value)):
                yield from self._of_a_list((*path, number))
            yield from ((option, False) for option in self._of_branches(path))
        elif field in LISTS:
            yield from self._of_a_list(path)
        elif isinstance(value, bool):
            label = field_label(self.tree, path, self.lang)
            yield from ((option, False) for option in self._switch(label, path, not value, value))
        elif field != "name":
            holder = part_at(self.tree, path[:-1])
            is_usual = field == "amount" and value == 1 and bool(holder.branches)
            is_said = (field in given_in(holder) and not is_usual) or field in ("timing", "compare")
            is_open = has_offers(self.draft, path)
            if is_said and (is_open or isinstance(value, Struct) or without(self.draft, path)):
                yield self._row(path), True
            elif is_open:
                yield Option(field_label(self.tree, path, self.lang), self.going(path, "")), False

    def _row(self, path: Path) -> Option[_Next]:
        shelf = None if _has_more_to_it(self.tree, path) else ""
        said = part_label(self.tree, path, self.lang)
        return Option(said, self.going(path, shelf), field_label(self.tree, path, self.lang))

    def _of_a_list(self, path: Path) -> Iterator[tuple[Option[_Next], bool]]:
        count, field = len(part_at(self.tree, path)), field_at(path)
        yield from ((self._row((*path, index)), True) for index in range(count))
        if has_offers(self.draft, end := (*path, count)):
            where = field_label(self.tree, end, self.lang) if field == "branches" else None
            label = self.say(f"add-{'effects' if where else field}")
            yield Option(label, self.going(end, ""), where), field in ("effects", "branches")

    def _of_branches(self, path: Path) -> Iterator[Option[_Next]]:
        branches, verb = self.part.branches, self.part.verb
        if all(branches) and (more := self.draft.tried(path, [(*branches, ())])):
            yield Option(self.say(f"add-branch-{verb}"), self.changing(more, self.path))
        if branches[1:] and not branches[-1] and (fewer := self.draft.tried(path, [branches[:-1]])):
            yield Option(self.say("remove-branch"), self.changing(fewer, self.path))

    def _switch(self, label: str, path: Path, new: Any, is_on: bool) -> list[Option[_Next]]:
        tree = self.draft.tried(path, [new])
        return [Option(label, self.changing(tree, self.path), chosen=is_on)] if tree else []

    def _name_box(self) -> Field[_Next] | None:
        if not (isinstance(self.part, Filter) and self.part.trait is Trait.NAMED):
            return None

        def typed(name: str) -> _Next:
            tree = self.draft.tried((*self.path, "name"), [" ".join(name.split())])
            return self.changing(tree or self.tree, self.path)()

        return Field(self.say("filter-name"), self.part.name, 0, typed, LONGEST_NAME)

    def _abilities(self) -> list[Option[_Next]]:
        return [
            Option(self.say("ability", number=at + 1), self.going((at,)), chosen=(at,) == self.path)
            for at in range(len(self.tree) if self.tree[1:] else 0)
        ]

    def _card(self) -> Group[_Next]:
        tree, options = self.tree, []
        longer = (*tree, BLANK)
        has_room = tree != (BLANK,) and not has_gaps(tree) and len(tree) < MOST_ABILITIES
        if has_room and self.draft.meaning_of(longer):
            options.append(Option(self.say("add-ability"), self.changing(longer, (len(tree),))))
        if tree[1:] and (fewer := without(self.draft, self.path)):
            options.append(Option(self.say("remove-ability"), self.changing(fewer, (0,))))
        if tree != (BLANK,) or self.draft.text:
            options.append(Option(self.say("afresh"), self.changing((BLANK,), (0,)), symbol="undo"))
        return Group(None, options)


def _next_place(tree: Abilities, path: Path) -> tuple[Path, str | None]:
    """Where the menus go once something has been put at that path."""
    part, owner = part_at(tree, path), owner_of(tree, path)
    if path[-1] in SETS:
        return path, ""
    if isinstance(part, Enum) and part in TRIGGERED and part is not Timing.INSTEAD:
        return (*owner, "trigger"), ""
    if isinstance(part, Effect):
        for field in _ASKED_FIRST:
            if part_at(part, field):
                return (*path, *field), ""
    return (path if _has_more_to_it(tree, path) else owner), None


def _has_more_to_it(tree: Abilities, path: Path) -> bool:
    """Than its term. "This mercenary" is narrowed down only where something is asked about it."""
    part = part_at(tree, path)
    if isinstance(part, Target) and part.scope in KNOWN and not part.filters:
        return isinstance(part_at(tree, path[:-1]), Amount)
    return isinstance(part, Struct) and bool(fields_of(part))
