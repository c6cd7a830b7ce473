"""The practice game. The browser keeps its seed and moves, and is sent only the learner's view.

Every tap that acts names the `moment` at which it was offered, so a second tap does nothing.
"""

from secrets import randbelow
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.text import Json, href
from lifitutor._app.practice import moves, story
from lifitutor._app.practice.moves import words
from lifitutor._app.practice.offers import Offer, offers_for
from lifitutor._app.practice.session import Session
from lifitutor._app.table import Pickable, table_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.spotlight import Spotlight, spotlight_on, spotlight_on_refusal
from lifitutor._club.model import Club
from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._play.match import Match
from lifitutor._play.records import record_of, replayed
from lifitutor._play.sight import is_face_down
from lifitutor._words import LANGUAGES, ExplainedError, Lang, Message

_SEEDS = range(1, 1_000_000_000)
_LABELS = ("undo", "redo", "pause", "resume", "new", "start", "back", "again", "earlier", "moves")


class Practice(Screen, frozen=True):
    """`wanted` is the game that the address named. `stored` is what the browser had, which stays
    there until another game begins or, if it was cut short, until play goes on."""

    name: ClassVar[str] = "practice"

    wanted: int | None = None
    session: Session | None = None
    at_table: bool = False
    stored: str | None = None
    notice: Message | None = None
    moment: int = 0

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            return cls(number_in(address, "game", _SEEDS) if "game" in address else None)
        except ExplainedError as error:
            raise BadAddressError(error, cls()) from error

    def address(self) -> dict[str, str | int]:
        seed = self.session.match.seed if self.session and self.at_table else self.wanted
        return {"page": self.name, **({"game": seed} if seed else {})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def title(self, lang: Lang) -> str:
        return words(lang, "title")

    def tapped(self, club: Club, tap: Json) -> Screen:
        if tap.get("do") == "recall":
            return self._recalling(club, tap.get("kept"))
        # Picking a card up or pausing is harmless, and must work while the game runs by itself.
        harmless = tap.get("do") == "pause" or (tap.get("do") == "pick" and "card" in tap)
        if not harmless and tap.get("moment", self.moment) != self.moment:
            return self
        later = self._after(club, tap)
        return self if later is self else replace(later, moment=self.moment + 1)

    def _after(self, club: Club, tap: Json) -> "Practice":
        match tap.get("do"):
            case "start" if not self.at_table:
                match = Match.dealt(club.box, self.wanted or _SEEDS[randbelow(len(_SEEDS))])
                return Practice(None, Session(match), at_table=True, stored="")
            case "leave" | "return" as where if self.session:
                return replace(self, at_table=where == "return")
        if self.session is None or not self.at_table:
            return self
        session = _acted(self.session, tap)
        if session is self.session:
            return self
        notice = self.notice if session.match is self.session.match else None
        return replace(self, session=session, notice=notice)

    def _recalling(self, club: Club, kept: object) -> "Practice":
        if self.stored is not None:
            return self
        if not isinstance(kept, str) or not kept:
            return replace(self, stored="")
        try:
            found = replayed(kept, club.box)
        except ExplainedError as error:
            return replace(self, stored=kept, notice=error.message)
        match = found.match
        session = Session(match, met_in_tries=found.met, paused=not found.whole).with_notes_read()
        cut = (
            None
            if found.whole
            else Message("practice-stored-cut", {"turn": match.view.turn_number})
        )
        resumed = replace(self, session=session, stored=kept, notice=cut)
        if self.wanted in (None, match.seed):
            return replace(resumed, wanted=None, at_table=True)
        return resumed

    def view(self, club: Club, lang: Lang) -> Json:
        session = self.session
        shared = {
            "moment": self.moment,
            "text": {key: words(lang, f"label-{key}") for key in _LABELS},
            "kept": record_of(session.match, session.met_in_tries)
            if session and not self.notice
            else self.stored,
            "notice": self.notice and self.notice.say(lang),
        }
        if session and self.at_table:
            return shared | _game_view(club, session, lang)
        return shared | {
            "intro": story.introduction(club, lang),
            "under_way": session is not None and not session.match.view.over,
        }


def _acted(session: Session, tap: Json) -> Session:
    view = session.match.view
    match tap:
        case {"do": "undo"}:
            return session.undo()
        case {"do": "redo"}:
            return session.redo()
        case {"do": "pause", "on": bool(paused)}:
            return replace(session, paused=paused)
        case {"do": "close"}:
            return session.at(session.match)
        case {"do": "tick"} if session.runs_by_itself:
            return session.onward()
        case {"do": "choose", "offer": int(number)} if session.note or not view.over:
            offers = offers_for(session, LANGUAGES[0])
            offer = dict(enumerate([offers.main, *offers.others])).get(number)
            return offer.act() if offer and offer.act else session
        case {"do": "pick", "square": int(square)} if view.setup.board.has(square):
            card = session.picked[0] if session.picked else None
            if moves.takes_a_square(view, card):
                return session.trying(moves.try_on_square(view, card, square))
        case {"do": "pick", "card": key} if not view.over:
            for card in view.cards_of(Side.RED) + view.cards_of(Side.BLUE):
                if card_key(card) == key and not is_face_down(card):
                    return session.picking(card)
    return session


def _game_view(club: Club, session: Session, lang: Lang) -> Json:
    match, view = session.match, session.match.view
    picked = session.picked[-1] if session.picked else None
    reports: list[Pickable] = [] if view.over else ["card", "token"]
    if moves.takes_a_square(view, picked):
        reports.append("square")
    beats = story.beats_view(club, session, lang)
    caution = session.caution and story.caution_view(club, session.caution, session, lang)
    note = story.note_view(club, session.note, lang) if session.note else None
    ending = story.ending(club, session, lang) if view.over and not note else None
    offers = None if ending else offers_for(session, lang)
    prompt = offers.prompt if offers else None

    latest = [note] if note else beats[0]["events"]
    if caution:
        said = [f"{caution['verdict']['label']}.", caution["lead"], story.spoken(caution["events"])]
    else:
        said = [picked.name[lang] if picked else story.spoken(latest), ending and ending["title"]]
    return {
        "table": table_view(club, view, lang, _spotlight(session), reports),
        "turn": words(lang, "turn", number=view.turn_number, side=view.turn),
        "beats": beats,
        "caution": caution,
        "picked": picked and card_key(picked),
        "ending": ending,
        "note": note,
        "prompt": prompt,
        "offers": [*map(_offer_view, [offers.main, *offers.others])] if offers else [],
        "delay": story.reading_time(latest) if session.runs_by_itself else None,
        "paused": session.paused,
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


def _spotlight(session: Session) -> Spotlight:
    caution, beats = session.caution, session.match.beats
    if caution and caution.verdict is Verdict.REFUSED:
        return spotlight_on_refusal(caution.action, caution.reasons[0])
    if caution:
        return spotlight_on(caution.reasons, refused=True)
    if session.picked:
        return Spotlight(cards=frozenset(session.picked))
    if session.note:
        return spotlight_on([session.note])
    return spotlight_on(beats[-1].events, beats[-2].state if len(beats) > 1 else None)
