"""The card gallery, where a judge also settles what a card means."""

from typing import ClassVar

from lifitutor._app.cards import confirming
from lifitutor._app.cards.builder import Draft
from lifitutor._app.cards.confirming import ChangeDraft
from lifitutor._app.cards.entries import (
    CardEntry,
    Chip,
    Pager,
    RuleLinks,
    TurnPage,
    cards_matching,
    entry_view,
    newly_understood,
    page_count,
    paged,
    place_of,
    possible_meanings,
    shown_cards,
    words,
)
from lifitutor._app.cards.notices import Notices, notices_view
from lifitutor._app.cards.rulings import CardRulings, rulings_view
from lifitutor._app.cards.settling import (
    AcceptReading,
    ChooseWay,
    ConfirmCard,
    PickMeaning,
    Settling,
    SettlingForm,
    WithdrawConfirmation,
    can_be_settled,
    edition_of,
)
from lifitutor._app.common.address import Address, choice_in, number_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, name_of, ui
from lifitutor._app.common.views import Link, ScreenView, View
from lifitutor._app.rulings.notes import rule_link
from lifitutor._app.table.picker import Choose, Type
from lifitutor._club.confirmations import reading_of, wording_to_keep
from lifitutor._club.model import Club
from lifitutor._club.opening import club_in
from lifitutor._files.card_lists import MOST_CARDS
from lifitutor._files.errors import quoted
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._rulebook.card_rules import rules_of
from lifitutor._words import ExplainedError, Lang

_LONGEST_QUERY = 100
_RULINGS = "rulings"
_ALL, _UNFOLLOWED, _NEW, _DECIDED = "all", "unfollowed", "new", "decided"
_FILTERS = (_ALL, *(kind.value for kind in Kind), _UNFOLLOWED, _NEW, _DECIDED)
_PAGES = range(1, page_count(MOST_CARDS) + 1)


class SearchCards(Tap, tag="search"):
    text: str


class FilterCards(Tap, tag="filter"):
    only: str


SettlingTap = (
    ChooseWay
    | PickMeaning
    | AcceptReading
    | ChangeDraft
    | ConfirmCard
    | WithdrawConfirmation
    | Choose
    | Type
)
CardsTap = SearchCards | FilterCards | TurnPage | SettlingTap


class CardSearch(View):
    label: str
    value: str
    longest: int


class GalleryView(ScreenView):
    heading: str
    origin: str
    upload: Link | None
    notices: Notices | None
    search: CardSearch
    filters: list[Chip]
    count: str
    entries: list[CardEntry]
    pager: Pager | None


class OneCardView(ScreenView):
    heading: str
    origin: str
    back: Link
    entries: list[CardEntry]
    form: SettlingForm | None
    rulings: CardRulings | None = None


class Cards(JudgeScreen, frozen=True):
    """`card` is the one card on show, as it was when opened, with its `rulings` if they were asked
    for: they take some seconds."""

    name: ClassVar[str] = "cards"

    query: str = ""
    only: str = _ALL
    page: int = 1
    card: Design | None = None
    settling: Settling | None = None
    rulings: bool = False

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            if "card" in address:
                return replace(cls._showing(club, address["card"]), rulings=_RULINGS in address)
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
        return cls(card=card, settling=Settling.of(club, card))

    def address(self) -> dict[str, str | int]:
        if self.card:
            return {"page": self.name, "card": self.card.id} | (
                {_RULINGS: 1} if self.rulings else {}
            )
        given: dict[str, str | int] = {"q": self.query, "only": self.only, "p": self.page}
        usual = {"q": "", "only": _ALL, "p": 1}
        return {"page": self.name} | {k: v for k, v in given.items() if v != usual[k]}

    @property
    def place(self) -> str:
        return href(**self.address()) if self.card else href(page=self.name)

    def up_to_date(self, club: Club) -> Screen:
        """A draft is kept for as long as the card reads the same."""
        if self.card is None:
            return self
        if (now := shown_cards(club).get(self.card.id)) is None:
            return Cards()
        if edition_of(now) == edition_of(self.card):
            fresh = Settling.of(club, now)
            return replace(self, card=now, settling=fresh and (self.settling or fresh))
        return replace(self._showing(club, now.id), rulings=self.rulings)

    def tapped(self, club: Club, tap: CardsTap) -> Screen:
        match tap:
            case SearchCards(text):
                return replace(self, query=text[:_LONGEST_QUERY], page=1)
            case FilterCards(only) if only in _FILTERS:
                return replace(self, only=only, page=1)
            case TurnPage(page) if page in _PAGES:
                return replace(self, page=page)
            case SearchCards() | FilterCards() | TurnPage():
                pass
            case _ if self.card and self.settling:
                settling = replace(self.settling, refusal=None)
                try:
                    settling = self._settled(club, self.card, settling, tap)
                except ExplainedError as error:
                    settling = replace(settling, refusal=error.message)
                return replace(self, settling=settling).up_to_date(
                    club_in(self.folder) if self.folder else club
                )
        return self

    def _settled(self, club: Club, card: Design, settling: Settling, tap: SettlingTap) -> Settling:
        match tap:
            case ChooseWay(way, lang):
                return settling.going(way, card, lang)
            case ChangeDraft():
                terms = confirming.changed(settling.terms, card.kind, tap)
                return replace(settling, terms=terms, way="by_hand")
            case Choose() | Type():
                after = settling.menu(card, tap.lang).after(tap)
                if after is None or isinstance(after, Draft):
                    return replace(settling, draft=after or settling.draft)
                self._keep(club, card, after.abilities, None)
            case PickMeaning(index, edition):
                meanings = possible_meanings(club.as_read.get(card.id, card))
                self._keep(club, card, dict(enumerate(meanings)).get(index), edition)
            case ConfirmCard(edition):
                self._keep(club, card, (settling.terms,), edition)
            case AcceptReading(edition):
                self._withdraw(card, edition)
            case WithdrawConfirmation():
                self._withdraw(card, None)
                return replace(settling, withdrawn=True)  # its drafts stay, to be saved again
        return replace(settling, way=None, withdrawn=False)

    def _keep(
        self, club: Club, card: Design, meaning: tuple[Ability, ...] | None, edition: str | None
    ) -> None:
        overruled = reading_of(club.as_read.get(card.id, card))
        with writing(self.folder, self.held_pass) as store:
            if meaning is None or edition not in (None, edition_of(card)):
                raise ExplainedError("gallery-card-changed")
            store.confirm(card.id, card.printed or "", wording_to_keep(card, meaning), overruled)

    def _withdraw(self, card: Design, edition: str | None) -> None:
        with writing(self.folder, self.held_pass) as store:
            if edition not in (None, edition_of(card)):
                raise ExplainedError("gallery-card-changed")
            store.withdraw_confirmation(card.id)

    def view(self, club: Club, lang: Lang) -> GalleryView | OneCardView:
        origin = words(lang, "gallery-of-club" if club.cards else "gallery-made-up", club=club.name)
        if self.card:
            return self._one(club, self.card, origin, lang)
        return self._many(club, origin, lang)

    def _many(self, club: Club, origin: str, lang: Lang) -> GalleryView:
        found = [
            card
            for card in cards_matching(club, self.query, lang)
            if _passes(club, card, self.only)
        ]
        shown, pager = paged(found, self.page, lang)
        labels = {_ALL: words(lang, "gallery-all")} | {
            k.value: name_of(k, lang).capitalize() for k in Kind
        }
        doubtful = [club.cards[card_id] for card_id in (*club.card_faults, *club.as_read)]
        for only in (_UNFOLLOWED, _NEW, _DECIDED):
            if self.only == only or any(_passes(club, card, only) for card in doubtful):
                labels[only] = words(lang, f"gallery-filter-{only}")
        count = words(lang, "gallery-count", count=len(found))
        return GalleryView(
            heading=self.title(lang),
            origin=origin,
            upload=None if club.cards else Link(ui(lang, "menu-import"), href(page="import")),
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
            entries=[
                replace(_entry(club, card, lang), link=_way_in(club, card, lang)) for card in shown
            ],
            pager=pager,
            announcement=f"{count} {pager.label}" if pager else count,
        )

    def _one(self, club: Club, card: Design, origin: str, lang: Lang) -> OneCardView:
        form, settling, entry = None, self.settling, _entry(club, card, lang)
        if self.rulings:
            entry = replace(entry, link=_way_in(club, card, lang), to_rulings=None)
        elif settling:
            form = settling.view(club, card, self.standing(settling.refusal), lang)
        return OneCardView(
            heading=card.name[lang],
            origin=origin,
            back=Link(words(lang, "gallery-back"), href(page=self.name)),
            entries=[entry],
            form=form,
            rulings=rulings_view(club, card, lang) if self.rulings else None,
            announcement=(form.done or form.withdrawn) if form else None,
        )


def _passes(club: Club, card: Design, only: str) -> bool:
    if only == _UNFOLLOWED:
        return not card.understood and card.id in club.card_faults
    if only == _NEW:
        return newly_understood(club, card)
    return only in (_ALL, card.kind) or (only == _DECIDED and card.id in club.as_read)


def _way_in(club: Club, card: Design, lang: Lang) -> Link | None:
    if not can_be_settled(club, card):
        return None
    if card.id in club.as_read:
        key = "gallery-review" if newly_understood(club, card) else "gallery-change"
    elif card.understood:
        key = "gallery-correct"
    else:
        key = "gallery-pick" if possible_meanings(card) else "gallery-settle"
    return Link(words(lang, key), place_of(card))


def _entry(club: Club, card: Design, lang: Lang) -> CardEntry:
    links = [replace(rule_link(number, lang), label=str(number)) for number in rules_of(card)]
    rules = RuleLinks(words(lang, "gallery-rules"), links)
    entry = entry_view(club, card, club.as_read.get(card.id), lang)
    rulings = Link(words(lang, "edge-to-rulings"), f"{place_of(card)}&{_RULINGS}=1")
    return replace(entry, rules=rules, to_rulings=rulings if card.understood else None)
