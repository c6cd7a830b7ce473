"""What the lifi do, as they are thrown or from the table."""

from lifitutor._game.abilities import Suit
from lifitutor._game.events import Event
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.phases import Phase
from lifitutor._game.tasks import AskCopy, AskDiscard, AskDraw, AskToss
from lifitutor._game.values import replace
from lifitutor._judge.disputes import claims
from lifitutor._judge.disputes.activating import (
    activation,
    bring,
    check_is_plain,
    is_activated,
)
from lifitutor._judge.disputes.claims import Claim, Played
from lifitutor._judge.disputes.facts import Facts, mercenary, prophecy
from lifitutor._judge.disputes.forms import parts
from lifitutor._judge.disputes.forms.cards import DOES
from lifitutor._judge.disputes.model import NONE, Form, Options, Part, Unsaid, asks
from lifitutor._judge.disputes.table import Table
from lifitutor._scenario import topics

_COPIED = tuple(face.value for face in Face if face not in (Face.COPY, Face.SKIP_TURN))
_OF_A_SWAP = ("keeps_old", "to_bottom", "to_grave", "from_top", "swaps_first")


def _skip(table: Table, facts: Facts) -> Claim:
    me, remedy = table.me, facts["remedy"]
    table.throw(me, "skip_turn", *(["reroll"] if remedy == "reroll" else []))
    table.preferred[AskToss] = {"toss": "won" if remedy == "coin_won" else "lost"}
    if remedy == "reroll":
        table.answer(me, reroll="skip_turn", result="attack")
    elif not remedy.startswith("coin"):
        design = facts.named("remedy") or prophecy("prophecy", DOES[remedy])
        check_is_plain(design)
        aim = {"target": "skip_turn"} if design.annuls else {}
        table.answer(me, **activation(table, bring(table, me, design)) | aim)

    def plays_on(played: Played) -> bool:
        after = played.after
        return after.turn is me and after.phase is Phase.PLAY and not after.army(me).turns_to_skip

    tosses = claims.chooses(me, AskToss)
    return Claim(plays_on, topics.THE_PHASE) if facts["asks"] == "plays" else tosses


def _discard_twice(table: Table, facts: Facts) -> Claim:
    me = table.me
    mercenaries = table.fill(me, "hand", Suit.MERCENARY, facts.count("mercenaries"))
    prophecies = table.fill(me, "hand", Suit.PROPHECY, facts.count("prophecies"))
    table.throw(me, "discard", "multiplier")
    shorter, longer = sorted((mercenaries, prophecies), key=len)
    if facts["asks"] == "picks_hand":
        return claims.chooses(me, AskDiscard)
    whole = table.setup.readings.multiplied_discard == "whole_hand"
    one_hand = longer if whole else longer[:2]
    picked = [shorter[0], longer[0]] if facts["asks"] == "splits" else one_hand
    table.disputed = table.answer(me, discard=picked)
    return claims.ALLOWED


def _draw(table: Table, facts: Facts) -> Claim:
    me = table.me
    for suit in Suit:
        table.fill(me, "deck", suit, 2)
    faces = {"two": ["draw", "draw"], "multiplied": ["draw", "multiplier"], "one": ["draw"]}
    table.throw(me, *faces[facts["draws"]])
    decks = list(Suit) if facts["asks"] == "each_deck" else [Suit.PROPHECY] * 2
    table.disputed = table.answer(me, draw=decks)
    return claims.ALLOWED


def _copy(table: Table, facts: Facts) -> Claim:
    me, face, found = table.me, facts["copied"], facts["found"]
    others = [each for each in ("defence", "forward", "attack") if each != face]
    table.throw(me, "copy", face if found == "throw" else others[1], others[0])
    if found in ("table", "opponent"):
        table.lifo(me if found == "table" else table.foe, face)
    if face == "draw":
        table.fill(me, "deck", Suit.PROPHECY, 2)
    table.disputed = table.answer(me, copy=face)
    return claims.ALLOWED if facts["asks"] == "copies" else claims.chooses(me, AskCopy)


def _places_found(facts: Facts) -> Options:
    return ("throw", "absent", *(("table", "opponent") if facts["copied"] in KEPT_FACES else ()))


def _swap(table: Table, facts: Facts) -> Claim:
    me, other, asked = table.me, facts["beside"], facts["asks"]
    old = table.put(me, facts.mercenary("swapped"), "hand" if other == "summon" else "deck")
    new = table.put(me, mercenary("new"), "deck")
    table.fill(me, "deck", old.suit)
    table.preferred[AskDraw] = {"draw": [old.suit]}
    table.throw(me, "swap", other)
    start = table.board.first_square(me)

    def is_the_swap(event: Event) -> bool:
        return event.key == "hand-swapped"

    def is_the_other(event: Event) -> bool:
        return event.key.startswith("pile-drawn" if other == "draw" else "summon-")

    in_hand = topics.size_of(me, "hand")
    return {
        "keeps_old": claims.ends_in(old, "hand", start),
        "summons_old": claims.ends_in(old, start),
        "summons_new": claims.ends_in(new, start),
        "from_top": claims.ends_in(new, "hand", start),
        "to_grave": claims.falls(old),
        "to_bottom": replace(claims.falls(old), holds=lambda p: p.after.army(me).deck[-1] == old),
        "swaps_first": Claim(lambda p: p.comes_first(is_the_swap, is_the_other), in_hand),
        "one_card": Claim(lambda played: len(played.after.army(me).hand) == 1, in_hand),
        "two_cards": Claim(lambda played: len(played.after.army(me).hand) == 2, in_hand),
    }[asked]


def _swap_asks(facts: Facts) -> Options:
    if facts["beside"] == "summon":
        return ("summons_old", "summons_new", *_OF_A_SWAP)
    return (*_OF_A_SWAP, "one_card", "two_cards")


def _erase(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    me, foe = table.me, table.foe
    if facts["spent"] == NONE:
        table.lifo(foe, facts["erased"])
        table.step(me, use=table.lifo(me, facts["block"]))
    else:
        table.battle(mercenary("normal"), table.squares.plain(me, shared=True))
        table.answer(foe, use=table.lifo(foe, facts["erased"]))
        table.disputed = table.answer(me, use=table.lifo(me, facts["block"]))
    return claims.ALLOWED


def _erasable(facts: Facts) -> Options:
    own = facts["block"].removeprefix("block_")
    return (own, *(face.value for face in KEPT_FACES if face != own))


def _spendable(facts: Facts) -> Options:
    spent_by_the_foe = "defence" if facts["turn"] == "own" else "attack"
    return (NONE, "battle") if facts["erased"] == spent_by_the_foe else (NONE,)


def _step(table: Table, facts: Facts) -> Claim:
    parts.set_turn(table, facts)
    side, face, square = parts.owner(table, facts), facts["step"], None
    if facts["onto"] == "tower":
        square = parts.beside_a_tower(table, side, goes_forward=face == "forward")
    card = parts.in_its_state(table, facts, table.place(side, facts.mercenary("moved"), square))
    table.step(table.me, use=table.lifo(table.me, face), target=card)
    return claims.moves(card)


FORMS = (
    Form(
        "skip",
        (25,),
        (
            parts.BY,
            Part("skipping", ("skip_turn",)),
            Part(
                "remedy",
                ("coin_lost", "coin_won", "reroll", "annul", "protect"),
                Unsaid.OPEN,
                is_activated,
            ),
            asks(("plays", "tosses")),
        ),
        _skip,
    ),
    Form(
        "multiplied",
        (26,),
        (
            parts.BY,
            Part("mercenaries", parts.counts(3, 9, least=1)),
            Part("prophecies", parts.counts(3, 9, least=1)),
            Part("thrown", ("multiplier",)),
            asks(("splits", "one_hand", "picks_hand")),
        ),
        _discard_twice,
    ),
    Form(
        "draw",
        (27,),
        (
            parts.BY,
            Part("draws", ("two", "multiplied", "one"), Unsaid.ASKED),
            asks(("each_deck", "one_deck")),
        ),
        _draw,
    ),
    Form(
        "copy",
        (35,),
        (
            parts.BY,
            Part("copied", _COPIED),
            Part("found", _places_found, Unsaid.OPEN),
            asks(("copies", "picks_face")),
        ),
        _copy,
    ),
    Form(
        "swap",
        (39, 40),
        (
            parts.BY,
            Part("beside", ("summon", "draw"), Unsaid.ASKED),
            Part("swapped", ("old",), takes=parts.is_a_mercenary),
            asks(_swap_asks),
        ),
        _swap,
    ),
    Form(
        "erase",
        (32,),
        (
            parts.BY,
            Part("block", ("block_attack", "block_defence"), Unsaid.ASKED),
            parts.TURN,
            Part("erased", _erasable),
            Part("spent", _spendable),
            asks(("erases",)),
        ),
        _erase,
    ),
    Form(
        "step",
        (41, 1),
        (
            parts.BY,
            Part("step", ("back", "forward"), Unsaid.ASKED),
            parts.TURN,
            parts.mercenary_part("moved", unsaid=Unsaid.USUAL),
            Part(
                "whose",
                lambda facts: ("enemy", "own") if facts["step"] == "back" else ("own", "enemy"),
                Unsaid.ASKED,
            ),
            parts.STATE,
            Part("onto", (NONE, "tower")),
            asks(("moves",)),
        ),
        _step,
    ),
)
