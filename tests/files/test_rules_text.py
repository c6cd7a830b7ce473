from textwrap import fill

import pytest

from lifitutor._files.rules_text import LARGEST_RULES_TEXT, rules_and_notices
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
    assert rules_and_notices(
        MESSY.replace("\n", line_end).encode(encoding), "regole.txt"
    ).rules == {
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
    assert refusal(content, reader=rules_and_notices) == expected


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
    assert rules_and_notices(text.encode(), "regole.txt").rules == rules


def read(text):
    """The rules, and for each sort of notice the lines that it names."""
    rules, notices = rules_and_notices(text.encode(), "regole.txt")
    causes = [notice.args["cause"] for notice in notices]
    assert all(notice.say("it") != notice.say("en") for notice in notices)
    return rules, {
        cause.key.removeprefix("file-rules-"): [int(n.args["line"]) for n in cause.args["lines"]]
        for cause in causes
    }


@pytest.mark.parametrize(
    ("text", "rules", "named"),
    [
        ("1) Vai alla casella\n12. Poi tira.", {1: "Vai alla casella 12. Poi tira."}, {}),
        ("1. Vedi la regola\n12.\n2. Due.", {1: "Vedi la regola 12.", 2: "Due."}, {}),
        ("1) Vedi la\nregola 2.\n2) Due.", {1: "Vedi la regola 2.", 2: "Due."}, {}),
        ("1) Vale\n12. Poi.\n12) Altra.", {1: "Vale 12. Poi.", 12: "Altra."}, {}),
        ("1) Scende a\n0. Poi esce.", {1: "Scende a 0. Poi esce."}, {}),
        ("1. Vale\n12. Poi.\n2. Due.", {1: "Vale 12. Poi.", 2: "Due."}, {"joined": [2]}),
        ("1. Una\n12. Altra", {1: "Una", 12: "Altra"}, {"begun": [2]}),
        ("1. Una\n2. Due\n3. Tre", {1: "Una", 2: "Due", 3: "Tre"}, {}),
        ("12. Altra.\n1. Una.", {1: "Una.", 12: "Altra."}, {}),
        ("1) Una.\n2 le torri.\n3) Tre.", {1: "Una.", 2: "le torri.", 3: "Tre."}, {}),
        ("1 si tira.\n2) Due.", {1: "si tira.", 2: "Due."}, {}),
        ("1) Una.\n2 le torri.", {1: "Una.", 2: "le torri."}, {"begun": [2]}),
        ("1) Una\n2 le torri", {1: "Una 2 le torri"}, {"joined": [2]}),
        ("1) Una.\n5 le torri.", {1: "Una. 5 le torri."}, {"joined": [2]}),
        ("1) Una.\n2 carte bastano.\n2) Due.", {1: "Una. 2 carte bastano.", 2: "Due."}, {}),
        ("1) Una.\nLE TORRI\n2) Due.", {1: "Una.", 2: "Due."}, {"left_out": [2]}),
        ("1) UNA.\n\nLE TORRI:\n\n2) DUE.", {1: "UNA.", 2: "DUE."}, {"left_out": [3]}),
        ("1) Una.\n\nTORRI\n\nEccole.\n2) Due.", {1: "Una.", 2: "Due."}, {"left_out": [3, 5]}),
        ("1) UNA.\nTORRI\n2) DUE.", {1: "UNA. TORRI", 2: "DUE."}, {"joined": [2]}),
        ("1) Una.\n\nLe torri\n2) Due.", {1: "Una. Le torri", 2: "Due."}, {"joined": [3]}),
        ("1) Una.\nMAI DUE VOLTE.\n2) Due.", {1: "Una. MAI DUE VOLTE.", 2: "Due."}, {}),
        ("Regola 1\nSI TIRA\n\n2) Due.", {1: "SI TIRA", 2: "Due."}, {}),
        ("1) Vale la carta\n#3 del mazzo.", {1: "Vale la carta #3 del mazzo."}, {}),
        ("REGOLE\n1) Una.\n# Torri\n2) Due.", {1: "Una.", 2: "Due."}, {}),
        ("Si gioca in due.\n1) Una.\n# Note\nAltro.", {1: "Una."}, {"left_out": [1, 4]}),
    ],
)
def test_each_line_is_read_right_or_named(text, rules, named):
    assert read(text) == (rules, named)


def test_a_notice_names_a_few_lines_and_counts_the_rest():
    text = "".join(f"{number}) Testo.\n\nTITOLO\n" for number in range(1, 21))
    (notice,) = rules_and_notices(text.encode(), "regole.txt").notices
    assert "regole.txt" in notice.say("it")
    assert "«TITOLO» (riga 24) e altre 12 righe" in notice.say("it")


UNWRAPPED = """\
## **REGOLE DELLA CASA**

- 1) SI PARTE CON 2 CARTE E SI ARRIVA ALLA CASELLA 12. POI SI TORNA.**
- 2) VALE LA REGOLA 3. NEGLI ALTRI CASI DECIDE IL**

**PIU' ANZIANO.**

**3) CHI HA 4 CARTE PASSA.(2/2)**

**(LO DICE LUI)**

**4) SI VINCE A 5. CHI PERDE OFFRE.**
"""


def test_a_text_reads_the_same_at_whatever_width_it_is_wrapped():
    whole = read(UNWRAPPED)
    assert whole[0][2] == "VALE LA REGOLA 3. NEGLI ALTRI CASI DECIDE IL PIU' ANZIANO."
    for width in range(1, 80):
        lines = (fill(line, width, break_long_words=False) for line in UNWRAPPED.split("\n"))
        assert read("\n".join(lines))[0] == whole[0], width


def test_a_rule_that_is_named_needs_no_mark_after_its_number():
    read = rules_and_notices(b"1) Si gioca in due.\nArt. 2 Le torri si assaltano.", "r.txt")
    assert read == ({1: "Si gioca in due.", 2: "Le torri si assaltano."}, ())


@pytest.mark.parametrize("heading", ["Capitolo 2 - Le profezie", "Le torri"])
def test_a_last_line_that_could_be_a_heading_is_named(heading):
    text = f"1) Si gioca in due.\n2) Vince il primo.\n{heading}\n3) Si pesca una carta."
    [notice] = rules_and_notices(text.encode(), "r.txt").notices
    assert heading in notice.say("en")


def test_a_rule_that_is_cited_at_the_start_of_a_line_is_not_that_rule():
    text = "1) Vale come dice la regola\n3) e non di più.\n2) Si pesca.\n3) Si scarta."
    rules = rules_and_notices(text.encode(), "r.txt").rules
    assert (rules[1], rules[3]) == ("Vale come dice la regola 3) e non di più.", "Si scarta.")
