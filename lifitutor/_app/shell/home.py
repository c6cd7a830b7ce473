"""The first page: four doors, of which the first is the learner's next step."""

from typing import ClassVar

from lifitutor._app.common.screen import LearnerScreen
from lifitutor._app.common.text import href, labels, ui
from lifitutor._app.common.views import Labels, Link, ScreenView
from lifitutor._app.rulings.notes import BasisMeaning, basis_legend
from lifitutor._app.shell.doors import door_views
from lifitutor._club.made_up import made_up_remark
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.mastery import levels_done
from lifitutor._words import Lang, say


class HomeView(ScreenView):
    text: Labels
    club: str | None
    made_up_note: str
    doors: list[Link]
    legend: list[BasisMeaning]
    assumed: Link
    take_home: Link | None


class Home(LearnerScreen, frozen=True):
    name: ClassVar[str] = "home"

    def address(self) -> dict[str, str | int]:
        return {}

    def view(self, club: Club, lang: Lang) -> HomeView:
        learn, *others = (door.entrance for door in door_views(club, self.name, lang))
        if levels_done(club, self.progress, RULES):
            learn = replace(learn, detail=ui(lang, "door-learn-again"))
        else:
            learn = replace(learn, href=href(page="start"), detail=ui(lang, "door-learn-first"))
        take_home = Link(say(lang, "pocket-home"), href(page="progress"))
        return HomeView(
            text=labels(lang, "headline", "tagline", "legend"),
            club=club.name,
            made_up_note=made_up_note(club, "ui-made_up_note", lang),
            doors=[learn, *others],
            legend=basis_legend(club, lang),
            assumed=Link(ui(lang, "all_assumptions"), href(page="assumed")),
            take_home=take_home if club.is_live and club.public_address else None,
        )


def made_up_note(club: Club, usual: str, lang: Lang) -> str:
    remark = made_up_remark(club, usual).say(lang)
    return f"{remark} {say(lang, 'club-home-note')}" if club.supplied else remark
