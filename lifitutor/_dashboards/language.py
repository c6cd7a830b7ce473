"""The language of a notebook: that of its drawings, and the one its dashboards start in."""

from lifitutor._words import LANGUAGES, ExplainedError, Lang

LANGUAGE_NAMES = {"Italiano": "it", "English": "en"}

_current: Lang = "it"


def use_language(lang: Lang) -> None:
    """Shows everything from here on in "it" or "en"."""
    global _current
    _current = language(lang)


def language(asked: Lang | None = None) -> Lang:
    """The language asked for; by default the notebook's."""
    if asked is None:
        return _current
    if asked not in LANGUAGES:
        raise ExplainedError("lab-no-such-language", given=repr(asked))
    return asked
