"""What is said of a practice game: its start, what happened, the coach's notes, and its end."""

from functools import lru_cache

from lifitutor._app.common.text import prose, text_of
from lifitutor._app.common.views import Link, Prose, View
from lifitutor._app.practice.moves import name_of_move, words
from lifitutor._app.practice.session import Session
from lifitutor._app.rulings.at_the_club import own_words_events
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._app.rulings.in_play import beat_lead, caution_lead
from lifitutor._app.rulings.notes import Badge, assumption_note, badge, club_answer, lesson_link
from lifitutor._club.made_up import made_up_remark, parts_made_up
from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_among, own_words_text
from lifitutor._game.events import Event, Verdict
from lifitutor._game.game import Game
from lifitutor._game.grounds import Basis
from lifitutor._game.sides import Side
from lifitutor._game.values import Same, replace
from lifitutor._learn.coach import Caution, first_times, rule_of, rules_met
from lifitutor._play.match import LEARNER
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.game_words import game_words
from lifitutor._rulebook.in_game import assumption_in, rule_text, title_of_rule
from lifitutor._scenario.narration import is_bookkeeping
from lifitutor._words import Lang, say

_MADE_UP = ("board", "lifi", "battle", "winning")
_BEATS_SHOWN = 14
_GLANCE_MS, _LETTER_MS, _CARD_MS = 700, 28, 2500


class PracticeIntro(View):
    title: str
    lead: str
    sort: Basis
    made_up_title: str
    made_up: str
    assumptions: list[Badge]
    goal: Prose
    how: list[Prose]


class CoachedRule(View):
    heading: str
    text: Prose


class CoachedEvent(EventView):
    """An event, with its rule where the coach explains that."""

    rule: CoachedRule | None = None
    kicker: str | None = None


class BeatView(View):
    number: int
    side: Side
    events: list[CoachedEvent]


class CautionView(View):
    verdict: Stamp
    tried: str
    lead: str | None
    events: list[CoachedEvent]


class GameEnding(View):
    title: str
    why: EventView
    summary: str
    rules: list[Link]


def introduction(club: Club, lang: Lang, *, starter: bool) -> PracticeIntro:
    ours = parts_made_up(club, starter=starter)
    way_to_win = club_answer(club, "winning", lang)
    follows_club = "winning" in club.box.setup.decided_assumptions
    goal = assumption_in(club.box.setup, "winning").text[lang]
    if worded := own_words_among(club, [("assumption", "winning")]):
        goal = f"{own_words_text(club, worded, lang)} {goal}"
    if way_to_win and follows_club:
        goal = f"{way_to_win.label}. {way_to_win.text}"
    game = replace(club.box.setup.game, victory=None)
    own = [each.say(lang) for each in game_words(game, Game())]
    how = [words(lang, f"how-{key}") for key in ("act", "coach", "undo")]
    return PracticeIntro(
        title=words(lang, "title"),
        lead=words(lang, "intro"),
        sort=Basis.ASSUMED if ours else Basis.CLUB,
        made_up_title=words(lang, "made-up-title") if ours else say(lang, "follow-all-the-clubs"),
        made_up=made_up_remark(club, "practice-made-up", starter=starter).say(lang),
        assumptions=[badge(assumption_note(club, about, lang)) for about in _MADE_UP],
        goal=prose(goal, lang),
        how=[prose(text, lang) for text in (*own, *how)],
    )


def beats_view(club: Club, session: Session, lang: Lang) -> list[BeatView]:
    """The latest beats, the newest first. Earlier ones keep the coach's notes on them."""
    match = session.match
    latest = len(match.beats) - 1
    firsts = {at for at in first_times(match, session.met_in_tries) if at[0] != latest}
    beats = [
        BeatView(
            number=number,
            side=beat.events[0].state.turn,
            events=[CoachedEvent(lead.text, None) for lead in beat_lead(club, match, number, lang)]
            + [
                _told_again(club, Same(event), lang, (number, index) in firsts)
                for index, event in enumerate(beat.events)
                if (number, index) in firsts or not _goes_without_saying(event)
            ],
        )
        for number, beat in list(enumerate(match.beats))[-_BEATS_SHOWN:]
        if beat.events
    ]
    if len(match.beats) <= _BEATS_SHOWN:
        first = match.beats[0].state.turn
        note = assumption_note(club, "setup", lang)
        dealt = prose(words(lang, "dealt", side=first), lang)
        leads = own_words_events(club, own_words_among(club, [("assumption", "setup")]), lang)
        label = say(lang, "club-does-otherwise") if leads else note.kicker
        told = [CoachedEvent(lead.text, None) for lead in leads]
        beats.insert(0, BeatView(-1, first, [*told, CoachedEvent(dealt, badge(note, label))]))
    return [beat for beat in reversed(beats) if beat.events]


@lru_cache(maxsize=256)
def _told_again(club: Club, event: Same[Event], lang: Lang, with_rule: bool) -> CoachedEvent:
    """The same events stay on the screen for many taps."""
    return _told(club, event.item, lang, with_rule=with_rule)


def _goes_without_saying(event: Event) -> bool:
    """That there is no limit to summons is said at the second, and not again."""
    return is_bookkeeping(event) or (event.key == "summon-no-cap" and event.args["count"] > 2)


def note_view(club: Club, note: Event, lang: Lang) -> CoachedEvent:
    return replace(_told(club, note, lang, with_rule=True), kicker=words(lang, "new-rule"))


def _told(club: Club, event: Event, lang: Lang, *, with_rule: bool) -> CoachedEvent:
    told, number = event_view(club, event, lang), rule_of(event)
    if not with_rule or number is None:
        return CoachedEvent(told.text, told.basis)
    heading = words(lang, "rule-says", number=number, title=title_of_rule(number, lang))
    text = prose(rule_text(event.state.setup.game, number, lang), lang)
    return CoachedEvent(told.text, told.basis, rule=CoachedRule(heading, text))


def caution_view(club: Club, caution: Caution, session: Session, lang: Lang) -> CautionView:
    burns, rules = caution.verdict is Verdict.BURNED, [*map(rule_of, caution.reasons)]
    verdict = stamp(caution.verdict, lang)
    own_words = caution_lead(club, session.match, caution, lang)
    return CautionView(
        verdict=replace(verdict, label=words(lang, "would-burn")) if burns else verdict,
        tried=name_of_move(caution.action, session.match.view, lang),
        lead=words(lang, "burn-warning") if burns else None,
        events=[CoachedEvent(lead.text, None) for lead in own_words]
        + [
            _told(club, event, lang, with_rule=rules.index(rule_of(event)) == index)
            for index, event in enumerate(caution.reasons)
        ],
    )


def ending(club: Club, session: Session, lang: Lang) -> GameEnding:
    view, book = session.match.view, rulebook()
    result = "drawn" if view.winner is None else "won" if view.winner is LEARNER else "lost"
    last_ruling = [event for event in session.match.beats[-1].events if event.ruling][-1]
    met = sorted(session.met_in_tries.union(rules_met(session.match)).intersection(book.rules))
    return GameEnding(
        title=words(lang, f"end-{result}"),
        why=event_view(club, last_ruling, lang),
        summary=words(lang, "end-summary", turns=view.turn_number, count=len(met)),
        rules=[lesson_link(number, lang) for number in met],
    )


def spoken(events: list[CoachedEvent]) -> str:
    """For screen readers: each event with its basis, and any rule that came with it."""
    parts = []
    for event in events:
        parts.append(event.spoken)
        if event.rule:
            parts.append(f"{event.rule.heading}. {text_of(event.rule.text)}")
    return " ".join(parts)


def reading_time(events: list[CoachedEvent], cards_shown: int) -> int:
    """How long a beat stays before the next one comes by itself, in milliseconds."""
    texts = [event.text for event in events] + [event.rule.text for event in events if event.rule]
    letters = sum(len(text_of(text)) for text in texts)
    return _GLANCE_MS + _LETTER_MS * letters + _CARD_MS * cards_shown
