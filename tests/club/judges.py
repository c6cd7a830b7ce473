"""Someone at the club's pages, who taps as the front end would."""

from lifitutor._app import Visit
from lifitutor._club.opening import no_club
from lifitutor._files.changing import changed
from lifitutor._judge.cases import bundled_case
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import Situation

LANDSLIDE = "readings/mass.several"


class Member:
    def __init__(self, club, address=""):
        self.visit = Visit("en", address, folder=club and club.open, owns_page=True)

    @property
    def view(self):
        return self.visit.view()

    def tap(self, deed, **more):
        self.visit.tap({"do": deed, **more})
        return self.view

    def signed_in(self, phrase):
        self.tap("sign", phrase=phrase)
        return self

    def open_save_form(self, address):
        dock = self.tap("go", address=address)["dock"]
        options = [option for group in dock["groups"] for option in group["options"]]
        key = next(each["key"] for each in options if each["label"] == "Save to the casebook")
        return self.tap("choose", key=key, lang="en")

    def save(self, address, title="Landslide", note=""):
        self.open_save_form(address)
        return self.tap("save", title=title, note=note)

    def question(self, key):
        groups = [group for section in self.view["sections"] for group in section["groups"]]
        return next(each for group in groups for each in group["questions"] if each["key"] == key)

    def propose(self, key, answer, **fields):
        self.tap("go", address=f"page=questions&decide={key}")
        self.tap("propose", key=key, fields={"answer": answer, **fields})
        return self.question(key)["deciding"]["preview"]

    def decide(self, key, answer, **fields):
        self.tap("confirm", key=key, revision=self.propose(key, answer, **fields)["revision"])
        return self.question(key)


def on_the_bench(case=LANDSLIDE):
    """The address of a bundled case, freed of its own readings so that it follows the club."""
    spec = changed(bundled_case(no_club(), case).spec, readings={})
    return f"page=bench&s={Lines(Situation.changed_to(no_club(), spec)).token}"
