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

from lifitutor._cli.terminal import complain, show
from lifitutor._game.rules import RULES
from lifitutor._words import ExplainedError, Lang, system_language

if TYPE_CHECKING:
    from lifitutor._club.model import Club
    from lifitutor._club.watching import OpenFolder

BAD_INPUT = 2
_ANY_RULE = f"{RULES[0]} to {RULES[-1]}"

app = typer.Typer(
    help=f"A tutor and a judge for the club's {len(RULES)} rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class Language(StrEnum):
    IT = "it"
    EN = "en"


LangOption = Annotated[
    Language | None, typer.Option("--lang", help="Italian or English. Default: the system's.")
]
ClubOption = Annotated[
    Path | None, typer.Option("--club", metavar="DIR", help="Follow the club in this folder.")
]
RequiredClubOption = Annotated[
    Path, typer.Option("--club", metavar="DIR", help="The club's folder.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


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
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 5006,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network in.")
    ] = False,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the browser; with --lan, on the page to project.")
    ] = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Serve the web app, on this machine only unless --lan is given."""
    from lifitutor._cli.restore import offer_to_restore
    from lifitutor._web import server

    with _speaking(lang) as spoken:
        if club:
            offer_to_restore(club, spoken)
        server.serve(port, lan, _chosen(lang), open_browser, _folder_at(club, spoken))


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Option("--dir", help="Where your copy of the notebooks is kept.")
    ] = None,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Open JupyterLab on your own copy of the notebooks. Other options go to JupyterLab."""
    from lifitutor._cli.lab import open_lab

    with _speaking(lang) as spoken:
        open_lab(_club_at(club, spoken), folder, context.args, spoken, _chosen(lang))


@app.command()
def run(
    scenario: Annotated[str, typer.Argument(metavar="FILE|RULE", help=f"A file, or {_ANY_RULE}.")],
    reading: Annotated[
        list[str] | None, typer.Option(metavar="ID=OPTION", help="Switch a reading. Repeatable.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Play a scenario, or a rule's lesson, and explain it."""
    with _collecting_rarely(), _speaking(lang) as spoken:
        from lifitutor._cli.run import run_one

        run_one(_folder_at(club, spoken), scenario, reading or [], as_json, spoken)


@app.command()
def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders. Default: the bundled scenarios.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Compare scenarios with what they expect. Exits 1 if any differs."""
    from lifitutor._cli.check import check_all

    with _speaking(lang) as spoken:
        raise typer.Exit(check_all(_club_at(club, spoken), paths or [], as_json, spoken))


# A question may begin with a dash, and need not be quoted.
@app.command(context_settings={"ignore_unknown_options": True})
def ask(
    question: Annotated[list[str], typer.Argument(help="In Italian or English, or a number.")],
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Find the rules that answer a question, or learn that none does."""
    from lifitutor._cli.ask import answer_question

    with _speaking(lang) as spoken:
        answer_question(_club_at(club, spoken), " ".join(question), as_json, spoken)


@app.command()
def drill(
    rule: Annotated[str, typer.Argument(metavar="RULE", help=f"{_ANY_RULE}.")],
    count: Annotated[int, typer.Option(help="How many drills.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same files.")] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Made if missing.")] = Path("drills"),
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Write fresh yes-or-no exercises on a rule, as scenario files."""
    from lifitutor._cli.drill import write_drills

    with _speaking(lang) as spoken:
        write_drills(_club_at(club, spoken), rule, count, seed, out, as_json, spoken)


@app.command()
def cards(
    file: Annotated[Path, typer.Argument(help="A card list: xlsx, ods, CSV or YAML.")],
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Read a card list, and show how each card's text is understood."""
    from lifitutor._cli.cards import show_cards

    with _speaking(lang) as spoken:
        _folder_at(club, spoken)  # a bad folder is reported here too
        show_cards(file, as_json, spoken)


@app.command()
def simulate(
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 0,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="How many processes.")] = 1,
    as_json: JsonOption = False,
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Play random games with the starter set, and count the rules that come up."""
    from lifitutor._cli.simulate import simulate_games

    with _speaking(lang) as spoken:
        simulate_games(_club_at(club, spoken), games, seed, jobs, as_json, spoken)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if missing.")],
    name: Annotated[str | None, typer.Option(help="The club's name.")] = None,
    lang: LangOption = None,
    example: Annotated[
        bool, typer.Option("--example", help="Fill it with a made-up club, to look around.")
    ] = False,
) -> None:
    """Make a club folder: settings, a spreadsheet for the cards, and a launcher."""
    from lifitutor._cli.club import init_club

    with _speaking(lang) as spoken:
        init_club(folder, name, spoken, example)


@app.command()
def passphrase(
    club: RequiredClubOption,
    lang: LangOption = None,
) -> None:
    """Change the judges' passphrase."""
    from lifitutor._cli.club import change_passphrase

    with _speaking(lang) as spoken:
        change_passphrase(club, spoken)


@app.command()
def restore(
    club: RequiredClubOption,
    lang: LangOption = None,
) -> None:
    """Put back a dated copy of the club's decisions and casebook."""
    from lifitutor._cli.restore import restore_store

    with _speaking(lang) as spoken:
        restore_store(club, spoken)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if missing.")],
    lang: LangOption = None,
    club: ClubOption = None,
) -> None:
    """Write the rulebook, its search, the sheet and the lessons as pages that need no server."""
    from lifitutor._cli.export import export_pages

    with _speaking(lang) as spoken:
        export_pages(_club_at(club, spoken), folder, spoken, _chosen(lang))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character should show a stand-in, not stop the command.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    atexit.register(gc.freeze)  # or Python would sweep every module, only to exit
    app(prog_name="lifitutor")
