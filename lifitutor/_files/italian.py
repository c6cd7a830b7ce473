"""The Italian keys and values of a board, a game, dice and a club's settings.

The first spelling of each is the one that is written. Case, accents and spaces do not count."""

import unicodedata
from functools import cache

Route = tuple[str | int, ...]

_SIDES = {"red": "rosso", "blue": "blu"}
_WAYS = {"arrive": "arrivati arrivo arrivi arriva", "towers": "torri", "fallen": "caduti"}
_KEYS: dict[tuple[str, ...], dict[str, str]] = {
    (): {
        "format": "formato",
        "name": "nome",
        "address": "indirizzo indirizzo_pubblico public_address",
        "board": "tabellone plancia",
        "game": "gioco partita",
        "dice": "dadi",
        "opening_hand": "mano_iniziale",
        "turn_limit": "limite_turni limite_di_turni",
        "decks": "mazzi",
        "photo": "foto",
        "readings": "letture decisioni",
    },
    ("board",): {
        "squares": "caselle",
        "routes": "percorsi percorso",
        "home": "terreno terreni casa campo",
        "towers": "torri",
        "special": "speciali caselle_speciali",
    },
    ("board", "routes"): _SIDES,
    ("board", "home"): _SIDES,
    ("game",): {
        "hand_limit": "limite_mano limite_di_mano limite_in_mano",
        "battle": "battaglia",
        "victory": "vittoria",
        "rules": "regole",
    },
    ("game", "battle"): {"attacker": "attaccante", "defender": "difensore"},
    ("game", "victory"): _WAYS,
    ("dice",): {"numbered": "numerati"},
    ("decks",): _SIDES,
    ("photo",): {"squares": "caselle"},
}
_VALUES = {
    "attack": "attacco",
    "defence": "difesa defense",
    "aggression": "aggressività",
    "die": "dado dice",
    "usual": "solita solito",
    "block_attack": "blocca_attacco blocco_attacco",
    "block_defence": "blocca_difesa blocco_difesa",
    "forward": "avanzamento avanti",
    "back": "indietro",
    "reroll": "ritira_dado",
    "draw": "pesca pescata",
    "swap": "cambio_carta cambia_carta",
    "discard": "scarta_carte scarta_carta scarta",
    "summon": "evocazione",
    "skip_turn": "salta_turno",
    "copy": "copiatore",
    "multiplier": "moltiplicatore",
}


def plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.strip().casefold().removesuffix("'"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.replace(" ", "_").replace("-", "_")


def _within(route: Route) -> tuple[str, ...]:
    return tuple(part for part in route if isinstance(part, str))


@cache
def _english(within: tuple[str, ...] | None) -> dict[str, str]:
    table = _VALUES if within is None else _KEYS[within]
    return {plain(word): key for key, words in table.items() for word in words.split()}


def english_key(route: Route, key: str) -> str:
    """`route` leads to the mapping that has it, and is in English already."""
    if len(route) > 3 or (within := _within(route)) not in _KEYS:
        return key
    return _english(within).get(plain(key), key)


def english_value(word: str) -> str:
    return _english(None).get(plain(word), plain(word))


def italian_keys(route: Route) -> dict[str, str]:
    return {key: words.split()[0] for key, words in _KEYS.get(_within(route), {}).items()}


def in_italian(data: object, route: Route) -> object:
    """What is found at that route of a club's settings."""
    if isinstance(data, dict):
        keys = italian_keys(route)
        return {keys.get(k, k): in_italian(value, (*route, str(k))) for k, value in data.items()}
    if isinstance(data, list):
        return [in_italian(each, (*route, 0)) for each in data]
    is_a_word = route[:2] in (("dice", "lifi"), ("game", "battle")) and data in _VALUES
    return _VALUES[str(data)].split()[0].replace("_", " ") if is_a_word else data
