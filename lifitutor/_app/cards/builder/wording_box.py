"""The box in which a wording is typed, with how it is understood so far."""

from collections.abc import Callable
from typing import TypeVar

from lifitutor._app.cards.builder.checking import LONGEST_WORDING
from lifitutor._app.cards.builder.draft import Draft
from lifitutor._app.cards.entries import words
from lifitutor._app.table.cards import wording_of
from lifitutor._app.table.picker import Field
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, completions, read_wording
from lifitutor._words import ExplainedError, Lang, capitalised

_Next = TypeVar("_Next")


def wording_box(draft: Draft, then: Callable[[Draft], _Next], lang: Lang) -> Field[_Next]:
    offered = completions(draft.text, lang) if draft.is_typed and draft.text.strip() else []
    box = Field(
        words(lang, "build-wording"),
        draft.text,
        draft.edition,
        lambda text: then(draft.typed(text)),
        LONGEST_WORDING,
        offered,
    )
    try:
        understood = wording_of(draft.meaning(), lang)
    except WordingError as error:
        could_go_on = bool(offered) or error.key == "wording-unfinished"
        going_on = could_go_on and _is_half_typed(draft, error)
        key = "build-go-on" if offered else "build-not-finished"
        remark = words(lang, key) if going_on else error.say(lang)
        return replace(box, remark=remark, faulty=not going_on)
    except ExplainedError:
        return replace(box, remark=words(lang, "build-so-far", wording=capitalised(draft.text)))
    key = "build-understood" if understood else "build-hint"
    return replace(box, remark=words(lang, key, wording=understood))


def _is_half_typed(draft: Draft, error: WordingError) -> bool:
    """Half a phrase is no fault yet; a bad number, a clash or an earlier sentence's fault is."""
    try:
        read_wording(draft.text.rpartition(".")[0], draft.kind, draft.name)
    except WordingError:
        return False
    return error.key in ("wording-unfinished", "wording-not-understood", "wording-misspelt")
