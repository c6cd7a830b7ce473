"""What opens one tap away: a rule, a reading, an assumption, a term."""

from functools import lru_cache

from lifitutor._app.common.text import href, prose, text_of, ui
from lifitutor._app.common.views import Link, Note, Prose, ReadingOption, View
from lifitutor._club.model import Club
from lifitutor._game.grounds import Basis
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import Reading
from lifitutor._game.values import replace
from lifitutor._rulebook import Term, rulebook
from lifitutor._rulebook.loading import house_rule_texts
from lifitutor._words import Lang, Message, say


class Badge(View):
    """Says what something rests on, and opens its note."""

    sort: Basis
    label: str
    note: Note


class ClubAnswerLine(View):
    label: str
    title: str
    text: str


class BasisMeaning(View):
    sort: Basis
    label: str
    text: str


def badge(note: Note, label: str | None = None, sort: Basis | None = None) -> Badge:
    """By default the note's own title and basis."""
    return Badge(sort or note.symbol or Basis.WRITTEN, label or note.title, note)


def rule_title(number: int, lang: Lang) -> str:
    return f"{number}. {rulebook().rules[number].title[lang]}"


def rule_link(number: int, lang: Lang) -> Link:
    label = ui(lang, "rule", number=number)
    hint = f"{label}: {rulebook().rules[number].title[lang]}"
    return Link(label, href(page="rulebook", rule=number), hint=hint)


def lesson_link(number: int, lang: Lang) -> Link:
    return Link(rulebook().rules[number].title[lang], href(rule=number), number=number)


def original_wording(club: Club, number: int, lang: Lang) -> Prose | None:
    text = club.rules_text.get(number)
    return [say(lang, "club-original", text=text)] if text else None


def rule_note(club: Club, number: int, lang: Lang) -> Note:
    rule = rulebook().rules[number]
    return Note(
        kicker=ui(lang, "rule", number=number),
        symbol=Basis.WRITTEN,
        title=rule.title[lang],
        texts=[prose(rule.text[lang], lang)],
        quote=original_wording(club, number, lang),
        aside=prose(f"{ui(lang, 'our_note')} {rule.note[lang]}", lang) if rule.note else None,
        links=[
            Link(ui(lang, "in_rulebook"), href(page="rulebook", rule=number)),
            Link(ui(lang, "watch_lesson"), href(rule=number)),
        ],
    )


def reading_note(club: Club, reading: Reading, chosen: str, lang: Lang) -> Note:
    text = rulebook().readings[reading.id]
    note = Note(
        kicker=ui(lang, "reading_of", rules=reading.rules),
        symbol=Basis.READING,
        title=text.title[lang],
        texts=[prose(text.question[lang], lang)],
        options=[
            ReadingOption(prose(wording[lang], lang), option == chosen)
            for option, wording in text.options.items()
        ],
        links=[rule_link(number, lang) for number in reading.rules],
    )
    if words := club.own_words("reading", reading.id):
        return replace(_in_own_words(note, words, lang), options=None)
    setup = club.box.setup
    if reading.id in setup.decided_readings and getattr(setup.readings, reading.id) == chosen:
        return _decided(note, lang)
    return note


def reading_badge(club: Club, reading: Reading, lang: Lang) -> Badge:
    chosen = getattr(club.box.setup.readings, reading.id)
    note = reading_note(club, reading, chosen, lang)
    if note.symbol is not Basis.CLUB:
        return badge(note, ui(lang, "reading_titled", title=note.title))
    wording = rulebook().readings[reading.id].options[chosen][lang]
    return badge(note, f"{note.kicker}: {wording if note.options else note.title}")


def assumption_note(club: Club, id: str, lang: Lang) -> Note:
    assumption = rulebook().assumptions[id]
    note = Note(
        kicker=say(lang, "basis-assumed"),
        symbol=Basis.ASSUMED,
        title=assumption.title[lang],
        texts=[prose(assumption.text[lang], lang)],
        aside=[ui(lang, "ask_the_club", question=assumption.question[lang])],
    )
    if words := club.own_words("assumption", id):
        return _in_own_words(note, words, lang)
    if id == "board" and (parts := [p for p in ("board", "dice", "cards") if p in club.supplied]):
        named = tuple(Message(f"club-part-{part}") for part in parts)
        note = replace(note, texts=[[say(lang, "club-supplied", parts=named)]], aside=None)
        if len(parts) < 3:
            return replace(note, aside=[say(lang, "club-rest-made-up")])
        return _decided(note, lang)
    if id not in club.box.setup.decided_assumptions:
        return note
    if not (ways := _club_ways(club, id, lang)):
        return replace(_decided(note, lang), aside=[say(lang, "club-confirmed")])
    rest = say(lang, "club-otherwise-as-assumed", text=assumption.text)
    return replace(_decided(note, lang), texts=ways, aside=prose(rest, lang))


def club_answer(club: Club, assumption: str, lang: Lang) -> ClubAnswerLine | None:
    """What the club has said in place of an assumption, if it has."""
    note = assumption_note(club, assumption, lang)
    if note.symbol is not Basis.CLUB:
        return None
    text = " ".join(map(text_of, note.texts))
    return ClubAnswerLine(say(lang, "follow-at-your-club"), note.title, text.strip())


def _club_ways(club: Club, assumption: str, lang: Lang) -> list[Prose]:
    """How the club's options differ from what we assumed."""
    house_rules, ways = club.box.setup.house_rules, []
    for house_rule in HOUSE_RULES.values():
        option, text = getattr(house_rules, house_rule.id), house_rule_texts()[house_rule.id]
        if house_rule.assumption == assumption and option != house_rule.options[0]:
            ways.append(prose(f"{text.title[lang]}: {text.options[option][lang]}.", lang))
    return ways


def _decided(note: Note, lang: Lang) -> Note:
    return replace(note, kicker=say(lang, "basis-club"), symbol=Basis.CLUB)


def _in_own_words(note: Note, words: str, lang: Lang) -> Note:
    return replace(_decided(note, lang), texts=[[words]], aside=[say(lang, "club-cannot-follow")])


def basis_legend(club: Club, lang: Lang) -> list[BasisMeaning]:
    return [
        BasisMeaning(basis, ui(lang, f"legend-{basis}"), ui(lang, f"legend-{basis}-means"))
        for basis in Basis
        if basis is not Basis.CLUB or club.folder
    ]


@lru_cache(maxsize=4)
def glossary_notes(club: Club, lang: Lang) -> dict[str, Note]:
    return {id: _term_note(club, term, lang) for id, term in rulebook().glossary.items()}


def _term_note(club: Club, term: Term, lang: Lang) -> Note:
    note = Note(
        kicker=ui(lang, "menu-glossary"),
        title=term.name[lang],
        texts=[prose(term.definition[lang], lang, apart_from=term.id)],
        links=[replace(rule_link(number, lang), hint=None) for number in term.rules],
    )
    if term.assumed is None:
        return note
    points = [assumption_note(club, about, lang) for about in term.assumptions]
    if any(point.symbol is Basis.CLUB for point in points):
        # Our short version may no longer be true, so each point speaks for itself.
        told: list[Prose] = [[f"{p.kicker}: ", *text, " "] for p in points for text in p.texts]
        return replace(note, aside=[piece for pieces in told for piece in pieces])
    assumed = f"{ui(lang, 'we_assume')} {term.assumed[lang]}"
    return replace(note, aside=prose(assumed, lang, apart_from=term.id))
