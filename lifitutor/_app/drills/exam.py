"""The exam: choosing a grade, twenty questions with no feedback, and then the result.

The address holds the seed and the answers so far. The browser also keeps the address of an exam
that was left unfinished, so that the first page can offer to resume it.
"""

from collections.abc import Iterator
from typing import ClassVar

from lifitutor._app.common.address import Address, choice_in, number_in, read_address
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.taps import Recall, Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, ScreenView, View
from lifitutor._app.course.question import GiveAnswer, QuestionView
from lifitutor._app.drills.exam_result import ExamResult, result_view
from lifitutor._app.drills.learning import Tabs, kind_in, kind_part, learning_tabs, train
from lifitutor._app.drills.question import drill_view
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.drills import Mix
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, SEEDS, Grade, Item, fresh_seed, paper
from lifitutor._words import ExplainedError, Lang

_NUMBERS = range(1, EXAM_LENGTH + 1)


class ConfirmAnswer(Tap, tag="confirm"):
    number: int | None = None


class PreviousQuestion(Tap, tag="previous"):
    number: int | None = None


ExamTap = Recall | GiveAnswer | ConfirmAnswer | PreviousQuestion


class GradeView(View):
    title: str
    text: str
    start: Link


class ExamEntranceView(ScreenView):
    heading: str
    tabs: Tabs
    intro: str
    resume: Link | None
    grades: list[GradeView]


class ExamControls(View):
    number: int
    count: int
    confirm: str
    ready: bool
    previous: str


class ExamQuestionView(ScreenView):
    """It has `sitting` during the exam, and `back` when it is opened from the result."""

    body: QuestionView
    heading: str
    kicker: str
    sitting: ExamControls | None = None
    back: Link | None = None
    notice: str | None = None


class ExamResultView(ScreenView):
    heading: str
    result: ExamResult
    again: Link


ExamView = ExamEntranceView | ExamQuestionView | ExamResultView


class Exam(LearnerScreen, frozen=True):
    """`picked` is a choice not yet confirmed, and `back` how many answered questions lie from this
    one on. `shown` is the question opened from the result, counted from 1. `left` is the address of
    the unfinished exam: None until the browser says. `caught_up` while the answers are those that
    another tab has just been found to hold."""

    name: ClassVar[str] = "exam"

    grade: Grade | None = None
    seed: int = SEEDS[0]
    kind: Mix = "yes-no"
    answers: tuple[int, ...] = ()
    picked: int | None = None
    back: int = 0
    shown: int | None = None
    left: str | None = None
    caught_up: bool = False

    @classmethod
    def at(cls, club: Club, address: Address) -> "Exam":
        exam = cls()
        if "level" not in address and "seed" not in address:
            return exam
        try:
            grade = choice_in(address, "level", GRADES, GRADES[0])
            seed = number_in(address, "seed", SEEDS) if "seed" in address else fresh_seed()
            exam = cls(grade, seed, kind_in(address))
            for digit in address.get("answers", ""):
                exam = exam._with_typed_answer(club, digit)
            if "question" in address and exam.is_over:
                return replace(exam, shown=number_in(address, "question", _NUMBERS))
            if "question" in address:
                exam = exam._at_question(number_in(address, "question", _NUMBERS))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=exam) from fault
        return exam

    def _with_typed_answer(self, club: Club, digit: str) -> "Exam":
        count = 0 if self.is_over else len(self._item(club).question(club).choices)
        if digit not in [str(number) for number in range(1, count + 1)]:
            raise ExplainedError("train-bad_answers", good=len(self.answers))
        return replace(self, answers=(*self.answers, int(digit) - 1))

    @property
    def is_over(self) -> bool:
        return len(self.answers) == EXAM_LENGTH

    @property
    def number(self) -> int:
        """Of the question being asked."""
        return len(self.answers) - self.back + 1

    def _at_question(self, number: int) -> "Exam":
        later = self.answers[number - 1 :]
        return replace(self, back=len(later), picked=next(iter(later), None))

    def items(self, club: Club) -> tuple[Item, ...]:
        return paper(club, self.grade, self.seed, mixed=self.kind == "any") if self.grade else ()

    def _item(self, club: Club) -> Item:
        return self.items(club)[self.number - 1]

    def address(self) -> dict[str, str | int]:
        if self.grade is None:
            return {"page": self.name}
        answers = "".join(str(answer + 1) for answer in self.answers)
        known = {"level": self.grade, "seed": self.seed, **kind_part(self.kind), "answers": answers}
        parts = {"page": self.name, **known, "question": self.number if self.back else self.shown}
        return {name: part for name, part in parts.items() if isinstance(part, str | int) and part}

    @property
    def place(self) -> str:
        """The result takes the questions' place, so Back cannot lead to marking them twice."""
        address = replace(self, back=0).address()
        return href(**{name: part for name, part in address.items() if name != "answers"})

    def title(self, lang: Lang) -> str:
        return train(lang, f"exam-{self.grade}" if self.grade else "title-exam")

    def tapped(self, club: Club, tap: ExamTap) -> Screen:
        if isinstance(tap, Recall):
            return replace(self, left=(tap.kept or "")[:200])._catching_up(club)
        # A tap names its question, so a repeated or a late one cannot act on the next.
        if self.grade is None or self.is_over or tap.number not in (None, self.number):
            return self
        match tap:
            case ConfirmAnswer() if self.picked is not None:
                return self._confirmed(club, self.picked)
            case PreviousQuestion() if self.number > 1:
                return self._at_question(self.number - 1)
            case GiveAnswer(choice) if tap.choice_of(self._item(club).question(club)) is not None:
                return replace(self, picked=choice)
        return self

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen]:
        if self.grade and self.number < EXAM_LENGTH:
            yield self._confirmed(club, 0)

    def _unfinished(self, club: Club) -> "Exam | None":
        try:
            exam = Exam.at(club, read_address(self.left or ""))
        except ExplainedError:
            return None
        return exam if exam.answers and not exam.is_over else None

    def _catching_up(self, club: Club) -> "Exam":
        """An old tab, or an old address, goes on from where the same exam has got to since."""
        kept = self._unfinished(club)
        is_same = kept and kept.place == self.place
        if kept and is_same and len(kept.answers) > len(self.answers):
            return replace(self, answers=kept.answers, picked=None, back=0, caught_up=True)
        return self

    def _with_answers(self, answers: tuple[int, ...]) -> "Exam":
        """Only answering replaces what the browser kept. Opening an exam does not."""
        exam = replace(self, answers=answers, picked=None, back=0, caught_up=False)
        return replace(exam, left=href(**exam.address()))

    def _confirmed(self, club: Club, picked: int) -> "Exam":
        """Progress learns of the answers only at the end: before, it would give them away."""
        number = self.number
        exam = self._with_answers((*self.answers[: number - 1], picked, *self.answers[number:]))
        if not exam.is_over:
            return exam._at_question(number + 1)
        for item, answer in zip(exam.items(club), exam.answers, strict=True):
            exam = exam.with_answer(item.rule, item.question(club).choices[answer].accepted)
        return replace(exam, left="")

    def view(self, club: Club, lang: Lang) -> ExamView:
        if self.grade is None:
            return self._entrance(club, lang)
        if not self.is_over:
            return self._question(club, lang)
        if self.shown:
            return self._explanation(club, self.shown, lang)
        again = Link(train(lang, "exam_again"), href(page=self.name, level=self.grade))
        result = result_view(club, self.items(club), self.answers, self.address(), lang)
        heading = self.title(lang)
        return ExamResultView(heading, result, again, announcement=result.spoken, kept=self.left)

    def _entrance(self, club: Club, lang: Lang) -> ExamEntranceView:
        return ExamEntranceView(
            heading=self.title(lang),
            kept=self.left,
            tabs=learning_tabs(self.name, lang),
            intro=train(lang, "exam_intro", count=EXAM_LENGTH),
            resume=self._resume(club, lang),
            grades=[
                GradeView(
                    title=train(lang, f"exam-{grade}"),
                    text=train(lang, f"exam-{grade}-means"),
                    start=Link(
                        train(lang, f"exam-{grade}-start"), href(page=self.name, level=grade)
                    ),
                )
                for grade in GRADES
            ],
        )

    def _resume(self, club: Club, lang: Lang) -> Link | None:
        if (exam := self._unfinished(club)) is None:
            return None
        label = train(lang, "exam_resume", number=len(exam.answers) + 1)
        return Link(label, href(**exam.address()))

    def _question(self, club: Club, lang: Lang) -> ExamQuestionView:
        number, question = self.number, self._item(club).question(club)
        asked = drill_view(club, self._item(club), self.picked, lang, feedback=False)
        kicker = train(lang, "exam_question", number=number, count=EXAM_LENGTH)
        confirm = train(lang, "exam_hand_in" if number == EXAM_LENGTH else "exam_confirm")
        ready, previous = self.picked is not None, train(lang, "exam_previous")
        if self.picked is None:
            spoken = f"{kicker}. {asked.announcement}"
        else:
            spoken = train(lang, "exam_picked", choice=question.choices[self.picked].say)
        return ExamQuestionView(
            replace(asked, announcement=spoken),
            self.title(lang),
            kicker,
            ExamControls(number, EXAM_LENGTH, confirm, ready, previous),
            keys={str(n + 1): GiveAnswer(n, number) for n in range(len(question.choices))}
            | {"ArrowRight": ConfirmAnswer(number), "ArrowLeft": PreviousQuestion(number)},
            notice=train(lang, "exam_caught_up") if self.caught_up else None,
            kept=self.left,
        )

    def _explanation(self, club: Club, number: int, lang: Lang) -> ExamQuestionView:
        asked = drill_view(club, self.items(club)[number - 1], self.answers[number - 1], lang)
        kicker = train(lang, "exam_question", number=number, count=EXAM_LENGTH)
        back = Link(train(lang, "exam_to_result"), href(**replace(self, shown=None).address()))
        return ExamQuestionView(asked, self.title(lang), kicker, back=back, kept=self.left)
