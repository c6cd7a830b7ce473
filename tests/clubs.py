"""Club folders for tests."""

from lifitutor._club.creation import create_club
from lifitutor._club.model import Decision
from lifitutor._club.watching import OpenFolder

CARDS = """\
nome;tipo;attacco;difesa;aggressività;testo
Gigi;normale;3;2;1;
Nonna;speciale;5;5;0;se viene distrutto: pesca 1 profezia
Saetta;profezia;;;;distruggi 1 mercenario
Niet;profezia;;;;annulla
Tombola;profezia;;;;in qualsiasi momento: canta una canzone a caso
"""


def read_club(folder):
    return OpenFolder(folder).club


class TestClub:
    """A new folder, opened."""

    __test__ = False

    def __init__(self, tmp_path, settings="", cards=None, rules=None):
        self.folder = tmp_path / "circolo"
        self.passphrase = create_club(self.folder, "Circolo", "it")
        with (self.folder / "club.yaml").open("a", encoding="utf-8") as file:
            file.write(settings)
        for name, text in (("mazzo.csv", cards), ("regole.txt", rules)):
            if text:
                (self.folder / name).write_text(text, "utf-8")
        self.open = OpenFolder(self.folder)

    @property
    def club(self):
        self.open.refresh()
        return self.open.club

    def decide(self, sort, about, answer="settled", words="", **switches):
        self.open.store.decide(Decision(sort, about, answer, switches, words), self.club.revision)
        return self.club
