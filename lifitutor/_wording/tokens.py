"""From a text's words to what the parser reads: pronouns stand after their verbs, a name is one
word, and so is a number."""

import re
from collections.abc import Iterator
from itertools import islice

from lifitutor._wording.conjugation import FINITE, NO_VOICE, Voice
from lifitutor._wording.errors import Excerpt, WordingError
from lifitutor._wording.jargon import in_plain_words
from lifitutor._wording.parser import FIGURE, KEY_OF, NEGATIVE, QUOTED, Grammar
from lifitutor._wording.pronouns import with_pronouns_after
from lifitutor._wording.spelling import SELF, STOP, Token, Word, is_number, keys_of, split_words
from lifitutor._wording.synonyms import synonyms

MOST_WORDS = 300
MOST_CHARACTERS = 10_000
SMALLEST, LARGEST = 1, 99

_NAME = re.compile(r'"([^"\n]{1,100})"|“([^”\n]{1,100})”|«([^»\n]{1,100})»')
_CAPITALISED = re.compile(
    r"[A-Z][a-zà-ù]+(?: (?:(?:di|de[il]|dell[aeo]|degli|of|the) |d'|dell')*[A-Z][a-zà-ù]+){0,5}"
)
_NAMING = (["chiamato"], ["chiamata"], ["nome"], ["named"], ["called"])
_JOINED = re.compile(r"(.{2,}?)(?:(glie|te|se|me)?(lo|la|li|le|ne)|(gli|si|ti|mi))")
_ARTICLES = ("il", "lo", "la", "l", "the")
# These change nothing wherever they stand.
IDLE = frozenset(
    keys_of("subito immediatamente direttamente attualmente automaticamente semplicemente")
    + keys_of("adesso gratis gratuitamente dritto dritta dritti dritte ovviamente istantaneamente")
    + keys_of("interamente completamente eventualmente naturalmente praticamente comunque")
    + keys_of("immediately directly currently automatically simply instantly straight obviously")
)


def words_of(text: str) -> list[Word]:
    words = list(islice(split_words(text[:MOST_CHARACTERS]), MOST_WORDS + 1))
    if len(words) > MOST_WORDS or len(text) > MOST_CHARACTERS:
        raise WordingError(
            "wording-too-long", Excerpt(text, *words[-1][1:]) if words else None, STOP
        )
    return words


def tokens_of(text: str, words: list[Word], grammar: Grammar, name: str) -> list[Token]:
    named = list(_with_names(text, words, grammar, keys_of(name)))
    names = {token.start: token.value for token in named if token.key == KEY_OF[QUOTED]}
    tokens = [
        part
        for word in in_plain_words([Word(*token[:3]) for token in named], grammar.lang)
        if word.key not in IDLE
        for part in _parts(text, Token(*word, names.get(word.start)), grammar)
    ]
    tokens = _with_line_breaks(text, tokens)
    return with_pronouns_after(tokens) if grammar.lang == "it" else tokens


def _with_line_breaks(text: str, tokens: list[Token]) -> list[Token]:
    for at in range(1, len(tokens) if "\n" in text else 0):
        before, token = tokens[at - 1], tokens[at]
        if "\n" in text[before.end : token.start] and before.key not in (STOP, ":", ",", ";"):
            tokens[at] = token._replace(may_begin=True)
    return tokens


def _with_names(
    text: str, words: list[Word], grammar: Grammar, own: tuple[str, ...]
) -> Iterator[Token]:
    quotes = {found.start(): found for found in _NAME.finditer(text)}
    keys, done = [word.key for word in words], 0
    # A card called "Scarta" does not speak of itself when it says "scarta".
    is_plain = all(key in grammar.vocabulary for key in own)
    short = _short_name(own, grammar)
    for at, word in enumerate(words):
        if word.start < done:
            continue
        if quote := quotes.get(word.start):
            done, name = quote.end(), " ".join(quote[0][1:-1].split())
            inner = keys_of(name)
            if (
                inner != own
                and all(key in grammar.vocabulary for key in inner)
                and _is_face(keys, at)
            ):
                yield from (
                    Token(w.key, w.start, w.end) for w in words[at + 1 : at + 1 + len(inner)]
                )
            else:
                is_itself = inner == own and keys[at - 1 : at] not in _NAMING
                yield Token(SELF if is_itself else KEY_OF[QUOTED], word.start, done, name)
        elif keys[at - 1 : at] in _NAMING and (unquoted := _CAPITALISED.match(text, word.start)):
            done = unquoted.end()
            yield Token(KEY_OF[QUOTED], word.start, done, unquoted[0])
        elif own and not is_plain and tuple(keys[at : at + len(own)]) == own:
            done = words[at + len(own) - 1].end
            yield Token(SELF, word.start, done)
        else:
            yield Token(SELF if word.key == short else word.key, word.start, word.end)


def _short_name(name: tuple[str, ...], grammar: Grammar) -> str | None:
    """ "Il Conte di Rocca" may call itself "il Conte"."""
    first = next((key for key in name if key not in _ARTICLES), "")
    is_a_word = first in grammar.vocabulary or first in synonyms(grammar.lang)
    return None if is_a_word or len(first) < 4 or _verb_and_pronouns(first, grammar) else first


def _is_face(keys: list[str], at: int) -> bool:
    return bool({"lifo", "lifi", "faccia"} & set(keys[max(0, at - 1) : at]))


def _parts(text: str, token: Token, grammar: Grammar) -> Iterator[Token]:
    key = token.key
    if is_number(key):
        # Python refuses to convert thousands of figures, and four are already too many.
        size = int(key.lstrip("-0")[:4] or 0)
        if size > LARGEST:
            raise number_error(Excerpt(text, token.start, token.end), LARGEST)
        yield token._replace(key=KEY_OF[NEGATIVE if key[0] == "-" else FIGURE], value=size)
    elif key in grammar.vocabulary or not (joined := _verb_and_pronouns(key, grammar)):
        plain, voice = _plain(key, grammar)
        yield Token(plain, token.start, token.end, token.value, voice)
    else:
        verb, *pronouns = joined
        if pronouns == ["si"]:  # "muoversi" reads as "si muove" does
            yield token._replace(key=pronouns.pop())
        plain, voice = _plain(verb, grammar)
        yield token._replace(key=plain, voice=voice & ~FINITE)
        yield from (token._replace(key=f"~{each}") for each in pronouns)


def _plain(key: str, grammar: Grammar) -> tuple[str, Voice]:
    if key in grammar.vocabulary:
        return grammar.present.get(key, key), grammar.voices.get(key, NO_VOICE)
    return synonyms(grammar.lang).get(key, (key, NO_VOICE))


def number_error(typed: Excerpt, nearest: int) -> WordingError:
    return WordingError("wording-number", typed, str(nearest), smallest=SMALLEST, largest=LARGEST)


def _verb_and_pronouns(key: str, grammar: Grammar) -> list[str]:
    found = _JOINED.fullmatch(key) if grammar.lang == "it" else None
    if not found:
        return []
    stem, to, what, other = found.groups()
    verb = {
        "fag": "fai",
        "dag": "dai",
        "fal": "fai",
        "fan": "fai",
        "fa": "fai",
        "dal": "dai",
        "da": "dai",
    }.get(stem, stem)
    if not _plain(verb, grammar)[1] & ~FINITE:
        return []
    return [verb, *{"glie": ["gli"], "te": ["ti"]}.get(to, []), what or other]
