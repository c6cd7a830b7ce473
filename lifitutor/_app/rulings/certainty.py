"""How far the text settles a step: the open readings side by side, and the assumptions named."""

from collections.abc import Callable

from msgspec.structs import asdict

from lifitutor._app.common.text import prose
from lifitutor._app.common.views import Prose, View
from lifitutor._app.rulings.notes import Badge, assumption_note, badge, reading_note
from lifitutor._app.rulings.outcomes import Column, SideBySide, outcome_column, side_by_side
from lifitutor._club.model import Club
from lifitutor._club.own_words import decided_cards, own_words_among
from lifitutor._game.grounds import Basis
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.transcript import earlier_line, open_points
from lifitutor._scenario.certainty import Alternative, Certainty, Split, bearing_on_the_move
from lifitutor._scenario.earlier_doubts import EarlierDoubt
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.points import apart_from, points_cited, points_in_doubt
from lifitutor._words import Lang, say

# Changes a column, given the play that it shows.
Restamp = Callable[[Column, PlayedStep], Column]


class Headline(View):
    sort: Basis
    label: str


class ReadingCompared(SideBySide, kw_only=True):
    badge: Badge
    question: Prose


class EarlierDoubtView(View):
    text: str
    badge: Badge


class CertaintyView(View):
    """`label` names what is folded. `stakes` says whether a quick verdict's answer turns on it."""

    headlines: list[Headline]
    open: str | None
    readings: list[ReadingCompared]
    assumptions: list[Badge]
    earlier: list[EarlierDoubtView]
    folded: "CertaintyView | None" = None
    label: str | None = None
    stakes: str | None = None


def certainty_view(
    club: Club,
    played: PlayedStep,
    certainty: Certainty,
    lang: Lang,
    taught: int | None = None,
    restamp: Restamp | None = None,
) -> CertaintyView:
    """What bears on the move, or on the rule that is `taught`, is put forward; the rest is
    `folded`. A point that the club has answered in its own words is no longer a doubt."""
    overruled = own_words_among(club, points_cited(played.events) | points_in_doubt(certainty))
    certainty = apart_from(certainty, overruled)
    forward, rest = bearing_on_the_move(played, certainty)
    decided = forward.settled
    if taught:
        forward, rest = _bearing_on_the_rule(certainty, forward, taught)
    view = _doubts(club, played, forward, lang, restamp)
    if overruled:
        first = Headline(Basis.CLUB, say(lang, "follow-rests-on-own-words"))
        view = replace(view, headlines=[first, *view.headlines])
    elif decided:
        by_the_club = certainty.by_the_club or any(decided_cards(club, e) for e in played.events)
        basis = Basis.CLUB if by_the_club else Basis.WRITTEN
        key = f"compare-certainty-{basis}" if certainty.settled else f"compare-move-{basis}"
        label = say(lang, key, failed=int(played.moves[-1].failed))
        view = replace(view, headlines=[Headline(basis, label)])
    if rest.settled:
        return view
    counts = {"readings": len(rest.depends_on), "count": len(rest.assumes)}
    beyond = "rule" if taught and not decided else "move"
    label = say(lang, "compare-folded", beyond=beyond, both=int(all(counts.values())), **counts)
    return replace(view, folded=replace(_doubts(club, played, rest, lang, restamp), label=label))


def _bearing_on_the_rule(certainty: Certainty, on_the_move: Certainty, rule: int) -> Split:
    """A lesson's earlier steps are given, so their doubts are folded too."""
    book = rulebook()
    forward, rest = certainty.split(
        (each for each in on_the_move.alternatives if rule in READINGS[each.switch].rules),
        (each for each in on_the_move.assumptions if rule in book.assumptions[each].rules),
    )
    return replace(forward, earlier=()), replace(rest, earlier=certainty.earlier)


def _doubts(
    club: Club, played: PlayedStep, certainty: Certainty, lang: Lang, restamp: Restamp | None
) -> CertaintyView:
    sorts = [
        (Basis.READING, "reading", certainty.alternatives),
        (Basis.ASSUMED, "assumed", certainty.assumptions),
        (Basis.READING, "earlier", certainty.earlier),
    ]
    earlier = {doubt.switch: doubt for doubt in reversed(certainty.earlier)}.values()
    return CertaintyView(
        headlines=[
            Headline(basis, say(lang, f"compare-certainty-{key}"))
            for basis, key, found in sorts
            if found
        ],
        open=open_points(certainty, lang) if certainty.alternatives else None,
        readings=[
            reading_compared(club, played, each, lang, restamp) for each in certainty.alternatives
        ],
        assumptions=[
            _assumption_badge(club, played, about, lang) for about in certainty.assumptions
        ],
        earlier=[_earlier(club, played, doubt, lang) for doubt in reversed(earlier)],
    )


def _assumption_badge(club: Club, played: PlayedStep, about: str, lang: Lang) -> Badge:
    return badge(assumption_note(club, about, lang, played.before.setup), sort=Basis.ASSUMED)


def _reading_badge(club: Club, played: PlayedStep, about: str, lang: Lang) -> Badge:
    note = reading_note(club, READINGS[about], getattr(played.before.setup.readings, about), lang)
    return badge(note, sort=Basis.READING)


def _earlier(club: Club, played: PlayedStep, doubt: EarlierDoubt, lang: Lang) -> EarlierDoubtView:
    if doubt.switch in HOUSE_RULES:
        basis = _assumption_badge(club, played, HOUSE_RULES[doubt.switch].assumption, lang)
    else:
        basis = _reading_badge(club, played, doubt.switch, lang)
    return EarlierDoubtView(earlier_line(doubt, lang), basis)


def reading_compared(
    club: Club,
    played: PlayedStep,
    alternative: Alternative,
    lang: Lang,
    restamp: Restamp | None = None,
    *,
    whole: bool = True,
) -> ReadingCompared:
    """`whole` says that `played` went as it was written."""
    in_use = replace(_column(played, whole, alternative, lang), tag=say(lang, "compare-in-use"))
    other = _column(alternative.played, alternative.whole, alternative, lang)
    if restamp:
        in_use, other = restamp(in_use, played), restamp(other, alternative.played)
    question = rulebook().readings[alternative.switch].question
    return ReadingCompared(
        **asdict(side_by_side([in_use, other], played.after, alternative.played.after, lang)),
        badge=_reading_badge(club, played, alternative.switch, lang),
        question=prose(say(lang, "compare-to-settle", question=question), lang),
    )


def _column(played: PlayedStep, whole: bool, alternative: Alternative, lang: Lang) -> Column:
    readings, switches = played.before.setup.readings, alternative.switches
    title = "; ".join(rulebook().readings[s].options[getattr(readings, s)][lang] for s in switches)
    read = [e for e in played.events if e.ground.rule and e.ground.about in switches]
    remarks = [] if whole else [say(lang, "compare-not-as-written")]
    # What is cited explains more than what follows from it.
    return outcome_column(title, played, ([e for e in read if e.ruling] or read)[:1], lang, remarks)
