"""A judge decides an open point: the answers on offer, and what the chosen one would change."""

from lifitutor._app.club.cases import change_view, option_text
from lifitutor._app.common.views import Labels, View
from lifitutor._app.rulings.outcomes import SideBySide
from lifitutor._club.model import Club, Decision, Point
from lifitutor._club.store import LONGEST_NOTE
from lifitutor._files.switches import option_in_use
from lifitutor._game.house_rules import HOUSE_RULES, HouseRule
from lifitutor._game.readings import READINGS
from lifitutor._judge.casebook import cases_resting_on, changes_by
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import assumption_in
from lifitutor._rulebook.loading import house_rule_texts
from lifitutor._words import ExplainedError, Lang, capitalised, say

_LABELS = ("legend", "words", "next", "cancel", "back", "confirm", "sign_in")


class FormChoice(View):
    value: str
    label: str


class FormSwitch(View):
    name: str
    title: str
    chosen: str
    options: list[FormChoice]


class DecisionForm(View):
    assumed: str | None
    answers: list[FormChoice]
    switches: list[FormSwitch]
    words: str
    longest: int
    labels: Labels


class DecisionPreview(View):
    """`revision` comes back with the confirmation, to prove that this list was the one seen."""

    revision: int
    title: str
    answer: list[str]
    aside: str | None
    summary: str | None
    changes: list[SideBySide]
    resting_title: str | None
    resting: list[str]


class Deciding(View):
    form: DecisionForm
    preview: DecisionPreview | None
    refusal: str | None


def point_of(key: str) -> Point:
    """`key` is such as `readings.mass`."""
    sort, _, about = key.partition(".")
    return ("reading" if sort == "readings" else "assumption"), about


def _house_rules_of(point: Point) -> list[HouseRule]:
    return [each for each in HOUSE_RULES.values() if ("assumption", each.assumption) == point]


def decision_from(point: Point, fields: dict[str, str]) -> Decision:
    """What a filled-in form amounts to. Only what the form offers is taken."""
    (sort, about), answer = point, fields.get("answer", "")
    if answer == "unknown":
        return Decision(sort, about, "unknown")
    if answer == "own_words":
        words = fields.get("words", "").strip()
        if not 0 < len(words) <= LONGEST_NOTE:
            raise ExplainedError("decide-words-needed", count=LONGEST_NOTE)
        return Decision(sort, about, "own_words", words=words)
    if sort == "reading" and answer in READINGS[about].options:
        return Decision(sort, about, "settled", {about: answer})
    if sort == "assumption" and answer == "right":
        return Decision(sort, about, "settled")
    house_rules = _house_rules_of(point)
    if (
        answer == "options"
        and house_rules
        and all(fields.get(c.id) in c.options for c in house_rules)
    ):
        return Decision(sort, about, "settled", {each.id: fields[each.id] for each in house_rules})
    raise ExplainedError("decide-answer-needed")


def in_words(club: Club, decision: Decision, lang: Lang) -> list[str]:
    if decision.answer == "own_words":
        return [decision.words]
    if decision.answer == "unknown":
        return [say(lang, "decide-stays-open")]
    if decision.sort == "reading":
        text = rulebook().readings[decision.about].options[decision.switches[decision.about]][lang]
        return [f"{capitalised(text)}."]
    chosen = [f"{option_text(*pair, lang)}." for pair in decision.switches.items()]
    return chosen or [assumption_in(club.box.setup, decision.about).text[lang]]


def form_view(club: Club, point: Point, lang: Lang) -> DecisionForm:
    (sort, about) = point
    house_rules = [each for each in _house_rules_of(point) if not club.gives(each.assumption)]
    earlier = club.decisions.get(point)
    if sort == "reading":
        options = rulebook().readings[about].options
        answers = {option: text[lang] for option, text in options.items()}
        answers |= {"own_words": say(lang, "decide-none-fits")}
        answers |= {"unknown": say(lang, "decide-leave-open")}
    else:
        answers = {"right": say(lang, "decide-right")}
        answers |= {"options": say(lang, "decide-this-way")} if house_rules else {}
        answers |= {
            "own_words": say(lang, "decide-none-fits" if house_rules else "decide-this-way")
        }
        answers |= {"unknown": say(lang, "decide-unknown")}
    return DecisionForm(
        assumed=assumption_in(club.box.setup, about).text[lang] if sort == "assumption" else None,
        answers=_choices(answers),
        switches=[
            FormSwitch(
                name=each.id,
                title=text.title[lang],
                chosen=option_in_use(club.box.setup, each.id),
                options=_choices({option: t[lang] for option, t in text.options.items()}),
            )
            for each in house_rules
            for text in [house_rule_texts()[each.id]]
        ],
        words=earlier.words if earlier else "",
        longest=LONGEST_NOTE,
        labels={key: say(lang, f"decide-{key}") for key in _LABELS},
    )


def _choices(labels: dict[str, str]) -> list[FormChoice]:
    return [FormChoice(key, capitalised(text)) for key, text in labels.items()]


def preview(club: Club, decision: Decision, lang: Lang) -> DecisionPreview:
    changes = changes_by(decision, club)
    in_own_words = decision.answer == "own_words"
    resting = cases_resting_on(club, decision) if in_own_words else []
    return DecisionPreview(
        revision=club.revision,
        title=say(lang, "decide-about-to"),
        answer=in_words(club, decision, lang),
        aside=say(lang, "decide-engine-cannot") if in_own_words else None,
        summary=say(lang, "decide-changes", count=len(changes)) if changes or not resting else None,
        changes=[change_view(club, change, lang) for change in changes],
        resting_title=say(lang, "decide-resting") if resting else None,
        resting=[case.title for case in resting],
    )
