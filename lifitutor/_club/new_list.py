"""Puts a new card list in the club's folder.

Every old list is first copied to `backups/`. The new one then takes the old one's place in a single
rename, so at each moment the folder holds one list with cards in it: the old or the new.
"""

from contextlib import suppress
from pathlib import Path

from lifitutor._club.card_files import SPREADSHEETS, YAML_LIST_STEMS, card_files
from lifitutor._club.listing import YAML
from lifitutor._club.settings import Settings
from lifitutor._club.writing import back_up_files, explaining, flush_names, write_whole
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_list_answers import ANSWERS, answers_file
from lifitutor._files.card_list_texts import Answers
from lifitutor._files.card_lists import CardList
from lifitutor._files.errors import InputError
from lifitutor._game.cards import Design
from lifitutor._words import ExplainedError


def without_examples(cards: CardList) -> CardList:
    """The cards that the folder would give, were this list in it."""
    own = own_cards(cards)
    if not own.designs:
        raise ExplainedError("upload-only-examples")
    return own


def check_fits_settings(folder: Path, cards: dict[str, Design]) -> None:
    try:
        settings = Settings(folder)
    except InputError:
        return  # every page already tells that mistake, which is not this list's
    try:
        settings.decks(cards)
    except InputError as error:
        raise ExplainedError("upload-breaks-decks", cause=error.message) from error


def put_list(folder: Path, name: str, content: bytes, cards: dict[str, Design]) -> None:
    """`cards` is what `content` holds. Of `name`, which a browser sent, only the suffix is used."""
    check_fits_settings(folder, cards)
    with explaining(folder):
        old = card_files(folder)
        _check_closed(old)
        final = _new_path(folder, name, content, old)
        back_up_files(folder, old)
        # The reader goes by content, so the new list can be read under the old one's name too.
        taken = old[-1] if old else final
        write_whole(taken, content, removing=old[:-1])
    with suppress(OSError):
        taken.replace(final)
    flush_names(folder)


def keep_answers(folder: Path, answers: Answers) -> None:
    """What was answered about the columns of the list that is now in the folder."""
    try:
        if answers:
            write_whole(folder / ANSWERS, answers_file(answers), removing=[])
        else:
            (folder / ANSWERS).unlink(missing_ok=True)
    except OSError as error:
        raise ExplainedError("upload-answers-unsaved", cause=error.strerror or "") from error


def _new_path(folder: Path, uploaded: str, content: bytes, old: list[Path]) -> Path:
    suffix = Path(uploaded).suffix.lower()
    if suffix not in SPREADSHEETS + YAML:
        suffix = ".xlsx" if content.startswith(b"PK\x03") else ".csv"
    stem = old[-1].stem if old else "cards"
    if suffix in YAML and not stem.lower().startswith(YAML_LIST_STEMS):
        stem = "cards"
    path = folder / (stem + suffix)
    is_taken = path.exists() and not any(map(path.samefile, old))
    return folder / f"cards{suffix}" if is_taken else path


def _check_closed(lists: list[Path]) -> None:
    """A spreadsheet that is open would be saved over the new list, or beside it."""
    for path in lists:
        for lock in (f"~${path.name}", f".~lock.{path.name}#"):
            if path.with_name(lock).exists():
                raise ExplainedError("upload-open", file=path.name, lock=lock)
        # Windows refuses this while Excel has a CSV open, for which it leaves no lock file.
        path.open("r+b").close()
