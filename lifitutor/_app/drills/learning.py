"""What the drill, review, exam and progress screens have in common."""

from collections.abc import Hashable
from functools import lru_cache

from lifitutor._app.common.text import Json, href, link
from lifitutor._learn.progress import Progress
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

_PAGES = ("course", "drill", "review", "exam", "progress")
_ANSWERS_SHOWN = 5


@lru_cache(maxsize=2048, typed=True)
def train(lang: Lang, key: str, /, **args: Hashable) -> str:
    """The message `train-<key>`."""
    return say(lang, f"train-{key}", **args)


def learning_tabs(current: str, lang: Lang) -> Json:
    return {
        "label": train(lang, "tabs"),
        "links": [
            link(train(lang, f"tab-{page}"), href(page=page), current=page == current)
            for page in _PAGES
        ],
    }


def latest_answers(progress: Progress, rule: int, lang: Lang) -> Json:
    marks = [answer.right for answer in progress.answers_on(rule)[-_ANSWERS_SHOWN:]]
    return {"marks": marks, "label": train(lang, "latest", right=sum(marks), count=len(marks))}


def drill_link(rule: int, lang: Lang) -> Json:
    return link(rulebook().rules[rule].title[lang], href(page="drill", rule=rule), number=rule)
