"""Numbers that are worked out: "for each", "as many as", "its attack"."""

from typing import Any

from lifitutor._game.abilities import Amount, Piece, Scope, Trigger, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Measure, Occasion, Player, Stat, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.filters import OWN_CARD
from lifitutor._wording.grammar.rules import fixed, passed_on, rule
from lifitutor._wording.phrases import A_DIE, OPEN, SAME, Article, Cards, Count, Lifi, merged

RESULT = Amount(Measure.RESULT)
THAT_MANY = Amount(Measure.THAT_MANY)
LEADS = {Measure.LEAD: Measure.CARDS, Measure.LIFI_LEAD: Measure.LIFI}


def every(cards: Cards | None) -> Cards | None:
    """The phrase as a description, of all the cards that fit it."""
    if cards is None or cards.scope not in (Scope.CHOSEN, Scope.ALL) or cards.at_random:
        return None
    either = cards.either and every(cards.either)
    return replace(cards, scope=Scope.ALL, count=1, article=Article.NONE, either=either)


@rule("countable", "{bare}", "{bare}")
def cards_counted(bare: Cards) -> Amount | None:
    cards = every(bare)
    return None if cards is None or cards.either else Amount(Measure.CARDS, cards)


@rule("countable", "{lifi:bare_lifi}", "{lifi:bare_lifi}")
def lifi_counted(lifi: Lifi) -> Amount:
    if lifi.thrown:
        return Amount(Measure.THROWN, face=lifi.face)
    return Amount(Measure.LIFI, whose=lifi.whose or Whose.OWN, face=lifi.face)


fixed("countable", Amount(Measure.HEADS), "test(a/e) (uscit*/ottenut*/)", "head*")
fixed(
    "countable",
    Amount(Measure.TOWERS, whose=Whose.OWN),
    "torr(e/i) (che (occupi/occupo/controlli/controllo/possiedi)/occupat* (da te/(da un/dai/da) "
    "(<yours> <mercenary>/<mercenary> che (controlli/controllo))))|<yours> torr(e/i) occupat*",
    "tower* (that/) (you/I) (hold/occupy/control)",
)
fixed(
    "countable",
    Amount(Measure.TOWERS, whose=Whose.ENEMY),
    "torr(e/i) (che <the> {opponent} [occupare/controllare]/occupat* <from> {opponent})",
    "tower* (that/) {opponent} [hold/occupy/control]",
)
DEALT = (
    "(distrutt*/scartat*/sacrificat*/cancellat*/rimoss*/bandit*/esiliat*/pescat*/rimescolat*/"
    "mischiat*/bloccat*/sbloccat*/liberat*/rubat*/rivelat*/rimandat*/ripres*/tolt*/pagat*/spes*/"
    "mandat* alla tomba)"
)
DEALT_EN = (
    "(destroyed/discarded/sacrificed/erased/removed/banished/exiled/drawn/shuffled/blocked/"
    "unblocked/stolen/revealed/returned/paid)"
)
fixed(
    "countable",
    THAT_MANY,
    f"({{noun}}/<lifi>) {DEALT} (in questo modo/così/da questo effetto)|"
    f"(cart(a/e)/<lifi>) (scartat*/cancellat*)|<mercenary> sacrificat*|"
    f"(trabocchett(o/i)/cart(a/e)) distrutt*|cart(a/e) che (ha/hai) scartato",
    f"({{noun}}/<lifi>/one*) {DEALT_EN} (in/) (this way/by this effect)|"
    f"(card*/<lifi>) (discarded/erased)|<mercenary> sacrificed",
    -1,
)


@rule(
    "countable",
    "{bare} (che hai/che ho/che sono stat*/) <used> {this_turn}",
    "{bare} (that/) (you (have/)/) <used> {this_turn}",
)
def _played(bare: Cards, this_turn: bool) -> Amount | None:
    cards = every(merged(bare, Cards(whose=Whose.OWN)))
    return Amount(Measure.TIMES, trigger=Trigger(Occasion.PLAYED, cards)) if cards else None


@rule("measure", "distanza percorsa <from> {object}", "distance covered by {object:cards}")
@rule(
    "countable",
    "casell(a/e) (percors*/che ha percorso) (<from> {object}/)",
    "square* ({object:cards}/) has (advanced/travelled)",
)
def _progress(object: Cards = OWN_CARD) -> Amount:
    return Amount(Measure.PROGRESS, object)


@rule(
    "segment",
    "per (<each>/ognun* <of>/ciascun* <of>) ({per:number}/) {countable}|"
    "ogni {per:number} {countable}",
    "(for/per) (<each>/) ({per:number}/) (of/) {countable}",
)
def _for_each(countable: Amount, per: int = 1) -> Count | None:
    return Count("each", replace(countable, per=per)) if per else None


fixed(
    "segment",
    Count("each", THAT_MANY),
    f"per (ognun*/ciascun*) (di ess(i/e)/(che (hai/ho)/) {DEALT}/)",
    f"for each (one ({DEALT_EN}/)/of them/)",
    1,
)

# After "equal to", whose Italian preposition may have swallowed the article.
passed_on("amount", "{number}|{worked_out}", "{number}|{worked_out}")
passed_on("measure", "numero (totale/) <of> {countable}", "(total/) number of {countable}")
fixed(
    "measure",
    RESULT,
    "risultato (del (dado/tiro/lancio)/ottenuto/uscito/)|numero (uscito/ottenuto)",
    "result (of the (die/roll)/)|number rolled|roll|total",
)
fixed(
    "measure",
    Amount(Measure.DICE),
    "(somma/risultato/totale) dei dadi (numerati/)",
    "(sum/result/total) of the (numbered/) dice",
)
fixed("measure", RESULT, "numero che esce", "")
fixed("measure", Amount(Measure.EARLIER_RESULT), "risultato precedente", "earlier result")
fixed(
    "measure", Amount(Measure.SQUARE), "numero della casella scelta", "number of the chosen square"
)
rule(
    "measure",
    "bonus già dato da questa carta <to> {object}",
    "bonus that this card has given to {object:cards}",
)(lambda object: Amount(Measure.GIVEN, object))


@rule(
    "measure",
    "numero <of> {countable} in più dell'altro giocatore",
    "number of {countable} above the other player's",
    -1,
)
def _lead(countable: Amount) -> Amount | None:
    lead = next((each for each in LEADS if LEADS[each] is countable.measure), None)
    return replace(countable, measure=lead) if lead else None


@rule(
    "one_phrase",
    "{cards:all_of_a_side} (tranne/eccetto/meno) {number}",
    "{cards:all_of_a_side} (but/except) {number}",
)
def _all_but(cards: Cards, number: int) -> Cards:
    return replace(cards, scope=Scope.CHOSEN, count=Amount(Measure.CARDS, cards, plus=-number))


@rule(
    "one_phrase",
    "BEGIN {cards} (per ogni ({per:number}/) {each:countable}/OPEN dove x è {total:worked_out} "
    "CLOSE) (OPEN massimo {cap:number} CLOSE/) END",
    "BEGIN {cards} (for each ({per:number}/) {each:countable}/OPEN where x is {total:worked_out} "
    "CLOSE) (OPEN at most {cap:number} CLOSE/) END",
)
def _with_their_count(
    cards: Cards,
    each: Amount | None = None,
    total: Amount | None = None,
    per: int = 1,
    cap: int | None = None,
) -> Cards | None:
    """In a clause that has a number of its own."""
    if each and per and isinstance(cards.count, int):
        total = replace(each, per=per, times=cards.count)
    elif cards.count != OPEN:
        return None
    is_picked = cards.article is Article.NONE and cards.scope is Scope.CHOSEN
    return replace(cards, count=replace(total, cap=cap)) if total and is_picked else None


@rule("all_of_a_side", "tutt* <the> {bare}", "all (of/) {bare}")
def _all_of_a_side(bare: Cards) -> Cards | None:
    return None if bare.whose is Whose.ANY else every(bare)


fixed(
    "measure", A_DIE, "(tiro di/lancio di/risultato di/) un dado (numerato/)", "(a/one) die (roll/)"
)
fixed("measure", SAME, "quel numero", "that number")
passed_on("amount", "BEGIN {amount} END", "BEGIN {amount} END")


@rule(
    "measure",
    "numero di volte {this_turn} che BEGIN {event} END",
    "number of times {this_turn} that BEGIN {event} END",
)
def _times(this_turn: bool, event: tuple[Trigger, ...]) -> Amount | None:
    return Amount(Measure.TIMES, trigger=event[0]) if len(event) == 1 else None


@rule(
    "measure",
    "(valore di/) {stat} (totale/complessiv*/) <of> {object}|<his> (valore di/) {stat}",
    "(total/) {stat} of {object:cards}|{object:cards} 's {stat}|<his> {stat}",
)
def stat_of(stat: Stat, object: Cards = OWN_CARD) -> Amount:
    return Amount(Measure(stat.value), object)


@rule(
    "measure",
    "{stat} (più alt*/maggiore) (tra/fra) {cards}",
    "(greatest/highest) {stat} among {cards}",
)
def _greatest(stat: Stat, cards: Cards) -> Amount | None:
    highest = Trait.HIGHEST_ATTACK if stat is Stat.ATTACK else Trait.HIGHEST_DEFENCE
    one = every(merged(cards, having(highest)))
    return None if one is None else Amount(Measure(stat.value), replace(one, scope=Scope.TOP))


@rule(
    "worked_out",
    "(<the>/) ((doppio @twice/{times:number} volte) (<of>/<the>/)/) ((metà @half/{once} SLASH "
    "{per:figure}) (<of>/<the>/)/) {measure} ((più/meno @less) {plus:number}/)",
    "(twice @twice/double @twice/{times:number} times/) (half @half (of/)/{once} SLASH "
    "{per:figure} of/) (the/) {measure} ((plus/minus @less) {plus:number}/)",
)
def _worked_out(
    measure: Amount,
    twice: bool = False,
    half: bool = False,
    times: int = 1,
    per: int = 1,
    plus: int = 0,
    less: bool = False,
    once: bool = True,
) -> Amount | None:
    plus = -plus if less else plus
    return (
        replace(measure, times=2 if twice else times, per=2 if half else per, plus=plus)
        if per and times
        else None
    )


@rule(
    "worked_out",
    "BEGIN {amount:worked_out} OPEN massimo {number} CLOSE END",
    "BEGIN {amount:worked_out} OPEN at most {number} CLOSE END",
)
def _capped(amount: Amount, number: int) -> Amount:
    return replace(amount, cap=number)


rule("worked_out", "un numero a scelta fino a {number}", "a chosen number up to {number}")(
    lambda number: Amount(Measure.CHOSEN, cap=number)
)
rule("its_own", "{object}", "")(lambda object: Amount(Measure.ALL, object))


@rule(
    "segment",
    "(pari/ugual(e/i)) (<to>) {amount}|"
    "(quant*/quant') (ne/) ([essere]/era/erano/[valere]/[indicare]/) {amount}|"
    "(,/) dove x (è/equivale a/è pari <to>) {amount}|"
    "quant(i/e) (sono/) (<the>/) {amount:countable}|(pari/uguale) (ai/alle/agli)"
    " {amount:countable}",
    "equal to {amount}|as {amount}|(,/) where x is {amount}|as (there are/) {amount:countable}",
)
@rule(
    "segment",
    "(quant* (~ne/ne/) (ha/aveva) (~ne/)/(pari/uguale) a quell(o/a) <of>) {amount:its_own}",
    "",
)
def _equal_to(amount: int | Amount) -> Count:
    return Count("equal", amount)


@rule(
    "segment",
    "quant(i/e) ([avere] ~ne/ne [avere]) {player} (in mano/)|"
    "quant(i/e) sono quelle <of> {player:opponent}",
    "as {player} [have/hold] (in (<his>/) hand/)",
)
def _as_many_in_hand(player: Player) -> Count | None:
    whose = {Player.OPPONENT: Whose.ENEMY, Player.YOU: Whose.OWN}.get(player)
    return (
        Count(
            "equal", Amount(Measure.CARDS, Cards(Scope.ALL, whose, zone=Zone.HAND, headless=True))
        )
        if whose
        else None
    )


fixed(
    "segment",
    Count("equal", SAME),
    "quant(i/e) ~ne (hai/ho/ha) (scartat*/sacrificat*/cancellat*/distrutt*/mischiat*/"
    "rimescolat*)|quant(i/e) (hai/ho/ha) ~ne (scartat*/sacrificat*/cancellat*/distrutt*/"
    "mischiat*/rimescolat*)",
    "as (you/they) (discarded/sacrificed/erased/destroyed/shuffled)",
)


@rule(
    "segment",
    "(al massimo/massimo/max (./)/(fino/) (a/ad) un massimo di/(con/per) un massimo di/fino "
    "a/(ma/) non più di) (+/) {number} (carte/<lifi>/<squares>/)",
    "(at most/max (./)/maximum (of/)/(up/) to a maximum of/up to/no more than) (+/) {number} "
    "(cards/<lifi>/<squares>/)|{number} at most",
    1,
)
def _cap(number: int) -> Count:
    return Count("cap", number)


@rule("segment", "(più/meno @less) {number}", "(plus/minus @less) {number}")
def _plus(number: int, less: bool = False) -> Count:
    return Count("plus", -number if less else number)


# Lifi.
def _joined_lifi(*parts: Lifi | None) -> Lifi | None:
    said: dict[str, Any] = {}
    for part in filter(None, parts):
        for name in Lifi.__struct_fields__:
            if (value := getattr(part, name)) != getattr(Lifi(), name) and said.setdefault(
                name, value
            ) != value:
                return None
    return Lifi(**said)


@rule(
    "table",
    "({whose:my}/) tabell(a/e) (dei/) (lifi/) ({after:mine}/)",
    "(the/) ({whose:my}/) (lifi/) table",
)
def _table(whose: Whose | None = None, after: Whose | None = None) -> Lifi:
    return Lifi(whose=after or whose)


fixed(
    "table",
    Lifi(whose=Whose.ANY),
    "(entrambe le/tutte (e due/) le/due/ogni) tabell(e/a) (lifi/)|"
    "tabelle (lifi/) (di (entrambi/tutti e due) i giocatori/)",
    "(both/all/the/each) (lifi/) (tables/table)",
    -1,
)
passed_on(
    "lifi_mod",
    "(present(e/i)/segnat*/) (<in>/<from>/<of>/<on>) {table}",
    "(in/from/of/on/off) {table}",
)
fixed("lifi_mod", Lifi(whose=Whose.OWN), "che (hai/ho/possiedi)", "(that/) you have")
fixed(
    "lifi_mod",
    Lifi(thrown=True),
    "(appena/) (uscit*/lanciat*/tirat*) (<in> (questo/) (lancio/turno/tiro)/)|"
    "che (è/sono) (~ti/~mi/~gli/) (appena/) uscit* (<in> questo turno/)|"
    "che (hai/ho/ha) (appena/) (lanciato/tirato)|con un (tiro/lancio)|del lancio",
    "(just/) (thrown/rolled) (this turn/)|(that/) you (just/) (threw/rolled)|of (the/this) throw",
)


passed_on("lifi_mod", "(tra/fra) quelli {lifi_mod}", "among those {lifi_mod}")
fixed(
    "lifi_mod",
    Lifi(whose=Whose.ENEMY, thrown=True),
    "(appena/) (uscit* <to>/(tirat*/lanciat*) <from>) {opponent}|"
    "che <the> {opponent} ha (appena/) (tirato/lanciato)",
    "(that/) {opponent} (has/) (just/) (threw/thrown/rolled)",
)


@rule(
    "lifi_mod",
    "(del/nel) ({whose:my} (lancio/tiro)/(lancio/tiro) {whose:mine})",
    "of {whose:my} throw",
)
def _of_a_throw(whose: Whose) -> Lifi:
    return Lifi(whose=whose, thrown=True)


fixed(
    "lifi_mod",
    Lifi(),
    "<any>|a (scelta/piacere/piacimento)|di (qualsiasi/qualunque) tipo",
    "of any (kind/sort)",
    1,
)


@rule("lifi_mod", "{whose:mine}|{chooser}|{face}", "{whose:mine}|{chooser}|{face}")
def _lifi_mod(
    whose: Whose | None = None, chooser: Player | None = None, face: Face | None = None
) -> Lifi:
    return Lifi(face=face, whose=whose, chooser=chooser)


@rule("lifi_mods", "{lifi_mod} ({lifi_mods}/)", "{lifi_mod} ({lifi_mods}/)")
def _lifi_mods(**parts: Lifi) -> Lifi | None:
    return _joined_lifi(*parts.values())


@rule(
    "bare_lifi",
    "({whose:my}/) ({face}/) (<lifi>/dad(o/i) lifi/facci(a/e)) ({lifi_mods}/)",
    "({whose:my}/) ({face}/) <lifi> ({lifi_mods}/)",
)
def _bare_lifi(
    whose: Whose | None = None, face: Face | None = None, lifi_mods: Lifi | None = None
) -> Lifi | None:
    return _joined_lifi(Lifi(face=face, whose=whose), lifi_mods)


_EVERY = Amount(Measure.ALL)
passed_on("lifi_det", "{n} (<of>/)", "{n} (of (the/)/)")
fixed("lifi_det", _EVERY, "tutti i|<each>|i|gli", "all (the/of/of the/)|<each>|the")
fixed("lifi_det", 1, "il|quel|un altro", "that|another")
fixed("lifi_det", Amount(Measure.CHOSEN, cap=99), "(un/) <any> numero <of>", "any number of")


@rule(
    "one_lifi",
    "{amount:lifi_det} {bare_lifi}|{amount:lifi_det} (di/) quei @thrown {bare_lifi}",
    "{amount:lifi_det} {bare_lifi}|{amount:lifi_det} those @thrown {bare_lifi}",
)
@rule("one_lifi", "{bare_lifi}", "{bare_lifi}", 2)
@rule("one_lifi", "quanti {bare_lifi} (vuoi/voglio) @any", "", 0)
def _lifi(
    bare_lifi: Lifi, amount: int | Amount = _EVERY, thrown: bool = False, any: bool = False
) -> Lifi:
    amount = Amount(Measure.CHOSEN, cap=99) if any else amount
    return replace(bare_lifi, amount=amount, thrown=thrown or bare_lifi.thrown)


@rule(
    "one_lifi",
    "~ne {amount:n} ({lifi_mods}/)|{amount:lifi_det} {lifi_mods}|(~li (tutti/)/~lo @one)",
    "{amount:n} ({lifi_mods}/)|(them (all/)/it @one)|all the ones {lifi_mods}",
    2,
)
def _headless_lifi(
    amount: int | Amount = _EVERY, lifi_mods: Lifi | None = None, one: bool = False
) -> Lifi | None:
    return _joined_lifi(Lifi(1 if one else amount, headless=True), lifi_mods)


@rule("lifi", "{one_lifi} ((<and>/,) {also:lifi}/)", "{one_lifi} ((and/,) {also:lifi}/)")
def _several_lifi(one_lifi: Lifi, also: Lifi | None = None) -> Lifi:
    if also is None:
        return one_lifi
    whose = one_lifi.whose or also.whose
    return replace(
        one_lifi,
        whose=whose,
        also=replace(also, whose=also.whose or whose, headless=one_lifi.headless),
    )


fixed(
    "segment",
    Count("equal", RESULT),
    "quant* (è uscito/esce/indica (~ne/) il dado/hai fatto)",
    "as the die shows",
)


@rule(
    "segment", "quant(i/e) (sono/) (<the>/) {bare} che (hai/ho)", "as you (have/control) {bare}", 1
)
def _as_many_as_you_have(bare: Cards) -> Count | None:
    cards = merged(bare, Cards(whose=Whose.OWN)) if bare.piece is Piece.MERCENARY else None
    amount = cards and cards_counted(cards)
    return Count("equal", amount) if amount else None


@rule(
    "segment",
    "OPEN (almeno/minimo/min (./)) {number} (cart(a/e)/<lifi>/) CLOSE",
    "OPEN (at least/min (./)) {number} (card*/<lifi>/) CLOSE",
    -1,
)
def _floor(number: int) -> Count:
    return Count("least", number)
