"""Signing in as a judge. Reading needs nothing; every write goes through `writing`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from msgspec import field

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import said
from lifitutor._app.common.views import Labels, View
from lifitutor._club.store import LockedError, Store
from lifitutor._club.watching import OpenFolder
from lifitutor._words import ExplainedError, Lang, Message, say

_WORDS = ("label", "enter", "leave", "signed_in")


class Sign(Tap, tag="sign"):
    """Signs in with the passphrase or with a pass that the browser kept, or signs out."""

    phrase: str | None = None
    kept_pass: str | None = field(name="pass", default=None)
    leave: bool = False


class JudgeView(View):
    signed_in: bool
    refusal: str | None
    words: Labels
    pass_to_keep: str | None = field(name="pass")
    cannot_sign: str | None = None


@contextmanager
def writing(folder: OpenFolder | None, held_pass: str | None) -> Iterator[Store]:
    """Raises `ExplainedError` unless the pass is good. Afterwards `folder.club` is up to date."""
    if folder is None:
        raise ExplainedError("signin-no-club")
    try:
        yield folder.as_judge(held_pass)
    except LockedError:
        raise  # nothing changed, and reading would only wait again
    except ExplainedError:
        folder.refresh()
        raise
    folder.keep_a_copy()


class JudgePass:
    """One visitor's pass. The passphrase itself is checked and forgotten."""

    def __init__(self) -> None:
        self.held: str | None = None
        self._refusal: Message | None = None

    def tapped(self, folder: OpenFolder | None, tap: Sign) -> None:
        if folder and not folder.club.is_live:
            return
        try:
            match tap:
                case Sign(phrase=str(phrase)) if folder:
                    self.held = folder.gate.enter(phrase)
                case Sign(kept_pass=str(kept)) if folder and folder.gate.admits(kept):
                    self.held = kept
                case Sign(leave=True):
                    self.held = None
        except ExplainedError as error:
            self._refusal = error.message

    def forget_refusal(self) -> None:
        self._refusal = None

    def view(self, folder: OpenFolder | None, lang: Lang, *, for_keeping: bool) -> JudgeView | None:
        """A notebook is not given the pass, since it could be saved along with its widgets."""
        if folder is None or folder.club.folder is None:
            return None
        if not folder.club.is_live:
            return JudgeView(False, None, _words(lang), None, say(lang, "pocket-read-only"))
        is_good = self._is_good(folder)
        kept = self.held if is_good and for_keeping else None
        return JudgeView(is_good, said(self._refusal, lang), _words(lang), kept)

    def _is_good(self, folder: OpenFolder) -> bool:
        try:
            return bool(self.held and folder.gate.admits(self.held))
        except ExplainedError:
            return False


@cache
def _words(lang: Lang) -> Labels:
    return {key: say(lang, f"signin-{key}") for key in _WORDS}
