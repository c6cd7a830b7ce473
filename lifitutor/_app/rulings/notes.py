"""What opens one tap away: a rule, a reading, an assumption, a term."""

from functools import lru_cache

from lifitutor._app.common.text import href, prose, text_of, ui
from lifitutor._app.common.views import Link, Note, Prose, ReadingOption, View
from lifitutor._club.model import Club
from lifitutor._game.board import Board
from lifitutor._game.game import Game
from lifitutor._game.grounds import Basis
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import Reading
from lifitutor._game.rules import RULES
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace
from lifitutor._rulebook import Term, rulebook
from lifitutor._rulebook.game_words import board_words
from lifitutor._rulebook.in_game import assumption_in, rule_text, title_of_rule, why_text
from lifitutor._rulebook.loading import house_rule_texts
from lifitutor._wording import write_wording
from lifitutor._words import Lang, Message, say

_PARTS = ("board", "dice", "cards")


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
    return f"{number}. {title_of_rule(number, lang)}"


def rule_link(number: int, lang: Lang) -> Link:
    label = ui(lang, "rule", number=number)
    hint = f"{label}: {title_of_rule(number, lang)}"
    return Link(label, href(page="rulebook", rule=number), hint=hint)


def lesson_link(number: int, lang: Lang) -> Link:
    """An added rule has no lesson, and leads to its text."""
    to = href(rule=number) if number in RULES else href(page="rulebook", rule=number)
    return Link(title_of_rule(number, lang), to, number=number)


def original_wording(club: Club, game: Game, number: int, lang: Lang) -> Prose | None:
    """None where the rule's text in that game begins with all of it."""
    text = club.rules_text.get(number)
    is_told = not text or text == game.text_of(number)
    return None if is_told else [say(lang, "club-original", text=text)]


def compare_link(lang: Lang) -> Link:
    """To where a judge says whether a reworded rule still means the same."""
    return Link(say(lang, "rulebook-compare"), href(page="game", step="rules"))


def rule_note(club: Club, number: int, lang: Lang, game: Game | None = None) -> Note:
    """As the rule stands in that `game`, by default the club's."""
    game = game or club.box.setup.game
    note = Note(title_of_rule(number, lang), ui(lang, "rule", number=number), Basis.WRITTEN)
    in_rulebook = Link(ui(lang, "in_rulebook"), href(page="rulebook", rule=number))
    if number not in RULES:
        text = game.text_of(number) or club.rules_text.get(number, "")
        links = [in_rulebook] if text == club.rules_text.get(number) else []
        status = added_rule_status(game, number, text, lang)
        return replace(note, texts=[[text]], aside=[status], links=links)
    ours = rulebook().rules[number].note
    links = [in_rulebook, Link(ui(lang, "watch_lesson"), href(rule=number))]
    return replace(
        note,
        texts=[prose(rule_text(game, number, lang), lang)],
        quote=original_wording(club, game, number, lang),
        aside=prose(f"{ui(lang, 'our_note')} {ours[lang]}", lang) if ours else None,
        links=links + [compare_link(lang)] * (number in club.box.setup.game.reworded),
    )


def added_rule_status(game: Game, number: int, text: str, lang: Lang) -> str:
    """Whether the engine follows it, and as what; or why not."""
    rule = next((each for each in game.rules if each.number == number and each.is_followed), None)
    if rule is None:
        return say(lang, "rulebook-stays-text", cause=why_text(text))
    parts = [
        say(lang, f"rulebook-for-{whom}", wording=write_wording(design.abilities, lang))
        for whom, design in (("all", rule.shared), ("each", rule.each))
        if design
    ]
    return say(lang, "rulebook-followed", meaning=" ".join(parts))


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


def assumption_note(club: Club, id: str, lang: Lang, setup: Setup | None = None) -> Note:
    """As it stands in the game of that `setup`, by default the club's."""
    at_the_club = club.box.setup
    setup = setup or at_the_club
    assumption = assumption_in(setup, id)
    note = Note(
        kicker=say(lang, "basis-assumed"),
        symbol=Basis.ASSUMED,
        title=assumption.title[lang],
        texts=[prose(assumption.text[lang], lang)],
        aside=[ui(lang, "ask_the_club", question=assumption.question[lang])],
    )
    if id == "reworded_rule":
        links = [compare_link(lang)] if at_the_club.game.reworded else []
        return replace(note, aside=None, links=links)
    if words := club.own_words("assumption", id):
        return _in_own_words(note, words, lang)
    if id in setup.game.supplied:
        return replace(_decided(note, lang), aside=[say(lang, "rulebook-given")])
    if id == "turn_limit" and club.gives(id):
        return replace(_decided(note, lang), aside=None)
    if id == "board" and club.supplied.intersection(_PARTS):
        return _parts_note(club, note, lang)
    if id not in at_the_club.decided_assumptions - at_the_club.game.supplied:
        return note
    if not (ways := _club_ways(club, id, lang)):
        return replace(_decided(note, lang), aside=[say(lang, "club-confirmed")])
    rest = say(lang, "club-otherwise-as-assumed", text=assumption.text)
    return replace(_decided(note, lang), texts=ways, aside=prose(rest, lang))


def _parts_note(club: Club, note: Note, lang: Lang) -> Note:
    """Its question is about the board, so it is ours until the club has given one."""
    board, theirs = club.box.setup.board, [part for part in _PARTS if part in club.supplied]
    remarks = [say(lang, "club-supplied", parts=tuple(Message(f"club-part-{p}") for p in theirs))]
    if ours := tuple(Message(f"follow-part-{part}") for part in _PARTS if part not in theirs):
        remarks.append(say(lang, "club-rest-made-up", parts=ours))
    note = replace(note, texts=[[_board_text(board, lang)]], aside=[" ".join(remarks)])
    if "board" in theirs:
        note = replace(note, title=say(lang, "rulebook-board-title"))
    return _decided(note, lang) if club.has_answered("board") else note


def _board_text(board: Board, lang: Lang) -> str:
    special = [
        say(lang, "rulebook-special-square", square=square, wording=wording.removesuffix("."))
        for square, ability in board.special
        for wording in [write_wording((ability,), lang)]
    ]
    return " ".join([*(each.say(lang) for each in board_words(board)), *special])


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
    setup, ours = club.box.setup, rulebook().assumptions
    differs = any(assumption_in(setup, about) != ours[about] for about in term.assumptions)
    if differs or any(point.symbol is Basis.CLUB for point in points):
        # Our short version may no longer be true, so each point speaks for itself.
        told: list[Prose] = [[f"{p.kicker}: ", *text, " "] for p in points for text in p.texts]
        return replace(note, aside=[piece for pieces in told for piece in pieces])
    assumed = f"{ui(lang, 'we_assume')} {term.assumed[lang]}"
    return replace(note, aside=prose(assumed, lang, apart_from=term.id))
