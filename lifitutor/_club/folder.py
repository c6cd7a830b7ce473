"""Reads a club's folder."""

from pathlib import Path

from lifitutor._club.card_files import card_list, watched_lists
from lifitutor._club.confirmations import confirmed_cards
from lifitutor._club.decisions import decided, is_known
from lifitutor._club.listing import YAML, files_in
from lifitutor._club.model import Club
from lifitutor._club.photo import photo_of
from lifitutor._club.pictures import Pictures, matched, picture_files, read_pictures
from lifitutor._club.settings import SETTINGS, Settings, every_card_each
from lifitutor._club.store import FILE, Stored
from lifitutor._files.card_lists import known_meanings
from lifitutor._files.documents import content_of
from lifitutor._files.errors import Place, quoted
from lifitutor._files.game_set import starter_set
from lifitutor._files.rule_fingerprints import fingerprint
from lifitutor._files.rules_text import LARGEST_RULES_TEXT, RulesText, rules_and_notices
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError

SCENARIOS = "scenarios"
_RULES_STEMS = ("rules", "regole", "regolamento")


def _rules_files(folder: Path) -> list[Path]:
    return files_in(folder, (".txt",), _RULES_STEMS)


def watched_files(folder: Path) -> list[Path]:
    """Every file that `read_files` looks at."""
    lists = watched_lists(folder)
    others = (*_rules_files(folder), *files_in(folder / SCENARIOS, YAML), *picture_files(folder))
    return [folder / SETTINGS, *lists, *others]


def read_files(folder: Path, before: Club | None = None) -> Club:
    """The club as its files alone describe it. `with_stored` applies the decisions. A text that was
    read for the club `before` is not read again."""
    settings, starter = Settings(folder), starter_set()
    known = known_meanings(before.cards, before.card_faults) if before else {}
    listed, notices = card_list(folder, known)
    cards, text = listed.designs if listed else {}, _rules_text(folder)
    pictures = read_pictures(folder, before.pictures if before else Pictures())
    club = Club(
        box=replace(starter, designs={**starter.designs, **cards}),
        teaching_box=starter,
        folder=folder,
        cards=cards,
        card_faults=listed.faults if listed else {},
        pictures=pictures,
        rules_file=text.rules,
        scenario_files=tuple(files_in(folder / SCENARIOS, YAML)),
        notices=(*notices, *text.notices, *pictures.notices),
    )
    return with_settings(club, settings)


def with_settings(files: Club, settings: Settings) -> Club:
    setup, starter = settings.setup(rules := files.rules_file | settings.rules_text), starter_set()
    designs, marked = files.cards or starter.designs, settings.photo
    card_pictures, notices = matched(files.pictures, designs, marked.file if marked else None)
    try:
        photo = photo_of(marked, files.pictures, setup.board) if marked else None
    except ExplainedError as error:
        photo, notices = None, (*notices, error.message)
    return replace(
        files,
        box=replace(files.box, setup=setup, decks=settings.decks(files.cards)),
        teaching_box=replace(starter, setup=starter.setup.playing(setup.game)),
        name=settings.name,
        public_address=settings.address,
        supplied=settings.supplied | ({"cards"} if files.cards else set()),
        settings=settings.data,
        card_pictures=card_pictures,
        photo=photo,
        rules_text=rules,
        decisions={each.point: each for each in settings.decisions()},
        notices=(*files.notices, *notices),
    )


def with_stored(files: Club, stored: Stored) -> Club:
    decisions = files.decisions | {each.point: each for each in stored.decisions}
    for decision in decisions.values():
        if not is_known(decision):
            raise Place(FILE).error("club-unknown-point", point=quoted(decision.about))
    confirmed = confirmed_cards(files.cards, stored.confirmations)
    cards = files.cards | confirmed
    box = replace(files.box, designs={**files.box.designs, **cards})
    if confirmed and "decks" not in files.supplied:
        box = replace(box, decks=every_card_each(cards))
    same = frozenset(
        number
        for number in box.setup.game.reworded
        if stored.same_meaning.get(number) == fingerprint(files.rules_text[number])
    )
    return replace(
        files,
        box=decided(_compared(box, same), decisions.values()),
        teaching_box=decided(_compared(files.teaching_box, same), decisions.values()),
        same_meaning=same,
        revision=stored.revision,
        cards=cards,
        as_read={card_id: files.cards[card_id] for card_id in confirmed},
        confirmations=stored.confirmations,
        decisions=decisions,
        cases=stored.cases,
    )


def _compared(box: GameSet, same: frozenset[int]) -> GameSet:
    """Less the doubt about the rules that a judge has found to mean what ours do."""
    game = box.setup.game
    rules = tuple(rule for rule in game.rules if rule.number not in same)
    return replace(box, setup=replace(box.setup, game=replace(game, rules=rules))) if same else box


def _rules_text(folder: Path) -> RulesText:
    match _rules_files(folder):
        case []:
            return RulesText({})
        case [path]:
            return rules_and_notices(content_of(path, LARGEST_RULES_TEXT), str(path))
        case paths:
            raise Place(str(folder)).error("club-two-texts", files=tuple(p.name for p in paths))
