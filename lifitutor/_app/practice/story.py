"""What is said of a practice game: its start, what happened, the coach's notes, and its end."""

from lifitutor._app.common.text import Json, prose, text_of
from lifitutor._app.practice.moves import name_of_move, words
from lifitutor._app.practice.session import Session
from lifitutor._app.rulings.events import event_view, verdict_view
from lifitutor._app.rulings.notes import assumption_note, club_answer, lesson_link
from lifitutor._club.model import Club
from lifitutor._game.events import Event, Verdict
from lifitutor._game.grounds import Basis
from lifitutor._learn.coach import Caution, first_times, rule_of, rules_met
from lifitutor._play.match import LEARNER
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, Message, say

_MADE_UP = ("board", "lifi", "battle", "winning")
_PARTS = ("board", "dice", "cards", "decks", "battle", "winning")
_BEATS_SHOWN = 14
# The phase strip shows these.
_UNTOLD = ("turn-on-to-battle", "turn-on-to-end", "card-spent")
_GLANCE_MS, _LETTER_MS = 700, 28


def introduction(club: Club, lang: Lang) -> Json:
    notes = [assumption_note(club, about, lang) for about in _MADE_UP]
    way_to_win = club_answer(club, "winning", lang)
    follows_club = "winning" in club.box.setup.decided_assumptions
    goal = rulebook().assumptions["winning"].text[lang]
    return {
        "title": words(lang, "title"),
        "lead": words(lang, "intro"),
        **_still_made_up(club, lang),
        "assumptions": [
            {"sort": note["symbol"], "label": note["title"], "note": note} for note in notes
        ],
        "goal": prose(way_to_win["text"] if way_to_win and follows_club else goal, lang),
        "how": [prose(words(lang, f"how-{key}"), lang) for key in ("act", "coach", "undo")],
    }


def _still_made_up(club: Club, lang: Lang) -> Json:
    theirs = club.supplied | club.box.setup.decided_assumptions.intersection(("battle", "winning"))
    ours = [part for part in _PARTS if part not in theirs]
    if "cards" in ours and "decks" in ours:
        ours.remove("decks")
    if not ours:
        title, text = say(lang, "follow-all-the-clubs"), say(lang, "follow-nothing-made-up")
        return {"sort": Basis.CLUB.value, "made_up_title": title, "made_up": text}
    parts = tuple(Message(f"follow-part-{part}") for part in ours)
    text = say(lang, "follow-made-up", parts=parts) if theirs else words(lang, "made-up")
    title = words(lang, "made-up-title")
    return {"sort": Basis.ASSUMED.value, "made_up_title": title, "made_up": text}


def beats_view(club: Club, session: Session, lang: Lang) -> list[Json]:
    """The latest beats, the newest first. Earlier ones keep the coach's notes on them."""
    match = session.match
    latest = len(match.beats) - 1
    firsts = {at for at in first_times(match, session.met_in_tries) if at[0] != latest}
    beats = [
        {
            "number": number,
            "side": beat.events[0].state.turn.value,
            "events": [
                _told(club, event, lang, with_rule=(number, index) in firsts)
                for index, event in enumerate(beat.events)
                if event.key not in _UNTOLD
            ],
        }
        for number, beat in list(enumerate(match.beats))[-_BEATS_SHOWN:]
        if beat.events
    ]
    if len(match.beats) <= _BEATS_SHOWN:
        first = match.beats[0].state.turn
        note = assumption_note(club, "setup", lang)
        badge = {"sort": note["symbol"], "label": note["kicker"], "note": note}
        dealt = {"text": prose(words(lang, "dealt", side=first), lang), "basis": badge}
        beats.insert(0, {"number": -1, "side": first.value, "events": [dealt]})
    return [beat for beat in reversed(beats) if beat["events"]]


def note_view(club: Club, note: Event, lang: Lang) -> Json:
    return _told(club, note, lang, with_rule=True) | {"kicker": words(lang, "new-rule")}


def _told(club: Club, event: Event, lang: Lang, *, with_rule: bool) -> Json:
    told, number = event_view(club, event, lang), rule_of(event)
    if not with_rule or number is None:
        return told
    rule = rulebook().rules[number]
    heading = words(lang, "rule-says", number=number, title=rule.title)
    return told | {"rule": {"heading": heading, "text": prose(rule.text[lang], lang)}}


def caution_view(club: Club, caution: Caution, session: Session, lang: Lang) -> Json:
    burns, rules = caution.verdict is Verdict.BURNED, [*map(rule_of, caution.reasons)]
    verdict = verdict_view(caution.verdict, lang) or {}
    return {
        "verdict": verdict | {"label": words(lang, "would-burn")} if burns else verdict,
        "tried": name_of_move(caution.action, session.match.view, lang),
        "lead": words(lang, "burn-warning") if burns else None,
        "events": [
            _told(club, event, lang, with_rule=rules.index(rule_of(event)) == index)
            for index, event in enumerate(caution.reasons)
        ],
    }


def ending(club: Club, session: Session, lang: Lang) -> Json:
    view, book = session.match.view, rulebook()
    result = "drawn" if view.winner is None else "won" if view.winner is LEARNER else "lost"
    last_ruling = [event for event in session.match.beats[-1].events if event.ruling][-1]
    met = sorted(session.met_in_tries.union(rules_met(session.match)).intersection(book.rules))
    return {
        "title": words(lang, f"end-{result}"),
        "why": event_view(club, last_ruling, lang),
        "summary": words(lang, "end-summary", turns=view.turn_number, count=len(met)),
        "rules": [lesson_link(number, lang) for number in met],
    }


def spoken(events: list[Json]) -> str:
    """For screen readers: each event with its basis, and any rule that came with it."""
    parts = []
    for event in events:
        parts.append(text_of(event["text"]))
        if event["basis"]:
            parts.append(f"({event['basis']['label']})")
        if rule := event.get("rule"):
            parts.append(f"{rule['heading']}. {text_of(rule['text'])}")
    return " ".join(parts)


def reading_time(events: list[Json]) -> int:
    """How long a beat stays before the next one comes by itself, in milliseconds."""
    texts = [event["text"] for event in events] + [e["rule"]["text"] for e in events if "rule" in e]
    return _GLANCE_MS + _LETTER_MS * sum(len(text_of(text)) for text in texts)
