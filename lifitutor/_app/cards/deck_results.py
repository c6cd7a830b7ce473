"""What the deck check says of one player's lists: what it understood, and then the ruling."""

from collections.abc import Iterator

from lifitutor._app.cards.deck_lists import (
    LONGEST_LIST,
    MOST_CARDS,
    DeckList,
    Numbers,
    copies_in,
    registered,
)
from lifitutor._app.cards.entries import words
from lifitutor._app.common.views import View
from lifitutor._app.rulings.at_the_club import ClubLead, own_words_lead
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_cited
from lifitutor._files.errors import quoted
from lifitutor._game.abilities import Suit
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._scenario.narration import tell
from lifitutor._words import Lang, say

_LINES_QUOTED = 3

Lists = dict[Side, dict[Suit, DeckList]]


class NumbersAnswer(View):
    label: str
    numbers: Numbers


class NumbersQuestion(View):
    key: str
    text: str
    answers: list[NumbersAnswer]


class Understood(View):
    label: str
    items: list[str]


class DeckResult(View):
    title: str
    spoken: str
    questions: list[NumbersQuestion]
    understood: list[Understood]
    waiting: str | None = None
    at_club: ClubLead | None = None
    verdict: Stamp | None = None
    events: list[EventView] | None = None


def result_of(club: Club, side: Side, lists: Lists, lang: Lang) -> DeckResult | None:
    own, title = lists[side], words(lang, "decks-of", side=side)
    if all(deck == DeckList() for deck in own.values()):
        return None
    questions = [_question(side, suit, deck, lang) for suit, deck in own.items() if deck.in_doubt]
    result = DeckResult(title, "", questions, list(_understood(own, lang)))
    if waiting := _hitch(side, own, lang) or _hitch_with_the_other(club, side, lists, lang):
        spoken = " ".join([f"{title}: {waiting}", *(question.text for question in questions)])
        return replace(result, waiting=waiting, spoken=spoken)
    outcome = registered(club, side, copies_in(own.values()), copies_in(lists[side.other].values()))
    lead = own_words_lead(club, own_words_cited(club, outcome.events), lang)
    verdict = stamp(outcome.verdict, lang)
    told = [*([lead.spoken] if lead else []), f"{verdict.label}."]
    return replace(
        result,
        at_club=lead,
        verdict=verdict,
        events=[event_view(club, event, lang) for event in outcome.events],
        spoken=" ".join([f"{title}:", *told, *(tell(event, lang) for event in outcome.events)]),
    )


def deck_label(suit: Suit, decks: dict[Suit, DeckList], lang: Lang) -> str:
    count = sum(n for (put, _), n in copies_in(decks.values()).items() if put is suit)
    is_open = decks[suit].in_doubt or decks[suit].too_long
    return words(lang, f"decks-{suit}", count="?" if is_open else count)


def _hitch(side: Side, decks: dict[Suit, DeckList], lang: Lang) -> str | None:
    """Why there is no ruling yet."""
    if any(deck.too_long for deck in decks.values()):
        return say(lang, "decks-too-long", cards=MOST_CARDS, letters=LONGEST_LIST)
    if any(deck.in_doubt for deck in decks.values()):
        return say(lang, "decks-answer-first")
    if any(deck.unknown for deck in decks.values()):
        return say(lang, "decks-waiting")
    for remark in (remark for deck in decks.values() for remark in deck.remarks):
        if side.other in remark.names:
            return say(lang, "decks-other-player", line=quoted(remark.written), other=side.other)
    return None if copies_in(decks.values()).total() else say(lang, "decks-no-cards")


def _hitch_with_the_other(club: Club, side: Side, lists: Lists, lang: Lang) -> str | None:
    """What could not be read of the other player's lists may be any of these cards."""
    theirs = lists[side.other].values()
    if not any(deck.unknown or deck.too_long for deck in theirs):
        return None
    own = copies_in(lists[side].values())
    verdicts = {registered(club, side, own, others).verdict for others in (copies_in(theirs), own)}
    return say(lang, "decks-other-first", other=side.other) if len(verdicts) > 1 else None


def _question(side: Side, suit: Suit, deck: DeckList, lang: Lang) -> NumbersQuestion:
    lines = [say(lang, "decks-line", line=quoted(piece.written)) for piece, _ in deck.in_doubt]
    shown = ", ".join(lines[:_LINES_QUOTED]) + ("…" if lines[_LINES_QUOTED:] else "")
    example = max((entry for _, entry in deck.in_doubt[:_LINES_QUOTED]), key=lambda e: e.count)
    as_places = replace(example, number=None).count
    counts: dict[Numbers, int | None] = {"places": as_places, "copies": example.number}
    answers = [
        NumbersAnswer(say(lang, f"decks-{numbers}", count=n, name=quoted(example.name)), numbers)
        for numbers, n in counts.items()
    ]
    return NumbersQuestion(f"{side}-{suit}", say(lang, "decks-numbers", lines=shown), answers)


def _understood(decks: dict[Suit, DeckList], lang: Lang) -> Iterator[Understood]:
    copies = copies_in(deck for deck in decks.values() if not deck.in_doubt)
    for suit in Suit:
        cards = [f"{n} × {card.name[lang]}" for (put, card), n in copies.items() if put is suit]
        if cards:
            yield Understood(words(lang, f"decks-read-{suit}"), cards)
    if remarks := [quoted(remark.written) for deck in decks.values() for remark in deck.remarks]:
        yield Understood(words(lang, "decks-remarks", count=len(remarks)), remarks)
