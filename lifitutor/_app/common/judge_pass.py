"""Signing in as a judge. Reading needs nothing; every write goes through `writing`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from lifitutor._app.common.text import Json
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._words import ExplainedError, Lang, Message, say

_WORDS = ("label", "enter", "leave", "signed_in")


@contextmanager
def writing(folder: OpenFolder | None, held_pass: str | None) -> Iterator[Store]:
    """Raises `ExplainedError` unless the pass is good. Afterwards `folder.club` is up to date."""
    if folder is None:
        raise ExplainedError("signin-no-club")
    try:
        yield folder.as_judge(held_pass)
    finally:
        folder.refresh()


class JudgePass:
    """One visitor's pass. The passphrase itself is checked and forgotten."""

    def __init__(self) -> None:
        self.held: str | None = None
        self._refusal: Message | None = None

    def tapped(self, folder: OpenFolder | None, tap: Json) -> None:
        try:
            match tap:
                case {"phrase": str(phrase)} if folder:
                    self.held = folder.gate.enter(phrase)
                case {"pass": str(kept)} if folder and folder.gate.admits(kept):
                    self.held = kept
                case {"leave": True}:
                    self.held = None
        except ExplainedError as error:
            self._refusal = error.message

    def forget_refusal(self) -> None:
        self._refusal = None

    def view(self, folder: OpenFolder | None, lang: Lang, *, for_keeping: bool) -> Json | None:
        """A notebook is not given the pass, since it could be saved along with its widgets."""
        if folder is None:
            return None
        is_good = self._is_good(folder)
        return {
            "signed_in": is_good,
            "pass": self.held if is_good and for_keeping else None,
            "refusal": self._refusal and self._refusal.say(lang),
            "words": _words(lang),
        }

    def _is_good(self, folder: OpenFolder) -> bool:
        try:
            return bool(self.held and folder.gate.admits(self.held))
        except ExplainedError:
            return False


@cache
def _words(lang: Lang) -> dict[str, str]:
    return {key: say(lang, f"signin-{key}") for key in _WORDS}
