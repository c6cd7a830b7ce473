"""What a card or a player cannot do or undergo."""

from typing import Any

from lifitutor._effects.alter import ALTER
from lifitutor._effects.forbid import FORBID
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Amount, Duration, Effect, Piece, Scope, Trigger, Whose
from lifitutor._game.terms import (
    Ban,
    Change,
    Measure,
    Occasion,
    Player,
    Source,
    Span,
    Stat,
    Trait,
    Zone,
)
from lifitutor._game.values import replace
from lifitutor._wording.grammar.amounts import every
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.clauses import Built, action, holds, predicate, statement
from lifitutor._wording.grammar.conditions import KNOWN_ARTICLES, fact
from lifitutor._wording.grammar.filters import negation
from lifitutor._wording.grammar.piles import SUIT_OF
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.grammar.triggers import Sources
from lifitutor._wording.phrases import (
    EVERY,
    IMPLIED,
    IT,
    ITSELF,
    Article,
    Cards,
    Do,
    If,
    Lasts,
    Lifi,
    Pay,
    Said,
    Unless,
    merged,
)
from lifitutor._words import Text

_EVERYONE = Cards(Scope.ALL, piece=Piece.MERCENARY, article=Article.NONE)
Bans = tuple[Effect, ...]

DOINGS = listed(
    "doing",
    {
        Ban.ATTACK: Text("<attack>|[combattere]", "<attack>|[fight/battle]"),
        Ban.MOVE: Text(
            "[muovere] (/~ti)|si [muovere]|[avanzare]|<roll> i <dice>|"
            "([muovere]/[fare] avanzare) (i (<yours>/<his>)/nessun/alcun/) <mercenary>",
            "[move/advance]|<roll> (the/<yours>/their/) <dice>",
        ),
        Ban.USE_AGGRESSION: Text("<use> <aggression>", "<use> <aggression>"),
        Ban.USE_POWER: Text(
            "<use> (/i/il <his>/i <his>/il/i <yours>) poter(i/e) (/dei (<yours>/<his>/) mercenari)",
            "<use> (/<his>/<yours>/mercenary) (powers/power/abilities)",
        ),
        Ban.ENTER_TOWER: Text(
            "([salire/stare/entrare]/si [fermare]) (<on>/<in>) (/<a>) (/casell(e/a)) torr(i/e)|"
            "[occupare] (le/una/) torr(i/e)",
            "([stop/stand/land] on/[move] onto/[occupy/enter]) (towers/a tower)",
        ),
        Ban.SUMMON: Text("[evocare]", "[summon]"),
        Ban.DRAW: Text("[pescare]", "[draw]"),
        Ban.REVIVE: Text(
            "([riportare] in vita/[resuscitare]) (o [recuperare]/) (<mercenary>/(i/nessun) "
            "<mercenary>/) (/<from> tomb(a/e))|[recuperare/evocare] (carte/mercenari) <from> "
            "tomb(a/e)",
            "[revive] (or [recover]/) (/<mercenary>)",
        ),
        Ban.THROW: Text("[lanciare/tirare] i lifi", "[throw/roll] (the/<yours>/their/) lifi"),
    },
)
UNDERGOINGS = listed(
    "undergoing",
    {
        Ban.BE_ATTACKED: Text(
            "attaccat*|scelt* come bersaglio (per/di) (gli/un/) attacc(o/hi)",
            "attacked|targeted for attack*",
        ),
        Ban.BE_PASSED: Text("superat*|sorpassat*|oltrepassat*", "passed|overtaken"),
        Ban.BE_BLOCKED: Text("bloccat*", "blocked"),
        Ban.BE_PROTECTED: Text("protett*", "protected"),
        Ban.BE_CHOSEN: Text(
            "scelt* (come bersaglio/)|bersagliat*|(pres* di mira/(il/) bersaglio)",
            "targeted|chosen|(the/a) target",
        ),
        Ban.BE_DESTROYED: Text("distrutt*|uccis*", "destroyed|killed"),
        Ban.BE_SACRIFICED: Text("sacrificat*", "sacrificed|tributed"),
        Ban.BE_PUSHED: Text(
            "fatt* (indietreggiare/arretrare/tornare indietro)|(spint*/mandat*/spostat*) indietro",
            "(pushed/moved/sent) back",
        ),
        Ban.BE_MOVED: Text("spostat*|moss*", "moved"),
        Ban.BE_RETURNED: Text(
            "(rimandat*/riportat*/fatt* tornare) in mano",
            "returned to (/the/<his> <owner> 's) hand",
        ),
        Ban.BE_TAKEN: Text(
            "controllat* <from> {opponent}|rubat*", "taken over|stolen|controlled by {opponent}"
        ),
        Ban.BE_REVIVED: Text(
            "riportat* in vita|resuscitat*|recuperat*|(evocat*/ripres*) dalla <grave>",
            "revived|recovered|summoned from the <grave>",
        ),
        Ban.BE_ANNULLED: Text("annullat*|neutralizzat*", "annulled|negated|countered|cancelled"),
    },
)


def _forbid(ban: Ban, **fields: Any) -> Effect:
    return Effect(FORBID, ban=ban, **fields)


def _described(cards: Cards) -> Cards | None:
    is_known = cards.article in KNOWN_ARTICLES or cards.scope not in (Scope.CHOSEN, Scope.ALL)
    return cards if is_known else every(cards) if cards.count == 1 else None


passed_on(
    "any_of",
    "{cards}|(nessun/nessuna/alcun/alcuna) {cards:bare}",
    "{cards}|any {cards:bare}",
)


@rule("ban", "{ban:doing}", "{ban:doing}")
def _doing(ban: Ban) -> Bans:
    return (_forbid(ban),)


@rule(
    "ban",
    "([attaccare] @attack/[evocare] @summon/<use>/[posizionare/piazzare] @lay) {cards:any_of}",
    "([attack] @attack/[summon] @summon/<use>/[lay/place/set] @lay) {cards:any_of}",
)
def _doing_to(
    cards: Cards, attack: bool = False, summon: bool = False, lay: bool = False
) -> Bans | None:
    ban, usual = (
        (Ban.ATTACK, Piece.MERCENARY)
        if attack
        else (Ban.SUMMON, Piece.MERCENARY)
        if summon
        else (Ban.PLAY, Piece.PROPHECY)
    )
    other = _described(cards)
    pieces = (
        (Piece.TRAP,)
        if lay
        else (Piece.PROPHECY, Piece.TRAP, Piece.LASTING)
        if ban is Ban.PLAY
        else (usual, Piece.CARD)
    )
    if other is None or other.piece not in pieces or (summon and other.zone is Zone.GRAVE):
        return None
    if not attack:  # "no other prophecy" than this, which is played by then
        other = replace(
            other, filters=tuple(f for f in other.filters if f.trait is not Trait.OTHER or f.other)
        )
    is_any = (
        other.scope is Scope.ALL
        and other.piece is usual
        and not (other.kind or other.filters or other.zone)
        and other.whose is Whose.ANY
    )
    return (_forbid(ban, other=None if is_any else other),)


@rule(
    "ban",
    "[attaccare] {cards:a_tower}|[scegliere] (come bersaglio per (gli/un) attacc(hi/o) "
    "{cards:any_of}/{cards:any_of} come bersaglio (per/di) (gli/un) attacc(hi/o))",
    "[attack] {cards:a_tower}|target {cards:any_of} for attacks",
)
def _attacking(cards: Cards) -> Bans | None:
    return _doing_to(cards, attack=True)


fixed(
    "ban",
    (_forbid(Ban.BE_TAKEN),),
    "passare sotto il controllo (avversario/<of> {opponent})|cambiare (controllo/<owner>)",
    "change (control/sides)",
)
fixed(
    "ban",
    (_forbid(Ban.BE_REVIVED),),
    "tornare (in vita/dalla <grave>)",
    "come back from the <grave>",
)
fixed(
    "ban",
    (_forbid(Ban.LOSE_LIFI),),
    "perdere lifi per le carte dell'altro giocatore",
    "lose lifi to the other player's cards",
)
_ROB = "(rubare (o/né) cancellare/cancellare (o/né) rubare)"
statement(
    f"(<the> {{opponent}} non/nessuno) può {_ROB} i (<yours> lifi/lifi <from> <yours> tabella)|"
    "i <yours> lifi non possono essere (rubati (o/né) cancellati/cancellati (o/né) rubati) "
    "(<from> {opponent}/)",
    "your lifi <cannot> be (stolen or erased/erased or stolen) (by {opponent}/)",
    stative=True,
)(lambda opponent=None: _forbid(Ban.LOSE_LIFI))
for _ban, _thing in {
    Ban.USE_LIFI: "(i/) lifi",
    Ban.USE_POWER: "(i/) poteri",
    Ban.USE_AGGRESSION: "<aggression>",
}.items():
    fixed("usable", _ban, _thing, "")
rule("ban", "<use> (né/) {first:usable} (né/o) {second:usable}", "")(
    lambda first, second: (_forbid(first), _forbid(second))
)


@holds(
    "[potere] attaccare (solo/soltanto/solamente) {cards:any_of}",
    "(can/may) (only attack/attack only) {cards:any_of}",
)
def _attacks_only(cards: Cards) -> Built:
    others = negation(replace(cards, whose=Whose.ANY) if cards.whose is Whose.ENEMY else cards)
    if cards.article is Article.SELF or (
        cards.article is Article.IT and cards.piece is Piece.MERCENARY
    ):
        others = having(Trait.OTHER)
    return _forbid(Ban.ATTACK, other=merged(_EVERYONE, others)) if others else None


@statement(
    "nessun(a/) {bare} può (uscire dall(a/e)/lasciare l(a/e)) tomb(a/e)",
    "no {bare} can leave (the/a) grave*",
    stative=True,
)
def _graves_are_shut(bare: Cards) -> Built:
    return _forbid(Ban.REVIVE, by=Player.BOTH) if bare.piece is Piece.CARD else None


@statement(
    "{player} <cannot> [scegliere/bersagliare] (come bersaglio/) {cards} (come bersaglio/) "
    "(con/tramite) {by:agents}",
    "({player} <cannot>/{player:nobody} can) target {cards} with {by:agents}",
    stative=True,
)
def _cannot_target(player: Player, cards: Cards, by: Sources) -> Built:
    whose = Player.OPPONENT if player is Player.OPPONENT else Player.YOU
    return (
        _forbid(Ban.BE_CHOSEN, target=cards, sources=by[0], by=whose)
        if player in (Player.OPPONENT, Player.BOTH)
        else None
    )


@statement(
    "(<the>/) (effetti/attivazione) (di tutti i/dei) trabocchetti <is> annullat*|"
    "[annullare] gli effetti (di tutti i/dei) trabocchetti (<on> <board>/)",
    "[negate/annul] the effects of all traps (on the <board>/)",
    -1,
    stative=True,
)
def _no_trap_works() -> Built:
    return _immune(((Source.TRAP,), Player.BOTH), _EVERYONE)


@action(
    "[annullare] (il potere/l'effetto) <of> {cards:object}",
    "[annul/negate] the (power/effect) of {cards}",
    2,
)
def _silence_for_a_while(cards: Cards) -> Built:
    """With no length it is an annul, which is likelier."""
    return Said(FORBID, cards, ban=Ban.USE_POWER, provisional=True)


@statement("nessun {bare} può {bans}", "no {bare} (can/may) {bans}", stative=True)
def _none_can(bare: Cards, bans: Bans) -> Built:
    return tuple(replace(ban, target=every(bare)) for ban in bans)


@rule("ban", "[pescare] <from> {cards:pile}", "[draw] from {cards:pile}")
@rule("ban", "[pescare] {cards:any_of}", "[draw] {cards:any_of}")
def _drawing(cards: Cards) -> Bans | None:
    fits = (
        not (cards.filters or cards.kind)
        and cards.count == 1
        and not (cards.article is Article.NONE and cards.plural is False)
        and cards.piece in (*SUIT_OF, Piece.CARD)
    )
    return (_forbid(Ban.DRAW, suit=SUIT_OF.get(cards.piece)),) if fits else None


@rule("ban", "(<use>/[spendere]) {lifi:one_lifi}", "(<use>/[spend]) {lifi:one_lifi}")
def _using_lifi(lifi: Lifi) -> Bans | None:
    return (
        (_forbid(Ban.USE_LIFI, face=lifi.face),)
        if lifi.amount == EVERY and not lifi.headless
        else None
    )


@rule(
    "passive",
    "{ban:undergoing} ((<or>/né/,/<and>) (essere/) {more:passive}/)",
    "{ban:undergoing} ((or/nor/,) (be/) {more:passive}/)",
)
def _passives(ban: Ban, more: tuple[Ban, ...] = ()) -> tuple[Ban, ...]:
    return (ban, *more)


@rule(
    "ban",
    "(essere/venire/[venire]) (né/) {passive} ({by:by_what}/<of> {by:agents}/(in battaglia "
    "@in_battle/) <from> {other:object}/in battaglia @in_battle (con/contro) {other:object}/)",
    "be {passive} ({by:by_what}/of {by:agents}/(by battle with @in_battle/in battle @in_battle "
    "by/by) {other:cards}/)",
)
def _undergoing(
    passive: tuple[Ban, ...],
    by: Sources = ((), Player.BOTH),
    other: Cards | None = None,
    in_battle: bool = False,
) -> Bans | None:
    by = ((Source.BATTLE,), Player.BOTH) if in_battle else by
    can_act = other and (other.piece is Piece.MERCENARY or other.scope in KNOWN)
    if other and not (can_act and (other := _described(other))):
        return None
    narrowed = {
        "sources": by[0],
        "other": other,
        "by": Player.OPPONENT if by[1] is Player.OPPONENT else Player.YOU,
    }
    if by[1] is Player.YOU:
        return None
    # A card is attacked by mercenaries, whatever else may choose it.
    return tuple(
        _forbid(ban, **({} if ban is Ban.BE_ATTACKED and by[0] else narrowed)) for ban in passive
    )


@rule("bans", "(né/) {ban} ((,/) (né/o/,) {more:bans}/)", "{ban} ((,/) (or/nor/,) {more:bans}/)")
def _bans(ban: Bans, more: Bans = ()) -> Bans:
    return ban + more


@holds(
    "[potere] (essere/venire) {passive} (<only>/in battaglia @in_battle <only>) "
    "(in battaglia @in_battle/) <from> {other:object}",
    "can (only be {passive}/be {passive} only) (in battle @in_battle/) by {other:cards}",
)
def _only_by(passive: tuple[Ban, ...], other: Cards, in_battle: bool = False) -> Built:
    alike = tuple(each for each in other.filters if each.trait is not Trait.OTHER)
    others = negation(replace(other, whose=Whose.ANY, filters=alike))
    if others is None or not (in_battle or passive == (Ban.BE_ATTACKED,)):
        return None
    return _undergoing(passive, other=merged(_EVERYONE, others), in_battle=in_battle)


for _ban, _verbs in {
    Ban.BE_ATTACKED: "[attaccare]",
    Ban.BE_BLOCKED: "[bloccare]",
    Ban.BE_CHOSEN: "([scegliere] (come bersaglio/)/[bersagliare])",
    Ban.BE_DESTROYED: "[distruggere/uccidere]",
    Ban.BE_MOVED: "[spostare]",
    Ban.BE_PROTECTED: "[proteggere]",
    Ban.BE_SACRIFICED: "[sacrificare]",
}.items():
    fixed("undoing", _ban, _verbs, "")


@statement(
    "(non (si può/puoi @yours)/nessuno può) {first:undoing} {cards:pronoun} ((né/o)"
    " {second:undoing} (<it>/)/) "
    "({by:by_what}/)",
    "",
    -1,
    stative=True,
)
def _nobody_can(
    cards: Cards, by: Sources = ((), Player.BOTH), yours: bool = False, **bans: Ban
) -> Built:
    if yours and set(bans.values()) - {Ban.BE_SACRIFICED, Ban.BE_PROTECTED}:
        return None
    forbidden = _undergoing(tuple(bans.values()), by)
    return forbidden and tuple(replace(each, target=cards) for each in forbidden)


@statement(
    "non [potere] essere (evocat* @summon/<used>) {cards}|"
    "{cards} non [potere] essere (evocat* @summon/<used>)",
    "{cards} <cannot> be (summoned @summon/<used>)",
    1,
    stative=True,
)
def _nobody_brings(cards: Cards, summon: bool = False) -> Built:
    bans = _doing_to(cards, summon=summon) if cards.plural else None
    return (
        bans and tuple(replace(each, by=Player.BOTH) for each in bans if cards.whose is Whose.ANY)
    ) or None


for _ban, _deeds in {
    Ban.SUMMON: "evocazion(e/i)",
    Ban.ATTACK: "(<battle>/attacc(o/hi))",
    Ban.PLAY: "profezi(a/e)",
}.items():
    fixed("no_more", _ban, f"(niente/nessun/nessuna) {_deeds}", "")
statement("{ban:no_more} per ({by:player}/te/me)", "", stative=True)(
    lambda ban, by=Player.YOU: _forbid(ban, by=by)
)
action(
    "[giocare] (con (<the>/) (<his>/) man(o/i) ({suit}/) scopert*/a carte scoperte/con le carte"
    " (in mano/) scoperte)|"
    "[tenere] (<the>/) (<his>/) man(o/i) ({suit}/) scopert*",
    "[play] with (<his>/<yours>/an open) ({suit}/) hand* (revealed/open/)",
    stative=True,
)(lambda suit=None: _forbid(Ban.HIDE_HAND, suit=suit))


@rule(
    "segment",
    "per ((attaccare (con (lui/lei/questo mercenario)/)/far ~lo attaccare) @attacks/muover"
    " (~lo/~la)) (,/) "
    "{modal} {toll:payment}|per si muover (,/) {modal} {toll:payment}|"
    "può (attaccare @attacks/si muover) <only> se prima {toll:payment}",
    "",
)
def _toll(toll: Do, modal: str = "must", attacks: bool = False) -> Do | None:
    ban = _forbid(Ban.ATTACK if attacks else Ban.MOVE)
    way_out = Unless(replace(toll, subject=Player.YOU))
    return (
        Do((ban,), ITSELF, stative=True, of_card=None, asides=(way_out,))
        if modal == "must"
        else None
    )


@holds("<cannot> {bans} (mai/in (nessun/alcun) modo/)", "<cannot> {bans} (in any way/)")
def _cannot(bans: Bans) -> Bans:
    return bans


@rule("banned", "{bans}", "{bans}")
def _banned(bans: Bans) -> Do:
    return Do(bans, stative=True)


@holds(
    "[saltare/perdere] <the> (<yours>/<his>/) (<next> @next/) ((mossa/movimento/fase di "
    "movimento/tiro dei <dice>) @move/(fase di battaglia) @battle/lancio (dei/di) lifi)",
    "[skip/lose/miss] (<yours>/their/<his>/the/a) (next @next/) ((move/movement/movement phase) "
    "@move/(battle/combat) phase @battle/(lifi/) throw)",
)
def _skips(next: bool = False, move: bool = False, battle: bool = False) -> Do:
    ban = Ban.MOVE if move else Ban.ATTACK if battle else Ban.THROW
    asides = (Lasts(Duration(Span.NEXT_TURN, 1, Player.ACTIVE)),) if next else ()
    return Do((_forbid(ban),), of_card=None, asides=asides)


_A_TURN = "((per/a/al/ogni/in ogni/in un) turno/)"
fixed("limited", Stat.SUMMONS, "[evocare]", "[summon]")
fixed("limited", Stat.PROPHECIES, "<use>", "<use>")


@action(
    f"(non [potere] {{stat:limited}} più di/([potere]/) {{stat:limited}} (al massimo/massimo/"
    f"solo/soltanto/solamente)) {{number}} ({{noun}}/) {_A_TURN}|"
    f"[potere] {{stat:limited}} <a> sol* {{noun}} {_A_TURN}",
    "(<cannot> {stat:limited} more than/(can/may/) {stat:limited} (at most/only/no more than)/"
    "(can/may) only {stat:limited}) {number} ({noun}/) ((a/per/each) turn/)",
    -3,
    stative=True,
)
@rule(
    "limit_on",
    f"{{stat:limited}} più di {{number}} {{noun}} {_A_TURN}",
    "{stat:limited} more than {number} {noun} ((a/per/each) turn/)",
)
def _at_most(stat: Stat, number: int = 1, noun: Cards | None = None) -> Effect | None:
    piece = Piece.MERCENARY if stat is Stat.SUMMONS else Piece.PROPHECY
    if (noun is None and stat is Stat.PROPHECIES) or (
        noun and (noun.piece is not piece or noun.kind)
    ):
        return None
    return Effect(ALTER, amount=number, stat=stat, change=Change.AT_MOST)


rule("banned", "{limit_on}", "{limit_on}")(lambda limit_on: Do((limit_on,), stative=True))


@statement("proibisci <to> {opponent} di {do:banned}", "forbid {opponent} to {do:banned}")
def _forbidding(opponent: Player, do: Do) -> Built:
    """A deed, and not a state that would end with the battle that brings it about."""
    return tuple(replace(effect, by=opponent) for effect in do.effects)


# Immunity, and silence.
@predicate(
    "([essere] immun(e/i) <to>/[ignorare]/non [subire/temere/attivare] (gli effetti "
    "<of>/l'effetto <of>/)/non <is> (influenzat*/colpit*) <from>/non [fare] scattare/non"
    " [cadere/cascare] <in>) {by:agents}",
    "([be] (immune to/unaffected by/not affected by)/[ignore]/<cannot> ([trigger/spring]/[set] "
    "off)) {by:agents}",
    stative=True,
)
@predicate("immun(e/i) <to> {by:agents}", "(immune to/unaffected by) {by:agents}", stative=True)
@statement(
    "{by:agents} non [avere] (alcun/nessun/) effetto <on> {cards:object}|"
    "{by:agents} non [colpire/toccare] {cards}|{by:agents} non [fare] ~gli (niente/nulla)",
    "{by:agents} ([have] no effect on/<cannot> affect) {cards}",
    stative=True,
)
def _immune(by: Sources, cards: Cards = IMPLIED) -> Built:
    if by[1] is Player.YOU or Source.BATTLE in by[0]:
        return None
    return _forbid(
        Ban.BE_AFFECTED,
        target=cards,
        sources=by[0],
        by=Player.OPPONENT if by[1] is Player.OPPONENT else Player.YOU,
    )


@predicate(
    "([essere]/) immun(e/i) <to> blocc(o/hi) (e (<to>/) {by:agents}/)",
    "([be]/) immune to (blocks/blocking) (and {by:agents}/)",
    stative=True,
)
def _immune_to_blocks(by: Sources | None = None) -> Built:
    unblockable, immune = _forbid(Ban.BE_BLOCKED, target=IMPLIED), by and _immune(by)
    return (unblockable, immune) if isinstance(immune, Effect) else None if by else unblockable


@predicate(
    "[essere] immun(e/i) in battaglia (o <to> {by:agents}/)",
    "[be] immune in battle (or to {by:agents}/)",
    stative=True,
)
def _immune_in_battle(by: Sources = ((), Player.BOTH)) -> Built:
    if by[1] is not Player.BOTH or Source.BATTLE in by[0]:
        return None
    return _forbid(Ban.BE_AFFECTED, target=IMPLIED, sources=(Source.BATTLE, *by[0]))


predicate("[essere] immun(e/i) a tutto", "[be] immune to everything", stative=True)(
    lambda: _immune(((), Player.BOTH))
)


@statement(
    "{by:agents} non (si [attivare]/[scattare/funzionare]/[avere] (alcun/) effetto)",
    "{by:agents} (<cannot> (activate/trigger/work/go off)/[have] no effect)",
    stative=True,
)
def _never_go_off(by: Sources) -> Built:
    return _immune(by, _EVERYONE) if set(by[0]) <= {Source.TRAP, Source.SQUARE} else None


@predicate(
    "[perdere] (<the>/tutti i/ogni) (<his>/) <power>|non [avere] (più/) (<the>/alcun/) <power>|"
    "[essere] senza <power>",
    "[lose] (<his>/all (<his>/)/) <power>|[have] no <power>",
    stative=True,
)
def _has_no_power() -> Effect:
    return _silence(IMPLIED)


@statement(
    "<the> (<power> <of> {cards:object}/<his> <power>) (<is> (annullat*/disattivat*/sospes*/"
    "bloccat*)/non (si [attivare]/[funzionare/valere]/[avere] effetto/[potere] essere <used>))",
    "(the <power> of {cards}/{cards} ('s/) <power>/<his> <power>) "
    "(<is> (annulled/negated/silenced/cancelled)/<cannot> (work/be <used>))",
    stative=True,
)
@action(
    "[annullare/disattivare/togliere] (<the>/tutti i) ((poteri/effetti) <of> {cards:object}/"
    "<his> <power>/potere <to> {cards:object})|[annullare/togliere] (~ne/~gli) <the>"
    " poter(e/i)|[silenziare/zittire] {cards}",
    "[silence] {cards}|[annul/negate] (the (powers/effects) of {cards}/<his> <power>)",
)
def _silence(cards: Cards = IT) -> Effect:
    return _forbid(Ban.USE_POWER, target=cards)


statement(
    "senza (<the>/) (<his>/) poter(e/i)|con (i poteri/il potere) annullat*",
    "without <his> power*",
    1,
)(_silence)


@statement(
    "{lifi:one_lifi} non ([contare/valere/funzionare]/[avere] effetto) (per nessuno/(su di/per)"
    " (te/me) @yours/)",
    "{lifi:one_lifi} (<cannot> (count/work)/[have] no effect)",
    stative=True,
)
def _lifi_do_nothing(lifi: Lifi, yours: bool = False) -> Built:
    lifi = replace(lifi, whose=lifi.whose or Whose.OWN) if yours else lifi
    by = {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT}.get(lifi.whose, Player.BOTH)  # type: ignore[arg-type]
    return (
        _forbid(Ban.USE_LIFI, face=lifi.face, by=by)
        if lifi.amount == EVERY and not lifi.headless
        else None
    )


@action(
    "([ignorare]/[essere] immune <to>/non [subire]) {lifi:one_lifi}",
    "([ignore]/[be] immune to) {lifi:one_lifi}",
    stative=True,
)
def _ignores_lifi(lifi: Lifi) -> Built:
    return (
        _forbid(Ban.USE_LIFI, face=lifi.face)
        if lifi.face and lifi.whose is not Whose.ENEMY and not lifi.headless
        else None
    )


@statement(
    "{others:cards} non [potere] (superare/sorpassare/oltrepassare) ({cards}/la "
    "{cards:square_of}) (senza si fermar/(:/,/e) [dovere] si fermar (<on> (<his>/)"
    " casella/)/)|{others:cards} che [passare] <on> {cards:square_of} "
    "[dovere] si fermar",
    "{others:cards} <cannot> (pass/go past/move past) {cards}",
    stative=True,
)
def _bars_the_way(others: Cards, cards: Cards) -> Built:
    is_any_enemy = (
        others.whose is Whose.ENEMY
        and others.piece is Piece.MERCENARY
        and not (others.filters or others.kind)
    )
    cards = ITSELF if cards.article is Article.IMPLIED else cards
    return _forbid(Ban.BE_PASSED, target=cards) if is_any_enemy and others.plural else None


@rule(
    "segment",
    "(invece <of>/al posto <of>/anziché/rinunciando <to>) (((si muover/muover (~ti/~lo/~la)) (con"
    " i <dice>/)/muovere/"
    "mossa/movimento/(tirare/lanciare) i <dice>) @move/attaccare/ingaggiare battaglia)",
    "instead of ((moving/rolling (the <dice>/)) @move/attacking)",
)
def _giving_up(move: bool = False) -> Pay:
    """It must not have been done yet, and may not be done afterwards."""
    attacked = Amount(
        Measure.TIMES, trigger=Trigger(Occasion.ATTACKS, replace(_EVERYONE, whose=Whose.OWN))
    )
    not_yet = If(fact(Amount(Measure.DICE) if move else attacked, False), "only")
    ban = _forbid(Ban.MOVE if move else Ban.ATTACK, lasts=Duration(Span.TURN))
    return Pay(Do((ban,), Player.YOU, asides=(not_yet,)))


holds(
    "[rinunciare] (a ([muovere] (~ti/)/tirare i <dice>)/alla (tua/) mossa/al (tuo/) movimento)",
    "[give] up (your move/moving)",
)(lambda: replace(_giving_up(True).cost, subject=None))


statement("nessun {bare} ha (più/) <power>", "no {bare} has (any/a) <power>", stative=True)(
    lambda bare: _silence(replace(bare, scope=Scope.ALL, article=Article.NONE))
)


predicate(
    "[avere/essere/diventare/guadagnare] indistruttibil(e/i)",
    "[have/gain/be] indestructible",
    stative=True,
)(lambda: _forbid(Ban.BE_DESTROYED, target=IMPLIED))
fixed(
    "ban",
    (_forbid(Ban.ENTER_TOWER),),
    "essere (posizionat*/mess*) <on> (<a>/) torr(e/i)",
    "be (placed/put) on (a tower/towers)",
)
