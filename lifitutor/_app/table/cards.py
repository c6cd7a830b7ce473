"""A card's face, and the marks that it carries at this moment."""

from functools import lru_cache

from lifitutor._app.common.text import name_of, ui
from lifitutor._app.common.views import View
from lifitutor._app.table.spotlight import Lightable, Spotlight
from lifitutor._club.model import Club
from lifitutor._game.abilities import Ability, Kind, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._play.face_down_traps import is_trap_back
from lifitutor._wording import write_wording
from lifitutor._wording.writer import TIMINGS, write_turns
from lifitutor._words import Lang, say

EMBLEMS = frozenset(
    """sword shield bow axe helm crown tower skull flame bolt potion drum banner key chain eye moon
    star sun wolf bird boot mask coin book pit chalice cloud hammer ghost""".split()  # noqa: SIM905
)

_MERCENARY_EMBLEMS = ("helm", "axe", "bow", "sword", "hammer", "wolf", "banner")


class Stat(View):
    symbol: str
    value: int
    label: str
    spent: bool | None = None


class CardMark(View):
    id: str
    symbol: str
    label: str


class CardFace(Lightable):
    """`side` gives its colour: away from the table, that of its suit."""

    name: str
    side: str
    kind: Kind
    kind_label: str
    art: str
    text: str | None
    flavour: str | None
    stats: list[Stat]
    marks: list[CardMark]


class CardView(CardFace):
    owner: str
    origin: str
    label: str


def card_key(card: Card) -> str:
    return f"{card.owner}.{card.id}"


def emblem_of(card: Card) -> str:
    if card.art is not None and card.art in EMBLEMS:
        return card.art
    if card.kind is not Kind.PROPHECY:
        # Any emblem will do, as long as a card keeps it and its neighbours mostly differ.
        return _MERCENARY_EMBLEMS[sum(card.id.encode()) % len(_MERCENARY_EMBLEMS)]
    if card.abilities_timed(Timing.TRAP):
        return "pit"
    return card.abilities[0].effects[0].verb.emblem if card.abilities else "eye"


@lru_cache(maxsize=1024)
def wording_of(abilities: tuple[Ability, ...], lang: Lang) -> str:
    wording = write_wording(abilities, lang)
    return wording[:1].upper() + wording[1:]


def confirmed_terms(card: Design, lang: Lang) -> str | None:
    """What a judge confirmed of a card that cannot be followed. A wording would leave out whatever
    is usual, such as costing nothing, which may be all that was confirmed."""
    if card.understood or not card.abilities:
        return None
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
    return say(lang, "club-card-printed" if card.printed else "club-card", text=card.printed)


def card_view(club: Club, card: Card, state: State, spotlight: Spotlight, lang: Lang) -> CardView:
    name, marks = card.name[lang], _marks(card, state, lang)
    owner, kind = ui(lang, "card_of", side=card.owner), name_of(card.kind, lang)
    square = state.square_of(card)
    where = [ui(lang, "square", number=square)] if square else []
    view = CardView(
        name=name,
        side=card.owner,
        owner=owner,
        kind=card.kind,
        kind_label=kind,
        art=emblem_of(card),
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
    stats = [
        Stat("attack", card.attack, ui(lang, "attack")),
        Stat("defence", card.defence, ui(lang, "defence")),
    ]
    if card.aggression:
        spent = card in state.army(card.owner).spent
        stats.append(Stat("flame", card.aggression, ui(lang, "aggression"), spent))
    return stats


def _marks(card: Card, state: State, lang: Lang) -> list[CardMark]:
    # Each mark's symbol, and how much of it the card has.
    amounts = {"spent": ("flame", int(card in state.army(card.owner).spent))}
    if state.square_of(card) is not None:
        amounts |= {
            "protected": ("shield", int(state.mark_on(card, Keyword.PROTECT) is not None)),
            "blocked": ("chain", int(state.mark_on(card, Keyword.BLOCK) is not None)),
            "stronger": ("attack", state.bonus(card, Keyword.GIVE_ATTACK)),
            "tougher": ("helm", state.bonus(card, Keyword.GIVE_DEFENCE)),
            "targeted": ("aim", sum(card in deed.targets for deed in state.announced)),
        }
    amounts["chips"] = ("coin", sum(p.chips or 0 for p in state.lasting if p.card == card))
    return [
        CardMark(id, symbol, ui(lang, f"mark-{id}", amount=amount))
        for id, (symbol, amount) in amounts.items()
        if amount
    ]
