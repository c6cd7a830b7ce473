"""Every sort of dispute, in the order in which they are offered."""

from lifitutor._judge.disputes.forms import (
    answers,
    battles,
    cards,
    costs,
    mercenaries,
    piles,
    squares,
    throws,
    turns,
)
from lifitutor._judge.disputes.model import Form

GROUPS: dict[str, tuple[Form, ...]] = {
    "cards": (*cards.FORMS, *answers.FORMS, *costs.FORMS),
    "board": (*mercenaries.FORMS, *squares.FORMS, *battles.FORMS),
    "lifi": throws.FORMS,
    "turn": (*turns.FORMS, *piles.FORMS),
}
FORMS: dict[str, Form] = {form.name: form for group in GROUPS.values() for form in group}
