"""`lifitutor cards`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lifitutor._cli.terminal import complain, show, show_json
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_list_answers import answers_in
from lifitutor._files.card_lists import CardList, read_card_list, wording_error
from lifitutor._files.cards import card_spec
from lifitutor._files.documents import content_of
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._wording import AmbiguousError, write_wording
from lifitutor._words import Lang, say


def show_cards(path: Path, as_json: bool, lang: Lang) -> None:
    listed = read_card_list(content_of(path, LARGEST_LIST), str(path), answers_in(path.parent))
    cards = own_cards(listed)
    if as_json:
        for notice in cards.notices(str(path)):
            complain(notice.say(lang))
        data = {key: _data(design) for key, design in cards.designs.items()}
        faults = {key: _fault(cards.designs[key], lang) for key in cards.faults}
        show_json({"cards": data, "faults": faults})
        return
    for design in cards.designs.values():
        if design.understood:
            show(*_described(design, cards, lang), "")
    # Last, where they are still on the screen when a long list has scrolled by.
    if cards.faults:
        show(say(lang, "list-faults"), "")
    for key in cards.faults:
        show(*_described(cards.designs[key], cards, lang), "")
    show(*_summary(cards, len(listed.designs) - len(cards.designs), lang))


def _data(design: Design) -> dict[str, Any]:
    return {
        **card_spec(design).written(),
        "attack": design.attack,
        "defence": design.defence,
        "aggression": design.aggression,
        "text": write_wording(design.abilities, "en") if design.understood else design.printed,
        "understood": design.understood,
    }


def _fault(design: Design, lang: Lang) -> dict[str, Any]:
    error = wording_error(design)
    assert error is not None
    meanings = error.meanings if isinstance(error, AmbiguousError) else ()
    return {
        "why": error.say(lang),
        "words": error.excerpt.words if error.excerpt else None,
        "suggestion": error.suggestion or None,
        "meanings": [write_wording(each, "en") for each in meanings],
    }


def _described(design: Design, cards: CardList, lang: Lang) -> Iterator[str]:
    yield say(
        lang,
        "list-prophecy" if design.kind is Kind.PROPHECY else "list-mercenary",
        card=design,
        row=cards.place_of(design.id),
        kind=design.kind,
        attack=design.attack,
        defence=design.defence,
        aggression=design.aggression,
    )
    if design.printed:
        yield "  " + say(lang, "list-printed", text=design.printed.replace("\n", "\n    "))
    if fault := cards.faults.get(design.id):
        yield "  " + fault.say(lang)
    elif design.abilities or design.printed:
        wording = write_wording(design.abilities, lang) or say(lang, "list-no-effect")
        yield "  " + say(lang, "list-understood", text=wording)


def _summary(cards: CardList, examples: int, lang: Lang) -> Iterator[str]:
    yield from (notice.say(lang) for notice in (*cards.ignored, *cards.findings.notices))
    if examples:
        yield say(lang, "list-examples-ignored", count=examples)
    if cards.designs:
        yield cards.summary.say(lang)
    else:
        yield say(lang, "upload-only-examples")
