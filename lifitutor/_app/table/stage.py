"""What is under way: announcements, the throw, the dice, a battle, the end of the game."""

from lifitutor._app.common.text import name_of, ui
from lifitutor._app.common.views import View
from lifitutor._app.table.armies import LifoView, lifo_view
from lifitutor._app.table.cards import card_key, emblem_of
from lifitutor._app.table.spotlight import Lightable, Spotlight
from lifitutor._engine import battle_count
from lifitutor._game.cards import Card
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.values import replace
from lifitutor._words import Lang, say

_ROOM_FOR_PLAQUES = 3


class Plaque(View):
    side: Side
    symbol: str
    name: str
    detail: str
    card: str | None = None
    in_flight: bool | None = None
    departed: bool = False


class DiceView(Lightable):
    values: list[int]
    label: str


class Addend(View):
    symbol: str
    value: int | str


class Fighter(View):
    card: str
    parts: list[Addend]


class BattleView(View):
    label: str
    versus: str
    attacker: Fighter
    defender: Fighter


class Stage(View):
    announced: list[Plaque]
    thrown: list[LifoView]
    dice: DiceView | None
    battle: BattleView | None
    result: str | None


def stage_view(state: State, spotlight: Spotlight, lang: Lang) -> Stage:
    # The dice stand for the whole turn, but once the battle begins they are only in the way.
    rolled = () if state.battle or state.phase is Phase.END else state.so_far.dice
    dice, faces = spotlight.dice or rolled, spotlight.throw or state.so_far.faces
    departed = [] if dice or faces or state.battle else _departed(state, spotlight, lang)
    coins = [
        Plaque(side, "coin", say(lang, "shown-coin", heads=heads), say(lang, "shown-coin-tossed"))
        for side, heads in spotlight.coins[-_ROOM_FOR_PLAQUES:]
    ]
    return Stage(
        announced=_announced(state, lang) + (coins or departed),
        thrown=[
            spotlight.on(lifo_view(face, 1, lang), face in (*spotlight.faces, *spotlight.throw))
            for face in faces
        ],
        dice=_dice(dice, spotlight, lang) if dice else None,
        battle=_battle(state.battle, state, lang) if state.battle else None,
        result=_result(state, lang) if state.over else None,
    )


def _announced(state: State, lang: Lang) -> list[Plaque]:
    """Earliest first. A card that is resolving is no longer announced, but is still on show."""
    playing = state.red.playing + state.blue.playing
    deeds = [
        deed
        for deed in reversed(state.announced)
        if deed.sort is not DeedSort.MOMENT  # which announces nothing
        # These two have a picture of their own.
        and not (deed.sort is DeedSort.THROW and state.so_far.faces)
        and not (deed.sort is DeedSort.BATTLE and state.battle)
    ]
    waiting, in_play = {deed.card for deed in deeds}, ui(lang, "deed-prophecy")
    return [
        *(_deed(deed, playing, lang) for deed in deeds),
        *(_card_plaque(card, in_play, playing, lang) for card in playing if card not in waiting),
    ]


def _departed(state: State, spotlight: Spotlight, lang: Lang) -> list[Plaque]:
    """The cards being spoken of that a pile would hide, as far as there is room for them."""
    busy = len(state.announced) + len(state.red.playing + state.blue.playing)
    departed = [
        replace(_card_plaque(card, ui(lang, f"now_in-{pile}"), (), lang), departed=True)
        for army in (state.red, state.blue)
        for pile, cards in [("grave", army.grave), ("removed", army.removed)]
        for card in cards
        if card in spotlight.cards
    ]
    return departed if len(departed) <= _ROOM_FOR_PLAQUES - busy else []


def _deed(deed: Deed, playing: tuple[Card, ...], lang: Lang) -> Plaque:
    detail = ui(lang, f"deed-{deed.sort}")
    if deed.targets:
        detail = ui(lang, "aimed_at", targets=deed.targets)
    if deed.sort is DeedSort.LIFO and deed.face:
        return Plaque(deed.by, deed.face.value, name_of(deed.face, lang), detail)
    if deed.card and deed.sort is not DeedSort.SQUARE:
        return _card_plaque(deed.card, detail, playing, lang)
    if deed.square:
        return Plaque(deed.by, "spark", ui(lang, "square", number=deed.square), detail)
    return Plaque(deed.by, "die", name_of(deed.by, lang), detail)


def _card_plaque(card: Card, detail: str, playing: tuple[Card, ...], lang: Lang) -> Plaque:
    name = card.name[lang]
    return Plaque(card.owner, emblem_of(card), name, detail, card_key(card), card in playing)


def _dice(values: tuple[int, ...], spotlight: Spotlight, lang: Lang) -> DiceView:
    dice = DiceView(list(values), ui(lang, "dice", values=values))
    return spotlight.on(dice, bool(spotlight.dice))


def _battle(battle: Battle, state: State, lang: Lang) -> BattleView:
    """What each side brings, adding up to the engine's count. The winner is for it to say."""

    def fighter(card: Card, strength: battle_count.Strength) -> Fighter:
        bonus = sum(number.bonus for number in strength.numbers)
        extras = {"spark": bonus, "die": strength.lifi, "flame": strength.aggression}
        parts = [Addend(number.stat, number.printed) for number in strength.numbers]
        parts += [Addend(name, f"{more:+}") for name, more in extras.items() if more]
        parts += [Addend("die", "+?")] * strength.dice
        return Fighter(card_key(card), [] if battle_count.is_declared(state) else parts)

    attacker, defender = battle.attacker, battle.defender
    attack, defence = battle_count.strengths(state, battle)
    label, versus = ui(lang, "battle", attacker=attacker, defender=defender), ui(lang, "versus")
    return BattleView(label, versus, fighter(attacker, attack), fighter(defender, defence))


def _result(state: State, lang: Lang) -> str:
    return ui(lang, "winner", side=state.winner) if state.winner else ui(lang, "drawn")
