"""The practice game. The browser keeps its seed and moves, and is sent only the learner's view."""

from collections.abc import Iterator
from contextlib import suppress
from secrets import randbelow
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.taps import Close, Recall
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import Labels, ScreenView
from lifitutor._app.practice import moves, story
from lifitutor._app.practice.moves import words
from lifitutor._app.practice.offers import end_turn_key, offers_for
from lifitutor._app.practice.session import Session
from lifitutor._app.practice.shortage import Shortage, shortage_of
from lifitutor._app.practice.story import (
    BeatView,
    CautionView,
    CoachedEvent,
    GameEnding,
    PracticeIntro,
)
from lifitutor._app.practice.taps import (
    AtMoment,
    ClockTick,
    LeaveTable,
    Pause,
    PracticeTap,
    Redo,
    ReturnToTable,
    StartGame,
    Undo,
)
from lifitutor._app.practice.themes import Themes, themes_view
from lifitutor._app.table import Pickable, TableView, table_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.picker import Choose, OptionView, Pick
from lifitutor._app.table.spotlight import Spotlight, spotlight_on, spotlight_on_refusal
from lifitutor._club.model import Club
from lifitutor._game.events import Verdict
from lifitutor._game.tasks import AskPlace
from lifitutor._game.values import replace
from lifitutor._play.match import Match
from lifitutor._play.records import record_of, replayed
from lifitutor._play.sight import glimpsed
from lifitutor._words import ExplainedError, Lang, Message

_SEEDS = range(1, 1_000_000_000)
_LABELS = (
    *("undo", "redo", "pause", "resume", "new", "start", "back", "again", "earlier", "moves"),
    "unsaved",
)


class LobbyView(ScreenView):
    intro: PracticeIntro
    shortage: Shortage | None
    themes: Themes
    under_way: bool


class GameView(ScreenView):
    """`offers` begins with the main button, and `end_turn` is the key of one that stays in sight.
    After `delay` milliseconds the game goes on. `shown` are the hidden cards that the learner has
    just been let see."""

    table: TableView
    turn: str
    beats: list[BeatView]
    caution: CautionView | None
    picked: str | None
    shown: list[str]
    ending: GameEnding | None
    note: CoachedEvent | None
    prompt: str | None
    offers: list[OptionView]
    end_turn: str | None
    delay: int | None
    paused: bool
    can_undo: bool
    can_redo: bool


class PracticeView(ScreenView):
    body: LobbyView | GameView
    moment: int
    text: Labels
    notice: str | None


class Practice(Screen, frozen=True):
    """`wanted` is the game that the address named. `stored` is what the browser had, which stays
    there until another game begins or, if it was cut short, until play goes on. The game
    `is_outdated` if it would not have gone the same way at the `club` as that now is."""

    name: ClassVar[str] = "practice"

    wanted: int | None = None
    session: Session | None = None
    at_table: bool = False
    stored: str | None = None
    notice: Message | None = None
    moment: int = 0
    club: Club | None = None
    is_outdated: bool = False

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

    def up_to_date(self, club: Club) -> "Practice":
        """A game follows a change of the club's, unless that would take back some of its moves."""
        before, session, screen = self.club, self.session, replace(self, club=club)
        if before is None or before is club or session is None or before.box == club.box:
            return screen
        with suppress(ExplainedError):
            if (found := replayed(record_of(session.match), club.box)).whole:
                session = session.at(found.match).with_notes_read()
                return replace(screen, session=session, is_outdated=False, moment=self.moment + 1)
        return replace(screen, is_outdated=True)

    def tapped(self, club: Club, tap: PracticeTap) -> Screen:
        if isinstance(tap, Recall):
            return self._recalling(club, tap.kept)
        if isinstance(tap, AtMoment) and tap.moment not in (None, self.moment):
            return self
        later = self._after(club, tap)
        return self if later is self else replace(later, moment=self.moment + 1)

    def _after(self, club: Club, tap: PracticeTap) -> "Practice":
        match tap:
            case StartGame(starter=starter, theme=theme) if not self.at_table:
                seed = self.wanted or _SEEDS[randbelow(len(_SEEDS))]
                match = Match.dealt(club.box, seed, starter=starter, theme=theme)
                return Practice(None, Session(match), at_table=True, stored="")
            case LeaveTable() | ReturnToTable() if self.session:
                return replace(self, at_table=isinstance(tap, ReturnToTable))
        if self.session is None or not self.at_table:
            return self
        session = _acted(self.session, self.moment, tap)
        if session is self.session:
            return self
        notice = self.notice if session.match is self.session.match else None
        return replace(self, session=session, notice=notice)

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen]:
        if not (self.session and self.at_table) or self.session.match.view.over:
            return
        for offer in offers_for(self.session, self.moment, lang).buttons():
            if offer.key:
                yield self._after(club, Choose(offer.key, lang))

    def _recalling(self, club: Club, kept: str | None) -> "Practice":
        if self.stored is None:
            return self._resuming(club, kept) if kept else replace(self, stored="")
        if not kept:
            return self
        # Another tab has saved since. Its game takes this one's place, and waits for the learner.
        newer = Practice(self.wanted, moment=self.moment + 1)._resuming(club, kept)
        if newer.session is None:
            return newer
        notice = newer.notice or Message("practice-other-tab")
        return replace(newer, session=replace(newer.session, paused=True), notice=notice)

    def _resuming(self, club: Club, kept: str) -> "Practice":
        try:
            found = replayed(kept, club.box)
        except ExplainedError as error:
            return replace(self, stored=kept, notice=error.message)
        match = found.match
        if not any(match.decks):
            return replace(self, stored=kept)  # dealt from no cards: the lobby says why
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

    def view(self, club: Club, lang: Lang) -> PracticeView:
        session, kept = self.session, self.stored
        if session and not self.notice:
            kept = record_of(session.match, session.met_in_tries)
        return PracticeView(
            _game_view(club, session, self.moment, lang)
            if session and self.at_table
            else _lobby_view(club, session, lang),
            moment=self.moment,
            text={key: words(lang, f"label-{key}") for key in _LABELS},
            kept=kept,
            notice=words(lang, "outdated") if self.is_outdated else said(self.notice, lang),
        )


def _acted(session: Session, moment: int, tap: PracticeTap) -> Session:
    view = session.match.view
    match tap:
        case Undo():
            return session.undo()
        case Redo():
            return session.redo()
        case Pause(paused):
            return replace(session, paused=paused)
        case Close():
            return session.at(session.match)
        case ClockTick() if session.runs_by_itself:
            return session.onward()
        case Choose() if session.note or not view.over:
            return offers_for(session, moment, tap.lang).after(tap) or session
        case Pick(square=int(square)) if view.setup.board.has(square):
            card = session.picked[0] if session.picked else None
            if moves.takes_a_square(view, card):
                return session.trying(moves.try_on_square(view, card, square))
        case Pick() if not view.over and (card := tap.card_on(view)):
            return session.picking(card)
    return session


def _lobby_view(club: Club, session: Session | None, lang: Lang) -> LobbyView:
    shortage = shortage_of(club, lang)
    intro = story.introduction(club, lang, starter=bool(shortage and not shortage.anyway))
    under_way = bool(session and not session.match.view.over)
    return LobbyView(intro, shortage, themes_view(lang), under_way)


def _game_view(club: Club, session: Session, moment: int, lang: Lang) -> GameView:
    match, view = session.match, session.match.view
    picked = session.picked[-1] if session.picked else None
    reports: list[Pickable] = [] if view.over else ["card", "token"]
    if moves.takes_a_square(view, picked):
        reports.append("square")
    shown = glimpsed(match.beats[-1].events)
    beats = story.beats_view(club, session, lang)
    caution = story.caution_view(club, session.caution, session, lang) if session.caution else None
    note = story.note_view(club, session.note, lang) if session.note else None
    ending = story.ending(club, session, lang) if view.over and not note else None
    offers = None if ending else offers_for(session, moment, lang)
    prompt = offers.title if offers and offers.title else None

    latest = [note] if note else beats[0].events
    if caution:
        spoken = [f"{caution.verdict.label}.", caution.lead, story.spoken(caution.events)]
    else:
        spoken = [picked.name[lang] if picked else story.spoken(latest)]
        spoken += [ending.title] if ending else []
    return GameView(
        table=table_view(club, view, lang, _spotlight(session), reports, shown),
        turn=words(lang, "turn", number=view.turn_number, side=view.turn),
        beats=beats,
        caution=caution,
        picked=card_key(picked) if picked else None,
        shown=[card_key(card) for card in shown if not (picked or caution)],
        ending=ending,
        note=note,
        prompt=prompt,
        offers=offers.buttons() if offers else [],
        end_turn=end_turn_key(offers) if offers else None,
        delay=story.reading_time(latest, len(shown)) if session.runs_by_itself else None,
        paused=session.paused,
        can_undo=match.can_undo,
        can_redo=bool(match.undone),
        keys={"Escape": Close()} if picked or caution else {},
        announcement=" ".join(filter(None, [*spoken, prompt])),
    )


def _spotlight(session: Session) -> Spotlight:
    caution, beats = session.caution, session.match.beats
    if caution and caution.verdict is Verdict.REFUSED:
        return spotlight_on_refusal(caution.action, caution.reasons[0])
    if caution:
        return spotlight_on(caution.reasons, refused=True)
    if isinstance(asked := session.match.view.question, AskPlace) and not session.note:
        return Spotlight(squares=frozenset(asked.squares))
    if session.picked:
        return Spotlight(cards=frozenset(session.picked))
    if session.note:
        return spotlight_on([session.note])
    return spotlight_on(beats[-1].events, beats[-2].state if len(beats) > 1 else None)
