"""Drawing, discarding, searching, and sending cards from pile to pile."""

from typing import Any, cast

from lifitutor._effects.chance import ROLL, TOSS
from lifitutor._effects.choose import CHOOSE, CHOOSE_SQUARE
from lifitutor._effects.copy import COPY
from lifitutor._effects.discard import DISCARD
from lifitutor._effects.draw import DRAW
from lifitutor._effects.lifi import ERASE
from lifitutor._effects.look import LOOK, REORDER, REVEAL, SHUFFLE
from lifitutor._effects.recover import RECOVER
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._effects.send import SEND
from lifitutor._effects.steal import STEAL
from lifitutor._effects.swap_card import SWAP_CARD
from lifitutor._game.abilities import Amount, Effect, Piece, Scope, Suit, Whose
from lifitutor._game.terms import Measure, Pile, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.cards import counted, having
from lifitutor._wording.grammar.clauses import Built, action, predicate, statement
from lifitutor._wording.grammar.rules import fixed, rule
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    OPEN,
    SAME,
    Article,
    Cards,
    Do,
    Remark,
    Said,
    merged,
    within,
)

SUIT_OF = {Piece.MERCENARY: Suit.MERCENARY, Piece.PROPHECY: Suit.PROPHECY}
_THOSE = Cards(article=Article.THAT)


@action(
    "[pescare] (tu/io/anch' io/) ({cards:several}/{n}) (a testa @each/ciascuno @each/<more>/)",
    "[draw] ({cards:several}/{n}) (each @each/)|[draw] {cards:extra}",
)
def _draw(cards: Cards | None = None, n: int | Amount = 1, each: bool = False) -> Effect:
    return Said(DRAW, cards or counted(n), chooser=Player.BOTH if each else None)


action("[pescare] (anche (tu/io)/anch' io)", "", 1)(lambda: _draw())
rule("extra", "", "{det} <more> {noun}")(lambda det, noun: merged(det, noun))


@action("[pescare] <from> {pile} {n}", "", 1)
@action("[pescare] {n} <from> {pile}", "[draw] {n} from {pile}")
def _draw_from(n: int | Amount, pile: Cards) -> Built:
    cards = merged(counted(n), pile)
    return Effect(DRAW, cards) if cards else None


@action("[pescare] <from> {pile} {cards}", "")
def _draw_first_from(pile: Cards, cards: Cards) -> Built:
    placed = within(cards, pile)
    return Effect(DRAW, placed) if placed else None


@action(
    "[scartare/buttare] (via/) ({cards:several}/{n})",
    "([discard]/[throw] away) ({cards:several}/{n})",
)
def _discard(cards: Cards | None = None, n: int | Amount = 1) -> Effect:
    return Effect(DISCARD, cards or counted(n))


@action(
    "[scartare] (<from> {pile} {cards}/a caso @random {cards})", "[discard] at random @random", 1
)
def _discard_so(
    cards: Cards | None = None, pile: Cards | None = None, random: bool = False
) -> Built:
    placed = merged(cards or counted(1), pile, Cards(at_random=random))
    return Effect(DISCARD, placed) if placed else None


@rule(
    "one_phrase",
    "{known:itself} (OPEN/) (<from>/<in>) {pile} (CLOSE/)|{known:itself} dal (terreno/campo) @play",
    "{known:itself} (from/in) {pile}|{known:itself} from <play> @play",
)
def _known_in_a_pile(known: Cards, pile: Cards | None = None, play: bool = False) -> Cards | None:
    return replace(known, zone=pile.zone) if pile else known


@rule("itself", "{known}|{known:pronoun}", "{known}|{known:pronoun}")
def _itself(known: Cards) -> Cards | None:
    return (
        known
        if known.article in (Article.SELF, Article.IT) or known.scope in (Scope.THIS, Scope.SOURCE)
        else None
    )


predicate("<is> scartat*", "<is> discarded")(lambda: Effect(DISCARD, IMPLIED))


@action(
    "[sacrificare/offrire] ({cards:several}/{n}) (come tributo/)",
    "[sacrifice/tribute] ({cards:several}/{n})",
)
def _sacrifice(cards: Cards | None = None, n: int | Amount = 1) -> Effect:
    return Effect(SACRIFICE, cards or replace(counted(n), piece=Piece.MERCENARY))


action("[sacrificare] {cards:pronoun} (insieme/assieme) <to> {other:object}", "")(
    lambda cards, other: _sacrifice(replace(cards, also=other))
)
predicate("<is> sacrificat*|si [sacrificare]|va sacrificat*", "<is> sacrificed")(
    lambda: Effect(SACRIFICE, IMPLIED)
)

fixed("up_or_down", DRAW, "[pescare]", "[draw]")
fixed("up_or_down", DISCARD, "[scartare]", "[discard]")
_UNTIL_HAS = (
    "(fino ad (avere/aver/arrivare a/restare con/rimanere con)/fino a (tornare a/restare "
    "con/rimanere con)/<until> (non/) ([avere]/[arrivare] a/[restare/rimanere] (con/~gli/~ti)))"
)


@action(
    f"{{verb:up_or_down}} ({{bare}}/~ne @of_those/) (<from> {{pile}}/) {_UNTIL_HAS} (~ne/) "
    f"({{n}}/{{level:same}}) ({{noun}}/) (in mano/nella (<yours>/<his>) mano/) (per mano "
    f"@each/in tutto/in totale/)",
    "{verb:up_or_down} ({bare}/) (from {pile}/) (until {player} [have/hold]/(down/back up) to) "
    "({n}/{level:same}) ({noun}/) (left/) (in (<yours>/their/) hand/)",
)
def _until_you_have(
    verb: Any,
    n: int | Amount = OPEN,
    level: Amount | None = None,
    each: bool = False,
    player: object = None,
    of_those: bool = False,
    **said: Cards,
) -> Built:
    pieces = {part.piece for part in said.values()} - {Piece.CARD}
    if len(pieces) > 1 or any(
        part.filters or part.kind or part.at_random for part in said.values()
    ):
        return None
    suit = SUIT_OF.get(piece := next(iter(pieces), Piece.CARD))
    if level or (isinstance(n, Amount) and n.measure is Measure.THAT_MANY):
        n = Amount(
            Measure.CARDS, Cards(Scope.ALL, Whose.ANY, piece=piece, zone=Zone.HAND, anyones=True)
        )
    return tuple(
        Said(verb, amount=n, suit=each_suit, until=True, provisional=of_those)
        for each_suit in (Suit if each else [suit])
    )


_UNTIL_LEVEL = (
    f"{_UNTIL_HAS} (~ne/) ((tant(i/e)/) quant(i/e) (te/lui/<the> {{opponent}}/"
    "(ha ~ne/~ne ha) <the> {opponent})/lo stesso numero (<of> {opponent}/))/"
    "fino a pareggiare/<until> non (siete/sono/siamo) pari"
)
_UNTIL_LEVEL_EN = "until {player} [have] as many as ({opponent}/you/they) (do/does/)"


@action(
    f"[sacrificare] (~ne/<mercenary>) ({_UNTIL_LEVEL})",
    f"[sacrifice] mercenaries {_UNTIL_LEVEL_EN}",
)
def _sacrifice_until_level(**_: object) -> Effect:
    mercenaries = Cards(piece=Piece.MERCENARY, article=Article.NONE)
    lead = Amount(Measure.LEAD, replace(mercenaries, scope=Scope.ALL))
    return Effect(SACRIFICE, replace(mercenaries, count=lead))


@action(f"[cancellare] (~ne/<lifi>) ({_UNTIL_LEVEL})", f"[erase] <lifi> {_UNTIL_LEVEL_EN}")
def _erase_until_level(**_: object) -> Effect:
    return Effect(ERASE, amount=Amount(Measure.LIFI_LEAD))


# The other player's hand, whoever that is.
fixed(
    "same",
    OPEN,
    "(tante/) quant(e/i) (te/lui/<the> {opponent}/(ha ~ne/~ne ha) <the> {opponent})|"
    "lo stesso numero (di carte/) <of> {opponent}",
    "as many (cards/) as ({opponent}/you/they) (do/does/has/have/)",
)


# Where cards go.
action("{verb:up_or_down} (~ne/{noun}/) fino a pareggiare (<the> {opponent}/le sue/le tue)", "")(
    lambda verb, opponent=None, **said: _until_you_have(verb, level=OPEN, **said)
)


@rule(
    "to_pile",
    "(<in>/<to>/dentro <the>) {pile} ({owner:owners}/)",
    "(back/) (<to>/in/into) {pile}|(back/) (<to>/in) {pile:owners_pile}",
)
@rule(
    "to_pile",
    "(in cima @top/sopra @top/in fondo @bottom/sotto @bottom) ((<to>/<the>/<of>) {pile} "
    "({owner:owners}/)/)",
    "(back/) (on/to/at) (the/) (top @top/bottom @bottom) (of ({pile}/{pile:owners_pile})/)|"
    "(under/beneath) @bottom {pile}",
)
def _to_pile(
    pile: Cards | None = None, top: bool = False, bottom: bool = False, owner: object = None
) -> Effect | None:
    pile = pile or Cards(zone=Zone.DECK)
    if (top or bottom) and pile.zone is not Zone.DECK:
        return None
    assert pile.zone is not None
    where = Pile.TOP if top else Pile.BOTTOM if bottom else Pile(pile.zone.value)
    return Said(SEND, pile=where, to=pile.whose if pile.whose in (Whose.OWN, Whose.ENEMY) else None)


fixed("owners", True, "(<of>/<to>) {owner}|<to> {opponent}", "")


@rule("owners_pile", "", "(<his>/the) <owner> ('s/) ({suit}/) {zone}")
def _owners_pile(zone: Zone, suit: object = None) -> Cards:
    return Cards(zone=zone)


_OUT = Said(SEND, pile=Pile.REMOVED)
fixed("to_pile", _OUT, "fuori dal gioco|in esilio", "out of the game|into exile")
_IN_ORDER = (
    "(in (<any>/un) ordine (a (tua/) scelta/)/nell'ordine che (vuoi/preferisci/voglio/vuole)/in "
    "ordine a (tua/) scelta)"
)
_IN_ORDER_EN = "in (any/the) order (you (like/want/choose)/of your choice/)"
_PUT = (
    "([mettere/rimettere/mandare/rimandare/riportare/aggiungere/riprendere/prendere/portare/"
    "spostare/porre/riporre/posizionare/rispedire/spedire/restituire/recuperare/tenere/lasciare/"
    "buttare/gettare/bruciare/infilare] (~gli/)/[fare] (~gli/) (tornare/ritornare/finire))"
)
_PUT_EN = "[put/send/return/add/take/bring/place/move/keep/drop/burn/throw]"


@action(
    f"{_PUT} ({{cards:several}} {{to:to_pile}}/{{to:to_pile}} {{cards:several}}) ({_IN_ORDER} "
    f"@ordered/)|[fare] {{cards:pronoun}} (tornare/ritornare/finire) {{to:to_pile}}",
    f"{_PUT_EN} {{cards:several}} {{to:to_pile}} ({_IN_ORDER_EN} @ordered/)",
)
@predicate(
    "([tornare/ritornare/andare/finire/rientrare]/<is> (fatt* (tornare/ritornare)/mandat*/mess*/"
    "rimess*/post*/rimandat*/riportat*/aggiunt*/rispedit*/spedit*)) (~gli/~ti/) {to:to_pile}",
    "([go/return]/[end] up/<is> (sent/put/returned/added)) {to:to_pile}",
)
def _send(to: Effect, cards: Cards = IMPLIED, ordered: bool = False) -> Built:
    sent = replace(to, target=cards)
    if ordered:
        return (sent, Effect(REORDER, _THOSE)) if to.pile in (Pile.TOP, Pile.BOTTOM) else None
    return sent


@action(
    f"{_PUT} {{cards}} {{to:to_pile}} (<and>/,) {{rest:cards}} {{rest_to:to_pile}} ({_IN_ORDER} "
    f"@ordered/)",
    f"{_PUT_EN} {{cards}} {{to:to_pile}} (and/,) {{rest:cards}} {{rest_to:to_pile}} "
    f"({_IN_ORDER_EN} @ordered/)",
)
def _send_both(
    cards: Cards, to: Effect, rest: Cards, rest_to: Effect, ordered: bool = False
) -> Built:
    second = _send(rest_to, rest, ordered)
    if rest.headless and rest.zone is None and cards.zone:
        second = _send(
            rest_to, replace(rest, zone=cards.zone, whose=cards.whose, piece=cards.piece), ordered
        )
    if second is None:
        return None
    return (replace(to, target=cards), *(second if isinstance(second, tuple) else [second]))


@statement("{cards:known} {to:to_pile}", "{cards:known} {to:to_pile}", 3)
def _the_rest(cards: Cards, to: Effect) -> Built:
    return replace(to, target=cards) if cards.scope is Scope.REST else None


@statement("(le/) prime {n} {bare} {to:to_pile}", "(the/) top {n} {bare} {to:to_pile}", 3)
def _the_top_ones(n: int | Amount, bare: Cards, to: Effect) -> Built:
    top = merged(Cards(Scope.TOP, count=n, article=Article.NONE), bare)
    return replace(to, target=top) if top else None


@predicate(
    "non [andare/finire] (<in>/<to>) <grave> (,/) (ma/e/:/,) ({to:to_pile}/{do:predicate}/"
    "{do:action})",
    "<cannot> go to the <grave> (,/) but ({to:to_pile}/{do:predicate})",
    -1,
)
def _elsewhere(to: Effect | None = None, do: Do | None = None) -> Built:
    effect, *more = do.effects if do else (replace(cast(Effect, to), target=IMPLIED),)
    cards = effect.target
    if more or not isinstance(cards, Cards) or cards.article not in (Article.IMPLIED, Article.IT):
        return None
    return Do((replace(effect, target=IMPLIED),), of_card=True, asides=(Remark("grave"),))


@action(
    f"{_PUT} {{to:to_pile}} {{cards}} <from> {{pile}}|"
    f"{_PUT} <from> {{pile}} ({{to:to_pile}} {{cards}}/{{cards}} {{to:to_pile}})|"
    f"{_PUT} {{cards}} {{to:to_pile}} <from> {{pile}}",
    f"{_PUT_EN} {{cards}} {{to:to_pile}} from {{pile}}",
    1,
)
def _send_from(to: Effect, cards: Cards, pile: Cards) -> Built:
    placed = within(cards, pile)
    return replace(to, target=placed) if placed else None


@action(
    "([bandire/esiliare]/[buttare/mettere] fuori dal gioco) {cards:several}|"
    "[eliminare/rimuovere/togliere/escludere/bruciare/bandire] ({cards:several} (dal gioco/dalla"
    " partita)/(dal "
    "gioco/dalla partita) {cards:several})",
    "[banish/exile] {cards:several}|[remove/take] {cards:several} (from/out of) the game",
)
@predicate(
    "<is> (bandit*/esiliat*/(eliminat*/rimoss*/esclus*/tolt*/bruciat*/bandit*) (dal gioco/dalla"
    " partita))|"
    "[essere] fuori dal gioco|"
    "[uscire] (dal gioco/dalla partita)",
    "<is> (banished/exiled/removed from the game)",
)
def _banish(cards: Cards = IMPLIED) -> Effect:
    return replace(_OUT, target=cards)


@action(
    "[mischiare/mescolare/rimischiare/rimescolare] ({cards:several} <in> {pile} "
    "({owner:owners}/)/<in> {pile} {cards:several})",
    "[shuffle] {cards:several} ((back/) into ({pile}/{pile:owners_pile})/back (in/))",
)
@predicate(
    "<is> (mischiat*/mescolat*/rimischiat*/rimescolat*) <in> {pile} ({owner:owners}/)",
    "<is> shuffled (back/) into ({pile}/{pile:owners_pile})",
)
@action("[mischiare/mescolare/rimischiare/rimescolare] {cards:known}", "", 1)
def _shuffle_in(pile: Cards | None = None, cards: Cards = IMPLIED, owner: object = None) -> Built:
    if pile is None and cards.scope is not Scope.REST and cards.article is not Article.IT:
        return None
    pile = pile or Cards(zone=Zone.DECK)
    to = _to_pile(pile)
    return replace(to, target=cards) if to and pile.zone is Zone.DECK else None


@action(
    "[mischiare/mescolare/rimischiare/rimescolare] ((<the>/) {pile}/~lo/~li/) (bene/)|"
    "[dare] una (mischiata/mescolata) (<to> {pile}/)",
    "[shuffle] ({pile}/it/)",
)
def _shuffle(pile: Cards | None = None) -> Built:
    if pile is None:
        return Said(SHUFFLE, provisional=True)
    by = Player.OPPONENT if pile.whose is Whose.ENEMY else Player.YOU
    shuffle = Said(
        SHUFFLE, suit=SUIT_OF.get(pile.piece), by=by, provisional=pile.whose is not Whose.ENEMY
    )
    return shuffle if pile.zone is Zone.DECK else None


@action(
    "[prendere/riprendere] ({cards:several}/<from> {pile} {cards:several})",
    "[take/keep] {cards:several}",
)
@action("[tenere] {cards}", "", 1)
def _take(cards: Cards, pile: Cards | None = None) -> Built:
    placed = within(cards, pile)
    if placed is None or (placed.zone is Zone.HAND and _itself(placed)):
        return None  # "riprendilo in mano" says where to, and not where from
    return Said(SEND, placed, pile=Pile.HAND, to=Whose.OWN, provisional=True)


@action("[ripescare] ({cards:several}/<from> {pile} {cards})", "")
def _draw_again(cards: Cards, pile: Cards | None = None) -> Built:
    """With no pile named it may be from the deck or the grave, unless cards were just dealt."""
    if pile or cards.zone or cards.article in (Article.IT, Article.SELF):
        return _recover(cards, pile)
    if cards.headless or cards.count == SAME:
        return _draw(cards)
    return Do((_draw(cards),), asides=(Remark("emptied"),)) if cards.piece is Piece.CARD else None


@action(
    "[recuperare] ({cards:several}/<from> {pile} {cards})",
    "([recover/retrieve]/[take/get] back) {cards:several}|[take/get] {cards} back from {pile}",
)
def _recover(cards: Cards, pile: Cards | None = None) -> Built:
    placed = within(cards, pile)
    return Said(RECOVER, placed, provisional=True) if placed else None


@action(
    "[cercare] ({cards:several}/<in> {pile} ((<or>) (<in>/) {other:pile}/) {cards:several})|"
    "([passare] in rassegna/[cercare] <in>/[frugare/guardare] <in>) (<the>/) {pile} "
    "((<or>/e SLASH o) (<the>/) {other:pile}/) (per/e (prendi/scegli)) {cards:several}",
    "[search/look] (for {cards:several}/(through/in/) {pile} ((or/and SLASH or) {other:pile}/) "
    "for {cards:several})|[find] {cards}",
)
def _search(cards: Cards, pile: Cards | None = None, other: Cards | None = None) -> Built:
    placed = within(
        cards,
        pile
        or (None if cards.zone or (cards.either and cards.either.zone) else Cards(zone=Zone.DECK)),
    )
    if placed and other:
        placed = replace(placed, either=merged(cards, other))
    return Said(SEND, placed, pile=Pile.HAND, to=Whose.OWN, provisional=True) if placed else None


@action(
    "[rubare/sottrarre] ({cards}/{cards} <to> {opponent}/<to> {opponent} {cards}/~gli {cards})",
    "[steal] {cards} (from {opponent}/)",
)
def _steal(cards: Cards, opponent: object = None) -> Built:
    stolen = merged(
        replace(cards, whose=Whose.ANY) if cards.whose is Whose.THEIR else cards,
        Cards(whose=Whose.ENEMY),
    )
    if stolen is None or (stolen.zone is None and stolen.piece is Piece.MERCENARY):
        return None  # from the board or from the hand?
    return Effect(STEAL, replace(stolen, zone=stolen.zone or Zone.HAND))


@action("[dare/consegnare/cedere] (~ti/~mi) {cards}", "[give/hand] (you/me) {cards}")
def _hands_over(cards: Cards) -> Built:
    stolen = _steal(
        replace(cards, chooser=cards.chooser if cards.at_random else cards.chooser or HE)
    )
    return stolen and Said(STEAL, stolen.target, by=Player.ACTIVE)  # type: ignore[union-attr]


@action(
    "[dare/cedere/regalare/consegnare] ({cards} <to> {opponent}/<to> {opponent} {cards})",
    "[give/hand] ({opponent} {cards}/{cards} to {opponent})",
)
def _gives_away(cards: Cards, opponent: Player) -> Built:
    own = merged(cards, Cards(whose=Whose.OWN)) if cards.zone is Zone.HAND else None
    return Effect(STEAL, own, by=opponent, chooser=Player.YOU) if own else None


@action("[cambiare] ({cards}/{n})", "[swap/change/cycle] {cards}", 1)
def _swap_card(cards: Cards | None = None, n: int | Amount = 1) -> Built:
    in_hand = merged(cards or counted(n), Cards(zone=Zone.HAND))
    return Effect(SWAP_CARD, in_hand) if in_hand else None


@action(
    "[guardare/vedere/sbirciare/spiare] {cards:several}|[dare] un'occhiata <to> {cards:object}",
    "([look/peek] at/[see]) {cards:several}",
)
def _look(cards: Cards) -> Effect:
    return Effect(LOOK, cards)


@action(
    "([rivelare/scoprire/mostrare/scavare/girare] (~ti/~mi/~gli/all' avversario/) "
    "{cards:several}/si [mostrare] {cards}/[fare] (~ti/~mi/) (vedere {cards}/{cards:pronoun} "
    "vedere)) (<to> {opponent}/a tutti/)",
    "([reveal/show/excavate] (you/me/)/[turn/flip] over) {cards:several} (to {opponent}/to you/)",
)
def _reveal(cards: Cards, opponent: object = None) -> Effect:
    return Effect(REVEAL, cards)


@action(
    f"[riordinare] {{cards}} (come (vuoi/preferisci)/a piacere/)|"
    f"[rimettere/mettere/disporre/riporre] {{cards:pronoun}} (a posto/) ({_IN_ORDER}/come "
    f"(vuoi/voglio/preferisci))",
    f"[reorder/rearrange] {{cards}} (as you like/)|[put] {{cards:pronoun}} back {_IN_ORDER_EN}",
)
def _reorder(cards: Cards) -> Effect:
    return Effect(REORDER, cards)


@action(
    "([scegliere/indicare/selezionare/designare] (come bersaglio/)/[bersagliare]) "
    "{cards:several} (come bersaglio/)",
    "[choose/target/pick/select] {cards:several}",
)
def _choose(cards: Cards) -> Effect:
    return Effect(CHOOSE, cards)


action(
    "[scegliere/indicare] (una/{once}) casella (<any>/<of> <board>/)",
    "[choose/pick] (a/any/{once}) square",
)(lambda once=True: Effect(CHOOSE_SQUARE))


@action(
    "[copiare/ripetere] (l'effetto <of> {cards:object}/{cards})",
    "[copy/repeat] (the effect of/) {cards}",
)
def _copy(cards: Cards) -> Effect:
    return Effect(COPY, cards)


@action("[scegliere] {cards} da far ~gli scartare|[fare] ~gli {cards:pronoun} scartare", "", -1)
def _has_discarded(cards: Cards) -> Effect:
    return Effect(DISCARD, cards, by=HE, chooser=Player.YOU)


@rule(
    "one_phrase",
    "(l'/) ultima (carta/) profezia (<used> (<from> {opponent} @enemy/da te)/finita <in> "
    "(<yours> tomba/tomba (avversaria/<of> {opponent}) @enemy))",
    "the last prophecy ({opponent} @enemy/you) <used>",
)
def _last_played(enemy: bool = False, opponent: object = None) -> Cards:
    return Cards(
        Scope.TOP,
        Whose.ENEMY if enemy else Whose.OWN,
        piece=Piece.PROPHECY,
        zone=Zone.GRAVE,
        article=Article.NONE,
        plural=False,
        feminine=True,
    )


@action(
    "<roll> {n} dad(o/i) <sixsided> (e applica (il risultato/l'effetto "
    "(corrispondente/appropriato/relativo/indicato/))/)",
    "[roll/throw] {n} <sixsided> (die/dice) (and apply the result/)",
    1,
)
def _roll(n: int | Amount, sides: int = 6) -> Built:
    return Effect(ROLL, amount=n) if sides == 6 and isinstance(n, int) else None


@action(
    "<roll> ({n}/la) monet(a/e) (e [dichiarare/chiamare] (il risultato/testa o croce/~la)/)|"
    "([fare] (a/)/) testa o croce|[fare/effettuare] un lancio (di/della) moneta|<roll> una moneta"
    " {n:times}",
    "[toss/flip] {n} coin* (and call it/)",
)
def _toss(n: int | Amount = 1) -> Built:
    return Effect(TOSS, amount=n) if isinstance(n, int) else None


statement(
    "((<each> giocatore/ognuno/entrambi (i giocatori/)/i (due/) giocatori) <roll>/tiriamo/tirate) "
    "(entrambi/) un dado (numerato/) (a testa/ciascuno/)",
    "(each player/both players) <roll> a die",
    -1,
)(lambda: (Effect(ROLL, amount=1), Effect(ROLL, amount=1, by=Player.OPPONENT)))
statement("(<the>/) {pile} <is> (mischiat*/mescolat*)", "{pile} is shuffled")(_shuffle)


@action("[eliminare/rimuovere] {cards}", "[remove] {cards}", -1)
def _remove_from_a_grave(cards: Cards) -> Built:
    return _banish(cards) if cards.zone is Zone.GRAVE else None


@action(
    f"{_PUT} {{cards}} {{to:to_pile}} , (eccetto/tranne) ~self",
    f"{_PUT_EN} {{cards}} {{to:to_pile}} , except ~self",
)
def _send_another(to: Effect, cards: Cards) -> Built:
    return replace(to, target=merged(cards, having(Trait.OTHER)))


@action("[fare] scartare <to> {opponent} {cards}", "")
def _has_the_opponent_discard(opponent: Player, cards: Cards) -> Effect:
    return Effect(DISCARD, cards, by=opponent)


@action("[macinare] {n} cart(a/e)", "[mill] {n} card*")
def _mill(n: int | Amount) -> Effect:
    top = Cards(Scope.TOP, count=n, zone=Zone.DECK, article=Article.NONE)
    return Said(SEND, top, pile=Pile.GRAVE)
