"""Drills that cannot be learned by heart: a fresh yes-or-no question on any rule, for any seed.

A form, in `forms/`, draws a table and an attempt at random, and says what is asked. It never
says what the answer is: `rehearsal` has the engine play the draft, and `making` keeps a fair one.
"""

from lifitutor._learn.drills.making import (
    Drill,
    answer_of,
    different_drills,
    drill,
    has_drills,
    has_forms,
)

__all__ = ["Drill", "answer_of", "different_drills", "drill", "has_drills", "has_forms"]
