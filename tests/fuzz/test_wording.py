"""Any text is read whole, to a meaning that can be written back, or else it is explained."""

from functools import cache
from random import Random

import pytest

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Kind
from lifitutor._wording import (
    WordingError,
    check_fits,
    completions,
    likely_conditions,
    read_wording,
    write_wording,
)
from lifitutor._wording.grammar import Clause, StuckError, Term, parse, parser_for
from lifitutor._wording.meaning import conditions_of, effect_clauses, effect_of
from lifitutor._wording.sentences import split_sentences
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.vocabulary import phrases
from lifitutor._words import LANGUAGES
from tests.fuzz.rounds import rounds
from tests.game.printed_cards import cards

UNDERSTOOD = [text for both in cards(" => ") for text in both]
CARDS = UNDERSTOOD + [text for text, _ in cards(" !! ")]
ODDITIES = [
    *"\0\t\n\r\u00a0\u00ad\u200b\u200d\u202e\u2028\ufeff\u0301\u0345\u037a\ud800\U0001f600",
    *"ßﷺİıﬁǅΣ²½⑴Ⅳ٣２〇－−–—…。'’ʼ`´\"«_-+.!?,:;()[]{}|/\\$%<>&*",
    *["{ $word }", "{n}", "...", "0", "00", "-0", "007", "100", "1e9", "9" * 5000, "0" * 5000],
]
NEVER_IDLE = {
    "it": ["non", "mai", "tranne", "eccetto", "senza", "oppure", "invece", "meno", "drago"],
    "en": ["not", "never", "except", "unless", "without", "instead", "less", "dragon"],
}


def outcome(text):
    """The abilities, or None. Either way, all that the user would then be shown must work."""
    try:
        abilities = read_wording(text)
    except WordingError as error:
        assert error.word is None or error.word in text
        assert error.suggestion
        assert all(error.suggestion in error.say(lang) for lang in LANGUAGES)
        return None
    for lang in LANGUAGES:
        assert read_wording(write_wording(abilities, lang)) == abilities, text
    for kind in Kind:
        try:
            check_fits(abilities, kind)
        except WordingError as error:
            assert error.say("it") != error.say("en")
    return abilities


def salad(chance):
    known = phrases(chance.choice(LANGUAGES), printed=chance.random() < 0.5)
    return " ".join(chance.choice(known).text for _ in range(chance.randint(1, 8)))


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
    [(salad, 15), (with_words_moved, 20), (with_characters_damaged, 25), (repeated, 3)],
)
def test_any_text_is_read_or_explained(make, count):
    chance = Random(1)
    for _ in range(rounds(count)):
        text = make(chance)
        if outcome(text) is None:
            likely = likely_conditions(text)
            assert [effect.verb for effect in likely.effects] == [BY_HAND]
            assert outcome(write_wording([likely], "it")) == (likely,)


def test_no_negation_exception_or_unknown_word_is_passed_over():
    chance = Random(2)
    for _ in range(rounds(20)):
        text = chance.choice(UNDERSTOOD)
        words, intruder = text.split(), chance.choice(NEVER_IDLE[split_sentences(text)[0].lang])
        words.insert(chance.randint(0, len(words)), intruder)
        changed = " ".join(words)
        assert outcome(changed) is None, changed


@cache
def derivations(lang, printed):
    rules, terms = {}, {}
    for rule in parser_for(lang, printed).rules:
        rules.setdefault(rule.origin.name, []).append([symbol.name for symbol in rule.expansion])
    for phrase in phrases(lang, printed):
        terms.setdefault(phrase.terminal, []).append(phrase)
    return rules, terms


def derived(symbol, chance, grammar, said):
    """The terms and clauses of a random phrase of the grammar, whose words go on `said`."""
    rules, terms = grammar
    if symbol not in rules:
        phrase = chance.choice(terms[symbol])
        said += phrase.keys
        term = Term(symbol, phrase.meaning, len(said) - len(phrase.keys), len(said))
        return [] if symbol.startswith("_") else [term]
    weights = [0.3 if symbol in each else 1 for each in rules[symbol]]
    if symbol in ("start", "_effects"):  # most long sentences have conditions that clash
        weights = [0.4 ** len(each) for each in rules[symbol]]
    (symbols,) = chance.choices(rules[symbol], weights)
    parts = [part for each in symbols for part in derived(each, chance, grammar, said)]
    if symbol.startswith("_"):
        return parts
    found = [tuple(part for part in parts if isinstance(part, sort)) for sort in (Term, Clause)]
    return [Clause(str(symbol), *found)]


@pytest.mark.parametrize("printed", [False, True])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sentence_of_the_grammar_is_read_as_it_was_built_or_not_at_all(lang, printed):
    chance, read = Random(3), 0
    for _ in range(rounds(20)):
        said = []
        try:
            (whole,) = derived("start", chance, derivations(lang, printed), said)
        except KeyError:  # a terminal that only the other language has
            continue
        text = " ".join(said)
        if abilities := outcome(text):
            (sentence,) = split_sentences(text)
            effects = tuple(map(effect_of, effect_clauses(sentence, whole)))
            assert abilities == (Ability(effects, **conditions_of(sentence, whole, effects)),), text
            read += 1
    assert read >= rounds(20) / 10


def gets_further(text, lang):
    keys = keys_of(text.rpartition(".")[2])
    try:
        parse((*keys, "?"), lang)
    except StuckError as stuck:
        return stuck.position == len(keys)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_completion_always_leaves_a_wording_that_can_go_on(lang):
    chance, offered = Random(4), 0
    for _ in range(rounds(15)):
        usual = write_wording(read_wording(chance.choice(UNDERSTOOD)), lang)
        text = chance.choice([usual, usual, with_characters_damaged(chance), salad(chance)])
        found = completions(text[: chance.randint(0, len(text))], lang)
        for completion in chance.sample(found, min(3, len(found))):
            assert gets_further(completion.text, lang), (text, completion)
            offered += 1
    assert offered
