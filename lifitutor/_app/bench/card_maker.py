"""Making up a card on the spot, by picking its parts or by typing its wording."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from lifitutor._app.bench.ability_picker import ability_groups
from lifitutor._app.bench.desk import Desk, Field, Group, Menu, Option, words
from lifitutor._app.common.text import name_of, ui
from lifitutor._app.table.cards import wording_of
from lifitutor._game.abilities import Ability, Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._judge import editing
from lifitutor._wording import (
    WordingError,
    completions,
    read_wording,
    write_wording,
)
from lifitutor._words import Lang, Text

Picked = Callable[[Desk, str], Desk]  # what becomes of the card with this id

_LONGEST_NAME, _LONGEST_WORDING = 30, 400
_STATS = range(10)
_BLANK = Ability(())


class Draft(Struct, frozen=True):
    """`text` is what counts. `abilities` is the last sense that it made, for the pickers to change;
    its last ability may have conditions and no effect yet."""

    design: Design
    picked: Picked
    name: str | None = None
    text: str = ""
    abilities: tuple[Ability, ...] = (_BLANK,)
    edition: int = 0


def start_card(desk: Desk, picked: Picked, like: str) -> Desk:
    """`like` is `mercenary`, `prophecy`, `trap` or `lasting`."""
    number = editing.free_number(desk.club, desk.situation)
    name = Text(
        words("it", "card-number", number=number), words("en", "card-number", number=number)
    )
    kind = Kind.NORMAL if like == "mercenary" else Kind.PROPHECY
    design = Design(id=f"card{number}", name=name, kind=kind, attack=3, defence=3)
    first = {"trap": Ability((), Timing.TRAP), "lasting": Ability((), turns=2)}.get(like, _BLANK)
    return _showing(desk, Draft(design, picked, abilities=(first,)))


def change_card(desk: Desk, design: Design, lang: Lang) -> Desk:
    text, abilities = write_wording(design.abilities, lang), design.abilities or (_BLANK,)
    return _showing(desk, Draft(design, lambda desk, _: desk, None, text, abilities))


def _showing(desk: Desk, draft: Draft) -> Desk:
    return desk.opening(partial(_menu, draft))


def _menu(draft: Draft, desk: Desk, lang: Lang) -> Menu:
    design = draft.design

    def with_design(**changes: Any) -> Desk:
        return _showing(desk, replace(draft, design=replace(design, **changes)))

    def with_abilities(abilities: tuple[Ability, ...]) -> Desk:
        text = write_wording(tuple(each for each in abilities if each.effects), lang)
        edition = draft.edition + 1
        return _showing(desk, replace(draft, text=text, abilities=abilities, edition=edition))

    def chips(key: str, values: Any, label: Callable[[Any], str]) -> list[Option]:
        now = getattr(design, key)
        return [Option(label(v), partial(with_design, **{key: v}), chosen=v == now) for v in values]

    finished = _finished(draft)
    name = Field(
        words(lang, "card-name"),
        design.name[lang] if draft.name is None else draft.name,
        0,
        lambda text: _showing(desk, replace(draft, name=text)),
        _LONGEST_NAME,
    )
    stats = () if design.kind is Kind.PROPHECY else ("attack", "defence", "aggression")
    groups = [
        Group(None, chips("kind", Kind, lambda kind: name_of(kind, lang).capitalize())),
        Group(None, field=_wording_field(draft, finished, desk, lang)),
        *ability_groups(draft.abilities, design.kind, with_abilities, lang),
        *(Group(ui(lang, stat), chips(stat, _STATS, str)) for stat in stats),
        Group(None, field=name),
    ]
    if isinstance(finished, WordingError) or not (finished.abilities or stats):
        submit = Option(words(lang, "card-use"))
    else:
        submit = Option(words(lang, "card-use"), partial(keep, desk, finished, draft.picked))
        submit = replace(submit, detail=wording_of(finished.abilities, lang) or None)
    return Menu("maker", words(lang, "card-title"), groups, submit)


def _wording_field(draft: Draft, finished: Design | WordingError, desk: Desk, lang: Lang) -> Field:
    def typed(text: str) -> Desk:
        try:
            abilities = read_wording(text) or (_BLANK,)
        except WordingError:
            abilities = draft.abilities
        return _showing(desk, replace(draft, text=text, abilities=abilities))

    offered = completions(draft.text, lang) if draft.text.strip() else []
    field = Field(words(lang, "card-wording"), draft.text, draft.edition, typed, _LONGEST_WORDING)
    if isinstance(finished, WordingError):
        going_on = bool(offered) and _is_half_typed(draft.text, finished)
        remark = words(lang, "card-go-on") if going_on else finished.say(lang)
        return replace(field, completions=offered, remark=remark, faulty=not going_on)
    understood = wording_of(finished.abilities, lang)
    remark = words(lang, "card-understood" if understood else "card-hint", wording=understood)
    return replace(field, completions=offered, remark=remark)


def _is_half_typed(text: str, error: WordingError) -> bool:
    """Half a phrase is no fault yet; a bad number, a clash or an earlier sentence's fault is."""
    try:
        read_wording(text.rpartition(".")[0])
    except WordingError:
        return False
    return error.message.key in ("wording-unfinished", "wording-not-understood")


def _finished(draft: Draft) -> Design | WordingError:
    try:
        abilities = read_wording(draft.text, draft.design.kind)
    except WordingError as error:
        return error
    design = replace(draft.design, abilities=abilities)
    if design.kind is Kind.PROPHECY:
        design = replace(design, attack=0, defence=0, aggression=0)
    name = (draft.name or "").strip()
    return replace(design, name=Text(name, name)) if name else design


def keep(desk: Desk, design: Design, picked: Picked) -> Desk:
    after = picked(desk.edited(editing.define(desk.club, desk.situation, design)), design.id)
    # Making the card and placing it are one change, so one Undo takes both back.
    return replace(after, history=desk.history.with_situation(desk.club, after.situation))
