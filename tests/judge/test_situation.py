import pytest

from lifitutor import InputError, Side
from lifitutor._club.opening import no_club
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._judge import editing, moves
from lifitutor._judge.situation import Situation
from lifitutor._scenario.schema import MOST_FACES, MOST_STEPS, NO_MOVE


def situation(steps=(), **red):
    data = {"position": {"red": red}, "steps": list(steps)}
    return Situation.read(no_club(), Document("link", data))


def test_the_order_in_which_cards_arrived_tells_two_situations_apart():
    first, again = (situation(field={"ogre": 2, "squire": 3}) for _ in range(2))
    assert len({first, again, situation(field={"squire": 3, "ogre": 2})}) == 2


def test_an_edit_leaves_the_situation_that_it_started_from_as_it_was():
    start = situation(field={"ogre": 2})
    moved = editing.put(no_club(), start, Side.RED, "ogre", "field", 3)
    assert [each.spec.position.red.field for each in (start, moved)] == [{"ogre": 2}, {"ogre": 3}]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({}, "file-no-verb"),
        ({"move": "ogre"}, "file-key-missing"),
        ({"end_turn": True, "square": 3}, "file-key-out-of-place"),
        ({"throw": ("attack",) * (MOST_FACES + 1)}, "file-too_long"),
    ],
)
def test_a_move_is_refused_as_it_would_be_in_a_file(keys, fault):
    with pytest.raises(InputError) as refusal:
        moves.with_step(no_club(), Situation(), changed(NO_MOVE, **keys))
    assert refusal.value.cause.key == fault


def test_a_step_too_many_is_refused():
    full = situation([{"play": "bolt"}] * MOST_STEPS)
    with pytest.raises(InputError) as refusal:
        moves.with_step(no_club(), full, changed(NO_MOVE, end_turn=True))
    assert refusal.value.cause.key == "file-too_long"


def test_an_unknown_card_is_not_put_on_the_table():
    with pytest.raises(InputError) as refusal:
        editing.put(no_club(), Situation(), Side.RED, "nobody", "hand")
    assert refusal.value.cause.key == "file-unknown-card"
