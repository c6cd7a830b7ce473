from lifitutor._files.rules_text import rules_and_notices
from tests.files.test_rules_text import MESSY
from tests.fuzz.club_damage import (
    check_outcomes,
    check_sendable,
    with_bytes_damaged,
    with_lines_damaged,
)
from tests.fuzz.rounds import rounds

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp850", "mac_roman")


def damaged_text(chance):
    encoding = chance.choice(ENCODINGS)
    if chance.random() < 0.5:
        return with_bytes_damaged(MESSY.encode(encoding), chance)
    return with_lines_damaged(MESSY, chance).encode(encoding, errors="replace")


def read(content):
    return rules_and_notices(content, "regole.txt").rules


def write_back(rules):
    check_sendable(rules)
    assert all(number >= 1 and text and "\n" not in text for number, text in rules.items())
    plain = "".join(f"{number}) Regola {text}\n" for number, text in rules.items())
    assert list(read(plain.encode())) == list(rules) == sorted(rules)


def test_a_damaged_rules_text_gives_numbered_rules_or_is_explained():
    check_outcomes("rules", rounds(600), damaged_text, read, write_back)
