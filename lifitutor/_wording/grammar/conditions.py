"""What follows "if", "only if", "while" and "unless"."""

from typing import Any

from lifitutor._game.abilities import Amount, Condition, Piece, Scope, Trigger, Whose
from lifitutor._game.phases import Phase
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.amounts import (
    DEALT,
    DEALT_EN,
    RESULT,
    THAT_MANY,
    cards_counted,
    every,
)
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.logic import Conditions, either_of, opposite
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    Again,
    Article,
    Cards,
    If,
    Lifi,
    Ranked,
    Tested,
    merged,
)
from lifitutor._words import Text

Bound = tuple[Compare, int]
_WHOSE = {Player.YOU: Whose.OWN, Player.OPPONENT: Whose.ENEMY, HE: Whose.THEIR}
_SOME: Bound = (Compare.AT_LEAST, 1)
NONE: Bound = (Compare.EQUAL, 0)
DONE, HEADS = Amount(Measure.DONE), Amount(Measure.HEADS)
KNOWN_ARTICLES = (Article.IT, Article.THAT, Article.IMPLIED, Article.SELF)


def fact(amount: Amount, holds: bool = True) -> Conditions:
    return (Condition(amount, *(_SOME if holds else NONE)),)


# So many of something: "at least 2 mercenaries".
@rule(
    "so_many",
    "{bound} {countable}|{number} {countable} ({beyond:or_beyond}/)|"
    "(nessun (/altr*)/nessun(a/o)/alcun/alcuna) @none {countable}|(<of>/) {countable}",
    "{bound} {countable}|{number} {countable} ({beyond:or_beyond}/)|no @none (more/) {countable}|"
    "(any/) {countable}|another @other {countable}",
)
def _so_many(
    countable: Amount,
    bound: Bound | None = None,
    number: int = 1,
    beyond: Compare = Compare.AT_LEAST,
    none: bool = False,
    other: bool = False,
) -> Condition | None:
    if other:
        if countable.measure is not Measure.CARDS:
            return None
        countable = replace(countable, target=merged(countable.target, having(Trait.OTHER)))  # type: ignore[arg-type]
    return Condition(countable, *(NONE if none or not number else bound or (beyond, number)))


rule("so_many", "più {countable}", "", 1)(_so_many)
rule(
    "so_many",
    "<a> (sol*/unic*) {countable}|<a> {countable} (sol*/soltanto)",
    "(a/one) single {countable}",
    -1,
)(lambda countable: Condition(countable, Compare.EQUAL, 1))


def _owned(amount: Amount, whose: Whose, where: Cards | None = None) -> Amount | None:
    if amount.measure is Measure.TOWERS:
        return replace(amount, whose=whose)
    if amount.measure is Measure.LIFI:
        return replace(
            amount,
            whose=whose if amount.whose is Whose.OWN or whose is Whose.ENEMY else amount.whose,
        )
    cards = amount.target
    if amount.measure is not Measure.CARDS or not isinstance(cards, Cards):
        return None
    mine = replace(cards, whose=Whose.ANY) if cards.whose is Whose.THEIR else cards
    owned = merged(mine, Cards(whose=whose), where)
    if (
        owned
        and owned.zone is None
        and owned.piece in (Piece.CARD, Piece.PROPHECY)
        and not owned.filters
    ):
        owned = replace(owned, zone=Zone.HAND)  # to "have cards" is to hold them
    return replace(amount, target=owned) if owned else None


_HAS = (
    "({player}/) (non @no/) ((hai/ho/abbia/controlli/controllo/possiedi/possieda/possiedo/occupi/"
    "[restare/rimanere] con/si (ha/hanno/controlla/controllano))"
    " @you/(ha/controlla/possiede/occupa/tiene))"
)
_HAS_EN = "{player} ((don't/do not/doesn't/does not) @no/) [have/control/hold/own]"
fixed("where_first", Cards(zone=Zone.PLAY), "in <play>|<on> <board>", "")
fixed("where_first", Cards(zone=Zone.PLAY, whose=Whose.OWN), "sul <yours> (terreno/campo)", "")


@rule("where_first", "<in> {pile}", "")
def _where_first(pile: Cards) -> Cards:
    return pile


fixed(
    "nobody_there",
    Condition(
        Amount(Measure.CARDS, Cards(Scope.ALL, piece=Piece.MERCENARY, article=Article.NONE)), *NONE
    ),
    "in <play>|<on> <board>",
    "",
)


def _whose_of(player: Player | None, you: bool) -> Whose | None:
    return _WHOSE.get(player) if player else Whose.OWN if you else Whose.THEIR


@rule(
    "test",
    f"{_HAS} (ancora/già/) ({{where:where_first}}/) {{so_many}} (in tabella/)",
    f"{_HAS_EN} {{so_many}} (left/)",
)
@rule(
    "test",
    "solo {player} @alone [controllare/avere] {so_many}",
    "only {player} @alone [control/have] {so_many}",
)
@rule("test", f"{_HAS} nessuno {{so_many:nobody_there}}", "")
def _has(
    so_many: Condition,
    player: Player | None = None,
    you: bool = False,
    no: bool = False,
    where: Cards | None = None,
    alone: bool = False,
) -> Conditions | None:
    whose = _whose_of(player, you)
    if whose is None or (amount := _owned(so_many.amount, whose, where)) is None:
        return None
    found = (replace(so_many, amount=amount),)
    if alone:
        other = _owned(so_many.amount, Whose.OWN if whose is Whose.ENEMY else Whose.ENEMY)
        return (*found, Condition(other, *NONE)) if other else None
    return opposite(found) if no and (so_many.compare, so_many.than) != NONE else found


@rule(
    "test",
    "({player}/) (non @no/) (hai @you/ho @you/controlli @you/ha/controlla) ~ne "
    "({bound}/nessun(o/a) @none/{number}/) (in mano @held/in tabella/)",
    "{player} [have] (none @none/any/{bound})",
)
def _has_some(
    bound: Bound | None = None, number: int = 1, none: bool = False, **rest: Any
) -> Conditions | None:
    """Of what was last spoken of: cards, or lifi."""
    zone = Zone.HAND if rest.get("held") else None
    whose = _whose_of(rest.get("player"), rest.get("you", False))
    if whose is None:
        return None
    cards = Cards(Scope.ALL, whose, zone=zone, article=Article.NONE, headless=True)
    found = (
        Condition(
            Amount(Measure.CARDS, cards), *(NONE if none else bound or (Compare.AT_LEAST, number))
        ),
    )
    return opposite(found) if rest.get("no") and not none else found


@rule(
    "test",
    "({player}/si/) ([restare/rimanere/essere]/[essere] rimast*) @you senza {countable}",
    "{player} ([be] out of/[run] out of) {countable}",
)
def _is_without(
    countable: Amount, player: Player | None = None, you: bool = False
) -> Conditions | None:
    return _has(Condition(countable, *NONE), player, you)


fixed("held", Amount(Measure.TOWERS), "torr(e/i)", "tower*", 1)
passed_on("held", "{countable}", "{countable}")
fixed(
    "than_player",
    Player.YOU,
    "di (te/me)|dei (tuoi/miei)|di quant(i/e) (hai ~ne/~ne hai) (tu/)",
    "than (you/I/me) (do/have/control/)",
)
fixed(
    "than_player",
    Player.OPPONENT,
    "<of> {opponent}|di (lui/quel giocatore)",
    "than {opponent} (does/has/controls/)|than (they do/them/that player)",
)


@rule(
    "test",
    f"{_HAS} ({{where:where_first}}/) {{how:more_or_less}} {{countable:held}} "
    f"{{than:than_player}} (in tabella/{{where:where_first}}/)",
    f"{_HAS_EN} {{how:more_or_less}} {{countable:held}} (out/) {{than:than_player}}",
)
@rule(
    "test",
    f"{_HAS} (almeno/) {{lead:number}} {{countable:held}} (in/) {{how:more_or_less}} "
    f"{{than:than_player}}",
    f"{_HAS_EN} (at least/) {{lead:number}} {{how:more_or_less}} {{countable:held}} "
    f"{{than:than_player}}",
)
def _has_more(
    how: Compare,
    countable: Amount,
    than: Player,
    lead: int = 0,
    player: Player | None = None,
    you: bool = False,
    no: bool = False,
    where: Cards | None = None,
) -> Conditions | None:
    whose = _whose_of(player, you)
    if whose is None or whose is _WHOSE[than]:
        return None
    ours, theirs = _owned(countable, whose, where), _owned(countable, _WHOSE[than], where)
    if ours is None or theirs is None:
        return None
    found = (Condition(ours, how, theirs),)
    if lead:
        ahead, behind = (ours, theirs) if how is Compare.MORE else (theirs, ours)
        found = (Condition(ahead, Compare.AT_LEAST, replace(behind, plus=lead)),)
    return opposite(found) if no else found


@rule(
    "ranked",
    "(chi/il giocatore che) (ha/controlla/possiede) {how:more_or_less} {countable:held}|"
    "il giocatore con {how:more_or_less} {countable:held}",
    "(whoever has/the player with/the player who has) (the/) {how:more_or_less} {countable:held}",
)
def _whoever_has_more(how: Compare, countable: Amount) -> Ranked | None:
    you = _has_more(how, countable, Player.OPPONENT, player=Player.YOU)
    opponent = _has_more(how, countable, Player.YOU, player=Player.OPPONENT)
    return Ranked(you, opponent, True) if you and opponent else None


@rule(
    "ranked",
    "chi [fare/ottenere] (di {how:more_or_less}/il (numero/risultato/punteggio) (più alto/"
    "maggiore/(più basso/minore) @low))",
    "whoever (rolls/gets) (the/) (higher/highest/(lower/lowest) @low) (number/result/)",
)
def _whoever_rolls(how: Compare = Compare.MORE, low: bool = False) -> Ranked:
    """The card's player has rolled first."""
    yours, theirs = Amount(Measure.EARLIER_RESULT), RESULT
    how = Compare.LESS if low else how
    return Ranked((Condition(yours, how, theirs),), (Condition(theirs, how, yours),), True)


@rule(
    "ranked",
    "(chi/<each> giocatore che) (non @no/) (ha/controlla/possiede) {so_many} (in tabella/)|"
    "<each> giocatore con {so_many}",
    "((whoever/each player who) (has/controls)/each player with) {so_many}",
    1,
)
def _whoever_has(so_many: Condition, no: bool = False) -> Ranked | None:
    you, opponent = (_has(so_many, player, no=no) for player in (Player.YOU, Player.OPPONENT))
    return Ranked(you, opponent, False) if you and opponent else None


@rule("test", "(<the>/) {table} (non @no/) [essere] vuota", "{table} is (not @no/) empty")
def _table_is_empty(table: Lifi, no: bool = False) -> Conditions:
    return fact(Amount(Measure.LIFI, whose=table.whose or Whose.OWN), no)


@rule(
    "test",
    "(non @no/) (c'è/ci sono/ci sia/ci siano/vi sono) ({where:where_first}/) {so_many}|"
    "{where:where_first} (non @no/) (c'è/ci sono) {so_many}",
    "there (is/are/'s) {so_many}",
)
def _there_is(
    so_many: Condition, no: bool = False, where: Cards | None = None
) -> Conditions | None:
    if where:
        if not isinstance(cards := so_many.amount.target, Cards) or not (
            placed := merged(cards, where)
        ):
            return None
        so_many = replace(so_many, amount=replace(so_many.amount, target=placed))
    return opposite((so_many,)) if no and (so_many.compare, so_many.than) != NONE else (so_many,)


@rule(
    "test",
    "({player}/) (non @no/) ((occupi/occupo/controlli/hai) @you/occupa/controlla/ha) "
    "({bound}/{number}/nessuna @none/alcuna/) torr(e/i) ({beyond:or_beyond}/)",
    "{player} ((don't/do not/doesn't) @no/) [hold/occupy/control/have] ({bound}/{number}/no "
    "@none/any) tower*",
)
def _holds_towers(
    player: Player | None = None, you: bool = False, no: bool = False, **count: Any
) -> Conditions | None:
    whose = _whose_of(player, you)
    found = whose and _so_many(Amount(Measure.TOWERS, whose=whose), **count)
    if not found:
        return None
    return opposite((found,)) if no and not count.get("none") else (found,)


@rule(
    "test",
    "({player}/) (non @no/) ((occupi/occupo) @you/occupa) {side:tower}",
    "{player} ((don't/do not/doesn't) @no/) [hold/occupy] {side:tower}",
    1,
)
def _holds_a_tower(side: Whose, **who: Any) -> Conditions | None:
    on_it = merged(Cards(piece=Piece.MERCENARY), having(Trait.ON_TOWER, whose=side))
    return _has(Condition(Amount(Measure.CARDS, every(on_it))), **who)


@rule(
    "test",
    f"(erano/(sono stat*/hai/ho/ha) (~ne/) {DEALT}) {{bound}} ({{noun}}/<lifi>/) "
    "(in questo modo/così/)",
    f"{{bound}} ({{noun}}/<lifi>) (were/are) {DEALT_EN} this way|"
    f"you {DEALT_EN} {{bound}} ({{noun}}/<lifi>/) (this way/)",
    1,
)
def _dealt_with(bound: Bound, noun: Cards | None = None) -> Conditions | None:
    is_any = noun is None or noun.piece is Piece.CARD
    return (Condition(THAT_MANY, *bound),) if is_any else None


@rule(
    "test",
    "(hai/ho) (già/) <used> {bound} {bare} {this_turn}|{this_turn} (hai/ho) <used> {bound} {bare}",
    "you (have/) <used> {bound} {bare} {this_turn}",
)
def _has_played(bound: Bound, bare: Cards, this_turn: bool) -> Conditions | None:
    yours = merged(bare, Cards(whose=Whose.OWN))
    return _so_many_did(bound, yours, Occasion.PLAYED, this_turn) if yours else None


@rule(
    "test",
    "(<the>/) {pile} (non @no/) [essere] (vuot*/esaurit*/finit*)|"
    "(non @no/) (hai/ho) (<the>/) {pile} vuot*",
    "{pile} [be] (not @no/) empty",
)
def _is_empty(pile: Cards, no: bool = False) -> Conditions | None:
    counted = cards_counted(pile)
    return fact(counted, no) if counted else None


@rule("test", "({cards}/) {is_or_not}", "{cards} {is_or_not}")
@rule(
    "test",
    "({cards}/) non @no {is_or_not:did_today}",
    "{cards} (did not/didn't/has not/hasn't) @no {is_or_not:did_today}",
    1,
)
@rule("test", "{this_turn} ({cards}/) (non @no/) {is_or_not:did_today}", "", 1)
@rule("test", "({cards}/) {is_or_not:did_today}", "{cards} {is_or_not:did_today}", 2)
@rule(
    "test",
    "({cards}/) (non @no/) ([essere]/era/[trattare] di) (<a> {is_or_not:bare}/"
    "{is_or_not:whose_card})",
    "{cards} ([be]/was/'s) (not @no/) (<a> {is_or_not:bare}/{is_or_not:whose_card})",
)
@rule(
    "test",
    "({cards}/) (non @no/) <be> (ancora/) {is_or_not:where_first}",
    "{cards} <be> (not @no/) (still/) {is_or_not:where_first}",
)
def _is_so(
    is_or_not: Cards, cards: Cards = IMPLIED, no: bool = False, this_turn: bool = True
) -> Conditions | None:
    """A known card is tested; of any other, it is asked whether there is one."""
    test = replace(is_or_not, plural=None, feminine=None)
    if cards.brings:
        return None
    if (
        cards.article in KNOWN_ARTICLES
        or cards.scope not in (Scope.CHOSEN, Scope.ALL)
        or cards.article is Article.THE
    ):
        return fact(Amount(Measure.CARDS, Tested(Scope.ALL, subject=cards, test=test)), not no)
    described = every(merged(cards, test)) if cards.scope is Scope.CHOSEN and not no else None
    return (
        (Condition(Amount(Measure.CARDS, described), Compare.AT_LEAST, cards.count),)
        if described
        else None
    )


fixed("where_first", Cards(zone=Zone.PLAY), "", "in play|on the <board>")
rule("where_first", "", "in {pile}")(_where_first)
fixed("whose_card", Cards(whose=Whose.OWN), "<yours>|uno dei (tuoi/miei)", "yours|mine")
fixed(
    "whose_card", Cards(whose=Whose.ENEMY), "avversari*|nemic(o/a)|<of> {opponent}", "{opponent} 's"
)


@rule(
    "test",
    "({cards}/) [essere] (il <yours> (unico/solo)/l'unic* (<yours>/)) {bare} "
    "(che (hai/ho/controlli) ({where:where_first}/)/)",
    "{cards} ([be]/'s) (your only/the only) {bare}",
)
def _is_the_only(
    bare: Cards, cards: Cards = IMPLIED, where: Cards | None = None
) -> Conditions | None:
    others = every(merged(bare, where, Cards(whose=Whose.OWN), having(Trait.OTHER)))
    is_itself = cards.scope is Scope.THIS or cards.article in (
        Article.SELF,
        Article.IMPLIED,
        Article.IT,
    )
    return fact(Amount(Measure.CARDS, others), False) if others and is_itself else None


# Numbers.
passed_on("against", "{bound}", "{bound}")


@rule("against", "{compare} {than}", "{compare} {than}")
@rule("against", "{than:number}", "{than:number}")
def _against(than: int | Amount, compare: Compare = Compare.EQUAL) -> tuple[Compare, int | Amount]:
    return compare, than


PARITIES = listed(
    "parity", {Compare.EVEN: Text("pari", "even"), Compare.ODD: Text("dispari", "odd")}
)


@rule("against", "(un numero/un risultato/) {parity}", "(an/) {parity} (number/one/result/)")
def _parity(parity: Compare) -> Bound:
    return parity, 1


rule("against", "da {number} in su", "")(lambda number: (Compare.AT_LEAST, number))


@rule("range", "{against}", "(<a>/) {against}")
def _one_range(against: Bound) -> tuple[Bound, ...]:
    return (against,)


@rule(
    "range",
    "{low:figure} ({high:negative}/(-/–/—) {high:figure})|"
    "(da/tra/un numero (da/tra)) {low:number} (a/e) {high:number}",
    "{low:figure} ({high:negative}/(-/–/—/to) {high:figure})|"
    "(from/between) {low:number} (to/and) {high:number}",
)
def _range(low: int, high: int) -> tuple[Bound, ...] | None:
    return ((Compare.AT_LEAST, low), (Compare.AT_MOST, high)) if low < high else None


@rule(
    "range",
    "(un/) {a:figure} (, {b:figure}/) (<or>/,/SLASH) (un/) {c:figure}",
    "(a/) {a:figure} (, {b:figure}/) (or/,/, or/SLASH) (a/) {c:figure}",
)
def _listed_results(**results: int) -> tuple[Bound, ...] | None:
    low, *_, high = numbers = list(results.values())
    return _range(low, high) if numbers == list(range(low, high + 1)) else None


@rule("test", "{amount:worked_out} [essere] {range}", "{amount:worked_out} is {range}")
@rule(
    "test",
    "([uscire]/[fare/ottenere]/[essere]/[tirare]) (un/) {range} (con (il/un) dado/)",
    "(you/they) [roll/get] {range}|it (is/'s) {range}",
    1,
)
def _is_within(range: tuple[Bound, ...], amount: Amount = RESULT) -> Conditions:
    return tuple(Condition(amount, *bound) for bound in range)


fixed("side", fact(HEADS), "testa", "heads")
fixed("side", fact(HEADS, False), "croce", "tails")
passed_on(
    "test",
    "([uscire/essere/fare/ottenere]/viene/il risultato è) {side}",
    "(it (is/'s/comes up/lands)/the (result/coin) is/you get/) {side}",
)
fixed(
    "test",
    fact(HEADS),
    "vinci|[indovinare]|[vincere] il lancio",
    "you (call it right/guess right/win the (toss/flip)/are right)",
)
fixed(
    "test",
    fact(HEADS, False),
    "[sbagliare]|non [indovinare]|[perdere] il lancio|perdi",
    "you (call it wrong/guess wrong/lose the (toss/flip)/are wrong)",
)
fixed(
    "test",
    fact(DONE),
    "[fare] ~lo|ci [riuscire]|hai ~lo fatto|[accettare]|è successo",
    "(you/I/they/he/she/it) (do/does/did) (so/)|so|that happened",
)
fixed(
    "test",
    fact(DONE, False),
    "non ([fare] ~lo/[potere] (far ~lo/)/ci [riuscire]/è possibile/[volere]/è successo)|"
    "[rifiutare]|non ce (sono/è) ~ne",
    "(you/I/they/he/she/it) (don't/do not/doesn't/does not/can't/cannot) (do so/)|that did not"
    " happen|there (is/are) none",
)
passed_on("test", "BEGIN {tests} END", "BEGIN {tests} END")
fixed(
    "test",
    fact(Amount(Measure.DOUBLE), False),
    "i dadi (numerati/) non sono uguali",
    "the (numbered/) dice do not match",
)
fixed(
    "test",
    fact(Amount(Measure.DOUBLE)),
    "i dadi (numerati/) (sono uguali/fanno (un/) doppio)",
    "the (numbered/) dice (match/show a double)",
)


@rule(
    "test",
    "{many:bound} {bare} {deed:did} {this_turn}|{many:bound} {bare} {this_turn} {deed:did}",
    "{many:bound} {bare} {deed:did} {this_turn}",
)
def _so_many_did(many: Bound, bare: Cards, deed: Occasion, this_turn: bool) -> Conditions | None:
    cards = every(bare)
    return (
        (Condition(Amount(Measure.TIMES, trigger=Trigger(deed, cards)), *many),) if cards else None
    )


@rule("test", "(non @no/) è il {whose:turn_of}", "it (is/'s) (not @no/) {whose:turn_of}")
def _is_turn(whose: Whose, no: bool = False) -> Conditions:
    return fact(Amount(Measure.TURN, whose=whose), not no)


TURNS_OF = listed(
    "turn_of",
    {
        Whose.OWN: Text("<yours> turno|turno <yours>|proprio turno", "<yours> (own/) turn"),
        Whose.ENEMY: Text(
            "turno (avversario/nemico/<of> {opponent}/di un avversario)|suo turno",
            "{opponent} 's turn|their turn|the enemy ('s/) turn",
        ),
    },
)
PHASES = listed(
    "phase",
    {
        Phase.THROW: Text("fase (di lancio/del lancio (dei lifi/))", "throw phase"),
        Phase.UPKEEP: Text("fase di mantenimento", "upkeep phase"),
        Phase.PLAY: Text("fase (delle carte/principale/di evocazione)", "(play/main) phase"),
        Phase.MOVE: Text("fase di movimento", "(move/movement) phase"),
        Phase.BATTLE: Text("fase di (battaglia/combattimento)", "(battle/combat) phase"),
        Phase.END: Text("fase conclusiva", "closing phase"),
    },
)


@rule("test", "(non @no/) (è la/sei nella) {phase}", "it is (not @no/) the {phase}")
def _is_phase(phase: Phase, no: bool = False) -> Conditions:
    return fact(Amount(Measure.PHASE, phase=phase), not no)


@rule(
    "test",
    "{this_turn} (non @no/) (è già successo/è successo) che BEGIN {event} END",
    "{this_turn} it has (not @no/) happened that BEGIN {event} END",
)
@rule(
    "test",
    "({this_turn} (non @no/) {event:past}/(tu/) (non @no/) {event:past} {this_turn})",
    "{event:past} {this_turn}|{event:never} @no {this_turn}",
)
@rule(
    "test", "non @no {event:past}", "{event:never} @no|you (didn't/did not) @no {event:unmade}", 1
)
def _has_happened(
    event: tuple[Trigger, ...], this_turn: bool = True, no: bool = False
) -> Conditions | None:
    return fact(Amount(Measure.TIMES, trigger=event[0]), not no) if len(event) == 1 else None


def _yours(occasion: Occasion, piece: Piece = Piece.MERCENARY) -> tuple[Trigger, ...]:
    return (Trigger(occasion, Cards(Scope.ALL, Whose.OWN, piece=piece, article=Article.NONE)),)


for _event, _it, _en in (
    (_yours(Occasion.WINS), "vinto (<a>/nessuna/almeno una/) <battle>", "won (a/any) battle*"),
    (_yours(Occasion.LOSES), "perso (<a>/nessuna/almeno una/) <battle>", "lost (a/any) battle*"),
    (_yours(Occasion.ATTACKS), "attaccato|ingaggiato (una/) battaglia", "attacked"),
    (_yours(Occasion.MOVES), "mosso (<a>/nessun/) (<mercenary>/)", "moved (a mercenary/)"),
    (_yours(Occasion.SUMMONED), "evocato ((<a>/nessun/) <mercenary>/)", "summoned (a mercenary/)"),
    (
        _yours(Occasion.PLAYED, Piece.PROPHECY),
        "<used> (<a>/nessuna/) (carta/carte/) profezi(a/e)",
        "<used> (a/any) (prophecy/prophecies)",
    ),
    (
        _yours(Occasion.DISCARDED, Piece.CARD),
        "scartato ((almeno/) <a>/nessuna/) cart(a/e)",
        "discarded a card",
    ),
    (
        _yours(Occasion.SACRIFICED),
        "sacrificato ((almeno/) <a>/nessun/) <mercenary>",
        "sacrificed a mercenary",
    ),
    (_yours(Occasion.DRAWN, Piece.CARD), "pescato ((<a>/nessuna/) cart(a/e)/)", "drawn (a card/)"),
    (_yours(Occasion.DESTROYED), "perso ((almeno/) <a>/nessun) <mercenary>", "lost a mercenary"),
):
    _done = _it.replace("|", "/")
    fixed(
        "past", _event, f"(hai/ho/abbia) (già/ancora/) ({_done})", f"you (have/) (already/) {_en}"
    )
    fixed("never", _event, "", f"you (have not/haven't) (yet/) {_en}")


@rule(
    "tests",
    "{test} (<and> (se/) {more:tests}/<or> (se/) {other:tests}/)",
    "{test} (and (if/) {more:tests}/or (if/) {other:tests}/)",
)
def _tests(test: Conditions, more: Conditions = (), other: Conditions = ()) -> Conditions | None:
    return either_of(test, other) if other else test + more


@rule("segment", "(se/qualora/nel caso (in cui/)) (invece/però/) {tests}", "if {tests}")
def _if(tests: Conditions) -> If:
    return If(tests)


@rule(
    "segment",
    "(solo/soltanto/solamente) se {tests}|(purché/a patto che/a condizione che) {tests}",
    "only if {tests}|provided (that/) {tests}",
)
def _only_if(tests: Conditions) -> If:
    return If(tests, "only")


@rule(
    "segment",
    "(<until>/mentre/quando) {tests}",
    "(while/as long as/for as long as/so long as/when) {tests}",
    2,
)
def _while(tests: Conditions) -> If:
    return If(tests, "while")


fixed("segment", If(fact(DONE)), "quando (fai/faccio) ~lo", "when you do (so/)", -1)


@rule("segment", "(tranne/eccetto/salvo) (se/quando) {tests}", "(unless/except if) {tests}")
def _except_if(tests: Conditions) -> If | None:
    denied = opposite(tests)
    return If(denied) if denied else None


@rule("segment", "a meno che {tests}", "")
def _unless(tests: Conditions) -> If:
    return If(tests, "unless")


@rule(
    "segment",
    "(con/su) (un/) (risultato di/) {range}|{range} (:/=/→)",
    "(on/with) (a result of/) {range}|{range} (:/=/→)",
    1,
)
@rule("segment", "{range}", "{range}", 4)
def _on_a_result(range: tuple[Bound, ...]) -> If:
    return If(_is_within(range), is_bare=True)


@rule(
    "segment",
    "(<only>/) (di/) {number} (<squares>/) (sol*/<only>/)",
    "(only/just/) (by/) {number}",
    3,
)
def _again(number: int) -> Again:
    return Again(number)


@rule("segment", "(con/) {side} (:/=/)", "(on/) {side} (:/=/)")
def _on_a_side(side: Conditions) -> If:
    return If(side)


fixed(
    "test",
    fact(
        Amount(
            Measure.TIMES,
            trigger=Trigger(
                Occasion.ATTACKS, Cards(Scope.ALL, piece=Piece.MERCENARY, article=Article.NONE)
            ),
        ),
        False,
    ),
    "non (vi/c'/ci) (è stata/sono state) (alcuna/nessuna/) <battle> ({this_turn}/)",
    "there (was/were) no <battle> ({this_turn}/)",
)
fixed("unmade", _yours(Occasion.ATTACKS), "", "attack")
fixed("unmade", _yours(Occasion.MOVES), "", "move")


@rule("segment", "con {so_many}", "with {so_many}", 1)
def _with_so_many(so_many: Condition) -> If | None:
    counted = so_many.amount.target
    is_placed = isinstance(counted, Cards) and counted.zone and counted.whose is not Whose.ANY
    return If((so_many,)) if is_placed else None


fixed(
    "test",
    fact(Amount(Measure.DICE), False),
    "non hai ancora tirato i <dice>",
    "you have not yet rolled the <dice>",
)
fixed(
    "test",
    fact(Amount(Measure.DICE)),
    "hai già tirato i <dice>",
    "you have already rolled the <dice>",
)


rule("segment", "(solo/soltanto/solamente) quando {tests}", "only (when/while) {tests}", 2)(
    _only_if
)
