"""Turns what a step or an entry says into the engine's action."""

from lifitutor import actions as do
from lifitutor._engine import moments
from lifitutor._engine.asking import NO, YES
from lifitutor._engine.declaring import effect_asked
from lifitutor._engine.instead import FROM_HAND
from lifitutor._engine.targets import PICKED
from lifitutor._files.errors import hint, quoted
from lifitutor._game.abilities import Effect, Timing, Whose, nested
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    NAMED_BY_CARD,
    AskCards,
    AskFace,
    AskFromGrave,
    AskMover,
    AskOption,
    AskShuffle,
    AskTarget,
    AskWhichFace,
    Deed,
    DeedSort,
)
from lifitutor._scenario.model import Entry, Step
from lifitutor._scenario.naming import card_named
from lifitutor.actions import Action

_FACES = [face.value for face in Face]
_SORTS = [sort.value for sort in DeedSort]
_NOT_PENDING = -1
NAMING_CARDS = ("target", "discard", "sacrifice", "swap", "shuffle")


def offered_from_hand(state: State) -> Card | None:
    """The card with which its player is being asked whether to step in for a destruction."""
    asked = state.question
    return asked.deed.card if isinstance(asked, AskOption) and asked.topic == FROM_HAND else None


class Script:
    """Reads one step or entry at one moment of the game."""

    def __init__(self, line: Step | Entry, state: State, by: Side):
        self.line, self.state, self.by = line, state, by
        self.spec, self.designs = line.spec, line.designs

    def action(self) -> Action:
        spec, by = self.spec, self.by
        if spec.play is not None or spec.power is not None:
            return self._activation()
        if spec.summon is not None:
            pay = self._cards("pay", spec.pay, by) or None
            return do.Summon(by, self._card("summon", spec.summon, by), spec.square, pay)
        if spec.roll is not None:
            return do.RollDice(by, self._dice("roll", spec.roll))
        if spec.winner is not None:
            return do.DeclareWinner(by, None if spec.winner == "nobody" else Side(spec.winner))
        if spec.use is not None:
            targets = self._cards("target", spec.target, by if spec.use is Face.FORWARD else None)
            if len(targets) > 1:
                raise self.line.place("target").error("card-target-count", count=1)
            return do.UseLifo(by, spec.use, targets[0] if targets else None)
        if spec.aggression is not None:
            card = self._card("aggression", spec.aggression, by)
            return do.UseAggression(spec.by or card.owner, card)
        if spec.reroll is not None and spec.result is not None:
            return do.Reroll(by, spec.reroll, spec.result)
        return (
            self._turn_action(self.line) if isinstance(self.line, Step) else self._answer(self.line)
        )

    def _turn_action(self, step: Step) -> Action:
        spec, by = step.spec, self.by
        if spec.throw is not None:
            return do.Throw(by, spec.throw)
        if spec.move is not None and spec.dice is not None:
            return do.Move(by, self._card("move", spec.move, by), self._dice("dice", spec.dice))
        if spec.attack is not None:
            enemy = self._card("attack", spec.attack, by.other)
            return do.Attack(by, self._attacker(spec.with_, enemy), enemy)
        if spec.mix is not None:
            return do.Mix(by, spec.mix)
        if spec.register_ is not None:
            listed = self._cards("register", spec.register_, by)
            return do.Register(by, tuple(card.owned_by(by) for card in listed))
        return do.EndTurn(by)

    def _answer(self, entry: Entry) -> Action:
        spec, by = entry.spec, self.by
        question = self.state.question
        if isinstance(question, AskCards | AskShuffle) and entry.verb in NAMING_CARDS:
            return self._among(question, entry)
        if spec.choose is not None:
            option = (
                {True: YES, False: NO}[spec.choose] if type(spec.choose) is bool else spec.choose
            )
            return do.ChooseOption(by, str(option))
        if spec.throw is not None:
            return do.Throw(by, spec.throw)
        if spec.toss is not None:
            return do.Toss(by, spec.toss in ("won", "heads"))
        if spec.copy_ is not None:
            return do.CopyFace(by, spec.copy_)
        if spec.multiply is not None:
            return do.MultiplyFace(by, spec.multiply)
        if spec.draw is not None:
            return do.ChooseDraw(by, spec.draw)
        if spec.swap is not None:
            return do.ChooseSwap(by, self._card("swap", spec.swap, by))
        if spec.discard is not None:
            return do.ChooseDiscard(by, self._cards("discard", spec.discard, by))
        if spec.sacrifice is not None:
            return do.ChooseSacrifice(by, self._cards("sacrifice", spec.sacrifice, by))
        if spec.occupy is not None:
            return do.Occupy(by, spec.occupy)
        if spec.target is not None:
            return self._chosen_target(spec.target)
        if spec.square is not None:
            return do.ChooseSquare(by, spec.square)
        return do.Pass(by)

    def _among(self, question: AskCards | AskShuffle, entry: Entry) -> Action:
        """In a shuffle those that are named come first, and the others keep their order."""
        names = getattr(entry.spec, entry.verb)
        owners = {card.owner for card in question.cards}
        whose = next(iter(owners)) if len(owners) == 1 else None
        cards = self._cards(entry.verb, (names,) if isinstance(names, str) else names, whose)
        if isinstance(question, AskCards):
            return do.ChooseTarget(self.by, cards, self.spec.square)
        among = question.cards
        if not set(cards) <= set(among) or question.count not in (0, len(cards)):
            return do.Shuffle(self.by, ())
        order = (*cards, *(card for card in among if card not in cards))
        return do.Shuffle(self.by, tuple(map(among.index, order)))

    def waits_for_its_moment(self) -> bool:
        """Whether it is for a card that names a moment, which this is not."""
        if self.line.verb not in ("play", "power"):
            return False
        card = self.activated()
        abilities = card.abilities_timed(Timing.ONLY_WHEN)
        return bool(abilities) and not any(moments.answered(self.state, card, a) for a in abilities)

    def _chosen_target(self, names: tuple[str, ...]) -> Action:
        question, whose = self.state.question, None
        if isinstance(question, AskFace | AskWhichFace):
            if len(names) != 1 or names[0] not in _FACES:
                told = {"value": quoted(", ".join(names)), "hint": hint(", ".join(names), _FACES)}
                raise self.line.place("target").error("file-unknown-value", **told)
            return do.ChooseFace(self.by, Face(names[0]))
        if isinstance(question, AskTarget):
            whose = self._side_aimed_at(effect_asked(question))
        elif isinstance(question, AskFromGrave) or question == AskMover(self.by, Face.FORWARD):
            whose = self.by
        return do.ChooseTarget(self.by, self._cards("target", names, whose), self.spec.square)

    def _activation(self) -> Action:
        spec, by, card, face = self.spec, self.by, self.activated(), self.face_aimed_at()
        effects = [effect for ability in card.abilities for effect in nested(ability.effects)]
        aimed = next((e for e in effects if e.target and e.target.scope in PICKED), None)
        names = [name for name in spec.target or () if name != face]
        targets = self._cards(
            "target", tuple(names), self._side_aimed_at(aimed) if aimed else by.other
        )
        pay = None if spec.pay is None else self._cards("pay", spec.pay, by)
        deed = self.deed_answered()
        against = deed.serial if deed else self.card_aimed_at()
        if against is None and self._against():
            against = _NOT_PENDING
        if spec.play is not None:
            return do.Play(by, card, targets, spec.square, pay, against, face, spec.hidden)
        ability = None if spec.ability is None else spec.ability - 1
        return do.UsePower(by, card, targets, spec.square, pay, against, face, ability)

    def activated(self) -> Card:
        return self._card(self.line.verb, self.spec.play or self.spec.power or "", self.by)

    def annuls_with_no_aim(self) -> bool:
        activates = self.line.verb in ("play", "power")
        return activates and self._against() is None and self.activated().annuls

    def face_aimed_at(self) -> Face | None:
        faces = [name for name in self.spec.target or () if name in _FACES]
        if faces and (faces[0] not in self.designs or self.activated().annuls):
            return Face(faces[0])
        return None

    def _against(self) -> str | None:
        return self.spec.against or (DeedSort.THROW if self.face_aimed_at() else None)

    def deed_answered(self) -> Deed | None:
        """The pending deed that `against` names, or else the latest."""
        name, pending = self._against(), self.state.announced
        if name is None:
            return next(iter(pending), None)
        if self._is_a_sort(name):
            return next((deed for deed in pending if deed.sort == name), None)
        if name.rpartition(".")[2] not in self.designs and name not in self.designs:
            told = {"value": quoted(name), "hint": hint(name, [*_SORTS, *self.designs])}
            raise self.line.place("against").error("file-unknown-value", **told)
        for deed in pending:
            card = deed.card
            if card and deed.sort in NAMED_BY_CARD and name in (card.id, repr(card.home)):
                return deed
        return None

    def _is_a_sort(self, name: str) -> bool:
        # Before these could be answered, a card could have such an id.
        newer = name in (DeedSort.LIFO, DeedSort.MOMENT)
        return name in _SORTS and not (newer and name in self.designs)

    def card_aimed_at(self) -> Card | None:
        """The card that `against` names, for when it is not pending. A step that is an attempt of
        its own can only mean one in play."""
        if (name := self._against()) is None or self._is_a_sort(name):
            return None
        in_play = [p.card for p in self.state.lasting + self.state.traps]
        named = [card for card in in_play if name in (card.id, repr(card.home))]
        if named:
            return min(named, key=lambda card: card.owner is self.by)
        return self._card("against", name, self.by.other) if isinstance(self.line, Entry) else None

    def _side_aimed_at(self, effect: Effect) -> Side | None:
        assert effect.target is not None
        if effect.target.whose is Whose.OWN or (effect.verb.from_grave and not effect.target.zone):
            return self.by
        return self.by.other if effect.target.whose is Whose.ENEMY else None

    def _attacker(self, name: str | None, enemy: Card) -> Card:
        if name is not None:
            return self._card("with", name, self.by)
        own, square = self.state.mercenaries(self.by), self.state.square_of(enemy)
        able = [card for card in own if self.state.square_of(card) == square] or own
        if len(able) != 1:
            raise self.line.place().error("file-key-missing", key="with")
        return able[0]

    def _dice(self, key: str, dice: tuple[int, ...]) -> tuple[int, ...]:
        sides = max(self.state.setup.dice.numbered)
        if not all(1 <= die <= sides for die in dice):
            raise self.line.place(key).error("move-no-such-dice", count=sides)
        return dice

    def _card(self, key: str, name: str, whose: Side | None) -> Card:
        return card_named(name, self.state, self.designs, whose, self.line.place(key))

    def _cards(
        self, key: str, names: tuple[str, ...] | None, whose: Side | None
    ) -> tuple[Card, ...]:
        return tuple(self._card(key, name, whose) for name in names or ())
