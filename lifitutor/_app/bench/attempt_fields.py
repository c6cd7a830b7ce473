"""What each sort of attempt takes, as groups of things to tap. Wrong picks are offered too."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from random import Random

from lifitutor._app.bench.attempts import Attempt
from lifitutor._app.bench.desk import Desk, Group, Option, words
from lifitutor._app.common.text import name_of
from lifitutor._app.table.cards import emblem_of, wording_of
from lifitutor._engine import allowances, battle_count, possible_answers, queries, throwing
from lifitutor._engine.declaring import effect_asked
from lifitutor._engine.prophecies import is_lasting
from lifitutor._engine.targets import PICKED, is_chosen
from lifitutor._engine.traps import is_trap
from lifitutor._game.abilities import Effect, Piece, Suit, nested
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskCards,
    AskDice,
    AskFace,
    AskLifi,
    AskShuffle,
    AskTarget,
    AskWhichFace,
    DeedSort,
)
from lifitutor._game.terms import Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._play.rolling import rolled
from lifitutor._scenario.naming import name_of as written_name
from lifitutor._scenario.narration import ask
from lifitutor._scenario.writing import entry_for
from lifitutor._words import Lang
from lifitutor.actions import Action, Reroll, RollDice, Throw

Pick = tuple[object, Option]  # a value, and how it is shown


def _within_reach(state: State, side: Side, effect: Effect) -> list[Card]:
    """The cards in the zone that an effect picks from, whether or not they are what it asks for."""
    if (target := effect.target) is None or target.scope not in PICKED:
        return []
    if target.zone and target.zone not in (Zone.PLAY, Zone.THOSE):
        return [card for each in Side for card in queries.pile(state, each, target.zone)]
    if effect.verb.from_grave:
        return list(of_suit(state.army(side).grave, Suit.MERCENARY))
    laid = () if target.piece is Piece.MERCENARY else state.traps + state.lasting
    return [placed.card for placed in state.field + laid]


class Form:
    """`groups` fills in each needed key with one possible value, and finds if any is missing."""

    def __init__(
        self,
        attempt: Attempt,
        state: State,
        show: Callable[[Attempt], Desk],
        library: Callable[[], Desk],
        lang: Lang,
    ) -> None:
        self.attempt, self.state, self.lang = attempt, state, lang
        self._show, self._library = show, library
        self.complete = bool(attempt.verb)

    def groups(self) -> list[Group]:
        verb, state, by = self.attempt.verb, self.state, self.attempt.by
        army, board = state.army(by), [placed.card for placed in state.field]
        match verb:
            case "play":
                return self._activation(of_suit(army.hand + army.grave, Suit.PROPHECY))
            case "power":
                owned = [*state.mercenaries(by), *of_suit(army.hand + army.grave, Suit.MERCENARY)]
                owned += [card for card in state.cards_of(by) if card.works_off_the_board]
                return self._activation([card for card in dict.fromkeys(owned) if card.abilities])
            case "summon":
                return [self._own_card(of_suit(army.hand, Suit.MERCENARY)), self._squares()]
            case "move":
                return [
                    self._one(verb, self._cards(state.mercenaries(by))),
                    *self._dice("dice", self._sides(allowances.dice_due(state))),
                ]
            case "roll" if isinstance(state.question, AskDice):
                return self._dice(verb, self._sides(state.question.count))
            case "roll":
                return self._battle_dice()
            case "attack":
                return [
                    self._one("with", self._cards(state.mercenaries(by))),
                    self._one(verb, self._cards(state.mercenaries(by.other))),
                ]
            case "use":
                moves = self.attempt.move.use in (Face.FORWARD, Face.BACK)
                movers = [self._one_target(self._cards(board))] if moves else []
                return [self._one(verb, self._faces(KEPT_FACES)), *movers]
            case "aggression":
                return [self._one(verb, self._cards(state.mercenaries(by)))]
            case "throw":
                sample: Action = Throw(by, throwing.sample(state))
                if isinstance(state.question, AskLifi):
                    sample = next(possible_answers(state))
                roll = self._roll(sample, "throw", "throw")
                return self._several(verb, self._faces(Face), roll)
            case "reroll":
                return self._reroll()
            case "end_turn":
                self.attempt = self.attempt.having(verb, True)
            case "mix":
                piles = [(p, Option(words(self.lang, f"mix-{p}"))) for p in ("graves", "decks")]
                return [self._one(verb, piles)]
            case "register":
                listed = [(card.id, option) for card, (_, option) in self._each(state.cards_of(by))]
                return self._several(verb, listed)
            case "copy" | "multiply":
                return [self._one(verb, self._faces(Face))]
            case "draw":
                return self._several(verb, [(s, Option(name_of(s, self.lang))) for s in Suit])
            case "swap":
                return [self._one(verb, self._cards(army.hand))]
            case "discard" | "sacrifice":
                cards = army.hand if verb == "discard" else board
                return [self._some(verb, self._cards(cards), needed=True)]
            case "target" if isinstance(state.question, AskFace | AskWhichFace):
                return [self._one_target(self._faces(Face))]
            case "target" if isinstance(state.question, AskCards | AskShuffle):
                return [self._among(state.question)]
            case "target":
                laid = [placed.card for placed in state.traps + state.lasting]
                cards = [*board, *laid, *of_suit(army.grave, Suit.MERCENARY)]
                if isinstance(state.question, AskTarget):
                    cards += _within_reach(state, by, effect_asked(state.question))
                return [self._some(verb, self._cards(dict.fromkeys(cards)), needed=True)]
            case "square":
                return [self._squares(needed=True)]
        return []

    def _activation(self, cards: Sequence[Card]) -> list[Group]:
        state, groups = self.state, [self._own_card(cards)]
        picked = self.attempt.value_of(self.attempt.verb)
        card = next((card for card in cards if written_name(card, state) == picked), None)
        if card is None:
            return groups
        if self.attempt.verb == "power" and len(card.chosen_powers) > 1:
            powers: list[Pick] = [
                (index + 1, Option(wording_of((card.abilities[index],), self.lang)))
                for index in card.chosen_powers
            ]
            groups.append(replace(self._one("ability", powers, needed=False), layout="rows"))
        effects = [effect for ability in card.abilities for effect in nested(ability.effects)]
        said, army = {effect.verb.keyword for effect in effects}, state.army(card.owner)
        board = [placed.card for placed in state.field]
        reached = [_within_reach(state, card.owner, e) for e in effects if is_chosen(e)]
        targets = self._cards(dict.fromkeys(each for cards in reached for each in cards))
        if Keyword.ANNUL in said and state.announced and state.announced[0].sort is DeedSort.THROW:
            targets += self._faces(dict.fromkeys(state.so_far.faces))
        groups.append(self._some("target", targets))
        if is_trap(card) or Keyword.REVIVE in said:
            groups.append(self._squares())
        payable = [*board] if any(ability.sacrifice for ability in card.abilities) else []
        if any(ability.discard for ability in card.abilities):
            payable += [other for other in army.hand if other != card]
        for cost in (cost for ability in card.abilities for cost in ability.costs):
            discards = cost.verb.keyword is Keyword.DISCARD
            offered = army.hand if discards else _within_reach(state, card.owner, cost)
            payable += [other for other in offered if other != card]
        groups.append(self._some("pay", self._cards(dict.fromkeys(payable))))
        if self.attempt.verb == "play" and (is_lasting(card) or is_trap(card)):
            hidden = [(True, Option(words(self.lang, "keep-hidden")))]
            groups.append(self._one("hidden", hidden, needed=False))
        return groups

    def _own_card(self, cards: Sequence[Card]) -> Group:
        picks = [
            (name, replace(option, detail=wording_of(card.abilities, self.lang) or None))
            for card, (name, option) in self._each(cards)
        ]
        group = self._one(self.attempt.verb, picks)
        another = Option(words(self.lang, "another-card"), self._library, symbol="draw")
        others = [] if self.attempt.verb == "power" else [another]
        return replace(group, options=[*group.options, *others], layout="cards")

    def _among(self, question: AskCards | AskShuffle) -> Group:
        """Where their order counts, each is numbered as it is tapped."""
        picks, now = self._cards(question.cards), self.attempt.listed("target")
        if isinstance(question, AskCards) and question.ordered:
            places = {name: f"{place}. " for place, name in enumerate(now, 1)}
            picks = [(n, replace(look, label=places.get(n, "") + look.label)) for n, look in picks]
        group = self._some("target", picks, needed=True)
        return replace(group, title=ask(question, self.state, self.lang).rstrip("."))

    def _sides(self, count: int) -> tuple[int, ...]:
        return tuple(islice(cycle(self.state.setup.dice.numbered), count))

    def _battle_dice(self) -> list[Group]:
        battle, counts = self.state.battle, battle_count.formula(self.state).dice
        assert battle is not None
        rollers = [battle.attacker] * counts[0] + [battle.defender] * counts[1]
        *dice, by_chance = self._dice("roll", (max(self.state.setup.dice.numbered),) * len(rollers))
        titles = [words(self.lang, "die-of", card=card, side=card.owner) for card in rollers]
        return [*(replace(d, title=t) for d, t in zip(dice, titles, strict=True)), by_chance]

    def _dice(self, key: str, sides: tuple[int, ...]) -> list[Group]:
        move = self.attempt.move
        on_the_table = () if allowances.may_move_again(self.state) else self.state.so_far.dice
        picked = (move.dice or on_the_table) if key == "dice" else move.roll
        dice = picked or (1,) * len(sides)
        self.attempt = self.attempt.having(key, dice)
        groups = [
            Group(
                words(self.lang, "die", number=index + 1),
                [
                    self._setting(key, (*dice[:index], pips, *dice[index + 1 :]), Option(str(pips)))
                    for pips in range(1, most + 1)
                ],
            )
            for index, most in enumerate(sides)
        ]
        return [
            *groups,
            Group(None, [self._roll(RollDice(self.attempt.by, dice), "roll", key)]),
        ]

    def _reroll(self) -> list[Group]:
        face = self._one("reroll", self._faces(dict.fromkeys(self.state.so_far.faces)))
        result = self._one("result", self._faces(Face))
        if thrown := self.attempt.move.reroll:
            roll = self._roll(Reroll(self.attempt.by, thrown, thrown), "result", "result")
            result = replace(result, options=[roll, *result.options])
        return [face, result]

    def _roll(self, action: Action, written_as: str, key: str) -> Option:
        def roll() -> Desk:
            move = entry_for(rolled(action, self.state, Random()), self.state, action.by)
            return self._show(self.attempt.having(key, move.stated()[written_as]))

        return Option(words(self.lang, "roll"), roll, symbol="die")

    def _each(self, cards: Iterable[Card]) -> list[tuple[Card, Pick]]:
        return [
            (
                c,
                (
                    written_name(c, self.state),
                    Option(c.name[self.lang], None, None, emblem_of(c), c.owner),
                ),
            )
            for c in cards
        ]

    def _cards(self, cards: Iterable[Card]) -> list[Pick]:
        return [pick for _, pick in self._each(cards)]

    def _faces(self, faces: Iterable[Face]) -> list[Pick]:
        return [(face, Option(name_of(face, self.lang), symbol=face.value)) for face in faces]

    def _squares(self, needed: bool = False) -> Group:
        numbers = range(1, self.state.setup.board.squares + 1)
        return self._one("square", [(number, Option(str(number))) for number in numbers], needed)

    def _setting(self, key: str, value: object, look: Option, chosen: bool | None = None) -> Option:
        chosen = self.attempt.value_of(key) == value if chosen is None else chosen
        return replace(look, act=lambda: self._show(self.attempt.having(key, value)), chosen=chosen)

    def _group(self, key: str, options: list[Option], needed: bool) -> Group:
        self.complete = self.complete and (bool(self.attempt.value_of(key)) or not needed)
        text = words(self.lang, "nothing-to-pick") if needed and not options else None
        return Group(words(self.lang, f"key-{key}"), options, text=text)

    def _one(self, key: str, picks: Sequence[Pick], needed: bool = True) -> Group:
        if needed and len(picks) == 1:
            self.attempt = self.attempt.having(key, picks[0][0])
        now = self.attempt.value_of(key)
        options = [
            self._setting(key, None if value == now and not needed else value, look, value == now)
            for value, look in picks
        ]
        return self._group(key, options, needed)

    def _one_target(self, picks: Sequence[Pick]) -> Group:
        return self._one("target", [((name,), look) for name, look in picks])

    def _some(self, key: str, picks: Sequence[Pick], needed: bool = False) -> Group:
        now = self.attempt.listed(key)
        options = [
            self._setting(
                key,
                tuple(v for v in now if v != value) if value in now else (*now, value),
                look,
                value in now,
            )
            for value, look in picks
        ]
        return self._group(key, options, needed)

    def _several(self, key: str, picks: Sequence[Pick], *more: Option) -> list[Group]:
        """A list in which a value may repeat: one group adds to it, and the other takes away."""
        now, looks = self.attempt.listed(key), dict(picks)
        adding = [self._setting(key, (*now, value), look, False) for value, look in picks]
        taken = [
            self._setting(key, now[:index] + now[index + 1 :], looks[value], True)
            for index, value in enumerate(now)
        ]
        return [self._group(key, [*more, *adding], True), Group(words(self.lang, "picked"), taken)]
