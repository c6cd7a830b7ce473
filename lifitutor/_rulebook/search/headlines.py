"""What an answer amounts to, in a line that the terminal and the page both say."""

from lifitutor._game.rules import RULES
from lifitutor._rulebook.search.answering import Answer
from lifitutor._words import Lang, say


def headline(answer: Answer, lang: Lang) -> str:
    if answer.gaps and answer.on_subject:
        return say(lang, "ask-open" if answer.is_sure else "ask-maybe_open")
    if answer.gaps:
        return say(lang, "ask-silent" if answer.is_sure else "ask-maybe_silent")
    if answer.on_subject and answer.is_sure:
        return say(lang, "ask-on_subject")
    if answer.rules:
        return say(lang, "ask-found" if answer.is_sure else "ask-maybe_found")
    return say(lang, "ask-nothing")


def others_title(answer: Answer, lang: Lang) -> str:
    """What stands over the rules that do not lead the answer."""
    if answer.on_subject:
        return say(lang, "ask-said" if answer.gaps else "ask-more_on_subject")
    return say(lang, "ask-nearest" if answer.gaps else "ask-others")


def missing_rule(answer: Answer, lang: Lang) -> str | None:
    if answer.no_such_rule is None:
        return None
    return say(lang, "ask-no_such_rule", given=str(answer.no_such_rule), last=RULES[-1])
