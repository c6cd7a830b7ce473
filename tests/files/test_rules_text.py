import pytest

from lifitutor._files.rules_text import LARGEST_RULES_TEXT, read_rules_text
from tests.files.sheets import refusal

MESSY = """
## **LA BOCCIOFILA**

- 1) SI TIRA A TURNO.**
- 2) IL PALLINO VA OLTRE LA METÀ  \n(ES: 10-12 PASSI).**

**3) OGNI SQUADRA HA LE SUE BOCCE.(4/4)**

**4) A PARI DISTANZA SI CONTANO**

**2 PUNTI, ENTRO**
1.5 METRI.

---
## Aggiunte
Decise in assemblea.
43. Chi perde offre.
44 - Non si corre.
Regola 45: Il più giovane misura.
Regola 46
Si saluta.
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_messy_text_gives_clean_rules_by_number(encoding, line_end):
    assert read_rules_text(MESSY.replace("\n", line_end).encode(encoding), "regole.txt") == {
        1: "SI TIRA A TURNO.",
        2: "IL PALLINO VA OLTRE LA METÀ (ES: 10-12 PASSI).",
        3: "OGNI SQUADRA HA LE SUE BOCCE.(4/4)",
        4: "A PARI DISTANZA SI CONTANO 2 PUNTI, ENTRO 1.5 METRI.",
        43: "Chi perde offre.",
        44: "Non si corre.",
        45: "Il più giovane misura.",
        46: "Si saluta.",
    }


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"43) Una.\n\nRegola 43: Due.", ("list-rule-twice", 3)),
        (b"43)\n44) Una.", ("list-rule-empty", 1)),
        (b"42) Una.\n43 Chi perde offre.", ("list-rule-unmarked", 2)),
        (b"42) Una.\n43\tChi perde offre.", ("list-rule-unmarked", 2)),
        ("42) Una.\n👉 43) Chi perde offre.".encode(), ("list-rule-unmarked", 2)),
        (b"42) Una. 43) Due.\n44) Tre.", ("list-rule-unmarked", 1)),
        (b"0) Premessa.\n1) Una.", ("list-rule-zero", 1)),
        (b"Solo parole.", ("list-no-rules", None)),
        (b"PK\x03\x04 1) Word", ("list-rules-not-text", None)),
        (b"x" * (LARGEST_RULES_TEXT + 1), ("file-too-large", None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_text_that_cannot_be_trusted_is_refused_with_the_line(content, expected):
    assert refusal(content, reader=read_rules_text) == expected


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("**43) Vale 2*3, o attacco * 2.**", {43: "Vale 2*3, o attacco * 2."}),
        ("* 43) Si *deve* tirare.", {43: "Si deve tirare."}),
        ("1) Si pescano\n2 carte.", {1: "Si pescano 2 carte."}),
        ("1) SI PESCANO\n2 CARTE.\n2) Due.", {1: "SI PESCANO 2 CARTE.", 2: "Due."}),
        ("43) Tranne (vedi 44) le torri.", {43: "Tranne (vedi 44) le torri."}),
    ],
)
def test_a_number_or_a_times_sign_within_a_rule_stays_in_it(text, rules):
    assert read_rules_text(text.encode(), "regole.txt") == rules
