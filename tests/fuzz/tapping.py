"""Taps for the fuzzer of visits: those that a view offers, and what a faulty page makes of them."""

from base64 import b64encode

from lifitutor._club.opening import no_club
from lifitutor._judge.cases import bundled_case
from lifitutor._judge.exporting import scenario_file
from lifitutor._judge.history import Lines
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import progress_text
from tests.clubs import CARDS

ODD_TEXTS = ["", " ", "0", "-1", "99", "²", "\0", "\ud83d", "😀", "<b>{ $x }", "%", "x" * 5000]
ODD_VALUES = [*ODD_TEXTS, None, True, False, 0, 1, -1, 7, 10**30, 1.5, float("nan"), [], [[]], {}]
TYPED = ["Knight", "2 x Knigt, Bolt", "destroy 1", "pesca 1 profezia", "trap: annul", *ODD_TEXTS]
SOME_PROGRESS = progress_text(Progress().passed("14.do", 14).missed("7.predict", 7))


def parts_of(data):
    """Every dictionary in a view, however deep."""
    if isinstance(data, dict):
        yield data
        data = [value for name, value in data.items() if name != "glossary"]
    for each in data if isinstance(data, list | tuple) else ():
        yield from parts_of(each)


def addresses_in(view):
    return [part["href"] for part in parts_of(view) if str(part.get("href")).startswith("?")]


def offered_tap(view, chance):
    """As the front end would send it. The sort is picked first, so that rare ones get a turn."""
    own = {name: part for name, part in view.items() if name not in ("bar", "picker", "table")}
    here = [to for to in addresses_in(own) if f"page={view['screen']}" in to]
    sorts = [
        [part["tap"] for part in parts_of(own) if "tap" in part],
        [{"do": "choose", "key": each["key"]} for each in view.get("goal", {}).get("buttons", ())],
        list(view.get("keys", {}).values()),
        [{"do": "go", "address": address} for address in here],
        *_on_the_table(view.get("table")),
        *_OF_SCREEN.get(view["screen"], lambda *_: [])(view, chance),
    ]
    if chance.random() < 0.03 or not any(sorts):
        sorts = [[{"do": "language", "lang": chance.choice(["it", "en"])}]]
    tap = chance.choice(chance.choice([sort for sort in sorts if sort]))
    return {"place": view["place"], "moment": view.get("moment"), "lang": view["lang"], **tap}


def _on_the_table(table):
    if table and table["reports"]:
        yield [{"do": "pick", "card": key} for key in table["cards"]]
        yield [{"do": "pick", "square": square["number"]} for square in table["squares"]]


def _deeds(*names):
    return lambda *_: [[{"do": name} for name in names]]


def _upload(name, text):
    return {"do": "upload", "name": name, "content": b64encode(text.encode()).decode()}


def _bench(view, chance):
    menus = view["panel"] or [view["dock"], view["tools"]]
    keyed = [part for part in parts_of(menus) if part.get("key")]
    choices = [{"do": "choose", "key": part["key"]} for part in keyed if "edition" not in part]
    fields = [part["key"] for part in keyed if "edition" in part]
    yield from [choices] * 8
    yield from [[tap for tap in choices if tap["key"].endswith("/submit")]] * 3
    yield [{"do": "type", "key": key, "text": chance.choice(TYPED)} for key in fields]
    if view["panel"] and "save" in view["panel"]:
        yield [{"do": "save", "title": chance.choice(TYPED), "note": chance.choice(TYPED)}]
    if view["panel"] and "upload" in view["panel"]:
        yield [
            _upload(
                "case.yaml",
                scenario_file(no_club(), Lines(bundled_case(no_club(), "edge/annul-an-annul"))),
            )
        ]


def _practice(view, _chance):
    if "intro" in view:
        return [[{"do": "start"}, {"do": "return"}]]
    offers = [{"do": "choose", "key": offer["key"]} for offer in view["offers"]]
    others = [{"do": deed} for deed in ("undo", "redo", "leave")]
    pauses = [{"do": "pause", "on": not view["paused"]}]
    return [*[offers] * 6, *[offers[:1]] * 6, [{"do": "tick"}], others + pauses]


def _questions(view, chance):
    entry = chance.choice([part for part in parts_of(view["sections"]) if "key" in part])
    yield [{"do": deed, "key": entry["key"]} for deed in ("toggle", "decide")]
    for entry in (part for part in parts_of(view["sections"]) if "deciding" in part):
        form, preview = entry["deciding"]["form"], entry["deciding"]["preview"]
        fields = {
            each["name"]: chance.choice(each["options"])["value"] for each in form["switches"]
        }
        fields |= {"answer": chance.choice(form["answers"])["value"], "words": chance.choice(TYPED)}
        deed = {"do": "confirm", "revision": preview["revision"]} if preview else {"do": "propose"}
        yield from [[deed | {"key": entry["key"], "fields": fields}]] * 3


def _decks(view, chance):
    key, typed = chance.choice(view["lists"])["key"], chance.choice(TYPED)
    edits = [{"text": typed}, {"add": typed}, {"wrong": "Knigt", "right": typed}]
    return [[{"do": "own"}, {"do": "clear"}], [{"do": "edit", "key": key, **e} for e in edits]]


def _progress(view, _chance):
    return [
        [{"do": "unfold", "topic": topic["id"]} for topic in view["topics"]],
        [{"do": "reset_level", "level": "14.do"}, {"do": "ask_to_clear"}, {"do": "clear"}],
        [_upload("mine.json", SOME_PROGRESS)],
    ]


def _turns():
    return [{"do": "turn", "to": page} for page in (1, 2, 9)]


_OF_SCREEN = {
    "bench": _bench,
    "practice": _practice,
    "questions": _questions,
    "decks": _decks,
    "progress": _progress,
    "lesson": _deeds("next", "reset_level"),
    "predict": _deeds("retry", "reset_level"),
    "do": _deeds("hint", "retry", "restart", "drop", "reset_level"),
    "start": _deeds("hint", "retry", "restart", "drop"),
    "review": _deeds("next"),
    "misses": _deeds("refresh"),
    "join": lambda *_: [[{"do": "network", "number": number} for number in (1, 2)]],
    "cards": lambda *_: [
        [{"do": "search", "text": t} for t in TYPED],
        [{"do": "confirm"}],
        _turns(),
    ],
    "casebook": lambda view, _: [
        [{"do": deed, "case": case["id"]} for case in view["cases"]]
        for deed in ("remove", "keep", "confirm")
    ],
    "import": lambda *_: [
        [_upload("cards.csv", CARDS), {"do": "read_on"}, {"do": "adopt"}],
        [{"do": "download", "what": what} for what in ("template", "current")] + _turns(),
    ],
}


def with_a_part_changed(data, chance):
    """Somewhere in some JSON, a value is dropped, doubled, or swapped for another or an odd one."""
    if not isinstance(data, dict | list) or not data or chance.random() < 0.05:
        return chance.choice(ODD_VALUES)
    changed = data.copy()
    places = list(data) if isinstance(data, dict) else range(len(data))
    place, luck = chance.choice(places), chance.random()
    if luck < 0.1:
        del changed[place]
    elif luck < 0.2:
        changed[place] = data[chance.choice(places)]
    elif luck < 0.25 and isinstance(data, list):
        changed.insert(place, data[place])
    elif luck < 0.7 and type(data[place]) is int:
        changed[place] += chance.choice([-2, -1, 1, 2, 30])
    elif luck < 0.5 and isinstance(data[place], str):
        changed[place] = with_letters_changed(data[place], chance)
    else:
        changed[place] = with_a_part_changed(data[place], chance)
    return changed


def with_letters_changed(text, chance):
    start = chance.randrange(len(text) + 1)
    end = chance.choice([start, start + 1, start + 5, len(text)])
    return text[:start] + chance.choice([*'019aZ.=&/"{[', *ODD_TEXTS[:-1]]) + text[end:]
