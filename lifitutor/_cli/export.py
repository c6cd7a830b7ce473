"""`lifitutor export`"""

from pathlib import Path

from lifitutor._cli.terminal import show
from lifitutor._club.model import Club
from lifitutor._export import ExportFolder, site_files
from lifitutor._words import Lang, say


def export_pages(club: Club, folder: Path, lang: Lang, first: Lang | None) -> None:
    destination = ExportFolder(folder)
    show(say(lang, "export-working"))
    files = site_files(club, first)
    destination.replace_with(files)
    size = round(sum(map(len, files.values())) / 1e6, 1)
    show(
        say(lang, "export-done", count=len(files), size=size, folder=str(folder)),
        say(lang, "export-open", file=str(folder / "index.html")),
    )
