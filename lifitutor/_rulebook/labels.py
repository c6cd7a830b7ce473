"""Says on what a ruling stands."""

from lifitutor._game.events import Event
from lifitutor._game.grounds import OWN_WORDS, Basis
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Perform, Window
from lifitutor._rulebook.loading import rulebook
from lifitutor._words import Lang, say


def basis_label(event: Event, lang: Lang) -> str:
    """Such as "Rule 14", "Rule 21, read as …" or "Not in the rules: assumed"."""
    ground = event.ground
    if ground == OWN_WORDS:
        return say(lang, "basis-square" if _is_a_squares_doing(event.state) else "basis-card")
    if ground.rule is None or ground.about is None:
        return say(lang, f"basis-{ground.basis}", number=ground.rule)
    in_use = getattr(event.state.setup.readings, ground.about)
    key = "basis-club-reading" if ground.basis is Basis.CLUB else "basis-reading"
    return say(
        lang, key, number=ground.rule, option=rulebook().readings[ground.about].options[in_use]
    )


def _is_a_squares_doing(state: State) -> bool:
    next_up = next((t for t in state.agenda if isinstance(t, Perform | Window)), None)
    return isinstance(next_up, Perform) and next_up.deed.sort is DeedSort.SQUARE
