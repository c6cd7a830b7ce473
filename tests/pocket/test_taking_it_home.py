import base64
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from lifitutor._files.errors import InputError
from lifitutor._learn.course import levels
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_link import LONGEST_CODE, progress_code, progress_in, short_code
from tests.club.judges import Member
from tests.clubs import TestClub

STORED = Path(__file__).parent.parent / "stored/2/progress-link.txt"
SOME = Progress().passed("14.watch", 14).passed("14.do", 14)
DONE = {"14.watch", "14.do"}


def fullest():
    progress = Progress()
    for level in levels():
        progress = progress.passed(level.id, level.rule)
    for count in range(3000):
        progress = progress.answered(count % 42 + 1, right=count % 3 > 0)
    return progress


def brought(member, code, **more):
    return member.tap("bring", code=code, **more)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org/tutor/", "https://example.org/tutor/"),
        ("example.org/tutor", "https://example.org/tutor/"),
        ("https://example.org/a/index.html", "https://example.org/a/index.html"),
    ],
)
def test_the_link_leads_to_the_clubs_address_with_the_progress_in_its_fragment(
    tmp_path, typed, address
):
    member = Member(TestClub(tmp_path, f"indirizzo: {typed}\n"), "page=progress")
    link = brought(member, progress_code(SOME))["carrying"]["link"]
    assert link.startswith(f"{address}?page=progress&lang=en#progress=")
    assert set(progress_in(urlsplit(link).fragment.removeprefix("progress=")).levels) == DONE


@pytest.mark.parametrize(
    "typed",
    [
        "javascript:alert(1)",
        "ftp://example.org/",
        "https://me@example.org/",
        "a b",
        "example.org/?x",
        "a" * 201,
    ],
)
def test_what_is_no_plain_address_is_refused(tmp_path, typed):
    with pytest.raises(InputError) as refusal:
        TestClub(tmp_path, f'address: "{typed}"\n')
    assert refusal.value.cause.key == "pocket-bad-address"


def test_without_an_address_there_is_no_code(tmp_path):
    assert not Member(TestClub(tmp_path), "page=progress").view.get("carrying")


def test_the_fullest_progress_fits_a_link_and_all_its_levels_fit_a_qr_code():
    progress = fullest()
    assert progress_in(progress_code(progress)) == progress
    assert len(code := short_code(progress, 1300)) <= 1300
    assert progress_in(code).levels == progress.levels


@pytest.mark.parametrize(
    "code",
    [
        "",
        "è",
        progress_code(SOME)[:-6],
        "A" * (LONGEST_CODE + 1),
        base64.urlsafe_b64encode(zlib.compress(b" " * 9_000_000)).decode(),
    ],
    ids=["empty", "accent", "cut", "long", "bomb"],
)
def test_a_bad_code_is_refused_and_loses_nothing(code):
    member = Member(None, "page=progress")
    brought(member, progress_code(SOME))
    assert "is as it was" in brought(member, code)["brought"]
    assert member.visit.learner.progress.levels.keys() == DONE


def test_somebody_elses_reset_takes_nothing_away():
    member = Member(None, "page=progress")
    brought(member, progress_code(SOME))
    brought(member, progress_code(SOME.cleared().passed("3.watch", 3)))
    assert all(map(member.visit.learner.progress.is_done, ("14.do", "3.watch")))


def test_a_released_link_still_opens():
    progress = progress_in(STORED.read_text().strip().partition("#progress=")[2])
    assert sorted(progress.levels) == ["14.do", "14.watch"] and len(progress.answers) == 1
