"""`lifitutor export`"""

from pathlib import Path

from lifitutor._cli.terminal import show
from lifitutor._club.model import Club
from lifitutor._export import ExportFolder, site_files
from lifitutor._words import Lang, say


def export_pages(club: Club, folder: Path, lang: Lang, first: Lang | None) -> None:
    destination = ExportFolder(folder)
    show(say(lang, "export-working"))
    _write(destination, folder, site_files(club, first), lang)
    show(say(lang, "export-open", file=str(folder / "index.html")))


def export_app(
    club: Club, folder: Path, lang: Lang, first: Lang | None, runtime: Path | None, casebook: bool
) -> None:
    from lifitutor._pocket.runtime import runtime_files
    from lifitutor._pocket.site import app_files

    destination = ExportFolder(folder)
    fetched = runtime_files(runtime, lambda name: show(say(lang, "pocket-fetching", file=name)))
    show(say(lang, "pocket-working"))
    _write(destination, folder, app_files(club, fetched, first, casebook=casebook), lang)
    show(say(lang, "pocket-public" if club.folder else "pocket-no-club", casebook=int(casebook)))
    show(say(lang, "pocket-publish"))
    if club.folder and not club.public_address:
        show(say(lang, "pocket-no-address"))


def _write(destination: ExportFolder, folder: Path, files: dict[str, bytes], lang: Lang) -> None:
    destination.replace_with(files)
    size = round(sum(map(len, files.values())) / 1e6, 1)
    show(say(lang, "export-done", count=len(files), size=size, folder=str(folder)))
