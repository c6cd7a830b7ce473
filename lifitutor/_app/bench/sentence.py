"""A dispute's sentence on the page, with a link from each part to where it is changed."""

from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._judge.disputes.addresses import address_of
from lifitutor._judge.disputes.facts import ASKS, Facts
from lifitutor._judge.disputes.model import Dispute, Part, is_a_choice
from lifitutor._judge.disputes.sentences import PUNCTUATION, phrase
from lifitutor._words import Lang, capitalised, say

CHANGE = "change"


class SentencePart(View):
    """`lead` is the space or the punctuation before it. A `blank` one has still to be said."""

    lead: str
    label: str
    href: str | None = None
    hint: str | None = None
    filled_in: bool = False
    blank: bool = False


def quick_href(dispute: Dispute, **more: str) -> str:
    return href(page="quick", **address_of(dispute), **more)


def can_change(part: Part, facts: Facts) -> bool:
    """Even a form's only question can be put the other way round."""
    return part.name == ASKS or is_a_choice(part, facts)


def sentence_view(
    dispute: Dispute, facts: Facts, lang: Lang, *, question: str = "", blank: str | None = None
) -> list[SentencePart]:
    """With no `question` it is still being put together, and ends at the `blank`."""
    filled_in = dispute.supposed(facts)
    pieces = []
    for name in facts:
        words = (f": {question}" if question else "") if name == ASKS else phrase(facts, name, lang)
        if name == blank:
            pieces.append(SentencePart(" ", "…", blank=True))
            if not question:
                break
        elif words:
            label = words.lstrip(f":{PUNCTUATION}")
            lead = words.removesuffix(label) or " "
            if not pieces:
                lead, label = "", capitalised(label)
            is_fixed = not can_change(dispute.form.part(name), facts)
            link = None if is_fixed else quick_href(dispute, **{CHANGE: name})
            key = "quick-change_filled_in" if name in filled_in else "quick-change"
            hint = None if is_fixed else say(lang, key, phrase=label)
            pieces.append(SentencePart(lead, label, link, hint, name in filled_in))
    return pieces


def details_view(dispute: Dispute, facts: Facts, lang: Lang) -> list[Link]:
    """The parts that the sentence leaves out, since they say that something is absent."""
    return [
        Link(say(lang, f"dispute-ask-{name}"), quick_href(dispute, **{CHANGE: name}))
        for name in facts
        if name != ASKS and is_a_choice(dispute.form.part(name), facts)
        if not phrase(facts, name, lang)
    ]
