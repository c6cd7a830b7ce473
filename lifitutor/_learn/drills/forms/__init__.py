"""The forms of drill for each rule, a module to a topic."""

from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.forms import (
    answers,
    basics,
    board,
    destruction,
    lifi,
    powers,
    prophecies,
)

FORMS: dict[int, tuple[Form, ...]] = {
    rule: forms
    for topic in (basics, board, lifi, prophecies, answers, powers, destruction)
    for rule, forms in topic.FORMS.items()
}
