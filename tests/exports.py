"""One export for every test that reads one, of a club whose texts are full of markup."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.testing import CliRunner

from lifitutor._cli import app
from tests.clubs import TestClub
from tests.rule_numbers import NO_SUCH_RULE

MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;"
ADDED_RULE = NO_SUCH_RULE
RULES_TEXT = f"13) Niente trabocchetti {MARKUP}\n{ADDED_RULE}) Chi perde offre la pizza {MARKUP}\n"


@cache
def _export() -> TemporaryDirectory:
    scratch = TemporaryDirectory()
    root = Path(scratch.name)
    club = TestClub(root, rules=RULES_TEXT)
    settings = club.folder / "club.yaml"
    named = settings.read_text("utf-8").replace('"Circolo"', json.dumps(f"Circolo {MARKUP}"))
    settings.write_text(named, "utf-8")
    club.decide("assumption", "winning", "own_words", f"Vince chi ride {MARKUP}")
    club.decide("assumption", "battle", "own_words", f"A braccio di ferro {MARKUP}")
    result = CliRunner().invoke(app, ["export", str(root / "il sito"), "--club", str(club.folder)])
    assert result.exit_code == 0, result.output
    return scratch


def exported() -> Path:
    return Path(_export().name) / "il sito"
