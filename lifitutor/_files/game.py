"""The `game` of a scenario or of a club: hand limit, battle, victory and rules."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Discriminator, Field, Tag

from lifitutor._files.added_rules import added_rule
from lifitutor._files.documents import Document
from lifitutor._files.italian import english_value
from lifitutor._files.models import ONE_OR_MANY, Model, Number, Word, one_of
from lifitutor._files.rule_fingerprints import is_as_modelled
from lifitutor._game.board import Board
from lifitutor._game.game import Addend, ClubRule, Formula, Game, Victory
from lifitutor._game.rules import LAST_RULE, RULES
from lifitutor._game.sides import Side

LONGEST_RULE = 2_000  # characters
MOST_RULES_READ = 100  # of those after the 42; any more stay text
MOST_BATTLE_DICE = 3  # for each fighter
LARGEST_COUNT = 99

_Few = Annotated[Number, Field(ge=1, le=LARGEST_COUNT)]
_Addends = Annotated[
    tuple[Annotated[Addend, one_of(get_args(Addend))], ...],
    ONE_OR_MANY,
    Field(min_length=1, max_length=10),
]
_RuleNumber = Annotated[Number, Field(ge=RULES[0], le=LAST_RULE)]
_RuleText = Annotated[Word, Field(min_length=1, max_length=LONGEST_RULE)]


class BattleSpec(Model):
    attacker: _Addends | None = None
    defender: _Addends | None = None
    lifo: _Few | None = None


class WaySpec(Model):
    arrive: _Few | None = None
    towers: _Few | None = None
    fallen: _Few | None = None


def _is_usual(value: Any) -> str:
    return "usual" if isinstance(value, str) and english_value(value) == "usual" else "given"


# Ours, in a scenario that is played at a club with its own.
_Usual = Annotated[Literal["usual"], BeforeValidator(english_value), Tag("usual")]
_Ways = Annotated[tuple[WaySpec, ...], ONE_OR_MANY, Field(min_length=1, max_length=10)]


class GameSpec(Model):
    hand_limit: _Few | None = None
    battle: (
        Annotated[Annotated[BattleSpec, Tag("given")] | _Usual, Discriminator(_is_usual)] | None
    ) = None
    victory: Annotated[Annotated[_Ways, Tag("given")] | _Usual, Discriminator(_is_usual)] | None = (
        None
    )
    rules: dict[_RuleNumber, _RuleText] | None = None

    def written(self) -> dict[str, Any]:
        """The rules' numbers stay numbers, which YAML writes without quotes."""
        return super().written() | ({"rules": self.rules} if self.rules else {})


def game_of(spec: GameSpec, document: Document, usual: Game) -> Game:
    """What it leaves out stays as in the `usual` one."""
    battle, victory = usual.battle, usual.victory
    if spec.battle:
        battle = None if spec.battle == "usual" else _formula(spec.battle, document)
    if spec.victory:
        victory = None if spec.victory == "usual" else _victory(spec.victory, document)
    rules = usual.rules if spec.rules is None else club_rules(spec.rules)
    return Game(spec.hand_limit or usual.hand_limit, battle, victory, rules)


def _formula(spec: BattleSpec, document: Document) -> Formula:
    for role, addends in (("attacker", spec.attacker), ("defender", spec.defender)):
        for addend in addends or ():
            most = MOST_BATTLE_DICE if addend == "die" else 1
            if (addends or ()).count(addend) > most:
                place = document.place("game", "battle", role)
                raise place.error("game-addend-repeated", addend=addend, count=most)
    ours = Formula()
    return Formula(spec.attacker or ours.attacker, spec.defender or ours.defender, spec.lifo or 1)


def _victory(ways: tuple[WaySpec, ...], document: Document) -> Victory:
    counts: dict[str, int] = {}
    for index, way in enumerate(ways):
        place, stated = document.place("game", "victory", index), way.model_dump(exclude_none=True)
        if not stated or (len(stated) > 1 and len(ways) > 1):
            raise place.error("game-one-way-each")  # both of them, or either?
        if counts.keys() & stated:
            raise place.error("game-way-twice")
        counts |= stated
    return Victory(**counts)


def check_can_be_won(game: Game, board: Board, document: Document) -> None:
    wanted = game.victory.towers if game.victory else 0
    for side in Side:
        if (there := len(board.towers_on_route(side, side.other))) < wanted:
            place = document.place("game", "victory")
            raise place.error("game-too-few-towers", side=side, count=there, goal=wanted)


def club_rules(texts: Mapping[int, str]) -> tuple[ClubRule, ...]:
    """Of the 42, only those that differ from the text that we model."""
    rules = []
    read = sorted(number for number in texts if number not in RULES)[:MOST_RULES_READ]
    for number, text in sorted(texts.items()):
        if number in read and len(text) <= LONGEST_RULE:
            rules.append(added_rule(number, text))
        elif number in RULES and not is_as_modelled(number, text):
            cut = text if len(text) <= LONGEST_RULE else f"{text[: LONGEST_RULE - 1]}…"
            rules.append(ClubRule(number, cut))
    return tuple(rules)


def game_spec(game: Game) -> GameSpec:
    """All of it, so that it means the same at any club."""
    battle, victory = game.battle, game.victory
    ways = {way: getattr(victory, way) for way in WaySpec.model_fields} if victory else {}
    return GameSpec(
        hand_limit=game.hand_limit,
        battle=BattleSpec(attacker=battle.attacker, defender=battle.defender, lifo=battle.lifo)
        if battle
        else "usual",
        victory=tuple(WaySpec(**{way: count}) for way, count in ways.items() if count) or "usual",
        rules={rule.number: rule.text for rule in game.rules},
    )
