"""What the drill, review, exam and progress screens have in common."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec.structs import asdict

from lifitutor._app.common.address import Address, choice_in
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._app.course.levels import Tick
from lifitutor._learn.drills import Mix
from lifitutor._learn.progress import Progress
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

_PAGES = ("course", "drill", "review", "exam", "progress")
_ANSWERS_SHOWN = 5


class Tabs(View):
    label: str
    links: list[Link]


class LatestAnswers(View):
    marks: list[bool]
    label: str


class DrilledRule(Link, kw_only=True):
    latest: LatestAnswers
    levels: list[Tick] | None = None


@lru_cache(maxsize=2048, typed=True)
def train(lang: Lang, key: str, /, **args: Hashable) -> str:
    """The message `train-<key>`."""
    return say(lang, f"train-{key}", **args)


def kind_in(address: Address, others: Sequence[Mix] = ()) -> Mix:
    """A seed without a kind is from when every question was a yes or no, and still gives those."""
    kinds: list[Mix] = ["any", "yes-no", *others]
    return choice_in(address, "kind", kinds, "yes-no" if "seed" in address else "any")


def kind_part(kind: Mix) -> dict[str, str]:
    """What `kind_in` reads, for an address that has a seed."""
    return {} if kind == "yes-no" else {"kind": kind}


def learning_tabs(current: str, lang: Lang) -> Tabs:
    return Tabs(
        label=train(lang, "tabs"),
        links=[
            Link(train(lang, f"tab-{page}"), href(page=page), current=page == current)
            for page in _PAGES
        ],
    )


def latest_answers(progress: Progress, rule: int, lang: Lang) -> LatestAnswers:
    marks = [answer.right for answer in progress.answers_on(rule)[-_ANSWERS_SHOWN:]]
    return LatestAnswers(marks, train(lang, "latest", right=sum(marks), count=len(marks)))


def drill_link(rule: int, lang: Lang) -> Link:
    return Link(rulebook().rules[rule].title[lang], href(page="drill", rule=rule), number=rule)


def drilled_rule(progress: Progress, rule: int, lang: Lang) -> DrilledRule:
    latest = latest_answers(progress, rule, lang)
    return DrilledRule(**asdict(drill_link(rule, lang)), latest=latest)
