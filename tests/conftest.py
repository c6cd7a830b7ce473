import pytest

from lifitutor._club.active import use_club


@pytest.fixture(autouse=True)
def _no_club_left_behind():
    yield
    use_club(None)
