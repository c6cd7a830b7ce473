"""Where the Predict and Do levels are kept. A rule has such a level once its file is there."""

from pathlib import Path
from typing import Literal

from lifitutor._scenario.lessons import SCENARIOS

GUIDED_TURN = SCENARIOS / "do" / "first-turn.yaml"


def level_file(stage: Literal["predict", "do"], rule: int) -> Path:
    return SCENARIOS / stage / f"{rule:02}.yaml"
