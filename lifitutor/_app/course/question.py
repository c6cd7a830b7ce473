"""A question on the table, before and after its answer. See question.js."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import prose, text_of
from lifitutor._app.common.views import Labels, Prose, ScreenView, View
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._app.rulings.notes import Badge, assumption_note, badge, reading_note
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.frames import frames_of
from lifitutor._app.table.spotlight import spotlight_on, spotlight_on_attempt
from lifitutor._club.model import Club
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Card
from lifitutor._game.events import Verdict
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._learn.provenance import provenance
from lifitutor._learn.questions import Choice, Question
from lifitutor._rulebook import rulebook
from lifitutor._scenario.certainty import Certainty, certainty_of
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Lang, say

# Any other entry answers a choice that the game puts, and so would tell what happens.
_VOLUNTEERED = ("play", "power", "use", "aggression", "reroll", "toss", "copy", "multiply")


class GiveAnswer(Tap, tag="answer"):
    """In an exam it names its question by `number`."""

    choice: int
    number: int | None = None

    def choice_of(self, question: Question) -> int | None:
        return self.choice if self.choice in range(len(question.choices)) else None


class QuestionDeed(View):
    side: Side
    text: str
    past: bool


class Premise(View):
    text: Prose
    basis: Badge


class ChoiceView(View):
    text: str
    picked: bool
    tried: bool


class OtherReading(View):
    text: str
    basis: Badge


class AnswerView(View):
    """A drill tells the `correct` choice to whoever missed it."""

    sort: str
    label: str
    picked: str
    why: Prose | None
    readings: list[OtherReading]
    verdict: Stamp | None
    certainty: CertaintyView
    lead: list[EventView]
    history: list[EventView]
    correct: str | None = None


class Asked(View):
    words: Labels
    scene: Prose
    deeds: list[QuestionDeed]
    cards: list[str]
    premises: list[Premise]
    provenance: list[str]
    ask: Prose
    choices: list[ChoiceView]
    answer: AnswerView | None = None
    paired: bool = False  # its choices are short enough to go two to a row


class QuestionView(ScreenView):
    table: TableView
    question: Asked


def question_view(
    club: Club,
    question: Question,
    picked: int | None,
    lang: Lang,
    *,
    feedback: bool = True,
    tried: Collection[int] = (),
    table: TableView | None = None,
) -> QuestionView:
    """Choices keep their order, so pass a `shuffled` question. Until one is `picked`, and always
    without `feedback`, nothing here tells the answer. Those `tried` before are crossed out.
    The last step's table is shown, unless another `table` is given."""
    played = question.steps[-1]
    choices = [
        ChoiceView(choice.say[lang], index == picked, index in tried)
        for index, choice in enumerate(question.choices)
    ]
    asked = _asked(club, question, choices, lang)
    if picked is None or not feedback:
        spotlight = spotlight_on_attempt(played.attempts[0].action, played.before)
        open_choices = [index for index in range(len(question.choices)) if index not in tried]
        return QuestionView(
            table or table_view(club, played.before, lang, spotlight),
            asked,
            announcement=" ".join([*(deed.text for deed in asked.deeds), question.ask[lang]]),
            # Where an answer leads straight on, a key held down would answer the next one too.
            keys={str(n + 1): GiveAnswer(n) for n in open_choices if feedback},
        )
    ending = frames_of(_taught(question) or 0, played.before, [played])[-1]
    leading = {tell(event, lang): event for event in question.why or ending.lead}
    lead = [event_view(club, event, lang) for event in leading.values()]
    answer = _answer(club, question, question.choices[picked], lead, lang)
    spoken = [answer.label, *([text_of(answer.why)] if answer.why else [])]
    spoken += [*(reading.text for reading in answer.readings), *(event.spoken for event in lead)]
    explained = question.why and _stamped(question) is not Verdict.REFUSED
    spotlight = spotlight_on(question.why, played.before) if explained else ending.spotlight
    table = table or table_view(club, played.after, lang, spotlight)
    return QuestionView(table, replace(asked, answer=answer), announcement=" ".join(spoken))


def _stamped(question: Question) -> Verdict | None:
    """A stamp would mislead where the question is about what comes of an allowed step, or about
    something else than the move that failed."""
    move = question.steps[question.focus].attempts[0]
    is_told = move.failed and any(event in move.events for event in question.why)
    is_its_own = is_told or not question.why
    return move.verdict if is_its_own and move.verdict is not Verdict.ALLOWED else None


def _taught(question: Question) -> int | None:
    return next(iter(question.scenario.rules), None)


def _asked(club: Club, question: Question, choices: list[ChoiceView], lang: Lang) -> Asked:
    *earlier, played = question.steps
    scene = played.step.say[lang] if played.step.say else ""
    ask = question.ask[lang]
    deeds = [_deed(attempt, lang, past=True) for step in earlier for attempt in _shown(step)]
    return Asked(
        words=_words(lang),
        scene=prose(scene, lang),
        deeds=deeds + [_deed(attempt, lang) for attempt in _shown(played)],
        cards=[card_key(card) for card in _cards_that_matter(question, f"{scene} {ask}", lang)],
        premises=[_premise(club, question, about, lang) for about in question.premises],
        provenance=provenance(club, question.scenario, lang),
        ask=prose(ask, lang),
        choices=choices,
    )


@lru_cache
def _words(lang: Lang) -> Labels:
    keys = ("earlier", "now", "ruling", "history", "recap", "tried")
    return {key: say(lang, f"question-{key}") for key in keys}


def _shown(played: PlayedStep) -> Sequence[PlayedAttempt]:
    entries = zip(played.step.then, played.entries, strict=False)
    return [played.attempts[0], *(made for entry, made in entries if entry.verb in _VOLUNTEERED)]


def _deed(attempt: PlayedAttempt, lang: Lang, *, past: bool = False) -> QuestionDeed:
    text = describe(attempt.action, attempt.before, lang)
    return QuestionDeed(attempt.action.by, f"{text}.", past)


def _cards_that_matter(question: Question, told: str, lang: Lang) -> list[Card]:
    """Those used, named or in play, if there is something to read on them."""
    played = question.steps[-1]
    state = played.before
    on_table = [card for side in Side for card in state.cards_of(side)]
    cards = [
        *(
            card
            for attempt in _shown(played)
            for card in sorted(spotlight_on_attempt(attempt.action).cards, key=card_key)
        ),
        *(card for card in on_table if card.name[lang] in told),
        *(placed.card for placed in (*state.field, *state.traps, *state.lasting)),
    ]
    telling = (
        card
        for card in cards
        if card.kind is Kind.SPECIAL or (card.abilities and card.id not in question.bystanders)
    )
    return [card for card in dict.fromkeys(telling) if card in on_table]


def _premise(club: Club, question: Question, about: str, lang: Lang) -> Premise:
    if about in question.fixed_readings:
        in_use = getattr(question.scenario.start.setup.readings, about)
        basis, note = Basis.READING, reading_note(club, READINGS[about], in_use, lang)
    else:
        basis, note = Basis.ASSUMED, assumption_note(club, about, lang)
    key = "follow-premise" if note.symbol is Basis.CLUB else f"question-premise-{basis}"
    return Premise(prose(question.premises[about][lang], lang), badge(note, say(lang, key)))


def _answer(
    club: Club, question: Question, choice: Choice, lead: list[EventView], lang: Lang
) -> AnswerView:
    played = question.steps[question.focus]
    sort = "right" if choice.holds else "arguable" if choice.accepted else "wrong"
    return AnswerView(
        sort=sort,
        label=say(lang, f"question-{sort}"),
        picked=choice.say[lang],
        why=prose(choice.why[lang], lang) if choice.why and sort == "wrong" else None,
        readings=[_other_reading(club, *switch, lang) for switch in choice.holds_under],
        verdict=stamp(verdict, lang) if (verdict := _stamped(question)) else None,
        certainty=certainty_view(club, played, _certainty(question), lang, _taught(question)),
        lead=lead,
        history=[
            event_view(club, e, lang) for e in played.events if len(played.events) > len(lead)
        ],
    )


def _certainty(question: Question) -> Certainty:
    """The text does not decide alone if the explanation has to quote an assumption."""
    certainty = certainty_of(question.steps[question.focus])
    quoted = [e.ground.about for e in question.why if e.basis is Basis.ASSUMED and e.ground.about]
    return replace(certainty, assumptions=tuple(dict.fromkeys([*certainty.assumptions, *quoted])))


def _other_reading(club: Club, about: str, option: str, lang: Lang) -> OtherReading:
    reading, wording = READINGS[about], rulebook().readings[about].options[option]
    note = reading_note(club, reading, reading.options[0], lang)
    return OtherReading(
        text=say(lang, "question-holds-under", rule=reading.rules[0], option=wording),
        basis=badge(note, sort=Basis.READING),
    )
