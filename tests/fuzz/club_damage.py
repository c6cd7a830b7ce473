"""Ways to damage what a club or a learner saves, and the outcomes that a reader may have."""

import json
import re
from collections import Counter
from copy import deepcopy
from random import Random

from lifitutor._words import LANGUAGES, ExplainedError

ODD_TEXTS = [
    *("", " ", "\n", "\t", "\0", "\x1b[2J", "\xa0", "\ufeff", "\u202e", "\u0301", "😀", "İß", "²"),
    *('"', "'", ";", ",", "|", "#", "*", ":", "{ $x }", "<b>", "=1+1", "#REF!", "red.x", "-"),
    *("0", "-1", "1.5", "1,000", "1e9", "1E+02", "NaN", "٣", "9" * 30, "9" * 5_000, "04/04/2026"),
    *("nome", "tipo", "profezia", "speciale", "Totale", "annulla", "format", "cards", "x" * 300),
]
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 43, 999, 1_000, 2**31, 2**63, 10**30, 0.5, 1e308),
    *([], {}, [[]], [None], [1, True], {"it": ""}, {"": {}}),
]


def with_bytes_damaged(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice((1, 1, 2, 5))):
        at, length = chance.randint(0, len(content)), chance.choice((1, 1, 2, 8, 60))
        match chance.randrange(7):
            case 0 | 1:
                content[at : at + length] = chance.randbytes(length)
            case 2:
                content[at : at + 1] = bytes([chance.choice((0, 1, 0x7F, 0x80, 0xFF))])
            case 3:
                del content[at : at + length]
            case 4:
                start = chance.randint(0, len(content))
                content[at:at] = content[start : start + length]
            case 5:
                content[at:at] = chance.choice(ODD_TEXTS).encode()
            case _:
                del content[max(at, chance.randint(0, len(content))) :]
    return bytes(content)


def with_lines_damaged(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
        words = re.split(r"(\w+)", lines[at])
        words[chance.randrange(len(words))] = chance.choice(ODD_TEXTS)
        changes = ("", lines[other], lines[at] + lines[other], f"  {lines[at]}", lines[at].lstrip())
        lines[at] = chance.choice(changes) if chance.random() < 0.5 else "".join(words)
    return "\n".join(lines)


def with_values_damaged(data, chance):
    """A copy of nested dicts and lists, with one value replaced, removed or renamed."""
    data = deepcopy(data)
    slots = list(_slots(data))
    (holder, key), (other_holder, other_key) = chance.choice(slots), chance.choice(slots)
    match chance.randrange(6):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[chance.choice([*ODD_TEXTS, str(other_key)])] = holder.pop(key)
        case 2:
            holder[key] = deepcopy(other_holder[other_key])
        case 3:
            holder[key] = chance.choice(ODD_TEXTS)
        case _:
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
    return data


def _slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])


def check_sendable(view):
    json.dumps(view, ensure_ascii=False, allow_nan=False).encode()


def check_outcomes(name, count, make, read, use):
    """Each input is either explained in both languages, or read and then put to use. A failure
    names its seed, from which `make(Random(seed))` gives the input again."""
    outcomes = Counter()
    for seed in (f"{name} {number}" for number in range(count)):
        try:
            outcomes[_outcome(make(Random(seed)), read, use)] += 1
        except BaseException as error:
            error.add_note(f"seed: {seed!r}")
            raise
    print(name, dict(outcomes))
    assert outcomes.keys() == {"read", "refused"}, "the damage is too light or too heavy to tell"


def _outcome(given, read, use):
    try:
        result = read(given)
    except ExplainedError as error:
        assert len({error.say(lang).encode() for lang in LANGUAGES}) == len(LANGUAGES)
        return "refused"
    use(result)
    return "read"
