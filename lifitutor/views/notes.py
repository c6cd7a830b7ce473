"""What opens one tap away: a rule, a reading, an assumption, a term.

A note has a `title`, and any of `kicker`, `symbol`, `texts`, `options`, `quote` (the club's rule),
`aside` (our own remark), `links` and `groups` of links.
"""

from functools import cache

from lifitutor.game.events import Basis
from lifitutor.game.readings import Reading
from lifitutor.rulebook import Term, rulebook
from lifitutor.views.plain import Json, href, link, prose, ui
from lifitutor.words import Lang, say


def rule_numbers() -> range:
    return range(1, len(rulebook().rules) + 1)


def rule_link(number: int, lang: Lang) -> Json:
    label = ui(lang, "rule", number=number)
    hint = f"{label}: {rulebook().rules[number].title[lang]}"
    return link(label, href(page="rulebook", rule=number), hint=hint)


def lesson_link(number: int, lang: Lang) -> Json:
    return link(rulebook().rules[number].title[lang], href(rule=number), number=number)


def rule_note(number: int, lang: Lang) -> Json:
    rule = rulebook().rules[number]
    return {
        "kicker": ui(lang, "rule", number=number),
        "symbol": Basis.WRITTEN.value,
        "title": rule.title[lang],
        "texts": [prose(rule.text[lang], lang)],
        "aside": prose(f"{ui(lang, 'our_note')} {rule.note[lang]}", lang) if rule.note else None,
        "links": [
            link(ui(lang, "in_rulebook"), href(page="rulebook", rule=number)),
            link(ui(lang, "watch_lesson"), href(rule=number)),
        ],
    }


def reading_note(reading: Reading, chosen: str, lang: Lang) -> Json:
    text = rulebook().readings[reading.id]
    return {
        "kicker": ui(lang, "reading_of", rules=reading.rules),
        "symbol": Basis.READING.value,
        "title": text.title[lang],
        "texts": [prose(text.question[lang], lang)],
        "options": [
            {"text": prose(wording[lang], lang), "chosen": option == chosen}
            for option, wording in text.options.items()
        ],
        "links": [rule_link(number, lang) for number in reading.rules],
    }


def reading_badge(reading: Reading, lang: Lang) -> Json:
    note = reading_note(reading, reading.options[0], lang)
    label = ui(lang, "reading_titled", title=note["title"])
    return {"sort": Basis.READING.value, "label": label, "note": note}


def assumption_note(id: str, lang: Lang) -> Json:
    assumption = rulebook().assumptions[id]
    return {
        "kicker": say(lang, "basis-assumed"),
        "symbol": Basis.ASSUMED.value,
        "title": assumption.title[lang],
        "texts": [prose(assumption.text[lang], lang)],
        "aside": [ui(lang, "ask_the_club", question=assumption.question[lang])],
    }


def basis_legend(lang: Lang) -> list[Json]:
    return [
        {
            "sort": basis.value,
            "label": ui(lang, f"legend-{basis}"),
            "text": ui(lang, f"legend-{basis}-means"),
        }
        for basis in Basis
        if basis is not Basis.CLUB
    ]


@cache
def glossary_notes(lang: Lang) -> Json:
    """Every term by id. Visitors all get this same dictionary, so none may change it."""
    return {id: _term_note(term, lang) for id, term in rulebook().glossary.items()}


def _term_note(term: Term, lang: Lang) -> Json:
    note = {
        "kicker": ui(lang, "menu-glossary"),
        "title": term.name[lang],
        "texts": [prose(term.definition[lang], lang, apart_from=term.id)],
        "links": [
            link(ui(lang, "rule", number=number), href(page="rulebook", rule=number))
            for number in term.rules
        ],
    }
    if term.assumed is None:
        return note
    assumed = f"{ui(lang, 'we_assume')} {term.assumed[lang]}"
    return note | {"aside": prose(assumed, lang, apart_from=term.id)}
