"""Turns a wording into abilities. It gives the one meaning that a text has, or says why not."""

from functools import lru_cache
from itertools import islice

from lifitutor._game.abilities import Ability, Kind
from lifitutor._wording.assembly.abilities import assemble
from lifitutor._wording.assembly.forks import every_way
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.errors import AmbiguousError, Excerpt, WordingError
from lifitutor._wording.first_release import has_only_old_words, is_old
from lifitutor._wording.fit import check_fits, check_sense
from lifitutor._wording.grammar import grammar_of
from lifitutor._wording.labels import labels_in
from lifitutor._wording.language import language_of
from lifitutor._wording.layout import with_plain_lines, without_markup
from lifitutor._wording.parser import Grammar
from lifitutor._wording.segments import Found, Lattice
from lifitutor._wording.spelling import Token, keys_of
from lifitutor._wording.tokens import MOST_CHARACTERS, tokens_of, words_of
from lifitutor._wording.writing import write_wording
from lifitutor._words import Text

Abilities = tuple[Ability, ...]
_MOST_RUNS = 60
_MOST_DEARER = 2  # than the likeliest run of segments


def read_wording(text: str, kind: Kind | None = None, name: str = "") -> Abilities:
    """The abilities that a text gives a card of that kind and name, in either language.
    Raises `WordingError`."""
    if len(text) <= MOST_CHARACTERS:
        text = with_plain_lines(without_markup(text))
    is_named = name.casefold()[:3] in text.casefold()
    found = _outcome(text, Kind.NORMAL if kind is Kind.SPECIAL else kind, name if is_named else "")
    if isinstance(found, WordingError):
        raise found.with_traceback(None)
    return found


def forget_wordings() -> None:
    _outcome.cache_clear()


def understood_in_1_0(text: str) -> bool:
    """As far as its words and its meaning tell."""
    kinds = (None, Kind.PROPHECY)
    return any(_is_old_on(text, kind) for kind in kinds) and has_only_old_words([*keys_of(text)])


def _is_old_on(text: str, kind: Kind | None) -> bool:
    try:
        return all(map(is_old, read_wording(text, kind)))
    except WordingError:
        return False


@lru_cache(maxsize=1 << 14)
def _outcome(text: str, kind: Kind | None, name: str) -> Abilities | WordingError:
    try:
        return _read(text, kind, name)
    except WordingError as error:
        return error.with_traceback(None)


def _read(text: str, kind: Kind | None, name: str) -> Abilities:
    if not (words := words_of(text)):
        return ()
    keys = [word.key for word in words]
    grammar = grammar_of(language_of(keys))
    tokens = _without_labels(text, tokens_of(text, words, grammar, name), grammar)
    lattice = Lattice(text, tokens, grammar)
    if lattice.stuck is not None:
        from lifitutor._wording.hints import why_stuck  # rapidfuzz is slow to import

        raise why_stuck(text, tokens, lattice, grammar)
    heads_lines = ":\n" in text and text.count("\n", text.index(":\n")) > text.count(":")
    if heads_lines or not has_only_old_words(keys):
        return _meaning(lattice, kind, as_old=False)
    if abilities := _as_in_1_0(lattice, kind):
        return abilities
    try:
        return _meaning(lattice, kind, as_old=False)
    except WordingError:
        # It read a text without regard to its card, so a prophecy could speak of "this mercenary".
        if kind is Kind.PROPHECY and (abilities := _as_in_1_0(lattice, None)):
            check_fits(abilities, kind)
            return abilities
        raise


def _without_labels(text: str, tokens: list[Token], grammar: Grammar) -> list[Token]:
    for spans in labels_in(text):
        inside = [t for t in tokens if any(start <= t.start < end for start, end in spans)]
        label = [token for token in inside if token.key.isalpha()]
        is_an_order = bool(label and label[0].voice & Voice.COMMAND and len(label) > 1)
        if label and not is_an_order and Lattice(text, label, grammar).stuck is not None:
            tokens = [token for token in tokens if token not in inside]
    return tokens


def _as_in_1_0(lattice: Lattice, kind: Kind | None) -> Abilities:
    try:
        abilities = _meaning(lattice, kind, as_old=True)
    except WordingError:
        return ()
    return abilities if all(map(is_old, abilities)) else ()


def _meaning(lattice: Lattice, kind: Kind | None, as_old: bool) -> Abilities:
    meanings: dict[Abilities, Excerpt] = {}
    first_error, dearest = None, None
    for cost, run in islice(lattice.runs(), _MOST_RUNS):
        dearest = cost + _MOST_DEARER if dearest is None else dearest
        if cost > dearest:
            break
        try:
            found = _meanings_of(run, kind, as_old)
        except WordingError as error:
            first_error = first_error or error
            continue
        is_new = as_old and not any(all(map(is_old, each)) for each in found)
        meanings, dearest = meanings if is_new else found | meanings, cost
    if not meanings:
        raise first_error or WordingError("wording-unfinished", None)
    if len(meanings) == 1:
        return next(iter(meanings))
    first, second = (
        Text(write_wording(each, "it"), write_wording(each, "en")) for each in list(meanings)[:2]
    )
    raise AmbiguousError(next(iter(meanings.values())), tuple(meanings), first, second)


def _meanings_of(run: list[Found], kind: Kind | None, as_old: bool) -> dict[Abilities, Excerpt]:
    meanings = {}
    for made, forks in every_way(lambda forks: assemble(run, kind, as_old, forks)):
        abilities = tuple(ability for ability, _ in made)
        check_sense(made, kind)
        whole = Excerpt(run[0].text, 0, len(run[0].text))
        meanings[abilities] = forks[0].excerpt if forks else whole
    return meanings
