"""Random boxes of the game: cards drawn from the grammar, boards, dice, readings, house rules."""

from lifitutor import _effects
from lifitutor._effects.annul import ANNUL
from lifitutor._effects.destroy import DESTROY
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._effects.protect import PROTECT
from lifitutor._effects.revive import REVIVE
from lifitutor._files.game import club_rules
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import (
    EVENTS,
    Ability,
    Annullable,
    Confined,
    Effect,
    Kind,
    Piece,
    Scope,
    Suit,
    Target,
    Timing,
    Whose,
)
from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.game import Formula, Game, Victory
from lifitutor._game.house_rules import HOUSE_RULES, HouseRules
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.readings import READINGS, Readings
from lifitutor._game.setup import Dice, GameSet, Setup
from lifitutor._game.values import replace
from lifitutor._words import Text
from tests.game import trees

# A plain box draws only from these, so that its seeds keep their games as the language grows.
_VERB_NAMES = """destroy protect block unblock annul advance push_back give_attack give_defence draw
both_draw discard opponent_discards opponent_sacrifices return_to_hand revive recover gain
limit_summons bar_prophecies bar_summons bar_attacks by_hand"""
VERBS = [_effects.VERBS[_effects.VERBS.index(name)] for name in _VERB_NAMES.split()]
PLAIN_TIMINGS = list(Timing)[: list(Timing).index(Timing.WHEN)]
SCOPES = [Scope.CHOSEN, Scope.ALL, Scope.THIS]
OWNERS = [Whose.ANY, Whose.OWN, Whose.ENEMY]
ANNULLABLE = [sort for sort in Annullable if sort is not Annullable.LIFO]
PLAIN_READINGS = {id: switch for id, switch in READINGS.items() if id != "card_exception"}

TURN_LIMIT = 16
KINDS = [Kind.NORMAL] * 6 + [Kind.SPECIAL] * 2 + [Kind.PROPHECY] * 8
# What the rules have most to say about comes up more often.
WEIGHTED_VERBS = [*VERBS, *[DESTROY, ANNUL, PROTECT, REVIVE] * 2]
HOLDING_VERBS = sorted(verb for verb in VERBS if verb.holds)
TIMINGS = [*PLAIN_TIMINGS, *[Timing.PLAIN] * 5, *[Timing.TRAP] * 3]


def number(chance):
    return chance.choice([1, 1, 1, 2, 2, 3])


def seldom(chance):
    return number(chance) if chance.random() < 0.15 else 0


def target(chance, pieces=False):
    scope = chance.choice([*SCOPES, Scope.CHOSEN])
    if scope is Scope.THIS:
        return Target(scope)
    whose, count = chance.choice(OWNERS), number(chance) if scope is Scope.CHOSEN else 1
    if pieces and chance.random() < 0.2:
        return Target(scope, whose, count, piece=chance.choice([Piece.TRAP, Piece.LASTING]))
    return Target(scope, whose, count, kind_asked(chance))


def kind_asked(chance):
    return chance.choice([None, None, None, Kind.NORMAL, Kind.SPECIAL])


def effect(chance, verbs=WEIGHTED_VERBS):
    verb = chance.choice(verbs)
    form = FORMS[verb]
    if verb.from_grave:
        chosen = Target(count=number(chance), kind=kind_asked(chance))
        return Effect(verb, chance.choice([chosen, chosen, Target(Scope.THIS)]))
    only = Confined(chance.choice(ANNULLABLE), chance.choice([Whose.ANY, Whose.ENEMY]))
    is_counted = "amount" in form.needs | form.may and verb is not ANNUL
    return Effect(
        verb,
        target=target(chance, pieces=form.aim is Aim.IN_PLAY) if "target" in form.needs else None,
        amount=number(chance) if is_counted else 0,
        suit=chance.choice([*Suit, None]) if verb in ("draw", "both_draw") else None,
        face=chance.choice(KEPT_FACES) if verb == "gain" else None,
        only=chance.choice([None, None, only]) if verb is ANNUL else None,
    )


def ability(chance, kind):
    prophecy = kind is Kind.PROPHECY
    unfit = Timing.IF_WINS if prophecy else Timing.TRAP
    timing = chance.choice([each for each in TIMINGS if each is not unfit])
    verbs = HOLDING_VERBS if timing is Timing.ALWAYS else WEIGHTED_VERBS
    effects = tuple(effect(chance, verbs) for _ in range(number(chance)))
    holds = any(each.verb.holds for each in effects)
    if timing in {Timing.TRAP, *EVENTS}:
        may_last = holds
    else:
        may_last = prophecy or (holds and timing is Timing.PLAIN)
    return Ability(
        effects=effects,
        timing=timing,
        any_time=timing not in {Timing.THIS_TURN, *EVENTS} and chance.random() < 0.25,
        turns=seldom(chance) if may_last else 0,
        sacrifice=seldom(chance),
        discard=seldom(chance),
    )


def design(chance, id, kind):
    attack, defence, aggression = (chance.randint(0, 3 * (kind != "prophecy")) for _ in range(3))
    return Design(
        id=id,
        name=Text(id, id),
        kind=kind,
        attack=attack,
        defence=defence,
        aggression=aggression,
        abilities=tuple(ability(chance, kind) for _ in range(chance.choice([0, 1, 1, 1, 2, 3]))),
    )


def board(chance):
    squares = chance.choice([chance.randint(2, 12), chance.randint(8, 32)])
    inner = range(2, squares)
    towers = sorted(chance.sample(inner, min(len(inner), chance.randint(0, 5))))
    marked = sorted({chance.randint(1, squares) for _ in range(chance.randint(0, 5))} - {*towers})
    special = tuple((square, Ability((effect(chance),))) for square in marked)
    return Board(squares, tuple(towers), special)


ADDED_RULES = (
    "Nessun giocatore può giocare più di 2 profezie per turno.",
    "I mercenari sulle torri hanno +1 difesa.",
    "Non puoi evocare più di 2 mercenari per turno.",
    "Ogni volta che un mercenario viene distrutto, il suo proprietario pesca una carta.",
    "Ogni volta che un mercenario vince una battaglia, avanza di 2 caselle quel mercenario.",
    "Ogni turno tuo ottieni un lifo avanzamento.",
    "Ogni turno ogni giocatore scarta una carta.",
    "Alla fine del tuo turno, se non hai carte in mano, pesca una carta.",
    "I mercenari speciali non possono attaccare.",
    "Quando evochi un mercenario speciale, distruggi un mercenario avversario.",
)


def dice(chance):
    lifi = tuple(tuple(chance.choices(list(Face), k=6)) for _ in range(chance.randint(1, 5)))
    numbered = chance.choice([(2,), (3,), (6,), (6, 6)])
    return Dice(chance.choice([lifi, starter_set().setup.dice.lifi]), numbered)


def options(chance, switches):
    return {id: chance.choice(switch.options) for id, switch in switches.items()}


def rich_box(chance):
    """With cards and squares of the whole language."""
    box = plain_box(chance)
    designs = {
        id: replace(each, abilities=trees.abilities(chance, each.kind))
        if id.startswith("card") and chance.random() < 0.85
        else each
        for id, each in box.designs.items()
    }
    board = box.setup.board
    special = tuple(
        (square, trees.ability(chance, None) if chance.random() < 0.3 else plain)
        for square, plain in board.special
    )
    setup = replace(
        box.setup,
        board=replace(board, special=special),
        opening_hand=chance.randint(2, 6),
        readings=Readings(**options(chance, READINGS)),
    )
    return GameSet(setup, designs, box.decks)


def route(chance, squares):
    """Round a ring, along a lane, or anywhere."""
    every, start = list(range(1, squares + 1)), chance.randrange(squares)
    ring = (every[start:] + every[:start])[:: chance.choice([1, -1])]
    length = chance.randint(2, squares)
    return tuple(chance.choice([ring, ring, ring[:length], chance.sample(every, length)]))


def routed(chance, board):
    routes = route(chance, board.squares), route(chance, board.squares)
    owners = {square: chance.choice([0, 0, 1, 1, 2]) for square in range(1, board.squares + 1)}
    homes = tuple(tuple(s for s in owners if owners[s] == side) for side in (0, 1))
    bare = Board(board.squares, routes=routes, homes=chance.choice([homes, None]))
    inner = {*routes[0], *routes[1]} - {way[end] for way in routes for end in (0, -1)}
    towers = tuple(tower for tower in board.towers if tower in inner and bare.half_of(tower))
    return replace(bare, towers=towers, special=board.special)


def game(chance):
    addends = ("attack", "defence", "aggression", "lifi", "die", "die")
    attacker, defender = (tuple(chance.sample(addends, chance.randint(1, 5))) for _ in range(2))
    counts = [chance.choice([0, 1, 2, 3]) for _ in range(3)]
    texts = chance.sample(ADDED_RULES, chance.choice([0, 0, 1, 3]))
    return Game(
        hand_limit=chance.choice([4, chance.randint(1, 7)]),
        battle=chance.choice([None, Formula(attacker, defender, chance.randint(1, 3))]),
        victory=Victory(*counts) if any(counts) and chance.random() < 0.8 else None,
        rules=club_rules(dict(enumerate(texts, 43))),
    )


def club_box(chance):
    """With routes, a formula, a victory and rules of its own."""
    box = chance.choice([plain_box, rich_box])(chance)
    setup = replace(box.setup.playing(game(chance)), board=routed(chance, box.setup.board))
    return replace(box, setup=setup)


def plain_box(chance):
    designs = {f"card{n}": design(chance, f"card{n}", kind) for n, kind in enumerate(KINDS)}
    starter_cards = chance.sample(sorted(starter_set().designs), chance.choice([0, 6]))
    designs |= {id: starter_set().designs[id] for id in starter_cards}
    setup = Setup(
        board(chance),
        dice(chance),
        opening_hand=chance.randint(0, 6),
        turn_limit=TURN_LIMIT,
        readings=Readings(**options(chance, PLAIN_READINGS)),
        house_rules=HouseRules(**options(chance, HOUSE_RULES)),
    )
    return GameSet(setup, designs, (tuple(designs), tuple(designs)))
