"""Damage done to a real sample: to its data, or to its bytes."""

from copy import deepcopy

from lifitutor._words import LANGUAGES

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 7, 32, 33, 200, 999, 1000, 10**14, 10**40, "1.5", "08"),
    *("", " ", "red", "blue", "nobody", "red.", "blue.ogre", "red.red.bolt", "no", "null", "any"),
    *("{ $x }", "<b>", "a: b", "più 🐺", "\x1b[2J", "\u2028", "x" * 300, "annul", "by hand"),
    *([], {}, [[]], [None], [{}], {"it": "", "en": ""}, {"": ""}, {"1": 1}),
]
ODD_BYTES = [
    *(bytes([byte]) for byte in b":-,[]{}#&*!|>'\"%@`?\\\t\n\r \x00\xff\xc3"),
    *(b"&a ", b"*a", b"<<: ", b"---\n", b"...\n", b"!!binary ", b"? ", b"\\ud83d", b"9" * 30),
    *(text.encode() for text in "\ufeff\x85\u2028\xa0“"),
]


def parts_of(data):
    """Every container with each of its keys or indexes, at any depth."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from parts_of(data[key])


class Mutator:
    """Most changes borrow from another sample, so that the result often gets past the reader."""

    def __init__(self, samples, more=()):
        self.under = {}
        self.pairs = []
        for holder, key in (part for sample in (*samples, *more) for part in parts_of(sample)):
            if isinstance(key, str) and key not in LANGUAGES:
                self.under.setdefault(key, []).append(holder[key])
                self.pairs.append((key, holder[key]))

    def mutated(self, sample, chance):
        data = deepcopy(sample)
        for _ in range(chance.choice((1, 1, 2, 4))):
            parts = [(holder, key) for holder, key in parts_of(data) if key not in LANGUAGES]
            if parts:
                self._change(*chance.choice(parts), parts, chance)
        return data

    def _change(self, holder, key, parts, chance):
        value, how = holder[key], chance.random()
        if how < 0.15:
            del holder[key]
        elif how < 0.3:
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
        elif how < 0.5:
            alike = [h[k] for h, k in parts if type(h[k]) is type(value)]
            holder[key] = deepcopy(chance.choice(alike))
        elif isinstance(holder, list):
            holder.insert(chance.randint(0, len(holder)), deepcopy(value))
        elif how < 0.6:
            other, borrowed = chance.choice(self.pairs)
            holder[other] = deepcopy(borrowed)
        elif how < 0.65:
            holder[str(chance.choice([*ODD_VALUES, *(k for _, k in parts)]))] = holder.pop(key)
        else:
            holder[key] = deepcopy(chance.choice(self.under.get(key, ODD_VALUES)))


def damaged(content, chance):
    for _ in range(chance.choice((1, 1, 2, 5))):
        at, how = chance.randrange(len(content) + 1), chance.random()
        if how < 0.5:
            content = content[:at] + chance.choice(ODD_BYTES) + content[at + chance.randint(0, 1) :]
        elif how < 0.7:
            content = content[:at] + content[at + chance.randint(1, 12) :]
        elif how < 0.75:
            content = content[:at]
        else:
            lines = content.split(b"\n")
            line = lines.pop(chance.randrange(len(lines)))
            for _ in range(chance.randint(1, 2)):
                lines.insert(chance.randint(0, len(lines)), chance.choice((b"", b"  ")) + line)
            content = b"\n".join(lines)
    return content


def assert_explained(error):
    italian, english = (error.say(lang) for lang in LANGUAGES)
    assert italian != english
    (italian + english).encode()
