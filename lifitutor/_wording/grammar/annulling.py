"""What an annul is confined to."""

from itertools import pairwise
from typing import Any

from lifitutor._effects.annul import ANNUL
from lifitutor._game.abilities import Annullable, Confined, Effect, Piece, Scope, Whose
from lifitutor._game.values import replace
from lifitutor._wording.grammar.clauses import Built, action, statement
from lifitutor._wording.grammar.rules import fixed, listed, rule
from lifitutor._wording.grammar.triggers import as_subject
from lifitutor._wording.phrases import Cards, Lifi, Said
from lifitutor._words import Text

SORTS = listed(
    "annullable",
    {
        Annullable.PROPHECY: Text("profezia|carta profezia", "prophecy (/card)"),
        Annullable.POWER: Text("potere|abilità", "(/<mercenary> ('s/)) (power/ability)"),
        Annullable.TRAP: Text("(/carta) trabocchetto", "trap (/card)"),
        Annullable.MOVE: Text("mossa|movimento", "(/<mercenary> 's) (move/movement)"),
        Annullable.BATTLE: Text("battaglia|attacco|scontro", "battle|attack"),
        Annullable.SUMMON: Text("evocazione", "summon|summoning"),
        Annullable.SQUARE: Text("casella speciale", "special square"),
    },
)
_JUST = "(appena/) (<used>/fatt*/dichiarat*/lanciat*/scattat*)"
fixed(
    "deed_mod",
    ("whose", Whose.ENEMY),
    f"avversari*|nemic(o/a/i/he)|<of> {{opponent}}|{_JUST} <from> {{opponent}}|"
    f"che <the> {{opponent}} (ha (appena/) (<used>/fatt*)/sta (giocando/usando)/<use>)",
    "of {opponent}|opposing|enemies|opponent's|(just/) <used> by {opponent}|"
    "(that/) {opponent} (has/) (just/) (<used>/made/controls/plays)",
)
fixed("deed_mod", ("whose", Whose.OWN), "tu(o/a)", "of yours")
fixed(
    "deed_mod",
    ("that_destroys", True),
    "che ([distruggere]/distruggerebbe) ((<a>/uno o più/) (<mercenary>/cart(a/e))/)",
    "that (destroys/would destroy) ((a mercenary/a card)/)",
)
fixed(
    "deed_mod",
    ("idle", True),
    f"{_JUST}|bersaglio|<any>|a (tua/) scelta|in corso|<of> (<a>/) mercenario (<any>/)",
    "just <used>|of your choice|of a mercenary",
)


@rule(
    "deed_mod",
    "(contro/su/(diretto/diretta/rivolto/rivolta) (<to>/contro)/che ([bersagliare/colpire]/"
    "[scegliere/avere] (come/per) bersaglio)/<to>) ({cards:object}/{cards:a_tower})",
    "(against/on/aimed at/that targets/targeting) ({cards}/{cards:a_tower})",
)
def _aimed_at(cards: Cards) -> tuple[str, Any] | None:
    aim = as_subject(cards)
    return ("aimed_at", aim) if aim else None


@rule(
    "deed_mod",
    "che ([distruggere]/distruggerebbe) {cards}",
    "that (destroys/would destroy) {cards}",
    1,
)
def _destroying(cards: Cards) -> tuple[str, Any] | None:
    aim = as_subject(cards)
    return ("destroying", aim) if aim else None


@rule("deed_mod", "<of> {cards:object}", "(of/by) {cards}", 1)
def _whose_deed(cards: Cards) -> tuple[str, Any] | None:
    card = as_subject(cards)
    if card is None or card.piece not in (Piece.MERCENARY, Piece.CARD):
        return None
    is_plain = (
        card.scope is Scope.ALL
        and not (card.kind or card.filters)
        and card.whose in (Whose.ENEMY, Whose.ANY)
    )
    return ("whose", card.whose) if is_plain else ("card", card)


@rule(
    "annulled",
    "{sort:annullable} ({first:deed_mod} ({second:deed_mod} ({third:deed_mod}/)/)/)",
    "(target/) ((enemy/enemies/opposing/opponent's/{opponent} 's) @enemy/own @own/) "
    "{sort:annullable} (enemy @enemy/) ({first:deed_mod} ({second:deed_mod} ({third:deed_mod}/)/"
    ")/)",
)
@rule("annulled", "(avversari*/nemic(o/a)/<of> {opponent}) @enemy {sort:annullable}", "", 1)
def _annulled(
    sort: Annullable,
    enemy: bool = False,
    own: bool = False,
    opponent: object = None,
    **mods: tuple[str, Any],
) -> Confined | None:
    fields = {name: value for name, value in mods.values() if name != "idle"}
    if len(fields) < sum(name != "idle" for name, _ in mods.values()):
        return None
    for (_, before), (name, _) in pairwise(mods.values()):
        if name == "whose" and isinstance(before, Cards) and before.whose is Whose.ANY:
            return None  # that is said of those cards
    if victim := fields.pop("destroying", None):
        fields |= {"that_destroys": True, "aimed_at": victim}
    whose = Whose.ENEMY if enemy else Whose.OWN if own else Whose.ANY
    return replace(Confined(sort, whose), **fields)


@rule("annulled", "{lifi:bare_lifi}", "{lifi:bare_lifi}")
def _a_lifo(lifi: Lifi) -> Confined | None:
    return (
        Confined(Annullable.LIFO, lifi.whose or Whose.ANY, face=lifi.face)
        if lifi.whose is not Whose.THEIR
        else None
    )


fixed(
    "annulled",
    Confined(Annullable.POWER),
    "effetto di un mercenario",
    "mercenary effect|effect of a mercenary",
)


@rule(
    "deeds",
    "((l'/) (effetto/attivazione) <of>/) (<a>/{one:figure}/<the>/<that>/(<a>/) <any>/) "
    "{annulled} ((<or>/,) (<of>/) {more:deeds}/)",
    "(the (effect/activation) of/) (<a>/one/{one:figure}/the/that/any/) {annulled} ((or/,) "
    "{more:deeds}/)",
)
def _deeds(annulled: Confined, more: Confined | None = None, one: int = 1) -> Confined | None:
    if one != 1:
        return None
    if more is None:
        return annulled
    same = replace(
        annulled, sort=more.sort, whose=more.whose, also=more.also, face=more.face
    ) == more or annulled == Confined(annulled.sort, annulled.whose)
    if not same or annulled.whose not in (Whose.ANY, more.whose):
        return None
    return replace(
        more, sort=annulled.sort, also=(more.sort, *more.also), face=annulled.face or more.face
    )


@action(
    "[annullare/neutralizzare/negare/contrastare] ({only:deeds}/<any> cosa/)",
    "[annul/cancel/negate/counter] ({only:deeds}/anything/)",
)
@action("[fermare/impedire/respingere/evitare] {only:deeds}", "[stop/prevent] {only:deeds}")
@statement(
    "{only:deeds} (<is> annullat*/non (avviene/ha luogo/si fa)/salta/va a vuoto)",
    "{only:deeds} <is> (annulled/cancelled/negated)",
)
def _annul(only: Confined | None = None) -> Effect:
    return Effect(ANNUL, only=only)


action("[terminare/concludere] la battaglia (in corso/)", "[end] the battle")(
    lambda: _annul(Confined(Annullable.BATTLE))
)


@action(
    "[annullare/neutralizzare/negare] ((~gli/) <it>/(~ne/) (l'attivazione/l'effetto)/"
    "quell'effetto/quell'attivazione/quella carta)|[ignorare] <it>|"
    "[distruggere/disinnescare] ~lo senza (attivar ~lo/far ~lo scattare)",
    "[annul/cancel/negate/counter] (it/(the/that/its) (activation/effect)/that card)",
)
@statement("<is> annullat*", "(it is/it's) (annulled/cancelled/negated)", 1)
def _annul_it() -> Built:
    """Whatever the ability's trigger has named."""
    return Said(ANNUL, provisional=True)
