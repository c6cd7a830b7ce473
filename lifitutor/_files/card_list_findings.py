"""What is wrong with a card list, and what was left out of it, gathered to be told at once."""

from collections.abc import Sequence

from msgspec import Struct

from lifitutor._files.errors import InputError
from lifitutor._words import LANGUAGES, Message, Text

MOST_TOLD = 100


class Question(Struct, frozen=True):
    """A column whose sentences could be rules or flavour. `is_rules` is the answer, once given."""

    key: str
    asked: Message
    how_to_answer: Message
    is_rules: bool | None


class Findings(Struct):
    """`mistakes` stop the list from being read. `left_out` does not, and `assumed` says what was
    taken for granted in order to read the rest."""

    mistakes: list[InputError] = []
    left_out: list[InputError] = []
    assumed: list[InputError] = []
    questions: dict[str, Question] = {}

    def blame(self, faults: Sequence[InputError], guessed: bool) -> None:
        """A part that was read on a guess may be no part of the list, so it cannot stop it."""
        if not guessed:
            self.mistakes += faults
            return
        self.left_out += [
            InputError(each.file, each.line, Message("list-row-left-out", {"cause": each.cause}))
            for each in faults
        ]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions.values() if question.is_rules is None]

    @property
    def remarks(self) -> list[Message]:
        return _capped([each.message for each in (*self.left_out, *self.assumed)])

    @property
    def notices(self) -> list[Message]:
        """For where there is no button to answer a question with."""
        return self.remarks + _capped([each.how_to_answer for each in self.open_questions])


class ListError(InputError):
    """Tells every mistake and then the notices, one to a line. Its place is the first mistake's."""

    def __init__(self, mistakes: Sequence[InputError], notices: Sequence[Message]) -> None:
        super().__init__(mistakes[0].file, mistakes[0].line, mistakes[0].cause)
        self.notices = notices
        told = [*_capped([each.message for each in mistakes]), *notices]
        lines = {lang: "\n".join(each.say(lang) for each in told) for lang in LANGUAGES}
        self.message = Message("list-lines", {"lines": Text(**lines)})


def _capped(messages: list[Message]) -> list[Message]:
    more = len(messages) - MOST_TOLD
    return [*messages[:MOST_TOLD], Message("list-more", {"count": more})] if more > 0 else messages
