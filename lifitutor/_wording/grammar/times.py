"""When an ability may be used, and how long an effect lasts."""

from typing import Any

from lifitutor._game.abilities import (
    Amount,
    Condition,
    Duration,
    Filter,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.phases import Phase
from lifitutor._game.terms import Limit, Measure, Occasion, Player, Span, Trait, Zone
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.conditions import fact
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    Article,
    Cards,
    If,
    Lasts,
    Terms,
    Tested,
    When,
    merged,
)
from lifitutor._words import Text


def terms(stays: bool = False, **fields: Any) -> Terms:
    return Terms(tuple(fields.items()), stays)


_ANY_TIME = terms(any_time=True)
fixed(
    "term",
    _ANY_TIME,
    "in (qualsiasi/qualunque/ogni) momento (del gioco/)|"
    "(anche/) (<in>/durante il) turno di (entrambi i giocatori/qualsiasi giocatore/chiunque)|"
    "in (entrambi i/qualsiasi/qualunque) turn(o/i)|quando vuoi|effetto rapido|"
    "anche fuori (dal <yours>/dal proprio/) turno",
    "(at/) any (time/moment/point)|anytime|(during/in/on) either player's turn|quick effect",
)


@rule(
    "term",
    "anche (<in>/durante <the>) {whose:turn_of}",
    "(also/even) (in/on/during) {whose:turn_of}|(in/on/during) {whose:turn_of} (too/as well)",
)
@rule("playable_term", "(<in>/durante <the>) {whose:turn_of}", "(in/on/during) {whose:turn_of}")
def _also_in_turn(whose: Whose) -> Terms:
    return _ANY_TIME if whose is Whose.ENEMY else Terms()


@rule(
    "term",
    "(solo/soltanto/solamente) (<in>/durante <the>) {whose:turn_of}",
    "only (in/on/during) {whose:turn_of}",
)
def _only_in_turn(whose: Whose) -> Terms:
    return terms(any_time=whose is Whose.ENEMY, conditions=fact(Amount(Measure.TURN, whose=whose)))


@rule("segment", "(<in>/durante <the>) {whose:turn_of}", "(in/on/during) {whose:turn_of}", 1)
def _in_turn(whose: Whose) -> If:
    return If(fact(Amount(Measure.TURN, whose=whose)), "while")


@rule(
    "segment",
    "(solo/soltanto/) (<in>/durante <the>) (<yours> @yours/) {phase}",
    "(only/) (in/during) (the/your @yours) {phase}",
)
def _in_phase(phase: Phase, yours: bool = False) -> If:
    turn = fact(Amount(Measure.TURN, whose=Whose.OWN)) if yours else ()
    return If(turn + fact(Amount(Measure.PHASE, phase=phase)), "while")


A_BATTLE = fact(
    Amount(
        Measure.CARDS,
        merged(
            Cards(Scope.ALL, piece=Piece.MERCENARY, article=Article.NONE), having(Trait.FIGHTING)
        ),
    )
)
fixed(
    "segment",
    If(A_BATTLE, "while"),
    "(solo/soltanto/) (durante (una/la)/in una/nel corso di una) battaglia|in battaglia|"
    "nelle battaglie",
    "(only/) (during/in) (a/) battle*",
)


@rule("segment", "{test:spot}|contro {other:object}", "{test:spot}|against {other:cards}", 2)
@rule(
    "segment",
    "(nelle battaglie/in battaglia) contro {other:object}",
    "in battles against {other:cards}",
)
def _where_it_is(test: Cards | None = None, other: Cards | None = None) -> If:
    tested = Tested(Scope.ALL, subject=IMPLIED, test=test or having(Trait.FACING, other=other))
    return If((Condition(Amount(Measure.CARDS, tested)),), "while", is_bare=True)


@rule("segment", "(ma/) <only> ({test:spot}/(dalla/da una) torre)", "only {test:spot}", 2)
def _only_there(test: Cards | None = None) -> If:
    return _where_it_is(test or having(Trait.ON_TOWER))


@rule(
    "segment",
    "(nella/nel) ((tua/mia/tuo/mio) @own/sua/avversaria)|(dalla/da una) torre @tower",
    "",
    3,
)
def _in_that_half(own: bool = False, tower: bool = False) -> If:
    return _where_it_is(
        having(Trait.ON_TOWER)
        if tower
        else having(Trait.IN_HALF, whose=Whose.OWN if own else Whose.ENEMY)
    )


fixed(
    "segment",
    If(
        (
            Condition(
                Amount(
                    Measure.CARDS,
                    Tested(Scope.ALL, test=having(Trait.DID, occasion=Occasion.ENTERS)),
                )
            ),
        ),
        "while",
    ),
    "(nel/durante il) turno in cui ((<is>/è stat*) evocat*/[entrare] (in <play>/)/[evocare] <it>)",
    "(on/in/during/) the turn (it/he/she) (is summoned/enters play)",
)


TIMINGS = listed(
    "timing",
    {
        Timing.EACH_OWN_TURN: Text(
            "(/a/ad/in/all'inizio di/durante) ogni (turno <yours>/<yours> (turno/mantenimento))",
            "(/on/in/during/at the (start/beginning) of) (each/every one) of <yours> "
            "(turns/turn/upkeeps)|<each> turn of yours",
        ),
        Timing.EACH_TURN: Text(
            "(/a/ad/in/all'inizio di) ogni (turno/mantenimento)",
            "(/on/at the (start/beginning) of) <each> (turn/turns/upkeep)",
        ),
        Timing.ALWAYS: Text("sempre", "always"),
        Timing.TRAP: Text("(/carta) trabocchett(o/i)|trappola", "(trap/traps) (/card)"),
    },
)


@rule("term", "{timing}", "{timing}")
def _timing(timing: Timing) -> Terms:
    return terms(timing=timing)


fixed("term", _ANY_TIME, "OPEN turno (avversario/<of> {opponent}) CLOSE", "")
rule("once", "{figure}", "{figure}")(lambda figure: figure == 1 or None)
LIMITS = listed(
    "limit",
    {
        Limit.TURN: Text(
            "(/solo/soltanto/solamente/max/massimo/al massimo/non più di) (una/{once}) (/sola)"
            " volta "
            "(/sola) (per/a/al/ogni/in ogni/in un) turno",
            "(/only) once (a/per/each/every) turn",
        ),
        Limit.GAME: Text(
            "(/solo/soltanto/solamente) (una/{once}) (/sola) volta (/sola) (per/a/in tutta "
            "la/nella/in una/per tutta la) (partita/duello)",
            "(/only) once (a/per/each/in the) (game/duel)",
        ),
    },
)


@rule("term", "{limit}", "{limit}")
def _limit(limit: Limit) -> Terms:
    return terms(limit=limit)


@rule(
    "term",
    "(se/finché/mentre) (questa carta/) <be> <in> (<yours>/) {zone}",
    "(if/while) (this card/it) is in (your/the) {zone}",
    -1,
)
@rule("term", "<from> (<yours>/) {zone}", "from (your/the) {zone}", 1)
def _from_zone(zone: Zone) -> Terms | None:
    return terms(zone=zone) if zone is not Zone.DECK else None


fixed(
    "term",
    terms(stays=True),
    "(carta/profezia/) (promemoria/a lungo periodo)|"
    "(carta/profezia) (duratura/continua/permanente)|"
    "(questa carta/) [restare/rimanere] (in <play>/<on> <board>)|mantenimento|"
    "([tenere/lasciare/mettere] (~la/questa carta/la carta/)/va (tenuta/lasciata/messa)/da "
    "(mettere/tenere)/resta) (bene/) in (bella/) vista (con {number} (fisches/fiches)/)",
    "(reminder/lasting/continuous) (card/prophecy/)|"
    "(this card/) [stay/remain] (in play/on the <board>)|upkeep|keep (this card/it) in sight",
    1,
)
fixed("term", terms(zone=Zone.PLAY), "dal terreno", "from play", 1)
passed_on("segment", "{term}", "{term}")
passed_on("playable_term", "{term}", "{term}")

_IT = "(questa (carta/profezia/abilità)/questo (effetto/potere)/<it>/)"
fixed(
    "playable",
    "by choice",
    f"{_IT} ([potere/dovere] essere <used>/va <used>/si ([potere/dovere] <use>/[giocare/usare]))|"
    f"(attivabile/giocabile/utilizzabile/usabile/da (giocare/usare/attivare))|"
    f"([potere]/) <use> {_IT}",
    "(this (card/prophecy/effect/power/ability)/it/) ((can/may/must) (only/) be <used>)|playable|"
    "usable|"
    "(you (can/may) (only/)/) <use> (this (card/prophecy/effect/power/ability/)/it/)",
)


fixed(
    "playable",
    "by itself",
    f"{_IT} (si [attivare/innescare]/[valere/funzionare])",
    "(this (card/effect/power/ability/)/it/) [trigger/work/apply]",
)


@rule("segment", "{playable} {term:playable_term}", "{playable} {term:playable_term}")
def _playable(playable: str, term: Terms) -> Terms:
    return term


@rule("segment", "{playable} {segment}", "{playable} {segment}")
def _playable_when(playable: str, segment: object) -> object:
    match segment:
        case When(word="when" | "whenever" | "if") | If(word="while") if playable == "by itself":
            return segment
        case When(triggers, "when" | "if" | "only", 1, conditions):
            return When(triggers, "only", 1, conditions)
        case If(conditions, "if" | "only" | "while"):
            return If(conditions, "only")
    return None


@rule(
    "segment",
    "(solo/soltanto/) in risposta <to> (<a>/) {annulled}",
    "(only/) in (response/answer) to {annulled}",
)
def _in_answer(annulled: Any) -> When | None:
    occasion = {
        "prophecy": Occasion.PLAYED,
        "power": Occasion.USES_POWER,
        "summon": Occasion.SUMMONED,
        "battle": Occasion.ATTACKS,
        "move": Occasion.MOVES,
    }.get(annulled.sort)
    if occasion is None or annulled != type(annulled)(annulled.sort, annulled.whose):
        return None
    piece = Piece.PROPHECY if occasion is Occasion.PLAYED else Piece.MERCENARY
    return When(
        (Trigger(occasion, Cards(Scope.ALL, annulled.whose, piece=piece, article=Article.NONE)),),
        "only",
    )


# A turn that is named: whose, and how far off.
@rule(
    "a_turn",
    "({before:my}/) (<next> @next/{nth:ordinal}/) ({before:my}/) turno ((<next>/dopo) @next/) "
    "({after:mine}/<of> {owner} @owners/di <each> giocatore @each/) (<next> @next/dopo "
    "(l'attivazione (di questa carta/)/l'evocazione/questo)/)",
    "(the/) ({before:my}/<his> <owner> 's @owners/) (next @next/{nth:ordinal}/) turn "
    "(after (this one/activation)/)",
)
def _a_turn(
    before: Whose | None = None,
    after: Whose | None = None,
    next: bool = False,
    nth: int = 0,
    owners: bool = False,
    each: bool = False,
    owner: object = None,
) -> tuple[Player | None, int]:
    """Whose, if that is said; and which one from now, if that is."""
    by = {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT, Whose.THEIR: HE, None: None}[
        after or before
    ]
    return Player.OWNER if owners else Player.BOTH if each else by, nth or int(next) or -int(each)


Turn = tuple[Player | None, int]
_EACH, _THIS = -1, -2
fixed("a_turn", (Player.BOTH, _THIS), "(questo/quel) turno|turno in corso", "(this/that) turn")
fixed("a_turn", (Player.BOTH, _EACH), "<each> turno", "<each> turn|each player's turn")
fixed("a_turn", (Player.BOTH, _EACH), "turno di <each> giocatore", "")
fixed("a_turn", (HE, _EACH), "ogni suo turno", "each of <his> turns")
fixed("a_turn", (Player.YOU, _EACH), "<each> (turno <yours>/<yours> turno)", "each of your turns")
fixed(
    "a_turn",
    (Player.OPPONENT, _EACH),
    "ogni turno (avversario/<of> {opponent})",
    "each of {opponent} 's turns",
)


@rule(
    "a_phase",
    "(<each> @every/) ({before:my}/) (<next> @next/{nth:ordinal}/) ((fase/sottofase) finale "
    "@end/end phase @end/fine del turno @end/(fase di/) mantenimento) ({after:mine}/di <each> "
    "giocatore @every/<of> {owner} @owners/di questo turno/) (dopo l'attivazione (di questa"
    " carta/)/)",
    "(the/<each> @every/) ({before:my}/) (next @next/{nth:ordinal}/) (end (step/phase) "
    "@end/upkeep/standby phase) (after activation/)",
)
def _a_phase(end: bool = False, every: bool = False, **turn: Any) -> tuple[bool, Turn]:
    by, nth = _a_turn(**turn)
    return end, (by or Player.BOTH, _EACH) if every else (by, nth)


@rule(
    "segment",
    "(solo @only/) (((a/alla/durante (la/ogni)/ad ogni/all'inizio della) fine @end/al termine "
    "@end/all'inizio/(a/) inizio/fine @end) (<of>/) {turn:a_turn}/(durante (<the>/)/all'inizio"
    " <of>/<in>) "
    "{phase:a_phase})",
    "(only @only/) at (the/) (end @end/start/beginning) of {turn:a_turn}|"
    "(during/in/at (the (start/beginning) of/)) {phase:a_phase}|"
    "when {turn:a_turn} (ends @end/starts/begins)",
)
def _at_a_moment(
    turn: Turn = (None, 0),
    end: bool = False,
    phase: tuple[bool, Turn] | None = None,
    only: bool = False,
) -> When:
    end, (by, nth) = phase or (end, turn)
    # With no `by` it is this turn's end in the middle of an ability, and one's own at its start.
    trigger = Trigger(Occasion.TURN_ENDS if end else Occasion.TURN_STARTS, by=by or Player.ACTIVE)
    return When(
        (trigger,),
        "only" if only else "whenever" if nth == _EACH else "next" if nth else "when",
        max(nth, 1),
    )


@rule(
    "segment",
    "(durante il/nel) ({whose:my}/) {nth:ordinal} turno ({whose:mine}/) dopo (l'attivazione "
    "(di questa carta/)/l'evocazione)",
    "",
)
def _in_that_turn(nth: int, whose: Whose = Whose.OWN) -> When:
    return When(
        (Trigger(Occasion.TURN_STARTS, by=Player.YOU if whose is Whose.OWN else Player.OPPONENT),),
        "next",
        nth,
    )


@rule(
    "segment",
    "(dopo/tra/fra) {number} (<yours>/) <turn> (<yours>/) "
    "((dall'/dalla sua) (evocazione/attivazione)/in <play>/)|"
    "{number} <turn> dopo (l'/la sua) (evocazione/attivazione)",
    "(after/in) {number} (of your/) <turn>",
)
def _after_turns(number: int) -> When:
    return When((Trigger(Occasion.TURN_STARTS, by=Player.YOU),), "next", number)


# How long.
@rule(
    "lasts",
    "(fino/sino) ((a/alla) fine @end/al termine @end/all'inizio/) (<of>/<to>/) {turn:a_turn}|"
    "(fino/sino) <to> {phase:a_phase}",
    "<until> (the/) (end of @end/(start/beginning) of/) {turn:a_turn}|"
    "<until> {turn:a_turn} (ends @end/starts/begins)|<until> {phase:a_phase}",
)
def _until(
    turn: Turn = (None, 0), end: bool = False, phase: tuple[bool, Turn] | None = None
) -> Lasts | None:
    end, (by, nth) = phase or (end, turn)
    if nth == _EACH or (nth == _THIS and not end):
        return None
    if end and nth <= 0 and by in (None, Player.BOTH):
        return Lasts(Duration(Span.TURN))
    if end:
        # "The end of your turn" may be this one's or the next one's.
        return (
            Lasts(Duration(Span.TO_END, nth, by or Player.BOTH))
            if nth
            else Lasts(Duration(Span.TO_END, 1, by))
            if by is Player.OPPONENT
            else None
        )
    return Lasts(Duration(Span.TO_START, 1, by or Player.BOTH)) if nth < 2 and (by or nth) else None


@rule(
    "lasts",
    "(<in>/durante <the>/per (tutto/) <the>/al) {turn:a_turn}",
    "(in/during/on/for) {turn:a_turn}|{turn:a_turn}",
)
def _in_next_turn(turn: Turn) -> Lasts | None:
    return Lasts(Duration(Span.NEXT_TURN, 1, turn[0] or Player.ACTIVE)) if turn[1] == 1 else None


@rule(
    "lasts",
    "(per/nei/durante/durata (:/)/[durare] (per/)/(questa carta/l'effetto) [durare] (per/)/(questa"
    " carta/) "
    "[restare/rimanere] (in <play>/<on> <board>) per) "
    "(i/) (<yours>/<his>/) (<next>/) {number} (<yours>/<his>/) (<next>/) <turn> "
    "(inter*/complet*/<yours>/suoi/<of> {opponent}/avversari @opponent/)",
    "(for/during/(it/this card/) ([last]/[stay/remain] (in play/on the <board>)) (for/)) "
    "(the/<yours>/their/{opponent} 's/) (next/) {number} (next/of <yours>/) <turn>",
)
@rule("lasts", "per la durata di {number} <turn>", "for a duration of {number} <turn>")
@rule("lasts", "{number} <turn>", "{number} <turn>", 2)
def _for_turns(number: int, opponent: object = None) -> Lasts | None:
    """A player's turns are counted at the other's upkeep, so "2 of the opponent's" are just 2."""
    return Lasts(Duration(Span.TURNS, number)) if number else None


fixed(
    "lasts",
    Lasts(Duration(Span.TURN), this_turn=True),
    "(in/durante/) questo (<yours>/) turno",
    "(in/during/) this turn",
)
SPANS = listed(
    "span",
    {
        Span.TURN: Text(
            "fino a fine turno|(solo/) per (questo turno/il resto (del/di questo) turno/tutto "
            "(il/questo) turno)|solo in questo turno|(per/in) quel turno|"
            "nel turno in cui (attivi/giochi/usi) (questa carta/questo effetto)",
            "until the turn ends|for (this turn/the turn/the rest of (the/this) turn)|"
            "(during/) the turn you (activate/play/use) this (card/effect/power)",
        ),
        Span.BATTLE: Text(
            "(/solo) (per/in/durante) (questa/quella) battaglia|per ((tutta/) la/una) battaglia|"
            "per la durata della battaglia|(solo/) (per la/nella/durante la) (sua/) prossima "
            "battaglia|solo durante la battaglia|"
            "fino (alla fine/al termine) <of> (questa/quella/) battaglia|fino a fine battaglia",
            "(for/in/during) (this/that) battle (/only)|(for/in) (the/<his>) next battle|"
            "until the end of (the/this/that) battle",
        ),
        Span.MOVE: Text(
            "(per/in) (questa (mossa/volta)/questo (movimento/tiro/lancio))|"
            "(nella/per la/alla) (<yours>/<his>/) prossima mossa|"
            "(al/nel/per il) (<yours>/<his>/) prossimo (tiro/movimento)|con questo tiro",
            "(for/in/on) (this/the next/<yours> next/<his> next) (move/roll)",
        ),
        Span.IN_PLAY: Text(
            "(<until>/mentre) (questa (carta/profezia)/questo mercenario/(<the>/) ~self) <be> "
            "(in <play>/<on> <board>/scopert* <on> <board>/viv*)|"
            "<until> (questa carta/questo mercenario/(<the>/) ~self) non [lasciare] <the> "
            "(gioco/<board>)|(<until>/mentre) (controlli questa carta/resta "
            "(lì/addosso/assegnata/sotto)/(ce/) (hai/ho) ~lo in <play>/ce ha ~lo (addosso/)/"
            "(ha/porta) questa carta/c'è (lui/lei)/"
            "(lui/lei) non lascia <the> (gioco/<board>))",
            "(while/as long as/for as long as) (this card/this mercenary/~self) <be> (in play/on "
            "the <board>)|while in play|as long as it has (it/this card)|until (this card/this"
            " mercenary/~self) leaves <play>",
        ),
        Span.FOR_GOOD: Text(
            "per sempre|per (il resto della/tutta la) partita|permanentemente|permanent(e/i)|"
            "definitivamente|in (modo/via) (permanente/definitiv*)|il bonus"
            " [restare/rimanere]|fino a(lla/) fine (della/) partita",
            "for good|permanently|forever|for the rest of the game",
        ),
    },
)
# With a count of 0, it is not said which card must stay in play.
fixed(
    "lasts",
    Lasts(Duration(Span.IN_PLAY, 0)),
    "<until> ((lui/lei/esso/essa/) <be>) (in <play>/<on> <board>/viv*/in vita)",
    "(while/as long as/for as long as) (it/he/she/) (<be>/) (in play/on the <board>)",
    -1,
)


@rule("lasts", "{span}", "{span}")
def _span(span: Span) -> Lasts:
    return Lasts(Duration(span))


fixed("lasts", Lasts(Duration(Span.NEXT_TURN)), "nel turno che viene", "in the coming turn")
fixed(
    "lasts",
    Lasts(Duration(Span.TO_START, 1, Player.YOU)),
    "<until> (non/) (tocca (di nuovo/)/ritocca) a (te/me)",
    "until it is your turn again",
)
passed_on("segment", "{lasts}", "{lasts}")
passed_on("aside", "{lasts}|{term:aside_term}", "{lasts}|{term:aside_term}")
fixed("aside_term", _ANY_TIME, "in (qualsiasi/qualunque/ogni) momento", "at any time")
fixed("aside_term", terms(timing=Timing.ALWAYS), "sempre", "always")
rule("aside_term", "{limit}", "{limit}")(_limit)


fixed(
    "lasts",
    Lasts(Duration(Span.TO_END, 1, Player.OWNER)),
    "non si [sbloccare] (durante il/nel/fino alla fine del) prossimo turno <of> {owner}",
    "",
)
fixed(
    "term",
    terms(limit=Limit.TURN),
    "puoi <use> (solo/soltanto) (una/un/{once}) ~self (per/a) turno",
    "you can only <use> (one/{once}) ~self (per/each) turn",
    -1,
)
fixed(
    "term",
    terms(timing=Timing.TRAP),
    "[posizionare/piazzare] un trabocchetto (<on> <board>/)|"
    "[posizionare/piazzare/mettere] (questo trabocchetto (su una casella (<any>/libera/a <yours> "
    "scelta/)/<on> <board>)/questa carta su (una/{once}) casella (libera/) (come trabocchetto/))",
    "[place/lay/set] this trap on (a square/the <board>)",
)
rule("segment", "(<until>/mentre) {test:spot}", "(while/when) {test:spot}", 1)(_where_it_is)


fixed(
    "segment",
    When((Trigger(Occasion.TURN_STARTS, by=Player.OPPONENT),), "whenever"),
    "(a/ad/in/) ogni turno (avversario/<of> {opponent})",
    "(on/) each of {opponent} 's turns",
    -1,
)


@rule(
    "segment",
    "(alla/durante la) fine (del/di (un/ogni)) turno in cui (questa carta/questo mercenario/) "
    "({deed:did}/<is> evocat*)",
    "(at the end/during the end phase) of the turn (this card/it) ({deed:did}/is summoned)",
)
def _as_the_turn_ends(deed: Occasion = Occasion.ENTERS) -> When:
    deed = Occasion.ENTERS if deed is Occasion.SUMMONED else deed
    has_done = Target(Scope.THIS, filters=(Filter(Trait.DID, occasion=deed),))
    ending = Trigger(Occasion.TURN_ENDS, by=Player.BOTH)
    return When((ending,), "whenever", conditions=fact(Amount(Measure.CARDS, has_done)))


fixed(
    "segment",
    When((Trigger(Occasion.TURN_ENDS, by=Player.BOTH),), "whenever"),
    "(a/ad) ogni fine (di/) turno",
    "",
)


@rule("segment", "dopo il <yours> {nth:ordinal} turno", "after your {nth:ordinal} turn")
def _after_that_turn(nth: int) -> When:
    return When((Trigger(Occasion.TURN_ENDS, by=Player.YOU),), "next", nth)
