"""Short links that unpack to a great deal. `benchmarks/bench_links.py` times them."""


def _cards(count, text, kind="prophecy", prefix="c"):
    return {f"{prefix}{n}": {"kind": kind, "text": text} for n in range(count)}


def annul_chain(count):
    names = list(cards := _cards(count, "annul"))
    then = [{"by": "red" if n % 2 else "blue", "play": name} for n, name in enumerate(names)]
    position = {"red": {"hand": ["omen", *names[1::2]]}, "blue": {"hand": names[::2]}}
    return {"cards": cards, "position": position, "steps": [{"play": "omen", "then": then}]}


def refused_answers(count, steps):
    then = [{"by": "blue", "play": "veto", "against": "lifo"}] * count
    position = {"red": {"lifi": {"forward": 99}, "field": {"knight": 1}}}
    step = {"use": "forward", "target": "knight", "then": then}
    return {"position": position, "steps": [step] * steps}


def turns(count, crowd=0):
    cards = _cards(crowd, "each turn: gain 1 attack lifo", "normal")
    red = {"field": {"drummer": 2, **dict.fromkeys(cards, 2)}}
    position = {"phase": "throw", "red": red, "blue": {"field": {"ogre": 31}}}
    steps = [{"throw": ["attack", "attack", "defence", "attack"]}, {"end_turn": True}] * count
    return {"cards": cards, "position": position, "steps": steps}


def melee(count):
    side = {"field": dict.fromkeys(cards := _cards(count, "", "normal"), 5)}
    return {"cards": cards, "position": {"red": side, "blue": side}, "steps": []}


def slide():
    special = {str(square): "advance this mercenary by 1" for square in range(2, 200)}
    return {
        "board": {"squares": 200, "special": special},
        "position": {"red": {"field": {"knight": 1}}},
        "steps": [{"move": "knight", "dice": [1, 1]}],
    }


def wordy(count):
    rest = ", then draw 1 prophecy" * 55
    cards = {
        f"c{n}": {"kind": "prophecy", "text": f"draw {n + 1} cards{rest}"} for n in range(count)
    }
    return {"cards": cards, "steps": []}


OPENING = {
    "annul chain": annul_chain(145),
    "refused answers": refused_answers(1000, 4),
    "1,000 steps": turns(500),
    "crowded turns": turns(4, 140),
    "melee": melee(75),
    "slide": slide(),
    "wordy": wordy(9),
}
# By the limit that each is past.
REFUSED = {
    "values": refused_answers(1000, 12),
    "characters": {"story": "lifo " * 50_000, "steps": []},
    "wording": wordy(20),
    "cards": {"position": {"red": {"deck": ["bolt"] * 501}}, "steps": []},
    "at_hand": annul_chain(400),
    "name": {"cards": {"c": {"kind": "normal", "name": "x" * 101}}, "steps": []},
    "dice": {"dice": {"lifi": [["attack"]] * 101, "numbered": [6]}, "steps": []},
    "play": turns(500, 140),
}
