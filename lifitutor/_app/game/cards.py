"""The step of the cards and their pictures."""

from pathlib import Path

from lifitutor._app.cards.entries import paged
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link
from lifitutor._app.game.controls import (
    AnyControl,
    Links,
    Option,
    Options,
    Panel,
    PictureChooser,
    StepView,
)
from lifitutor._app.game.desk import Desk, words
from lifitutor._club.model import Club
from lifitutor._club.new_pictures import put_card_picture
from lifitutor._club.pictures import card_pictured
from lifitutor._files.errors import quoted
from lifitutor._files.images import CARD_SIDE
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.cards import Design
from lifitutor._words import ExplainedError, Lang


class PictureFor(Tap, tag="game_picture_for"):
    """With no card, the next file goes by its name."""

    card: str | None = None


class RemovePicture(Tap, tag="game_no_picture"):
    card: str


def take_picture(folder: Path, club: Club, card_id: str | None, name: str, content: bytes) -> None:
    card = club.cards.get(card_id) if card_id else card_pictured(name, club.cards)
    if card is None:
        raise ExplainedError("picture-no-card", count=1, names=quoted(name))
    put_card_picture(folder, card, quoted(name), content)


def view(desk: Desk, lang: Lang) -> StepView:
    club = desk.club
    shown, pager = paged(list(club.cards.values()), desk.focus.page, lang)
    panels = [_list(club, lang), *([_pictures(desk.saved, lang)] if club.cards else [])]
    return StepView([*panels, *(_card(club, card, lang) for card in shown)], pager=pager)


def _list(club: Club, lang: Lang) -> Panel:
    unread = sum(not card.understood for card in club.cards.values())
    links = [Link(words(lang, "cards-upload"), href(page="import"))]
    if unread:
        links.append(Link(words(lang, "cards-settle"), href(page="cards", only="unfollowed")))
    told = words(lang, "cards-count", count=len(club.cards), unread=unread)
    return Panel("list", words(lang, "cards-list"), [told], [Links(links)])


def _pictures(club: Club, lang: Lang) -> Panel:
    told = words(lang, "pictures-count", count=len(club.card_pictures), of=len(club.cards))
    faults = [each for each in club.notices if each.key == "picture-no-card"]
    texts = [told, *(each.say(lang) for each in (*faults, *club.pictures.notices))]
    label = words(lang, "pictures-upload")
    chooser = PictureChooser(label, PictureFor(), LARGEST_LIST, CARD_SIDE, several=True)
    return Panel(
        "pictures", words(lang, "pictures"), texts, [chooser], words(lang, "pictures-hint")
    )


def _card(club: Club, card: Design, lang: Lang) -> Panel:
    picture = club.card_pictures.get(card.id)
    label = words(lang, "picture-change" if picture else "picture-choose")
    controls: list[AnyControl] = [
        PictureChooser(label, PictureFor(card.id), LARGEST_LIST, CARD_SIDE)
    ]
    if picture:
        controls.append(
            Options(None, [Option(words(lang, "picture-remove"), RemovePicture(card.id))])
        )
    address = picture.address if picture else None
    return Panel(f"card {card.id}", card.name[lang], controls=controls, picture=address)
