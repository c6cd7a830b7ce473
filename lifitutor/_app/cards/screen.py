"""The card gallery, where a judge also confirms a card that cannot be followed."""

from typing import ClassVar

from lifitutor._app.cards import confirming
from lifitutor._app.cards.entries import (
    cards_matching,
    entry_view,
    page_count,
    paged,
    pick,
    place_of,
    shown_cards,
    words,
)
from lifitutor._app.common.address import Address, choice_in, number_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import BadAddressError, JudgeScreen, Screen
from lifitutor._app.common.text import Json, href, link, name_of
from lifitutor._app.rulings.notes import rule_link
from lifitutor._app.table.cards import wording_of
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


class Cards(JudgeScreen, frozen=True):
    """`card` is the one card on show, as it was when opened; `draft` is what would be confirmed."""

    name: ClassVar[str] = "cards"

    query: str = ""
    only: str = _ALL
    page: int = 1
    card: Design | None = None
    draft: Ability | None = None
    refusal: Message | None = None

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

    def tapped(self, club: Club, tap: Json) -> Screen:
        match tap:
            case {"do": "search", "text": str(text)}:
                return replace(self, query=text[:_LONGEST_QUERY], page=1)
            case {"do": "filter", "only": str(only)} if only in _FILTERS:
                return replace(self, only=only, page=1)
            case {"do": "turn", "to": int(page)} if page in _PAGES:
                return replace(self, page=page)
            case {"do": "draft"} if self.card and self.draft:
                draft = confirming.changed(self.draft, self.card.kind, tap)
                return replace(self, draft=draft, refusal=None)
            case {"do": "confirm"} if self.card and self.draft:
                try:
                    return self._confirmed(club, self.card, self.draft)
                except ExplainedError as error:
                    return replace(self, refusal=error.message)
        return self

    def _confirmed(self, club: Club, card: Design, draft: Ability) -> Screen:
        with writing(self.folder, self.held_pass) as store:
            now = shown_cards(club).get(card.id)
            if now is None or (now.printed, now.kind) != (card.printed, card.kind):
                raise ExplainedError("gallery-card-changed")
            wording = confirming.checked_wording(draft, card.kind, "en")
            store.confirm(card.id, card.printed or "", wording)
        return self._showing(club_in(self.folder), card.id)

    def view(self, club: Club, lang: Lang) -> Json:
        origin = "gallery-of-club" if club.cards else "gallery-made-up"
        shared = {"heading": self.title(lang), "origin": words(lang, origin, club=club.name)}
        return shared | (self._one(club, self.card, lang) if self.card else self._many(club, lang))

    def _many(self, club: Club, lang: Lang) -> Json:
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
        return {
            "search": {
                "label": words(lang, "gallery-search"),
                "value": self.query,
                "longest": _LONGEST_QUERY,
            },
            "filters": [
                pick(label, only == self.only, do="filter", only=only)
                for only, label in labels.items()
            ],
            "count": count,
            "entries": [_entry(club, card, lang) | {"link": _way_in(card, lang)} for card in shown],
            "pager": pager,
            "announcement": f"{count} {pager['label']}" if pager else count,
        }

    def _one(self, club: Club, card: Design, lang: Lang) -> Json:
        form = self.draft and self._form(card, self.draft, lang)
        return {
            "heading": card.name[lang],
            "back": link(words(lang, "gallery-back"), href(page=self.name)),
            "entries": [_entry(club, card, lang)],
            "form": form,
            "announcement": form and form["done"],
        }

    def _form(self, card: Design, draft: Ability, lang: Lang) -> Json:
        refusal = self.refusal
        try:
            confirming.checked_wording(draft, card.kind, lang)
        except ExplainedError as error:
            refusal = error.message
        return {
            "title": words(lang, "gallery-confirm-title"),
            "intro": words(lang, "gallery-confirm-intro"),
            "groups": confirming.choices(draft, card.kind, lang),
            "wording": wording_of((draft,), lang),
            "refusal": refusal and refusal.say(lang),
            "submit": words(lang, "gallery-confirm"),
            "done": words(lang, "gallery-confirm-done") if card.abilities == (draft,) else None,
            "bench": link(words(lang, "gallery-to-bench"), href(page="bench")),
        }


def _passes(card: Design, only: str) -> bool:
    return only in (_ALL, card.kind) or (only == _UNFOLLOWED and not card.understood)


def _way_in(card: Design, lang: Lang) -> Json | None:
    label = words(lang, "gallery-change" if card.abilities else "gallery-confirm-title")
    return None if card.understood else link(label, place_of(card))


def _entry(club: Club, card: Design, lang: Lang) -> Json:
    links = [rule_link(number, lang) | {"label": str(number)} for number in rules_of(card)]
    rules = {"label": words(lang, "gallery-rules"), "links": links}
    return entry_view(club, card, club.card_faults.get(card.id), lang) | {"rules": rules}
