"""`lifitutor init` and `lifitutor passphrase`"""

from pathlib import Path

import typer

from lifitutor._cli.terminal import show
from lifitutor._club.creation import create_club
from lifitutor._club.passphrase import set_passphrase
from lifitutor._club.store import Store
from lifitutor._words import Lang, say


def init_club(folder: Path, name: str | None, lang: Lang) -> None:
    passphrase = create_club(folder, name, lang)
    show(
        say(lang, "club-created", folder=str(folder)),
        say(lang, "club-created-cards"),
        say(lang, "club-created-start"),
        say(lang, "club-created-passphrase", passphrase=passphrase),
    )


def change_passphrase(folder: Path, lang: Lang) -> None:
    again = say(lang, "club-passphrase-again")
    prompt = say(lang, "club-passphrase-prompt")
    set_passphrase(Store(folder), typer.prompt(prompt, hide_input=True, confirmation_prompt=again))
    show(say(lang, "club-passphrase-changed"))
