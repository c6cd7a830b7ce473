"""`lifitutor restore`, which `serve` offers when it is needed."""

import sys
from pathlib import Path

import typer

from lifitutor._cli.terminal import complain, show
from lifitutor._club.backups import backups_in, go_on_from
from lifitutor._club.store import LockedError, Store
from lifitutor._words import ExplainedError, Lang, say


def restore_store(folder: Path, lang: Lang) -> None:
    backups = list(backups_in(folder))
    if not backups:
        raise ExplainedError("store-no-copies", folder=str(folder))
    show(say(lang, "store-copies"))
    for number, backup in enumerate(backups, 1):
        held = {"decisions": len({each.point for each in backup.stored.decisions})}
        held["cases"] = len(backup.stored.cases)
        show(f"  {number}. {say(lang, 'store-copy', day=backup.day, **held)}")
    show(f"  0. {say(lang, 'store-as-it-is')}")
    choices = {str(number): backup for number, backup in enumerate([None, *backups])}
    while (typed := typer.prompt(say(lang, "store-which"), default="1").strip()) not in choices:
        complain(say(lang, "store-no-such-copy", last=len(backups)))
    chosen = choices[typed]
    aside = str(go_on_from(folder, chosen))
    if chosen:
        show(say(lang, "store-restored", day=chosen.day, folder=aside))
    else:
        show(say(lang, "store-kept", folder=aside))


def offer_to_restore(folder: Path, lang: Lang) -> None:
    """For an organiser who only ever double-clicks the launcher."""
    if sys.stdin and sys.stdin.isatty() and (newest := next(backups_in(folder), None)):
        try:
            if not newest.is_ahead_of(Store(folder)):
                return
            show(say(lang, "store-lost-at-start"))
        except LockedError:
            return
        except ExplainedError as error:
            complain(error.say(lang))
        restore_store(folder, lang)
