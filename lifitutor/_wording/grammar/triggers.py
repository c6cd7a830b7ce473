"""What follows "when" and "whenever"."""

from typing import Any

from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Amount,
    Condition,
    Filter,
    Piece,
    Scope,
    Target,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Measure, Occasion, Player, Source, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.amounts import every
from lifitutor._wording.grammar.cards import having
from lifitutor._wording.grammar.conditions import KNOWN_ARTICLES, Bound, fact
from lifitutor._wording.grammar.rules import fixed, listed, passed_on, rule
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    IT,
    ITSELF,
    Article,
    Cards,
    Doing,
    Lifi,
    When,
    merged,
)
from lifitutor._words import Text

Triggers = tuple[Trigger, ...]
EFFECTS = (Source.PROPHECY, Source.POWER, Source.TRAP)
Sources = tuple[tuple[Source, ...], Player]
_FALLEN = Target(Scope.OPPOSING, filters=(Filter(Trait.DID, occasion=Occasion.DESTROYED),))
_WHOSE = {
    Player.YOU: Whose.OWN,
    Player.OPPONENT: Whose.ENEMY,
    Player.BOTH: Whose.ANY,
    HE: Whose.THEIR,
}


def as_subject(cards: Cards | None) -> Cards | None:
    """ "A mercenary" stands for any one."""
    if cards and cards.aimed:
        return None  # it would have to be chosen first
    if cards is None or cards.article in (*KNOWN_ARTICLES, Article.THE):
        return cards
    if cards.scope is Scope.ANY_NUMBER:
        return every(replace(cards, scope=Scope.ALL, is_several=True))
    if cards.count != 1 or cards.brings:
        return None
    return every(cards) if cards.scope in (Scope.CHOSEN, Scope.ALL) else cards


# By what: "by an enemy prophecy".
@rule(
    "agent",
    "(<a>/<the>/) (effett(o/i) <of> (<a>/)/) ({mine:my}/) {source} "
    "({whose:mine}/(<used>/controllat*) <from> ({opponent}/tuoi avversari) @theirs/)",
    "(<a>/the/) (effect* of (<a>/)/) ({whose:my}/) {source} (effect*/) "
    "(({opponent} controls/your opponents control/of {opponent}) @theirs/)",
)
@rule(
    "agent",
    "(<a>/<the>/) ((effett(o/i) <of> (<a>/)/) cart(a/e)/effett(o/i)) ({whose:mine}/)",
    "(<a>/the/) ({whose:my}/) (card*/card effect*/effect*)",
)
def _agent(
    source: Source | None = None,
    whose: Whose = Whose.ANY,
    mine: Whose | None = None,
    theirs: bool = False,
    opponent: object = None,
) -> Sources | None:
    whose = Whose.ENEMY if theirs else mine or whose
    by = {Whose.ANY: Player.BOTH, Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT}.get(whose)
    return ((source,) if source else EFFECTS, by) if by else None


fixed("agent", ((Source.BATTLE,), Player.BOTH), "(una/la/) battaglia", "(a/) battle|combat")
fixed("agent", ((), Player.OPPONENT), "{opponent}", "{opponent}", 1)


@rule(
    "agents",
    "{agent} ((,/) (<or>/<and>/né/,) (<from>/<to>/<of>/in/) {more:agents}/)",
    "{agent} ((or/and/nor/,) (by/from/to/) {more:agents}/)",
)
def _agents(agent: Sources, more: Sources | None = None) -> Sources | None:
    if more is None:
        return agent
    by = {agent[1], more[1]} - {Player.BOTH} or {Player.BOTH}
    sources = tuple(source for source in Source if source in agent[0] + more[0])
    return (sources, by.pop()) if len(by) == 1 and agent[0] and more[0] else None


passed_on(
    "by_what",
    "(,/) (né/) (<from>/in/per/tramite/(a causa/per colpa/per effetto) <of>/grazie <to>/con) "
    "{agents} ((e/ma/,) non in battaglia/)",
    "(by/in/through/because of) {agents}",
)

# What befalls a card, with its verb.
_IS = "(<is>/[essere] stat*)"
_IS_EN = "(<is>/was/has been/)"
BEFALLS = listed(
    "befalls",
    {
        Occasion.SUMMONED: Text(f"{_IS} (evocat*/schierat*/calat*)|evocat*", f"{_IS_EN} summoned"),
        Occasion.REVIVED: Text(
            f"{_IS} (riportat* in vita/resuscitat*) (dalla <grave>/)|"
            f"[tornare/ritornare] (in vita (dalla <grave>/)/(in <play>/) dalla <grave>)|"
            f"[risorgere/resuscitare/rinascere]",
            f"{_IS_EN} (revived/brought back to life)|[come] back (to life/from the <grave>)",
        ),
        Occasion.ENTERS: Text(
            "[entrare] (in <play>/)|[scendere/arrivare] in (campo/gioco)|arriva|"
            "<is> (mess*/giocat*/calat*/schierat*) in <play>",
            "[enter] (<play>/)|[come] into play|[arrive]",
        ),
        Occasion.DISCARDED: Text(
            f"{_IS} scartat* (/dalla (<yours>/) mano)|scartat*",
            f"{_IS_EN} discarded (/from (your/the) hand)",
        ),
        Occasion.SACRIFICED: Text(f"{_IS} sacrificat*|sacrificat*", f"{_IS_EN} sacrificed"),
        Occasion.LEAVES: Text(
            "[lasciare] (il gioco/<the> <board>)|[uscire] dal (gioco/campo/terreno)",
            "[leave] <play>",
        ),
        Occasion.RETURNED: Text(
            "[tornare/ritornare] in mano|<is> (rimandat*/riportat*) in mano",
            f"[return] to (the/<his> <owner> 's/your/) hand|{_IS_EN} returned to (the/your/) hand",
        ),
        Occasion.DRAWN: Text(f"{_IS} pescat*", f"{_IS_EN} drawn"),
        Occasion.MOVES: Text(
            "(si [muovere/spostare]/<is> moss*) (con i dadi (/numerati)/)|"
            "[avanzare] con i dadi (numerati/)|si è moss*|usa i dadi (numerati/)",
            "([move]/<is> moved) ((by/with) the (numbered/) dice/)",
        ),
        Occasion.PUSHED: Text(
            "<is> (fatt* (indietreggiare/arretrare)/spint* indietro)|[indietreggiare/arretrare]",
            "<is> (pushed/moved) back",
        ),
        Occasion.BLOCKED: Text("[venire] bloccat*", "[become/get] blocked"),
        Occasion.SPRINGS: Text(
            "[fare] scattare un trabocchetto|[attivare] un trabocchetto|"
            "[finire/cadere/capitare/cascare/incappare] (su/in/sopra) un trabocchetto",
            "([spring/trigger]/[set] off/[land] on) a trap",
        ),
        Occasion.ACTIVATES: Text(
            "[attivare] una casella speciale", "[activate/trigger] a special square"
        ),
        Occasion.USES_POWER: Text(
            "<use> (il <his>/un (<his>/)) (potere/effetto)",
            "<use> (<his>/a/an) (power/effect/ability)",
        ),
        Occasion.USES_AGGRESSION: Text("<use> <aggression>", "<use> <aggression>"),
        Occasion.PLAYED: Text("<is> (giocat*/attivat*/usat*)", "<is> <used>"),
        Occasion.ANNULLED: Text(
            "<is> (annullat*/neutralizzat*) (/in questo modo)",
            "<is> (annulled/negated/cancelled/countered)",
        ),
        Occasion.LANDS: Text(
            "si [fermare]|[terminare] (il/il suo) movimento",
            "[land/stop]|[end] <his> (move/movement)",
        ),
    },
)
BY_SOURCES = listed(
    "suffers",
    {
        Occasion.DESTROYED: Text(
            f"{_IS} (distrutt*/uccis*/eliminat*)|distrutt*|[morire]",
            f"{_IS_EN} (destroyed/killed)|[die]",
        ),
        Occasion.CHOSEN: Text(
            "<is> (scelt*/pres*) (come bersaglio/)|<is> (bersagliat*/pres* di mira)|"
            "[diventare] (il/) bersaglio",
            "<is> (targeted/chosen as a target)|[become] (the/a) target",
        ),
    },
)
IN_BATTLE = listed(
    "fights",
    {
        Occasion.ATTACKS: Text(
            "<attack>|è (lui/lei) (a/ad) (ingaggiare battaglia/attaccare)", "<attack>"
        ),
        Occasion.ATTACKED: Text(
            "[venire/essere] attaccat*|<is> scelt* come bersaglio (per/di) un attacco|"
            "[subire] un attacco|[difendere]|si [difendere]",
            "<is> attacked|attacked|<is> targeted for an attack|[defend]",
        ),
        Occasion.FIGHTS: Text("[combattere/lottare]|[entrare] in battaglia", "[fight/battle]"),
        Occasion.FOUGHT: Text(
            "[avere] combattuto|[finire/terminare] una battaglia", "[have] (fought/battled)"
        ),
        Occasion.WINS: Text(
            "[vincere] ((una/la/in/uno) <battle>/)|ha vinto (una/la) battaglia|"
            "[uscire] (vincitore/vincitrice/vittorios*) da <a> <battle>",
            "[win] ((a/the/in) <battle>/)",
        ),
        Occasion.LOSES: Text(
            "[perdere] (una/la/in/uno) <battle>|perde|<is> sconfitt* (in battaglia/)",
            "[lose] (a/the/in) <battle>|loses|<is> (defeated/beaten)",
        ),
        Occasion.TIES: Text(
            "[pareggiare] ((una/la/in) <battle>/)", "[tie/draw] (a/the) <battle>|[tie]"
        ),
    },
)


@rule(
    "event_of",
    "{occasion:befalls} ({by:by_what}/)|{occasion:suffers} ({by:by_what}/<of> {by:agents}/)",
    "{occasion:befalls} ({by:by_what}/)|{occasion:suffers} ({by:by_what}/of {by:agents}/)",
)
@rule(
    "event_of",
    "{occasion:suffers} ({by:by_what}/) e (mandat*/mess*) <in> tomba|"
    "{occasion:suffers} ({by:by_what}/) e mandat* alla tomba",
    "{occasion:suffers} ({by:by_what}/) and sent to the (grave/gy/graveyard)",
)
def _event_of(occasion: Occasion, by: Sources = ((), Player.BOTH)) -> Trigger:
    return Trigger(occasion, IMPLIED, by[1], sources=by[0])


@rule(
    "event_of",
    "{occasion:suffers} (in battaglia @in_battle/) <from> {other:object}",
    "{occasion:suffers} (in battle @in_battle/) (by/with) {other:cards}",
    1,
)
def _suffers_from(occasion: Occasion, other: Cards, in_battle: bool = False) -> Trigger | None:
    by = as_subject(other)
    fits = (
        by is not None
        and (by.piece is Piece.MERCENARY or by.article in KNOWN_ARTICLES or by.scope in KNOWN)
        and by.article is not Article.THE
    )
    return (
        Trigger(occasion, IMPLIED, other=by, sources=(Source.BATTLE,) * in_battle) if fits else None
    )


fixed(
    "event_of",
    Trigger(Occasion.DESTROYED, IMPLIED, sources=(Source.BATTLE,)),
    "[perdere] una battaglia e ([morire]/<is> distrutt*)|[cadere] in battaglia",
    "[fall] in battle",
)


@rule(
    "event_of",
    "(<is> evocat*/[entrare] in <play>) <from> (<yours>/una/) {zone}",
    "(<is> summoned/[enter] (<play>/)) from (the/a/your) {zone}",
)
def _comes_from(zone: Zone) -> Trigger:
    return Trigger(Occasion.ENTERS, IMPLIED, zone=zone)


@rule("a_tower", "(<the>/) {whose:tower}", "{whose:tower}")
def _whoever_holds(whose: Whose) -> Cards | None:
    """To attack a tower is to attack who is on it."""
    return merged(
        Cards(piece=Piece.MERCENARY, article=Article.NONE), having(Trait.ON_TOWER, whose=whose)
    )


@rule(
    "event_of",
    "{occasion:fights} {spot}|{occasion:suffers} {spot}",
    "{occasion:fights} {spot}|{occasion:suffers} {spot}",
    1,
)
def _happens_there(occasion: Occasion, spot: Cards) -> Trigger:
    return Trigger(occasion, replace(IMPLIED, filters=spot.filters))


@rule("event_of", "{occasion:fights} {other:a_tower}", "{occasion:fights} {other:a_tower}")
@rule(
    "event_of",
    "{occasion:fights} ((contro/con/<from>/@bare) {other:object}/)",
    "{occasion:fights} ((against/with/by/@bare) {other:cards}/)",
)
def _battle_event(
    occasion: Occasion, other: Cards | None = None, bare: bool = False
) -> Trigger | None:
    if other is None:
        return Trigger(occasion, IMPLIED)
    if bare and occasion not in (Occasion.ATTACKS, Occasion.FIGHTS, Occasion.FOUGHT):
        return None  # they are the next verb's subject
    other = as_subject(other)
    return Trigger(occasion, IMPLIED, other=other) if other else None


@rule(
    "event_of",
    "[sconfiggere/battere] {other:cards} (in battaglia/)|"
    "[distruggere/uccidere] @falls ({other:cards} in battaglia/in battaglia {other:cards}) "
    "(e manda ~lo (alla/nella) tomba/)",
    "[defeat/beat] {other:cards} (in battle/)|[destroy/kill] @falls {other:cards} (in/by) battle",
)
@rule(
    "event_of",
    "[distruggere/uccidere] @falls {other:cards}",
    "[destroy/kill] @falls {other:cards}",
    2,
)
def _defeats(other: Cards, falls: bool = False) -> Trigger | None:
    if other.piece is not Piece.MERCENARY:
        return None
    is_anyone = (
        other.piece is Piece.MERCENARY
        and not (other.filters or other.kind)
        and other.article is Article.NONE
    )
    win = _battle_event(Occasion.WINS, None if is_anyone else other)
    return replace(win, sources=(Source.BATTLE,)) if win and falls else win


@rule(
    "event_of",
    "[superare/sorpassare/scavalcare/oltrepassare] {other:cards} (si muovendo/)",
    "[pass/overtake] (over/) {other:cards}",
)
def _passes(other: Cards) -> Trigger | None:
    return _battle_event(Occasion.PASSES, other)


@rule(
    "event_of",
    "([finire/andare/arrivare]/<is> (mandat*/mess*)) ((<from> {zone}/dal (terreno/campo/gioco) "
    "@play)/) (<in>/<to>) (<yours>/una/) (tomba/cimitero) ((<from> (<yours>/) {zone}/dal "
    "(terreno/campo (di battaglia/)/gioco) @play)/da (ovunque/qualsiasi zona)/in qualsiasi modo/)",
    "([go]/<is> (sent/put)) ((from (the/your) {zone}/from <play> @play)/) <to> (the/a/your) "
    "(grave/graveyard/gy) ((from (the/your) {zone}/from <play> @play)/from anywhere/)|"
    "[reach] the grave",
)
def _buried(zone: Zone | None = None, play: bool = False) -> Trigger:
    return Trigger(Occasion.BURIED, IMPLIED, zone=Zone.PLAY if play else zone)


@rule(
    "event_of",
    "([finire/arrivare/capitare/atterrare/salire]/si [fermare]/[terminare/concludere/finire] "
    "<the> (<his>/) (movimento/mossa)) {spot}|[raggiungere/conquistare] (la/) {spot:reached}",
    "([land/stop/arrive]/[end] <his> (move/movement)) {spot}|[reach] {spot:reached}",
)
def _lands(spot: Cards) -> Trigger | None:
    # To reach a half is to enter it, which a mere landing there need not be.
    if any(each.trait is Trait.IN_HALF for each in spot.filters):
        return None
    return Trigger(Occasion.LANDS, replace(IMPLIED, filters=spot.filters))


@rule("reached", "{whose:tower}", "{whose:tower}")
def _a_tower(whose: Whose) -> Cards:
    return having(Trait.ON_TOWER, whose=whose)


fixed("reached", having(Trait.ON_SPECIAL), "una casella speciale", "a special square")
fixed(
    "event_of", Trigger(Occasion.LANDS, IMPLIED, zone=Zone.THOSE), "{lands}", "{lands}", -1
)  # on this trap


@rule(
    "events_of",
    "{event_of} ((<or>/,) (quando/se/) {more:events_of}/)",
    "{event_of} ((or/,/, or) {more:events_of}/)",
)
def _events_of(event_of: Trigger, more: Triggers = ()) -> Triggers:
    return (event_of, *more)


@rule(
    "event",
    "({cards}/) {events_of} ((sotto il <yours> controllo/sul <yours> terreno) @yours/sotto il "
    "controllo (avversario/dell' avversario/di un avversario/del tuo avversario) @theirs/)",
    "({cards}/) {events_of} (under your control @yours/under (an/your/the) opponent 's control "
    "@theirs/)",
)
@rule(
    "event",
    "(questo (mercenario/)/questa carta/(<the>/) ~self) o un altro {cards:any_one} {events_of}",
    "(this (card/mercenary/)/~self) or another {cards:any_one} {events_of}",
)
def _event(
    events_of: Triggers, cards: Cards = IMPLIED, yours: bool = False, theirs: bool = False
) -> Triggers | None:
    found, whose = [], Whose.OWN if yours else Whose.ENEMY if theirs else Whose.ANY
    for trigger in events_of:
        where = trigger.subject or IMPLIED
        subject = as_subject(cards)
        subject = subject and merged(subject, Cards(whose=whose, filters=where.filters))
        if subject is None:
            return None
        found.append(replace(trigger, subject=subject))
    return tuple(found)


rule("any_one", "{bare}", "{bare}")(lambda bare: replace(bare, article=Article.NONE))


@rule("event", "{events_of:inverted} {cards}", "")
def _event_before_its_card(events_of: Triggers, cards: Cards) -> Triggers | None:
    """In "quando entra in gioco tutti i nemici arretrano" they are the next verb's subject."""
    return None if cards.plural or cards.scope is Scope.ALL else _event(events_of, cards)


@rule("inverted", "{occasion:befalls}|{occasion:suffers}", "")
def _inverted(occasion: Occasion) -> Triggers:
    return (Trigger(occasion, IMPLIED),)


fixed("inverted", (Trigger(Occasion.LANDS, IMPLIED, zone=Zone.THOSE),), "{lands}", "", -3)
fixed(
    "event",
    (Trigger(Occasion.LANDS, IMPLIED, zone=Zone.THOSE),),
    "(questa carta/il trabocchetto/) ([scattare]/si [attivare])",
    "(it/this card/this trap) (goes off/is sprung/is triggered/triggers)",
)

# What a player does.
passed_on("doer", "{player}|{anybody}", "{player}|{anybody}")
fixed("doer", Player.OPPONENT, "lui", "", 2)
_DONE_TO = {
    Occasion.SUMMONED: ("[evocare/schierare/calare]", "[summon]"),
    Occasion.PLAYED: ("<use>", "<use>"),
    Occasion.DISCARDED: ("[scartare]", "[discard]"),
    Occasion.SACRIFICED: ("[sacrificare]", "[sacrifice]"),
    Occasion.DRAWN: ("[pescare]", "[draw]"),
    Occasion.MOVES: ("[muovere/spostare]", "[move]"),
    Occasion.REVIVED: ("[riportare] in vita", "[revive]"),
    Occasion.DESTROYED: ("(perdi/perdo)", "lose"),
    Occasion.ATTACKS: ("[attaccare] con", "[attack] with"),
}
for _occasion, _words in _DONE_TO.items():
    fixed("does_to", _occasion, f"(sta per/) {_words[0]}", f"(would/) {_words[1]}")
fixed("event", (Trigger(Occasion.ATTACKED, IT),), "attaccano <it>", "", -2)
fixed(
    "event",
    (
        Doing(
            Occasion.ATTACKED, every(Cards(whose=Whose.OWN, piece=Piece.MERCENARY)), doer=Player.YOU
        ),
    ),
    "si viene attaccati|attaccano (~ti/~mi)|<the> {opponent} attacca (~ti/~mi)",
    "{opponent} attacks (you/me)",
    -1,
)
fixed("event", (Trigger(Occasion.DISCARDED, IT),), "fanno (~ti/~mi) <it> scartare", "")


@rule("event", "(a/ad) attaccare <it> è {other:cards}", "")
def _attacked_by(other: Cards) -> Triggers | None:
    trigger = _battle_event(Occasion.ATTACKED, other)
    return (trigger,) if trigger else None


fixed(
    "event",
    (Trigger(Occasion.USES_POWER, Cards(Scope.ALL, piece=Piece.MERCENARY, article=Article.NONE)),),
    "<is> <used> (un potere/(il potere/l'effetto) di un mercenario)",
    "a (mercenary's/) (power/effect) is <used>",
)
fixed(
    "event",
    (Trigger(Occasion.LANDS, IMPLIED, zone=Zone.THOSE),),
    "(questo trabocchetto/) viene (attivato/innescato)",
    "this is sprung",
    -1,
)
fixed("event", (Doing(Occasion.SUMMONED, IT),), "[mettere] <it> in <play>", "")
fixed("does", Occasion.SUMMONED, "[evocare]", "[summon]")
fixed("does", Occasion.DRAWN, "[pescare]", "[draw]")
fixed("does", Occasion.DISCARDED, "[scartare]", "[discard]")
fixed("does", Occasion.MOVES, "[muovere]", "[move]")
fixed("does", Occasion.ATTACKS, "<attack>", "<attack>")
fixed("does", Occasion.WINS, "[vincere] una battaglia", "[win] a battle")
fixed(
    "does",
    Occasion.LOSES,
    "[perdere] una battaglia|(hai/ho) appena perso una battaglia",
    "[lose] a battle",
)
fixed(
    "does",
    Occasion.USES_POWER,
    "<use> (un potere/il potere di un (suo/) mercenario/l'effetto di un mercenario)",
    "<use> (a power/a mercenary ('s/) (power/effect))",
)
fixed("does", Occasion.USES_AGGRESSION, "<use> (un'/l'/una) aggressività", "<use> (an/) aggression")


@rule(
    "event",
    "({doer}/) ({occasion:does_to} {cards}/{occasion:does})",
    "{doer} ({occasion:does_to} {cards}/{occasion:does})",
    1,
)
def _does(
    occasion: Occasion, doer: Player | None = None, cards: Cards | None = None
) -> Triggers | None:
    piece = Piece.CARD if occasion in (Occasion.DRAWN, Occasion.DISCARDED) else Piece.MERCENARY
    subject = as_subject(cards or Cards(piece=piece, article=Article.NONE))
    if subject is None or doer is HE or (whose := _WHOSE.get(doer or Player.YOU)) is None:
        return None
    if subject.scope is Scope.ALL:
        subject = merged(
            replace(subject, whose=Whose.ANY) if subject.whose is Whose.THEIR else subject,
            Cards(whose=whose),
        )
    return (Doing(occasion, subject, doer=doer),) if subject else None


@rule("event", "{doer} [attaccare] {cards}|attaccano {cards}", "{doer} [attack] {cards}", 1)
def _attacks(cards: Cards, doer: Player = Player.OPPONENT) -> Triggers | None:
    subject = as_subject(cards)
    return (
        (Doing(Occasion.ATTACKED, subject, doer=doer),)
        if subject and doer is Player.OPPONENT
        else None
    )


@rule(
    "event",
    "{doer} [distruggere/uccidere] ((~ti/~mi) @yours/) {cards}|"
    "(distruggono/uccidono) (~ti/~mi) {cards} @yours",
    "{doer} [destroy] {cards}",
    1,
)
def _destroys(cards: Cards, doer: Player = Player.OPPONENT, yours: bool = False) -> Triggers | None:
    subject = as_subject(merged(cards, Cards(whose=Whose.OWN)) if yours else cards)
    return (
        (Doing(Occasion.DESTROYED, subject, doer, doer=doer),)
        if subject and doer is Player.OPPONENT
        else None
    )


@rule("event", "{agent} [distruggere] {cards}", "{agent} [destroy] {cards}")
def _destroyed_by(agent: Sources, cards: Cards) -> Triggers | None:
    subject = as_subject(cards)
    return (
        (Doing(Occasion.DESTROYED, subject, agent[1], sources=agent[0], doer=Player.YOU),)
        if subject and agent[0]
        else None
    )


@rule(
    "event",
    "{doer} <use> {agent} che (([scegliere/prendere/avere] come bersaglio/[bersagliare/colpire]) "
    "{cards}/[scegliere] {cards} come bersaglio)",
    "{doer} <use> {agent} that [target] {cards}",
)
def _aims(doer: Player, agent: Sources, cards: Cards) -> Triggers | None:
    return _targets((agent[0], doer), cards) if doer is not HE else None


@rule(
    "event",
    "({agent}/<is> <used> {agent} che) (([scegliere/prendere] come bersaglio/[bersagliare/"
    "colpire]) {cards}/[scegliere] {cards} come bersaglio)",
    "{agent} [target] {cards}",
)
def _targets(agent: Sources, cards: Cards) -> Triggers | None:
    subject = as_subject(cards)
    return (Trigger(Occasion.CHOSEN, subject, agent[1], sources=agent[0]),) if subject else None


@rule(
    "event",
    "({by:to_player}/) [uscire/capitare] ({by:to_player}/) {lifi:one_lifi} ({by:to_player}/)|"
    "({by:doer}/) ([ottenere]/<roll>) {lifi:one_lifi}|"
    "({by:to_player}/) [uscire] (il/un/) {lifi:a_face}",
    "{by:doer} (<roll>/[get]) {lifi:one_lifi}|{lifi:one_lifi} (comes up/is thrown/is rolled) "
    "(for {by:player}/)",
)
def _throws(lifi: Lifi, by: Player = Player.YOU) -> Triggers | None:
    is_one = (
        lifi.amount in (1, Amount(Measure.ALL)) if lifi.face else lifi.amount == Amount(Measure.ALL)
    )
    return (
        (Trigger(Occasion.THROWS, by=by, face=lifi.face),) if is_one and not lifi.headless else None
    )


@rule(
    "event",
    "({by:doer}/) (<use>/[spendere]) {lifi:one_lifi}",
    "{by:doer} (<use>/[spend]) {lifi:one_lifi}",
)
def _spends(lifi: Lifi, by: Player = Player.YOU) -> Triggers | None:
    return (
        (Trigger(Occasion.SPENDS, by=by, face=lifi.face),)
        if lifi.amount == 1 and not lifi.headless
        else None
    )


OF_A_PLAYER = listed(
    "player_does",
    {
        Occasion.ROLLS: Text(
            "(<roll>/[avere] (tirato/lanciato)) i (dadi numerati/<dice>)",
            "(<roll>/[have] rolled) (the/<yours>/their/) <dice>|[roll]",
        ),
        Occasion.THROWS: Text(
            "([lanciare/tirare]/[avere] (tirato/lanciato)) i lifi",
            "([throw/roll]/[have] thrown) (the/<yours>/their) lifi",
        ),
        Occasion.SKIPS: Text("[saltare] (un/il) turno", "[skip] (a/<yours>/their) turn"),
    },
)


@rule("event", "({by:doer}/) {occasion:player_does}", "{by:doer} {occasion:player_does}")
def _player_does(occasion: Occasion, by: Player = Player.YOU) -> Triggers:
    return (Trigger(occasion, by=by),)


@rule("event", "(finisce @ends/inizia) il {turn:a_turn}", "{turn:a_turn} (ends @ends/starts)", 2)
def _turn_event(turn: tuple[Player | None, int], ends: bool = False) -> Triggers:
    return (
        Trigger(Occasion.TURN_ENDS if ends else Occasion.TURN_STARTS, by=turn[0] or Player.BOTH),
    )


_WORDS: dict[str, Any] = {
    "when": ("quando/(non/) appena/dopo che/nel momento in cui", "when/after/as soon as/once/as"),
    "first": ("la prima volta che", "the first time"),
    "whenever": (
        "ogni volta che/ogniqualvolta/ogni qualvolta/tutte le volte che",
        "whenever/each time/every time",
    ),
    "if": ("se/qualora/nel caso (in cui/)", "if/should"),
    "only": ("(solo/soltanto/solamente) (quando/dopo che)", "only (when/after)"),
    "next": ("la prossima volta che", "(the/) next time"),
}
for _word, (_it, _en) in _WORDS.items():
    fixed("when", _word, f"({_it})", f"({_en})")


@rule(
    "segment",
    "{word:when} {event} (per la {nth:ordinal} volta (in ogni turno/in un turno/)/)|"
    "{word:first_each_turn} {event}",
    "{word:when} {event} (for the {nth:ordinal} time (each turn/)/)",
)
def when_of(word: Any, event: Triggers, nth: int = 0) -> When | None:
    when = When(event, "first" if nth == 1 else word, nth or 1)
    if not any(each.occasion is Occasion.WINS and each.sources for each in event):
        return when
    # To destroy in battle is more than to win it: the loser may be saved.
    win, has_fallen = replace(event[0], sources=()), fact(Amount(Measure.CARDS, _FALLEN))
    return replace(when, triggers=(win,), conditions=has_fallen) if len(event) == 1 else None


@rule(
    "segment",
    "((all'inizio/prima) della/((alla fine/al termine) della/dopo la) @after) battaglia (,/) "
    "(se/quando) {event}",
    "(at the (start/beginning) of/(at the end of/after) @after) (the/a) battle (,/) if {event}",
    -1,
)
def _around_a_battle(event: Triggers, after: bool = False) -> When | None:
    occasion = event[0].occasion
    if after and occasion is Occasion.FIGHTS:
        return When((replace(event[0], occasion=Occasion.FOUGHT),))
    is_before = occasion in (Occasion.ATTACKS, Occasion.ATTACKED, Occasion.FIGHTS)
    return when_of("when", event) if occasion in IN_BATTLE and is_before != after else None


@rule("segment", "per ogni {other:bare} che [sconfiggere/battere]", "")
@rule("segment", "per ogni {other:bare} che [uccidere/distruggere] @falls (in battaglia/)", "")
def _for_each_beaten(other: Cards, falls: bool = False) -> When | None:
    win = _defeats(replace(other, article=Article.NONE), falls)
    return when_of("whenever", (win,)) if win else None


@rule(
    "segment",
    "(chi/chiunque) {occasion:does_to} {cards}",
    "(whoever/anyone who) {occasion:does_to} {cards}",
    3,
)
def _whoever_does(occasion: Occasion, cards: Cards) -> When | None:
    event = _does(occasion, Player.BOTH, cards) if cards.article is Article.NONE else None
    return When(event, "whenever") if event else None


fixed(
    "segment",
    When(
        (Trigger(Occasion.FOUGHT, ITSELF),),
        "whenever",
        conditions=fact(
            Amount(Measure.CARDS, Target(Scope.THIS, filters=(Filter(Trait.ATTACKING),)))
        ),
    ),
    "dopo (aver attaccato/ogni (suo/) attacco)",
    "after (attacking/each attack)",
)
fixed(
    "segment",
    When((Trigger(Occasion.THROWS, by=Player.YOU),), "whenever"),
    "(a/ad) ogni <yours> lancio (dei lifi/)",
    "on each of your throws",
)


@rule(
    "segment",
    "prima di (attaccare/ingaggiare battaglia) @attacks|"
    "prima di (combattere/ogni (sua/) battaglia)|(in/a) ogni (sua/) battaglia",
    "before (attacking @attacks/fighting/each battle)",
)
def _before(attacks: bool = False) -> When:
    return When((Trigger(Occasion.ATTACKS if attacks else Occasion.FIGHTS, ITSELF),), "whenever")


@rule(
    "segment",
    "{word:when} ({by:doer}/) (con i <dice>/) ([fare/ottenere]/<roll>) ((un/) (numero/tiro/) "
    "doppio/{range}) (con i <dice>/con i dadi)|"
    "{word:when} ({by:doer}/) (con i <dice>/) ([fare/ottenere]/<roll>) (un/) (numero/tiro/) doppio",
    "{word:when} {by:doer} [roll] ((a double/doubles) ((with/on) the <dice>/)/{range} (with/on) "
    "the <dice>)",
)
def _when_rolled(
    word: Any, by: Player = Player.YOU, range: tuple[Bound, ...] | None = None
) -> When:
    conditions = (
        fact(Amount(Measure.DOUBLE))
        if range is None
        else tuple(Condition(Amount(Measure.DICE), *each) for each in range)
    )
    return When((Trigger(Occasion.ROLLS, by=by),), word, conditions=conditions)


_WOULD = "([stare] per/dovesse/dovrebbe/verrebbe/sarebbe) ((essere/venire/) distrutt*/morire)"


@rule(
    "segment",
    f"({{word:when}}/{{word:first_each_turn}}) ({{cards}}/) {_WOULD} ({{by:by_what}}/)",
    "{word:when} {cards} (would be/is about to be) destroyed ({by:by_what}/)|"
    "{word:when} {cards} would die",
)
def _would(word: str, cards: Cards = IMPLIED, by: Sources = ((), Player.BOTH)) -> When | None:
    subject = as_subject(cards)
    doom = Trigger(Occasion.DESTROYED, subject, by[1], sources=by[0])
    return (
        None
        if subject is None or word == "next"
        else When((doom,), "would", 0 if word == "first" else 1)
    )


@rule(
    "segment",
    "{word:when} {cards} (sta per/stanno per) essere evocat*",
    "{word:when} {cards} would be summoned",
)
def _about_to_come(word: Any, cards: Cards) -> When | None:
    subject = as_subject(cards)
    return When((Trigger(Occasion.SUMMONED, subject),), word) if subject else None


@rule(
    "segment",
    "{word:when} ({cards}/) ([stare] per/dovesse/dovrebbe) (andare/finire/essere "
    "(mess*/mandat*)) (<in>/<to>) (una/) <grave> (da qualsiasi zona/)",
    "{word:when} {cards} would (go/be (put/sent)) <to> (the/a) <grave> (from anywhere/)",
)
def _about_to_be_buried(word: Any, cards: Cards = IMPLIED) -> When | None:
    subject = as_subject(cards)
    return When((Trigger(Occasion.BURIED, subject),), word) if subject else None


for _occasion, _it, _en in (
    (
        Occasion.SUMMONED,
        "all'evocazione|alla sua evocazione|al momento (dell'/della sua) evocazione|"
        "dopo (l'/la sua) evocazione|una volta evocat*",
        "on (summon/being summoned)",
    ),
    (Occasion.DESTROYED, "alla sua (morte/distruzione)", "on <his> death"),
    (
        Occasion.ENTERS,
        "(all'ingresso/all'entrata) (in <play>/)|(al suo ingresso/alla sua entrata) (in <play>/)|"
        "entrando (in <play>/)",
        "on (entering play/arrival)",
    ),
    (
        Occasion.WINS,
        "dopo (ogni/una) (battaglia vinta/vittoria)|dopo aver vinto una battaglia|"
        "(per/) ogni battaglia (vinta/che vince)|a ogni vittoria|vint* <a> <battle>",
        "after winning a battle|after each (win/victory)",
    ),
    (
        Occasion.FOUGHT,
        "(dopo/alla fine di/al termine di) ogni (sua/) battaglia|dopo aver combattuto|"
        "(dopo/alla fine di/al termine di) una battaglia (a/) cui ha (partecipato/preso parte)",
        "after (each battle/fighting)",
    ),
    (
        Occasion.FIGHTS,
        "(prima di/all'inizio di) una (sua/) battaglia|all'inizio della battaglia",
        "before a battle",
    ),
    (Occasion.ATTACKS, "(a/ad/per) ogni (suo/) attacco", "on each attack"),
    (
        Occasion.TIES,
        "in caso di (pareggio/parità) (in battaglia/)|"
        "se (la/una sua) battaglia (finisce/termina) (in (parità/pareggio)/pari)",
        "(on/in/in case of) a tie|if (the/its) battle (is a tie/is tied/ends in a (tie/draw))",
    ),
):
    fixed("segment", When((Trigger(_occasion, ITSELF),), "whenever"), _it, _en)
fixed(
    "segment",
    When((Trigger(Occasion.ROLLS, by=Player.YOU),)),
    "dopo aver (tirato/lanciato) i <dice>|dopo il (tiro/lancio) dei <dice>",
    "after rolling (the <dice>/)",
)
fixed(
    "segment",
    When((Trigger(Occasion.WINS, ITSELF),), "first"),
    "dopo la (sua/) prima (battaglia vinta/vittoria)",
    "after <his> first (win/victory)",
)
fixed(
    "segment",
    When((Trigger(Occasion.THROWS, by=Player.YOU),)),
    "dopo aver (tirato/lanciato) i lifi|dopo il (tiro/lancio) dei lifi",
    "after throwing the lifi",
)
fixed(
    "segment",
    When((Trigger(Occasion.FIGHTS, ITSELF),), "whenever"),
    "all'inizio di (ogni/una) sua battaglia",
    "at the start of each of <his> battles",
)


fixed("first_each_turn", "first", "la prima volta (in ogni/per/di ogni) turno che", "")


fixed(
    "segment",
    When((Trigger(Occasion.FOUGHT, IMPLIED),), "next"),
    "(dopo (la/quella)/(alla fine/al termine) (della/di quella)/a fine) battaglia",
    "(after/at the end of) (the/that) battle",
)


rule("a_face", "{face}", "")(lambda face: Lifi(face=face))
fixed(
    "segment",
    When((Trigger(Occasion.TIES, ITSELF),), "whenever"),
    "(se/quando) (una/la) battaglia (che coinvolge/con/in cui combatte/di) (questa carta/questo "
    "mercenario) (finisce/termina) (in (parità/pareggio)/pari)",
    "(if/when) a battle (involving/with) this (card/mercenary) ends in a (tie/draw)",
)


@rule(
    "event",
    "{cards:a_tower} <is> attaccata|({doer} [attaccare]/attaccano) {cards:a_tower}",
    "{cards:a_tower} is attacked|{doer} [attack] {cards:a_tower}",
    -1,
)
def _attacks_a_tower(cards: Cards, doer: Player = Player.OPPONENT) -> Triggers | None:
    return _attacks(replace(cards, whose=Whose.OWN), doer)
