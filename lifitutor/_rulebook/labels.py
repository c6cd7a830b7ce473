"""Says on what a ruling stands."""

from lifitutor._game.events import Basis, Ruling
from lifitutor._game.readings import Readings
from lifitutor._rulebook.loading import rulebook
from lifitutor._words import Lang, say


def basis_label(ruling: Ruling, readings: Readings, lang: Lang) -> str:
    """Such as "Rule 14", "Rule 21, read as …" or "Not in the rules: assumed"."""
    if ruling.rule is None or ruling.about is None:
        return say(lang, f"basis-{ruling.basis}", number=ruling.rule)
    option = rulebook().readings[ruling.about].options[getattr(readings, ruling.about)]
    key = "basis-club-reading" if ruling.basis is Basis.CLUB else "basis-reading"
    return say(lang, key, number=ruling.rule, option=option)
