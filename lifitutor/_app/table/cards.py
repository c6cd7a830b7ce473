"""A card's face, and the marks that it carries at this moment."""

import re
from functools import lru_cache

from lifitutor._app.common.text import name_of, ui
from lifitutor._app.common.views import View
from lifitutor._app.table.marks import CardMark, card_marks
from lifitutor._app.table.spotlight import Lightable, Spotlight
from lifitutor._club.model import Club
from lifitutor._engine import stats
from lifitutor._game.abilities import Ability, Kind, Timing, nested
from lifitutor._game.cards import Card, Design
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._play.face_down_traps import is_trap_back
from lifitutor._wording import write_wording
from lifitutor._wording.first_release import is_old
from lifitutor._wording.writing import TIMINGS, write_turns
from lifitutor._words import Lang, say

EMBLEMS = frozenset(
    """sword shield bow axe helm crown tower skull flame bolt potion drum banner key chain eye moon
    star sun wolf bird boot mask coin book pit chalice cloud hammer ghost""".split()  # noqa: SIM905
)

_SENTENCE_START = re.compile(r"(?:^|\. )\w")
_MERCENARY_EMBLEMS = ("helm", "axe", "bow", "sword", "hammer", "wolf", "banner")


class Stat(View):
    symbol: str
    value: int
    label: str
    spent: bool | None = None


class CardFace(Lightable):
    """`side` gives its colour: away from the table, that of its suit."""

    name: str
    side: str
    kind: Kind
    kind_label: str
    art: str
    picture: str | None
    text: str | None
    flavour: str | None
    stats: list[Stat]
    marks: list[CardMark]


class CardView(CardFace):
    owner: str
    origin: str
    label: str


def card_key(card: Card) -> str:
    """By its true owner, so that it is the same card when it changes sides, and no other is."""
    return f"{card.home.owner}.{card.id}"


def emblem_of(card: Card) -> str:
    if card.art is not None and card.art in EMBLEMS:
        return card.art
    if card.kind is not Kind.PROPHECY:
        # Any emblem will do, as long as a card keeps it and its neighbours mostly differ.
        return _MERCENARY_EMBLEMS[sum(card.id.encode()) % len(_MERCENARY_EMBLEMS)]
    if card.abilities_timed(Timing.TRAP):
        return "pit"
    effects = [effect for ability in card.abilities for effect in nested(ability.effects)]
    return next((effect.verb.emblem for effect in effects if not effect.branches), "eye")


@lru_cache(maxsize=1024)
def wording_of(abilities: tuple[Ability, ...], lang: Lang) -> str:
    return _SENTENCE_START.sub(lambda start: start[0].upper(), write_wording(abilities, lang))


def facts_of(card: Design, lang: Lang) -> str:
    """In one line, for a list of cards to pick from."""
    facts = [wording_of(card.abilities, lang)]
    if not card.understood:
        facts = [say(lang, "bench-not-followed"), card.printed or ""]
    if card.kind is not Kind.PROPHECY:
        special = [say(lang, "bench-special")] if card.kind is Kind.SPECIAL else []
        facts = [*special, f"{card.attack}/{card.defence}", *facts]
    return " · ".join(filter(None, facts))


def confirmed_terms(card: Design, lang: Lang) -> str | None:
    """What a judge confirmed of a card that cannot be followed. A wording would leave out whatever
    is usual, such as costing nothing, which may be all that was confirmed."""
    if card.understood or not card.abilities:
        return None
    if not all(map(is_old, card.abilities)):
        return wording_of(card.abilities, lang)
    return " ".join(terms_of(ability, lang) for ability in card.abilities)


def terms_of(ability: Ability, lang: Lang) -> str:
    when = [say(lang, "bench-pick-any_time")] if ability.any_time else []
    when += [TIMINGS[ability.timing][lang]] if ability.timing in TIMINGS else []
    when += [write_turns(ability.turns, lang)] if ability.turns else []
    costs = {"sacrifice": ability.sacrifice, "discard": ability.discard}
    cost = [say(lang, f"gallery-terms-{name}", count=n) for name, n in costs.items() if n]
    return say(
        lang,
        "gallery-terms",
        when=", ".join(when) or say(lang, "gallery-terms-own-turn"),
        cost=", ".join(cost) or say(lang, "gallery-terms-free"),
        effect=write_wording((Ability(ability.effects),), lang),
    )


def card_origin(club: Club, card: Design, lang: Lang) -> str:
    """Whose card this is and, for a club's, how far its printed text could be followed."""
    if not card.understood:
        terms = confirmed_terms(card, lang)
        return say(lang, "club-card-by-hand" if terms else "club-card-unread", wording=terms or "")
    if not club.owns_card(card):
        return ui(lang, "made_up")
    if card.id in club.as_read:
        return say(lang, "club-card-decided", text=card.printed)
    return say(lang, "club-card-printed" if card.printed else "club-card", text=card.printed)


def card_view(club: Club, card: Card, state: State, spotlight: Spotlight, lang: Lang) -> CardView:
    name, marks = card.name[lang], card_marks(card, state, lang)
    owner, kind = ui(lang, "card_of", side=card.owner), name_of(card.kind, lang)
    if card.taken:
        owner = say(lang, "shown-controlled", side=card.home.owner, other=card.owner)
    square = state.square_of(card)
    where = [ui(lang, "square", number=square)] if square else []
    view = CardView(
        name=name,
        side=card.owner,
        owner=owner,
        kind=card.kind,
        kind_label=kind,
        art=emblem_of(card),
        picture=picture.address if (picture := club.picture_of(card)) else None,
        text=wording_of(card.abilities, lang) if card.understood else card.printed,
        origin=card_origin(club, card, lang),
        flavour=card.flavour[lang] if card.flavour else None,
        stats=_stats(card, state, lang),
        marks=marks,
        label=", ".join([name, kind, owner, *where, *(mark.label for mark in marks)]),
    )
    if is_trap_back(card):
        view = replace(view, text="", origin=say(lang, "follow-trap-back"))
    return spotlight.on(view, card in spotlight.cards)


def _stats(card: Card, state: State, lang: Lang) -> list[Stat]:
    if card.kind is Kind.PROPHECY:
        return []
    shown = [
        Stat("attack", stats.attack_of(state, card), ui(lang, "attack")),
        Stat("defence", stats.defence_of(state, card), ui(lang, "defence")),
    ]
    if card.aggression:
        spent = card in state.army(card.owner).spent
        shown.append(Stat("flame", card.aggression, ui(lang, "aggression"), spent))
    return shown
