"""Building the position by taps."""

from collections.abc import Callable
from functools import partial

from lifitutor._app.bench.card_maker import change_card
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, Panel, words
from lifitutor._app.bench.library import card_groups, card_option, side_switch
from lifitutor._app.common.text import name_of, ui
from lifitutor._app.rulings.at_the_club import own_words_lead
from lifitutor._app.table.cards import wording_of
from lifitutor._club.own_words import own_words_among
from lifitutor._engine.prophecies import is_lasting
from lifitutor._engine.queries import as_it_is
from lifitutor._files.switches import option_in_use
from lifitutor._game.abilities import Kind, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.phases import Phase
from lifitutor._game.readings import READINGS
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._judge import editing
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import bears_on
from lifitutor._rulebook.loading import house_rule_texts
from lifitutor._scenario.comparison import whereabouts
from lifitutor._scenario.points import point_of
from lifitutor._words import Lang, Message, Text, capitalised

_PILES = ("hand", "deck", "grave", "removed")


def _is_trap(design: Design) -> bool:
    return bool(design.abilities_timed(Timing.TRAP))


def _stays_in_play(design: Design) -> bool:
    return design.kind is Kind.PROPHECY and is_lasting(design)


def _goes_on_a_square(design: Design) -> bool:
    return design.kind is not Kind.PROPHECY or _is_trap(design)


def _place(side: Side, zone: str, square: int | None, desk: Desk, card_id: str) -> Desk:
    design, number = desk.played.scenario.designs[card_id], square
    if zone == "square":
        zone = "traps" if design.kind is Kind.PROPHECY else "field"
    elif zone == "lasting":
        number = design.chips or None
    return desk.edited(editing.put(desk.club, desk.situation, side, card_id, zone, number))


def set_up_groups(desk: Desk, lang: Lang) -> list[Group]:
    def opens(key: str, panel: Panel, symbol: str, side: Side | None = None) -> Option:
        return Option(words(lang, key, side=side), partial(desk.opening, panel), None, symbol, side)

    options = [
        *(opens("to-hand", partial(zone_menu, side, "hand"), "draw", side) for side in Side),
        opens("zones", partial(zone_menu, Side.RED, "deck"), "prophecy"),
        opens("lifi", partial(_lifi_menu, desk.played.scenario.start.turn), "die"),
        opens("moment", _moment_menu, "banner"),
        opens("readings", readings_menu, "reading"),
    ]
    if _goals(desk):
        options.append(opens("score", _score_menu, "skull"))
    options += to_the_clubs_game(desk, lang)
    groups = [Group(None, options, text=words(lang, "set-up-hint"))]
    if count := len(desk.played.finished_steps):
        restart = Option(words(lang, "restart"), partial(_restart, desk), symbol="last")
        groups.append(Group(None, [restart], text=words(lang, "editing-start", count=count)))
    return groups


def to_the_clubs_game(desk: Desk, lang: Lang) -> list[Option]:
    def change() -> Desk:
        return desk.edited(editing.in_the_clubs_game(desk.club, desk.situation))

    is_offered = desk.club.folder and desk.situation.spec.game
    return [Option(words(lang, "clubs-game"), change, symbol="club")] if is_offered else []


def _restart(desk: Desk) -> Desk:
    forgets = editing.forgotten_by_restarting(desk.club, desk.situation)
    restarted = desk.edited(editing.restart_from_here(desk.club, desk.situation))
    return replace(restarted, notice=Message("bench-restart-forgets") if forgets else None)


def _already_there(desk: Desk, cards: list[Card], lang: Lang) -> Group:
    options = [
        card_option(card, card.owner, partial(desk.opening, partial(card_menu, card)), lang)
        for card in cards
    ]
    return Group(words(lang, "already-there"), options, "cards")


def zone_menu(side: Side, zone: str, desk: Desk, lang: Lang) -> Menu:
    def switch(side: Side, zone: str) -> Desk:
        return desk.opening(partial(zone_menu, side, zone))

    zones = [
        Option(words(lang, f"zone-{each}"), partial(switch, side, each), chosen=each == zone)
        for each in (*_PILES, "lasting")
    ]
    designs, listed = desk.played.scenario.designs, editing.listed(desk.situation, side, zone)
    there = [designs[card_id].owned_by(side) for card_id in listed]
    fits: Callable[[Design], bool] = _stays_in_play if zone == "lasting" else lambda _: True
    like = "lasting" if zone == "lasting" else "prophecy"
    groups = [
        Group(None, [*side_switch(side, lambda other: switch(other, zone), lang), *zones]),
        _already_there(desk, there, lang),
        *card_groups(desk, lang, side, fits, partial(_place, side, zone, None), like),
    ]
    title = words(lang, "zone-title", side=side, zone=words(lang, f"zone-{zone}"))
    return Menu(f"{side}-{zone}", title, groups)


def square_menu(square: int, side: Side, desk: Desk, lang: Lang) -> Menu:
    start = desk.played.scenario.start
    there = [placed.card for placed in start.field + start.traps if placed.square == square]
    picked = partial(_place, side, "square", square)
    groups = [
        Group(
            None, side_switch(side, lambda s: desk.opening(partial(square_menu, square, s)), lang)
        ),
        _already_there(desk, there, lang),
        *card_groups(desk, lang, side, _goes_on_a_square, picked, "mercenary"),
    ]
    return Menu(f"square-{side}", ui(lang, "square", number=square), groups)


def card_menu(card: Card, desk: Desk, lang: Lang) -> Menu:
    side, situation, start = card.home.owner, desk.situation, desk.played.scenario.start
    card = as_it_is(start, card)
    again = partial(card_menu, card)
    square = next((p.square for p in start.field + start.traps if p.card == card), None)

    def toggled(name: str) -> Desk:
        return desk.edited(editing.toggle(desk.club, situation, side, card.id, name), again)

    def marking(name: str, symbol: str) -> Option:
        label, marked = words(lang, f"mark-{name}"), editing.listed(situation, side, name)
        return Option(label, partial(toggled, name), symbol=symbol, chosen=card.id in marked)

    def chips(number: int) -> Desk:
        return desk.edited(
            editing.put(desk.club, situation, side, card.id, "lasting", number), again
        )

    marks = []
    if start.square_of(card):
        marks += [marking("protected", "shield"), marking("blocked", "chain")]
    if card.aggression or card.id in editing.listed(situation, side, "spent"):
        marks.append(marking("spent", "flame"))
    if start.has_in_play(card) or card in start.army(card.owner).hand:
        label = words(lang, "mark-controls", side=side.other)
        change = partial(editing.toggle, desk.club, situation, side.other, card.id, "controls")
        marks.append(
            Option(label, lambda: desk.edited(change(), again), None, "crown", chosen=card.taken)
        )
    held = [placed.chips for placed in start.lasting if placed.card == card]
    zones = (*_PILES, "lasting") if _stays_in_play(card) else _PILES
    board = start.setup.board
    squares = [
        number
        for number in range(1, board.squares + 1)
        if _is_trap(card)
        or (not card.is_prophecy and (card.taken or board.is_on_route(side, number)))
    ]
    others = [
        Option(words(lang, "card-change"), partial(change_card, desk, card, lang), symbol="spark"),
        Option(
            words(lang, "take-away"),
            lambda: desk.edited(editing.take_away(desk.club, situation, side, card.id)),
            symbol="refused",
        ),
    ]
    facts = [whereabouts(start, card).say(lang).capitalize(), wording_of(card.abilities, lang)]
    groups = [
        Group(None, marks, text=" · ".join(filter(None, facts))),
        Group(
            words(lang, "chips"),
            [Option(str(n), partial(chips, n), chosen=[n] == held) for n in range(1, 7) if held],
        ),
        Group(words(lang, "attached-to"), _bearers(card, desk, lang)),
        Group(None, others),
        Group(
            words(lang, "move-to"),
            [
                Option(words(lang, f"zone-{z}"), partial(_place, side, z, None, desk, card.id))
                for z in zones
            ],
        ),
        Group(
            words(lang, "move-to-square"),
            [
                Option(
                    str(n), partial(_place, side, "square", n, desk, card.id), chosen=n == square
                )
                for n in squares
            ],
        ),
    ]
    return Menu("card", Message("name-owned", {"card": card, "side": side}).say(lang), groups)


def _bearers(card: Card, desk: Desk, lang: Lang) -> list[Option]:
    start = desk.played.scenario.start
    laid = next((placed for placed in start.lasting if placed.card == card), None)
    if laid is None or not any(ability.says(Keyword.ATTACH) for ability in card.abilities):
        return []

    def attached(bearer: Card) -> Desk:
        to = None if bearer == laid.bearer else bearer
        situation = editing.attach(desk.club, desk.situation, card, to)
        return desk.edited(situation, partial(card_menu, card))

    return [
        Option(one.name[lang], partial(attached, one), side=one.owner, chosen=one == laid.bearer)
        for one in (placed.card for placed in start.field)
    ]


def _lifi_menu(side: Side, desk: Desk, lang: Lang) -> Menu:
    lifi, again = desk.played.scenario.start.army(side).lifi, partial(_lifi_menu, side)

    def having(face: Face, count: int) -> Desk:
        return desk.edited(editing.set_lifi(desk.club, desk.situation, side, face, count), again)

    faces = [
        Group(
            name_of(face, lang),
            [
                Option(str(n), partial(having, face, n), chosen=n == lifi.count(face))
                for n in range(7)
            ],
        )
        for face in KEPT_FACES
    ]
    sides = side_switch(side, lambda other: desk.opening(partial(_lifi_menu, other)), lang)
    return Menu(f"lifi-{side}", words(lang, "lifi"), [Group(None, sides), *faces], done(desk, lang))


def _goals(desk: Desk) -> dict[str, int]:
    """The counts that the table's game is won by, each with the number that wins."""
    victory = desk.played.scenario.start.setup.game.victory
    goals = {"arrived": victory.arrive, "fallen": victory.fallen} if victory else {}
    return {count: goal for count, goal in goals.items() if goal}


def _score_menu(desk: Desk, lang: Lang) -> Menu:
    def having(side: Side, count: str, number: int) -> Desk:
        situation = editing.set_score(desk.club, desk.situation, side, count, number)
        return desk.edited(situation, _score_menu)

    def group(side: Side, count: str, goal: int) -> Group:
        now = getattr(desk.played.scenario.start.army(side), count)
        numbers = [
            Option(str(n), partial(having, side, count, n), chosen=n == now) for n in range(goal)
        ]
        return Group(words(lang, f"score-{count}", side=side), numbers)

    groups = [group(side, count, goal) for count, goal in _goals(desk).items() for side in Side]
    return Menu("score", words(lang, "score"), groups, done(desk, lang))


def _moment_menu(desk: Desk, lang: Lang) -> Menu:
    start = desk.played.scenario.start

    def setting(moment: Side | Phase) -> Desk:
        return desk.edited(editing.set_moment(desk.club, desk.situation, moment), _moment_menu)

    phases = [
        Option(name_of(phase, lang), partial(setting, phase), chosen=phase is start.phase)
        for phase in Phase
    ]
    groups = [
        Group(words(lang, "whose-turn"), side_switch(start.turn, setting, lang)),
        Group(words(lang, "which-phase"), phases),
    ]
    return Menu("moment", words(lang, "moment"), groups, done(desk, lang))


def readings_menu(desk: Desk, lang: Lang) -> Menu:
    """The readings, then the assumptions that can be switched in the same way."""
    setup = desk.played.scenario.start.setup

    def setting(switch: str, option: str) -> Desk:
        return desk.edited(
            editing.set_reading(desk.club, desk.situation, switch, option), readings_menu
        )

    def group(switch: str, title: str, options: dict[str, Text]) -> Group:
        rows = [
            Option(
                capitalised(wording[lang]),
                partial(setting, switch, option),
                chosen=option == option_in_use(setup, switch),
            )
            for option, wording in options.items()
        ]
        lead = own_words_lead(desk.club, own_words_among(desk.club, [point_of(switch)]), lang)
        return Group(title, rows, "rows", text=lead.spoken if lead else None)

    groups = [
        group(
            id, words(lang, "reading-title", number=READINGS[id].rules[0], title=t.title), t.options
        )
        for id, t in rulebook().readings.items()
    ]
    groups += [
        group(id, words(lang, "house-rule-title", title=text.title), text.options)
        for id, text in house_rule_texts().items()
        if bears_on(setup, id)
    ]
    return Menu("readings", words(lang, "readings"), groups, done(desk, lang))


def done(desk: Desk, lang: Lang) -> Option:
    return Option(words(lang, "done"), partial(desk.opening, None))
