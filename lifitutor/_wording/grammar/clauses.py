"""A clause: who, may or must, and what. Also the marks and links between clauses."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from lifitutor._effects.branch import NOTHING
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._effects.discard import DISCARD
from lifitutor._effects.draw import DRAW
from lifitutor._effects.gain import GAIN
from lifitutor._effects.lifi import ERASE
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._effects.turns import SKIP_TURN
from lifitutor._game.abilities import Effect, Filter, Piece, Scope
from lifitutor._game.terms import Compare, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._wording.grammar.rules import RULES, fixed, passed_on, rule
from lifitutor._wording.parser import Rule
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    IT,
    ONE,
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
    "(may/can) (also/then/)|(may/can) choose to",
)
fixed(
    "modal",
    "must",
    "[dovere] (anche/poi/prima/inoltre/)|[essere] (costrett*/obbligat*/tenut*) <to>|"
    "bisogna|occorre",
    "must (also/first/)|[have/need] to",
)
fixed(
    "also",
    Mark.ALSO,
    "anche|pure|inoltre|poi|ora|allora|solo|soltanto|prima|ciascuno|a (sua/loro) volta",
    "also|now|then|only|first|each|all|both",
)
fixed("also", Mark.ALSO, "da sol*|tutti (e due/)|entrambi", "", 1)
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
    "({subject:cards} ({aside:also}/{aside:lasts}/)/) ({modal}/) {do:predicate}",
)
@rule(
    "clause", "{subject:ranked} ({modal}/) {do:action}", "{subject:ranked} ({modal}/) {do:action}"
)
@rule("clause", "si ({modal}/) {do:action} @impersonal|ora {do:predicate}", "", 2)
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
    if impersonal and (do.stative or do.of_card is None):
        return None  # "non si attacca" is for everybody
    return _with(do, ONE if impersonal else subject, modal, aside)


@rule(
    "clause",
    "(che/il quale/la quale/i quali/le quali) ({modal}/) ({do:predicate}/{do:action})",
    "which ({modal}/) ({do:predicate}/{do:action})",
    3,
)
def _which(do: Do, modal: str = "") -> Do | None:
    """After a comma, it goes on about the cards before."""
    return None if do.of_card is False else _with(do, Cards(article=Article.THAT), modal)


@rule("clause", "{subject:cards} : {do:stat_line}", "{subject:cards} : {do:stat_line}", 1)
def _listed_with(subject: Cards, do: Do) -> Do | None:
    return _with(do, subject, "")


@rule(
    "clause",
    "((chi/chiunque/quelli che/se/quando) [arrivare/scendere]/arrivat*) a {none:number} (di"
    " difesa/) "
    "(,/) {do:predicate}",
    "(whoever/any that/those that) ([reach]/[drop] to) {none:number} (defence/) {do:predicate}",
)
def _worn_down(none: int, do: Do) -> Do | None:
    spent = Filter(Trait.DEFENCE, compare=Compare.AT_MOST, than=none)
    those = Cards(Scope.ALL, piece=Piece.MERCENARY, zone=Zone.THOSE, filters=(spent,))
    return _with(do, replace(those, article=Article.NONE), "", Remark("give_defence"))


def _likewise(verb: Verb, by: Player) -> Do:
    return Do((Effect(verb),), by, is_an_echo=True)


for _verb, _it in {
    SKIP_TURN: "[saltare/perdere]",
    DISCARD: "[scartare]",
    ERASE: "[cancellare/perdere]",
    DRAW: "[pescare]",
    GAIN: "[ottenere/guadagnare/prendere/ricevere]",
    SACRIFICE: "[sacrificare]",
}.items():
    rule("clause", f"{_it} <it> {{by:stressed}}", "", -1)(partial(_likewise, _verb))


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
        or {subject.feminine, first.target.feminine} == {True, False}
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
    "(si [salvare]/è salvo/[sopravvivere])|non (ha/c'è) effetto|"
    "((si/) [combattere]/la battaglia ([proseguire/continuare]/si [svolgere])) normalmente|"
    "[salvare] <it>|[lasciare] <it> (lì/dov'è/dove sono/al suo posto)",
    "nothing (happens/)|no effect|(it/he/she) (survives/is safe)",
)


@rule(
    "segment",
    "(pagando/al (costo/prezzo) di/a (patto/condizione) di/(come/) costo (aggiuntivo/addizionale/)"
    " (per (giocare/attivare/usare) "
    "(questa (carta/profezia)/<it>)/) (,/:/)/per (giocare/attivare/usare) (questa "
    "(carta/profezia)/<it>/il (suo/) potere) (,/:/)/per far ~lo (,/)) {cost:clause}|"
    "[attivare/giocare] questa carta {cost:clause}|"
    "{cost:clause} (per (giocare/attivare/usare) (questa (carta/profezia)/<it>)/come costo)",
    "(by/at the cost of/(as an additional/as a/) cost (to <use> (this (card/prophecy)/it)/) "
    "(,/:/)/to <use> (this (card/prophecy/)/it) (,/:/)) {cost:clause}|"
    "{cost:clause} (to <use> (this (card/prophecy)/it)/as a cost)",
)
@rule(
    "segment",
    "(costo (:/)/[costare]/al (costo/prezzo) di/(previo/dietro) pagamento di/previo) {cost:price}",
    "(cost (:/)/[cost]/at the cost of) {cost:price}",
    1,
)
def _pay(cost: Do) -> Pay | None:
    """In "…by allies and 2 enemies cannot attack" nothing is paid."""
    return None if cost.stative and isinstance(cost.subject, Cards) else Pay(cost)


@rule(
    "segment",
    "(a meno che/salvo che) ({subject:player}/) (non/) (si/) {do:action}|"
    "senza (prima/) {do:payment}",
    "unless {subject:player} {do:action}",
)
def _unless(do: Do, subject: Player = Player.YOU) -> Unless:
    return Unless(replace(do, subject=subject))


@rule("payment", "{do:action}", "")
def _payment(do: Do) -> Do | None:
    return do if do.effects[0].verb in ("discard", "sacrifice", "erase") else None


@rule(
    "segment",
    "se ({by:player}/) (vuoi/voglio/[volere] ~lo/vuole @he/(lo/) desideri)",
    "if {by:player} [wish/want/like]",
)
def _wish(by: Player | None = None, he: bool = False) -> Wish:
    return Wish(by or (HE if he else Player.YOU))


_EFFECTS = (
    "((<of>/tra/fra) (<the>/) (due/tre/quest(i/e)/) (seguenti/) (effetti/opzioni/cose/) "
    "(seguenti/)/effett(o/i) (tra (questi/i seguenti/)/)/)"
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


fixed("segment", Mark.OR, "SLASH", "SLASH", 3)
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
        "che/in cambio/in compenso/fatto (ciò/questo))",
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
