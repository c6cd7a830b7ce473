"""One visitor's progress, kept in step with their browser's copy or with a file."""

from pathlib import Path

from lifitutor._app.common.views import View
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_file import exchange
from lifitutor._learn.progress_format import progress_text, read_progress
from lifitutor._words import ExplainedError, Lang, Message, say


class LearnerView(View):
    """`text` is what the browser should store."""

    text: str | None
    merged: int
    unreadable: bool
    cannot_keep: str | None


class Learner:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self.progress = Progress()
        self._merged = 0
        self._unreadable = False

    def take(self, progress: Progress) -> None:
        self.progress = self.progress.merged(progress)

    def merge_file(self) -> Message | None:
        """Takes in what other notebooks have saved, and saves what is new here."""
        if self.file is None:
            return None
        self.progress, trouble = exchange(self.file, self.progress)
        return trouble

    def merge_stored(self, text: str, number: int) -> Message | None:
        """Takes in the `number`th text that the browser has handed over."""
        self._merged, self._unreadable = number, False
        try:
            self.take(read_progress(text.encode()))
        except ExplainedError as error:
            self._unreadable = True
            return Message("progress-store_set_aside", {"cause": error.message})
        return None

    def view(self, lang: Lang) -> LearnerView:
        """Someone who has done nothing is left with nothing."""
        if not self._unreadable and self.progress == Progress():
            return LearnerView(None, self._merged, self._unreadable, None)
        cannot_keep = say(lang, "progress-cannot_keep")
        return LearnerView(
            progress_text(self.progress), self._merged, self._unreadable, cannot_keep
        )
