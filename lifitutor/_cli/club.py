"""Opening a club's folder, `lifitutor init` and `lifitutor passphrase`"""

from pathlib import Path

import typer

from lifitutor._cli.terminal import complain, show
from lifitutor._club.passphrase import set_passphrase
from lifitutor._club.watching import OpenFolder
from lifitutor._words import Lang, Message, say


def opened_with_warnings(folder: Path, lang: Lang) -> OpenFolder:
    opened = OpenFolder(folder)
    warnings = [*opened.club.notices, opened.store_problem]
    if not (opened.store_problem or opened.club.revision or opened.store.fact("passphrase")):
        warnings.append(Message("store-missing"))
    for warning in filter(None, warnings):
        complain(warning.say(lang))
    return opened


def init_club(folder: Path, name: str | None, lang: Lang, example: bool) -> None:
    from lifitutor._club.creation import create_club

    passphrase = create_club(folder, name, lang, example=example)
    show(
        say(lang, "club-created", folder=str(folder)),
        say(lang, "club-created-example" if example else "club-created-cards"),
        say(lang, "club-created-start"),
        say(lang, "club-created-passphrase", passphrase=passphrase),
    )


def change_passphrase(folder: Path, lang: Lang) -> None:
    opened = OpenFolder(folder)  # or a folder that is no club would be given a passphrase
    again = say(lang, "club-passphrase-again")
    prompt = say(lang, "club-passphrase-prompt")
    set_passphrase(opened.store, typer.prompt(prompt, hide_input=True, confirmation_prompt=again))
    opened.keep_a_copy()
    show(say(lang, "club-passphrase-changed"))
