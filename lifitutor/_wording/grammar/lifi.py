"""Lifi, the numbered dice, and turns."""

from typing import Any

from lifitutor._effects.alter import ALTER
from lifitutor._effects.gain import GAIN
from lifitutor._effects.lifi import CONVERT, ERASE, STEAL_LIFI, SWAP_LIFI
from lifitutor._effects.reroll import REROLL_DICE, REROLL_LIFI, THROW_MORE, TURN_FACE
from lifitutor._effects.turns import END_TURN, EXTRA_TURN, SKIP_TURN, WIN
from lifitutor._game.abilities import Amount, Duration, Effect, Suit, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Change, Measure, Player, Span, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._wording.grammar.basics import negated
from lifitutor._wording.grammar.clauses import Built, action, holds, statement
from lifitutor._wording.grammar.rules import fixed, passed_on, rule
from lifitutor._wording.phrases import EVERY, HE, Lifi, Said

_PLAYER = {Whose.ENEMY: Player.OPPONENT, Whose.ANY: Player.BOTH}


def _parts(lifi: Lifi) -> list[Lifi]:
    return [lifi, *(_parts(lifi.also) if lifi.also else [])]


def _on_lifi(verb: Verb, lifi: Lifi, **fields: Any) -> tuple[Effect, ...]:
    said = (
        Said(verb, amount=e.amount, face=e.face, of_lifi=e.headless, chooser=e.chooser)
        for e in _parts(lifi)
    )
    return tuple(replace(each, **fields) for each in said)


@action(
    "[ottenere/guadagnare/ricevere/prendere/aggiungere/segnare/trascrivere/mettere/incassare/"
    "scrivere] ((<in>/<to>/<on>) {table} {lifi}/{lifi} (<to> {table}/) (<more>/))",
    "[gain/get/add/receive/take] {lifi} (to {table}/)",
)
@statement("+ {lifi}", "+ {lifi}", 1)
def _gain(lifi: Lifi, table: Lifi | None = None) -> Built:
    whose = lifi.whose or (table and table.whose)
    if lifi.thrown or lifi.amount == EVERY or whose is Whose.ANY:
        return None
    if whose is Whose.ENEMY:  # "take one from the enemy's table"
        return None if table else _on_lifi(STEAL_LIFI, lifi)
    return _on_lifi(GAIN, lifi, to=whose)


@action(
    "[cancellare/rimuovere/togliere/eliminare/spendere/pagare/scartare/perdere/distruggere/"
    "consumare/sacrificare] ({lifi} ({to:to_player}/)/{to:to_player} {lifi}/<from> {table} "
    "{lifi})",
    "[erase/remove/lose/spend/pay/discard/cross/destroy/wipe/rub] (out/off/) {lifi}",
)
def erase(
    lifi: Lifi, to: Player | None = None, table: Lifi | None = None
) -> tuple[Effect, ...] | None:
    whose = lifi.whose or (table and table.whose)
    other = to or _PLAYER.get(whose)  # type: ignore[arg-type]
    if lifi.thrown:
        return None
    if other is None:
        return _on_lifi(ERASE, lifi, to=whose)
    chooser = lifi.chooser or (None if lifi.face or lifi.amount == EVERY else Player.YOU)
    return _on_lifi(ERASE, lifi, by=other, chooser=chooser)


action(
    "[azzerare/svuotare/cancellare] (<the>/tutta la/) {table}", "[clear/empty/wipe/erase] {table}"
)(lambda table: erase(Lifi(EVERY, whose=table.whose)))


@action(
    "([rubare/sottrarre] ({lifi} ({to:to_player}/)/{to:to_player} {lifi})/[portare] ~gli via"
    " {lifi}/[prendere] ({lifi} "
    "{to:to_player}/{to:to_player} {lifi})) (e [segnare/aggiungere/mettere] (~li/~lo) (<in>/<to>/"
    "<on>) <yours> (tabella/)/)",
    "[steal] {lifi} (from {opponent}/)",
)
def _steal(lifi: Lifi, to: Player | None = None, opponent: object = None) -> Built:
    if to is Player.YOU and not lifi.thrown:
        return _on_lifi(STEAL_LIFI, lifi, by=Player.OPPONENT)
    return None if lifi.thrown else _on_lifi(STEAL_LIFI, lifi, to=lifi.whose)


@action(
    "[dare/cedere/regalare/passare/consegnare] ({to:to_player} {lifi}/{lifi} {to:to_player})",
    "[give/hand] ({to:to_player} {lifi}/{lifi} {to:to_player})",
)
def _hand_over(lifi: Lifi, to: Player) -> Built:
    """The one who gives chooses."""
    giver = lifi.chooser or (Player.OPPONENT if to is Player.YOU else Player.YOU)
    by = Player.ACTIVE if to is Player.YOU else to
    return None if lifi.thrown else _on_lifi(STEAL_LIFI, lifi, by=by, chooser=giver)


@action(
    "[scambiare] {lifi:one_lifi} con {other:one_lifi}",
    "[swap/exchange/trade] {lifi:one_lifi} (for/with) {other:one_lifi}",
)
def _swap(lifi: Lifi, other: Lifi) -> Built:
    if (
        lifi.face
        and other.face
        and other.whose is None
        and lifi.whose is not Whose.ENEMY
        and lifi.amount == other.amount
    ):
        return _convert(lifi, (other.face,))
    if lifi.whose is Whose.ENEMY:
        lifi, other = other, replace(lifi)
    fits = (
        other.whose is Whose.ENEMY
        and lifi.whose in (None, Whose.OWN)
        and lifi.amount == other.amount
    )
    return (
        Effect(SWAP_LIFI, amount=lifi.amount, face=lifi.face, into=other.face)
        if fits and not (lifi.headless and other.headless)
        else None
    )


statement(
    "((i (due/) giocatori si scambiano/tu e <the> {opponent} vi scambiate)/scambiatevi/scambiate/"
    "scambia) (le (vostre/loro/due/) tabelle (dei/) (lifi/)/tutti i lifi (<of> (<his>/)"
    " tabell(a/e)/))|"
    "[scambiare] ((tutta/) la <yours> tabella (lifi/) con quella/tutti i <yours> lifi con quelli) "
    "(avversaria/<of> {opponent})",
    "(we/the players/players/) (swap/exchange) (their/the/) (lifi/) tables|"
    "[swap/exchange] your (lifi/) table with {opponent} 's",
)(lambda opponent=None: Effect(SWAP_LIFI, amount=EVERY))


@rule(
    "into",
    "(in/con) ((<a>/altrettanti/) <lifi>/) {face}|<on> (faccia/) {face}",
    "(into/to) (<a>/) {face} (<lifi>/)",
)
def _into(face: Face) -> tuple[Face | None]:
    return (face,)


fixed(
    "into",
    (None,),
    "(<on>/con/in) (una/) (faccia/un (altro/) (lifo/)) (che (preferisci/vuoi)/a (<yours>/) "
    "scelta/<any>)",
    "(into/to) (any (other/) (face/lifo)/(a/the) (face/lifo) of your choice)",
)


@action(
    "[trasformare/convertire/cambiare/girare/sostituire] {lifi:one_lifi} {into}",
    "[turn/change/convert/set] {lifi:one_lifi} {into}",
)
def _convert(lifi: Lifi, into: tuple[Face | None]) -> Built:
    by = _PLAYER.get(lifi.whose)  # type: ignore[arg-type]
    said = (
        {"by": by, "chooser": Player.YOU} if by else {"of_dice": lifi.thrown and lifi.whose is None}
    )
    return _on_lifi(TURN_FACE if lifi.thrown else CONVERT, lifi, into=into[0], **said)


@action("[raddoppiare] {lifi:one_lifi}", "[double] {lifi:one_lifi}")
def _double(lifi: Lifi) -> Built:
    if (
        lifi.face is None
        or lifi.thrown
        or lifi.amount != EVERY
        or lifi.whose not in (None, Whose.OWN)
    ):
        return None
    return Effect(
        GAIN, amount=Amount(Measure.LIFI, whose=Whose.OWN, face=lifi.face), face=lifi.face
    )


@action("[fare] (ritirare/rilanciare) <to> {opponent} {lifi:one_lifi}", "")
def _has_rerolled(lifi: Lifi, opponent: object) -> Built:
    return _reroll(replace(lifi, whose=Whose.ENEMY))


@action(
    "([ritirare/rilanciare] {lifi:one_lifi}/<roll> (<again> {lifi:one_lifi}/{lifi:one_lifi} "
    "<again>))",
    "([reroll/rethrow]/re [roll]) {lifi:one_lifi}|<roll> {lifi:one_lifi} <again>",
)
def _reroll(lifi: Lifi) -> Built:
    if lifi.whose is Whose.ENEMY:
        return _on_lifi(REROLL_LIFI, lifi, by=Player.OPPONENT, chooser=lifi.chooser or Player.YOU)
    return _on_lifi(REROLL_LIFI, lifi, of_dice=lifi.whose is None)


def _altering(stat: Stat, change: Change, amount: int | Amount = 0, **fields: Any) -> Effect:
    return Said(ALTER, amount=amount, stat=stat, change=change, **fields)


@action(
    "<roll> {n} (dad(o/i)/) <lifi> (<more>/in meno @less) "
    "((a/ad/in/) ogni (turno <yours>/<yours> turno/turno/lancio)/)",
    "<roll> {n} ((<more>/(fewer/less) @less) <lifi>/<lifi> (more/(less/fewer) @less))",
    stative=True,
)
def _more_lifi(n: int | Amount, less: bool = False) -> Effect:
    return _altering(Stat.LIFI, Change.ADD, negated(n) if less else n)


action(
    "<roll> (<only> {number} <lifi>/{number} sol* <lifi>/{number} <lifi> (<only>/(invece di/"
    "anziché) {usual:number}))",
    "<roll> (only/just) {number} <lifi>",
    1,
    stative=True,
)(lambda number, usual=0: _altering(Stat.LIFI, Change.SET, number))
action(
    "<roll> (un altro/{number} altri/altri {number}) <lifi>|"
    "<roll> {number} <lifi> e [segnare] <it> (<in> (<yours>/) tabella/)",
    "<roll> (another/{number} further) <lifi>",
)(lambda number=1: Effect(THROW_MORE, amount=number))
action(
    "[fare/effettuare] un (altro/secondo) lancio (dei/di) lifi",
    "[make] (another/a second) throw of the lifi",
)(lambda: Effect(THROW_MORE))

# The numbered dice.
fixed(
    "dice_of",
    Said(ALTER, of_dice=True),
    "(<the>/) <dice> (appena (tirat*/lanciat*)/che [avere] appena (tirato/lanciato)/)",
    "(the/) (number/) <dice>",
)
fixed("dice_of", Said(ALTER), "(<the>/) (<yours>/propri*) <dice>", "<yours> <dice>")
fixed("dice_of", Said(ALTER, by=HE), "(<the>/) (su(o/oi)/loro) <dice>", "<his> <dice>")
fixed(
    "dice_of",
    Said(ALTER, by=Player.OPPONENT),
    "(<the>/) <dice> (avversari/<of> {opponent})",
    "{opponent} 's <dice>",
)
passed_on(
    "roll_of",
    "(<the>/) (risultato/totale/somma/tiro/valore) <of> {dice_of}|{dice_of}",
    "(the/) (result/total/sum) of {dice_of}|{dice_of} (roll/result/total/)",
)
fixed(
    "roll_of",
    Said(ALTER, of_dice=True),
    "(<the>/) (risultato/movimento/tiro)",
    "the (result/roll/move)",
    1,
)
fixed(
    "roll_of",
    Said(ALTER),
    "(<the>/) (<yours>/proprio) (tiro/movimento/risultato) (<of> <dice>/)",
    "<yours> (roll/move/movement)|each move you make (with the <dice>/)",
)
fixed(
    "roll_of",
    Said(ALTER, by=HE),
    "(<the>/) suo (tiro/movimento/risultato) (<of> <dice>/)|ogni sua mossa",
    "their (roll/move/movement) (roll*/)",
)
fixed(
    "roll_of",
    Said(ALTER, lasts=Duration(Span.MOVE)),
    "(<the>/) (<yours>/) prossimo (tiro/movimento) (<of> <dice>/)",
    "<yours> next (roll/move)",
)
fixed(
    "roll_of",
    Said(ALTER, by=Player.OPPONENT),
    "(<the>/) (tiro/movimento) (avversario/<of> {opponent})",
    "{opponent} 's (roll/move/movement)",
)
fixed(
    "roll_of",
    Said(ALTER, by=Player.OPPONENT, lasts=Duration(Span.MOVE)),
    "<the> prossim(o/a) (tiro/mossa/movimento) (avversari(o/a)/<of> {opponent})",
    "{opponent} 's next (roll/move)",
)


def _move(roll_of: Effect, change: Change, amount: int | Amount) -> Effect:
    return replace(roll_of, stat=Stat.MOVE, change=change, amount=amount)


@holds("{how:scales} {roll_of}", "{how:scales} {roll_of}")
@statement("{roll_of} {how:scaled}", "{roll_of} {how:scaled}", stative=True)
def _scale_move(how: tuple[Change, int], roll_of: Effect) -> Effect:
    return _move(roll_of, *how)


@holds(
    "([aggiungere/sommare]/[togliere/sottrarre] @less) ((+/) {n} (<squares>/)/{n:worked_out})"
    " (<to>/<from>) "
    "{roll_of}|{less:rises} (di {n} {roll_of}/{roll_of} di {n})",
    "([add] (+/) {n} to/[subtract/take] @less {n} from) {roll_of}|{less:rises} {roll_of} by {n}",
)
@holds(
    "([avere/ottenere/fare]/) {n:signed} <to> {roll_of}",
    "([get/have]/) {n:signed} (to/on) {roll_of}",
)
def _add_to_move(n: int | Amount, roll_of: Effect, less: bool = False) -> Effect:
    return _move(roll_of, Change.ADD, negated(n) if less else n)


statement(
    "{roll_of} {less:rises} di {n} (<squares>/)", "{roll_of} {less:rises} by {n}", stative=True
)(_add_to_move)
statement(
    "{roll_of} [diventare/valere] {number}",
    "{roll_of} ([become]/[count] as) {number}",
    stative=True,
)(lambda roll_of, number: _move(roll_of, Change.SET, number))
_MOVES = "(si [muovere/spostare]/[muovere] (~ti/)/[avanzare/fare/percorrere])"
_EACH_MOVE = "(((a/ad/per/in) ogni/per/a) (tiro/mossa/turno/movimento)/con i <dice>/)"
_EACH_MOVE_EN = (
    "(than (they/it) roll*/(a/per/each/in a/on each) (turn/move/roll)/when moved by the dice/)"
)


@holds(
    f"{_MOVES} (di/) {{n}} (<squares>/) (<more>/in meno @less) {_EACH_MOVE}",
    f"[move/advance/go] {{n}} ((<more>/further/(fewer/less) @less) <squares>/<squares> "
    f"(more/further/(less/fewer) @less)) {_EACH_MOVE_EN}",
    -1,
)
def _moves_further(n: int | Amount, less: bool = False) -> Effect:
    return _altering(Stat.MOVE, Change.ADD, negated(n) if less else n)


@holds(
    f"(<cannot> {_MOVES} (mai/) (di/) (più di/oltre)/([potere]/) {_MOVES} (di/) al massimo "
    f"(di/)) {{number}} <squares> {_EACH_MOVE}",
    f"(<cannot> [move/advance] more than/(can/may/) [move/advance] at most) {{number}} <squares> "
    f"{_EACH_MOVE_EN}",
)
def _moves_at_most(number: int) -> Effect:
    return _altering(Stat.MOVE, Change.AT_MOST, number)


rule(
    "limit_on",
    f"{_MOVES} (di/) (più di/oltre) {{number}} <squares> {_EACH_MOVE}",
    f"[move/advance] more than {{number}} <squares> {_EACH_MOVE_EN}",
)(_moves_at_most)
holds("<roll> un terzo <dice>", "<roll> a third <dice>")(
    lambda: _altering(Stat.DICE, Change.ADD, 1)
)
holds(
    f"{_MOVES} (sempre/) (di/) esattamente {{number}} <squares> con i <dice>",
    "[move] exactly {number} <squares> with the <dice>",
)(lambda number: _altering(Stat.MOVE, Change.SET, number))
holds(
    f"{_MOVES} (del/il) doppio (delle caselle/del (risultato/tiro) dei <dice>/)",
    "[move] (twice as far/double (what the dice say/))",
)(lambda: _altering(Stat.MOVE, Change.MULTIPLY, 2))
holds(f"{_MOVES} (del/il) triplo", "[move] three times as far")(
    lambda: _altering(Stat.MOVE, Change.MULTIPLY, 3)
)
holds(
    f"{_MOVES} (della/la) metà (delle caselle/(del (risultato/tiro)/) dei <dice>/di quello che fa"
    " con i <dice>/)",
    "[move] half as far",
)(lambda: _altering(Stat.MOVE, Change.HALVE))


@holds(
    f"(<roll>/[usare]/{_MOVES} con) {{n}} <dice> (<more>/in meno @less) (per (si muover/muover "
    f"(~ti/~lo))/)",
    "(<roll>/[move] with) {n} (<more>/(fewer/less) @less) <dice>",
)
def _more_dice(n: int | Amount, less: bool = False) -> Effect:
    return _altering(Stat.DICE, Change.ADD, negated(n) if less else n)


@holds(
    f"(per muover (~ti/~lo/~la)/) "
    f"(<roll>/[usare]) ((un solo/solo un/soltanto un) <dice>/un <dice> <only>/{{number}} <dice> "
    f"(per (si muover/muover (~ti/~lo))/(invece/al posto) di {{usual:number}}/anziché "
    f"{{usual:number}}))|{_MOVES} (con/tirando/lanciando) (solo/) {{number}} <dice> (solo/)",
    "<roll> ((only/just) one <dice>/{number} <dice> (to move/instead of {usual:number}))|"
    "[move] with (only/just/) {number} <dice>",
)
def _so_many_dice(number: int = 1, usual: int = 0) -> Effect:
    return _altering(Stat.DICE, Change.SET, number)


@action(
    "([ritirare/rilanciare] ({dice:dice_of}/{number} (dei/) {dice:dice_of}) ({chooser}/)/<roll> "
    "(<again> {dice:dice_of}/{dice:dice_of} <again>))",
    "([reroll]/re [roll]) ({dice:dice_of}/{number} (of/) {dice:dice_of}) ({chooser}/)|"
    "[roll] {dice:dice_of} <again>",
)
def _reroll_dice(dice: Effect, number: int = 0, chooser: Player | None = None) -> Effect:
    return replace(dice, verb=REROLL_DICE, amount=number, chooser=chooser)


@holds(
    f"([potere]/) ({_MOVES} <again>/[fare/effettuare] (una seconda/un'altra/un secondo/un altro) "
    f"(mossa/movimento)/[fare] {{number}} moss(a/e) (<more>/in meno @less))",
    "(may/can/) ([move] <again>/[make] ((a second/another) move/"
    "{number} (<more>/fewer @less) move*))",
    -1,
)
def _moves_again(number: int = 1, less: bool = False) -> Effect:
    return _altering(Stat.MOVES, Change.ADD, -number if less else number)


holds(
    f"[potere] (({_MOVES}/essere moss*) {{number:times}}/muovere {{number}} mercenari (diversi/)/"
    f"fare {{number}} moss(e/a)) ((per/a/nello stesso) turno/)",
    "(may/can) (move ({number:times}/{number} (different/) mercenaries)/make {number} move*) "
    "((a/per/each) turn/)",
    -1,
)(lambda number: _altering(Stat.MOVES, Change.SET, number))


# Hands.
@rule(
    "hand_limit",
    "(<the>/) ({whose:my}/) (limite (massimo/)/numero massimo) (<of>/) (carte/) ({suit}/) "
    "((in/<of>/per/<in>) (<each>/) ({whose:my}/) man(o/i) ({suit}/)/) ({after:mine}/di <each> "
    "giocatore @both/)",
    "(the/) ({whose:my}/each player's @both/) ({suit}/) (hand limit*/maximum hand size)",
)
def _hand_limit(
    whose: Whose = Whose.OWN,
    after: Whose | None = None,
    suit: Suit | None = None,
    both: bool = False,
) -> Effect:
    by = (
        Player.BOTH
        if both
        else {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT}.get(after or whose, HE)
    )
    return _altering(Stat.HAND_LIMIT, Change.SET, suit=suit, by=by)


@statement(
    "{hand_limit} (:/[essere/diventare] (di/)/[salire/scendere/passare] a/<is> (ridotto/portato) "
    "a) {number} (carte/) (per (<each>/) (mazzo/mano)/per <the> (mazzo/mano) {suit}/)",
    "{hand_limit} ([be/become]/<is> (raised/reduced) to) {number} ({suit}/) (for each deck/)",
    stative=True,
)
def _limit_is(hand_limit: Effect, number: int, suit: Suit | None = None) -> Effect:
    return replace(hand_limit, amount=number, suit=suit or hand_limit.suit)


action(
    "non [avere] (più/) (un/alcun/) limite (massimo/) (di/al numero di) (carte/) ({suit}/) in "
    "mano|non [avere] limit(e/i) di mano",
    "[have] no ({suit}/) (hand limit/maximum hand size)",
    stative=True,
)(lambda suit=None: _altering(Stat.HAND_LIMIT, Change.SET, EVERY, suit=suit))


@statement(
    "{hand_limit} {less:rises} di {number} (per (<each>/) (mazzo/mano)/)|"
    "{less:rises} di {number} {hand_limit}",
    "{hand_limit} {less:rises} by {number} (for each deck/)|{less:rises} {hand_limit} by {number}",
    stative=True,
)
def _limit_rises(hand_limit: Effect, less: bool, number: int) -> Effect:
    return replace(hand_limit, change=Change.ADD, amount=-number if less else number)


@action(
    "[potere] (tenere/avere) (in mano/) (fino a/al massimo/solo/) {number} (cart(a/e)/) "
    "({suit}/) (<more> @more/in meno @less/) (in mano/nella <yours> mano/) (per (ogni/)"
    " (mano/mazzo)/in "
    "ogni mano/) ((invece di/anziché/al posto di) {usual:number}/)",
    "(may/can) (hold/keep) (up to/at most/only/) {number} (<more> @more/fewer @less/) ({suit}/) "
    "(card*/) (in (each/your/) hand/)",
    -1,
    stative=True,
)
def _may_hold(
    number: int, suit: Suit | None = None, more: bool = False, less: bool = False, usual: int = 4
) -> Effect:
    return _altering(
        Stat.HAND_LIMIT,
        Change.ADD if more or less else Change.SET,
        -number if less else number,
        suit=suit,
    )


# Turns.
@action(
    "[saltare/perdere] ((il/un) (<yours>/<his>/) (<next>/) turno (<next>/)/(i (<yours>/<his>/) "
    "<next>/) {number:n} <turn>)",
    "[skip/miss/lose] (((<yours>/their/the/his) (next/)/a) turn/((<yours>/their) next/) "
    "{number:n} <turn>)",
)
def _skip(number: int | Amount = 1) -> Effect:
    return Effect(SKIP_TURN, amount=number)


action(
    "(dopo questo (turno/) (,/)/) [giocare/fare/ottenere/avere/guadagnare/effettuare] "
    "((un altro/un secondo/un nuovo) turno/un turno <more>) (dopo questo/di fila/)|"
    "[rigiocare/ripetere] (il/un (intero/)) turno|[fare/giocare] due turni di (fila/seguito)",
    "[take/play/get] (another/an <more>) turn (after this (one/)/away/)",
)(lambda: Effect(EXTRA_TURN))
action(
    "[terminare/finire/concludere/chiudere] il (<yours>/<his>/@anyones) turno",
    "[end] (<yours>/their/the @anyones) turn",
)(lambda anyones=False: Said(END_TURN, of_dice=anyones))


@statement("il {whose:turn_of} [finire/terminare]", "{whose:turn_of} ends")
def _turn_ends(whose: Whose) -> Effect:
    return Effect(END_TURN, by=Player.YOU if whose is Whose.OWN else Player.OPPONENT)


action("[vincere] (la partita/il duello)", "[win] the (game/duel)")(lambda: Effect(WIN))


@action(
    "<cannot> (tenere/avere) (in mano/) più di {number} (cart(a/e)/) ({suit}/) (in mano/) "
    "(per (mano/mazzo)/)",
    "<cannot> (hold/keep/have) more than {number} ({suit}/) (card*/) in (each/your/their/) hand",
    stative=True,
)
def _holds_at_most(number: int, suit: Suit | None = None) -> Effect:
    return _may_hold(number, suit)


holds("<roll> {number} dadi numerati", "<roll> {number} numbered dice", 2)(_so_many_dice)


action(
    "[scegliere/selezionare/prendere] {lifi} (e/;/,) [aggiungere/segnare/mettere] (~lo/~li) "
    "(<to>/<in>/<on>) <yours> (tabella/)",
    "[choose/select] {lifi} (and/;/,) [add] (it/them) to (yours/your table)",
    -1,
)(lambda lifi: _steal(lifi) if lifi.whose is Whose.ENEMY else None)
