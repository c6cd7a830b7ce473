"""From a text's words to what the parser reads: pronouns stand after their verbs, a name is one
word, and so is a number."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lifitutor._wording.conjugation import NO_VOICE, Voice
from lifitutor._wording.errors import Excerpt, WordingError
from lifitutor._wording.jargon import in_plain_words
from lifitutor._wording.parser import FIGURE, KEY_OF, NEGATIVE, QUOTED, Grammar
from lifitutor._wording.spelling import STOP, Word, is_number, keys_of, split_words

MOST_WORDS = 300
MOST_CHARACTERS = 10_000
SMALLEST, LARGEST = 1, 99
SELF = "~self"  # the card's own name

_NAME = re.compile(r'"([^"\n]{1,100})"|“([^”\n]{1,100})”|«([^»\n]{1,100})»')
_CAPITALISED = re.compile(
    r"[A-Z][a-zà-ù]+(?: (?:(?:di|de[il]|dell[aeo]|degli|of|the) |d'|dell')*[A-Z][a-zà-ù]+){0,5}"
)
_NAMING = (["chiamato"], ["chiamata"], ["nome"], ["named"], ["called"])
_JOINED = re.compile(r"(.{2,}?)(?:(glie|te|se|me)?(lo|la|li|le|ne)|(gli|si|ti|mi))")
_PRONOUNS = (
    "lo",
    "la",
    "li",
    "le",
    "ne",
    "gli",
    "ti",
    "mi",
    "glielo",
    "gliela",
    "gliene",
    "glieli",
    "gliele",
)
_DOUBLED = {"se": "", "me": "", "te": "~ti"}  # "se ne torna", "me lo riprendo", "te ne dà"
_ASIDES = ("invece", "pure")
_NOUNS = (
    ("gli", "attacchi"),
    ("le", "posizioni"),
    ("lo", "scarto"),
    ("lo", "scambio"),
    ("la", "conta"),
    ("la", "porta"),
    ("la", "sia"),
    ("la", "prima"),
    ("la", "somma"),
)
_AUXILIARIES = frozenset(keys_of("può puoi posso possono deve devi devo devono"))
_FINITE = Voice.FIRST | Voice.SECOND | Voice.THIRD | Voice.THEY | Voice.WE
# These change nothing wherever they stand.
IDLE = frozenset(
    keys_of("subito immediatamente direttamente attualmente automaticamente semplicemente")
    + keys_of("adesso gratis gratuitamente dritto dritta dritti dritte ovviamente istantaneamente")
    + keys_of("immediately directly currently automatically simply instantly straight obviously")
)


class Token(NamedTuple):
    """`voice` is that of a verb, as far as its form and its pronouns tell."""

    key: str
    start: int
    end: int
    value: object = None
    voice: Voice = NO_VOICE
    may_begin: bool = False  # a sentence, being the first of a line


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
    return _with_pronouns_after(tokens) if grammar.lang == "it" else tokens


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
            yield Token(word.key, word.start, word.end)


def _is_face(keys: list[str], at: int) -> bool:
    return bool({"lifo", "lifi", "faccia"} & set(keys[max(0, at - 1) : at]))


def _parts(text: str, token: Token, grammar: Grammar) -> Iterator[Token]:
    key, voices = token.key, grammar.voices
    if is_number(key):
        # Python refuses to convert thousands of figures, and four are already too many.
        size = int(key.lstrip("-0")[:4] or 0)
        if size > LARGEST:
            raise number_error(Excerpt(text, token.start, token.end), LARGEST)
        yield token._replace(key=KEY_OF[NEGATIVE if key[0] == "-" else FIGURE], value=size)
    elif key in grammar.vocabulary or not (joined := _verb_and_pronouns(key, grammar)):
        yield Token(key, token.start, token.end, token.value, voices.get(key, NO_VOICE))
    else:
        verb, *pronouns = joined
        if pronouns == ["si"]:  # "muoversi" reads as "si muove" does
            yield token._replace(key=pronouns.pop())
        yield token._replace(key=verb, voice=voices[verb] & ~_FINITE)
        yield from (token._replace(key=f"~{each}") for each in pronouns)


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
    if not grammar.voices.get(verb, NO_VOICE) & ~_FINITE:
        return []
    return [verb, *(["gli"] if to == "glie" else []), what or other]


def _with_pronouns_after(tokens: list[Token]) -> list[Token]:
    """So "lo distrugge", "ne deve scartare" and "distruggilo" all read alike."""
    for at in range(len(tokens) - 2, -1, -1):
        pronoun, verb = tokens[at], tokens[at + 1]
        if pronoun.key == "l" and verb.key in ("ha", "hai", "ho", "hanno", "aveva"):
            pronoun = pronoun._replace(key="lo")
        if (
            verb.voice & _FINITE
            and at + 2 < len(tokens)
            and tokens[at + 2].key[0] == "~"
            and pronoun.key in _DOUBLED
        ):
            is_if = pronoun.key == "se" and verb.key not in (
                "torna",
                "va",
                "ritorna",
                "tornano",
                "vanno",
            )
            if not is_if:
                said = _DOUBLED[pronoun.key]
                tokens[at : at + 3] = [
                    verb,
                    *(
                        [pronoun._replace(key=said), tokens[at + 2]]
                        if said
                        else [tokens[at + 2]] * (pronoun.key == "me")
                    ),
                ]
            continue
        if pronoun.key not in _PRONOUNS or (pronoun.key, verb.key) in _NOUNS:
            continue
        is_nor = pronoun.key == "ne" and at and _follows_a_negation(tokens[:at])
        if not verb.voice & _FINITE or is_nor:
            continue
        verbs = [verb._replace(voice=verb.voice & _FINITE)]
        if verb.key in _AUXILIARIES and at + 2 < len(tokens) and tokens[at + 2].voice:
            verbs.append(tokens[at + 2])
        parts = ["gli", pronoun.key[4:]] if pronoun.key.startswith("glie") else [pronoun.key]
        after = [pronoun._replace(key=f"~{part}") for part in parts]
        tokens[at : at + 1 + len(verbs)] = [*verbs, *after]
    for at in range(len(tokens) - 1, 0, -1):
        if (
            tokens[at].key in _ASIDES
            and tokens[at - 1].key[0] == "~"
            and tokens[at - 1].key != SELF
        ):
            tokens[at - 1], tokens[at] = tokens[at], tokens[at - 1]
    return tokens


def _follows_a_negation(before: list[Token]) -> bool:
    """Without its accent, "né" looks like the pronoun "ne"."""
    for token in reversed(before[-8:-1]):
        if token.key == "non":
            return before[-1].key not in ("non", ",")
        if token.key in (STOP, ":", ";", ","):
            break
    return False
