"""Any text is read whole, to a meaning that can be written back, or else it is explained."""

from contextlib import suppress
from itertools import product
from random import Random

import pytest

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Kind
from lifitutor._wording import (
    AmbiguousError,
    WordingError,
    completions,
    likely_conditions,
    read_wording,
    write_wording,
)
from lifitutor._wording.completion import goes_on
from lifitutor._wording.grammar import grammar_of
from lifitutor._wording.language import language_of
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.tokens import MOST_WORDS
from lifitutor._words import LANGUAGES
from tests.fuzz.rounds import rounds
from tests.game.printed_cards import cards, kind_for

UNDERSTOOD = [text for both in cards(" => ") if not kind_for(both[1]) for text in both]
CARDS = UNDERSTOOD + [text for mark in (" !! ", " ?? ", " <> ") for text, _ in cards(mark)]
ODDITIES = [
    *"\0\t\n\r\u00a0\u00ad\u200b\u200d\u202e\u2028\ufeff\u0301\u0345\u037a\ud800\U0001f600",
    *"ßﷺİıﬁǅΣ²½⑴Ⅳ٣２〇－−–—…。'’ʼ`´\"«_-+.!?,:;()[]{}|/\\$%<>&*",
    *["{ $word }", "{n}", "...", "0", "00", "-0", "007", "100", "1e9", "9" * 5000, "0" * 5000],
]
NEVER_IDLE = {
    "it": ["non", "mai", "tranne", "eccetto", "senza", "oppure", "invece", "meno", "drago"],
    "en": ["not", "never", "except", "unless", "without", "instead", "less", "dragon"],
}


def outcome(text, kind=None):
    """The abilities, or None. Either way, all that the user would then be shown must work."""
    try:
        meanings = [abilities := read_wording(text, kind)]
    except WordingError as error:
        assert error.word is None or error.excerpt is None or error.word in error.excerpt.text
        assert error.say("it") != error.say("en")
        assert error.suggestion in error.say("en")
        abilities, meanings = None, error.meanings if isinstance(error, AmbiguousError) else []
    for meaning, lang in product(meanings, LANGUAGES):
        written = write_wording(meaning, lang)
        if len(keys_of(written)) <= MOST_WORDS:  # it can be longer than what was typed
            assert read_wording(written, kind) == meaning, text
    return abilities


def salad(chance):
    known = sorted(grammar_of(chance.choice(LANGUAGES)).vocabulary)
    return " ".join(chance.choices(known, k=chance.randint(1, 8)))


def with_words_moved(chance):
    words, others = chance.choice(CARDS).split(), chance.choice(CARDS).split()
    at, to = chance.randrange(len(words)), chance.randrange(len(words))
    return " ".join(
        chance.choice(
            [
                words[:at] + words[at + 1 :],
                words[:at] + words[to:],
                words[:at] + others[chance.randrange(len(others)) :],
                [*words[:at], chance.choice(others), *words[at:]],
                [*words, chance.choice([",", ".", "e", "and", "poi", "then"]), *others],
            ]
        )
    )


def with_characters_damaged(chance):
    text = chance.choice(CARDS)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        put = chance.choice([*ODDITIES, "", chr(chance.randrange(0x3000))])
        text = text[:at] + put + text[at + chance.randrange(3) :]
    return text


def repeated(chance):
    words = chance.choice(CARDS).split()
    at = chance.randrange(len(words))
    piece = " ".join(words[at : at + chance.randint(1, 4)]) + chance.choice([" ", ", ", ". "])
    return " ".join([*words[:at], piece * chance.choice([10, 70, 5000]), *words[at:]])


@pytest.mark.parametrize(
    ("make", "count"),
    [(salad, 50), (with_words_moved, 200), (with_characters_damaged, 100), (repeated, 15)],
)
def test_any_text_is_read_or_explained(make, count):
    chance = Random(1)
    for _ in range(rounds(count)):
        text = make(chance)
        if outcome(text, chance.choice([Kind.PROPHECY, Kind.NORMAL])) is None:
            likely = likely_conditions(text)
            assert [effect.verb for effect in likely.effects] == [BY_HAND]
            assert outcome(write_wording([likely], "it")) == (likely,)


def test_no_negation_exception_or_unknown_word_is_passed_over():
    chance = Random(2)
    for _ in range(rounds(300)):
        text = chance.choice(UNDERSTOOD)
        words, intruder = text.split(), chance.choice(NEVER_IDLE[language_of(keys_of(text))])
        if intruder in ("mai", "never") and {"non", "not", "cannot", "t"} & {*keys_of(text)}:
            continue  # it only adds force
        words.insert(chance.randint(0, len(words)), intruder)
        changed = " ".join(words)
        assert outcome(changed) != read_wording(text), changed


@pytest.mark.parametrize(
    ("opening", "piece", "ending"),
    [
        ("", "(", "pesca una carta"),
        ("", "puoi ", "pescare una carta"),
        ("", "se hai una carta ", "pesca una carta"),
        ("", "pesca una carta oppure ", "scarta una carta"),
        ("", "l'avversario scarta una carta e pesca una carta. ", ""),
        ("", "if you do, you may draw a card; otherwise ", "draw a card"),
        ("", "l'avversario, ", "scarta una carta"),
        ("annul ", "1 enemy, ", "move"),
        ("pesca una carta", " per ogni mercenario", ""),
        ("distruggi un mercenario", " con attacco 3 o difesa 2 e", " bloccato"),
        ("distruggi un mercenario", " davanti a un mercenario", ""),
        ("destroy a mercenary", " with more attack than a mercenary", ""),
    ],
)
def test_a_text_with_countless_parses_is_still_answered(opening, piece, ending):
    """Trying them all would never end, nor would the stack hold them."""
    times = (MOST_WORDS - 10) // len(keys_of(piece))
    with suppress(WordingError):
        assert read_wording(opening + piece * times + ending, Kind.PROPHECY)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_completion_always_leaves_a_wording_that_can_go_on(lang):
    chance, offered = Random(4), 0
    for _ in range(rounds(15)):
        usual = write_wording(read_wording(chance.choice(UNDERSTOOD)), lang)
        text = chance.choice([usual, usual, with_characters_damaged(chance), salad(chance)])
        found = completions(text[: chance.randint(0, len(text))], lang)
        for completion in chance.sample(found, min(3, len(found))):
            assert goes_on(completion.text.rpartition(".")[2], lang), (text, completion)
            offered += 1
    assert offered
