"""What any drill of the kinds beyond yes or no must be, and how well a guesser does on them.

`python -m tests.learn.audit 40 [CLUB]` checks 40 drills of each kind that each rule has.
"""

import sys
from collections import defaultdict
from statistics import fmean

from lifitutor._app.drills.question import drill_view
from lifitutor._club.opening import club_in, open_club
from lifitutor._game.cards import Card
from lifitutor._learn.drills import has_drills, kinds_on
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.exam import Item
from lifitutor._scenario.narration import tell

# Each picks a place among the choices' words, knowing nothing of the game.
GUESSERS = {
    "first": lambda words: 0,
    "second": lambda words: 1,
    "third": lambda words: 2 % len(words),
    "last": lambda words: len(words) - 1,
    "longest": lambda words: words.index(max(words, key=len)),
    "shortest": lambda words: words.index(min(words, key=len)),
}


def items(club, seeds, rules=FORMS):
    drilled = [rule for rule in rules if has_drills(club, rule)]
    return [Item(n, s, kind) for n in drilled for kind in (*kinds_on(n), "rule") for s in seeds]


def faults(club, item):
    drill, question = item.drill(club), item.question(club)
    yield from question.unfair
    if [n for n, choice in enumerate(question.choices) if choice.accepted] != [drill.right]:
        yield "another choice is accepted"
    words = {choice.say.it for choice in question.choices}
    if len(words) != len(question.choices) or (len(words) < 3 and drill.kind != "yes-no"):
        yield "too few different choices"
    yield from _unexplained(drill, question)
    if drill.kind == "rule":
        yield from _rivals_with_a_part(drill, question)
    yield from _on_screen(club, item)


def _unexplained(drill, question):
    told, spot = " ".join(tell(event, "en") for event in question.why), drill.spots[drill.right]
    if all(event.key == "why-untouched" for event in question.why):
        yield "gives no reason"
    on_a_tower = spot in drill.start.setup.board.towers and "tower" in told
    if (
        spot
        and not on_a_tower
        and (spot.name.en if isinstance(spot, Card) else f" {spot}") not in told
    ):
        yield "the explanation never names the answer"
    if drill.focus >= 0 and question.why[0] not in question.steps[drill.focus].events:
        yield "explains another move"


def _rivals_with_a_part(drill, question):
    offered = [choice.claim.rules[0] for choice in drill.question.choices]
    events = [*question.why, *(event for step in question.steps for event in step.events)]
    if {event.ground.rule for event in events}.intersection(offered) != {drill.rules[0]}:
        yield "a rival rule has a part"
    if drill.rules[0] not in {event.ground.rule for event in question.why}:
        yield "the explanation does not cite the rule"


def _on_screen(club, item):
    drill, table = item.drill(club), drill_view(club, item, None, "it").table
    hands = [key for army in (table.red, table.blue) for hand in army.hands for key in hand.cards]
    in_sight = {*hands, *(key for square in table.squares for key in square.tokens), None}
    if any(offer.card not in in_sight for offer in table.offers):
        yield "a card to tap is out of sight"
    answer = drill_view(club, item, (drill.right + 1) % len(drill.spots), "it").question.answer
    assumes = any(event.basis.sort == "assumed" for event in answer.lead)
    certainty = answer.certainty
    if assumes and not (certainty.assumptions or certainty.folded):
        yield "quotes an assumption, and says that the text decides"


def shares(club, some):
    """Of these items, what each guesser gets right, and what chance would."""
    scores = defaultdict(list)
    for item in some:
        drill = item.drill(club)
        words = [choice.say.it for choice in drill.question.choices]
        scores["chance"].append(1 / len(words))
        for name, guess in GUESSERS.items():
            scores[name].append(guess(words) == drill.right)
    return {name: fmean(each) for name, each in scores.items()}


if __name__ == "__main__":
    club = club_in(open_club(sys.argv[2] if sys.argv[2:] else None))
    by_kind, faulty, other_kind = defaultdict(list), 0, 0
    for item in (every := items(club, range(1, int(sys.argv[1]) + 1))):
        if found := list(faults(club, item)):
            faulty += 1
            print(item, found)
        other_kind += item.drill(club).kind != item.kind
        by_kind[item.drill(club).kind].append(shares(club, [item]))
    for kind, each in by_kind.items():
        means = (f"{name} {fmean(one[name] for one in each):.0%}" for name in each[0])
        print(f"{kind:8}{len(each):5}", *means, sep="  ")
    print(f"{faulty} of {len(every)} are faulty; {other_kind} are of another kind than was asked")
