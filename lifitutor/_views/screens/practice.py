"""The practice game. The browser keeps its seed and moves, and is sent only the learner's view.

Every tap that acts names the `moment` at which it was offered, so a second tap does nothing.
"""

from secrets import randbelow
from typing import ClassVar

from lifitutor._club.active import active_club
from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._play.match import Match
from lifitutor._play.records import record_of, replayed
from lifitutor._play.sight import is_face_down
from lifitutor._views.address import Address, number_in
from lifitutor._views.plain import Json, href
from lifitutor._views.practice import moves, story
from lifitutor._views.practice.moves import words
from lifitutor._views.practice.offers import Offer, offers_for
from lifitutor._views.practice.sitting import Sitting
from lifitutor._views.screens.screen import BadAddressError, Screen
from lifitutor._views.table import Pickable, table_view
from lifitutor._views.table.cards import card_key
from lifitutor._views.table.spotlight import Spotlight, spotlight_on, spotlight_on_refusal
from lifitutor._words import LANGUAGES, ExplainedError, Lang, Message

_SEEDS = range(1, 1_000_000_000)
_LABELS = ("undo", "redo", "pause", "resume", "new", "start", "back", "again", "earlier", "moves")


class Practice(Screen, frozen=True):
    """`wanted` is the game that the address named. `stored` is what the browser had, which stays
    there until another game begins or, if it was cut short, until play goes on."""

    name: ClassVar[str] = "practice"

    wanted: int | None = None
    sitting: Sitting | None = None
    at_table: bool = False
    stored: str | None = None
    notice: Message | None = None
    moment: int = 0

    @classmethod
    def at(cls, address: Address) -> Screen:
        try:
            return cls(number_in(address, "game", _SEEDS) if "game" in address else None)
        except ExplainedError as error:
            raise BadAddressError(error, cls()) from error

    def address(self) -> dict[str, str | int]:
        seed = self.sitting.match.seed if self.sitting and self.at_table else self.wanted
        return {"page": self.name, **({"game": seed} if seed else {})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def title(self, lang: Lang) -> str:
        return words(lang, "title")

    def tapped(self, tap: Json) -> Screen:
        if tap.get("do") == "recall":
            return self._recalling(tap.get("kept"))
        # Picking a card up or pausing is harmless, and must work while the game runs by itself.
        harmless = tap.get("do") == "pause" or (tap.get("do") == "pick" and "card" in tap)
        if not harmless and tap.get("moment", self.moment) != self.moment:
            return self
        later = self._after(tap)
        return self if later is self else replace(later, moment=self.moment + 1)

    def _after(self, tap: Json) -> "Practice":
        match tap.get("do"):
            case "start" if not self.at_table:
                match = Match.dealt(
                    active_club().box, self.wanted or _SEEDS[randbelow(len(_SEEDS))]
                )
                return Practice(None, Sitting(match), at_table=True, stored="")
            case "leave" | "return" as where if self.sitting:
                return replace(self, at_table=where == "return")
        if self.sitting is None or not self.at_table:
            return self
        sitting = _acted(self.sitting, tap)
        if sitting is self.sitting:
            return self
        notice = self.notice if sitting.match is self.sitting.match else None
        return replace(self, sitting=sitting, notice=notice)

    def _recalling(self, kept: object) -> "Practice":
        if self.stored is not None:
            return self
        if not isinstance(kept, str) or not kept:
            return replace(self, stored="")
        try:
            found = replayed(kept, active_club().box)
        except ExplainedError as error:
            return replace(self, stored=kept, notice=error.message)
        match = found.match
        sitting = Sitting(match, met_in_tries=found.met, paused=not found.whole).with_notes_read()
        cut = (
            None
            if found.whole
            else Message("practice-stored-cut", {"turn": match.view.turn_number})
        )
        resumed = replace(self, sitting=sitting, stored=kept, notice=cut)
        if self.wanted in (None, match.seed):
            return replace(resumed, wanted=None, at_table=True)
        return resumed

    def view(self, lang: Lang) -> Json:
        sitting = self.sitting
        shared = {
            "moment": self.moment,
            "text": {key: words(lang, f"label-{key}") for key in _LABELS},
            "kept": record_of(sitting.match, sitting.met_in_tries)
            if sitting and not self.notice
            else self.stored,
            "notice": self.notice and self.notice.say(lang),
        }
        if sitting and self.at_table:
            return shared | _game_view(sitting, lang)
        return shared | {
            "intro": story.introduction(lang),
            "under_way": sitting is not None and not sitting.match.view.over,
        }


def _acted(sitting: Sitting, tap: Json) -> Sitting:
    view = sitting.match.view
    match tap:
        case {"do": "undo"}:
            return sitting.undo()
        case {"do": "redo"}:
            return sitting.redo()
        case {"do": "pause", "on": bool(paused)}:
            return replace(sitting, paused=paused)
        case {"do": "close"}:
            return sitting.at(sitting.match)
        case {"do": "tick"} if sitting.runs_by_itself:
            return sitting.onward()
        case {"do": "choose", "offer": int(number)} if sitting.note or not view.over:
            offers = offers_for(sitting, LANGUAGES[0])
            offer = dict(enumerate([offers.main, *offers.others])).get(number)
            return offer.act() if offer and offer.act else sitting
        case {"do": "pick", "square": int(square)} if view.setup.board.has(square):
            card = sitting.picked[0] if sitting.picked else None
            if moves.takes_a_square(view, card):
                return sitting.trying(moves.try_on_square(view, card, square))
        case {"do": "pick", "card": key} if not view.over:
            for card in view.cards_of(Side.RED) + view.cards_of(Side.BLUE):
                if card_key(card) == key and not is_face_down(card):
                    return sitting.picking(card)
    return sitting


def _game_view(sitting: Sitting, lang: Lang) -> Json:
    match, view = sitting.match, sitting.match.view
    picked = sitting.picked[-1] if sitting.picked else None
    reports: list[Pickable] = [] if view.over else ["card", "token"]
    if moves.takes_a_square(view, picked):
        reports.append("square")
    beats = story.beats_view(sitting, lang)
    caution = sitting.caution and story.caution_view(sitting.caution, sitting, lang)
    note = story.note_view(sitting.note, lang) if sitting.note else None
    ending = story.ending(sitting, lang) if view.over and not note else None
    offers = None if ending else offers_for(sitting, lang)
    prompt = offers.prompt if offers else None

    latest = [note] if note else beats[0]["events"]
    if caution:
        said = [f"{caution['verdict']['label']}.", caution["lead"], story.spoken(caution["events"])]
    else:
        said = [picked.name[lang] if picked else story.spoken(latest), ending and ending["title"]]
    return {
        "table": table_view(view, lang, _spotlight(sitting), reports),
        "turn": words(lang, "turn", number=view.turn_number, side=view.turn),
        "beats": beats,
        "caution": caution,
        "picked": picked and card_key(picked),
        "ending": ending,
        "note": note,
        "prompt": prompt,
        "offers": [*map(_offer_view, [offers.main, *offers.others])] if offers else [],
        "delay": story.reading_time(latest) if sitting.runs_by_itself else None,
        "paused": sitting.paused,
        "can_undo": match.can_undo,
        "can_redo": bool(match.undone),
        "keys": {"Escape": {"do": "close"}} if picked or caution else {},
        "announcement": " ".join(filter(None, [*said, prompt])),
    }


def _offer_view(offer: Offer) -> Json:
    return {
        "label": offer.label,
        "detail": offer.detail,
        "symbol": offer.symbol and str(offer.symbol),
        "chosen": offer.chosen,
        "enabled": offer.act is not None,
    }


def _spotlight(sitting: Sitting) -> Spotlight:
    caution, beats = sitting.caution, sitting.match.beats
    if caution and caution.verdict is Verdict.REFUSED:
        return spotlight_on_refusal(caution.action, caution.reasons[0])
    if caution:
        return spotlight_on(caution.reasons, refused=True)
    if sitting.picked:
        return Spotlight(cards=frozenset(sitting.picked))
    if sitting.note:
        return spotlight_on([sitting.note])
    return spotlight_on(beats[-1].events, beats[-2].state if len(beats) > 1 else None)
