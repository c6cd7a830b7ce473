"""Find the wrong move in a turn, if there is one."""

from typing import Literal

from lifitutor._learn.drills import facts
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import Ask, Option, none_of_them
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.quizzes import turns
from lifitutor._words import Message


def _wrong_move_in(turn: turns.Turn, noun: Literal["move", "deck"] = "move") -> Form:
    def form(d: Draft) -> Ask:
        moves = [
            Option(Message(f"quiz-{noun}", {"number": number}), fact, rank=number)
            for number, (_, fact) in enumerate(turns.blames(d, turn), start=1)
        ]
        options = (*moves, none_of_them(facts.fails(None), "f" if noun == "move" else "m"))
        return Ask(Message(f"quiz-ask-wrong-{noun}"), options, "mistake")

    return form


_TURNS: dict[int, turns.Turn] = {
    1: turns.placing_specials,
    4: turns.playing_in_and_out_of_turn,
    6: turns.stepping_away,
    9: turns.keeping_to_the_phases,
    10: turns.playing_to_some_purpose,
    12: turns.showing_lasting_cards,
    13: turns.laying_traps,
    17: turns.paying_for_powers,
    22: turns.laying_traps_in_a_crowd,
    33: turns.sacrificing_thrice,
}
FORMS: dict[int, tuple[Form, ...]] = {
    **{rule: (_wrong_move_in(turn),) for rule, turn in _TURNS.items()},
    42: (_wrong_move_in(turns.showing_deck_lists, "deck"),),
}
