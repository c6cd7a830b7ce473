"""Says on what a ruling stands."""

from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Perform, Window
from lifitutor._rulebook.loading import rulebook
from lifitutor._words import Lang, Message, say


def basis_label(event: Event, lang: Lang) -> str:
    """Such as "Rule 14", "Rule 21, read as …" or "Not in the rules: assumed"."""
    ground = event.ground
    if ground.is_own_words:
        return say(lang, "basis-square" if _is_a_squares_doing(event.state) else "basis-card")
    if ground.rule is None or ground.about is None:
        return say(lang, f"basis-{ground.basis}", number=ground.rule)
    in_use = getattr(event.state.setup.readings, ground.about)
    key = "basis-club-reading" if ground.basis is Basis.CLUB else "basis-reading"
    return say(
        lang, key, number=ground.rule, option=rulebook().readings[ground.about].options[in_use]
    )


def cards_speaking(event: Event) -> list[Card]:
    """The cards on whose own words the event stands."""
    if not event.ground.is_own_words or event.key == "card-spent":
        return []
    if isinstance(cause := event.args.get("cause"), Message) and "sources" in cause.args:
        named = cause.args["sources"]
    elif "source" in event.args:
        named = [event.args["source"]]
    elif event.key in ("fire-now", "card-power-announced"):
        named = [event.args["card"]]
    else:
        named = [deed.card] if (deed := _deed_under_way(event.state)) else []
    return [each for each in named if isinstance(each, Card)]


def _deed_under_way(state: State) -> Deed | None:
    next_up = next((t for t in state.agenda if isinstance(t, Perform | Window)), None)
    return next_up.deed if isinstance(next_up, Perform) else None


def _is_a_squares_doing(state: State) -> bool:
    deed = _deed_under_way(state)
    return deed is not None and deed.sort is DeedSort.SQUARE
