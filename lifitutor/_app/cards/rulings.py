"""A card's own rulings, as the engine finds them."""

from functools import lru_cache

from lifitutor._app.common.views import Link, View
from lifitutor._app.rulings.at_the_club import ClubLead, steps_lead
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.deeds import ExampleDeed, bench_link, deeds_of, table_in_words
from lifitutor._app.rulings.events import EventView, event_view
from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._judge.edges.card_rulings import MOST_PARTNERS, CardRuling, partners_at, rulings_on
from lifitutor._judge.edges.report import open_titles
from lifitutor._rulebook.in_game import title_of_rule
from lifitutor._rulebook.transcript import ECHOES
from lifitutor._words import ExplainedError, Lang, say

_MOST_NAMED = 6


class CardRulingView(View):
    title: str
    scene: str
    deeds: list[ExampleDeed]
    at_club: ClubLead | None
    events: list[EventView]
    certainty: CertaintyView
    others: str | None
    bench: Link


class RulingGroup(View):
    title: str
    rulings: list[CardRulingView]


class CardRulings(View):
    title: str
    remarks: list[str]
    groups: list[RulingGroup]


@lru_cache(maxsize=32)
def rulings_view(club: Club, card: Design, lang: Lang) -> CardRulings:
    title = say(lang, "edge-rulings")
    if not card.understood:
        return CardRulings(title, [say(lang, "edge-rulings-unread")], [])
    try:
        found = rulings_on(club, card)
    except ExplainedError as error:
        return CardRulings(title, [error.say(lang)], [])
    remarks = [say(lang, "edge-rulings-intro")]
    remarks += [say(lang, "edge-rulings-sample", count=MOST_PARTNERS)] * partners_at(club)[1]
    remarks += [say(lang, "edge-rulings-none")] * (not found)
    groups = [
        RulingGroup(
            say(lang, "edge-settled" if is_settled else "edge-open"),
            [_ruling(club, each, lang) for each in found if each.is_settled is is_settled],
        )
        for is_settled in (True, False)
    ]
    return CardRulings(title, remarks, [group for group in groups if group.rulings])


def _ruling(club: Club, ruling: CardRuling, lang: Lang) -> CardRulingView:
    case, step = ruling.case, ruling.case.step
    rules = sorted({int(each.about) for each in ruling.points if not each.is_open})
    names = [each.name[lang] for each in ruling.others]
    also = {"cards": ", ".join(names[:_MOST_NAMED]), "more": len(names[_MOST_NAMED:])}
    return CardRulingView(
        title=open_titles(ruling.points, lang) or "; ".join(title_of_rule(n, lang) for n in rules),
        scene=table_in_words(step.before, lang),
        deeds=deeds_of([step], lang, stamped=True),
        at_club=steps_lead(club, [step], lang),
        events=[event_view(club, each, lang) for each in step.events if each.key not in ECHOES],
        certainty=certainty_view(club, step, case.certainty, lang),
        others=say(lang, "edge-alike", **also) if names else None,
        bench=bench_link(club, case, lang),
    )
