"""Finds the rules that answer a question, or says that none does. It needs no network.

A question is mended (`spelling`), read as concepts (`concepts`, `understanding`) and compared with
example questions (`examples`, `ranking`). `subjects` knows what the rules speak of, and
`answering` decides what to say.
"""

from lifitutor._rulebook.search.answering import Answer, search
from lifitutor._rulebook.search.spelling import LONGEST_QUESTION

__all__ = ["LONGEST_QUESTION", "Answer", "search"]
