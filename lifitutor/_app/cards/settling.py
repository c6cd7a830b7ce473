"""The form in which a judge settles what a card means, or corrects how it was read."""

from functools import partial
from typing import Literal

from msgspec import Struct

from lifitutor._app.cards import confirming
from lifitutor._app.cards.builder import Draft, builder_groups
from lifitutor._app.cards.confirming import ChipGroup
from lifitutor._app.cards.entries import Chip, newly_understood, possible_meanings, words
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import Link, View
from lifitutor._app.table.cards import terms_of, wording_of
from lifitutor._app.table.picker import Group, Menu, MenuView, Option
from lifitutor._club.model import Club
from lifitutor._game.abilities import Ability
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Lang, Message, say

Way = Literal["build", "by_hand"]


class ChooseWay(Tap, tag="way"):
    way: Way
    lang: Lang


class PickMeaning(Tap, tag="meaning"):
    """Like the two below, it names the `edition` of the card that the judge had read."""

    index: int
    edition: str


class AcceptReading(Tap, tag="accept"):
    edition: str


class ConfirmCard(Tap, tag="confirm"):
    edition: str | None = None


class WithdrawConfirmation(Tap, tag="withdraw"): ...


class Meaning(Struct, frozen=True):
    """What the menus' main button leads to."""

    abilities: tuple[Ability, ...]


class ByHandForm(View):
    intro: str
    groups: list[ChipGroup]
    wording: str
    submit: Chip | None


class SettlingForm(View):
    edition: str
    title: str
    intro: str
    offers: list[Chip]
    ways: ChipGroup
    builder: MenuView | None
    by_hand: ByHandForm | None
    refusal: str | None
    done: str | None
    bench: Link
    withdraw: str | None
    withdrawn: str | None


class Settling(Struct, frozen=True):
    """`terms` is what would be confirmed "by hand"."""

    terms: Ability
    draft: Draft
    way: Way | None = None
    refusal: Message | None = None
    withdrawn: bool = False

    @classmethod
    def of(cls, club: Club, card: Design) -> "Settling | None":
        if not can_be_settled(club, card):
            return None
        is_open = not (card.understood or card.id in club.as_read or possible_meanings(card))
        draft = Draft(card.kind, card.name.it)
        return cls(confirming.first_draft(card), draft, "build" if is_open else None)

    def going(self, way: Way, card: Design, lang: Lang) -> "Settling":
        """The menus begin from what the card now means, if anything."""
        is_blank = card.understood and not self.draft.text
        draft = self.draft.holding(card.abilities, lang) if is_blank else self.draft
        return replace(self, way=way, draft=draft)

    def menu(self, card: Design, lang: Lang) -> Menu[Draft | Meaning]:
        try:
            abilities = self.draft.meaning()
        except ExplainedError:
            abilities = ()
        save: Option[Draft | Meaning] = Option(
            words(lang, "gallery-save"), partial(Meaning, abilities) if abilities else None
        )
        printed = say(lang, "gallery-printed", text=card.printed)
        groups = [Group(None, text=printed), *builder_groups(self.draft, _as_it_is, lang)]
        return Menu("meaning", card.name[lang], groups, save)

    def view(self, club: Club, card: Design, refusal: Message | None, lang: Lang) -> SettlingForm:
        is_settled, edition = card.id in club.as_read, edition_of(card)
        meanings = possible_meanings(club.as_read.get(card.id, card))
        offers = [
            Chip(wording_of(each, lang), each == card.abilities, PickMeaning(index, edition))
            for index, each in enumerate(meanings)
        ]
        unsettled = "read" if card.understood else "unread"
        case = "ambiguous" if meanings else "settled" if is_settled else unsettled
        if newly_understood(club, card):
            case, offers = (
                "new",
                [Chip(words(lang, "gallery-accept"), False, AcceptReading(edition))],
            )
        if self.way == "by_hand":
            try:
                confirming.checked_wording(self.terms, card.kind, lang)
            except ExplainedError as error:
                refusal = error.message
        ways: tuple[Way, ...] = ("build", "by_hand")
        chips = [
            Chip(words(lang, f"gallery-way-{w}"), w == self.way, ChooseWay(w, lang)) for w in ways
        ]
        done = "gallery-decided-done" if card.understood else "gallery-confirm-done"
        withdraw = "gallery-undecide" if card.understood else "gallery-withdraw"
        undone = "gallery-as-read-again" if card.understood else "gallery-withdrawn"
        return SettlingForm(
            edition=edition,
            title=words(lang, f"gallery-title-{case}"),
            intro=words(lang, f"gallery-intro-{case}"),
            offers=offers,
            ways=ChipGroup(
                words(lang, "gallery-ways" if case == unsettled else "gallery-or"), chips
            ),
            builder=self.menu(card, lang).view() if self.way == "build" else None,
            by_hand=self._by_hand(card, lang) if self.way == "by_hand" else None,
            refusal=said(refusal, lang),
            done=words(lang, done) if is_settled and case != "new" else None,
            bench=Link(words(lang, "gallery-to-bench"), href(page="bench")),
            withdraw=words(lang, withdraw) if is_settled and case != "new" else None,
            withdrawn=words(lang, undone) if self.withdrawn and not is_settled else None,
        )

    def _by_hand(self, card: Design, lang: Lang) -> ByHandForm:
        submit = Chip(words(lang, "gallery-confirm"), False, ConfirmCard(edition_of(card)))
        return ByHandForm(
            intro=words(lang, "gallery-confirm-intro"),
            groups=confirming.choices(self.terms, card.kind, lang),
            wording=terms_of(self.terms, lang),
            submit=None if card.abilities == (self.terms,) else submit,
        )


def can_be_settled(club: Club, card: Design) -> bool:
    return card.id in club.cards and bool(card.printed)


def _as_it_is(draft: Draft) -> Draft | Meaning:
    return draft


def edition_of(card: Design) -> str:
    return f"{card.kind} {card.printed}"
