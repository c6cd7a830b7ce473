"""Views and taps as they travel between Python and the page."""

from lifitutor._app.common.views import wire


def shown(screen, club, lang):
    return wire(screen.view(club, lang))


def choosing(option, lang="en"):
    """The tap that an option's button sends."""
    return {"do": "choose", "key": option["key"], "label": option["label"], "lang": lang}
