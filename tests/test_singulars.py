"""No message says "1 cards". A number is followed by a plural only where it cannot be 1."""

import re
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import lifitutor
from lifitutor._words import LANGUAGES

WORDS = Path(lifitutor.__file__).parent / "_words"

# Variables that hold a list, which may have one item.
LISTS = "cards columns enemies faces files mercenaries names prophecies rules squares targets"
# Any other variable is taken for a count, so that a new one is checked unasked.
NO_COUNT = """action active attacker blocker by card cause choice club column defender enemy entry
erased face file first folder given hint key kind name number occupants old option other others part
phase phrase place port reading rule row line shield side source square suggestion suit target
thing title trap value verb what who winner word wording"""
LIMITS = ("most", "limit")
PLURAL = {
    "en": r"(?!(?:is|has|was|does|as|its|this)\b)(?:[a-z]+s|lifi)\b",
    "it": r"(?!(?:di|ai|dei|dai|nei|sui|si|ogni|ipotesi|come|che|due|deve|viene|mentre|invece)\b)"
    r"[a-zà-ù]{2,}[ie]\b",
}
PLURAL_BEFORE = {
    "en": r"(?:cards|columns|mercenaries|powers of|prophecies|rules|squares)",
    "it": r"(?:carte|caselle|colonne|mercenari|poteri di|profezie|regole|ci sono(?:, [^,]+,)?)",
}
NEVER_ONE = {
    "club-passphrase-short": "a limit",
    "decide-words-needed": "a limit",
    "decks-too-long": "a limit",
    "exercise-first-square-that-may": "one square after another is tried",
    "export-done": "an export is hundreds of files",
    "game-hand-limit": "more than a hand's limit",
    "game-say-squares": "a board has two squares at least",
    "game-wins-arrive": "told from the second arrival on",
    "judge-text-board": "a board has two squares at least",
    "ours-dice-are": "the sides of a die",
    "ours-mark-finish": "offered from the fourth square on",
    "ours-trial-all-finish": "told from the twentieth game on",
    "ours-trial-intro": "a constant",
    "ours-trial-start": "a constant",
    "picture-too-many-pixels": "a limit",
    "pile-excess-kept": "more than a hand's limit",
    "progress-method": "a constant",
    "questions-method": "the size of a stored simulation",
    "rulebook-moving": "the sides of a die",
    "summon-no-cap": "told from the second summon on",
    "summon-within-cap": "told from the second summon on",
    "train-exam_intro": "a constant",
    "turn-hands-apart": "more than a hand's limit",
    "turn-over-limit": "more than a hand's limit",
    "ui-link_too_long": "a limit",
}


def ways(node, count):
    """Each text that this can give when the variable `count` is 1. Variables show as ⟦name⟧."""
    match node:
        case ast.Pattern(elements=elements):
            return ["".join(parts) for parts in product(*(ways(e, count) for e in elements))]
        case ast.TextElement(value=text) | ast.StringLiteral(value=text):
            return [text]
        case ast.Placeable(expression=inner):
            return ways(inner, count)
        case ast.VariableReference(id=name):
            return [f"⟦{name.name}⟧"]
        case ast.SelectExpression(selector=selector, variants=variants):
            if selector.id.name in (count, f"{count}_count"):
                ones = [v for v in variants if _key(v) in ("1", "one")]
                variants = ones or [v for v in variants if v.default]
            return [way for variant in variants for way in ways(variant.value, count)]
    return ["…"]


def _key(variant):
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def wrong_for_one(source, lang):
    """The keys of the messages that have a plural beside what may be 1."""
    wrong = set()
    for entry in FluentParser().parse(source).body:
        names = set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        names = {name for name in names if not name.endswith("_o")}  # Italian endings
        for name in names - {*NO_COUNT.split(), *LIMITS} if isinstance(entry, ast.Message) else ():
            plural = rf"⟦{name}⟧ (?:⟦suit⟧|(?:⟦face⟧ )?{PLURAL[lang]})"
            if name in LISTS.split():
                plural = rf"(?i:\b{PLURAL_BEFORE[lang]}) ⟦{name}⟧|⟦{name}⟧ {PLURAL_BEFORE[lang]}"
            if any(re.search(plural, way) for way in ways(entry.value, name)):
                wrong.add(entry.id.name)
    return wrong


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_count_that_can_be_one_has_a_singular(lang):
    source = "\n".join(path.read_text("utf-8") for path in (WORDS / lang).glob("*.ftl"))
    assert wrong_for_one(source, lang) - NEVER_ONE.keys() == set()


def test_a_missing_singular_is_noticed_in_any_branch():
    source = """
bare = { $new } cards
listed = Rules { $rules }
half = { $a ->
    [one] one card in { $b } turns
   *[other] { $a } cards
}
whole = { $a ->
    [one] { $a } card
   *[other] { $a } cards
}
"""
    assert wrong_for_one(source, "en") == {"bare", "listed", "half"}
