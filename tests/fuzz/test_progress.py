import json
from base64 import b64encode

from lifitutor._app import Visit
from lifitutor._learn.progress import Answer, Mark, Progress
from lifitutor._learn.progress_file import exchange
from lifitutor._learn.progress_format import progress_text, read_progress
from lifitutor._words import ExplainedError
from tests.fuzz.club_damage import (
    check_outcomes,
    check_sendable,
    with_bytes_damaged,
    with_values_damaged,
)
from tests.fuzz.rounds import rounds

THEN = 1_790_000_000_000
SAMPLE = progress_text(
    Progress(
        {"14.watch": Mark(THEN, True), "14.do": Mark(THEN + 1, False)},
        (Answer(THEN + 2, 14, False), Answer(THEN + 3, 14, True), Answer(THEN + 4, 2, False)),
    )
)
MOMENTS = (0, 1, THEN * 2, 32_503_679_999_999, 32_503_680_000_000, 253_402_300_800_000)


def damaged_file(chance):
    match chance.randrange(4):
        case 0:
            return with_bytes_damaged(SAMPLE.encode(chance.choice(("utf-8", "utf-16"))), chance)
        case 1:
            moment = str(THEN + chance.randrange(5))
            return SAMPLE.replace(moment, str(chance.choice(MOMENTS))).encode()
    return json.dumps(with_values_damaged(json.loads(SAMPLE), chance)).encode()


def go_on_learning(progress):
    later = progress.passed("3.do", 3).missed("14.do", 14).reset("14.watch")
    for each in (later, later.cleared(), Progress().with_imported(later)):
        assert read_progress(progress_text(each).encode()) == each


def test_a_damaged_file_is_explained_or_can_be_added_to_and_saved_again():
    check_outcomes("progress", rounds(600), damaged_file, read_progress, go_on_learning)


def test_a_notebook_either_adds_to_its_file_or_leaves_it_as_it_is(tmp_path):
    path = tmp_path / "progress.json"

    def save(content):
        path.write_bytes(content)
        progress, trouble = exchange(path, exchange(path, Progress())[0].passed("3.do", 3))
        if trouble:
            assert path.read_bytes() == content
            raise ExplainedError(trouble.key, **trouble.args)
        return progress

    def reopen(progress):
        assert read_progress(path.read_bytes()) == progress

    check_outcomes("notebook", rounds(40), damaged_file, save, reopen)


def test_what_a_browser_kept_or_imports_is_shown_on_every_page_or_explained():
    def hand_over(content):
        visit = Visit("it", "page=progress", owns_page=True)
        visit.tap({"do": "merge", "kept": content.decode(errors="replace"), "number": 1})
        visit.tap({"do": "upload", "name": "x.json", "content": b64encode(content).decode()})
        if refusal := visit.screen.refusal:
            check_sendable(visit.view())
            raise ExplainedError(refusal.key, **refusal.args)
        return visit

    def look_around(visit):
        for address in ("page=progress", "page=review", "page=course", "page=drill", ""):
            visit.go(address)
            check_sendable(visit.view())

    check_outcomes("browser", rounds(40), damaged_file, hand_over, look_around)
