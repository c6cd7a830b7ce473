"""Seeded random abilities, of every part that the language has, that the engine can play."""

from lifitutor import _effects
from lifitutor._effects import forms
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._effects.playable import why_unplayable
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    EVENTS,
    Ability,
    Amount,
    Annullable,
    Condition,
    Confined,
    Duration,
    Effect,
    Filter,
    Kind,
    Piece,
    Place,
    Scope,
    Suit,
    Target,
    Timing,
    Trigger,
    Whose,
    parts_of,
)
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.phases import Phase
from lifitutor._game.terms import (
    Ban,
    Change,
    Compare,
    Knack,
    Limit,
    Measure,
    Occasion,
    Pile,
    Player,
    Source,
    Span,
    Spot,
    Stat,
    Trait,
    Way,
    Zone,
)
from lifitutor._game.values import replace

VERBS = {str(verb): verb for verb in _effects.VERBS}
NAMES = ("card0", "card1", "card7", "card9")
_OFTEN = ["destroy", "annul", "if", "may", "forbid", "forbid", "forbid", "alter", "send", "grant"]
_VERB_NAMES = [*sorted(VERBS), *_OFTEN * 2, "place", "later", "roll", "toss", "look", "give_attack"]
_HOLDING = [name for name in _VERB_NAMES if VERBS[name].holds]
_PRICES = ["discard", "sacrifice", "erase", "send", "reveal", "exhaust", "return_to_hand"]
_PRICES += ["push_back", "destroy", "block", "skip_turn"]
_TIMINGS = [*Timing, *[Timing.PLAIN] * 6, *[Timing.WHEN] * 4, *[Timing.ALWAYS] * 2, Timing.TRAP]
_TRIGGERED = (Timing.WHEN, Timing.ONLY_WHEN, Timing.INSTEAD)
_PICKING = [*[Scope.CHOSEN] * 5, Scope.ALL, Scope.ALL, Scope.UP_TO, Scope.ANY_NUMBER, Scope.RANDOM]
_KNOWN = [*sorted(KNOWN), Scope.THIS, Scope.THIS, Scope.THOSE, Scope.THOSE]
_SIDES = [Whose.ANY, Whose.OWN, Whose.ENEMY]
_PILES = [Zone.HAND, Zone.DECK, Zone.GRAVE, Zone.REMOVED]
_ZONES = {
    Aim.HAND: [Zone.HAND],
    Aim.DECK: [Zone.DECK],
    Aim.GRAVE: [None, Zone.GRAVE],
    Aim.PILES: _PILES,
    Aim.ANYWHERE: [None, None, *_PILES, Zone.HAND, Zone.DECK, Zone.THOSE],
}
_OFF_THE_BOARD = [Trait.OTHER, Trait.NAMED, Trait.ATTACK, Trait.DEFENCE, Trait.POWERED]
_FLAGS = (Measure.DOUBLE, Measure.DONE, Measure.TURN, Measure.PHASE)
_OPEN = (Measure.CHOSEN, Measure.ALL)
_NUMBERS = [each for each in Measure if each not in _FLAGS] + [Measure.CARDS] * 4
_ASKED = [each for each in Measure if each not in _OPEN] + [Measure.CARDS] * 4
_TRIES = 30


def abilities(chance, kind):
    """All the abilities of one card: one or two. `chance` is a `random.Random`."""
    card = (ability(chance, kind),)
    if kind is Kind.PROPHECY and chance.random() < 0.06:
        card = (Ability((Effect(VERBS["attach"], Target(whose=chance.choice(_SIDES))),)),)
        while Scope.BEARER not in parts_of(card[1:]):
            timing = chance.choice([Timing.ALWAYS, Timing.ALWAYS, Timing.WHEN])
            card = (card[0], ability(chance, kind, card[:1], timing))
        return card
    return (*card, ability(chance, kind, card)) if chance.random() < 0.3 else card


def ability(chance, kind, earlier=(), timing=None):
    """For a card of that kind that has those abilities already; or, with no kind, for a square."""
    maker = _Maker(chance)
    while True:
        drawn = maker.frame(timing or chance.choice(_TIMINGS)) if kind else Ability(())
        if drawn.timing is Timing.TO_SUMMON:
            length = int(chance.random() < 0.3 or drawn == Ability((), drawn.timing))
        else:
            length = chance.choice([1, 1, 1, 2, 2, 3])
        for _ in range(length):
            name = chance.choice(_HOLDING if drawn.timing is Timing.ALWAYS else _VERB_NAMES)
            for _ in range(_TRIES):
                effect = maker.entry() if drawn.timing is Timing.TO_SUMMON else maker.effect(name)
                longer = replace(drawn, effects=(*drawn.effects, effect, *maker.sequel(effect)))
                if not why_unplayable((*earlier, longer), kind):
                    drawn = longer
                    break
        if not why_unplayable((*earlier, drawn), kind):
            return drawn


class _Maker:
    """Its parts are well formed one by one. Whether they go together is asked afterwards."""

    def __init__(self, chance):
        self.chance, self.pick, self.depth = chance, chance.choice, 0

    def odds(self, share):
        """The deeper, the plainer."""
        return self.chance.random() < share / (1 + 2 * self.depth)

    def deeper(self, make, *args):
        self.depth += 1
        made = make(*args)
        self.depth -= 1
        return made

    def number(self):
        return self.pick([1, 1, 1, 2, 2, 3])

    def fields(self, term, uses, **makers):
        """Of the fields that this term uses, each with its odds; with odds of 1, always."""
        return {
            name: make()
            for name, (share, make) in makers.items()
            if term in uses[name] and (share == 1 or self.odds(share))
        }

    def frame(self, timing):
        trigger = None
        if timing in _TRIGGERED or (timing is Timing.TRAP and self.odds(0.3)):
            fixed = {Timing.INSTEAD: Occasion.DESTROYED, Timing.TRAP: Occasion.LANDS}
            trigger = self.trigger(fixed.get(timing))
        if trigger and timing is Timing.TRAP:
            subject = self.cards(Scope.ALL, None, Piece.MERCENARY)
            trigger = Trigger(Occasion.LANDS, subject)
        terms, stands = timing is Timing.TO_SUMMON, timing is Timing.ALWAYS
        pays = 0 if stands else 0.3 if terms else 0.06
        repeats = not (terms or stands or timing is Timing.TRAP or timing in EVENTS)
        return Ability(
            (),
            timing,
            any_time=timing is Timing.PLAIN and self.odds(0.25),
            turns=self.number() if timing is Timing.PLAIN and self.odds(0.06) else 0,
            sacrifice=self.number() if self.odds(pays) else 0,
            discard=self.number() if self.odds(pays) else 0,
            costs=(self.deeper(self.effect, self.pick(_PRICES)),) if self.odds(pays * 2) else (),
            conditions=self.conditions() if self.odds(0.4 if terms or stands else 0.12) else (),
            trigger=trigger,
            limit=self.pick(list(Limit)) if repeats and self.odds(0.15) else None,
            zone=self.pick([*_PILES, Zone.GRAVE, Zone.PLAY]) if self.odds(0.08) else None,
        )

    def sequel(self, effect):
        """What is rolled, tossed, chosen or looked at is there to be used."""
        if effect.verb in ("roll", "toss"):
            came_up = Amount(Measure.RESULT if effect.verb == "roll" else Measure.HEADS)
            if self.odds(0.4):
                return (replace(self.effect(self.pick(["advance", "draw"])), amount=came_up),)
            high = Condition(came_up, than=4 if effect.verb == "roll" else 1)
            return (replace(self.effect("if"), conditions=(high,)),)
        if effect.verb in ("look", "reveal") and effect.target.scope is Scope.TOP:
            one = Target(piece=Piece.CARD, zone=Zone.THOSE)
            kept = Effect(VERBS["send"], one, pile=Pile.HAND)
            return kept, Effect(VERBS["send"], Target(Scope.REST), pile=self.pick(list(Pile)))
        if effect.verb == "choose":
            name = self.pick(
                ["send", "return_to_hand", "send" if effect.target.zone else "destroy"]
            )
            return (replace(self.effect(name), target=Target(Scope.THOSE)),)
        return ()

    def entry(self):
        place = self.place()
        other = self.described() if place.spot in forms.BESIDE else None
        return Effect(VERBS["summon"], Target(Scope.THIS), place=place, other=other)

    def effect(self, name):
        form, pick = FORMS[name], self.pick
        makers = {
            "target": (0.6, lambda: self.target(form.aim)),
            "amount": (0.8, self.amount),
            "suit": (0.3, lambda: pick(list(Suit))),
            "face": (0.5, lambda: pick(list(Face) if "turn" in name else KEPT_FACES)),
            "into": (0.5, lambda: pick(KEPT_FACES)),
            "only": (0.7, self.confined),
            "by": (0.2, lambda: pick([*Player, Player.OPPONENT, Player.BOTH])),
            "chooser": (0.04, lambda: pick([Player.YOU, Player.OPPONENT])),
            "other": (0.6, lambda: self.target(Aim.MERCENARY)),
            "until": (0.15, lambda: True),
            "pile": (1, lambda: pick(list(Pile))),
            "place": (0.4, self.place),
            "lasts": (0.4, self.duration),
            "stat": (1, lambda: pick(list(Stat))),
            "change": (1, lambda: pick(list(Change))),
            "knack": (1, lambda: pick(list(Knack))),
            "conditions": (1, self.conditions),
            "trigger": (1, self.trigger),
            "branches": (1, lambda: self.branches(name)),
        }
        if name == "forbid":
            return self.ban()
        fields = {
            field: make()
            for field, (share, make) in makers.items()
            if field in form.needs or (field in form.may and self.chance.random() < share)
        }
        return _tidied(Effect(VERBS[name], **fields), self.odds(0.25))

    def ban(self):
        ban = self.pick(list(Ban))
        fields = self.fields(
            ban,
            forms.BAN_USES,
            other=(0.25, lambda: self.described(Piece.PROPHECY if ban is Ban.PLAY else None)),
            sources=(0.4, self.sources),
            face=(0.5, lambda: self.pick(KEPT_FACES)),
            suit=(0.5, lambda: self.pick(list(Suit))),
        )
        if ban in forms.PLAYERS_BANS or (ban in forms.SHARED_BANS and self.odds(0.4)):
            fields["by"] = self.pick([*Player, Player.OPPONENT, Player.OPPONENT])
        else:
            fields["target"] = self.target(Aim.IN_PLAY if ban in forms.WARDS else Aim.MERCENARY)
            if ban in forms.WARDS and self.odds(0.25):
                fields["by"] = Player.OPPONENT
        lasts = self.duration() if self.odds(0.4) else None
        return Effect(VERBS["forbid"], ban=ban, lasts=lasts, **fields)

    def branches(self, name):
        count = {"if": self.pick([1, 2]), "either": self.pick([2, 2, 3])}.get(name, 1)
        names = [n for n in _VERB_NAMES if "branches" not in FORMS[n].needs or self.odds(0.2)]
        return tuple(
            tuple(self.deeper(self.effect, self.pick(names)) for _ in range(1 + self.odds(0.25)))
            for _ in range(count)
        )

    def target(self, aim):
        if self.chance.random() < 0.35:
            return Target(self.pick(_KNOWN))
        zone = self.pick(_ZONES.get(aim, [None]))
        ends = [Scope.TOP] * 4 + [Scope.BOTTOM] if zone in (Zone.DECK, Zone.GRAVE) else []
        scope = self.pick([*_PICKING, *ends])
        pieces = [Piece.MERCENARY, Piece.PROPHECY, Piece.CARD]
        if zone is None:
            pieces = [Piece.MERCENARY] * 8
            pieces += list(Piece) if aim in (Aim.IN_PLAY, Aim.ANYWHERE) else []
        target = self.cards(scope, zone, self.pick(pieces))
        if scope in (Scope.ALL, Scope.ANY_NUMBER):
            return target
        return replace(target, count=self.deeper(self.amount))

    def cards(self, scope, zone, piece):
        walks = piece is Piece.MERCENARY
        whose = Whose.THEIR if self.odds(0.04) else self.pick(_SIDES)
        traits = list(Trait) if walks and zone is None else _OFF_THE_BOARD[: 5 if walks else 2]
        count = self.odds(0.4) + self.odds(0.05)
        return Target(
            scope,
            Whose.ANY if zone is Zone.THOSE else whose,
            kind=self.pick([Kind.NORMAL, Kind.SPECIAL]) if walks and self.odds(0.2) else None,
            piece=piece,
            zone=zone,
            filters=tuple(self.filter(each) for each in self.chance.sample(traits, count)),
        )

    def described(self, piece=None):
        if piece is None and self.chance.random() < 0.45:
            return Target(self.pick(_KNOWN))
        return self.deeper(self.cards, Scope.ALL, None, piece or Piece.MERCENARY)

    def filter(self, trait):
        fields = self.fields(
            trait,
            forms.TRAIT_USES,
            compare=(0 if trait is Trait.NAMED else 1, lambda: self.pick(list(Compare))),
            than=(1, lambda: self.deeper(self.amount)),
            whose=(1, lambda: self.pick(_SIDES)),
            other=(0.3, lambda: Target(Scope.THOSE))
            if trait is Trait.OTHER
            else (1, self.described),
            name=(1, lambda: self.pick(NAMES)),
            occasion=(1, lambda: self.pick(forms.OCCASION_USES["subject"])),
        )
        if fields.get("compare") in (Compare.EVEN, Compare.ODD):
            del fields["than"]
        negated = trait is not Trait.OTHER and "compare" not in fields and self.odds(0.15)
        return Filter(trait, negated, **fields)

    def amount(self):
        if not self.odds(0.3):
            return self.number()
        amount = self.measured(self.pick(_NUMBERS))
        if amount.measure in _OPEN:
            return replace(amount, cap=3) if amount.measure is Measure.CHOSEN else amount
        names = [name for name in ("per", "times", "plus", "cap") if self.odds(0.12)]
        return replace(amount, **{name: 1 + self.number() for name in names})

    def measured(self, measure):
        def counted():
            if measure is not Measure.CARDS:
                return self.described()
            zone = self.pick([None, None, *_PILES])
            piece = self.pick([Piece.MERCENARY, Piece.CARD, Piece.PROPHECY if zone else Piece.TRAP])
            return self.deeper(self.cards, Scope.ALL, zone, piece)

        fields = self.fields(
            measure,
            forms.MEASURE_USES,
            target=(1, counted),
            whose=(1, lambda: self.pick(_SIDES[measure is Measure.TURN :])),
            face=(0.5, lambda: self.pick(KEPT_FACES)),
            trigger=(1, lambda: self.deeper(self.trigger)),
            phase=(1, lambda: self.pick(list(Phase))),
        )
        return Amount(measure, **fields)

    def conditions(self):
        return tuple(self.condition() for _ in range(1 + self.odds(0.1)))

    def condition(self):
        amount = self.measured(self.pick(_ASKED))
        alternative = self.deeper(self.condition) if self.odds(0.08) else None
        if amount.measure in _FLAGS:
            compare, than = self.pick([(Compare.AT_LEAST, 1)] * 2 + [(Compare.EQUAL, 0)])
        elif (compare := self.pick(list(Compare))) in (Compare.EVEN, Compare.ODD):
            than = 1
        else:
            than = self.deeper(self.amount)
        return Condition(amount, compare, than, alternative)

    def sources(self):
        chosen = self.chance.sample(list(Source), 1 + self.odds(0.3))
        return tuple(each for each in Source if each in chosen)

    def trigger(self, occasion=None):
        occasion = occasion or self.pick([*Occasion, Occasion.TURN_ENDS, Occasion.TURN_STARTS])
        piece = Piece.PROPHECY if occasion is Occasion.PLAYED else None
        fields = self.fields(
            occasion,
            forms.OCCASION_USES,
            subject=(1, lambda: self.described(piece)),
            other=(0.15, lambda: self.described(Piece.TRAP if "spring" in occasion else None)),
            sources=(0.3, self.sources),
            face=(0.5, lambda: self.pick(list(Face))),
        )
        if occasion is Occasion.BURIED and self.odds(0.5):
            fields["zone"] = self.pick([Zone.PLAY, Zone.HAND, Zone.DECK])
        if "subject" not in fields or "sources" in fields:
            fields["by"] = self.pick([Player.YOU, Player.OPPONENT, Player.BOTH])
        return Trigger(occasion, **fields)

    def duration(self):
        span = self.pick([*Span, Span.TURN])
        players = [Player.YOU, Player.OPPONENT, Player.BOTH, Player.OWNER]
        count, whose = (1, self.number), (1, lambda: self.pick(players))
        return Duration(span, **self.fields(span, forms.SPAN_USES, count=count, whose=whose))

    def place(self):
        spot = self.pick(list(Spot))
        fields = self.fields(
            spot,
            forms.SPOT_USES,
            whose=(0.6, lambda: self.pick(_SIDES)),
            way=(0.4, lambda: self.pick(list(Way))),
            number=(1, lambda: self.chance.randint(1, 12)),
        )
        return Place(spot, free=spot in forms.SPOT_USES["way"] and self.odds(0.3), **fields)

    def confined(self):
        sort = self.pick(list(Annullable))
        aims = sort in (Annullable.PROPHECY, Annullable.POWER)
        by_a_mercenary = sort in ("power", "move", "battle", "summon")
        also = [each for each in (Annullable.POWER, Annullable.TRAP) if each is not sort]
        return Confined(
            sort,
            self.pick(_SIDES),
            also=(self.pick(also),) if aims and self.odds(0.2) else (),
            face=self.pick(list(Face)) if sort is Annullable.LIFO and self.odds(0.6) else None,
            card=self.described() if by_a_mercenary and self.odds(0.2) else None,
            aimed_at=self.described() if aims and self.odds(0.2) else None,
            that_destroys=aims and self.odds(0.15),
        )


def _tidied(effect, negative):
    """Leaves out what the other fields make idle, and says each thing in one way."""
    verb, changes = effect.verb, {}
    if effect.stat and effect.stat is not Stat.HAND_LIMIT:
        changes["suit"] = None
    if effect.stat in forms.PLAYERS_STATS:
        changes["target"] = None
    if effect.change is Change.HALVE:
        changes["amount"] = 0
    elif effect.change is Change.ADD and effect.stat in (Stat.ATTACK, Stat.DEFENCE):
        changes["change"] = Change.SET
    elif verb.startswith("give_") or effect.change is Change.ADD:
        amount = effect.amount or 1
        if negative:
            amount = -amount if isinstance(amount, int) else replace(amount, times=-amount.times)
        changes["amount"] = amount
    if effect.target and FORMS[verb].aim is Aim.HAND:
        changes |= {"amount": 0, "suit": None, "until": False}
    if verb in ("revive", "summon", "place") and not (
        effect.place and effect.place.spot in forms.BESIDE
    ):
        changes["other"] = None
    if verb in ("either", "later"):
        changes["amount"] = 2 if effect.amount == 2 and len(effect.branches) != 2 else 1
    if verb in ("roll", "toss", "skip_turn", "extra_turn") and not isinstance(
        effect.amount, Amount
    ):
        changes["amount"] = effect.amount or 1
    if verb == "annul" and not (effect.only and effect.only.sort is Annullable.LIFO):
        changes["amount"] = 0
    return replace(effect, **changes)
