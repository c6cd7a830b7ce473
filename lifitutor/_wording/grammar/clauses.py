"""A clause: who, may or must, and what. Also the marks and links between clauses."""

from collections.abc import Callable
from typing import Any, TypeVar

from lifitutor._effects.branch import NOTHING
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.terms import Player
from lifitutor._game.values import replace
from lifitutor._wording.grammar.rules import RULES, fixed, passed_on, rule
from lifitutor._wording.parser import Rule
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    IT,
    Article,
    Cards,
    Choice,
    Do,
    Mark,
    Pay,
    Ranked,
    Remark,
    Segment,
    Unless,
    Wish,
)

Built = Effect | tuple[Effect, ...] | Do | None
_Build = TypeVar("_Build", bound=Callable[..., Built])


def _clause_rule(
    name: str, it: str, en: str, cost: int, **flags: Any
) -> Callable[[_Build], _Build]:
    def register(build: _Build) -> _Build:
        def clause(aside: Segment | None = None, **slots: Any) -> Do | None:
            built = build(**slots)
            if built is None:
                return None
            if not isinstance(built, Do):
                built = Do(built if isinstance(built, tuple) else (built,), **flags)
            return replace(built, asides=(*built.asides, aside)) if aside else built

        RULES.append(Rule(name, it, en, clause, cost, asides=True))
        return build

    return register


def action(it: str, en: str, cost: int = 0, stative: bool = False) -> Callable[[_Build], _Build]:
    """What a player does."""
    return _clause_rule("action", it, en, cost, stative=stative)


def predicate(it: str, en: str, cost: int = 0, stative: bool = False) -> Callable[[_Build], _Build]:
    """What a card does or undergoes. Its effects have `IMPLIED` for that card."""
    return _clause_rule("predicate", it, en, cost, stative=stative, of_card=True)


def holds(it: str, en: str, cost: int = 0) -> Callable[[_Build], _Build]:
    """What is true of a player or of a card. Its effects have no target."""
    return _clause_rule("action", it, en, cost, stative=True, of_card=None)


def statement(it: str, en: str, cost: int = 0, stative: bool = False) -> Callable[[_Build], _Build]:
    """A whole clause, whose effects say all."""
    return _clause_rule("clause", it, en, cost, stative=stative, subject=Player.YOU)


fixed("modal", "may instead", "[potere] invece", "(may/can) instead")
fixed(
    "modal",
    "may",
    "[potere] (anche/pure/poi/inoltre/ora/allora/solo/soltanto/prima/)|si può|"
    "[potere] (scegliere/decidere) di|è possibile",
    "(may/can) (also/)|(may/can) choose to",
)
fixed(
    "modal",
    "must",
    "[dovere] (anche/poi/prima/inoltre/)|[essere] (costrett*/obbligat*) <to>",
    "must (also/first/)|[have/need] to",
)
fixed(
    "also",
    Mark.ALSO,
    "anche|pure|inoltre|poi|ora|allora|solo|soltanto|prima|ciascuno|a (sua/loro) volta",
    "also|now|then|only|first|each|all|both",
)
fixed("also", Mark.ALSO, "da sol*|tutti|entrambi", "", 1)
fixed("also", Mark.INSTEAD, "invece", "instead")
passed_on("aside", "{also}", "")


def _with(
    do: Do, subject: Player | Cards | Ranked | None, modal: str, aside: Segment | None = None
) -> Do | None:
    if subject and do.subject:
        return None
    aside = Mark.INSTEAD if modal == "may instead" else aside
    return replace(
        do,
        subject=subject or do.subject,
        may=do.may or modal.startswith("may"),
        must=modal == "must",
        asides=(*do.asides, aside) if aside else do.asides,
    )


@rule(
    "clause",
    "({subject:player} ({aside}/)/) ({modal}/) {do:action}",
    "({subject:player} ({aside:also}/)/) ({modal}/) {do:action}",
)
@rule("clause", "({modal}/) {do:action} (anche/anch'/pure/) {subject:stressed}", "", 1)
@rule(
    "clause",
    "({subject:cards} ({aside}/)/) ({modal}/) {do:predicate}",
    "({subject:cards} ({aside:also}/)/) ({modal}/) {do:predicate}",
)
@rule(
    "clause", "{subject:ranked} ({modal}/) {do:action}", "{subject:ranked} ({modal}/) {do:action}"
)
@rule("clause", "si {do:action} @impersonal|ora {do:predicate}", "", 2)
@rule("clause", "{do:inverted_predicate} (anche/) {subject:several}", "", 1)
@rule(
    "clause",
    "{subject:several} ({modal}/) {do:predicate}",
    "{subject:several} ({modal}/) {do:predicate}",
    1,
)
@rule(
    "clause",
    "{subject:cards} ({aside}/) ({modal}/) {do:action}",
    "{subject:cards} ({modal}/) {do:action}",
    1,
)
def _clause(
    do: Do,
    subject: Player | Cards | Ranked | None = None,
    modal: str = "",
    aside: Segment | None = None,
    impersonal: bool = False,
) -> Do | None:
    if impersonal and any(
        effect.verb not in ("erase", "destroy", "shuffle", "roll", "toss") for effect in do.effects
    ):
        return None
    return _with(do, Player.YOU if impersonal else subject, modal, aside)


@rule(
    "clause",
    "<the> (<owner>/giocatore) <of> {subject:object} ({modal}/) {do:action}",
    "(the <owner> of {subject:cards}/{subject:cards} 's <owner>) ({modal}/) {do:action}",
)
@rule(
    "clause",
    "il giocatore che {lands} (con un mercenario/) ({modal}/) {do:action}",
    "the player who {lands} ({modal}/) {do:action}",
)
def _its_owner(
    do: Do, subject: Cards | None = None, modal: str = "", lands: bool = False
) -> Do | None:
    return _with(
        replace(do, of_card=False), subject or Cards(Scope.THIS, article=Article.LANDER), modal
    )


@rule("inverted_predicate", "{predicate}", "")
def _before_its_subject(predicate: Do) -> Do | None:
    """As in "vengono distrutti tutti i mercenari"."""
    return (
        predicate
        if all(
            e.verb in ("destroy", "block", "unblock", "sacrifice", "send")
            for e in predicate.effects
        )
        else None
    )


@rule("clause", "{subject:cards} ({modal}/) {do:action}", "", 1)
def _said_first(subject: Cards, do: Do, modal: str = "") -> Do | None:
    """As in "le altre le rimetti sopra", where the pronoun is the phrase before the verb."""
    first = do.effects[0]
    if (
        not isinstance(first.target, Cards)
        or first.target.article is not Article.IT
        or subject.article is Article.IT
    ):
        return None
    return _with(
        replace(do, effects=(replace(first, target=subject), *do.effects[1:])), None, modal
    )


fixed("stressed", Player.YOU, "tu|io", "")
fixed("stressed", Player.OPPONENT, "(l'/il (tuo/mio)) avversario", "")
fixed("stressed", Player.BOTH, "entrambi (i giocatori/)|tutti e due|tutti i giocatori", "")


@rule("clause", "{nobody} ({modal}/) {do:banned}", "{nobody} ({modal}/) {do:banned}")
def _nobody(nobody: Player, do: Do, modal: str = "") -> Do | None:
    return _with(do, nobody, "")


@rule(
    "clause",
    "([fare] ({to:to_player}/) {do:action} ({to:to_player}/)/[obbligare/costringere] "
    "(<the> {to:opponent}/~lo @him) <to> {do:action})",
    "([make/have/let] {to:player}/[force] {to:player} to) {do:action}",
    1,
)
def _made_to(do: Do, to: Player | None = None, him: bool = False) -> Do | None:
    to = HE if him else to
    if to is Player.YOU:
        return (
            replace(do, subject=to)
            if all(effect.verb in ("draw", "gain") for effect in do.effects)
            else None
        )
    if to is None and any(effect.verb != "discard" for effect in do.effects):
        return None
    # What follows is again the card's player's doing.
    effects = tuple(
        replace(e, by=to or Player.OPPONENT) if e.by is Player.YOU else e for e in do.effects
    )
    return None if do.subject else replace(do, effects=effects, of_card=False)


@rule(
    "clause",
    "({modal}/) [fare] {cards:pronoun} {do:predicate}|"
    "({modal}/) [fare] {do:predicate} <to> {cards:object}",
    "({modal}/) [make/have/let] {cards} {do:predicate}",
    2,
)
@rule(
    "clause",
    "({modal}/) [fare] {cards:pronoun} {do:action}",
    "({modal}/) [let/have/make] {cards} {do:action}",
    2,
)
def _has_it_done(cards: Cards, do: Do, modal: str = "") -> Do | None:
    if do.of_card is False or do.subject:
        return None
    effects = [
        replace(e, target=cards if not at else IT) if e.target in (None, IMPLIED) else e
        for at, e in enumerate(do.effects)
    ]
    return _with(replace(do, effects=tuple(effects), of_card=False, stative=False), None, modal)


@rule("clause", "(io/tu/) {modal} {do:made_to}", "(I/you/) {modal} {do:made_to}")
def _may_make(do: Do, modal: str) -> Do | None:
    return _with(do, None, modal)


rule(
    "made_to",
    "[fare] ({to:to_player}/) {do:action} ({to:to_player}/)",
    "[make/have] {to:player} {do:action}",
    1,
)(_made_to)
passed_on("segment", "{clause}", "{clause}")
fixed(
    "clause",
    Do((Effect(BY_HAND),), Player.YOU),
    "(io/tu/) ([potere]/) a mano",
    "(I/you/) (may/can/) by hand",
)
fixed(
    "clause",
    Do((Effect(NOTHING),), Player.YOU),
    "non (succede/accade) (nulla/niente)|nessun effetto|niente|nulla|"
    "(si [salvare]/è salvo/[sopravvivere])|non (ha/c'è) effetto",
    "nothing (happens/)|no effect|(it/he/she) (survives/is safe)",
)


@rule(
    "segment",
    "(pagando/al costo di/(come/) costo (aggiuntivo/addizionale/) (per (giocare/attivare/usare) "
    "(questa (carta/profezia)/<it>)/) (,/:/)/per (giocare/attivare/usare) (questa "
    "(carta/profezia)/<it>/il (suo/) potere) (,/:/)/per far ~lo (,/)) {cost:clause}|"
    "[attivare/giocare] questa carta {cost:clause}|"
    "{cost:clause} (per (giocare/attivare/usare) (questa (carta/profezia)/<it>)/come costo)",
    "(by/at the cost of/(as an additional/as a/) cost (to <use> (this (card/prophecy)/it)/) "
    "(,/:/)/to <use> (this (card/prophecy/)/it) (,/:/)) {cost:clause}|"
    "{cost:clause} (to <use> (this (card/prophecy)/it)/as a cost)",
)
def _pay(cost: Do) -> Pay:
    return Pay(cost)


@rule(
    "segment",
    "a meno che ({subject:player}/) (non/) {do:action}",
    "unless {subject:player} {do:action}",
)
def _unless(do: Do, subject: Player = Player.YOU) -> Unless:
    return Unless(replace(do, subject=subject))


@rule(
    "segment",
    "se ({by:player}/) (vuoi/voglio/[volere] ~lo/vuole @he/(lo/) desideri)",
    "if {by:player} [wish/want/like]",
)
def _wish(by: Player | None = None, he: bool = False) -> Wish:
    return Wish(by or (HE if he else Player.YOU))


_EFFECTS = (
    "((<of>/tra/fra) (<the>/) (due/tre/quest(i/e)/) (seguenti/) (effetti/opzioni/cose/) "
    "(seguenti/)/effett(o/i)/)"
)


@rule(
    "segment",
    f"(({{by:player}}/) [scegliere/decidere] ({{count:number}} {_EFFECTS}/tra/)/[attivare/"
    f"applicare] {{count:number}} {_EFFECTS}) (:/-/–/—/,/./;) (<or>/)|"
    "(({count:number}/) {by:chooser}/a scelta) (:/,/-/–/—) (<or>/)|"
    "({by:player}/) [scegliere/decidere] se|o",
    "({by:player}/) [choose/pick/activate/apply] ({count:number} (of (these/the following) "
    "(effects/)/)/) (:/-/–/—/,/;) (either/)|(your/you have a) choice (:/,)|either|"
    "{by:player} (must/) either",
    1,
)
def _choice(by: Player = Player.YOU, count: int = 1) -> Choice:
    return Choice(by, count)


rule("item", "{figure} CLOSE", "{figure} CLOSE")(lambda figure: True)

for _mark, _it, _en in (
    (Mark.STOP, ".", "."),
    (Mark.COLON, ":|-|–|—|BAR", ":|-|–|—|BAR"),
    (Mark.SEMICOLON, ";", ";"),
    (Mark.COMMA, ",", ","),
    (Mark.BRACKET, "OPEN|CLOSE", "OPEN|CLOSE"),
    (Mark.BULLET, "•|●|{item}", "•|●|{item}"),
    (Mark.BEGIN, "BEGIN", "BEGIN"),
    (Mark.END, "END", "END"),
    (
        Mark.AND,
        "<and>|ma|però|mentre|inoltre|in più|anche|ma (poi/in cambio)",
        "and|but|also|in addition|plus",
    ),
    (
        Mark.THEN,
        "(<and>/) (poi/quindi/dopo/in seguito/dopodiché/successivamente/infine/allora/dopo di "
        "che/in cambio/fatto (ciò/questo))",
        "(and/but/) (then/afterwards/after that/finally/next/in exchange)",
    ),
    (Mark.OR, "<or>", "or"),
    (Mark.IN_ORDER_TO, "per (poter/)", "(in order/) to"),
    (
        Mark.OTHERWISE,
        "altrimenti|se no|sennò|in caso contrario|negli altri casi",
        "otherwise|(or/) else|if not",
    ),
    (
        Mark.INSTEAD,
        "invece|al (suo/loro) posto|al posto suo|"
        "(invece di/anziché) (morire/essere distrutt*/distrugger <it>)|"
        "non ([morire]/<is> distrutt*) (ma/e/:/,)",
        "instead|in (<his>) place|instead of (dying/being destroyed)",
    ),
    (Mark.LATER, "più tardi|da ora", "later|from now"),
    (Mark.AT_WILL, "a piacere", "at will"),
):
    fixed("segment", _mark, _it, _en)

# Remarks, by the verb that they are about.
for _about, _it, _en in (
    ("", "se possibile|a (sua/loro) volta|se (puoi/può/possono) far ~lo", "if (able/possible)"),
    (
        "holds",
        "(per (monitorarla/monitorarlo/monitorarle)/) (usa/usare/[segnare/contare] (<it>/) "
        "con/tieni il conto con) (le/una/delle/i/) (fisches/fiches/fische/fiche/segnalini) (per "
        "(contar <it>/contare i turni/tenere il conto/ricordar <it>)/)",
        "use (chips/counters)|mark it with a chip",
    ),
    (
        "anyones",
        "(anche/compres(i/o/e)/inclus(i/o/e)) (i (tuoi/miei)/le (tue/mie))|"
        "(tuoi/miei) e avversari|(tuo/mio) o avversario|"
        "di (entrambi i/tutti i/qualsiasi) giocator(i/e)",
        "(including/even) (yours/mine/your own)|(yours/mine) (too/included)|yours or {opponent} 's",
    ),
    ("kinds", "normal(e/i) (o/e) special(e/i)", "normal (or/and) special"),
    (
        "extreme",
        "(a/in caso di) parità (,/) [scegliere] (tu/io)|"
        "a <yours> scelta (,/) (a/in caso di) parità",
        "(you choose/your choice) (on/in) a tie|if tied (,/) you choose",
    ),
    (
        "halves",
        "(arrotonda/arrotondando/arrotondat*/) per difetto",
        "(rounded/rounding/round) down",
    ),
    (
        "reroll",
        "([dovere]/) [tenere/accettare] il (secondo/nuovo) risultato",
        "(you must/) keep the (second/new) result",
    ),
    ("fight", "ovunque (si trovino/siano)", "wherever they are"),
    (
        "take_control",
        "(poi/) ([restituire] (~gli/) <it>/[tornare] al (suo/) proprietario)",
        "then (give it back/return it)",
    ),
    (
        "both",
        "(a cominciare/a partire/partendo/cominciando) da te|(cominci/inizi) tu|prima tu",
        "starting with you|you first",
    ),
    (
        "anyones",
        "sia (i tuoi/i miei) (che/sia) quelli (avversari/<of> {opponent})|da (chiunque/entrambi)|"
        "di chiunque (sia/siano)",
        "by anyone|whoever owns (it/them)",
    ),
    (
        "steal_lifi gain",
        "e [segnare/aggiungere/mettere] (~li/~lo) (<in>/<to>/<on>) <yours> (tabella/)",
        "and [add] (it/them) to (yours/your table)",
    ),
    (
        "kinds",
        "(special(i/e) (compres*/inclus*))|(anche/compres*/inclus*) (gli/quelli/se) special(i/e)",
        "(including/even) specials|specials (too/included)",
    ),
    (
        "extreme",
        "(se/in caso di) (sono pari/pareggio) (,/) [scegliere] (tu/io)|"
        "[scegliere] (tu/io) (a/in caso di) parità",
        "if two or more are tied (,/) you choose (one/)",
    ),
    (
        "fight",
        "indipendentemente dalla distanza|a qualsiasi distanza (siano/si trovino/)",
        "(regardless of/at any) distance",
    ),
    ("summon", "senza (usare/spendere/) (il/un/) lifo evocazione", "without (a/the) summon lifo"),
    ("steal_lifi erase", "[scegliere/decidere] (tu/io) (quale/quali)", "you (pick/choose) which"),
    ("its_owners", "sotto il controllo <of> {owner}", "under <his> <owner> 's control"),
    ("turns", "con {number} (fisches/fiches)", ""),
    (
        "grave",
        "(invece (di/che)/anziché) ((andare/finire/metter <it>/mandar <it>)/) (<in>/<to>) "
        "<grave>|non [andare/finire] (<in>/<to>) <grave> (ma/e/:/,)",
        "instead of ((putting/sending) <it>/going/) (in/to/into) the <grave>",
    ),
):
    fixed("segment", Remark(_about), _it, _en)
