"""Adds to the club's tally the answers that a tap gives."""

from lifitutor._app.common.screen import LearnerScreen, Screen
from lifitutor._app.common.text import Json
from lifitutor._app.drills.progress import MyProgress
from lifitutor._club.active import open_folder
from lifitutor._club.tally import tally_of
from lifitutor._learn.progress import Progress


def count_answers(screen: Screen, tap: Json) -> None:
    """Tries the tap as someone with no progress. All that they gain is then an answer given just
    now, even on a level done before, whose right answer the learner's own progress leaves out."""
    folder = open_folder()
    # The progress screen gains answers too, but by importing them.
    if folder is None or not isinstance(screen, LearnerScreen) or isinstance(screen, MyProgress):
        return
    after = screen.with_progress(Progress()).tapped(tap)
    if isinstance(after, LearnerScreen) and (answers := after.progress.answers):
        tally_of(folder.store).count((answer.rule, answer.right) for answer in answers)
