"""Noun phrases for cards: how many, of what sort, whose, and in which pile."""

from typing import Any

from lifitutor._game.abilities import (
    Amount,
    Filter,
    Kind,
    Piece,
    Scope,
    Suit,
    Trigger,
    Whose,
    parts_of,
)
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Source, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import HE, IT, ITSELF, SAME, Article, Cards, merged
from lifitutor._words import Text

MERCENARY = Cards(piece=Piece.MERCENARY)
PIECE_OF = {Suit.MERCENARY: Piece.MERCENARY, Suit.PROPHECY: Piece.PROPHECY, None: Piece.CARD}
ZONES = listed(
    "zone",
    {
        Zone.HAND: Text("man(o/i)", "hand*"),
        Zone.DECK: Text("mazz(o/i)", "deck*|library"),
        Zone.GRAVE: Text("tomb(a/e)|cimiter(o/i)", "grave*|graveyard*|gy|tomb*"),
    },
)


OF_THE_BOARD = (
    Trait.WITHIN,
    Trait.AHEAD,
    Trait.BEHIND,
    Trait.ON_SPECIAL,
    Trait.ON_TOWER,
    Trait.ON_START,
    Trait.SQUARE,
    Trait.IN_HALF,
    Trait.BLOCKED,
)


def all_of(**parts: Any) -> Cards | None:
    """Every slot is a part of one noun phrase."""
    return merged(*parts.values())


def having(trait: Trait, **fields: Any) -> Cards:
    return Cards(filters=(Filter(trait, **fields),))


def _noun(piece: Piece, feminine: bool | None, it: tuple[str, str], en: tuple[str, str]) -> None:
    for plural in (False, True):
        fixed("noun", Cards(piece=piece, plural=plural, feminine=feminine), it[plural], "")
        fixed("noun", Cards(piece=piece, plural=plural), "", en[plural])


_noun(
    Piece.MERCENARY,
    False,
    ("mercenario", "mercenari"),
    ("mercenary (card/)", "mercenaries|mercenary cards|men"),
)
_noun(Piece.MERCENARY, None, ("carta mercenari*", "carte mercenari*"), ("", ""))
_noun(Piece.CARD, True, ("carta", "carte"), ("card", "cards"))
_noun(
    Piece.PROPHECY,
    True,
    ("profezia|carta profezi(a/e)", "profezie|carte profezi(a/e)"),
    ("prophecy (card/)", "prophecies|prophecy cards"),
)
_noun(Piece.TRAP, False, ("trabocchetto", "trabocchetti"), ("trap (card/)", "traps|trap cards"))
_noun(Piece.TRAP, None, ("carta trabocchetto|trappola", "carte trabocchetto|trappole"), ("", ""))
_LASTING = "(duratur*/promemoria/a lungo (periodo/termine)/continu*/permanent(e/i))"
_noun(
    Piece.LASTING,
    True,
    (f"(carta/profezia/carta profezia) {_LASTING}", f"(carte/profezie/carte profezia) {_LASTING}"),
    (
        "(lasting/reminder/continuous) (card/prophecy)",
        "(lasting/reminder/continuous) (cards/prophecies)",
    ),
)
fixed("noun", Cards(piece=Piece.LASTING), "promemoria", "reminder*")
fixed("noun", Cards(piece=Piece.LASTING), f"cart(a/e) {_LASTING} (o/e) {_LASTING}", "")

fixed(
    "kind",
    Cards(piece=Piece.MERCENARY, kind=Kind.NORMAL),
    "normal(e/i)|non special(e/i)|che non (sia/siano/è) special(e/i)",
    "normal|non-special|nonspecial",
)
fixed("kind", Cards(piece=Piece.MERCENARY, kind=Kind.SPECIAL), "special(e/i)", "special")
# Adjectives that stand for a mercenary: "uno speciale", "an enemy".
for _plural in (False, True):
    for _part, _it, _en in (
        (Cards(kind=Kind.SPECIAL), ("speciale", "speciali"), ("special", "specials")),
        (Cards(kind=Kind.NORMAL), ("normale", "normali"), ("normal", "normals")),
        (Cards(whose=Whose.ENEMY), ("avversario|nemico", "avversari|nemici"), ("enemy", "enemies")),
        (
            Cards(whose=Whose.OWN),
            ("alleato|compagno", "alleati|compagni"),
            ("ally|friend", "allies|friends"),
        ),
        (having(Trait.ATTACKING), ("attaccante", "attaccanti"), ("attacker", "attackers")),
        (having(Trait.DEFENDING), ("difensore", "difensori"), ("defender", "defenders")),
    ):
        fixed(
            "noun", merged(_part, MERCENARY, Cards(plural=_plural)), _it[_plural], _en[_plural], 2
        )


@rule("mod", "(che [avere]/con) {quoted} nel (<his>/) nome", "with {quoted} in (<his>/the) name*")
def _of_a_family(quoted: str) -> Cards:
    return having(Trait.NAMED, name=quoted, compare=Compare.AT_LEAST)


@rule("noun", "{quoted}", "{quoted}")
@rule(
    "mod",
    "(non @negated/) (chiamat*/di nome/con nome) {quoted}",
    "(not @negated/) (named/called) {quoted}",
)
def _named(quoted: str, negated: bool = False) -> Cards:
    return having(Trait.NAMED, name=quoted, negated=negated)


# How many.
@rule("det", "{n}", "{n}")
def counted(n: int | Amount) -> Cards:
    if isinstance(n, Amount) and n.measure is Measure.CHOSEN and n.cap and not n.plus:
        return Cards(Scope.UP_TO, count=n.cap, article=Article.NONE)
    return Cards(count=n, article=Article.NONE)


_ALL = Cards(Scope.ALL, article=Article.NONE)
_ANY_NUMBER = Cards(Scope.ANY_NUMBER, article=Article.NONE)
fixed("det", _ALL, "tutt* (quanti/) (<the>/)|<each>", "all (the/of/of the/)|<each> (of/of the/)")
fixed(
    "det",
    _ANY_NUMBER,
    "(un/) <any> numero (<of>/)|un numero (<any>/a (tua/) scelta) di|(uno/una) o più",
    "any number of|one or more",
)
fixed("det", Cards(article=Article.THE), "", "the")
fixed("det", Cards(article=Article.THE, plural=False), "il|lo|la|l'", "")
fixed("det", Cards(article=Article.THE, plural=True), "i|gli|le", "")
fixed("det", Cards(article=Article.THAT, plural=False), "quel|quell(o/a/')|tale", "that")
fixed("det", Cards(article=Article.THAT, plural=True), "quei|quegli|quell(e/i)|tali", "those")


@rule("det", "<the> {number}", "the {number}", 1)
def _the_few(number: int) -> Cards | None:
    """Only for "the 3 cards on top"."""
    return Cards(count=number, article=Article.THE) if number > 1 else None


fixed("det", Cards(article=Article.NONE, aimed=True), "", "target", 1)


@rule("det", "altr(i/e) {number}", "", -1)
def _so_many_others(number: int) -> Cards | None:
    return merged(counted(number), having(Trait.OTHER))


@rule("det", "{n} (<of>/tra <the>)", "{n} of (the/)")
def _some_of(n: int | Amount) -> Cards:
    return replace(counted(n), plural=None)


@rule("det", "<the> (prim*/ultim* @last) ({n}/)", "the (top/first/bottom @last/last @last) ({n}/)")
@rule("det", "<the> {n} prim*", "")
def _top(n: int | Amount = 1, last: bool = False) -> Cards:
    return Cards(Scope.BOTTOM if last else Scope.TOP, count=n, article=Article.NONE)


_OTHER = having(Trait.OTHER)
fixed("pre", _OTHER, "altr*", "other")
fixed("det", replace(_OTHER, article=Article.NONE), "", "another")
fixed("pre", Cards(whose=Whose.OWN), "", "(her/his) <owner> 's", 1)
fixed(
    "some_of",
    replace(_OTHER, article=Article.NONE),
    "un altro dei|un'altra delle",
    "another (one/) of",
)


@rule("one_phrase", "{det:some_of} {bare}", "{det:some_of} {bare}")
def _another_of(det: Cards, bare: Cards) -> Cards | None:
    return merged(det, replace(bare, plural=False))


fixed("pre", Cards(), "<any>|nuov*", "target|new")
fixed(
    "mod",
    Cards(),
    "(/,/OPEN) (tuo/mio/tuoi/miei) (o/e) (avversari*/nemic(o/i)/<of> {opponent}) (/,/CLOSE)|"
    "(/,) (di chiunque (/sia/siano)/a chiunque [appartenere]) (/,)|nuov*|di (entrambi i/tutti e"
    " due i) giocatori|"
    "(/,) normal(e/i) (o/e) special(e/i) (/,)",
    "(/,) whoever owns (it/them) (/,)",
    1,
)
fixed("pre", Cards(at_random=True), "", "random")
passed_on("pre", "", "{kind}|{state}")
# Out of their usual order, as release 1.0.0 allowed.
passed_on("pre", "{kind}", "", 3)
passed_on("mod", "", "{kind}", 3)
fixed("pre", Cards(whose=Whose.ENEMY), "avversari*|nemic(o/a/i/he)|<of> {opponent}", "enemies", 4)
fixed("mod", Cards(whose=Whose.ENEMY), "", "enemy|enemies|opposing", 4)


@rule("pre", "{whose:my}", "{whose:my}")
@rule("mod", "{whose:mine}", "{whose:mine}")
def _whose(whose: Whose) -> Cards:
    return Cards(whose=whose)


rule("pres", "{pre} ({pres}/)", "{pre} ({pres}/)")(all_of)


@rule("mods", "{mod} ({mods}/<and> @joined {mods}/)", "{mod} ({mods}/and @joined {mods}/)")
def _mods(mod: Cards, mods: Cards | None = None, joined: bool = False) -> Cards | None:
    """Further words describe the nearest cards that can take them."""
    if joined and mods and _is_a_place(mod) and _is_a_place(mods):
        return None  # "on towers and on special squares" is either, and not both
    is_open = (
        mods
        and (mods.filters or mods.kind or mods.whose is not Whose.ANY)
        and _ends_with_cards(mod)
    )
    return None if is_open else merged(mod, mods)


def _is_a_place(mod: Cards) -> bool:
    places = (f for f in mod.filters if f.trait in OF_THE_BOARD and f.trait is not Trait.BLOCKED)
    return any(not each.negated for each in places)


def _ends_with_cards(mod: Cards) -> bool:
    return any(
        isinstance(part, Cards) and part.article is Article.NONE and not part.is_closed
        for part in parts_of(mod.filters)
    )


@rule("one_phrase", "BEGIN {cards} END", "BEGIN {cards} END")
def _closed(cards: Cards) -> Cards:
    return replace(cards, is_closed=True)


passed_on("mod", "{kind}|{state}|{filter}", "{filter}")

_CONTROLS = "[controllare/possedere/avere]"
fixed(
    "mod",
    Cards(whose=Whose.OWN),
    "(tra (quelli/i mercenari)/) che (tu/io/) (controlli/controllavi/controllo/possiedi/possiedo/"
    "hai/ho)|sotto il <yours> controllo|controllat* da (te/me)",
    "(that/) (you/I) (control/own/have/hold)|under your control",
)
fixed(
    "mod",
    Cards(whose=Whose.ENEMY),
    f"che non controlli|controllat* ((<from>/da un) {{opponent}}/dai tuoi avversari)|"
    f"che (<the>/un) {{opponent}} {_CONTROLS}|"
    f"che {_CONTROLS} <the> {{opponent}}|sotto il controllo (<of> {{opponent}}/avversario)",
    "(that/) you (don't/do not) control|(that/) ({opponent} (controls/owns/has)/your opponents "
    "control)|controlled by {opponent}|under {opponent} 's control",
)
fixed(
    "mod",
    Cards(whose=Whose.THEIR),
    "(tra (quelli/i mercenari)/) che (controlla/controllano/possiede/possiedono/ha/hanno)|"
    "controllat* da quel giocatore",
    "(that/) (they control/he controls/that player controls/they have)",
)
fixed("mod", Cards(whose=Whose.THEIR), "(tra/fra) quelli che (controlla/controllano)", "", -1)
_IN_PLAY = Cards(zone=Zone.PLAY)
fixed(
    "mod",
    _IN_PLAY,
    "(present(e/i)/che <be>/) (già/) (in <play>/<on> <board>)|<from> (terreno/campo (di"
    " battaglia/))|"
    "(tra/fra) (tutt*/) quell* (present(e/i)/) (in <play>/<on> <board>)|"
    "(già/) (piazzat*/posizionat*) (<on> <board>/)|scopert* <on> <board>",
    "(that <be>/) (in play/on the <board>)|from the (field/board/battlefield)",
)
fixed(
    "mod",
    Cards(zone=Zone.PLAY, whose=Whose.OWN),
    "<on> <yours> (terreno/campo)|(tra/fra) quell* che (hai/ho/controlli) (in <play>/<on> "
    "<board>/)",
    "on your (field/side of the field)",
    -1,
)
fixed(
    "mod",
    Cards(zone=Zone.PLAY, whose=Whose.ENEMY),
    "<on> (terreno/campo) (avversario/<of> {opponent})",
    "on {opponent} 's (field/side of the field)",
    -1,
)
fixed("mod", Cards(), "<any>|in questione", "", 1)
fixed("mod", Cards(aimed=True), "bersaglio", "")
fixed("mod", Cards(aimed=True), "scelt*|designat*", "", 2)
fixed(
    "mod",
    Cards(at_random=True),
    "(scelt*/pres*/) a caso|casual(e/i)|senza guardare|alla cieca",
    "(chosen/) at random",
)
fixed(
    "mod",
    Cards(zone=Zone.REMOVED),
    "bandit*|esiliat*|(rimoss*/eliminat*) dal gioco|fuori (dal/) gioco",
    "(that <be>/) (out of the game/in exile)|from (exile/outside the game)",
)
fixed("pre", Cards(zone=Zone.REMOVED), "", "banished|exiled")
fixed(
    "mod",
    Cards(zone=Zone.THOSE),
    "(tra/fra/di/) ess(e/i)|in essa|(scelt*/) (tra/fra/di) (ess(e/i)/quest(e/i)/quell(e/i)/loro)|"
    "da (quella mano/essa/lì)|(tra/fra/di) quelle carte|"
    "(tra/fra) (quelle/le carte) (rivelate/scoperte/viste)|rivelat* in questo modo|scavat*",
    "(from/) among (them/those cards)|of (them/those/these)|from (it/that hand)",
)

fixed(
    "chooser",
    Player.YOU,
    "a <yours> scelta|scelt* da (te/me)|che (vuoi/voglio/preferisci/preferisco/scegli/scelgo) "
    "(tu/io/)",
    "of <yours> choice|(that/) (you/I) (choose/like/want)",
)
fixed(
    "chooser",
    HE,
    "a (sua/loro/propria) scelta|scelt* da lui|che (vuole/preferisce/sceglie)",
    "of (their/his/her) choice",
)
fixed(
    "chooser",
    Player.OPPONENT,
    "a scelta <of> {opponent}|scelt* <from> {opponent}",
    "of {opponent} 's choice|chosen by {opponent}",
)
fixed("mod", Cards(), "a (scelta/piacere/piacimento)", "", 1)


@rule("mod", "{chooser}", "{chooser}")
def _chosen_by(chooser: Player) -> Cards:
    return Cards(chooser=chooser)


# Piles.
@rule(
    "pile",
    "({a:pile_det}/(uno dei/una delle) (due/) @either/) ({before:my}/) {zone} ({suit}/) "
    "({after:mine}/(<any>/di un giocatore "
    "(bersaglio/qualsiasi/a tua scelta)) @any/a (<yours>/) scelta @or_not/che (vuoi/preferisci)/"
    ")|"
    "({a:pile_det}/uno dei (due/)/) {zone} {after:mine} {suit}",
    "({a:pile_det}/(either (of/)/one of) (the (two/)/) @either/) ({before:my}/) ({suit}/) {zone} "
    "({after:mine}/of your choice @or_not/you (like/want)/)",
)
def _pile(
    zone: Zone,
    a: Cards | None = None,
    before: Whose | None = None,
    suit: Suit | None = None,
    after: Whose | None = None,
    any: bool = False,
    or_not: bool = False,
    either: bool = False,
) -> Cards | None:
    if (before and after) or (
        or_not and zone is not Zone.DECK
    ):  # else it is the card that is chosen
        return None
    whose = before or after
    any = any or (either and zone is not Zone.DECK)  # a player has two decks, but one grave
    pile = merged(a, Cards(piece=PIECE_OF[suit], zone=zone, whose=whose or Whose.ANY, anyones=any))
    return pile and replace(pile, anyones=pile.anyones and not whose)


fixed(
    "pile_det",
    Cards(),
    "<a>|{once}|quel|stess*",
    "the|a|whichever|that",
)
fixed(
    "pile_det",
    Cards(anyones=True),
    "(<a>/) <any>",
    "any|(any/target) player's|either player's|a player's",
)
fixed(
    "pile_det",
    Cards(each_suit=True),
    "<each>|entramb(i/e) <the>|tutt(i/e) e due <the>",
    "<each> (of/)|both (of/)",
)
fixed(
    "pile",
    Cards(zone=Zone.HAND, anyones=True),
    "man(o/i) di (entrambi i/tutti i/ogni) giocator(i/e)",
    "(both/all) players ('/) hands",
    -1,
)
fixed(
    "pile",
    Cards(zone=Zone.GRAVE, anyones=True),
    "(due/tutte le/entrambe le) tombe|una tomba|tombe (di entrambi (i giocatori/)/)",
    "(the/all/both) (graves/graveyards)|(a/either) (grave/graveyard)|graves|graveyards",
    -1,
)


@rule(
    "mod",
    "(present(e/i)/che <be>/) (<in>/<from>/<of>) {pile}",
    "(that <be>/left/) (in/from/of) {pile}",
)
def _in_pile(pile: Cards) -> Cards:
    return pile


@rule(
    "mod", "(per/da (ogni/ciascuna)) mano|per mazzo|da (ciascuno/ognuno)", "from each (hand/deck)"
)
def _of_each_suit() -> Cards:
    return Cards(each_suit=True)


@rule(
    "mod",
    "(in cima <to>/dalla cima <of>/(in fondo <to>/dal fondo <of>) @bottom) {pile}",
    "(from/on/off/at) (the/) (top/bottom @bottom) of {pile}",
)
def _end_of_pile(pile: Cards, bottom: bool = False) -> Cards:
    return replace(pile, scope=Scope.BOTTOM if bottom else Scope.TOP)


@rule(
    "mod",
    "(<in>/<from>) {pile} (<or>/e SLASH o/, (<or>/)) (<in>/<from>/) {other:pile}",
    "(in/from) {pile} (or/and SLASH or/, (or/)) (from/in/) {other:pile}",
)
def _either_pile(pile: Cards, other: Cards) -> Cards:
    return replace(
        pile, either=other if other.whose is not Whose.ANY else replace(other, whose=pile.whose)
    )


@rule(
    "one_phrase",
    "(tutt* (<the>/)/<the>/l'intera/) {pile}",
    "(all/all of/) {pile}|{whose:my} (whole/entire) ({suit}/) {zone}",
    1,
)
def _whole_pile(
    pile: Cards | None = None,
    whose: Whose = Whose.ANY,
    suit: Suit | None = None,
    zone: Zone | None = None,
) -> Cards | None:
    pile = pile or Cards(whose=whose, piece=PIECE_OF[suit], zone=zone)
    return merged(replace(pile, each_suit=False), _ALL)


# Whole phrases.
@rule("one_phrase", "{det} ({pres}/) {noun} ({mods}/)", "{det} ({pres}/) {noun} ({mods}/)")
def _phrase(det: Cards, **parts: Cards) -> Cards | None:
    phrase = merged(det, *parts.values())
    if phrase and det.article is Article.THE and det.count != 1:
        phrase = (
            replace(phrase, article=Article.NONE)
            if phrase.scope in (Scope.TOP, Scope.BOTTOM)
            else None
        )
    if phrase and det.scope is Scope.BOTTOM and phrase.zone is Zone.GRAVE:
        phrase = replace(phrase, scope=Scope.TOP)  # the last card of a grave lies on top
    return phrase and _with_either(phrase, det, parts)


def _with_either(phrase: Cards, det: Cards, parts: dict[str, Cards]) -> Cards | None:
    """In "from your hand or deck" all else goes for both."""
    on_the_board = any(each.trait in OF_THE_BOARD for each in phrase.filters)
    if on_the_board and phrase.zone in (Zone.HAND, Zone.DECK, Zone.GRAVE):
        return None
    if phrase.either is None:
        return phrase
    if phrase.count != 1 or phrase.scope is not Scope.CHOSEN:
        return None  # some may come from each
    same = replace(phrase, either=None, zone=None, whose=Whose.ANY)
    other = merged(same, phrase.either)
    return other and replace(phrase, either=other)


@rule("bare", "({pres}/) {noun} ({mods}/)", "({pres}/) {noun} ({mods}/)")
def _bare(**parts: Cards) -> Cards | None:
    return merged(*parts.values())


@rule("one_phrase", "{bare}", "{bare}", 1)
def _no_article(bare: Cards) -> Cards | None:
    """A plural such as "special mercenaries" means all of them; a name means that card."""
    named = any(each.trait is Trait.NAMED for each in bare.filters)
    if not (bare.plural or named):
        return None
    return _with_either(replace(bare, article=Article.THE), bare, {})


@rule(
    "one_phrase",
    "~ne (quant(i/e) (vuoi/voglio/si (vuole/vogliono) (~ne/)))",
    "as many as you (like/want)|any number of them",
    2,
)
def _as_you_like() -> Cards:
    return replace(_ANY_NUMBER, headless=True)


@rule(
    "one_phrase",
    "quant(i/e) {bare} (vuoi/voglio/(si/) (vuole/vogliono)/desideri) ({mods}/)",
    "as many {bare} as you (like/want/wish)",
)
def _any_number(**parts: Cards) -> Cards | None:
    return merged(_ANY_NUMBER, *parts.values())


_HEADLESS = Cards(headless=True)


@rule(
    "one_phrase",
    "~ne ({more:mods}/) {det} ({pres}/) ({mods}/)|{det} ({pres} ({mods}/)/{mods})",
    "{det} ({pres}/) (one*/) {mods}|{det} {pres} (one*/)|{det} one*",
    2,
)
@rule("one_phrase", "(uno/una) @one", "(one/another) @one|{det:some}", 3)
def _headless(one: bool = False, **parts: Cards) -> Cards | None:
    phrase = merged(_HEADLESS, Cards(article=Article.NONE) if one else None, *parts.values())
    phrase = phrase and _with_either(phrase, phrase, parts)
    if (
        phrase
        and phrase.article is Article.THE
        and phrase.filters == _OTHER.filters
        and not phrase.kind
        and phrase.whose is Whose.ANY
    ):
        return replace(phrase, scope=Scope.ALL if phrase.plural else phrase.scope)
    if phrase is None or (
        phrase.article is Article.THE
        and not (phrase.filters or phrase.whose is not Whose.ANY or phrase.kind)
    ):
        return None
    return replace(phrase, article=Article.THE) if phrase.article is Article.THAT else phrase


rule("some", "", "{n}")(counted)
fixed(
    "one_phrase",
    Cards(count=SAME, article=Article.NONE, headless=True),
    "~ne (altrettant*/lo stesso numero)",
    "that many|the same number",
    1,
)


@rule(
    "one_phrase",
    "(tutti/) (quelli/coloro) {mods}|(tutti/tutte) ({mods}/)|(chi/chiunque) {mods:is_or_not}",
    "(all/) those {mods}|the ones {mods}|everyone {mods}|(whoever/anyone who) {mods:is_or_not}",
    2,
)
def _all_those(mods: Cards | None = None) -> Cards | None:
    return merged(_ALL, _HEADLESS, Cards(plural=True), mods)


def _pronoun(plural: bool | None, feminine: bool | None, it: str, en: str) -> None:
    fixed("pronoun", replace(IT, plural=plural, feminine=feminine), it, en)


_pronoun(False, False, "~lo|esso", "")
_pronoun(False, True, "~la|essa", "")
for _feminine, _words in enumerate(("lui", "lei")):
    fixed(
        "pronoun",
        replace(IT, piece=Piece.MERCENARY, plural=False, feminine=bool(_feminine)),
        _words,
        "",
    )
_pronoun(True, False, "~li (tutti (e {figure}/e due/e tre/)/)|essi|loro", "")
_pronoun(True, True, "~le (tutte/)|esse", "")
_pronoun(False, None, "", "it")
_pronoun(True, None, "", "them (all/)|they|each of them|all of them")
fixed(
    "pronoun",
    Cards(article=Article.THAT),
    "(quel/quei/il/i) bersagli*|quell(o/a)|quest'ultim*|<the> stess* <mercenary>",
    "(that/the) target|those targets|that one",
)
fixed(
    "pronoun",
    Cards(article=Article.BOTH),
    "entramb(i/e) (i mercenari/)|tutti e due (i mercenari/)|~li entrambi",
    "both (of them/mercenaries/)|them both",
    1,
)
fixed("pronoun", Cards(article=Article.BOTH), "entrambi (i/quei) mercenari", "both mercenaries", -1)
passed_on("one_phrase", "{pronoun}|{known}", "{pronoun}|{known}")

fixed(
    "known",
    ITSELF,
    "questa carta|(<the>/) ~self|se stess*|me",
    "this card|~self|(itself/himself/herself)|me",
)
fixed("known", ITSELF, "quest(o/a)", "this (one/)", 1)
fixed("known", replace(IT, plural=False), "", "he|him|she|her", 1)
fixed("known", ITSELF, "", "I", 2)
fixed("object", Cards(article=Article.THAT), "bersaglio", "")
fixed(
    "known",
    Cards(Scope.THIS, piece=Piece.MERCENARY),
    "quest(o/i) <mercenary>",
    "<this> <mercenary>",
)
fixed(
    "known",
    Cards(Scope.SOURCE, piece=Piece.PROPHECY),
    "questa (carta/) profezia|questo trabocchetto",
    "this (prophecy/trap)",
)
_FALLS = (
    "([finire/capitare/cadere/cascare/arrivare/atterrare/entrare/incappare/inciampare]/"
    "[mettere] piede/si [fermare]/è (finit*/cadut*/capitat*))"
)
_ON_IT = "(sopra/dentro/qui/(<on>/<in>) (questa casella/(questo/) trabocchetto)/su questa carta)"
LANDS = Text(
    f"(ci/vi) {_FALLS} ({_ON_IT}/)|{_FALLS} {_ON_IT}|si (ci/vi) [fermare]|"
    "[attivare/calpestare/pestare/innescare] (~lo/~la/questo trabocchetto/questa carta)|"
    "[fare] (~lo/~la) scattare|[fare] scattare questo trabocchetto|"
    "[terminare] (<the> (<his>/)) (movimento/mossa) (qui/su questa casella)",
    "([land/stop/step/fall]/[end] up/stepped/landed/fell) (on it/in it/in/into it/here/on "
    "(this/the) (square/trap)/in this trap)|"
    "[trigger/spring] (it/this trap)|[set] it off|[end] its (move/movement) (here/on this square)",
)
fixed("lands", True, LANDS.it, LANDS.en)


@rule(
    "known",
    "(chi/chiunque/il primo che) {lands}|(il (primo/)/un/ogni) {bare} che {lands}",
    "(whoever/anyone who/anybody who) {lands}|(the (first/)/any/a/an) {bare} (that/which/who/to) "
    "{lands}",
    -1,
)
@rule("object", "(primo/) {bare} che {lands}", "", -1)
def _lander(lands: bool, bare: Cards | None = None) -> Cards | None:
    return merged(Cards(Scope.THIS, piece=Piece.MERCENARY, article=Article.LANDER), bare)


fixed(
    "known",
    Cards(Scope.THIS, piece=Piece.MERCENARY),
    "il malcapitato|la vittima|il mercenario (catturato/intrappolato/caduto/colpito)",
    "(the/) victim|the trapped mercenary",
)
fixed(
    "known",
    Cards(Scope.BEARER, piece=Piece.MERCENARY),
    "il mercenario (assegnato/equipaggiato/incantato)|"
    "un mercenario equipaggiato con questa carta|il portatore|"
    "chi (~la/) [portare/avere] (~la/questa carta)|"
    "il mercenario a cui ((assegni/dai/leghi) ~la/è (assegnata/legata/equipaggiata))|"
    "il mercenario (a cui (assegni/dai/leghi/è (assegnata/legata))/che (porta/ha)/(equipaggiato/"
    ") con) questa carta",
    "the bearer|(the/) (equipped/enchanted/attached) mercenary|"
    "the mercenary (equipped with/with/holding) this card",
)
_RIVAL = Cards(Scope.OPPOSING, piece=Piece.MERCENARY)
_RIVALS = (
    "rivale/sconfitto/che (affronta/ha di fronte/sta affrontando)/(con/contro) cui (combatte/sta "
    "combattendo/ha combattuto)"
)
fixed(
    "known",
    _RIVAL,
    f"il mercenario (avversario/<of> {{opponent}}/) ({_RIVALS})|"
    f"il (suo/) (rivale/sfidante/uccisore)|l'altro combattente",
    "the (other fighter/opposing mercenary/defeated mercenary)|"
    "the mercenary (it/he/she) (fights/battles/is fighting/is battling/battled/fought/defeated)|"
    "<his> (killer/opponent)",
)
fixed(
    "object",
    _RIVAL,
    f"mercenario (avversario/<of> {{opponent}}/) ({_RIVALS})|(suo/) (rivale/sfidante)|"
    f"altro combattente",
    "",
    -1,
)
_HIM = "(<it>/questa carta/questo mercenario)"
_AGAINST = "(con/contro) (di/) (lui/lei/questa carta/questo mercenario)"
for _trigger, _italian, _english in (
    (
        Trigger(Occasion.DESTROYED),
        f"([distruggere/uccidere] {_HIM}/ha <it> (distrutt*/uccis*))",
        "(destroyed/killed/destroys/kills) <it>",
    ),
    (
        Trigger(Occasion.DESTROYED, sources=(Source.BATTLE,)),
        f"([sconfiggere/battere] {_HIM}/ha (<it>/~ti) (sconfitt*/battut*/vint*)) (in battaglia/)|"
        f"([distruggere/uccidere] {_HIM}/ha <it> (distrutt*/uccis*)) in battaglia",
        "(defeated/beat/defeats/beats) <it> (in battle/)|(destroyed/destroys) <it> (in/by) battle",
    ),
    (
        Trigger(Occasion.ATTACKED),
        f"[attaccare] {_HIM}|ha <it> attaccat*",
        "(attacked/[attack]) (<it>/this card/this mercenary)",
    ),
    (
        Trigger(Occasion.FIGHTS),
        f"([combattere]/ha combattuto) {_AGAINST}|[affrontare] {_HIM}",
        "[fight/battle] (against/with/) (<it>/this card/this mercenary)",
    ),
    (
        Trigger(Occasion.WINS),
        f"[perdere] {_AGAINST}|batte|sconfigge (in battaglia/)",
        "(it/he/she) (defeats/beats)|[lose] (to/against) <it>",
    ),
    (
        Trigger(Occasion.WINS, sources=(Source.BATTLE,)),
        "(distrugge/uccide) (in battaglia/)",
        "(it/he/she) destroys (in battle/)",
    ),
):
    fixed("meets", _trigger, _italian, _english)
fixed("known", replace(_RIVAL, brings=Trigger(Occasion.LOSES)), "il vincitore", "the winner")
fixed(
    "known", replace(_RIVAL, brings=Trigger(Occasion.WINS)), "lo sconfitto|il perdente", "the loser"
)
fixed("with_whom", Trigger(Occasion.FIGHTS), "(con/contro) cui [combattere]", "")


@rule(
    "known",
    "(chi/chiunque/(quello/quelli) che) {meets}|(il/i/ogni/un/tutti i/<any>) {bare} che {meets}",
    "(whoever/anyone (who/that)) {meets}|(the/any/each/a/) ({bare}/one/card) (that/which/who/) "
    "{meets}",
    -2,
)
@rule("known", "(i/ogni/tutti i/<any>) {bare} {meets:with_whom}", "", -2)
@rule("object", "{bare} che {meets}", "", -2)
def _met_in_battle(meets: Trigger, bare: Cards | None = None) -> Cards | None:
    return merged(replace(_RIVAL, brings=meets), bare and replace(bare, plural=None))


fixed("known", Cards(Scope.TRIGGERING), "la carta di prima", "the earlier card")
fixed(
    "known",
    Cards(Scope.REST),
    "(le/tutte le) (altre/rimanenti/restanti) ({figure}/due/tre/) (carte/)|l'altra (carta/)|"
    "i (rimanenti/restanti)|il resto|(le carte/quelle/i mercenari) (rimanenti/restanti/rimast*)",
    "the (rest/remainder/remaining cards/other card*)|the other (/{figure}/two/three)",
    -1,
)


@rule(
    "known",
    "(<the>/<that>) ({noun}/quell*) (scelt*/scavat*/rivelat*/pescat*/scartat*/sacrificat*/"
    "evocat*/colpit*/trovat*/indicat*/bersagliat*) (in questo modo/così/)",
    "the (chosen/revealed/drawn/discarded/sacrificed/summoned/targeted) {noun}",
)
@rule(
    "object",
    "({noun}/quell*) (scelt*/rivelat*/pescat*/scartat*/sacrificat*/evocat*/trovat*/indicat*) (in"
    " questo "
    "modo/così/)",
    "",
)
def _the_chosen(noun: Cards | None = None) -> Cards | None:
    return merged(Cards(article=Article.THAT), noun)


passed_on("cards", "{one_phrase}", "{one_phrase}")


@rule(
    "several",
    "{cards} (<and>/, @comma) (anche/) {also:several}|sia {cards} (che/sia) {also:cards}|"
    "{cards} (<or>/, @comma) {either:choices}",
    "(both/) {cards} (and/, @comma/, and) {also:several}|"
    "{cards} (or/, @comma/, or) {either:choices}",
)
@rule("choices", "{cards} (<or>/,) {either:choices}", "{cards} (or/,/, or) {either:choices}")
def _joined(
    cards: Cards, also: Cards | None = None, either: Cards | None = None, comma: bool = False
) -> Cards | None:
    if comma and not ((also and also.also) or (either and either.either)):
        return None  # a list ends with "and" or "or"
    if cards.also or cards.either or (also and also.either):
        return None
    return replace(cards, also=also, either=either)


passed_on("several", "{cards}", "{cards}")
passed_on("choices", "{cards}", "{cards}")


@rule(
    "several",
    "{det} {noun} (<or>/<and> @both) {other:noun} ({mods}/)",
    "{det} ({pres}/) {noun} (or/and @both) {other:noun} ({mods}/)",
)
def _two_nouns(
    det: Cards, noun: Cards, other: Cards, both: bool = False, **rest: Cards
) -> Cards | None:
    first, second = (merged(det, each, *rest.values()) for each in (noun, other))
    if first is None or second is None:
        return None
    return replace(first, also=second) if both else replace(first, either=second)


@rule(
    "known",
    "(i/tutti i/le/tutte le/<each>/<any>) {bare} {fate}|(il/un) {bare} {fate:landing}",
    "(any/each/every/) {bare} {fate}",
    -1,
)
def _each_that(bare: Cards, fate: Trigger) -> Cards | None:
    """ "Destroyed mercenaries leave the game" is about each, as it is destroyed."""
    where = fate.subject if isinstance(fate.subject, Cards) else Cards()
    anyone = merged(
        replace(bare, plural=None),
        replace(where, article=None),
        Cards(Scope.ALL, article=Article.NONE),
    )
    return anyone and Cards(Scope.TRIGGERING, brings=replace(fate, subject=anyone))


fixed(
    "fate",
    Trigger(Occasion.DESTROYED),
    "distrutt*|che [venire] distrutt*|che [morire]",
    "that ([die]/(is/are) destroyed)",
)
fixed(
    "fate",
    Trigger(Occasion.BURIED),
    "(che (verrebbe/verrebbero/viene)/) mandat* (<in>/<to>) <grave>",
    "(that would be/) sent to the <grave>",
)
fixed(
    "fate", Trigger(Occasion.REVIVED), "(che [venire]/) riportat* in vita", "that (is/are) revived"
)


for _whose_summon, _italian, _english in (
    (Whose.OWN, "che (evochi/evoco) (dopo di (lui/lei)/)", "(that/) you summon"),
    (Whose.ENEMY, "che <the> {opponent} evoca", "(that/) {opponent} summons"),
):
    fixed("fate", Trigger(Occasion.SUMMONED, Cards(whose=_whose_summon)), _italian, _english)


@rule("landing", "che ([finire/arrivare/capitare]/si [fermare]) {spot}", "")
@rule(
    "fate",
    "che ([finire/arrivare/capitare]/si [fermare]/[terminare/finire] <the> (mossa/movimento))"
    " {spot}",
    "that [land/stop] {spot}",
)
def _lands_there(spot: Cards) -> Trigger | None:
    is_a_square = not any(each.trait is Trait.IN_HALF for each in spot.filters)
    return Trigger(Occasion.LANDS, spot) if is_a_square else None


rule("mod", "{quoted}", "{quoted}")(
    lambda quoted: having(Trait.NAMED, name=quoted, compare=Compare.EQUAL)
)


rule(
    "known",
    "(i/il/ogni/<any>) {bare} (da (lui/lei/questa carta/questo mercenario) (sconfitt*/distrutt*)/"
    "sconfitt* da (lui/lei/questa carta/questo mercenario)/distrutt* in battaglia da "
    "(lui/lei/questa carta/questo mercenario))",
    "(any/each/) {bare} (destroyed (by/in) battle (with/by)/defeated by) (this card/this "
    "mercenary/<it>)",
    -2,
)(lambda bare: _met_in_battle(Trigger(Occasion.WINS), bare))


@rule(
    "fate",
    "(che (verrebbe/verrebbero/viene/(sta/stanno) per essere/dovrebbe essere)/) (mandat*/mess*) "
    "(<in>/<to>) {pile}",
    "(that would be/) (sent to/put into) {pile}",
    1,
)
def _buried_in(pile: Cards) -> Trigger | None:
    return Trigger(Occasion.BURIED, Cards(whose=pile.whose)) if pile.zone is Zone.GRAVE else None
