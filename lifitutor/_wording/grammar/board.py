"""Destroying, protecting, blocking, moving, summoning and controlling cards on the board."""

from lifitutor._effects.attach import ATTACH
from lifitutor._effects.block import BLOCK
from lifitutor._effects.branch import EITHER
from lifitutor._effects.choose import CHOOSE
from lifitutor._effects.control import SWAP_CONTROL, TAKE_CONTROL
from lifitutor._effects.destroy import DESTROY
from lifitutor._effects.discard import DISCARD
from lifitutor._effects.place import PLACE, SWAP_PLACES
from lifitutor._effects.protect import PROTECT
from lifitutor._effects.revive import REVIVE
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._effects.shift import ADVANCE, PUSH_BACK
from lifitutor._effects.summon import SUMMON
from lifitutor._effects.unblock import UNBLOCK, UNPROTECT
from lifitutor._game.abilities import (
    Amount,
    Condition,
    Effect,
    Piece,
    Place,
    Scope,
    Target,
    Timing,
    Whose,
)
from lifitutor._game.terms import Compare, Player, Spot, Way, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._wording.grammar.amounts import RESULT
from lifitutor._wording.grammar.cards import OF_THE_BOARD, counted
from lifitutor._wording.grammar.clauses import Built, action, predicate, statement
from lifitutor._wording.grammar.filters import OWN_CARD
from lifitutor._wording.grammar.lifi import erase
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.grammar.times import terms
from lifitutor._wording.logic import Conditions, opposite
from lifitutor._wording.phrases import (
    A_DIE,
    HE,
    IMPLIED,
    IT,
    ITSELF,
    Article,
    Cards,
    Do,
    If,
    Lifi,
    Pay,
    Said,
    Terms,
    within,
)
from lifitutor._words import Text


def on_cards(verb: Verb, it: str, en: str, done_it: str, done_en: str) -> None:
    """A verb that takes only its target: "destroy it", and "it is destroyed"."""
    action(f"{it} {{cards:several}}", f"{en} {{cards:several}}")(lambda cards: Effect(verb, cards))
    predicate(done_it, done_en)(lambda: Effect(verb, IMPLIED))


on_cards(
    DESTROY,
    "([distruggere/uccidere/eliminare/disinnescare]/[fare] fuori/[spazzare] "
    "via/[esplodere] e [distruggere])",
    "[destroy/kill/disarm]",
    "<is> (distrutt*/uccis*/eliminat*)|[morire]|si [distruggere/autodistruggere] (da sol*/)",
    "<is> (destroyed/killed)|[die]",
)
on_cards(
    PROTECT,
    "[proteggere]",
    "[protect/shield]",
    "([venire/diventare]/[restare/rimanere]) protett*|[ottenere/ricevere] (una/la/) protezione",
    "[get/become] protected|[gain/get] protection",
)
on_cards(
    BLOCK,
    "[bloccare/immobilizzare/congelare/paralizzare]",
    "[block/freeze]",
    "[venire/restare/rimanere/stare] (bloccat*/ferm*/immobil(e/i)/impantanat*/intrappolat*/"
    "paralizzat*)",
    "[get/become/stay/remain] (blocked/stuck)",
)
on_cards(
    UNBLOCK,
    "([sbloccare]/[liberare] (dal blocco/)/[togliere] il blocco (a/ad))",
    "[unblock/free]",
    "<is> (sbloccat*/liberat*)|si [sbloccare/liberare] (da sol*/)|[tornare] liber*",
    "<is> unblocked",
)
predicate(
    "[essere] protett*|[avere] (una/la/) protezione",
    "[be] protected|[have] protection",
    stative=True,
)(lambda: Effect(PROTECT, IMPLIED))
predicate("[essere] bloccat*", "[be] (blocked/stuck)", stative=True)(lambda: Effect(BLOCK, IMPLIED))


@action(
    "[rimuovere/togliere/bruciare] ({cards:several} (<from> <board>/)/<from> <board> "
    "{cards:several})",
    "[remove/burn] {cards:several} (from the <board>/)",
    1,
)
def _remove(cards: Cards) -> Built:
    """Only of a trap or a lasting card is this surely to destroy it."""
    pieces = {each.piece for each in (cards, cards.also, cards.either) if each}
    is_lying = pieces <= {Piece.TRAP, Piece.LASTING}
    return Said(DESTROY, cards, provisional=True) if is_lying else None


@action(
    "[togliere/rimuovere/annullare/rompere/spezzare/eliminare/distruggere] (<the>/ogni/tutte le) "
    "protezion(e/i) (<to>/<of>/<from>) {cards:object}|"
    "[togliere/rimuovere/annullare] (~gli/~ne) la protezione",
    "[remove/end/break/annul] (the/) protection (of/from) {cards}|[unprotect] {cards}",
)
def _unprotect(cards: Cards = IT) -> Effect:
    return Effect(UNPROTECT, cards)


predicate("[perdere] (la/ogni) (<his>/) protezione", "[lose] (<his>/) protection")(
    lambda: _unprotect(IMPLIED)
)


@predicate(
    "[entrare] (in <play>/) (già/) (bloccat*/protett* @protected)",
    "([enter] (<play>/)/[come] into play) (blocked/protected @protected)",
)
def _enters_so(protected: bool = False) -> Do:
    return Do((Effect(PROTECT if protected else BLOCK, IMPLIED),), of_card=True, on_entering=True)


# How far.
passed_on(
    "far",
    "(di/per/) {n} (<squares> (esatte/)/) (ciascuno/a testa/)|<of> {n:worked_out}",
    "(by/) {n} (<squares>/)|(by/) {n:a_die}",
)
fixed("far", A_DIE, "di un (tiro di/) dado|di quanto (esce/fai) (con/tirando) un dado", "")
fixed("a_die", A_DIE, "", "(a/one) die (roll/)")
fixed("a_die", RESULT, "", "the (result/number rolled)|that (much/far)")
fixed(
    "far",
    RESULT,
    "di quanto (esce/è uscito/hai fatto)",
    "",
)
fixed("way", ADVANCE, "(in/) avanti", "forward*|ahead")
fixed("way", PUSH_BACK, "indietro|all'indietro", "back|backward*")
fixed("goes", ADVANCE, "[avanzare]", "[advance]")
fixed("goes", PUSH_BACK, "[arretrare/indietreggiare/retrocedere]", "[retreat]")
passed_on(
    "goes",
    "([tornare/andare/scappare/saltare/scivolare/correre/cadere/balzare/volare]/[fare] un "
    "(passo/balzo)/si [spostare/muovere]/<is> (spint*/spostat*/mandat*/respint*)) {way}",
    "([move/go/run/jump/slide/fall/walk/step]/<is> (pushed/moved/knocked/sent)) {way}",
)
fixed("goes", PUSH_BACK, "<is> fatt* (indietreggiare/arretrare)", "")
_MOVE = "[spostare/muovere/mandare/spingere/portare/riportare/rimandare/respingere/trascinare]"
_EITHER_WAY = "((,/) (in/) avanti o (all'/) indietro/nella direzione che (vuoi/preferisci))"
_MOVE_EN = "[move/push/send/knock/pull/put]"


@predicate(
    "{verb:goes} (da sol*/) {far}|(si [spostare/muovere]/[tornare/andare/fare]/<is> "
    "(spint*/spostat*)) {far} {verb:way}",
    "{verb:goes} {far}|[move/go] {far} {verb:way}",
)
@action(
    "([fare]/) {verb:goes} ({cards:several} {far}/{far} {cards:several})|"
    "[fare] {cards:pronoun} {verb:goes} {far}|"
    f"{_MOVE} ({{cards:several}} ({{verb:way}} {{far}}/{{far}} {{verb:way}})/{{verb:way}} "
    f"({{cards:several}} {{far}}/{{far}} {{cards:several}})/{{far}} {{verb:way}} "
    f"{{cards:several}})|"
    "{verb:goes} {far} con {cards}|[fare] ~ne {verb:goes} {cards:one_more} {far}",
    f"{{verb:goes}} ({{cards:several}} {{far}}/{{far}} {{cards:several}})|"
    f"{_MOVE_EN} ({{cards:several}} ({{verb:way}} {{far}}/{{far}} {{verb:way}})/{{verb:way}} "
    f"({{cards:several}} {{far}}/{{far}} {{cards:several}}))",
)
def _shift(verb: Verb, far: int | Amount, cards: Cards = IMPLIED) -> Effect:
    return Effect(verb, cards, far)


fixed("one_more", Cards(article=Article.NONE, headless=True), "(uno/un altro)", "")
action("", "[push] ({cards:several} {far}/{far} {cards:several})")(
    lambda cards, far: _shift(PUSH_BACK, far, cards)
)
predicate("", "[push] (back/) {far}|[push] {far} back")(lambda far: _shift(PUSH_BACK, far))
action(
    "([fare]/) [arretrare/indietreggiare/retrocedere] {cards:several} (indietro {far}/{far} "
    "indietro)",
    "[push] back {cards:several} (back {far}/{far} back)",
    1,
)(lambda cards, far: _shift(PUSH_BACK, far, cards))
predicate("[fare] ({verb:goes}) {far}", "", 2)(_shift)
predicate("[fare] (altr(e/i)/) {far}", "", 1)(lambda far: _shift(ADVANCE, far))


@action(
    f"{_MOVE} {{cards}} ({{far}} {_EITHER_WAY}/{_EITHER_WAY} {{far}})|"
    "([fare]/) [avanzare] o [arretrare/indietreggiare] ({cards} {far}/{far} {cards})",
    "[move] {cards} ({far} (forward/forwards) or (back/backwards)/(forward/forwards) or"
    " (back/backwards) {far})",
)
def _shift_either_way(cards: Cards, far: int | Amount) -> Built:
    ways = tuple((Effect(verb, Target(Scope.THOSE), far),) for verb in (ADVANCE, PUSH_BACK))
    choice = Effect(EITHER, amount=1, branches=ways)
    return (Effect(CHOOSE, cards), choice) if isinstance(far, int) else None


@action("[muovere] ({cards} {far}/{far} {cards})", "[move] {cards} {far}", 2)
def _move_on(cards: Cards, far: int | Amount) -> Built:
    """With no way given, one's own mercenary goes forward."""
    return Effect(ADVANCE, cards, far) if cards.whose is Whose.OWN else None


# Where to.
WAYS = listed(
    "which_way",
    {
        Way.NEAREST: Text("più vicina", "nearest|closest"),
        Way.NEXT: Text("successiva|prossima|seguente", "next"),
        Way.PREVIOUS: Text("precedente", "previous"),
    },
)
_FREE = "(liber(a/e)/vuot(a/e)/non occupata/(,/) (se è/purché sia) (libera/vuota)) @free"
_ANY = "(<any>/a (<yours>/) scelta/)"


@rule(
    "square",
    f"(<a>/{{once}}/una delle/un'altra/) (<any>/) ({{whose:my}}/) ({{way:which_way}}/) "
    f"(torr(e/i)/casella speciale @special) ({{after:mine}}/) ({_FREE}/libere @free/) "
    f"({{way:which_way}}/) ({{after:mine}}/(<in>/<of>) {{after:half}}/che appartiene ~ti "
    f"@yours/) {_ANY}",
    "(<a>/the/any/one of/another/) ({whose:my}/) ({way:which_way}/) ((free/empty/unoccupied) "
    "@free/) ({whose:my}/) (tower*/special square @special) (of your choice/in {after:half}/you "
    "own @yours/)",
)
def _tower(
    whose: Whose = Whose.ANY,
    after: Whose | None = None,
    way: Way | None = None,
    free: bool = False,
    special: bool = False,
    yours: bool = False,
    once: bool = True,
) -> Effect:
    after = Whose.OWN if yours else after
    return Effect(
        PLACE, place=Place(Spot.SPECIAL if special else Spot.TOWER, after or whose, free, way)
    )


@rule(
    "square",
    f"(<a>/un'altra/) (<any>/) casella (<any>/a (<yours>/) scelta/) ({_FREE}/) "
    f"({{way:which_way}}/) ((<of>/<in>) {{whose:half}}/<of> <board>/) {_ANY}",
    "(<a>/any/another/any other/the {way:which_way}) ((free/empty/unoccupied) @free/) square "
    "(of your choice/) ((in/of) {whose:half}/)",
)
def _any_square(
    whose: Whose = Whose.ANY, free: bool = False, way: Way | None = None
) -> Effect | None:
    return Effect(PLACE, place=Place(Spot.ANY, whose, free, way))


@rule("square", "{whose:start}", "{whose:start}")
def _start(whose: Whose) -> Effect:
    return Effect(PLACE, place=Place(Spot.START, whose))


@rule("square", "casella (numero/) {number}", "square {number}")
def _numbered(number: int) -> Effect:
    return Effect(PLACE, place=Place(Spot.NUMBERED, number=number))


@rule("square", "(una/) {other:square_of}", "{other:square_of}")
def _with(other: Cards) -> Effect:
    return Effect(PLACE, other=other, place=Place(Spot.WITH))


@rule(
    "square",
    "casella (davanti <to>/dietro @behind (<to>/<of>/)) {other:object}",
    "the square (just/) (ahead of/in front of/behind @behind) {other:cards}",
)
def _beside(other: Cards, behind: bool = False) -> Effect:
    return Effect(PLACE, other=other, place=Place(Spot.BEHIND if behind else Spot.BEFORE))


fixed(
    "square",
    Effect(PLACE, place=Place(Spot.FORMER)),
    "casella (in cui/dove/dov') (si trovava/era/stava/è (mort*/stat* distrutt*))|"
    "casella da cui (è/era) partit*",
    "the square (where/on which) (it/he/she) (was/died/stood/was destroyed)|"
    "the square it (came/started) from",
    -1,
)
passed_on(
    "to_square",
    "(<on>/<to>/<in>/fino <to>) {square}|BEGIN {square:to_square} END",
    "(back/) (<to>/on) {square}",
)


@rule(
    "to_square",
    "<on> {square} scelta (da te/<from> {opponent})",
    "<to> {square} chosen by (you/{opponent})",
)
def _chosen_by(square: Effect, opponent: Player | None = None) -> Effect | None:
    return None if square.other else replace(square, chooser=opponent or Player.YOU)


@action(
    "([spostare/muovere/mandare/portare/riportare/rimandare/rimettere/mettere/posizionare/"
    "piazzare/teletrasportare/trascinare/attirare/trasferire/rispedire/spedire/ricacciare]/"
    "[fare] (tornare/ritornare/avanzare/arretrare/indietreggiare)) "
    "({cards:several} {to:to_square}/{to:to_square} {cards:several})|"
    "[fare] {cards:pronoun} (tornare/ritornare) {to:to_square}|"
    "[fare] ripartire {cards:several} <from> {to:square}",
    "[move/send/put/place/return/teleport/pull/drag/bring] {cards:several} {to:to_square}",
)
@predicate(
    "([tornare/ritornare/andare/saltare/avanzare/arretrare/indietreggiare/volare/scappare/"
    "retrocedere/salire] (indietro/)/si [spostare/teletrasportare]/<is> (spostat*/mandat*/"
    "rimandat*/riportat*/rispedit*/spedit*/teletrasportat*/mess*/posizionat*/piazzat*))"
    " {to:to_square}|"
    "[ripartire/ricominciare/rientrare] <from> {to:square}|[raggiungere] (la/) {to:square}",
    "([go/return/move/jump]/<is> (moved/sent/returned)) {to:to_square}|"
    "[restart/start] (again/over/) from {to:square}",
)
def _place(to: Effect, cards: Cards = IMPLIED) -> Effect:
    return replace(to, target=cards)


predicate("[ricominciare/ripartire] da capo", "[start] over")(lambda: _place(_start(Whose.ANY)))
_PLACES = "(di (posto/casella/posizione))"


@action(
    f"[scambiare/invertire] (({_PLACES}/<the> (posizion(e/i)/post(o/i)/casell(e/a)) <of>) "
    f"{{cards:object}} ((con (quell(o/a) <of>/)/<and> (<of>/)) {{other:object}}/)/{{cards}} "
    f"{_PLACES} con {{other:cards}}/{{cards}} (con/<and>) {{other:cards}} {_PLACES})",
    "[swap/exchange/switch] (the (places/positions/squares) of {cards} ((with/and) {other:cards}/"
    ")/{cards} 's (place/position) with {other:cards})",
)
@action(
    "[scambiare] {cards} con {other:cards}", "[swap/switch] {cards} (with/and) {other:cards}", 2
)
@statement(
    f"{{cards}} (<and> {{other:cards}}/) si [scambiare] ({_PLACES}/<the> "
    f"(posto/casella/posizione))",
    "{cards} (and {other:cards}/) [swap/switch/trade/exchange] (places/squares/positions)",
)
@predicate(
    f"si [scambiare] {_PLACES} con {{other:cards}}",
    "[swap/switch/trade] (places/squares/positions) with {other:cards}",
)
def _swap_places(cards: Cards = IMPLIED, other: Cards | None = None) -> Effect:
    return Effect(SWAP_PLACES, cards, other=other)


action(
    "[scambiare] (la sua (posizione/casella)/il suo posto) con (quell(o/a) <of>/) {other:object}",
    "[swap/switch] <his> (place/position) with (that of/) {other:cards}",
)(lambda other: Effect(SWAP_PLACES, IT, other=other))
action(
    "[scambiare/invertire] (le loro (posizioni/caselle)/~li di (posto/casella/posizione))",
    "[swap/switch/exchange] their (places/positions/squares)",
)(lambda: Effect(SWAP_PLACES, IT))

# Into play.
_MINE = "(sul <yours> terreno/sotto il <yours> controllo/dalla <yours> parte/in <play>/)"
_INTO_PLAY = "(in (vita/<play>)/sul (<yours>/) terreno)"


def _brought(verb: Verb, cards: Cards, pile: Cards | None, to: Effect | None) -> Built:
    placed = within(cards, pile)
    if any(each.trait in OF_THE_BOARD for each in cards.filters):
        return None
    if to and to.place and to.place.spot is Spot.FORMER and cards.article is Article.NONE:
        to = _with(OWN_CARD)  # it is another that was there
    return replace(to or Effect(verb), verb=verb, target=placed) if placed else None


@action(
    f"[evocare/schierare/calare] (specialmente/) ({{cards:several}}/<from> {{pile}} "
    f"{{cards:several}}/{{cards}} <from> {{pile}}) {_MINE} ({{to:to_square}}/)|"
    f"[evocare] {{to:to_square}} {{cards}}|"
    "[mettere] (giù (<from> {pile}/) (anche/) {cards}/{cards:pronoun} giù) ({to:to_square}/)",
    "(special/) [summon] {cards:several} (to your field/under your control/on your side/) "
    "({to:to_square}/)",
)
@predicate(
    "(si [evocare] (da sol*/)/<is> evocat*/[entrare] in <play>) (<from> {pile}/) ({to:to_square}/)",
    "<is> summoned (from {pile}/) ({to:to_square}/)",
    1,
)
@action(
    f"[mettere] ({{cards}} (in <play>/sul terreno)/(in <play>/sul terreno) {_MINE} {{cards}}) "
    f"{_MINE} ({{to:to_square}}/)",
    "[put] {cards} (into play/(on/onto) the <board>) (under your control/) ({to:to_square}/)",
    1,
)
def _summon(cards: Cards = IMPLIED, pile: Cards | None = None, to: Effect | None = None) -> Built:
    return _brought(SUMMON, cards, pile, to)


@action(
    f"([riportare/rimettere/richiamare/riprendere]/[fare] tornare) ({_INTO_PLAY} "
    f"({{cards:several}}/<from> {{pile}} {{cards}})/{{cards:several}} {_INTO_PLAY} (<from> "
    f"{{pile}}/)) {_MINE} ({{to:to_square}}/)|"
    f"[riportare] in vita ({{to:to_square}}/sotto il <yours> controllo) {{cards}}|"
    f"([resuscitare/risuscitare/rianimare]/[fare] (risorgere/rivivere/resuscitare)) "
    f"({{cards:several}}/<from> {{pile}} {{cards}}) {_MINE} ({{to:to_square}}/)",
    "([revive/resurrect/reanimate]/[bring] back to life/[return/bring/put] (back/) "
    "(to/into/onto) <play>) ({cards:several}/from {pile} {cards}) (under your control/) "
    "({to:to_square}/)|"
    "[return/bring/put/take] {cards:several} (back/) ((to/into/onto) <play>/to life) "
    "(from {pile}/) (under your control/) ({to:to_square}/)|[bring] back {cards}|"
    "[bring] {cards} back (from {pile}/)",
)
@statement(f"[tornare/ritornare] {_INTO_PLAY} (<from> {{pile}}/) {{cards}}", "", 2)
@predicate(
    f"([tornare/ritornare/rientrare] {_INTO_PLAY}/[resuscitare/risorgere/rinascere]/<is> "
    f"(riportat* in vita/resuscitat*)) (<from> {{pile}}/) {_MINE} ({{to:to_square}}/)",
    "(([come] back/[return]) (to life/(to/into) <play>)/<is> revived/[come] back) (from {pile}/) "
    "(under your control/) ({to:to_square}/)",
)
def _revive(cards: Cards = IMPLIED, pile: Cards | None = None, to: Effect | None = None) -> Built:
    return _brought(REVIVE, cards, pile, to)


@action("{do:entry} (bloccat*/protett* @protected)", "{do:entry} (blocked/protected @protected)", 1)
def _brought_so(do: Effect, protected: bool = False) -> Built:
    return do, Effect(PROTECT if protected else BLOCK, IT)


rule(
    "entry",
    "([mettere] {cards:pronoun} in <play>/[evocare] {cards:pronoun})",
    "[summon] {cards:pronoun}",
)(_summon)

# What it takes to summon this card.
_SUMMONABLE = terms(timing=Timing.TO_SUMMON)
_IT = "(questa carta/questo mercenario/<it>/(<the>/) ~self)"
_TO_SUMMON = (
    f"(come costo (aggiuntivo/addizionale)/) per (evocare {_IT}/evocar <it>/essere "
    f"evocat*/(entrare/scendere) in <play>/(metter <it>/mettere {_IT}) (in <play>/giù)/schierar"
    " <it>/poter (essere "
    f"evocat*/evocar <it>))"
)
_TO_SUMMON_EN = (
    "(as an additional cost/) to (summon (this card/this mercenary/<it>/~self/)/be "
    "summoned/enter play)"
)


@rule(
    "segment",
    f"{_TO_SUMMON} (,/:/) (bisogna/occorre/serve/è necessario/) {{cost:clause}}|"
    f"{{cost:clause}} {_TO_SUMMON}|si [evocare/schierare] {{cost:clause}}|costo di evocazione (:/)"
    f" {{cost:clause}}",
    f"{_TO_SUMMON_EN} (,/:/) {{cost:clause}}|{{cost:clause}} {_TO_SUMMON_EN}",
    -1,
)
@rule(
    "segment",
    f"({_IT}/) ((può essere evocat*/si (può/) [evocare/schierare]/entra in <play>/evocabile) "
    f"(solo/soltanto)/deve essere evocat*) {{cost:clause}}",
    "(this card/this mercenary/it/) ((can only be/must be) summoned/cannot be summoned except) "
    "by {cost:clause}",
)
def _to_summon(cost: Do) -> Pay:
    return Pay(cost, to_summon=True)


rule(
    "segment",
    "([richiedere]/[costare]) {cost:price} "
    + _TO_SUMMON
    + (
        f"|{_TO_SUMMON} ([richiedere]/serve/servono/vuole) {{cost:price}}|"
        f"((la sua/l') evocazione/evocar <it>) (richiede/costa) {{cost:price}}|"
        f"costa {{cost:price}} (evocar <it>/)|"
        f"costo (di evocazione/per evocar <it>) (:/) {{cost:price}}"
    ),
    f"[require/need/cost] {{cost:price}} {_TO_SUMMON_EN}|"
    f"(summon/summoning) cost (:/) {{cost:price}}",
)(_to_summon)


@rule("price", "((lo/) scarto <of> {cards:object}/{n} scart(o/i))", "{n} discard*")
def _discards(cards: Cards | None = None, n: int = 1) -> Do:
    return Do((Effect(DISCARD, cards or counted(n)),))


@rule(
    "price",
    "((il/) sacrificio <of> {cards:object}/{n} (sacrifici(o/)/tribut(o/i)))",
    "{n} (sacrifice*/tribute*)",
)
def _sacrifices(cards: Cards | None = None, n: int = 1) -> Do:
    return Do((Effect(SACRIFICE, cards or replace(counted(n), piece=Piece.MERCENARY)),))


@rule("price", "{lifi}", "{lifi}")
def _lifi(lifi: Lifi) -> Do | None:
    erased = erase(lifi)
    return Do(erased) if erased else None


@rule(
    "segment",
    f"({_IT}/) (può essere evocat*/si può evocare/può entrare in <play>/evocabile/(puoi/posso)"
    " evocare "
    f"{_IT}/evoca {_IT}) (solo/soltanto/solamente) (se/quando) {{tests}}",
    "((this card/this mercenary/it/~self/) can (only be summoned/be summoned only)/(you/I)"
    " (can/may) "
    "(only summon (this card/this mercenary/<it>)/summon (this card/this mercenary/<it>) only)) "
    "(if/while/when) {tests}|"
    "(this card/this mercenary/it/~self/) <cannot> be summoned unless {tests}",
    -1,
)
def _summoned_only_if(tests: Conditions) -> Terms:
    return terms(timing=Timing.TO_SUMMON, conditions=tests)


@rule(
    "segment",
    f"({_IT}/) non può (essere evocat*/entrare in <play>) {{segment}}",
    "(this card/this mercenary/it/~self/) <cannot> be summoned {segment}",
)
def _not_summoned_if(segment: object) -> Terms | None:
    is_plain = isinstance(segment, If) and segment.word != "unless"
    allowed = opposite(segment.conditions) if isinstance(segment, If) and is_plain else None
    return _summoned_only_if(allowed) if allowed else None


@rule(
    "segment",
    f"({_IT}/) (può (essere evocat*/entrare in <play>)/puoi evocar <it>) (anche/) {{to:to_square}}",
    "(this card/this mercenary/it/) (can/may) (also/) be summoned {to:to_square}",
)
def _summoned_onto(to: Effect) -> Do:
    return Do((replace(to, verb=SUMMON, target=ITSELF),), Player.YOU, asides=(_SUMMONABLE,))


predicate("[partire] {far} più avanti", "[start] {far} (further/) ahead")(
    lambda far: _shift(ADVANCE, far)
)


@predicate("[entrare] in <play> {to:to_square}", "([enter] <play>/[come] into play) {to:to_square}")
def _enters_on(to: Effect) -> Do:
    return Do((replace(to, target=IMPLIED),), of_card=True, on_entering=True)


# Control.
@action(
    "[prendere/ottenere/assumere/acquisire] il controllo ({aside}/) <of> {cards:object}|"
    "[prendere] ~ne il controllo",
    "[take/gain] control of {cards}",
)
def _take_control(cards: Cards = IT) -> Effect:
    return Effect(TAKE_CONTROL, cards)


predicate("[passare] sotto il suo controllo", "[come/pass] under their control")(
    lambda: Effect(TAKE_CONTROL, IMPLIED, by=HE)
)
action("[controllare/corrompere] {cards}", "")(
    lambda cards: None if cards.article is Article.SELF else _take_control(cards)
)


@predicate(
    "[passare] (sotto il (<yours> controllo/controllo (<yours>/(avversario/<of> {opponent}) "
    "@away))/dalla <yours> parte/(<to> {opponent}) @away/a te)|[diventare] <yours>",
    "([come/pass] under your control/[join] (you/your side)/[become] yours/([go/pass] (over/) to "
    "{opponent}/[come/pass] under {opponent} 's control) @away)",
)
@action(
    "[dare/cedere/regalare] (il controllo <of> {cards:object}/{cards}) <to> {opponent} @away",
    "[give] {opponent} control of {cards} @away|[give] control of {cards} to {opponent} @away",
)
def _changes_side(cards: Cards = IMPLIED, away: bool = False, opponent: object = None) -> Built:
    if away and cards.zone not in (None, Zone.PLAY):
        return None
    return (
        Effect(TAKE_CONTROL, cards, by=Player.OPPONENT, chooser=Player.YOU)
        if away
        else Effect(TAKE_CONTROL, cards)
    )


@action(
    "[scambiare] il controllo <of> {cards:object} ((con (quello <of>/)/<and> (<of>/)) "
    "{other:object}/)",
    "[exchange/swap/switch] control of {cards} ((and/with) {other:cards}/)",
)
def _swap_control(cards: Cards, other: Cards | None = None) -> Effect:
    return Effect(SWAP_CONTROL, cards, other=other)


@action(
    "([assegnare/equipaggiare/agganciare/legare/attaccare] (questa carta/questa profezia/~la)/"
    "[assegnare/equipaggiare]/[dare/mettere/posare/posizionare] (questa carta/~la/~lo)/da "
    "(assegnare/equipaggiare)/si [attaccare/assegnare/equipaggiare]/(questa carta/) (viene/va)"
    " assegnata) (solo/) (<to>/<on>/sotto "
    "(<to>/)/accanto <to>) {cards:object}|"
    "[equipaggiare/incantare] ({cards}/{cards:any_one}) (con questa carta/)",
    "([attach/assign/equip/give/put] (this card/this prophecy/it/this)/[attach/equip]) (only/) "
    "(to/on) {cards}|[equip/enchant] ({cards}/{cards:any_one}) (with this card/)",
)
def _attach(cards: Cards) -> Built:
    return (
        Effect(ATTACH, cards)
        if cards.piece is Piece.MERCENARY or cards.article in (Article.IT, Article.THAT)
        else None
    )


@rule(
    "segment",
    f"(({_IT}/) (può essere evocat*/evocabile) (solo/soltanto) con/{_TO_SUMMON} "
    f"(vuole/richiede/servono)) {{so_many}}",
    "(needs/requires) {so_many} to (enter (play/)/be summoned)",
)
def _summoned_only_with(so_many: Condition) -> Terms | None:
    cards = so_many.amount.target
    is_placed = cards and (cards.zone is Zone.GRAVE or (cards.zone and cards.whose is Whose.OWN))
    return _summoned_only_if((so_many,)) if is_placed else None


predicate("[essere] <yours>", "[be] yours", 2)(lambda: Effect(TAKE_CONTROL, IMPLIED))
action("[comandare] (tu/) {cards}", "[take] over {cards}|[control] {cards}", 1)(_take_control)


@rule(
    "segment", f"({_IT}/) non può (essere evocat*/entrare in <play>) a meno che {{tests}}", "", -1
)
def _not_summoned_unless(tests: Conditions) -> Terms | None:
    """The "non" of "a meno che non" does not deny."""
    (test, *others), allowed = tests, opposite(tests)
    is_denied = test.compare in (Compare.EQUAL, Compare.LESS) and not others
    return _summoned_only_if(allowed) if allowed and is_denied else None
