"""The card gallery, where a judge also confirms a card that cannot be followed."""

from typing import ClassVar

from lifitutor._app.cards import confirming
from lifitutor._app.cards.confirming import ChangeDraft, ChipGroup
from lifitutor._app.cards.entries import (
    CardEntry,
    Chip,
    Pager,
    RuleLinks,
    TurnPage,
    cards_matching,
    entry_view,
    page_count,
    paged,
    place_of,
    shown_cards,
    words,
)
from lifitutor._app.cards.notices import Notices, notices_view
from lifitutor._app.common.address import Address, choice_in, number_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, name_of, said
from lifitutor._app.common.views import Link, ScreenView, View
from lifitutor._app.rulings.notes import rule_link
from lifitutor._app.table.cards import terms_of
from lifitutor._club.model import Club
from lifitutor._club.opening import club_in
from lifitutor._files.card_lists import MOST_CARDS
from lifitutor._files.errors import quoted
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._rulebook.card_rules import rules_of
from lifitutor._words import ExplainedError, Lang, Message

_LONGEST_QUERY = 100
_ALL, _UNFOLLOWED = "all", "unfollowed"
_FILTERS = (_ALL, *(kind.value for kind in Kind), _UNFOLLOWED)
_PAGES = range(1, page_count(MOST_CARDS) + 1)


class SearchCards(Tap, tag="search"):
    text: str


class FilterCards(Tap, tag="filter"):
    only: str


class ConfirmCard(Tap, tag="confirm"):
    """It names the `edition` of the card that the judge had read."""

    edition: str | None = None


class WithdrawConfirmation(Tap, tag="withdraw"): ...


CardsTap = SearchCards | FilterCards | TurnPage | ChangeDraft | ConfirmCard | WithdrawConfirmation


class CardSearch(View):
    label: str
    value: str
    longest: int


class GalleryView(ScreenView):
    heading: str
    origin: str
    notices: Notices | None
    search: CardSearch
    filters: list[Chip]
    count: str
    entries: list[CardEntry]
    pager: Pager | None


class ConfirmingForm(View):
    edition: str
    title: str
    intro: str
    groups: list[ChipGroup]
    wording: str
    refusal: str | None
    submit: str
    done: str | None
    bench: Link
    withdraw: str | None
    withdrawn: str | None


class OneCardView(ScreenView):
    heading: str
    origin: str
    back: Link
    entries: list[CardEntry]
    form: ConfirmingForm | None


class Cards(JudgeScreen, frozen=True):
    """`card` is the one card on show, as it was when opened; `draft` is what would be confirmed."""

    name: ClassVar[str] = "cards"

    query: str = ""
    only: str = _ALL
    page: int = 1
    card: Design | None = None
    draft: Ability | None = None
    refusal: Message | None = None
    withdrawn: bool = False

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            if "card" in address:
                return cls._showing(club, address["card"])
            return cls(
                address.get("q", "")[:_LONGEST_QUERY],
                choice_in(address, "only", _FILTERS, _ALL),
                number_in(address, "p", _PAGES),
            )
        except ExplainedError as error:
            raise BadAddressError(error, cls()) from error

    @classmethod
    def _showing(cls, club: Club, card_id: str) -> "Cards":
        card = shown_cards(club).get(card_id)
        if card is None:
            raise ExplainedError("gallery-no-such-card", card=quoted(card_id))
        return cls(card=card, draft=None if card.understood else confirming.first_draft(card))

    def address(self) -> dict[str, str | int]:
        if self.card:
            return {"page": self.name, "card": self.card.id}
        given: dict[str, str | int] = {"q": self.query, "only": self.only, "p": self.page}
        usual = {"q": "", "only": _ALL, "p": 1}
        return {"page": self.name} | {k: v for k, v in given.items() if v != usual[k]}

    @property
    def place(self) -> str:
        return place_of(self.card) if self.card else href(page=self.name)

    def up_to_date(self, club: Club) -> Screen:
        """A draft is kept for as long as the card reads the same."""
        if self.card is None:
            return self
        if (now := shown_cards(club).get(self.card.id)) is None:
            return Cards()
        if _edition(now) == _edition(self.card):
            return replace(self, card=now)
        return self._showing(club, now.id)

    def tapped(self, club: Club, tap: CardsTap) -> Screen:
        match tap:
            case SearchCards(text):
                return replace(self, query=text[:_LONGEST_QUERY], page=1)
            case FilterCards(only) if only in _FILTERS:
                return replace(self, only=only, page=1)
            case TurnPage(page) if page in _PAGES:
                return replace(self, page=page)
            case ChangeDraft() if self.card and self.draft:
                draft = confirming.changed(self.draft, self.card.kind, tap)
                return replace(self, draft=draft, refusal=None)
            case ConfirmCard() | WithdrawConfirmation() if self.card and self.draft:
                try:
                    if isinstance(tap, ConfirmCard):
                        return self._confirmed(self.card, self.draft, tap.edition)
                    return self._withdrawn(self.card)
                except ExplainedError as error:
                    return replace(self, refusal=error.message)
        return self

    def _confirmed(self, card: Design, draft: Ability, edition: str | None) -> Screen:
        with writing(self.folder, self.held_pass) as store:
            if edition not in (None, _edition(card)):
                raise ExplainedError("gallery-card-changed")
            wording = confirming.checked_wording(draft, card.kind, "en")
            store.confirm(card.id, card.printed or "", wording)
        return self._showing(club_in(self.folder), card.id)

    def _withdrawn(self, card: Design) -> Screen:
        """The draft stays, so that one tap confirms it again."""
        with writing(self.folder, self.held_pass) as store:
            store.withdraw_confirmation(card.id)
        return replace(self, refusal=None, withdrawn=True)

    def view(self, club: Club, lang: Lang) -> GalleryView | OneCardView:
        origin = words(lang, "gallery-of-club" if club.cards else "gallery-made-up", club=club.name)
        if self.card:
            return self._one(club, self.card, origin, lang)
        return self._many(club, origin, lang)

    def _many(self, club: Club, origin: str, lang: Lang) -> GalleryView:
        found = [
            card for card in cards_matching(club, self.query, lang) if _passes(card, self.only)
        ]
        shown, pager = paged(found, self.page, lang)
        labels = {_ALL: words(lang, "gallery-all")} | {
            k.value: name_of(k, lang).capitalize() for k in Kind
        }
        if club.card_faults or self.only == _UNFOLLOWED:
            labels[_UNFOLLOWED] = words(lang, "gallery-filter-unfollowed")
        count = words(lang, "gallery-count", count=len(found))
        return GalleryView(
            heading=self.title(lang),
            origin=origin,
            notices=notices_view(club, lang),
            search=CardSearch(
                label=words(lang, "gallery-search"),
                value=self.query,
                longest=_LONGEST_QUERY,
            ),
            filters=[
                Chip(label, only == self.only, FilterCards(only)) for only, label in labels.items()
            ],
            count=count,
            entries=[replace(_entry(club, card, lang), link=_way_in(card, lang)) for card in shown],
            pager=pager,
            announcement=f"{count} {pager.label}" if pager else count,
        )

    def _one(self, club: Club, card: Design, origin: str, lang: Lang) -> OneCardView:
        form = self._form(card, self.draft, lang) if self.draft else None
        return OneCardView(
            heading=card.name[lang],
            origin=origin,
            back=Link(words(lang, "gallery-back"), href(page=self.name)),
            entries=[_entry(club, card, lang)],
            form=form,
            announcement=(form.done or form.withdrawn) if form else None,
        )

    def _form(self, card: Design, draft: Ability, lang: Lang) -> ConfirmingForm:
        refusal = self.standing(self.refusal)
        try:
            confirming.checked_wording(draft, card.kind, lang)
        except ExplainedError as error:
            refusal = error.message
        return ConfirmingForm(
            edition=_edition(card),
            title=words(lang, "gallery-confirm-title"),
            intro=words(lang, "gallery-confirm-intro"),
            groups=confirming.choices(draft, card.kind, lang),
            wording=terms_of(draft, lang),
            refusal=said(refusal, lang),
            submit=words(lang, "gallery-confirm"),
            done=words(lang, "gallery-confirm-done") if card.abilities == (draft,) else None,
            bench=Link(words(lang, "gallery-to-bench"), href(page="bench")),
            withdraw=words(lang, "gallery-withdraw") if card.abilities else None,
            withdrawn=words(lang, "gallery-withdrawn")
            if self.withdrawn and not card.abilities
            else None,
        )


def _edition(card: Design) -> str:
    return f"{card.kind} {card.printed}"


def _passes(card: Design, only: str) -> bool:
    return only in (_ALL, card.kind) or (only == _UNFOLLOWED and not card.understood)


def _way_in(card: Design, lang: Lang) -> Link | None:
    label = words(lang, "gallery-change" if card.abilities else "gallery-confirm-title")
    return None if card.understood else Link(label, place_of(card))


def _entry(club: Club, card: Design, lang: Lang) -> CardEntry:
    links = [replace(rule_link(number, lang), label=str(number)) for number in rules_of(card)]
    rules = RuleLinks(words(lang, "gallery-rules"), links)
    return replace(entry_view(club, card, club.card_faults.get(card.id), lang), rules=rules)
