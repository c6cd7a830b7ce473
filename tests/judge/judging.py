"""A judge who uses the bench through its views, by the labels that they would read."""

from lifitutor._app import Visit


def plain(pieces):
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)


class Judge:
    def __init__(
        self, address="?page=bench", lang="en", kept=None, folder=None, origin="http://club.test/"
    ):
        self.visit, self.taps = Visit(lang, address, folder=folder, owns_page=True), 0
        self.visit.tap({"do": "recall", "kept": kept, "origin": origin})

    @property
    def view(self):
        return self.visit.view()

    @property
    def desk(self):
        return self.visit.screen.desk

    @property
    def state(self):
        return self.desk.played.state

    def options(self):
        """Each option within reach, with the title of its group."""
        view = self.view
        menus = [view["panel"]] if view["panel"] else [view["dock"], view["tools"]]
        for menu in menus:
            for group in menu["groups"]:
                yield from ((group["title"], option) for option in group["options"])
            if menu["submit"]:
                yield None, menu["submit"]

    def send(self, **tap):
        self.taps += 1
        self.visit.tap({**tap, "lang": self.visit.lang})
        return self

    def tap(self, *labels):
        """A label may be `group title > label`."""
        for wanted in labels:
            title, _, label = wanted.rpartition(" > ")
            offered = [o for group, o in self.options() if o["key"] and title in ("", group)]
            found = [o for o in offered if o["label"] == label]
            found = found or [o for o in offered if o["label"].startswith(label)]
            assert found, f"{wanted} is not among {[o['label'] for o in offered]}"
            self.send(do="choose", key=found[0]["key"])
        return self

    def field(self, label):
        fields = [group["field"] for group in self.view["panel"]["groups"]]
        return next(field for field in fields if field and field["label"] == label)

    def type(self, label, text):
        return self.send(do="type", key=self.field(label)["key"], text=text)

    def square(self, number):
        return self.send(do="pick", sort="square", square=number)

    def card(self, key):
        return self.send(do="pick", sort="card", card=key)

    @property
    def verdicts(self):
        return [
            move["verdict"] and move["verdict"]["id"] for move in self.view["steps"][-1]["moves"]
        ]

    @property
    def ruling(self):
        return " ".join(plain(event["text"]) for event in self.view["steps"][-1]["lead"])

    @property
    def certainty(self):
        return [each["sort"] for each in self.view["steps"][-1]["certainty"]["headlines"]]

    @property
    def shared(self):
        share = self.tap("Share").view["panel"]["share"]
        self.send(do="close")
        return share

    def reloaded(self, address=None):
        view = self.view
        return Judge(address or view["address"], self.visit.lang, view["kept"], self.visit.folder)


def bolt_and_shield():
    judge = Judge().square(20).tap("Ogre", "Red’s hand", "Bolt", "Blue’s hand", "Shield")
    return judge.tap("Decks, graves", "Omen", "Try…", "Red plays Bolt", "Blue plays Shield")
