"""Whatever a browser sends, a visit answers with a view that can be sent back."""

import json
from functools import cache
from random import Random
from urllib.parse import urlencode

import msgspec
import pytest

from lifitutor._app import Visit
from lifitutor._app.common.address import read_address
from lifitutor._app.common.taps import whole_text
from lifitutor._app.shell.menu import SCREENS
from lifitutor._game.readings import READINGS
from lifitutor._judge.links import pack, unpack
from tests.club.judges import Member, on_the_bench
from tests.clubs import CARDS, TestClub
from tests.fuzz.rounds import rounds
from tests.fuzz.tapping import (
    ODD_TEXTS,
    SOME_PROGRESS,
    addresses_in,
    offered_tap,
    with_a_part_changed,
    with_letters_changed,
)

IN_USE = [
    "?rule=14&step=1&event=1",
    "?page=predict&rule=14&answer=1",
    "?page=do&rule=3&line=0&hints=1",
    "?page=start&part=2&line=0",
    "?page=drill&rule=2&seed=1&answer=1",
    "?page=review&rule=2&seed=1",
    "?page=exam&level=player&seed=1&answers=12&question=1",
    "?page=practice&game=5",
    "?page=progress&topic=answers",
    "?page=rulebook&by=phase&rule=7",
    "?page=ask&q=how+do+I+win",
    "?page=bench&lesson=7&step=2",
    "?page=bench&case=edge/annul-an-annul",
    "?page=bench&saved=1",
    "?page=cards&q=a&only=prophecy&p=2",
    "?page=cards&card=tombola",
    "?page=decks&side=blue&red-prophecy=Bolt",
    "?page=questions&show=readings.mass&decide=readings.mass",
    "?page=quick&what=prophecy&does=destroy_one&to=protected&turn=own",
    "?page=casebook&part=1",
    "?page=join&network=2",
]
ADDRESSES = [f"?page={name}" for name in SCREENS] + IN_USE
TAPS_IN_A_WALK = {"bench": 25, "practice": 40}


def shown(visit):
    """The view, once it has been through both toolkits' encoders."""
    view = visit.view()
    own = view | {"glossary": None}
    assert json.loads(json.dumps(own, allow_nan=False)) == json.loads(msgspec.json.encode(own))
    return view


def arriving(address, kept=None, folder=None):
    visit = Visit("en", address, folder=folder, owns_page=True)
    if shown(visit).get("kept", "") is None:
        visit.tap({"do": "recall", "kept": kept, "origin": "http://club.test/"})
    return visit


def walk(visit, chance, *, faults=0.0):
    """Taps what is on offer. A faulty tap is an earlier one sent again, or a damaged one."""
    view, sent = shown(visit), []
    for _ in range(TAPS_IN_A_WALK.get(view["screen"], 6)):
        tap = offered_tap(view, chance) | {"seq": view["acknowledged"] + 1}
        if sent and chance.random() < faults / 2:
            tap = chance.choice(sent) | {"seq": tap["seq"]}
        sent.append(tap)
        visit.receive([with_a_part_changed(tap, chance) if chance.random() < faults else tap])
        view = shown(visit)
    return view


@pytest.fixture(params=["no club", "a judge at a club"])
def club(request, tmp_path):
    return None if request.param == "no club" else TestClub(tmp_path, cards=CARDS)


@pytest.fixture
def sign_in(club):
    if club is None:
        return {"do": "sign", "pass": "none"}
    judge = Member(club, "?page=bench").signed_in(club.passphrase)
    return {"do": "sign", "pass": judge.save(on_the_bench())["judge"]["pass"]}


def some(addresses, chance, count):
    """None comes twice before all have come once."""
    return (chance.sample(addresses, len(addresses)) * (count // len(addresses) + 1))[:count]


def test_any_address_opens_a_screen_whose_own_address_is_good(club, sign_in):
    chance, folder = Random(1), club and club.open
    values = [value for address in ADDRESSES for value in read_address(address).items()]
    for address in some(ADDRESSES, chance, rounds(45)):
        parameters = dict(read_address(address)) | dict(chance.sample(values, chance.randrange(2)))
        name = chance.choice([name for name in parameters if name != "page"] or ["lang"])
        parameters[name] = chance.choice([*ODD_TEXTS, *"12345", chance.choice(values)[1]])
        query = urlencode(parameters, errors="surrogatepass")
        if chance.random() < 0.3:
            query = with_letters_changed(address, chance)
        view = shown(arriving(query, folder=folder))
        assert shown(arriving(view["address"], folder=folder))["problem"] is None, view["address"]


@pytest.mark.parametrize("faults", [0.0, 0.4], ids=["as offered", "stale and damaged"])
def test_any_taps_lead_to_a_view_whose_address_and_links_can_be_opened(club, sign_in, faults):
    folder = club and club.open
    chance = Random(f"{faults} {len(sign_in['pass'])}")
    for address in some(ADDRESSES + ["?page=bench", "?page=practice"] * 4, chance, rounds(8)):
        visit = arriving(address, folder=folder)
        visit.tap(sign_in)
        view = walk(visit, chance, faults=faults)
        assert shown(arriving(view["address"], view.get("kept"), folder))["problem"] is None
        shown(arriving(chance.choice(addresses_in(view)), folder=folder))


def test_the_club_may_change_its_cards_and_its_mind_under_an_open_page(tmp_path):
    chance, club = Random(6), TestClub(tmp_path, cards=CARDS)
    with_a_club_card = {"scenario": {"position": {"red": {"hand": ["gigi"]}}, "steps": []}}
    addresses = [f"?page=bench&s={pack(with_a_club_card)}", *some(IN_USE, chance, rounds(3))]
    visits = [arriving(address, folder=club.open) for address in addresses]
    for visit in visits[1:]:
        walk(visit, chance)
    (club.folder / "mazzo.csv").write_text(CARDS.replace("Gigi", "Pino"), "utf-8")
    for about, reading in READINGS.items():
        club.decide("reading", about, **{about: chance.choice(reading.options)})
    for visit in visits:
        walk(visit, chance)


# holoviz/panel#2820: one visitor's taps change another's page.
@pytest.mark.parametrize("page", SCREENS)
def test_what_one_visitor_does_leaves_anothers_view_as_it_was(page):
    """Views share cached parts, so changing one in place would reach everybody."""
    bystander = arriving(f"?page={page}")
    before = json.dumps(bystander.view())
    busy = arriving(f"?page={page}")
    busy.tap({"do": "merge", "kept": SOME_PROGRESS, "number": 1})
    walk(busy, Random(page))
    assert json.dumps(bystander.view()) == before


@cache
def kept_after_a_walk(address, seed):
    return walk(arriving(address), Random(seed))["kept"]


def damaged(text, chance, read=json.loads, write=json.dumps):
    if chance.random() < 0.2:
        return with_letters_changed(text, chance)
    return write(with_a_part_changed(read(text), chance))


def test_a_damaged_bench_history_leaves_a_bench_that_works():
    chance = Random(2)
    for number in range(rounds(10)):
        start = ["?page=bench", "?page=bench&lesson=14&step=2"][number % 2]
        kept = damaged(kept_after_a_walk(start, number // 15), chance, unpack, pack)
        visit = arriving(chance.choice(["?page=bench", "?page=bench&lesson=7&step=1"]), kept)
        for tool in ("tools/0/0", "tools/0/1", "tools/0/1", "tools/0/3"):  # undo, redo, share
            visit.tap({"do": "choose", "key": tool, "lang": "en"})
            assert shown(visit)["screen"] == "bench"


def test_a_damaged_game_is_resumed_or_explained_and_stays_stored():
    chance = Random(3)
    for number in range(rounds(30)):
        kept = damaged(kept_after_a_walk("?page=practice&game=5", number // 30), chance)
        visit = arriving("?page=practice", kept)
        if "table" not in (view := shown(visit)):
            assert (view["notice"] or not kept) and view["kept"] == whole_text(kept)
        visit.tap(offered_tap(view, chance))
        shown(visit)


def test_damaged_progress_is_used_or_set_aside_on_every_page_that_shows_it():
    chance = Random(4)
    for page in some(["progress&topic=answers", "review", "course", "drill"], chance, rounds(60)):
        visit = arriving(f"?page={page}")
        visit.tap({"do": "merge", "kept": damaged(SOME_PROGRESS, chance), "number": 1})
        view = shown(visit)
        assert bool(view["problem"]) == view["learner"]["unreadable"]
        visit.tap(offered_tap(view, chance))
        shown(visit)


def test_a_damaged_unfinished_exam_is_resumed_or_forgotten():
    chance = Random(5)
    for _ in range(rounds(20)):
        kept = with_letters_changed("?page=exam&level=player&seed=1&answers=12", chance)
        if resume := shown(arriving("?page=exam", kept))["resume"]:
            assert shown(arriving(resume["href"]))["sitting"]["number"] > 1
