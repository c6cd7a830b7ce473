"""A rule that the club has added to the 42, as the rulebook and Ask show it."""

from lifitutor._app.common.text import ui
from lifitutor._app.common.views import View
from lifitutor._app.rulings.notes import added_rule_status
from lifitutor._club.model import Club
from lifitutor._words import Lang


class AddedRule(View):
    """`status` says whether the engine follows it."""

    number: int
    label: str
    text: str
    status: str


def added_view(club: Club, number: int, lang: Lang) -> AddedRule:
    text = club.rules_text[number]
    status = added_rule_status(club.box.setup.game, number, text, lang)
    return AddedRule(number, ui(lang, "rule", number=number), text, status)
