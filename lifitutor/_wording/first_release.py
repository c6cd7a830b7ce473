"""What release 1.0.0 could say. A text within it keeps the meaning that it had then, also where
the same turn of phrase is now taken otherwise."""

import re

from lifitutor._game.abilities import Ability, Confined, Effect, Piece, Scope, Target, Timing

_WORDS = frozenset(
    """
    a ad aggiunge aggiungere aggiungi aggiungo al alcun all alla alleati alleato altri altro
    annulla annullare annulli annullo arretra arretrano arretrare arretri arretro attaccare
    attacco attivabile attivare attivata attivato attivazione aumenta aumentare aumenti aumento
    avanti avanza avanzamento avanzano avanzare avanzi avanzo avversari avversaria avversarie
    avversario battaglia blocca bloccalo bloccare bloccati bloccato blocchi blocco cambia cambio
    campo capita carta carte casella caselle che chi ci ciascun ciascuno cima cinque copiatore
    cosa costretto d da dado dai dal dall dalla dare dei del dell delle deve devono di dieci
    difesa distrugge distruggere distruggi distruggilo distruggo distrutta distrutti distrutto
    do dodici dopo due durante duratura durature e ed effetto entrambi essere evoca evocare
    evocata evocato evocazione evochi evoco fa faccio fai fallo far fare finche fine finisce
    fino giocabile giocare giocata giocato giocatore giocatori gioco gli guadagna guadagnano
    guadagnare guadagni guadagno ha hanno i il in indietreggi indietreggia indietreggiano
    indietreggiare indietreggio indietro ingaggiare inizio io l la le lifi lifo lo lungo manda
    mandare mandi mando mano massimo mazzi mazzo mercenari mercenario mettilo mia mie miei mio
    moltiplicatore momento mossa movimento muove muovere muovi muovo ne nella nemica nemiche
    nemici nemico nessun non normale normali nove o ogni ottenere ottengo ottengono ottiene
    ottieni otto per periodo pesca pescano pescare pescata pescate peschi peschiamo pesco piu
    poi posso poter potere potra prende prendere prendi prendo profezia profezie promemoria
    propri propria proprietario proprio prossimi protegge proteggere proteggi proteggilo
    proteggo protetti protetto punti punto puo puoi qualsiasi qualunque quando quattro quel
    questa questi questo qui quindi recupera recuperalo recuperare recuperi recupero resta
    restano resto resuscita resuscitare resusciti resuscito retrocede retrocedere riceve
    ricevere ricevi ricevo ricevono rimanda rimandare rimandi rimando rimane rimette rimettere
    rimetti rimetto riporta riportalo riportare riporti riporto riprende riprendere riprendi
    riprendo risuscita risuscitare risusciti risuscito ritira ritorna sacrifica sacrificando
    sacrificare sacrificata sacrificato sacrifichi sacrifico salta sblocca sbloccare sblocchi
    sblocco scarta scartando scartare scartata scartato scarti scarto scelta se seguito sei
    sempre sette si solamente solo soltanto sono sopra speciale speciali sposta spostare sposti
    sposto stesso su sua sul suo suoi tabella terreno testa tomba torna tornano tornare
    trabocchetti trabocchetto tre tu tua tue tuo tuoi turni turno tutte tutti un una undici uno
    usare usata usato utilizzabile utilizzare vengo vengono vi viene vince vinco vita volta vuoi
    a activate activated activation add adds advance advances ahead all allied always am an and
    annul annuls any anything anytime are as at attack back backward backwards battle be becomes
    block blocked blocks board both bring brings by can cancel cancels cannot card cards choice
    control copy deck decks defence defense destroy destroyed destroys discard discarded
    discarding discards draw draws during each effect eight either eleven end ends enemies enemy
    every field five for forward forwards four friendly from gain gains get gets give gives go
    goes grave graveyard hand has have her here his i if in increase increases into is it its
    itself lands lasting life lifi lifo lifos long make makes may mercenaries mercenary mine
    moment more most move movement moves multiplier must my negate negates next nine no nor
    normal not of on one only onto opponent opponents opposing or order other own owner owners
    per play playable played player players point points power prophecies prophecy protect
    protected protects push pushed pushes put puts raise raises re recover recovers reminder
    reroll resurrect resurrects return returns revive revives roll s sacrifice sacrificed
    sacrifices sacrificing send sends seven six skip space spaces special square squares start
    steps stops summon summoned summoning summons swap t table take takes ten than that the
    their then these this three time to trap traps turn turns twelve two unblock unblocks until
    use used when whenever which while who whoever win wins you your yours
    """.split()  # noqa: SIM905
)
_VERBS = frozenset(
    """destroy protect block unblock annul advance push_back give_attack give_defence draw both_draw
    discard opponent_discards opponent_sacrifices return_to_hand revive recover gain limit_summons
    bar_prophecies bar_summons bar_attacks by_hand""".split()  # noqa: SIM905
)
_PRINTED = re.compile(
    r"\b(scart|discard|sacrific)\w* \w+ (\w+ )?(cart|card|mercenar)|\b(e|ed|and) (?!poi|then)"
    r"|\b(giocatore|player|deve|must|fai|make|chi|ci)\b"
)
_LATER_TIMINGS = (Timing.WHEN, Timing.ONLY_WHEN, Timing.INSTEAD, Timing.TO_SUMMON)


def has_only_old_words(words: list[str]) -> bool:
    return all(word in _WORDS or not (word.isalpha() or word == "/") for word in words)


def is_old(ability: Ability) -> bool:
    a = ability
    same = Ability(a.effects, a.timing, a.any_time, a.turns, a.sacrifice, a.discard)
    return a == same and a.timing not in _LATER_TIMINGS and all(map(is_old_effect, a.effects))


def is_old_effect(effect: Effect) -> bool:
    e, only = effect, effect.only
    return (
        e.verb in _VERBS
        and e == Effect(e.verb, e.target, e.amount, e.suit, e.face, only)
        and isinstance(e.amount, int)
        and (e.amount > 0 or (e.amount == 0 and e.verb != "limit_summons"))
        and (e.suit is None or e.verb in ("draw", "both_draw"))
        and (only is None or only == Confined(only.sort, only.whose))
        and (e.target is None or _is_old_target(e.target))
        and (e.verb in ("destroy", "protect") or not e.target or e.target.piece is Piece.MERCENARY)
    )


def _is_old_target(t: Target) -> bool:
    return (
        t == Target(t.scope, t.whose, t.count, t.kind, t.piece)
        and t.scope in (Scope.CHOSEN, Scope.ALL, Scope.THIS)
        and t.piece in (Piece.MERCENARY, Piece.TRAP, Piece.LASTING)
        and isinstance(t.count, int)
    )


def is_terse(words: list[str]) -> bool:
    """As "opponent discards 1, then draw 1 card", where an order is always to the player."""
    return not _PRINTED.search(" ".join(words))
