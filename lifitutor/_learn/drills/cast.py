"""Made-up cards, whose names say nothing of what they do."""

from functools import cache
from random import Random

from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._words import Text, say

# Each id, with its picture. The names are in cast.ftl.
CAST = {
    Kind.NORMAL: {
        "brigand": "mask",
        "miller": "sun",
        "pilgrim": "boot",
        "jester": "mask",
        "corsair": "skull",
        "hermit": "moon",
        "falconer": "bird",
        "lancer": "banner",
        "barber": "sword",
        "alchemist": "potion",
        "woodcutter": "axe",
        "shepherd": "wolf",
        "gondolier": "star",
        "minstrel": "drum",
        "cobbler": "hammer",
        "merchant": "coin",
        "jailer": "key",
        "poacher": "bow",
    },
    Kind.SPECIAL: {
        "basilisk": "eye",
        "griffin": "bird",
        "colossus": "helm",
        "centaur": "bow",
        "cyclops": "hammer",
        "minotaur": "axe",
        "cerberus": "wolf",
        "doge": "crown",
    },
    Kind.PROPHECY: {
        "comet": "star",
        "eclipse": "moon",
        "sirocco": "cloud",
        "edict": "book",
        "carnival": "mask",
        "vespers": "tower",
        "oracle": "eye",
        "seal": "crown",
        "mirage": "sun",
        "lantern": "flame",
        "elixir": "potion",
        "serenade": "bird",
        "wager": "coin",
        "relic": "chalice",
        "riddle": "key",
        "oath": "chain",
    },
}
_STRENGTHS = {Kind.NORMAL: (1, 4), Kind.SPECIAL: (4, 6), Kind.PROPHECY: (0, 0)}


@cache
def name_of(card_id: str) -> Text:
    return Text(say("it", f"cast-{card_id}"), say("en", f"cast-{card_id}"))


def made_up(
    rng: Random, card_id: str, kind: Kind, abilities: tuple[Ability, ...], numbers: dict[str, int]
) -> Design:
    return Design(
        id=card_id,
        name=name_of(card_id),
        kind=kind,
        attack=numbers.get("attack", rng.randint(*_STRENGTHS[kind])),
        defence=numbers.get("defence", rng.randint(*_STRENGTHS[kind])),
        aggression=numbers.get("aggression", 0),
        abilities=abilities,
        art=CAST[kind][card_id],
    )
