"""What the learned model sees of a text: tags, never a card's name, so any club's cards will do."""

from lifitutor._judge.disputes.reading.cued import Cued
from lifitutor._judge.disputes.reading.questions import questions_in
from lifitutor._judge.disputes.reading.tokens import Token

WORD = "'"  # begins a feature that is a word's stem
CUE = ">"
_STEM, _MOST_PASSED_OVER = 5, 6


def features_of(tokens: list[Token], cued: Cued | None) -> list[list[str]]:
    """Of how the question is put and what the cues make of it, and then of each token."""
    manner, asked = "?none", set[int]()
    if question := next(questions_in(tokens), None):
        marks = ("!" * question.is_reversed, "." * question.is_a_statement)
        manner = f"?{question.mood}{''.join(marks)}{'' if question.tokens else '-'}"
        asked = {token.place for token in question.tokens}
    first = [manner, *(_of_the_cues(cued) if cued else ())]
    return [first, *([*_own(token), *["?"] * (token.place in asked)] for token in tokens)]


def _of_the_cues(cued: Cued) -> list[str]:
    """So that it can learn how far to trust the cues."""
    passed_over = min(cued.passed_over, _MOST_PASSED_OVER)
    return [f"{CUE}{cued.parse.section}", f"{CUE}{passed_over}{'?' * cued.is_whole_question}"]


def _own(token: Token) -> list[str]:
    words = () if "named" in token.tags else token.text.split()
    return [*sorted(token.tags), *(WORD + word[:_STEM] for word in words)]
