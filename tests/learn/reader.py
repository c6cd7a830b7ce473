"""A reader who is shown a drill's question and its explanation, and must arrive at its answer.

It knows the questions by their words, and nothing of how an explanation is chosen.
`python -m tests.learn.reader 100` has it read 100 drills of each rule.
"""

import sys
from itertools import count, islice
from random import Random

from lifitutor._club.opening import no_club
from lifitutor._game.abilities import nested
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.drills.rehearsal import rehearse
from lifitutor._scenario.explaining import explain
from lifitutor._scenario.narration import tell
from lifitutor._scenario.positions import position_of

TO_THE_GRAVE = (
    *("destroy-done", "battle-destroyed", "battle-special-destroyed", "sacrifice-made"),
    *("pile-discarded", "card-burned"),
)
TO_A_SQUARE = ("move-made", "grave-revived-on", "summon-on-first-square", "trap-laid")
OF_A_PLACE = (
    *("buried", "survives", "enters", "stays-buried", "kept-in-hand", "taken-back", "held"),
    *("in-deck", "ends-on", "stays-on", "stops-short", "makes-room", "may-share", "goes-back"),
    *("discards", "stays-in-grave", "changes-grave", "stays-in-deck", "changes-deck"),
)


def drafts_on(rule):
    """Without end, each form in turn."""
    for seed in count():
        for form in FORMS[rule]:
            tried = rehearse(no_club(), form, rule, Random(seed))
            if rule in tried.steps[-1].rules:
                yield tried


def explanation(tried):
    return explain([step.attempts for step in tried.steps], tried.ask.fact.topic, tried.rule)


def faults(tried, why):
    asked, args = tried.ask.words.key.removeprefix("exercise-ask-"), tried.ask.words.args
    text = " ".join(tell(event, "en") for event in why)
    card = args.get("card") or (giver(tried) if "gain" in asked else None)
    if card and card.name.en not in text:
        yield f"never names {card.name.en}"
    if asked in OF_A_PLACE:
        start, end = tried.steps[0].before, tried.steps[-1].after
        if place_told(card, why, place(start, card)) != place(end, card):
            yield "leaves the card in the wrong place"
        if all(event.key == "why-untouched" for event in why):
            yield "gives no reason"
    elif answer_read(asked, args, card, why, refusals(tried, why)) is not tried.answer:
        yield "argues for the other answer, or for neither"


def giver(tried):
    face = tried.ask.words.args["face"]
    return next(
        card
        for card in tried.draft.worded
        if any(each.face is face for part in card.abilities for each in nested(part.effects))
    )


def refusals(tried, why):
    failed = {id(e) for step in tried.steps for a in step.attempts if a.failed for e in a.events}
    return [event for event in why if id(event) in failed]


def place(state, card):
    side = position_of(state)[card.owner.value]
    squares = side["field"] | side["traps"]
    piles = (pile for pile in ("hand", "deck", "grave") if card.id in side[pile])
    return squares.get(card.id) or next(piles, None)


def is_among(card, value):
    return card in (value if isinstance(value, tuple) else (value,))


def place_told(card, why, where):
    for event in why:
        is_its = is_among(card, event.args.get("cards") or event.args.get("card"))
        if is_its and event.key in TO_THE_GRAVE:
            where = "grave"
        elif is_its and event.key in TO_A_SQUARE:
            where = event.args["square"]
        elif is_among(card, event.args.get("drawn")) or (is_its and "recovered" in event.key):
            where = "hand"
        elif is_among(card, event.args.get("old")):
            where = "deck"
    return where


def answer_read(asked, args, card, why, refused):
    """None if the explanation does not settle it."""
    keys = [event.key for event in why]

    def told(key):
        return [event.args for event in why if event.key == key]

    def either(yes, no):
        return None if bool(yes) == bool(no) else bool(yes)

    def has(*parts):
        return any(part in key for key in keys for part in parts)

    drawn = sum(len(each["drawn"]) for each in told("pile-drawn"))
    discarded = sum(len(each["cards"]) for each in told("pile-discarded"))
    match asked:
        case "allowed" | "may" | "without-fighting" | "takes-effect" | "pays-anyway":
            return not refused
        case "forbidden" | "burned":
            return bool(refused)
        case "gains" | "has-gained":
            gained = [each for each in told("effect-gain") if each["face"] is args["face"]]
            annulled = [each for each in told("annul-done") if each["card"] == card]
            idle = has("-silent", "-not-destroyed", "-not-own-turn", "cost-no-")
            waits = keys[-1].endswith("-later")
            others_gain = len(told("effect-gain")) > len(gained)
            return None if others_gain else either(gained, refused or annulled or idle or waits)
        case "annulled":
            return either(has("annul-done"), has("not-annulled"))
        case "draws":
            return either(drawn, has("annul-square"))
        case "draws-once" | "draws-twice":
            return drawn == (1 if asked == "draws-once" else 2) if has("already-fired") else None
        case "draws-first":
            return told("pile-drawn")[0]["side"] is args["side"] if drawn else None
        case "must-discard":
            kept = has("hands-apart", "within", "excess-waits", "excess-kept")
            return either(has("excess-now"), kept)
        case "discards-count":
            return discarded == args["count"] if discarded else None
        case "coin" | "spared-coin":
            tosses = either(has("skip-stands"), has("annul-skip-turn"))
            return None if tosses is None else tosses == (asked == "coin")
        case "keeps-turn" | "skips-turn":
            return asked == "keeps-turn" if has("toss-won") else None
        case "loses" | "plays-on":
            return asked == "plays-on" if has("no-mercenaries") else None
        case "must-stay" | "must-leave":
            return False if has("tower-declined", "tower-occupied") else None
        case "one-deck-only" | "one-from-each":
            return False if has("hand-draw-") else None
        case "aggression-back":
            return either(has("aggression-back"), has("aggression-not-destroyed"))
    raise AssertionError(f"the reader does not know the question {asked}")


if __name__ == "__main__":
    read = [tried for rule in FORMS for tried in islice(drafts_on(rule), int(sys.argv[1]))]
    misread = [(tried, found) for tried in read if (found := [*faults(tried, explanation(tried))])]
    for tried, found in misread[:20]:
        print(tried.rule, tried.ask.words.say("en"), found, [e.key for e in explanation(tried)])
    print(f"{len(misread)} of {len(read)} explanations do not lead to the answer")
