"""What was left out, or taken for granted, in reading the club's folder. See notices.js."""

import os

from lifitutor._app.common.views import View
from lifitutor._club.model import Club
from lifitutor._words import Lang, say


class Notices(View):
    title: str
    lines: list[str]


def notices_view(club: Club, lang: Lang) -> Notices | None:
    if not club.notices:
        return None
    title = say(lang, "club-notices", count=len(club.notices))
    # Members have no use for where the folder is on the organiser's computer.
    lines = [each.say(lang).replace(f"{club.folder}{os.sep}", "") for each in club.notices]
    return Notices(title, lines)
