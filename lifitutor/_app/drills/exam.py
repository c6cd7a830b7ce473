"""The exam: choosing a grade, twenty questions with no feedback, and then the result.

The address holds the seed and the answers so far. The browser also keeps the address of an exam
that was left unfinished, so that the first page can offer to resume it.
"""

from contextlib import suppress
from typing import ClassVar

from lifitutor._app.common.address import Address, choice_in, number_in, read_address
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import Json, href, link
from lifitutor._app.course.question import choice_tapped
from lifitutor._app.drills.exam_result import result_view
from lifitutor._app.drills.learning import learning_tabs, train
from lifitutor._app.drills.question import drill_view
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, SEEDS, Grade, Item, fresh_seed, paper
from lifitutor._words import ExplainedError, Lang

_NUMBERS = range(1, EXAM_LENGTH + 1)


class Exam(LearnerScreen, frozen=True):
    """`picked` is a choice not yet confirmed. `shown` is the question opened from the result,
    counted from 1. `left` is the address of the unfinished exam: None until the browser says."""

    name: ClassVar[str] = "exam"

    grade: Grade | None = None
    seed: int = SEEDS[0]
    answers: tuple[int, ...] = ()
    picked: int | None = None
    shown: int | None = None
    left: str | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> "Exam":
        exam = cls()
        if "level" not in address and "seed" not in address:
            return exam
        try:
            named = choice_in(address, "level", GRADES, GRADES[0])
            seed = number_in(address, "seed", SEEDS) if "seed" in address else fresh_seed()
            exam = cls(next(grade for grade in GRADES if grade == named), seed)
            for digit in address.get("answers", ""):
                exam = exam._with_typed_answer(club, digit)
            if "question" in address and exam.is_over:
                return replace(exam, shown=number_in(address, "question", _NUMBERS))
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

    def items(self, club: Club) -> tuple[Item, ...]:
        return paper(club, self.grade, self.seed) if self.grade else ()

    def _item(self, club: Club) -> Item:
        return self.items(club)[len(self.answers)]

    def address(self) -> dict[str, str | int]:
        if self.grade is None:
            return {"page": self.name}
        answers = "".join(str(answer + 1) for answer in self.answers)
        known = {"level": self.grade, "seed": self.seed, "answers": answers}
        parts = {"page": self.name, **known, "question": self.shown}
        return {name: part for name, part in parts.items() if isinstance(part, str | int) and part}

    @property
    def place(self) -> str:
        """The result takes the questions' place, so Back cannot lead to marking them twice."""
        return href(**{name: part for name, part in self.address().items() if name != "answers"})

    def title(self, lang: Lang) -> str:
        return train(lang, f"exam-{self.grade}" if self.grade else "title-exam")

    def tapped(self, club: Club, tap: Json) -> Screen:
        if tap.get("do") == "recall":
            return replace(self, left=str(tap.get("kept") or "")[:200])
        # A tap names its question, so a repeated or a late one cannot act on the next.
        here = len(self.answers) + 1
        if self.grade is None or self.is_over or tap.get("number", here) != here:
            return self
        match tap.get("do"):
            case "confirm" if self.picked is not None:
                return self._confirmed(club, self.picked)
            case "previous" if self.answers:
                return replace(self, answers=self.answers[:-1], picked=self.answers[-1])
        picked = choice_tapped(self._item(club).question(club), tap)
        return self if picked is None else replace(self, picked=picked)

    def _confirmed(self, club: Club, picked: int) -> "Exam":
        """Progress learns of the answers only at the end: before, it would give them away."""
        exam = replace(self, answers=(*self.answers, picked), picked=None)
        if not exam.is_over:
            return exam
        for item, answer in zip(exam.items(club), exam.answers, strict=True):
            exam = exam.with_answer(item.rule, item.question(club).choices[answer].accepted)
        return replace(exam, left="")

    def view(self, club: Club, lang: Lang) -> Json:
        if self.grade is None:
            view = self._entrance(club, lang)
        elif not self.is_over:
            view = self._question(club, lang)
        elif self.shown:
            view = self._explanation(club, self.shown, lang)
        else:
            again = link(train(lang, "exam_again"), href(page=self.name, level=self.grade))
            view = {
                "result": result_view(club, self.items(club), self.answers, self.address(), lang)
            }
            view |= {"again": again, "announcement": view["result"]["spoken"]}
        under_way = self.answers and not self.is_over
        kept = href(**self.address()) if under_way else self.left
        return view | {"heading": self.title(lang), "kept": kept}

    def _entrance(self, club: Club, lang: Lang) -> Json:
        return {
            "tabs": learning_tabs(self.name, lang),
            "intro": train(lang, "exam_intro", count=EXAM_LENGTH),
            "resume": self._resume(club, lang),
            "grades": [
                {
                    "title": train(lang, f"exam-{grade}"),
                    "text": train(lang, f"exam-{grade}-means"),
                    "start": link(
                        train(lang, f"exam-{grade}-start"), href(page=self.name, level=grade)
                    ),
                }
                for grade in GRADES
            ],
        }

    def _resume(self, club: Club, lang: Lang) -> Json | None:
        with suppress(ExplainedError):
            exam = Exam.at(club, read_address(self.left or ""))
            if exam.answers and not exam.is_over:
                label = train(lang, "exam_resume", number=len(exam.answers) + 1)
                return link(label, href(**exam.address()))
        return None

    def _question(self, club: Club, lang: Lang) -> Json:
        number, question = len(self.answers) + 1, self._item(club).question(club)
        view = drill_view(club, self._item(club), self.picked, lang, feedback=False)
        kicker = train(lang, "exam_question", number=number, count=EXAM_LENGTH)
        taps = {str(n + 1): {"do": "answer", "choice": n} for n in range(len(question.choices))}
        taps |= {"ArrowRight": {"do": "confirm"}, "ArrowLeft": {"do": "previous"}}
        if self.picked is None:
            spoken = f"{kicker}. {view['announcement']}"
        else:
            spoken = train(lang, "exam_picked", choice=question.choices[self.picked].say)
        return view | {
            "kicker": kicker,
            "sitting": {
                "number": number,
                "count": EXAM_LENGTH,
                "confirm": train(lang, "exam_hand_in" if number == EXAM_LENGTH else "exam_confirm"),
                "ready": self.picked is not None,
                "previous": train(lang, "exam_previous"),
            },
            "keys": {key: tap | {"number": number} for key, tap in taps.items()},
            "announcement": spoken,
        }

    def _explanation(self, club: Club, number: int, lang: Lang) -> Json:
        result = href(**replace(self, shown=None).address())
        return drill_view(club, self.items(club)[number - 1], self.answers[number - 1], lang) | {
            "kicker": train(lang, "exam_question", number=number, count=EXAM_LENGTH),
            "back": link(train(lang, "exam_to_result"), result),
        }
