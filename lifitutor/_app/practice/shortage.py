"""What a club's decks lack for a practice game."""

from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._club.model import Club
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._words import Lang, Message, say


class Shortage(View):
    """`anyway` labels a game with the club's cards, if there can be one."""

    title: str
    reasons: list[str]
    cards: Link
    offer: str
    starter: str
    anyway: str | None


def shortage_of(club: Club, lang: Lang) -> Shortage | None:
    box = club.box
    lacks = {
        side: _lack([box.designs[card] for card in deck], box.setup.house_rules.special_cost)
        for side, deck in zip(Side, box.decks, strict=True)
    }
    if not any(lacks.values()):
        return None
    if len(set(lacks.values())) == 1:
        reasons = [say(lang, f"practice-lack-{lacks[Side.RED]}", who=Message("practice-each"))]
    else:
        reasons = [say(lang, f"practice-lack-{lack}", who=s) for s, lack in lacks.items() if lack]
    unread = sum(not card.understood for card in club.cards.values())
    if "decks" in club.supplied:
        reasons.append(say(lang, "practice-short-listed"))
    elif unread:
        cause = "none-understood" if unread == len(club.cards) else "left-out"
        reasons.append(say(lang, f"practice-short-{cause}", count=unread))
    is_playable = set(lacks.values()) <= {None, "prophecy"}
    return Shortage(
        title=say(lang, "practice-short-thin" if is_playable else "practice-short-title"),
        reasons=reasons,
        cards=Link(say(lang, "practice-short-cards"), href(page="cards")),
        offer=say(lang, "practice-short-offer"),
        starter=say(lang, "practice-short-starter"),
        anyway=say(lang, "practice-short-anyway") if is_playable else None,
    )


def _lack(deck: list[Design], special_cost: str) -> str | None:
    """A mercenary whose text cannot be followed can still be summoned."""
    kinds = {card.kind for card in deck if card.kind is not Kind.PROPHECY or card.abilities}
    if not deck:
        return "card"
    if kinds <= {Kind.PROPHECY}:
        return "mercenary"
    if Kind.NORMAL not in kinds and special_cost == "sacrifice":
        return "normal"
    return None if Kind.PROPHECY in kinds else "prophecy"
