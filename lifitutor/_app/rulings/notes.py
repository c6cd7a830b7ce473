"""What opens one tap away: a rule, a reading, an assumption, a term.

A note has a `title`, and any of `kicker`, `symbol`, `texts`, `options`, `quote` (the club's rule),
`aside` (our own remark), `links` and `groups` of links.
"""

from functools import lru_cache

from lifitutor._app.common.text import Json, Prose, href, link, prose, text_of, ui
from lifitutor._club.model import Club
from lifitutor._game.grounds import Basis
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import Reading
from lifitutor._rulebook import Term, rulebook
from lifitutor._rulebook.loading import house_rule_texts
from lifitutor._words import Lang, Message, say


def rule_title(number: int, lang: Lang) -> str:
    return f"{number}. {rulebook().rules[number].title[lang]}"


def rule_link(number: int, lang: Lang) -> Json:
    label = ui(lang, "rule", number=number)
    hint = f"{label}: {rulebook().rules[number].title[lang]}"
    return link(label, href(page="rulebook", rule=number), hint=hint)


def lesson_link(number: int, lang: Lang) -> Json:
    return link(rulebook().rules[number].title[lang], href(rule=number), number=number)


def original_wording(club: Club, number: int, lang: Lang) -> Prose | None:
    text = club.rules_text.get(number)
    return [say(lang, "club-original", text=text)] if text else None


def rule_note(club: Club, number: int, lang: Lang) -> Json:
    rule = rulebook().rules[number]
    return {
        "kicker": ui(lang, "rule", number=number),
        "symbol": Basis.WRITTEN.value,
        "title": rule.title[lang],
        "texts": [prose(rule.text[lang], lang)],
        "quote": original_wording(club, number, lang),
        "aside": prose(f"{ui(lang, 'our_note')} {rule.note[lang]}", lang) if rule.note else None,
        "links": [
            link(ui(lang, "in_rulebook"), href(page="rulebook", rule=number)),
            link(ui(lang, "watch_lesson"), href(rule=number)),
        ],
    }


def reading_note(club: Club, reading: Reading, chosen: str, lang: Lang) -> Json:
    text = rulebook().readings[reading.id]
    note = {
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
    if words := club.own_words("reading", reading.id):
        return note | _in_own_words(words, lang) | {"options": None}
    setup = club.box.setup
    if reading.id in setup.decided_readings and getattr(setup.readings, reading.id) == chosen:
        return note | _decided(lang)
    return note


def reading_badge(club: Club, reading: Reading, lang: Lang) -> Json:
    chosen = getattr(club.box.setup.readings, reading.id)
    note = reading_note(club, reading, chosen, lang)
    label = ui(lang, "reading_titled", title=note["title"])
    if note["symbol"] == Basis.CLUB:
        wording = rulebook().readings[reading.id].options[chosen][lang]
        label = f"{note['kicker']}: {wording if note['options'] else note['title']}"
    return {"sort": note["symbol"], "label": label, "note": note}


def assumption_note(club: Club, id: str, lang: Lang) -> Json:
    assumption = rulebook().assumptions[id]
    note = {
        "kicker": say(lang, "basis-assumed"),
        "symbol": Basis.ASSUMED.value,
        "title": assumption.title[lang],
        "texts": [prose(assumption.text[lang], lang)],
        "aside": [ui(lang, "ask_the_club", question=assumption.question[lang])],
    }
    if words := club.own_words("assumption", id):
        return note | _in_own_words(words, lang)
    if id == "board" and (parts := [p for p in ("board", "dice", "cards") if p in club.supplied]):
        named = tuple(Message(f"club-part-{part}") for part in parts)
        supplied = {"texts": [[say(lang, "club-supplied", parts=named)]], "aside": None}
        if len(parts) < 3:
            return note | supplied | {"aside": [say(lang, "club-rest-made-up")]}
        return note | supplied | _decided(lang)
    if id not in club.box.setup.decided_assumptions:
        return note
    if not (ways := _club_ways(club, id, lang)):
        return note | _decided(lang) | {"aside": [say(lang, "club-confirmed")]}
    rest = say(lang, "club-otherwise-as-assumed", text=assumption.text)
    return note | _decided(lang) | {"texts": ways, "aside": prose(rest, lang)}


def club_answer(club: Club, assumption: str, lang: Lang) -> Json | None:
    """In a line, what the club has said in place of an assumption, if it has."""
    note = assumption_note(club, assumption, lang)
    if note["symbol"] != Basis.CLUB:
        return None
    text = " ".join(map(text_of, note["texts"]))
    return {"label": say(lang, "follow-at-your-club"), "title": note["title"], "text": text.strip()}


def _club_ways(club: Club, assumption: str, lang: Lang) -> list[Prose]:
    """How the club's options differ from what we assumed."""
    house_rules, ways = club.box.setup.house_rules, []
    for house_rule in HOUSE_RULES.values():
        option, text = getattr(house_rules, house_rule.id), house_rule_texts()[house_rule.id]
        if house_rule.assumption == assumption and option != house_rule.options[0]:
            ways.append(prose(f"{text.title[lang]}: {text.options[option][lang]}.", lang))
    return ways


def _decided(lang: Lang) -> Json:
    return {"kicker": say(lang, "basis-club"), "symbol": Basis.CLUB.value}


def _in_own_words(words: str, lang: Lang) -> Json:
    return _decided(lang) | {"texts": [[words]], "aside": [say(lang, "club-cannot-follow")]}


def basis_legend(club: Club, lang: Lang) -> list[Json]:
    return [
        {
            "sort": basis.value,
            "label": ui(lang, f"legend-{basis}"),
            "text": ui(lang, f"legend-{basis}-means"),
        }
        for basis in Basis
        if basis is not Basis.CLUB or club.folder
    ]


@lru_cache(maxsize=4)
def glossary_notes(club: Club, lang: Lang) -> Json:
    """Every term by id. Visitors all get this same dictionary, so none may change it."""
    return {id: _term_note(club, term, lang) for id, term in rulebook().glossary.items()}


def _term_note(club: Club, term: Term, lang: Lang) -> Json:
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
    points = [assumption_note(club, about, lang) for about in term.assumptions]
    if any(point["symbol"] == Basis.CLUB for point in points):
        # Our short version may no longer be true, so each point speaks for itself.
        said = [[f"{point['kicker']}: ", *text, " "] for point in points for text in point["texts"]]
        return note | {"aside": [piece for pieces in said for piece in pieces]}
    assumed = f"{ui(lang, 'we_assume')} {term.assumed[lang]}"
    return note | {"aside": prose(assumed, lang, apart_from=term.id)}
