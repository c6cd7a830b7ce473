# The rulebook's topics, in the order that a beginner needs them. Each rule's file names its own.

basics:
  title: {it: "Il turno, i mazzi, le mani", en: "The turn, decks and hands"}
  blurb:
    it: Come si svolge un turno, dove stanno le carte e quante puoi tenerne in mano.
    en: How a turn goes, where the cards live and how many you may hold.

board:
  title: {it: Mercenari in campo, en: Mercenaries on the board}
  blurb:
    it: Evocare, incontrare un avversario, superare una torre, finire su una casella speciale.
    en: Summoning, meeting an enemy, getting past a tower, landing on a special square.

lifi:
  title: {it: I lifi, en: The lifi}
  blurb:
    it: I dadi che aprono ogni turno, e che cosa succede quando certe facce escono insieme.
    en: The dice that open every turn, and what happens when certain faces come up together.

prophecies:
  title: {it: Profezie e trabocchetti, en: Prophecies and traps}
  blurb:
    it: Quando giocare una profezia, come non sprecarla e dove piazzare un trabocchetto.
    en: When to play a prophecy, how not to waste one and where to lay a trap.

answers:
  title: {it: Annullare e proteggere, en: Annulling and protecting}
  blurb:
    it: Due modi di rispondere all’avversario che si somigliano, ma non sono la stessa cosa.
    en: Two ways to answer your opponent that look alike but are not the same.

powers:
  title: {it: "Poteri, costi e tempi", en: "Powers, costs and timing"}
  blurb:
    it: Le parole scritte su una carta decidono se si attiva, quando e a quale prezzo.
    en: The words on a card decide whether it works, when, and at what price.

destruction:
  title: {it: Nella tomba e ritorno, en: To the grave and back}
  blurb:
    it: Distruggere, sacrificare e riportare in vita, e perché i mercenari speciali sono duri a morire.
    en: Destroying, sacrificing and reviving, and why special mercenaries are hard to kill.
