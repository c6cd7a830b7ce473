"""Numbers, comparisons, faces and players."""

from typing import Any

from lifitutor._game.abilities import Amount, Suit, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Compare, Measure, Player, Source, Stat
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import HE, OPEN, SAME, Ranked
from lifitutor._words import Text

_ITALIAN = "zero un|uno|una due tre quattro cinque sei sette otto nove dieci undici dodici"
_ENGLISH = "zero one|a|an two three four five six seven eight nine ten eleven twelve"
for _value, _words in enumerate(zip(_ITALIAN.split(), _ENGLISH.split(), strict=True)):
    fixed("number", _value, *_words)
passed_on("number", "{figure}", "{figure}")
fixed("number", 1, "<a> (sol*/singol*/unic*)", "(a/one) single")

passed_on("ordinal", "{figure} (°/o/a/ª/^)", "{figure} (st/nd/rd/th)")
for _value, _words in enumerate(
    [
        ("prim*", "first"),
        ("second*", "second"),
        ("terz*", "third"),
        ("quart*", "fourth"),
        ("quint*", "fifth"),
    ],
    1,
):
    fixed("ordinal", _value, *_words)

# How many, before a noun.
passed_on("n", "(<only>/esattamente/ben/altr(i/e)/) {number}", "(only/just/exactly/) {number}")
fixed("n", OPEN, "tant*|un numero di|x|un ammontare di", "as many|a number of|x")
fixed(
    "n",
    SAME,
    "altrettant*|lo stesso numero (di/)|quel numero (di/)|un numero uguale di",
    "that many|the same number (of/)|that much|an equal number of",
)


@rule("n", "(fino a/fino ad un massimo di/al massimo) {number}", "up to {number}")
def _up_to(number: int) -> Amount:
    return Amount(Measure.CHOSEN, cap=number)


@rule(
    "n",
    "da {low:number} a {high:number}|{low:number} o {high:number} @next",
    "{low:number} to {high:number}|{low:number} or {high:number} @next",
)
def _from_to(low: int, high: int, next: bool = False) -> Amount | None:
    fits = low + 1 == high if next else low < high
    return Amount(Measure.CHOSEN, plus=low, cap=high) if fits else None


@rule("signed", "+ {n}", "+ {n}")
def _plus(n: int | Amount) -> int | Amount:
    return n


@rule("signed", "{n:negative}|(-/–/−) {n}", "{n:negative}|(-/–/−) {n}")
def negated(n: Any) -> Any:
    return -n if isinstance(n, int) else Amount(**{**_fields(n), "times": -n.times})


def _fields(amount: Amount) -> dict[str, Any]:
    return {name: getattr(amount, name) for name in Amount.__struct_fields__}


# Before a number: "at least 3".
BOUNDS = listed(
    "bound_word",
    {
        Compare.AT_LEAST: Text("almeno|minimo|non meno di", "at least|no (fewer/less) than"),
        Compare.AT_MOST: Text("al massimo|massimo|non più di|fino a", "at most|no more than|up to"),
        Compare.EQUAL: Text("esattamente|solo|soltanto|solamente", "exactly|only|just"),
        Compare.MORE: Text("più di|oltre", "more than|over"),
        Compare.LESS: Text("meno di", "(fewer/less) than|under"),
    },
)
# After what is compared: "attack lower than 3".
COMPARISONS = listed(
    "compare",
    {
        Compare.AT_LEAST: Text(
            "(pari/uguale) o (superiore/maggiore)|(superiore/maggiore) o (pari/uguale)|"
            "non (inferiore/minore)",
            "(greater/higher/more) than or equal to|equal to or (greater/higher/more) than",
        ),
        Compare.AT_MOST: Text(
            "(pari/uguale) o (inferiore/minore)|(inferiore/minore) o (pari/uguale)|"
            "non (superiore/maggiore)",
            "(less/lower) than or equal to|equal to or (less/lower) than",
        ),
        Compare.EQUAL: Text("pari|ugual(e/i)", "equal to"),
        Compare.UNEQUAL: Text("diverso|diversa", "other than|different from"),
        Compare.MORE: Text(
            "superiore|maggiore|più alt*|sopra", "(greater/higher/more) than|above|over"
        ),
        Compare.LESS: Text("inferiore|minore|più bass*|sotto", "(less/lower) than|below|under"),
    },
)
fixed(
    "or_beyond",
    Compare.AT_LEAST,
    "o (più/superiore/maggiore/oltre)|in su|+",
    "or (more/higher/greater/above)|+",
)
fixed(
    "or_beyond", Compare.AT_MOST, "o (meno/inferiore/minore)|in giù", "or (less/fewer/lower/below)"
)
fixed("more_or_less", Compare.MORE, "più", "more|(greater/higher)")
fixed("more_or_less", Compare.LESS, "meno", "fewer|less|lower")


@rule(
    "bound",
    "{word:bound_word} {number}|{number} {word:or_beyond}",
    "{word:bound_word} {number}|{number} {word:or_beyond}",
)
def _bound(word: Compare, number: int) -> tuple[Compare, int]:
    return word, number


STATS = listed(
    "stat",
    {
        Stat.ATTACK: Text("attacco|atk|att|forza (d'attacco/)", "attack|atk|strength"),
        Stat.DEFENCE: Text("difesa|def|dif", "defence|defense|def"),
    },
)
SUITS = listed(
    "suit",
    {
        Suit.MERCENARY: Text("(/dei/di) mercenari*", "mercenary|mercenaries"),
        Suit.PROPHECY: Text("(/delle/di) profezi(e/a)", "prophecy|prophecies"),
    },
)
FACES = listed(
    "face",
    {
        Face.ATTACK: Text("(/di/d') attacco", "attack"),
        Face.DEFENCE: Text("(/di) difesa", "defence|defense"),
        Face.BLOCK_ATTACK: Text("blocc(a/o) attacco", "block attack"),
        Face.BLOCK_DEFENCE: Text("blocc(a/o) difesa", "block (defence/defense)"),
        Face.FORWARD: Text("(/di) avanzamento|avanti", "forward*|advance"),
        Face.BACK: Text("indietro", "back|backward*"),
        Face.REROLL: Text("ritira (dado/il dado/dadi/)", "reroll|re-roll"),
        Face.DRAW: Text("pesca (/carta/carte)|pescata", "draw"),
        Face.SWAP: Text("cambi(o/a) (carta/)", "swap (/card)|change card"),
        Face.DISCARD: Text("scarta (carte/carta/)", "discard (/card*)"),
        Face.SUMMON: Text("(/di) evocazione", "summon|summoning"),
        Face.SKIP_TURN: Text("salta (/il) turno", "skip (turn/a turn/)"),
        Face.COPY: Text("copiator(e/i)", "copy|copier"),
        Face.MULTIPLIER: Text("moltiplicator(e/i)", "multiplier"),
    },
)
SOURCES = listed(
    "source",
    {
        Source.PROPHECY: Text(
            "profezi(e/a)|cart(e/a) profezi(a/e)", "prophecies|prophecy (card*/)"
        ),
        Source.POWER: Text(
            "poter(i/e) (/<of> (<a>/) <mercenary>)|abilità",
            "(/<mercenary> (/'s)) (powers/power/abilities)",
        ),
        Source.TRAP: Text("trabocchett(i/o)", "traps|trap"),
        Source.SQUARE: Text("casell(e/a) special(i/e)", "special (squares/square)"),
        Source.LIFO: Text("<lifi>", "<lifi>"),
    },
)

_OPPONENT = Text(
    "avversario (bersaglio/)|(tuo/mio/giocatore) avversario|altro giocatore|"
    "(tuo/mio/proprio/) (rivale/sfidante)|giocatore nemico",
    "opponent|(your/) opponents|(your/the/my/an/target/each) opponent|(the/) defending player|"
    "the (other/opposing) player|the enemy player",
)
fixed("player", Player.YOU, "tu|io", "you")
fixed("player", Player.YOU, "", "I", 1)
fixed("player", Player.OPPONENT, "(<the>/un/ogni/) {opponent}", "{opponent}")
fixed("player", Player.OPPONENT, "i tuoi avversari", "")
fixed("opponent", Player.OPPONENT, _OPPONENT.it, _OPPONENT.en)
fixed("opponent", Player.OPPONENT, "(tuo/mio/) nemico", "the enemy", 2)
fixed("opponent", Player.OPPONENT, "altro", "", 4)
fixed(
    "player",
    Player.BOTH,
    "<each> giocatore|(entrambi/tutti/tutti e due) (i giocatori/)|"
    "(tutti e due/) i (due/) giocatori|"
    "ognuno|ciascuno|(tu/io) e <the> {opponent}",
    "<each> player|(both/all) players|both|you both|we (both/)|everyone|everybody|players|"
    "you and {opponent} (each/both/)",
)
fixed(
    "player",
    Player.BOTH,
    "<each> giocatore , (a partire/a cominciare) da te ,",
    "each player , starting with you ,",
)
_OWNER = "(<his>/rispettiv*/) <owner>|<his> giocatore|chi [possedere/controllare] <it>"
fixed("player", Player.OWNER, "<the> {owner}", "(<his>/the) <owner>")
fixed("player", Player.OWNER, "chi [possedere/controllare] <it>", "whoever (owns/controls) it")
fixed("owner", Player.OWNER, _OWNER, "")
fixed(
    "player",
    Player.ACTIVE,
    "il giocatore (di turno/attivo/attaccante)|chi è di turno",
    "the (active/attacking/turn) player",
)
fixed("player", Player.OPPONENT, "il giocatore (in difesa/attaccato)", "")
fixed(
    "ranked",
    Ranked((), (), True),
    "(un/il) giocatore (bersaglio/a (tua/) scelta)",
    "target player|a player of your choice",
)
fixed("mine", Whose.ENEMY, "del giocatore in difesa", "of the defending player")
fixed("player", HE, "quel giocatore|lui|egli", "that player|they|he")
fixed(
    "anybody",
    Player.BOTH,
    "un giocatore (qualsiasi/)|qualcuno|uno dei (due/) giocatori",
    "(a/any/either) player|anyone|someone",
)
fixed(
    "nobody",
    Player.BOTH,
    "nessun giocatore|nessuno (dei (due/) giocatori/dei due/)",
    "(no/neither) player|nobody|no one",
)

fixed("to_player", Player.OPPONENT, "(<to>/a un) {opponent}", "(to/) {opponent}")
fixed(
    "to_player",
    Player.BOTH,
    "<to> (entrambi/tutti) (i giocatori/)|<to> <each> giocatore",
    "(to/) (both players/each player)",
)
fixed("to_player", Player.OWNER, "<to> {owner}", "(to/) <his> <owner>")
fixed("to_player", HE, "~gli", "them|him")
fixed("to_player", Player.YOU, "~ti|~mi|a (te/me)", "(to/) (you/me)")

# Whose something is: before its noun, and after it.
fixed("my", Whose.OWN, "<yours>", "<yours> (own/)|own|friendly|allied")
fixed("my", Whose.THEIR, "<his>|rispettiv*", "<his> (own/)|that player's")
fixed("my", Whose.ENEMY, "", "enemy ('s/)|opposing|{opponent} 's|opponents|(your/the) opponents")
fixed("mine", Whose.OWN, "<yours>|alleat*|amic(o/a/i/he)", "of (yours/mine)")
fixed("mine", Whose.THEIR, "<his>|di quel giocatore", "of theirs")
fixed(
    "mine",
    Whose.ENEMY,
    "avversari*|nemic(o/a/i/he)|(<of>/di un) {opponent}|dei tuoi avversari|"
    "di (un suo/ogni) avversario",
    "of {opponent} ('s/)",
)
