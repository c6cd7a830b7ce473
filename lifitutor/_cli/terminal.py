"""Writing to the terminal."""

import json
import re
import sys

# A name in a file must not be able to move the cursor, recolour or reorder the terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def show(*lines: str) -> None:
    print(_CONTROLS.sub("\ufffd", "\n".join(lines)))


def complain(line: str) -> None:
    print(_CONTROLS.sub("\ufffd", line), file=sys.stderr)


def show_json(data: object) -> None:
    print(json.dumps(data))
