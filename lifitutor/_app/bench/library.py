"""Picking a card among all that the bench knows."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from lifitutor._app.bench.card_maker import Picked, keep, start_card
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._app.common.text import name_of
from lifitutor._app.table.cards import emblem_of, facts_of
from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._play.dealing import Theme
from lifitutor._words import Lang


def card_option(design: Design, side: Side, act: Callable[[], Desk], lang: Lang) -> Option:
    detail = facts_of(design, lang)
    return Option(design.name[lang], act, detail, emblem_of(design.owned_by(side)), side)


def card_groups(
    desk: Desk, lang: Lang, side: Side, fits: Callable[[Design], bool], picked: Picked, like: str
) -> list[Group]:
    """The cards that fit, this side's own deck first. `like` says how a new card should begin."""
    own_deck = starter_set().decks[list(Side).index(side)]
    made_up = desk.situation.spec.cards
    shelves: dict[str, list[Option]] = {
        "made": [],
        "club": [],
        "prophecy": [],
        "mercenary": [],
        "others": [],
    }
    for design in desk.played.scenario.designs.values():
        if fits(design):
            shelf = "made" if design.id in made_up else "others"
            if shelf == "others" and design.id in desk.club.cards:
                shelf = "club"
            elif shelf == "others" and design.id in own_deck:
                shelf = design.suit.value
            shelves[shelf].append(card_option(design, side, partial(picked, desk, design.id), lang))
    if like == "mercenary":
        shelves = {
            name: shelves[name] for name in ("made", "club", "mercenary", "prophecy", "others")
        }
    make = Option(words(lang, "make-card"), partial(start_card, desk, picked, like), symbol="spark")
    themed = partial(desk.opening, partial(_themed_menu, side, fits, picked))
    return [
        Group(None, [make, Option(words(lang, "themed"), themed, symbol="ghost")]),
        *(Group(words(lang, f"shelf-{name}"), cards, "cards") for name, cards in shelves.items()),
    ]


def _themed_menu(
    side: Side, fits: Callable[[Design], bool], picked: Picked, desk: Desk, lang: Lang
) -> Menu:
    """Such a card is written into the situation, as a made-up one is. One whose id is taken by
    another card is left out."""
    known, box = desk.played.scenario.designs, themed_set()

    def shelf(theme: str, deck: tuple[str, ...]) -> Group:
        options = [
            card_option(design, side, partial(keep, desk, design, picked), lang)
            for design in map(box.designs.__getitem__, deck)
            if fits(design) and known.get(design.id, design) == design
        ]
        return Group(words(lang, f"shelf-{theme}"), options, "cards")

    return Menu("themed", words(lang, "themed-title"), [*map(shelf, get_args(Theme), box.decks)])


def side_switch(current: Side, choose: Callable[[Side], Desk], lang: Lang) -> list[Option]:
    return [
        Option(name_of(side, lang), partial(choose, side), None, side.value, side, side is current)
        for side in Side
    ]
