"""What can be asked of a card: its numbers, its place, and its state."""

from functools import partial
from typing import Any

from lifitutor._game.abilities import Amount, Filter, Kind, Piece, Scope, Whose
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Stat, Trait
from lifitutor._game.values import replace
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import HE, IT, ITSELF, NOT_ITSELF, Article, Cards, Narrowing, merged
from lifitutor._words import Text

OWN_CARD = Cards(article=Article.IMPLIED, plural=False)  # "its", "la sua casella"


def negation(cards: Cards) -> Cards | None:
    """Of a phrase that says one thing."""
    if cards.whose in (Whose.OWN, Whose.ENEMY) and not (cards.filters or cards.kind):
        return Cards(whose=Whose.ENEMY if cards.whose is Whose.OWN else Whose.OWN)
    if cards.whose is not Whose.ANY or len(cards.filters) + bool(cards.kind) != 1:
        return None
    if cards.kind:
        other = Kind.NORMAL if cards.kind is Kind.SPECIAL else Kind.SPECIAL
        return Cards(piece=Piece.MERCENARY, kind=other)
    return Cards(filters=(replace(cards.filters[0], negated=not cards.filters[0].negated),))


# States: they follow an Italian noun, and may come before an English one.
STATES = listed(
    "state_word",
    {
        Trait.BLOCKED: Text("bloccat*|ferm*", "blocked"),
        Trait.PROTECTED: Text("protett*", "protected"),
        Trait.ATTACKING: Text("in attacco|attaccant(e/i)", "attacking"),
        Trait.DEFENDING: Text("in difesa|sotto attacco", "defending"),
        Trait.FIGHTING: Text("in battaglia|impegnat* in (una/) battaglia", "battling|fighting"),
        Trait.ALONE: Text(
            "da sol* (/<on> (<his>/) casella)|isolat*", "alone (/on <his> square)|lone"
        ),
    },
)


@rule("state", "(non @negated/) {trait:state_word}", "{trait:state_word}")
def _state(trait: Trait, negated: bool = False) -> Cards:
    return having(trait, negated=negated)


fixed("mod", having(Trait.DEFENDING), "attaccat*", "")
fixed("pre", having(Trait.DEFENDING), "", "attacked")
fixed("state", having(Trait.BLOCKED, negated=True), "", "unblocked")
fixed("state", having(Trait.PROTECTED, negated=True), "senza protezione", "unprotected")


# Places: "on a tower".
@rule(
    "half",
    "({whose:my}/) (metà (campo/(del/di) (campo/terreno/percorso/tabellone)/)/(lato/parte) "
    "(del (campo/terreno)/)/territorio) ({after:mine}/)",
    "(the/) {whose:my} (half/territory/side) (of the <board>/)",
)
@rule(
    "tower",
    "(<a>/<of>/una delle/{once}/) (<any>/) ({whose:my}/) torr(e/i) ({after:mine}/<any>/)",
    "(<a>/the/any/one of/one of the/) ({whose:my}/) tower*",
)
@rule("tower", "(<a>/<of>/una delle/) torr(e/i) (avversari(a/e)/nemic(a/he)) @enemy", "", -1)
def _whose_place(
    whose: Whose = Whose.ANY, after: Whose | None = None, enemy: bool = False, once: bool = True
) -> Whose:
    return Whose.ENEMY if enemy else after or whose


@rule(
    "start",
    "({whose:my}/) (prima casella/casella (di partenza/iniziale)/partenza/inizio/via) "
    "(del (<his>/{whose:own}/) (percorso/terreno)/) ({after:mine}/<of> {owner}/)",
    "(the/) ({whose:my}/<his> <owner> 's/) ((first/starting/start) square/start)",
)
@rule(
    "start",
    "(prima casella/casella (di partenza/iniziale)/partenza) (avversaria/nemica) @enemy",
    "",
    -1,
)
def _whose_start(
    whose: Whose = Whose.ANY, after: Whose | None = None, owner: object = None, enemy: bool = False
) -> Whose:
    whose = Whose.ENEMY if enemy else after or whose
    return Whose.ANY if whose is Whose.THEIR else whose


@rule("spot", "(<on>/<in>) {whose:tower}", "(on/in) {whose:tower}")
def _on_tower(whose: Whose) -> Cards:
    return having(Trait.ON_TOWER, whose=whose)


@rule("spot", "<in> {whose:half}", "(in/on) {whose:half}")
def _in_half(whose: Whose) -> Cards | None:
    return None if whose is Whose.ANY else having(Trait.IN_HALF, whose=whose)


@rule("spot", "(<on>/<to>/<in>) {whose:start}", "(on/at) {whose:start}")
def _on_start(whose: Whose) -> Cards:
    return having(Trait.ON_START, whose=whose)


fixed(
    "spot",
    having(Trait.ON_SPECIAL),
    "(<on>/<in>) (<a>/) casell(a/e) special(e/i)",
    "on (<a>/) special square*",
)
fixed(
    "spot",
    having(Trait.ON_TOWER),
    "(<on>/<in>) (<a>/) casell(a/e) torre",
    "on (<a>/) tower square*",
)
fixed("spot", having(Trait.ON_TOWER, negated=True), "fuori <from> torr(e/i)", "off the towers")


@rule("spot", "(<on>/<in>/<to>) casella (numero/) {number}", "on square {number}")
@rule(
    "spot",
    "(oltre la @beyond/dopo la @beyond/prima della @short) casella {number}",
    "(beyond @beyond/past @beyond/before @short) square {number}",
)
def _on_square(number: int, beyond: bool = False, short: bool = False) -> Cards:
    compare = Compare.MORE if beyond else Compare.LESS if short else Compare.EQUAL
    return having(Trait.SQUARE, compare=compare, than=number)


fixed(
    "spot",
    having(Trait.SQUARE, compare=Compare.EQUAL, than=Amount(Measure.SQUARE)),
    "(<on>/<in>) casella (scelta/indicata)",
    "on the chosen square",
)
fixed(
    "filter",
    having(Trait.SQUARE, compare=Compare.EQUAL, than=Amount(Measure.SQUARE)),
    "che (ci/vi) <be> (sopra/)|che si (ci/vi) [trovare]|che <be> (lì/su di essa)",
    "(standing/) there",
)


@rule(
    "filter",
    "(non @negated/) (assegnat*/equipaggiat*) <to> ({other:object}/qualcuno)",
    "(not @negated/) attached to ({other:cards}/someone)",
)
def _attached(other: Cards | None = None, negated: bool = False) -> Cards:
    return having(Trait.ATTACHED, other=other, negated=negated)


@rule("spot", "su una casella di numero {against}", "on a square numbered {against}")
def _numbered(against: tuple[Compare, Any]) -> Cards:
    return having(
        Trait.SQUARE,
        compare=against[0],
        than=0 if against[0] in (Compare.EVEN, Compare.ODD) else against[1],
    )


rule("spot", "<on> (<a>/) casell(a/e) {parity}", "on (an/) {parity} (numbered/) square*")(
    lambda parity: _numbered((parity, 0))
)


@rule(
    "spot",
    "(tra la casella/tra le caselle/<in> caselle (da/dalla)) {low:number} (e (la/)/a/alla) "
    "{high:number}",
    "(on/between) squares {low:number} (to/and) {high:number}",
)
def _between(low: int, high: int) -> Cards:
    ends = ((Compare.AT_LEAST, low), (Compare.AT_MOST, high))
    return Cards(filters=tuple(Filter(Trait.SQUARE, compare=how, than=n) for how, n in ends))


passed_on(
    "square_of",
    "(stessa/) casella (<of>/(in cui/dove) <be>/occupata <from>) {cards:object}",
    "(the/) (same/) square (as/of/with/occupied by) {cards}|{cards} 's square",
)
fixed(
    "square_of",
    replace(OWN_CARD, stands=True),
    "<his> (stessa/) casella|(stessa/questa (stessa/)/quella) casella|"
    "casella (in cui/dove/dov') (<be>/era/si trovava)|casella che (esso/) occupava",
    "<his> (own/) square|(the same/this/that) square",
)
fixed("square_of", ITSELF, "mia (stessa/) casella", "my square")


@rule("object", "{cards}|{bare}", "{cards}")
def _after_a_preposition(cards: Cards | None = None, bare: Cards | None = None) -> Cards | None:
    """In Italian the preposition has swallowed the article."""
    return cards or (bare and replace(bare, article=Article.THE))


fixed("object", ITSELF, "sé", "")
fixed("object", replace(IT, plural=False), "di (lui/lei/ess(o/a))", "", 1)
fixed(
    "object",
    Cards(Scope.BEARER, piece=Piece.MERCENARY),
    "mercenario (equipaggiato/assegnato/incantato)|portatore",
    "",
    -1,
)

fixed("object", Cards(Scope.TRIGGERING), "carta di prima", "", -1)
fixed("object", Cards(Scope.REST), "altre carte", "", -1)


@rule("object", "{pres} ({mods}/)", "", 3)
def _only_adjectives(pres: Cards, mods: Cards | None = None) -> Cards | None:
    return None if mods or pres.filters else replace(pres, article=Article.THE, headless=True)


@rule(
    "spot",
    "(<on>/<in>) {other:square_of}|(insieme <to>/assieme <to>) {other:object}",
    "(on/in) {other:square_of}|(sharing/that shares) (a/its) square with {other:cards}",
)
def _same_square(other: Cards) -> Cards:
    return having(Trait.WITHIN, other=other)


passed_on("from_card", "<from> {object}", "(of/from/away from) {cards}")
fixed(
    "from_card", OWN_CARD, "<from> (sua/questa) (casella/)|da qui", "(of/from) (here/this square)"
)


@rule(
    "spot",
    "(entro/(in un/nel) raggio di/(distant(e/i)/lontan*/a/che [distare]) (al massimo/fino a/non"
    " più "
    "di/massimo)) {number} <squares> (di distanza/) ({other:from_card}/)|"
    "(distant(e/i)/lontan*) (al massimo/fino a) {number}|"
    "(a/distant(e/i)) {number} (<squares> o meno/o meno <squares>) (di distanza/) "
    "({other:from_card}/)",
    "within {number} <squares> (away/) ({other:from_card}/)|"
    "(up to/at most/no more than) {number} <squares> (away ({other:from_card}/)/"
    "{other:from_card})|{number} <squares> (away/) or (less/fewer) ({other:from_card}/)",
)
def _within(number: int, other: Cards = OWN_CARD) -> Cards:
    return having(Trait.WITHIN, than=number, other=other)


@rule(
    "spot",
    "a {number} <squares> (di distanza ({other:from_card}/)/{other:from_card})",
    "{number} <squares> (away ({other:from_card}/)/{other:from_card})",
    1,
)
def _so_far(number: int, other: Cards = OWN_CARD) -> Cards | None:
    near, nearer = (Filter(Trait.WITHIN, no, than=number - no, other=other) for no in (False, True))
    return Cards(filters=(near, nearer)) if number else None


@rule(
    "spot",
    "(<on>/<in>) {other:square_of} (<and>/<or>) (<on>/<in>) (<a>/) (quell(e/a)/casell(e/a)/) "
    "(due/) (caselle/) (adiacent(i/e)/vicine/accanto)",
    "on {other:square_of} (and/or) (on/) (an/the/) adjacent (square*/one*)",
)
def _here_and_beside(other: Cards) -> Cards:
    return having(Trait.WITHIN, than=1, other=other)


@rule(
    "spot",
    "((<on>/<in>) (<a>/) casell(a/e)/) (adiacent(e/i)/accanto) (<to> ({other:object}/sua)/)",
    "on (an/the/) adjacent square*|(adjacent/next) to {other:cards}",
)
def _beside(other: Cards = OWN_CARD) -> Cards:
    near, same = Filter(Trait.WITHIN, than=1, other=other), Filter(Trait.WITHIN, True, other=other)
    return Cards(filters=(near, same))


@rule(
    "spot",
    "((<in>/entro/fino a) {number} <squares>/(<on>/<in>) casella @next/) (davanti <to>/più "
    "avanti <of>/(dietro (<to>/<of>/)/più indietro <of>) @behind) {other:object}",
    "((within/up to/in the/on the) {number} <squares>/on the square @next/) (ahead of/in front "
    "of/behind @behind) {other:cards}",
    -1,
)
def _ahead(other: Cards, number: int = 0, next: bool = False, behind: bool = False) -> Cards:
    return having(Trait.BEHIND if behind else Trait.AHEAD, than=number or int(next), other=other)


# Numbers: "with attack 3 or less".
passed_on("than", "(<to>/<of>/<from>/) {amount}", "{amount}")


@rule(
    "value",
    "(<the>/un/una/) (valore di/) {stat} ({compare} {than}/(di/) {bound}/(di/) {exact:number})|"
    "({bound}/{exact:number}) (punt(i/o)/) (di/in/d'/) {stat} ({beyond:or_beyond}/)",
    "(<a>/) {stat} ({compare} {than}/(of/) {bound}/(of/) {exact:number})|"
    "({bound}/{exact:number}) {stat} ({beyond:or_beyond}/)",
)
def _value(
    stat: Stat,
    compare: Compare = Compare.EQUAL,
    than: Any = None,
    bound: tuple[Compare, int] | None = None,
    exact: int | None = None,
    beyond: Compare | None = None,
) -> Cards | None:
    if bound and beyond:
        return None
    compare, than = bound or (beyond or compare, exact if than is None else than)
    if isinstance(than, Amount) and than.measure is Measure.ALL:  # "than its own"
        than = replace(than, measure=Measure(stat.value))
    return having(Trait(stat.value), compare=compare, than=than)


@rule(
    "than",
    "(<to>/<of>) (<his>/quell(o/a) <of> {object})",
    "<his> own|his|hers|that of {object:cards}|{object:cards} 's",
)
def _than_its(object: Cards = OWN_CARD) -> Amount:
    return Amount(Measure.ALL, object)


@rule("value", "{stat} {parity}", "{stat} {parity}|(an/) {parity} {stat}")
def _value_parity(stat: Stat, parity: Compare) -> Cards:
    return having(Trait(stat.value), compare=parity)


@rule(
    "value",
    "{how:more_or_less} {stat} <of> {object}|{stat} {how:compare}",
    "{how:more_or_less} {stat} (than {object:cards}/)",
    1,
)
def _value_against(how: Compare, stat: Stat, object: Cards = OWN_CARD) -> Cards:
    return having(Trait(stat.value), compare=how, than=Amount(Measure(stat.value), object))


_EXTREMES = {
    (Stat.ATTACK, False): Trait.HIGHEST_ATTACK,
    (Stat.ATTACK, True): Trait.LOWEST_ATTACK,
    (Stat.DEFENCE, False): Trait.HIGHEST_DEFENCE,
    (Stat.DEFENCE, True): Trait.LOWEST_DEFENCE,
}


@rule(
    "value",
    "<the> {stat} (più alt*/maggiore/più elevat*/(più bass*/minore) @low)|"
    "{stat} (più alt*/più bass* @low)|(più/il maggior/meno @low/il minor @low) {stat}",
    "(the/) (highest/greatest/most/(lowest/least/smallest) @low) {stat}",
)
@rule("filter", "più (forte/debole @low) (in/di) {stat}", "")
def _extreme(stat: Stat, low: bool = False) -> Cards:
    return having(_EXTREMES[stat, low])


POSSESSIONS = listed(
    "possession",
    {
        (Trait.SPENT, False): Text(
            "<aggression> (già/) (usata/spesa/esaurita/consumata)",
            "<aggression> (spent/used)|(spent/no) aggression",
        ),
        (Trait.SPENT, True): Text(
            "(ancora/) <aggression> (intatta/disponibile/)", "<aggression> (unspent/left/)"
        ),
        (Trait.POWERED, False): Text("(un/) poter(e/i)", "(a/) power*"),
        (Trait.PROTECTED, False): Text("(una/la/) protezione", "protection"),
    },
)
fixed("possession", (Trait.SPENT, False), "l'aggressività usata", "", -1)  # and not a card "usata"


@rule("value", "{possession}", "{possession}")
def _possessing(possession: tuple[Trait, bool]) -> Cards:
    return having(possession[0], negated=possession[1])


@rule(
    "value", "{value:one_value} <and> {other:one_value}", "{value:one_value} and {other:one_value}"
)
def _two_values(value: Cards, other: Cards) -> Cards:
    return Cards(filters=value.filters + other.filters)


rule("one_value", "{stat} ({compare} {than}/{bound})", "{stat} ({compare} {than}/{bound})")(_value)

RANKS = listed(
    "rank",
    {
        Trait.FOREMOST: Text(
            "più (avanzat*/avanti) (/(<in>/<on>) <board>)|in testa",
            "(furthest/farthest) (ahead/forward/along)|in the lead",
        ),
        Trait.HINDMOST: Text(
            "più (arretrat*/indietro) (/(<in>/<on>) <board>)|in coda",
            "(furthest/farthest) (behind/back)",
        ),
    },
)
rule("filter", "(non @negated/) {trait:rank}", "(that is/) (not @negated/) {trait:rank}")(_state)
fixed("pre", having(Trait.FOREMOST), "", "leading|foremost|most advanced|frontmost")
fixed("pre", having(Trait.HINDMOST), "", "rearmost|hindmost|least advanced")
fixed("pre", having(Trait.NEAREST, other=OWN_CARD), "", "nearest|closest")


@rule(
    "filter",
    "(non @negated/) più vicin* (<to> {other:object}/)",
    "(not @negated/) (nearest/closest) (to/) {other:cards}",
)
def _nearest(other: Cards = OWN_CARD, negated: bool = False) -> Cards:
    return having(Trait.NEAREST, other=other, negated=negated)


DEEDS = listed(
    "did",
    {
        Occasion.SUMMONED: Text(
            "[essere] stat* evocat*|hai evocato",
            "(was/were/[have] been) summoned|you (have/) summoned",
        ),
        Occasion.ENTERS: Text("[essere] entrat* in <play>", "([have]/) (entered/came into) <play>"),
        Occasion.MOVES: Text(
            "si [essere] (già/ancora/) moss*|[avere] (già/) mosso|hai mosso",
            "([have]/) (already/) moved|move|you moved",
        ),
        Occasion.ATTACKS: Text(
            "[avere] (già/ancora/) (attaccato/ingaggiato battaglia)",
            "([have]/) (already/) attacked|attack",
        ),
        Occasion.ATTACKED: Text("[essere] stat* attaccat*", "(was/were/[have] been) attacked"),
        Occasion.FIGHTS: Text(
            "[avere] (già/) combattuto", "([have]/) (fought/battled)|fight|battle"
        ),
        Occasion.FOUGHT: Text("[avere] finito una battaglia", "([have]/) finished a battle"),
        Occasion.WINS: Text(
            "[avere] vinto (una/almeno una/) <battle>", "([have]/) won a battle|win a battle"
        ),
        Occasion.DESTROYED: Text(
            "[essere] stat* distrutt*|[essere] mort*", "(was/were/[have] been) destroyed|died"
        ),
        Occasion.DISCARDED: Text("[essere] stat* scartat*", "(was/were/[have] been) discarded"),
        Occasion.SACRIFICED: Text(
            "[essere] stat* sacrificat*", "(was/were/[have] been) sacrificed"
        ),
        Occasion.USES_POWER: Text("[avere] usato il (<his>/) potere", "([have]/) used <his> power"),
    },
)
fixed(
    "this_turn", True, "(in/durante) questo turno|nel turno (in corso/)", "(in/during/) this turn"
)


def _did(occasion: Occasion, this_turn: bool = True, negated: bool = False) -> Cards:
    return having(Trait.DID, occasion=occasion, negated=negated)


for _occasion, _it, _en in (
    (Occasion.SUMMONED, "evocat*", "summoned"),
    (Occasion.DESTROYED, "distrutt*|mort*|cadut*", "destroyed"),
    (Occasion.DISCARDED, "scartat*", "discarded"),
    (Occasion.SACRIFICED, "sacrificat*", "sacrificed"),
):
    fixed(
        "filter",
        _did(_occasion),
        f"({_it.replace('|', '/')}) {{this_turn}}",
        f"{_en} {{this_turn}}",
    )

# What is true of a card, with its verb: for "that…" and for "if it…".
passed_on(
    "is_so",
    "<be> (ancora/già/) ({state}/(posizionat*/) {spot}/{kind})|[avere/possedere] {value}",
    "<be> (still/already/) ({state}/{spot}/{kind})|[have] {value}",
)
passed_on(
    "is_so",
    "(era/erano/si trovava) (già/) ({state}/{spot}/{kind})|aveva {value}",
    "(was/were) (already/) ({state}/{spot}/{kind})|had {value}",
)
rule("is_so", "occupa {whose:tower}", "", -1)(_on_tower)
rule("is_so", "[occupare] {whose:tower}", "[occupy/hold] {whose:tower}")(_on_tower)
rule(
    "is_so", "{occasion:did} {this_turn}|{this_turn} {occasion:did}", "{occasion:did} {this_turn}"
)(_did)
rule("did_today", "{occasion:did}", "{occasion:did}")(_did)
fixed("is_so", having(Trait.ATTACKING), "[stare] attaccando", "")
fixed("is_so", having(Trait.FIGHTING), "[stare] combattendo", "<be> in (a/) battle")
fixed("is_so", having(Trait.DEFENDING), "[stare] difendendo", "<be> being attacked")
fixed(
    "is_so",
    having(Trait.SPENT),
    "[avere] (già/) (usato/speso/consumato) <aggression>",
    "([have]/) (already/) (used/spent) <aggression>",
)


@rule(
    "is_so",
    "([stare] combattendo/[combattere]) (con/contro) {other:object}|[affrontare] {other:object}",
    "[fight/battle] (against/with/) {other:cards}|<be> (fighting/battling) {other:cards}",
)
def _facing(other: Cards) -> Cards:
    return having(Trait.FACING, other=other)


@rule(
    "is_so",
    "([stare] attaccando/[attaccare]) ({other:cards}/{other:a_tower})|[stare] (~mi/~ti) attaccando",
    "(<be> attacking/[attack]) ({other:cards}/{other:a_tower})",
    1,
)
def _attacking(other: Cards | None = None) -> Cards | None:
    return merged(having(Trait.ATTACKING), _facing(other) if other else Cards(whose=Whose.ENEMY))


@rule(
    "is_or_not",
    "(non @no/) {is_so}",
    "{is_so}|(did/does/do/has/have) (not/'t) @no {is_so}|"
    "(didn't/doesn't/don't/hasn't/haven't) @no {is_so}",
)
@rule(
    "is_or_not",
    "",
    "(<be> not/isn't/aren't) @no ({is_so:state}/{is_so:spot}/{is_so:kind}/{is_so:facing})|"
    "(was/were) not @no {is_so:undergone}",
)
def _is_or_not(is_so: Cards, no: bool = False) -> Cards | None:
    return negation(is_so) if no else is_so


fixed("filter", _did(Occasion.SUMMONED), "appena evocat*", "just summoned")
fixed(
    "filter",
    _did(Occasion.WINS),
    "che [avere] appena vinto (una/la) battaglia",
    "that (has/) just won a battle",
)
fixed("filter", _did(Occasion.MOVES), "che si [essere] appena moss*", "that (has/) just moved")
fixed(
    "filter",
    having(Trait.OTHER),
    "che non (sia/è) (~self/questa (carta/))|con (un/) nome diverso",
    "with a different name",
)
fixed(
    "filter",
    replace(_did(Occasion.SUMMONED), whose=Whose.ENEMY),
    "appena evocat* <from> {opponent}",
    "(that/) {opponent} (has/) just summoned",
    -1,
)
rule("filter", "che non (sia/è/si chiami) {quoted}", "")(
    lambda quoted: having(Trait.NAMED, name=quoted, negated=True)
)
for _occasion, _it, _en in (
    (Occasion.FIGHTS, "combattuto", "fought"),
    (Occasion.ATTACKS, "attaccato", "attacked"),
):
    fixed("filter", _did(_occasion), f"che [avere] già {_it}", f"that [have] already {_en}", 1)
passed_on(
    "filter",
    "che {is_or_not}|(present(e/i)/) {spot}|con {value}",
    "(that/which/who) {is_or_not}|(standing/) {spot}|with {value}",
)
rule("filter", "che non {is_so:did_today}", "that (have/has/did) not {is_so:did_today}", 1)(
    partial(_is_or_not, no=True)
)
fixed("spot", having(Trait.ALONE, negated=True), "in casella con (qualcun altro/altri)", "")
fixed("filter", having(Trait.ATTACKING), "che [attaccare]", "that [attack]")
fixed("filter", having(Trait.FIGHTING), "che [combattere]", "in (the/a/) battle")
fixed(
    "filter",
    having(Trait.DEFENDING),
    "che ([difendere]/[venire] attaccat*)",
    "being attacked|under attack",
)
passed_on("filter", "", "{state}")


@rule(
    "filter",
    "(non/) senza {part:value}|non {part:spot}",
    "without {part:value}|not {part:spot}|not {part:state}|with no {part:value}",
)
def _without(part: Cards) -> Cards | None:
    return negation(part)


@rule(
    "filter",
    "<the> cui {stat} [essere] ({compare} {than}/{bound}/{exact:number})",
    "whose {stat} is ({compare} {than}/{bound}/{exact:number})",
)
def _whose_value(**parts: Any) -> Cards | None:
    return _value(**parts)


_EXCEPT = "tranne (che/)/eccetto/esclus*/a parte/salvo/fuorché/ad eccezione di"


@rule(
    "filter",
    f"(,/) ({_EXCEPT}/divers* da) (<on>/) {{cards}}|, ({_EXCEPT}) {{cards}} ,|"
    "(divers* <from>/(,/) (ad eccezione/all'infuori) <of>) {cards:object}",
    "(,/) (except (for/)/other than/but not/excluding) {cards}|, except (for/) {cards} ,",
)
def _except(cards: Cards) -> Cards | None:
    if cards.scope in (Scope.THIS, Scope.SOURCE) or cards.article in (Article.SELF, Article.IT):
        return having(Trait.OTHER) if not cards.plural else None
    if cards.article is Article.THAT or (
        cards.scope not in (Scope.CHOSEN, Scope.ALL) and not cards.brings
    ):
        return having(Trait.OTHER, other=cards)
    return (
        negation(cards)
        if cards.zone is None and cards.piece in (Piece.CARD, Piece.MERCENARY)
        else None
    )


rule(
    "filter",
    "OPEN (tranne/eccetto/esclus*/a parte/salvo/ma non) {cards} CLOSE",
    "OPEN (except (for/)/other than/but not/excluding) {cards} CLOSE",
)(_except)
fixed("filter", Cards(filters=(NOT_ITSELF,)), "divers* da questa carta", "other than this card", -1)
rule("facing", "", "(fighting/battling) {other:cards}")(_facing)
for _occasion in (
    Occasion.SUMMONED,
    Occasion.ATTACKED,
    Occasion.DESTROYED,
    Occasion.DISCARDED,
    Occasion.SACRIFICED,
):
    fixed("undergone", _did(_occasion), "", f"{_occasion} {{this_turn}}")


@rule(
    "segment",
    f"({_EXCEPT}/ma non/no) {{cards}}|"
    "non ([valere/funzionare]/ha effetto) (per/con/contro/<on>) {cards:object}",
    "(except (for/)/but not/excluding/no/not for) {cards}",
    2,
)
def _but_not(cards: Cards) -> Narrowing | None:
    others = _except(cards)
    return Narrowing(others) if others else None


@rule(
    "segment",
    "OPEN ((solo/soltanto/) {cards:mods}/{cards:chosen}) CLOSE",
    "OPEN ((only/) {cards:kind} (only/)/{cards:mods}) CLOSE",
    3,
)
def _in_brackets(cards: Cards) -> Narrowing | None:
    return None if cards == Cards() else Narrowing(cards)


fixed(
    "chosen",
    Cards(chooser=Player.YOU),
    "(scegli/scelgo) <it> (tu/io)|(scegli/scelgo) (tu/io) (quale/quali)",
    "",
)
fixed("chosen", Cards(chooser=HE), "sceglie <it> lui|sceglie lui (quale/quali)", "")


fixed("own", Whose.OWN, "<yours>", "")
