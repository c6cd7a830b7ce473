from concurrent.futures import ThreadPoolExecutor

import pytest
from platformdirs import user_data_path

from lifitutor._learn.progress import LAST_MOMENT, Mark, Progress
from lifitutor._learn.progress_file import PATH_VARIABLE, exchange, usual_path

DONE = Progress().passed("14.do", 14)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new folder" / "progress.json"


def test_no_test_can_reach_the_users_own_file(monkeypatch):
    folder = user_data_path("lifitutor", appauthor=False)
    assert not usual_path().is_relative_to(folder)
    monkeypatch.delenv(PATH_VARIABLE)
    assert usual_path().parent == folder


def test_nothing_is_written_until_there_is_something_to_keep(file):
    assert exchange(file, Progress()) == (Progress(), None)
    assert not file.parent.exists()


def test_what_one_notebook_saves_the_next_one_finds(file):
    exchange(file, DONE)
    assert exchange(file, Progress()) == (DONE, None)


def test_notebooks_that_save_at_the_same_time_lose_nothing(file):
    ticks = [Progress().passed(f"{rule}.do", rule) for rule in range(1, 13)]
    with ThreadPoolExecutor(4) as pool:
        troubles = [trouble for _, trouble in pool.map(lambda tick: exchange(file, tick), ticks)]
    assert not any(troubles) and len(exchange(file, Progress())[0].levels) == 12


def test_a_save_that_fails_half_way_leaves_the_file_whole(file, monkeypatch):
    exchange(file, DONE)
    before = file.read_bytes()

    def fill_up(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_up)
    progress, trouble = exchange(file, DONE.passed("7.do", 7))
    assert file.read_bytes() == before and progress.is_done("7.do")
    assert "No space left" in trouble.say("en")


def test_a_file_that_cannot_be_read_is_named_and_left_as_it_is(tmp_path):
    thesis = tmp_path / "thesis.txt"
    thesis.write_text("Chapter 1")
    progress, trouble = exchange(thesis, DONE)
    assert progress == DONE and thesis.read_text() == "Chapter 1"
    assert "thesis.txt cannot be read: it is not a lifitutor progress file" in trouble.say("en")


def test_a_folder_in_place_of_the_file_is_explained(tmp_path):
    assert "cannot be saved" in exchange(tmp_path, DONE)[1].say("en")


def test_a_file_dated_at_the_end_of_time_stays_readable(file):
    late, _ = exchange(file, Progress({"1.do": Mark(LAST_MOMENT, True)}))
    exchange(file, late.passed("2.do", 2))
    progress, trouble = exchange(file, Progress())
    assert (trouble, progress.is_done("1.do"), progress.is_done("2.do")) == (None, True, True)


def test_what_could_not_be_read_again_does_not_replace_the_file(file):
    exchange(file, DONE)
    _, trouble = exchange(file, Progress({f"{n}.do": Mark(1, True) for n in range(20_000)}))
    assert "too large" in trouble.say("en")
    assert exchange(file, Progress()) == (DONE, None)
