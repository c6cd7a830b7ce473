"""A dispute put as one sentence, a part at a time, and then its verdict."""

from collections.abc import Iterator
from typing import ClassVar

from lifitutor._app.bench.sentence import (
    CHANGE,
    SentencePart,
    can_change,
    quick_href,
    sentence_view,
)
from lifitutor._app.bench.verdict import VerdictView, verdict_and_table
from lifitutor._app.common.address import Address
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Labels, Link, LinkGroup, ScreenView, View
from lifitutor._app.table import TableView
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._judge.disputes import sentences
from lifitutor._judge.disputes.addresses import FORM, address_of, dispute_at, names_a_dispute
from lifitutor._judge.disputes.facts import ASKS, LONGEST_QUOTE, NAMED, Facts
from lifitutor._judge.disputes.finding import finding_on
from lifitutor._judge.disputes.first_addresses import PARTS
from lifitutor._judge.disputes.forms import GROUPS
from lifitutor._judge.disputes.model import Dispute, Part
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.links import pack
from lifitutor._words import ExplainedError, Lang, capitalised, say

_TEXTS = ("title", "intro", "no_fit")
_INITIAL, _QUOTE = "initial", "quote"
_MOST_CARDS = 40  # in one list; with more, their initial is asked first


class QuoteBox(View):
    """What is typed in it goes at the end of `href`."""

    label: str
    submit: str
    href: str
    longest: int


class PartAsked(View):
    part: str
    title: str
    groups: list[LinkGroup]
    quote: QuoteBox | None = None


class QuickQuestionView(ScreenView):
    sentence: list[SentencePart]
    question: PartAsked


class QuickVerdictView(ScreenView):
    verdict: VerdictView
    table: TableView
    again: Link


class QuickView(ScreenView):
    body: QuickQuestionView | QuickVerdictView
    text: Labels
    empty_bench: Link


class Quick(Screen, frozen=True):
    """It asks for the part that is being `changed`, or else for the first that is missing."""

    name: ClassVar[str] = "quick"

    dispute: Dispute | None = None
    changed: str | None = None
    initial: str = ""
    first_address: tuple[tuple[str, str], ...] = ()  # kept, if it was opened by one of 1.0.0

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        if not names_a_dispute(address):
            return cls()
        given = dispute_at(address)
        screen = cls(given.consistent(club.box.designs) if given else None)
        if given is None or screen.dispute != given:
            raise BadAddressError(ExplainedError("quick-not_offered"), nearest=screen)
        if FORM not in address:
            return cls(given, first_address=tuple((p, address[p]) for p in PARTS if p in address))
        facts = given.facts(club.box.designs)
        choices = [p.name for p in given.form.parts if p.name in facts and can_change(p, facts)]
        changed = address.get(CHANGE) if address.get(CHANGE) in choices else None
        if changed and _QUOTE in address:
            try:
                return cls(given.quoting(changed, address[_QUOTE].strip(), club.box.designs))
            except ExplainedError as fault:
                raise BadAddressError(fault, nearest=cls(given, changed)) from fault
        return cls(given, changed, address.get(_INITIAL, "")[:1] if changed else "")

    def address(self) -> dict[str, str | int]:
        more = {CHANGE: self.changed, _INITIAL: self.initial}
        stated = dict(self.first_address) or (address_of(self.dispute) if self.dispute else {})
        return {"page": self.name, **stated, **{key: each for key, each in more.items() if each}}

    def view(self, club: Club, lang: Lang) -> QuickView:
        empty = href(page="bench", s=pack({"scenario": {"steps": []}}))
        return QuickView(
            text={key: say(lang, f"quick-{key}") for key in _TEXTS},
            empty_bench=Link(say(lang, "quick-empty_bench"), empty),
            body=self._body(club, self.dispute, lang) if self.dispute else _forms(lang),
        )

    def _body(
        self, club: Club, dispute: Dispute, lang: Lang
    ) -> QuickQuestionView | QuickVerdictView:
        facts = dispute.facts(club.box.designs)
        part = dispute.form.part(self.changed) if self.changed else dispute.missing(facts)
        if part is None and finding_on(club, dispute):
            verdict, table = verdict_and_table(club, dispute, lang)
            again = Link(say(lang, "quick-again"), href(page=self.name))
            return QuickVerdictView(verdict, table, again, announcement=verdict.spoken)
        groups = list(self._options(club, dispute, part, lang)) if part else []
        if part is None or not any(group.links for group in groups):
            asked = PartAsked("", say(lang, "quick-unplayable"), [])
        else:
            title = say(lang, f"dispute-ask-{part.name}")
            asked = PartAsked(part.name, title, groups, _quote_box(club, dispute, part, lang))
        sentence = sentence_view(dispute, facts, lang, blank=asked.part)
        return QuickQuestionView(sentence, asked, announcement=asked.title)

    def _options(self, club: Club, dispute: Dispute, part: Part, lang: Lang) -> Iterator[LinkGroup]:
        cards, facts = club.box.designs, dispute.facts(club.box.designs)

        def link(value: str, label: str | None = None, *, denies: bool = False) -> Link | None:
            chosen = dispute.saying(part.name, value).consistent(cards)
            if part.name == ASKS:
                chosen = replace(chosen, denies=denies)
                if (ruling := rule_on(club, chosen)) is None:
                    return None
                label = capitalised(sentences.question(ruling, lang))
            label = label or sentences.option_label(chosen.facts(cards), part.name, lang)
            return Link(label, quick_href(chosen))

        options = part.offered(facts)
        if options[0].isdecimal():
            options = tuple(sorted(options, key=int))
        yield LinkGroup(None, list(filter(None, map(link, options))))
        if self.changed == ASKS:
            denied = filter(None, (link(each, denies=True) for each in options))
            yield LinkGroup(say(lang, "quick-opposite"), list(denied))
        named, title = _cards_for(club, part, facts, lang), say(lang, "quick-by_name")
        if len(named) > _MOST_CARDS and not self.initial:
            initials = dict.fromkeys(name[0].upper() for name in named.values())
            more = [{CHANGE: part.name, _INITIAL: each} for each in initials]
            yield LinkGroup(title, [Link(m[_INITIAL], quick_href(dispute, **m)) for m in more])
        elif named:
            shown = (each for each in named.items() if each[1].upper().startswith(self.initial))
            yield LinkGroup(title, list(filter(None, (link(*each) for each in shown))))


def _quote_box(club: Club, dispute: Dispute, part: Part, lang: Lang) -> QuoteBox | None:
    """Where a prophecy may stand."""
    facts = dispute.facts(club.box.designs)
    prophecies = (NAMED + each.id for each in facts.cards.values() if each.is_prophecy)
    if part.takes is None or not any(part.accepts(each, facts) for each in prophecies):
        return None
    link = f"{quick_href(dispute, **{CHANGE: part.name})}&{_QUOTE}="
    return QuoteBox(say(lang, "quick-quote"), say(lang, "quick-use_quote"), link, LONGEST_QUOTE - 1)


def _cards_for(club: Club, part: Part, facts: Facts, lang: Lang) -> dict[str, str]:
    """The club's own, if it has any, by name."""
    if part.takes is None:
        return {}
    designs = sorted(
        (club.cards or club.box.designs).values(), key=lambda d: d.name[lang].casefold()
    )
    values = {NAMED + design.id: design.name[lang] for design in designs}
    return {value: name for value, name in values.items() if part.accepts(value, facts)}


def _forms(lang: Lang) -> QuickQuestionView:
    groups = [
        LinkGroup(
            say(lang, f"dispute-group-{group}"),
            [Link(say(lang, f"dispute-form-{f.name}"), quick_href(Dispute(f))) for f in forms],
        )
        for group, forms in GROUPS.items()
    ]
    title = say(lang, "dispute-ask-form")
    return QuickQuestionView([], PartAsked("form", title, groups), announcement=title)
