"""Making up a card on the spot, by picking its parts or by typing its wording."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from lifitutor._app.bench.desk import Desk, Field, Group, Menu, Option, words
from lifitutor._app.cards.builder import Draft, builder_groups
from lifitutor._app.common.text import name_of, ui
from lifitutor._game.abilities import Ability, Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._judge import editing
from lifitutor._words import ExplainedError, Lang, Text

Picked = Callable[[Desk, str], Desk]  # what becomes of the card with this id

_LONGEST_NAME = 30
_STATS = range(10)
_BEGUN = {"trap": Ability((), Timing.TRAP), "lasting": Ability((), turns=2)}


class NewCard(Struct, frozen=True):
    design: Design
    picked: Picked
    draft: Draft
    name: str | None = None


def start_card(desk: Desk, picked: Picked, like: str) -> Desk:
    """`like` is `mercenary`, `prophecy`, `trap` or `lasting`."""
    number = editing.free_number(desk.club, desk.situation)
    name = Text(
        words("it", "card-number", number=number), words("en", "card-number", number=number)
    )
    kind = Kind.NORMAL if like == "mercenary" else Kind.PROPHECY
    design = Design(id=f"card{number}", name=name, kind=kind, attack=3, defence=3)
    draft = Draft(kind, name.it, abilities=(_BEGUN.get(like, Ability(())),))
    return _showing(desk, NewCard(design, picked, draft))


def change_card(desk: Desk, design: Design, lang: Lang) -> Desk:
    draft = Draft(design.kind, design.name.it).holding(design.abilities, lang)
    return _showing(desk, NewCard(design, lambda desk, _: desk, draft))


def _showing(desk: Desk, card: NewCard) -> Desk:
    named = (card.name or "").strip() or card.design.name.it
    draft = replace(card.draft, kind=card.design.kind, name=named)
    if draft.is_typed and draft != card.draft:
        draft = draft.typed(draft.text)
    return desk.opening(partial(_menu, replace(card, draft=draft)))


def _menu(card: NewCard, desk: Desk, lang: Lang) -> Menu:
    design, draft = card.design, card.draft

    def with_design(**changes: Any) -> Desk:
        return _showing(desk, replace(card, design=replace(design, **changes)))

    def chips(key: str, values: Any, label: Callable[[Any], str]) -> list[Option]:
        now = getattr(design, key)
        return [Option(label(v), partial(with_design, **{key: v}), chosen=v == now) for v in values]

    name = Field(
        words(lang, "card-name"),
        design.name[lang] if card.name is None else card.name,
        0,
        lambda text: _showing(desk, replace(card, name=text)),
        _LONGEST_NAME,
    )
    stats = () if design.kind is Kind.PROPHECY else ("attack", "defence", "aggression")
    kinds = chips("kind", Kind, lambda kind: name_of(kind, lang).capitalize())
    rest = [*(Group(ui(lang, s), chips(s, _STATS, str)) for s in stats), Group(None, field=name)]
    groups = [
        Group(None, kinds if draft.is_at_the_top else []),
        *builder_groups(draft, lambda new: _showing(desk, replace(card, draft=new)), lang),
        *(rest if draft.is_at_the_top else []),
    ]
    finished = _finished(card)
    use = partial(keep, desk, finished, card.picked) if finished else None
    return Menu("maker", words(lang, "card-title"), groups, Option(words(lang, "card-use"), use))


def _finished(card: NewCard) -> Design | None:
    try:
        design = replace(card.design, abilities=card.draft.meaning())
    except ExplainedError:
        return None
    if design.kind is Kind.PROPHECY:
        if not design.abilities:
            return None
        design = replace(design, attack=0, defence=0, aggression=0)
    name = (card.name or "").strip()
    return replace(design, name=Text(name, name)) if name else design


def keep(desk: Desk, design: Design, picked: Picked) -> Desk:
    after = picked(desk.edited(editing.define(desk.club, desk.situation, design)), design.id)
    # Making the card and placing it are one change, so one Undo takes both back.
    return replace(after, history=desk.history.with_situation(desk.club, after.situation))
