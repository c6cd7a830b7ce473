"""Drills that cannot be learned by heart: a fresh question on any rule, for any seed.

A form draws a table and some attempts at random, and says what is asked: a yes or no in `forms/`,
the other kinds in `quizzes/`. It never says what the answer is: `rehearsal` has the engine play the
draft, and `searching` keeps a fair one.
"""

from lifitutor._learn.drills.choices import KINDS
from lifitutor._learn.drills.making import different_drills, drill, has_drills, has_forms
from lifitutor._learn.drills.mixing import Mix, drill_of, drills_of, kinds_on
from lifitutor._learn.drills.wording import Drill

__all__ = [
    "KINDS",
    "Drill",
    "Mix",
    "different_drills",
    "drill",
    "drill_of",
    "drills_of",
    "has_drills",
    "has_forms",
    "kinds_on",
]
