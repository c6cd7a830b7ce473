"""Attack, defence and aggression, and what else a mercenary brings to a battle."""

from typing import Any

from lifitutor._effects.aggression import EXHAUST, RESTORE
from lifitutor._effects.alter import ALTER, SWAP_STATS
from lifitutor._effects.bonus import GIVE_ATTACK, GIVE_DEFENCE
from lifitutor._effects.fight import FIGHT
from lifitutor._effects.knack import GRANT
from lifitutor._game.abilities import Amount, Duration, Effect, Piece, Scope, Whose
from lifitutor._game.terms import Change, Knack, Measure, Span, Stat, Trait
from lifitutor._game.values import replace
from lifitutor._wording.grammar.basics import negated
from lifitutor._wording.grammar.clauses import Built, action, holds, predicate, statement
from lifitutor._wording.grammar.filters import OWN_CARD
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import IMPLIED, IT, ITSELF, OPEN, Article, Cards, Do
from lifitutor._words import Text

Points = tuple[tuple[Stat, int | Amount], ...]
_BOTH = (Stat.ATTACK, Stat.DEFENCE)
_GIVES = {Stat.ATTACK: GIVE_ATTACK, Stat.DEFENCE: GIVE_DEFENCE}


@rule("stats", "{stat}", "{stat}")
def _one_stat(stat: Stat) -> tuple[Stat, ...]:
    return (stat,)


@rule(
    "stats",
    "{stat} ((<and>/con) (<the>/<of>/in/<to>/) (<his>/)/SLASH) {other:stat}",
    "{stat} (and (<his>/the/)/SLASH) {other:stat}",
)
def _both_stats(stat: Stat, other: Stat) -> tuple[Stat, ...] | None:
    return _BOTH if stat is not other else None


_OF = "(punt(o/i)/) (di/in/d'/all'/alla/)"


@rule(
    "signed_points",
    f"{{n:signed}} {_OF} {{stats}}|{{stats}} {{n:signed}}|"
    f"{{n}} {_OF} {{stats}} (in più/in meno @less)",
    "{n:signed} (point* (of/)/) {stats}|{n} (more/extra/less @less) {stats}",
)
@rule("plain_points", f"{{n}} {_OF} {{stats}}", "{n} (point* (of/)/) {stats}")
@rule("plain_points", "{stats}", "{stats}", 2)
def _points(stats: tuple[Stat, ...], n: int | Amount = OPEN, less: bool = False) -> Points:
    return tuple((stat, negated(n) if less else n) for stat in stats)


@rule(
    "signed_points",
    "{attack:signed} SLASH {defence:signed}",
    "{attack:signed} SLASH {defence:signed}",
)
def _pair(attack: int | Amount, defence: int | Amount) -> Points | None:
    return tuple((stat, n) for stat, n in zip(_BOTH, (attack, defence), strict=True) if n) or None


@rule(
    "bonus",
    "{first:signed_points} ((<and>/,/ma) {second:signed_points}/)",
    "{first:signed_points} ((and/,/but) {second:signed_points}/)",
)
@rule(
    "points",
    "({first:signed_points}/{first:plain_points}) ((<and>/,) ({second:signed_points}/"
    "{second:plain_points})/)",
    "({first:signed_points}/{first:plain_points}) ((and/,) ({second:signed_points}/"
    "{second:plain_points})/)",
)
@rule(
    "values",
    "{first:plain_points} (<and> {second:plain_points}/)",
    "{first:plain_points} (and {second:plain_points}/)",
)
def _several_points(first: Points, second: Points = ()) -> Points:
    return first + second


def _each(cards: Cards, effects: list[Effect]) -> tuple[Effect, ...]:
    """The second effect is on the cards of the first."""
    return tuple(replace(e, target=IT if index else cards) for index, e in enumerate(effects))


@predicate(
    "([ottenere/guadagnare/ricevere/prendere/acquistare/acquisire]/si [prendere/ottenere]) "
    "(un bonus di/) {points}|"
    "[crescere] di {points}",
    "[get/gain/receive] {points}",
)
@predicate(
    "([avere/possedere] (un bonus di/)/[combattere] con/[contare]) {points:bonus}",
    "[have] {points:bonus}",
    stative=True,
)
@predicate("{points:bonus}", "{points:bonus}", 2, stative=True)
@action(
    "[dare/aggiungere/conferire/concedere] ((<to> {cards:object}/{cards}) {points}/{points} "
    "({aside}/) <to> {cards:object}/~gli {points} @him)|dagli {points} @him",
    "[give/grant] ((to/) {cards} {points}/{points} to {cards})|[add] {points} to {cards}",
)
def _gains(points: Points, cards: Cards = IMPLIED, him: bool = False) -> tuple[Effect, ...]:
    return _each(IT if him else cards, [Effect(_GIVES[stat], amount=n) for stat, n in points])


rule("stat_line", "{points:bonus}", "{points:bonus}")(
    lambda points: Do(_gains(points), stative=True, of_card=True)
)
predicate("[guadagnare/ottenere] ~ne <the> {stat}", "")(
    lambda stat: _gains(((stat, Amount(Measure(stat.value), Cards(article=Article.THAT))),))
)


@predicate("[perdere] {points:values}|[subire] {points:bonus} @signed", "[lose] {points:values}")
@action(
    "[togliere/sottrarre] ({points:values} (<to>/<from>) {cards:object}/<to> {cards:object} "
    "{points:values}/~gli {points:values} @him)",
    "[take/remove/subtract] {points:values} from {cards}",
)
def _loses(
    points: Points, cards: Cards = IMPLIED, signed: bool = False, him: bool = False
) -> tuple[Effect, ...]:
    return _gains(points if signed else tuple((stat, negated(n)) for stat, n in points), cards, him)


@action(
    "[mettere] {n} segnalin(o/i) {points:bonus} <on> {cards:object}",
    "[put] {n} {points:bonus} counter* on {cards}",
)
def _counter(n: int | Amount, points: Points, cards: Cards) -> Built:
    if not isinstance(n, int) or not all(isinstance(each, int) for _, each in points):
        return None
    gains = _gains(tuple((stat, each * n) for stat, each in points), cards)  # type: ignore[operator]
    return tuple(replace(effect, lasts=Duration(Span.FOR_GOOD)) for effect in gains)


@predicate(
    "[avere] {values:stated}", "[have] (base/) {values:stated}|[be] {values:pair}", 1, stative=True
)
@predicate(
    "[avere] (attacco e difesa (base/)/) {values:pair}|[essere] {values:pair}",
    "[have] (base/) (attack and defence/) {values:pair}",
    1,
    stative=True,
)
def _has_values(values: Points) -> tuple[Effect, ...]:
    return _becomes(values)


@rule(
    "stated",
    "{stats} (pari a/) {n:number} (<and> {more:stated}/)|"
    "{n:number} di {stats} (<and> {more:stated}/)",
    "{n:number} {stats} (and {more:stated}/)|{stats} {n:number} (and {more:stated}/)",
)
def _stated(stats: tuple[Stat, ...], n: int, more: Points = ()) -> Points:
    return _points(stats, n) + more


@rule("pair", "{attack:figure} SLASH {defence:figure}", "{attack:figure} SLASH {defence:figure}")
def _two_figures(attack: int, defence: int) -> Points:
    return (Stat.ATTACK, attack), (Stat.DEFENCE, defence)


StatsOf = tuple[tuple[Stat, ...], Cards]


@rule(
    "stats_of",
    "(<the>/) ((valor(e/i) di/) {stats} <of> {cards:object}/<his> (valor(e/i) di/) {stats})",
    "(the/) {stats} of {cards}|{cards} 's {stats}|<his> {stats}",
)
def _stats_of(stats: tuple[Stat, ...], cards: Cards = IT) -> StatsOf:
    return stats, cards


rule("stats_of", "(<the>/) (mio/mia) {stats}", "my {stats}")(lambda stats: (stats, ITSELF))


fixed(
    "rises",
    False,
    "[aumentare/incrementare/salire/crescere]|<is> aumentat*",
    "[raise/increase/boost]|<is> (each/) increased|[go] up",
)
fixed(
    "rises",
    True,
    "[diminuire/ridurre/abbassare/scendere/calare]|<is> (ridott*/diminuit*)",
    "[lower/reduce/decrease]|<is> (each/) (reduced/decreased/lowered)|[go] down",
)


@action(
    "{less:rises} (di {n} (punt(o/i)/) {stats_of}/{stats_of} di {n} (punt(o/i)/))",
    "{less:rises} (by {n} {stats_of}/{stats_of} by {n} (point*/))",
)
@statement(
    "{stats_of} {less:rises} di {n} (punt(o/i)/)", "{stats_of} {less:rises} by ({n}/{n:worked_out})"
)
@statement(
    "{stats_of} [essere] (aumentat*/(ridott*/diminuit*) @less) di {n} (punt(o/i)/)",
    "{stats_of} [be] (increased/(reduced/decreased) @less) by {n}",
    -1,
    stative=True,
)
@action(
    "[aggiungere/sommare] ({n:worked_out}/{n:just_rolled}) <to> {stats_of}",
    "[add] ({n:worked_out}/{n:just_rolled}) to {stats_of}",
    1,
)
def _raise(n: int | Amount, stats_of: StatsOf, less: bool = False) -> tuple[Effect, ...]:
    stats, cards = stats_of
    return _gains(_points(stats, n, less), cards)


fixed("just_rolled", Amount(Measure.RESULT), "~lo", "it")


@action(
    "[aggiungere/sommare] {n:worked_out} a quell(o/a) <of> {cards:object}",
    "[add] {n:worked_out} to (that of {cards}/{cards} 's)",
)
@statement("{n:worked_out} <is> (aggiunt*/sommat*) a quell(o/a) <of> {cards:object}", "")
def _adds_to_that(n: Amount, cards: Cards) -> Built:
    is_a_stat = n.measure in (Measure.ATTACK, Measure.DEFENCE)
    return _gains(((Stat(n.measure.value), n),), cards) if is_a_stat else None


def _altered(stats_of: StatsOf, change: Change, amount: int | Amount = 0) -> tuple[Effect, ...]:
    stats, cards = stats_of
    return _each(cards, [Effect(ALTER, amount=amount, stat=stat, change=change) for stat in stats])


@statement(
    "{stats_of} ([diventare] (pari/ugual(e/i)/) (<to>/)/([scendere/salire/andare/passare]/<is> "
    "(ridott*/portat*)) <to>) {amount}",
    "{stats_of} ([become] (equal to/)/<is> (reduced/set) to/[drop] to) {amount}",
)
@statement(
    "{stats_of} [essere/valere] ((pari/ugual(e/i)) <to>/) {amount}",
    "{stats_of} [be] (each/) (equal to/) {amount}",
    stative=True,
)
@action(
    "[portare/ridurre/fissare] ({stats_of} a {amount}/a {amount} {stats_of})|[azzerare] {stats_of}",
    "[set/reduce/change] {stats_of} to {amount}",
)
def _set(stats_of: StatsOf, amount: int | Amount = 0) -> tuple[Effect, ...]:
    return _altered(stats_of, Change.SET, amount)


@statement(
    "{stats_of} [diventare] ugual(e/i) a quell(o/a/i) <of> {other:object}",
    "{stats_of} [become] (equal to/) (that/those) of {other:cards}",
)
@statement(
    "{stats_of} [essere] ugual(e/i) a quell(o/a/i) <of> {other:object}",
    "{stats_of} [be] equal to (that/those) of {other:cards}",
    stative=True,
)
def _set_as(stats_of: StatsOf, other: Cards) -> tuple[Effect, ...]:
    return tuple(replace(e, amount=Amount(Measure(str(e.stat)), other)) for e in _set(stats_of))


@predicate(
    "[avere] <the> stess* {stats:same_stats} <of> {other:object}",
    "[have] the same {stats} as {other:cards}",
    stative=True,
)
def _has_the_same(stats: tuple[Stat, ...], other: Cards) -> tuple[Effect, ...]:
    return _set_as((stats, IMPLIED), other)


predicate("[copiare] (<the>/) {stats} <of> {other:object}", "[copy] the {stats} of {other:cards}")(
    _has_the_same
)
statement(
    "{amount:worked_out} [essere/diventare] {stats_of}",
    "{amount:worked_out} (is/becomes) {stats_of}",
    1,
)(_set)
passed_on("same_stats", "{stats}", "")
fixed("same_stats", _BOTH, "attacco e la stessa difesa", "")


@predicate("([diventare]/[andare/scendere] a) {values}", "([become]/[drop] to) {values}")
def _becomes(values: Points) -> tuple[Effect, ...]:
    return _each(
        IMPLIED, [Effect(ALTER, amount=n, stat=stat, change=Change.SET) for stat, n in values]
    )


predicate("[diventare] (un/) {values:pair}", "[become] (a/) {values:pair}")(_becomes)
fixed("scales", (Change.MULTIPLY, 2), "[raddoppiare]", "[double]")
fixed("scales", (Change.MULTIPLY, 3), "[triplicare]", "[triple]")
fixed("scales", (Change.HALVE, 0), "[dimezzare]", "[halve]")
fixed(
    "scaled",
    (Change.MULTIPLY, 2),
    "<is> raddoppiat*|[valere] (il/) doppio|[raddoppiare]",
    "<is> doubled|[count] double|[double]",
)
fixed("scaled", (Change.MULTIPLY, 3), "<is> triplicat*|[valere] (il/) triplo", "<is> tripled")
fixed(
    "scaled", (Change.HALVE, 0), "<is> dimezzat*|si [dimezzare]|[valere] (la/) metà", "<is> halved"
)


@action("{how:scales} ({aside}/) {stats_of}", "{how:scales} {stats_of}")
@statement("{stats_of} {how:scaled}", "{stats_of} {how:scaled}", stative=True)
def _scale(how: tuple[Change, int], stats_of: StatsOf) -> tuple[Effect, ...]:
    return _altered(stats_of, *how)


action("{how:scales} (~ne/~gli) <the> {stats}", "")(
    lambda how, stats: _scale(how, (stats, Cards(article=Article.THAT)))
)
predicate("{how:scales} (<the>/) (<his>/) {stats}", "{how:scales} <his> {stats}", 1)(
    lambda how, stats: _scale(how, (stats, IMPLIED))
)


@predicate(
    "[avere] (<the>/) {stats} (raddoppiat*/doppi*/dimezzat* @half)",
    "[have] (<his>/) {stats} (doubled/halved @half)|[have] double {stats}",
    stative=True,
)
def _has_scaled(stats: tuple[Stat, ...], half: bool = False) -> tuple[Effect, ...]:
    return _scale((Change.HALVE, 0) if half else (Change.MULTIPLY, 2), (stats, IMPLIED))


action("[moltiplicare] {stats_of} per {amount}", "[multiply] {stats_of} by {amount}")(
    lambda stats_of, amount: _altered(stats_of, Change.MULTIPLY, amount)
)


@action("[scambiare/invertire] (tra loro/) {stats_of}", "[swap/switch/exchange] {stats_of}")
@statement(
    "{stats_of} (si [scambiare/invertire]/<is> (scambiat*/invertit*))",
    "{stats_of} <is> (swapped/switched)",
)
def _swap_stats(stats_of: StatsOf) -> Built:
    return Effect(SWAP_STATS, stats_of[1]) if stats_of[0] == _BOTH else None


predicate("[scambiare/invertire] (<the>/) {stats}", "[swap/switch] (<his>/) {stats}", 1)(
    lambda stats: _swap_stats((stats, IMPLIED))
)


@predicate(
    "[usare] <the> (<his>/) difesa (invece <of>/al posto <of>) (<his>/) attacco",
    "[use] <his> (defence/defense) instead of <his> attack",
    stative=True,
)
def _attacks_with_defence() -> Effect:
    return Effect(
        ALTER, IMPLIED, Amount(Measure.DEFENCE, OWN_CARD), stat=Stat.ATTACK, change=Change.SET
    )


@action(
    "[rigenerare/ripristinare/restituire/ridare/ricaricare] (<aggression> (usata/) (<of>/<to>) "
    "{cards:object}/<to> {cards:object} <aggression>/(~ne/~gli) <aggression>/la sua aggressività)",
    "[restore/regenerate/refresh] (the aggression of {cards}/{cards} 's aggression/<his> "
    "aggression)|[give] {cards} (back <aggression>/<aggression> back)",
)
def _restore(cards: Cards = IT) -> Effect:
    return Effect(RESTORE, cards)


predicate(
    "([recuperare/rigenerare/riprendere/riacquistare/ritrovare]/riottiene/riottengono) "
    "<aggression> ((già/) usata/)|<his> aggressività (si [rigenerare]/<is> rigenerata)",
    "[regain/recover] (<aggression>/this card 's aggression)|[get] <aggression> back",
    1,
)(lambda: _restore(IMPLIED))
statement("{cards:tired} [recuperare/rigenerare/riprendere] ~la", "", -1)(_restore)


@rule("tired", "{cards}", "")
def _tired(cards: Cards) -> Cards | None:
    return cards if any(each.trait is Trait.SPENT for each in cards.filters) else None


predicate("[perdere/consumare/esaurire] <aggression>", "[lose] <aggression>")(
    lambda: Effect(EXHAUST, IMPLIED)
)
action(
    "[togliere/consumare/esaurire/spendere/usare] <aggression> (<of>/<to>) {cards:object}|"
    "[togliere] ~gli <aggression>",
    "[exhaust/spend/use/remove] (the aggression of {cards}/{cards} 's aggression)",
)(lambda cards=IT: Effect(EXHAUST, cards))


@predicate(
    "([combattere/lottare]/[ingaggiare] (una/) battaglia) (con/contro) {other:cards}",
    "[fight/battle] {other:cards}",
)
@action(
    "[fare] (combattere/lottare) {cards} (con/contro/<and>) {other:cards}",
    "[make] {cards} fight {other:cards}",
)
def _fight(other: Cards, cards: Cards = IMPLIED) -> Effect:
    return Effect(FIGHT, cards, other=other)


action("[fare] combattere {cards} tra loro", "[make] {cards} fight each other")(
    lambda cards: Effect(FIGHT, cards)
)
predicate(
    "[combattere] (tra/fra) (di/) loro|combattono|si [scontrare/affrontare]", "[fight] each other"
)(lambda: Effect(FIGHT, IMPLIED))

KNACKS = listed(
    "knack",
    {
        Knack.WINS_TIES: Text(
            "[vincere] (/sempre/anche) ((/tutti) i pareggi/((la/le) <battle>/) (in caso di "
            "(pareggio/parità)/a parità/(che (terminano/finiscono)/finite/) in (pareggio/parità)/"
            "che finiscono pari/pareggiate/se pareggia))|"
            "in caso di (pareggio/parità) (,/) [vincere] (lui/lei/sempre/) (la battaglia/)",
            "[win] (ties/(the battle/battles/) (on/in/in case of) a tie/tied battles)",
        ),
        Knack.LOSES_TIES: Text(
            "[perdere] (i pareggi/((la/le) <battle>/) in caso di (pareggio/parità))|"
            "in caso di (pareggio/parità) (,/) [perdere] (la battaglia/)",
            "[lose] ((/all) ties/(the battle/) (on/in) a tie)",
        ),
        Knack.WINS_BATTLES: Text(
            "[vincere] (ogni battaglia/tutte le battaglie/sempre le battaglie)",
            "[win] (every battle/all battles)",
        ),
        Knack.MUST_ATTACK: Text(
            "([dovere] (/sempre)/[essere] (obbligat*/costrett*) <to>) (attaccare/<attack>) "
            "(/se (può/possono)/(quando/ogni volta che) (può/possono)/ogni turno)|"
            "[attaccare] (in/a/) ogni turno (,/) se (può/possono) (far ~lo/)",
            "must (/always) attack (/each turn) (/if able/when able/whenever it can/if it can)|"
            "[attack] each (turn/combat) if able",
        ),
        Knack.WALKS_PAST: Text(
            "([potere] (proseguire/passare/avanzare) senza (dover/) (combattere/ingaggiare "
            "battaglia))|[potere] superare (le torri/i nemici) senza (dover/) combattere|"
            "non ([essere] (mai/) (costrett*/obbligat*) <to>/[dovere]) (combattere/ingaggiare "
            "battaglia) (<on> torri (avversarie/)/) per proseguire",
            "(may/can) (go on/move on/pass) without (fighting/a battle)|"
            "(does not/doesn't) have to fight to (go on/move on)",
        ),
        Knack.LIFI_ON_TOWER: Text(
            "[potere] usare (i/) lifi (anche/) ((sulle/<on>) torri/(quando combatte/in "
            "battaglia) su una torre/nelle battaglie <on> torri)",
            "(may/can) use lifi (even/) (on towers/in tower battles/when fighting on a tower)",
        ),
        Knack.KEEPS_AGGRESSION: Text(
            "non [consumare/perdere] (mai/) <aggression> (/quando (la usa/usa ~la))|"
            "[potere] usare <aggression> (in ogni battaglia/senza limiti/senza consumar ~la)",
            "never [spend/lose] <aggression>|(may/can) use <aggression> in every battle",
        ),
    },
)
predicate("{knack}", "{knack}", -1, stative=True)(lambda knack: Effect(GRANT, IMPLIED, knack=knack))


@predicate(
    "([potere]/ora/) (<attack>/[colpire/combattere]) (con/contro/) (anche/) (((<a>/<the>/<any>/) "
    "(<mercenary> (avversari*/)/nemic(o/i)/avversari)/chiunque) (che si [trovare]/)/) (anche/) "
    "((distant(e/i)/lontan*/a/da/) (fino a/al massimo/entro/nel raggio di) {number} <squares> "
    "(di distanza/da (ess(o/a)/lui/lei/sé)/)/a {number} <squares> di distanza/a distanza (di/) "
    "{number} (<squares>/))",
    "(may/can/) (attack/battle/fight) ((<a>/) (enemy/) <mercenary>/enemies/someone/) (from/) "
    "((up to/within/) {number} <squares> (away/)/at a (range/distance) of {number} (<squares>/))",
    stative=True,
)
def _reach(number: int) -> Effect:
    return Effect(ALTER, IMPLIED, number, stat=Stat.REACH, change=Change.SET)


predicate(
    "([potere]/) (<attack>/[colpire]) (anche/) (dalla/da una) casella (adiacente/accanto/vicina)",
    "(may/can) attack from (an/the) adjacent square",
    stative=True,
)(lambda: _reach(1))
_A_TURN = "((per/a/al/ogni/in un/nello stesso/in ogni/durante ogni (tuo/)) turno/)"
_A_TURN_EN = "((a/per/each/in one/in the same) turn/during each of your turns/)"
passed_on("times", "{number} volte", "{number} times")
fixed("times", 2, "", "twice")


@holds(
    f"[potere] ([attaccare/combattere] (fino a/) {{number:times}}/[ingaggiare/fare/combattere/"
    f"dichiarare/effettuare] (fino a/) {{number}} (<battle>/attacchi)) {_A_TURN}|"
    "([attaccare/combattere] {number:times}/(fino a/) {number} <battle>) (per/a) turno",
    f"(may/can) ((attack/fight/battle) (up to/) {{number:times}}/(make/fight/start) (up to/) "
    f"{{number}} (attack*/battle*)) {_A_TURN_EN}",
    -1,
)
def _battles(number: int) -> Effect:
    return Effect(ALTER, amount=number, stat=Stat.BATTLES, change=Change.SET)


@holds(
    "([potere]/) ((<attack>/[combattere]) (<again> (una volta/)/una volta <more>)/[ingaggiare/"
    "fare] ~ne (un'altra/una seconda)/[ingaggiare/fare/effettuare] (un'altra/una seconda/un "
    "secondo/un altro) (battaglia/attacco)/[ingaggiare/fare] {number} <battle> <more>) (di "
    "seguito/(in/durante/) ogni (tuo/) turno/nello stesso turno/)",
    "(may/can/) ((attack*/fight*) <again>/(make/fight) (a second/another) (attack/battle)/"
    "(make/fight) {number} <more> (battle*/attack*)) (in a row/(during/on) each of your "
    "turns/each turn/)",
    -1,
)
def _more_battles(number: int = 1, **_: Any) -> Effect:
    return Effect(ALTER, amount=number, stat=Stat.BATTLES, change=Change.ADD)


@statement(
    "(tutt*/) <the> <ties> (vinci/vinco) (~li/~le) (tu/io/)|"
    "(vinci/vinco) (tu/io/) (tutt*/) <the> <ties>",
    "you win (all/) ties",
    -2,
    stative=True,
)
def _you_win_ties() -> Effect:
    everyone = Cards(Scope.ALL, Whose.OWN, piece=Piece.MERCENARY, article=Article.NONE)
    return Effect(GRANT, everyone, knack=Knack.WINS_TIES)


@predicate(
    "[sommare/aggiungere] (<the>/) {n:measure} (<to> (<his>/)) {stats}",
    "[add] (the/) {n:measure} to <his> {stats}",
)
def _adds(n: Amount, stats: tuple[Stat, ...]) -> tuple[Effect, ...]:
    return _gains(_points(stats, n))


predicate("vince (sempre/)", "(always/) wins", 3, stative=True)(
    lambda: Effect(GRANT, IMPLIED, knack=Knack.WINS_BATTLES)
)
predicate("[vincere] (la battaglia/~la)", "[win] the battle", 1)(
    lambda: Effect(GRANT, IMPLIED, knack=Knack.WINS_BATTLES, lasts=Duration(Span.BATTLE))
)


@predicate("{stats} [diventare] {amount}", "{stats} [become] {amount}", 2)
def _its_stats_become(stats: tuple[Stat, ...], amount: int | Amount) -> tuple[Effect, ...]:
    return _set((stats, IMPLIED), amount)


predicate(
    "[avere] {stats} (scambiat*/invertit*)",
    "[have] (<his>/) {stats} (switched/swapped)",
    stative=True,
)(lambda stats: _swap_stats((stats, IMPLIED)))
statement("<to> {cards:object} si [invertire/scambiare] (<the>/) {stats}", "")(
    lambda cards, stats: _swap_stats((stats, cards))
)


@predicate(
    "[potere] (<attack>/[colpire/combattere]) (con/contro/) (anche/) {cards}",
    "(may/can) (attack/battle/fight) {cards}",
    -1,
    stative=True,
)
def _reaches(cards: Cards) -> Built:
    """It can attack those within so many squares, or on the next one."""
    near = cards.filters[0] if cards.filters else None
    is_a_range = all(f.trait is Trait.WITHIN and f.negated != bool(f.than) for f in cards.filters)
    is_anyone = cards.piece is Piece.MERCENARY and not cards.kind and cards.whose is not Whose.OWN
    if not (near and is_a_range and is_anyone and isinstance(near.than, int)):
        return None
    return (
        _reach(near.than)
        if near.other and near.other.scope in (Scope.CHOSEN, Scope.THIS) and not near.other.filters
        else None
    )


predicate("{less:rises} (il <his>/la <his>) {stats} di {n} (punt(o/i)/)", "", 1)(
    lambda less, stats, n: _raise(n, (stats, IMPLIED), less)
)
