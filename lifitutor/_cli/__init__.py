"""The `lifitutor` command. Each subcommand imports what it needs, so that all start quickly."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lifitutor._cli.help import Command, Group
from lifitutor._cli.terminal import complain, show
from lifitutor._words import ExplainedError, Lang, system_language

if TYPE_CHECKING:
    from lifitutor._club.model import Club
    from lifitutor._club.watching import OpenFolder

BAD_INPUT = 2

app = typer.Typer(
    cls=Group,
    rich_markup_mode=None,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class Language(StrEnum):
    IT = "it"
    EN = "en"


LangOption = Annotated[Language | None, typer.Option("--lang", metavar="it|en")]
ClubOption = Annotated[Path | None, typer.Option("--club", metavar="DIR")]
RequiredClubOption = Annotated[Path, typer.Option("--club", metavar="DIR")]
JsonOption = Annotated[bool, typer.Option("--json")]


def _chosen(language: Language | None) -> Lang | None:
    return None if language is None else "it" if language is Language.IT else "en"


@contextmanager
def _speaking(language: Language | None) -> Iterator[Lang]:
    lang = _chosen(language) or system_language()
    try:
        yield lang
    except ExplainedError as error:
        complain(error.say(lang))
        raise typer.Exit(BAD_INPUT) from None


def _folder_at(path: Path | None, lang: Lang) -> "OpenFolder | None":
    if path is None:
        return None
    from lifitutor._cli.club import opened_with_warnings

    return opened_with_warnings(path, lang)


def _club_at(path: Path | None, lang: Lang) -> "Club":
    from lifitutor._club.opening import club_in

    return club_in(_folder_at(path, lang))


@contextmanager
def _collecting_rarely() -> Iterator[None]:
    """A short command is mostly imports, which make many objects and next to no garbage."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"lifitutor {version('lifitutor')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


@app.command(cls=Command)
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N")] = 5006,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    open_browser: Annotated[bool, typer.Option("--open")] = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.restore import offer_to_restore
    from lifitutor._web import server

    with _speaking(lang) as spoken:
        if club:
            offer_to_restore(club, spoken)
        server.serve(port, lan, _chosen(lang), open_browser, _folder_at(club, spoken))


@app.command(
    cls=Command, context_settings={"allow_extra_args": True, "ignore_unknown_options": True}
)
def lab(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Option("--dir", metavar="DIR")] = None,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.lab import open_lab

    with _speaking(lang) as spoken:
        open_lab(_club_at(club, spoken), folder, context.args, spoken)


@app.command(cls=Command)
def run(
    scenario: Annotated[str, typer.Argument(metavar="FILE|RULE")],
    reading: Annotated[list[str] | None, typer.Option(metavar="ID=OPTION")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    with _collecting_rarely(), _speaking(lang) as spoken:
        from lifitutor._cli.run import run_one

        run_one(_folder_at(club, spoken), scenario, reading or [], as_json, spoken)


@app.command(cls=Command)
def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="PATH...")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.check import check_all

    with _speaking(lang) as spoken:
        raise typer.Exit(check_all(_club_at(club, spoken), paths or [], as_json, spoken))


# A question may begin with a dash, and need not be quoted.
@app.command(cls=Command, context_settings={"ignore_unknown_options": True})
def ask(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.ask import answer_question

    with _speaking(lang) as spoken:
        answer_question(_club_at(club, spoken), " ".join(question), as_json, spoken)


@app.command(cls=Command)
def drill(
    rule: Annotated[str, typer.Argument(metavar="RULE")],
    count: Annotated[int, typer.Option(metavar="N")] = 20,
    seed: Annotated[int, typer.Option(metavar="N")] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR")] = Path("drills"),
    kind: Annotated[str, typer.Option("--kind", metavar="KIND")] = "yes-no",
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.drill import write_drills

    with _speaking(lang) as spoken:
        write_drills(_club_at(club, spoken), rule, kind, count, seed, out, as_json, spoken)


@app.command(cls=Command)
def cards(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.cards import show_cards

    with _speaking(lang) as spoken:
        _folder_at(club, spoken)  # a bad folder is reported here too
        show_cards(file, as_json, spoken)


@app.command(cls=Command)
def simulate(
    games: Annotated[int, typer.Option(min=1, metavar="N")] = 100,
    seed: Annotated[int, typer.Option(metavar="N")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=61, metavar="N")] = 1,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.simulate import simulate_games

    with _speaking(lang) as spoken:
        simulate_games(_club_at(club, spoken), games, seed, jobs, as_json, spoken)


@app.command(cls=Command)
def edges(
    card: Annotated[list[str] | None, typer.Option(metavar="ID")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=61, metavar="N")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    from lifitutor._cli.edges import show_edges

    with _speaking(lang) as spoken:
        show_edges(_club_at(club, spoken), card or None, jobs, as_json, spoken)


@app.command(cls=Command)
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    name: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    lang: LangOption = None,
    example: Annotated[bool, typer.Option("--example")] = False,
) -> None:
    from lifitutor._cli.club import init_club

    with _speaking(lang) as spoken:
        init_club(folder, name, spoken, example)


@app.command(cls=Command)
def passphrase(
    club: RequiredClubOption,
    lang: LangOption = None,
) -> None:
    from lifitutor._cli.club import change_passphrase

    with _speaking(lang) as spoken:
        change_passphrase(club, spoken)


@app.command(cls=Command)
def restore(
    club: RequiredClubOption,
    lang: LangOption = None,
) -> None:
    from lifitutor._cli.restore import restore_store

    with _speaking(lang) as spoken:
        restore_store(club, spoken)


@app.command(cls=Command)
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    lang: LangOption = None,
    club: ClubOption = None,
    as_app: Annotated[bool, typer.Option("--app")] = False,
    no_casebook: Annotated[bool, typer.Option("--no-casebook")] = False,
    runtime: Annotated[Path | None, typer.Option("--runtime", metavar="DIR")] = None,
) -> None:
    from lifitutor._cli.export import export_app, export_pages

    with _speaking(lang) as spoken:
        if as_app:
            export_app(
                _club_at(club, spoken), folder, spoken, _chosen(lang), runtime, not no_casebook
            )
        elif no_casebook or runtime:
            raise ExplainedError(
                "pocket-app-only", option="--runtime" if runtime else "--no-casebook"
            )
        else:
            export_pages(_club_at(club, spoken), folder, spoken, _chosen(lang))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character should show a stand-in, not stop the command.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    atexit.register(gc.freeze)  # or Python would sweep every module, only to exit
    app(prog_name="lifitutor")
