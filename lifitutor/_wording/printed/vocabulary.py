"""The further phrases of a card as a club prints it, in rows like those of the plain vocabulary.

Those that mean one verb are in its module of `_effects`. A verb comes in the second, first and
third person and in the infinitive.
"""

from lifitutor._game.abilities import Annullable, Piece, Scope, Suit, Timing, Whose
from lifitutor._game.verbs import BRING, FROM_THE_GRAVE
from lifitutor._wording.patterns import Row

_MY = "(tua/mia/propria/)"
_THIS_CARD = "(questo mercenario/questa carta)"
_LANDS = "(lands/stops/steps) (on it/here/on this square/on this trap)"
_FINISCE = "(ci/vi/) (finisce/capita) (sopra/qui/su questa casella/sul trabocchetto)"
_PROPHECY = "(profezia/profezie)"
_MERCENARY = "(mercenario/mercenari)"
_DECK = "(dal/dalla cima del) (tuo/mio/proprio/) mazzo"

PRINTED_ROWS: tuple[Row, ...] = (
    # Verbs
    ("MOVE", None, "move(s/)|send(s/)", "spost(a/o/i/are)|muov(i/o/e/ere)|mand(a/o/i/are)"),
    ("GIVE", None, "gives", "do|dà|dare|aggiung(i/o/e/ere)"),
    ("RAISE", None, "(raise/increase)(s/)", "aument(a/o/i/are)"),
    ("GETS", None, "(get/gain)(s/)", "ottiene|ottengono|guadagna(no/)|riceve|ricevono"),
    ("HAS", None, "has|have", "ha|hanno"),
    ("STATE", None, "is|are", "è|sono"),
    ("_BECOMES", None, "gets|becomes", "viene|vengono|resta(no/)|rimane"),
    (
        "_BOTH",
        None,
        "(each/every) player|(both/all) players|you both|you and (your/the) opponent (each/both/)",
        "(ogni/ciascun) giocatore|(entrambi/tutti) (i giocatori/)|"
        "(tu/io) e (l'/il tuo /il mio )avversario",
    ),
    ("DISCARD", None, "discards", "scart(o/i/are)"),
    ("SACRIFICE", None, "sacrifices", "sacrific(o/hi/are)"),
    ("DISCARDING", None, "by discarding", "scartando"),
    ("SACRIFICING", None, "by sacrificing", "sacrificando"),
    ("_TO_OPPONENT", None, "", "all'avversario|al (tuo/mio) avversario"),
    (
        "_OPPONENT",
        None,
        "my opponent|the (other/opposing) player",
        "il (tuo/mio/giocatore) avversario|l'altro giocatore",
    ),
    ("_CANNOT", None, "can't|can not|may not", "non potrà"),
    ("BRING", None, BRING.en, BRING.it),
    ("_INTO_HAND", None, "and (put/add) it (in/into/to) your hand", "(e mettilo/) in mano"),
    # Who acts, and whether by choice
    ("YOU", None, "you|I", "tu|io"),
    ("_YOU", None, "you|I", "tu|io"),
    ("THIS_CARD", None, "this (card/mercenary)", _THIS_CARD),
    ("MAY", None, "may|can", "puoi|posso|può|si può"),
    # Conditions
    ("ANY_TIME", True, "at any (moment/point)", "in qualsiasi momento del gioco"),
    (
        "_PLAYABLE",
        None,
        "(this card/it/) (can/may) be (played/used/activated)|playable|play (it/this card)",
        "(questa carta/) può essere (attivat/giocat/usat)(a/o)|"
        "(attivabile/giocabile/utilizzabile)|si può (attivare/giocare/usare)",
    ),
    ("TIMING", Timing.THIS_TURN, "during this turn", "durante questo turno"),
    (
        "TIMING",
        Timing.EACH_OWN_TURN,
        "(on/in/during/at the start of/) (each/every one) of (your/my) turns|"
        "(each/every) turn of yours",
        "(a/ad/in/all'inizio di/) ogni (turno tuo/turno mio/tuo turno/mio turno)",
    ),
    (
        "TIMING",
        Timing.EACH_TURN,
        "(on/at the start of) (each/every) turn",
        "(ad/in/all'inizio di) ogni turno",
    ),
    (
        "TIMING",
        Timing.ALWAYS,
        "(while/as long as) (it/this card/this mercenary/) (is/) in play",
        f"(finché/fino a quando) ({_THIS_CARD}/) (è/resta/rimane) in (gioco/campo)",
    ),
    ("IF", None, "when(ever/)", "quando|ogni volta che"),
    ("_SELF", None, "it|this (card/mercenary)|I", _THIS_CARD),
    ("EVENT", Timing.IF_SUMMONED, "(is/am/'s) summoned", "(è/vengo/sono) evocat(o/a)"),
    ("EVENT", Timing.IF_DESTROYED, "(is/am/'s) destroyed", "(è/vengo/sono) distrutt(o/a)"),
    ("EVENT", Timing.IF_DISCARDED, "(is/am/'s) discarded", "(è/vengo/sono) scartat(o/a)"),
    ("EVENT", Timing.IF_SACRIFICED, "(is/am/'s) sacrificed", "(è/vengo/sono) sacrificat(o/a)"),
    ("WINS", Timing.IF_WINS, "win(s/) (a/the/in) battle", "(vince/vinco) (una/la/in) battaglia"),
    ("EVENT", Timing.IF_SUMMONED, "you summon (it/this mercenary/this card)", "lo (evochi/evoco)"),
    ("EVENT", Timing.IF_SUMMONED, "", f"(evochi/evoco) {_THIS_CARD}"),
    ("TRAP", Timing.TRAP, "trap card", "carta trabocchetto"),
    (
        "LANDING",
        Timing.TRAP,
        f"(if/when) a mercenary {_LANDS}",
        f"(se/quando) un mercenario {_FINISCE}",
    ),
    ("_NEXT", None, "the next", "i prossimi"),
    (
        "UNTIL",
        None,
        "until (the turn ends/the end of the turn/end of turn/the end of turn)",
        "fino (alla fine del/a fine) turno|per (questo/il resto del) turno",
    ),
    # Nouns
    ("_MERCENARY", None, "mercenary card(s/)", f"cart(a/e) {_MERCENARY}"),
    ("SUIT", Suit.PROPHECY, "prophecy card(s/)", f"cart(a/e) {_PROPHECY}"),
    ("SUIT", Suit.MERCENARY, "mercenary card(s/)", f"cart(a/e) {_MERCENARY}"),
    ("DECK", Suit.PROPHECY, "from (the/your/my) prophecy deck", f"{_DECK} (delle/) {_PROPHECY}"),
    ("DECK", Suit.MERCENARY, "from (the/your/my) mercenary deck", f"{_DECK} (dei/) {_MERCENARY}"),
    (
        "ONE_DECK",
        None,
        "from (a/the) deck of your choice|from either deck",
        "da(l/ un) mazzo (a tua scelta/a scelta/che vuoi)",
    ),
    (
        "ANY_DECK",
        None,
        "from (the/your/my/their) deck(s/)|from (the/) decks of your choice",
        f"{_DECK}|dai (tuoi/miei/) mazzi (a tua scelta/a scelta/)",
    ),
    ("PIECE", Piece.TRAP, "trap card(s/)", "cart(a/e) trabocchetto"),
    (
        "PIECE",
        Piece.LASTING,
        "lasting (prophecy/prophecies)|reminder card(s/)",
        "cart(a/e) (promemoria/a lungo periodo)|profezia duratura|profezie durature",
    ),
    ("ANNULLED", Annullable.PROPHECY, "prophecy card", "carta profezia"),
    (
        "ANNULLED",
        Annullable.POWER,
        "(mercenary/mercenary's) power|power of a mercenary",
        "potere di un mercenario",
    ),
    ("ANNULLED", Annullable.TRAP, "trap card", "carta trabocchetto"),
    (
        "ANNULLED",
        Annullable.MOVE,
        "movement|mercenary's move|move of a mercenary",
        "movimento|(mossa/movimento) di un mercenario",
    ),
    ("ANNULLED", Annullable.BATTLE, "attack", "attacco"),
    ("ANNULLED", Annullable.SUMMON, "summoning", "evocazione di un mercenario"),
    ("_ANYTHING", None, "anything", "qualsiasi cosa"),
    ("_EFFECT_OF", None, "the (effect/activation) of", "l'(effetto/attivazione) di"),
    # Targets
    ("ALL", Scope.ALL, "every|each", "ogni"),
    ("ALL_THE", Scope.ALL, "", "i"),
    ("ALL_YOURS", Scope.ALL, "(your/my) mercenaries", ""),
    ("ITSELF", Scope.THIS, "itself", "se stesso"),
    ("IT", Scope.THIS, "it", ""),
    (
        "LANDER",
        Scope.THIS,
        f"(the mercenary (that/which/who)/whoever) {_LANDS}|(the/that) mercenary",
        f"(il mercenario che/chi) {_FINISCE}|(il/quel) mercenario",
    ),
    (
        "OWN",
        Whose.OWN,
        "my|(of/) my own|of my|of mine|friendly|allied|you control",
        "mi(o/a/ei/e)|(dei miei/delle tue/delle mie)|alleat(o/i)",
    ),
    (
        "ENEMY",
        Whose.ENEMY,
        "(of/) (your/the/my) opponent's|of (your/the) opponent",
        "nemica|nemiche|del (tuo/mio) avversario",
    ),
    ("ENEMY", Whose.ENEMY, "played by (your/the) opponent", "giocat(a/o) dall'avversario"),
    # Words that add nothing where the grammar has them
    (
        "_IN_PLAY",
        None,
        "in play|on the (board/field)",
        "in (gioco/campo)|sul (terreno/campo) (di gioco/)",
    ),
    ("_CHOSEN", None, "of (your/my) choice", "a (tua/mia/) scelta|qualsiasi"),
    ("_THEIR_CHOICE", None, "of (their/his/her) choice", "a sua scelta"),
    ("_THEIR", None, "of (their/his/her)", "suo|suoi|dei suoi|proprio|propri"),
    ("_OWN_HAND", None, "from (your/my/) hand", f"dalla {_MY} mano"),
    ("_THEIR_HAND", None, "from (their/his/her/) hand", "dalla (sua/propria/) mano"),
    ("_GRAVE", None, FROM_THE_GRAVE.en, FROM_THE_GRAVE.it),
    ("_IN_TABLE", None, "(in/to) (the/your) (lifi/) table", "(nella/alla) (tua/) tabella (lifi/)"),
    ("_SQUARES", None, "square(s/)|space(s/)", "casell(a/e)"),
    ("_POINTS", None, "point(s/) (of/)", "punt(o/i)"),
    ("EACH", None, "each", "a testa|ciascuno"),
    ("_A_TURN", None, "(a/per) turn", "(a/per) turno"),
    ("_OTHER", None, "other", "altr(o/i)"),
    ("_THE", None, "the", "il|la|l'"),
    ("_OF_THE", None, "of the", "dei"),
    ("_OF", None, "of", "di"),
    # Links
    ("_AND", None, "and", "e|ed"),
    ("AND", None, "and", "e|ed"),
    ("_THEN", None, "; then", "; poi|(e/) (dopo/in seguito)|quindi"),
    ("_NOR", None, "or|nor", "né|o"),
    ("_IN_ORDER_TO", None, "(in order/) to", "per (poter/)"),
    ("_COLON", None, "-|–|—", "-|–|—"),
    ("_COMMA", None, "(|)", "(|)"),
)
