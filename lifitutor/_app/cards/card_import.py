"""Uploading a card list: anyone may see how it would be read, and a judge may adopt it."""

from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import field

from lifitutor._app.cards.entries import CardEntry, Chip, Pager, TurnPage, entry_view, paged, words
from lifitutor._app.cards.notices import Notices, notices_view
from lifitutor._app.cards.upload import Upload, differences, is_small
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.screen import JudgeScreen, Screen
from lifitutor._app.common.taps import Tap, UploadFile
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import FileChooser, Link, ScreenView, View
from lifitutor._club.backups import BACKUPS
from lifitutor._club.confirmations import confirmed_cards
from lifitutor._club.model import Club
from lifitutor._club.new_list import check_fits_settings, keep_answers, put_list
from lifitutor._club.watching import OpenFolder
from lifitutor._files.card_list_findings import MOST_TOLD, Question
from lifitutor._files.card_list_texts import Answers
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Lang, Message, say

_MOST_NAMED = 40
_LONGEST_NAME = 100


Offered = Literal["template", "current"]


class ReadOn(Tap, tag="read_on"): ...


class Adopt(Tap, tag="adopt"): ...


class AnswerColumn(Tap, tag="answer_column"):
    key: str
    is_rules: bool


class Download(Tap, tag="download"):
    what: Offered


ImportTap = UploadFile | ReadOn | TurnPage | AnswerColumn | Adopt | Download


class FileOnOffer(View):
    what: Offered
    label: str


class DownloadedFile(View):
    name: str
    content: bytes
    count: int


class ReadingProgress(View):
    label: str
    done: int
    of: int


class ColumnQuestion(View):
    text: str
    answers: list[Chip]


class ListPreview(View):
    title: str
    summary: str
    facts: list[str]
    questions: list[ColumnQuestion]
    answer_first: str | None
    only_judges: str
    submit: str
    entries: list[CardEntry]
    pager: Pager | None


class Adopted(View):
    summary: str
    links: list[Link]


class ImportView(ScreenView):
    heading: str
    intro: str
    no_club: str | None
    notices: Notices | None
    chooser: FileChooser
    files: list[FileOnOffer]
    download: DownloadedFile | None
    refusal: str | None
    reading: ReadingProgress | None
    preview: ListPreview | None
    done: Adopted | None


class CardImport(JudgeScreen, frozen=True):
    """`compared_with` is the club's list that the preview was made against. `download` is sent
    only in answer to the tap that asked for it, and `downloads` counts those taps."""

    name: ClassVar[str] = "import"
    is_in_the_pocket: ClassVar[bool] = False

    upload: Upload | None = None
    compared_with: dict[str, Design] = field(default_factory=dict)
    page: int = 1
    refusal: Message | None = None
    adopted: bool = False
    download: Offered | None = None
    downloads: int = 0

    def tapped(self, club: Club, tap: ImportTap) -> Screen:
        screen = replace(self, download=None)
        match tap:
            case UploadFile(name, content):
                return screen._opened(club, name, content, {})
            case AnswerColumn(key, is_rules) if self.upload:
                return screen._answered(club, self.upload, key, is_rules)
            case ReadOn() if self.upload and self.upload.unread:
                return replace(screen, upload=self.upload.read_on())
            case TurnPage(page):
                return replace(screen, page=page)
            case Adopt() if self.upload and self.upload.is_ready:
                return screen._adopting(club, self.upload)
            case Download(what):
                return replace(screen, download=what, downloads=self.downloads + 1)
        return screen

    def _answered(self, club: Club, upload: Upload, key: str, is_rules: bool) -> Screen:
        if key not in upload.cards.findings.questions:
            return self
        return self._opened(club, upload.name, upload.content, {**upload.answers, key: is_rules})

    def _opened(self, club: Club, name: str, content: bytes, answers: Answers) -> Screen:
        folder, fresh = self.folder, CardImport(downloads=self.downloads)
        name = name[-_LONGEST_NAME:]
        try:
            is_judge = folder is not None and folder.gate.admits(self.held_pass)
            if not (is_judge or is_small(content) or len(content) > LARGEST_LIST):
                raise ExplainedError("upload-large" if folder else "signin-no-club")
            upload = Upload.opened(name, content, answers)
        except ExplainedError as error:
            return replace(fresh, refusal=error.message)
        fresh = replace(fresh, upload=upload, compared_with=club.cards)
        try:
            if folder:
                check_fits_settings(folder.folder, upload.cards.designs)
        except ExplainedError as error:
            return replace(fresh, refusal=error.message)
        return fresh

    def _adopting(self, club: Club, upload: Upload) -> Screen:
        try:
            with writing(self.folder, self.held_pass) as store:
                if any(differences(self.compared_with, club.cards).values()):
                    refusal = Message("upload-changed-meanwhile")
                    return replace(self, compared_with=club.cards, refusal=refusal)
                put_list(store.path.parent, upload.name, upload.content, upload.cards.designs)
                keep_answers(store.path.parent, upload.answers)
        except ExplainedError as error:
            return replace(self, refusal=error.message)
        return CardImport(adopted=True, downloads=self.downloads)

    def view(self, club: Club, lang: Lang) -> ImportView:
        upload = self.upload
        offered: list[Offered] = ["template", "current"] if club.cards else ["template"]
        preview = self._preview(club, upload, lang) if upload and not upload.unread else None
        done = _outcome(club, self.folder, lang) if self.adopted else None
        return ImportView(
            heading=self.title(lang),
            intro=words(lang, "upload-intro"),
            no_club=None if club.folder else words(lang, "signin-no-club"),
            notices=None if upload else notices_view(club, lang),
            chooser=FileChooser(words(lang, "upload-choose"), LARGEST_LIST),
            files=[FileOnOffer(what, words(lang, f"upload-{what}")) for what in offered],
            download=self._file(club, self.download, lang) if self.download else None,
            refusal=said(self.standing(self.refusal), lang),
            reading=_progress(upload, lang) if upload and upload.unread else None,
            preview=preview,
            done=done,
            announcement=news.summary if (news := preview or done) else None,
        )

    def _file(self, club: Club, what: Offered, lang: Lang) -> DownloadedFile:
        name = words(lang, f"upload-{what}-file")
        return DownloadedFile(name, _workbook(club, what, lang), self.downloads)

    def _preview(self, club: Club, upload: Upload, lang: Lang) -> ListPreview:
        cards = upload.cards
        changes = differences(self.compared_with, cards.designs)
        settled = confirmed_cards(cards.designs, club.confirmations)
        followed = {card.id for card in settled.values() if card.understood}
        facts = [_named(sort, found, lang) for sort, found in changes.items() if found]
        facts = facts or [words(lang, "upload-same")]
        facts += [_named("settled", list(settled.values()), lang)] if settled else []
        facts += [remark.say(lang) for remark in (*cards.ignored, *cards.findings.remarks)]
        questions = list(cards.findings.questions.values())[:MOST_TOLD]
        as_read = {card_id: cards.designs[card_id] for card_id in settled}
        faults_first = sorted((cards.designs | settled).values(), key=lambda card: card.understood)
        shown, pager = paged(faults_first, self.page, lang)
        return ListPreview(
            title=say(lang, "upload-preview", file=upload.name),
            summary=cards.summary_apart_from(followed).say(lang),
            facts=facts,
            questions=[_question(question, lang) for question in questions],
            answer_first=None if upload.is_ready else words(lang, "upload-answer-first"),
            only_judges=words(lang, "upload-only-judges"),
            submit=words(lang, "upload-adopt"),
            entries=[
                replace(
                    entry_view(club, card, as_read.get(card.id), lang),
                    row=say(lang, "upload-row", row=cards.place_of(card.id)),
                )
                for card in shown
            ],
            pager=pager,
        )


def _question(question: Question, lang: Lang) -> ColumnQuestion:
    labels = {True: words(lang, "upload-is-rules"), False: words(lang, "upload-is-flavour")}
    answers = [
        Chip(label, question.is_rules is is_rules, AnswerColumn(question.key, is_rules))
        for is_rules, label in labels.items()
    ]
    return ColumnQuestion(question.asked.say(lang), answers)


def _progress(upload: Upload, lang: Lang) -> ReadingProgress:
    total = len(upload.cards.designs)
    return ReadingProgress(
        label=words(lang, "upload-reading"), done=total - len(upload.unread), of=total
    )


def _named(sort: str, cards: list[Design], lang: Lang) -> str:
    names = [card.name[lang] for card in cards[:_MOST_NAMED]] + ["…"] * (len(cards) > _MOST_NAMED)
    return say(lang, f"upload-{sort}", count=len(cards), names=", ".join(names))


def _outcome(club: Club, folder: OpenFolder | None, lang: Lang) -> Adopted:
    if folder and folder.file_problem:
        return Adopted(words(lang, "upload-done-waiting", folder=BACKUPS), [])
    cards = club.cards.values()
    links = [Link(words(lang, "upload-to-gallery"), href(page="cards"))]
    if waiting := sum(not (card.understood or card.abilities) for card in cards):
        label = words(lang, "upload-to-confirm", count=waiting)
        links.append(Link(label, href(page="cards", only="unfollowed")))
    links.append(Link(words(lang, "upload-to-game"), href(page="game", step="cards")))
    return Adopted(summary=words(lang, "upload-done", folder=BACKUPS), links=links)


@lru_cache(maxsize=4)
def _workbook(club: Club, what: Offered, lang: Lang) -> bytes:
    from lifitutor._files.card_template import card_sheet, card_template  # openpyxl is heavy

    return card_template(lang) if what == "template" else card_sheet(club.cards, lang)
