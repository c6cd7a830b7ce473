"""Leads a judge through the club's game, a step at a time, and saves it in club.yaml."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, get_args

from lifitutor._app.cards.entries import TurnPage
from lifitutor._app.common.address import Address, choice_in
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import JudgeScreen, Screen
from lifitutor._app.common.taps import Recall, Tap, UploadFile
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import ScreenView, View
from lifitutor._app.game import (
    battle,
    board,
    board_edits,
    cards,
    decks,
    dice,
    rules,
    trial,
    victory,
)
from lifitutor._app.game.controls import Adopt, Option, StepView
from lifitutor._app.game.desk import Desk, Edit, Focus, StepName, words
from lifitutor._app.game.draft import Draft, preview
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table.picker import Pick
from lifitutor._app.table.spotlight import Spotlight
from lifitutor._club.model import Club
from lifitutor._club.new_pictures import put_photo, remove_card_picture
from lifitutor._club.new_settings import put_settings
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._files.errors import quoted
from lifitutor._files.game_set import dice_spec, starter_setup
from lifitutor._files.rule_fingerprints import fingerprint
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Lang, Message, say

STEPS: tuple[StepName, ...] = get_args(StepName)

_MOST_REMARKS = 12
_VIEWS = {
    "board": board.view,
    "dice": dice.view,
    "battle": battle.view,
    "victory": victory.view,
    "rules": rules.view,
    "cards": cards.view,
    "decks": decks.view,
}


class ShowStep(Tap, tag="game_step"):
    step: StepName
    saving: bool = False


class Undo(Tap, tag="game_undo"): ...


class Discard(Tap, tag="game_discard"): ...


class LeftBox(Tap, tag="game_left_box"):
    """The text that came just before was sent because something else is being tapped."""


EditTap = (
    Adopt
    | board_edits.BoardTap
    | dice.DiceTap
    | battle.BattleTap
    | victory.SetWay
    | rules.WordRule
    | decks.DecksTap
)
SavingTap = ShowStep | UploadFile | cards.RemovePicture | rules.SaySameMeaning
GameTap = (
    EditTap
    | SavingTap
    | Undo
    | Discard
    | LeftBox
    | TurnPage
    | cards.PictureFor
    | trial.PlayOn
    | Recall
)


class Footer(View):
    status: str
    undo: Option | None
    discard: Option | None
    onward: Option | None


class OurGameView(ScreenView):
    """Whoever is not a judge gets no `step`."""

    heading: str
    intro: str
    steps_label: str
    steps: list[Option]
    refusal: str | None = None
    remarks: Sequence[str] = ()
    table: TableView | None = None
    step: StepView | None = None
    footer: Footer | None = None


class OurGame(JudgeScreen, frozen=True):
    name: ClassVar[str] = "game"
    is_in_the_pocket: ClassVar[bool] = False

    step: StepName = "board"
    draft: Draft = Draft()
    focus: Focus = Focus()
    games: trial.Trial | None = None
    refusal: Message | None = None
    remarks: tuple[Message, ...] = ()
    has_recalled: bool = False
    must_stay: bool = False  # for one tap, so that a refused text and its reason are seen

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        return cls(choice_in(address, "step", STEPS, STEPS[0]))

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, "step": self.step}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: GameTap) -> Screen:
        if isinstance(tap, Recall):
            draft = Draft.from_text(club, tap.kept) if tap.kept else self.draft
            return replace(self, draft=draft, has_recalled=True)._marking_if_unfinished(club)
        if isinstance(tap, LeftBox):
            return replace(self, must_stay=self.refusal is not None)
        if self.must_stay and isinstance(tap, ShowStep | Pick):
            return replace(self, must_stay=False)
        # Of several pictures, those that fail are all named at the end.
        is_one_of_several = self.step == "cards" and isinstance(tap, UploadFile | cards.PictureFor)
        remarks = self.remarks if is_one_of_several else ()
        screen = replace(self, refusal=None, remarks=remarks, must_stay=False)
        try:
            return screen._after(self._folder(), club, tap)
        except ExplainedError as error:
            if is_one_of_several:
                return replace(screen, remarks=(*self.remarks, error.message)[-_MOST_REMARKS:])
            return replace(screen, refusal=error.message)

    def _marking_if_unfinished(self, club: Club) -> "OurGame":
        with suppress(ExplainedError):
            if self.folder and self.draft.changes.get("photo"):
                is_marking = preview(self.folder, club, self.draft).photo is None
                return replace(self, focus=replace(self.focus, is_marking=is_marking))
        return self

    def _folder(self) -> OpenFolder:
        """Raises `ExplainedError` for anyone but a judge."""
        if self.folder is None:
            raise ExplainedError("signin-no-club")
        if not self.folder.gate.admits(self.held_pass):
            raise ExplainedError("club-passphrase-needed")
        return self.folder

    def _after(self, folder: OpenFolder, club: Club, tap: GameTap) -> "OurGame":
        match tap:
            case Undo():
                return replace(self, draft=self.draft.undone())
            case Discard():
                return replace(self, draft=self.draft.discarded(), focus=Focus())
            case ShowStep(step, saving=False):
                return replace(self, step=step, focus=Focus())
            case TurnPage(page):
                return replace(self, focus=Focus(page=page))
            case cards.PictureFor(card):
                return replace(self, focus=replace(self.focus, card=card))
        desk = Desk(preview(folder, club, self.draft), club, self.focus)
        if isinstance(tap, trial.PlayOn):
            begun = self.games if self.games and self.games.box == desk.club.box else None
            return replace(self, games=(begun or trial.Trial(desk.club.box)).played_on())
        if isinstance(tap, SavingTap):
            with writing(folder, self.held_pass) as store:
                return self._saved(store, desk, tap)
        assert not isinstance(tap, Recall | LeftBox)
        edit = _edit(desk, tap)
        draft = self.draft.then(edit.changes) if _differs(desk, edit) else self.draft
        preview(folder, club, draft)  # which refuses what cannot be played
        return replace(self, draft=draft, focus=edit.focus or self.focus, remarks=edit.remarks)

    def _saved(self, store: Store, desk: Desk, tap: SavingTap) -> "OurGame":
        folder, club = store.path.parent, desk.saved
        match tap:
            case ShowStep(step):
                put_settings(folder, self.draft.changes)
                return replace(self, step=step, draft=self.draft.saved_over(club), focus=Focus())
            case UploadFile(_, content) if len(content) > LARGEST_LIST:
                raise ExplainedError("file-too-large", size=LARGEST_LIST // 1000)
            case UploadFile(name, content) if self.step == "board":
                draft = self.draft.then(
                    {"photo": {"file": put_photo(folder, quoted(name), content)}}
                )
                return replace(self, draft=draft, focus=Focus(is_marking=True))
            case UploadFile(name, content):
                cards.take_picture(folder, club, self.focus.card, name, content)
            case cards.RemovePicture(card) if card in club.cards:
                remove_card_picture(folder, club.cards[card])
            case rules.SaySameMeaning(rule, seen) if rule in desk.club.rules_text:
                if seen and seen != fingerprint(desk.club.rules_text[rule]):
                    raise ExplainedError("club-changed-meanwhile")
                store.say_same_meaning(rule, seen)
        return self

    def view(self, club: Club, lang: Lang) -> OurGameView:
        intro = words(lang, "intro") if self.folder else say(lang, "signin-no-club")
        view = OurGameView(self.title(lang), intro, words(lang, "steps"), [])
        try:
            folder = self._folder()
        except ExplainedError:
            return view
        refusal = self.standing(self.refusal)
        try:
            desk = Desk(preview(folder, club, self.draft), club, self.focus)
        except ExplainedError as error:  # the folder has changed under the draft
            desk, refusal = (
                Desk(club, club, self.focus),
                Message("ours-stale", {"cause": error.message}),
            )
        step = self._step_view(desk, lang)
        remarks = [remark.say(lang) for remark in self.remarks]
        return replace(
            view,
            intro=words(lang, f"intro-{self.step}"),
            steps=[Option(words(lang, f"step-{s}"), ShowStep(s), s == self.step) for s in STEPS],
            refusal=said(refusal, lang),
            remarks=remarks,
            table=_board_view(desk, lang) if self.step == "board" and not step.photo else None,
            step=step,
            footer=self._footer(step, lang),
            kept=self.draft.as_text(club) if self.has_recalled else None,
            announcement=" ".join(remarks),
        )

    def _step_view(self, desk: Desk, lang: Lang) -> StepView:
        if self.step == "trial":
            return trial.view(desk, self.games, lang)
        return _VIEWS[self.step](desk, lang)

    def _footer(self, step: StepView, lang: Lang) -> Footer:
        is_saved, later = not self.draft.changes, STEPS[STEPS.index(self.step) + 1 :]
        key = ("on" if is_saved else "save-and-on") if later else "save"
        # It saves even if nothing is unsaved yet, since a text may be on its way.
        onward = Option(words(lang, key), ShowStep(next(iter(later), self.step), saving=True))
        return Footer(
            status=words(lang, "saved" if is_saved else "unsaved"),
            undo=Option(words(lang, "undo"), Undo(), symbol="undo") if self.draft.earlier else None,
            discard=None if is_saved else Option(words(lang, "discard"), Discard()),
            onward=step.photo.finish if step.photo else onward if later or not is_saved else None,
        )


def _differs(desk: Desk, edit: Edit) -> bool:
    return any(desk.part(part) != value for part, value in edit.changes.items())


def _board_view(desk: Desk, lang: Lang) -> TableView:
    picked = Spotlight(squares=frozenset(filter(None, [desk.focus.square])))
    return table_view(desk.club, State(desk.setup), lang, picked, reports=["square"])


def _edit(desk: Desk, tap: EditTap) -> Edit:
    if isinstance(tap, Adopt):
        return _adopted(desk, tap)
    if isinstance(tap, dice.DiceTap):
        return dice.edit(desk, tap)
    if isinstance(tap, battle.BattleTap):
        return battle.edit(desk, tap)
    if isinstance(tap, victory.SetWay):
        return victory.edit(desk, tap)
    if isinstance(tap, rules.WordRule):
        return rules.edit(desk, tap)
    return decks.edit(desk, tap) if isinstance(tap, decks.DecksTap) else board_edits.edit(desk, tap)


def _adopted(desk: Desk, tap: Adopt) -> Edit:
    if not tap.is_the_clubs and tap.part == "board":
        return board_edits.with_towers_to_win(desk, starter_setup().board, None)
    shown = {
        "board": board_edits.as_written(desk, tap.lang),
        "dice": dice_spec(desk.setup.dice).written(),
        "game.battle": battle.battle_data(battle.formula_in(desk)),
        "game.victory": victory.victory_data(victory.victory_in(desk)),
    }
    return Edit({tap.part: shown[tap.part] if tap.is_the_clubs else None})
