# The chapters of the rulebook and the course, each of which needs only those before it. Each rule's
# file names its own, and tools/write_notebooks.py says which notebook holds it.

turn:
  title: {it: Il turno e le mani, en: The turn and your hands}
  blurb:
    it: In che ordine si gioca e quante carte puoi tenere.
    en: The order of play, and how many cards you may keep.

board:
  title: {it: In marcia, en: On the march}
  blurb:
    it: Evocare, incontrare un avversario, superare una torre.
    en: Summoning, meeting an enemy, getting past a tower.

prophecies:
  title: {it: Giocare una profezia, en: Playing a prophecy}
  blurb:
    it: Quando si può, e come non vedersela bruciare.
    en: When you may, and how not to see it burned.

lifi:
  title: {it: I lifi, en: The lifi}
  blurb:
    it: Le facce che incontri in ogni partita.
    en: The faces that you meet in every game.

squares:
  title: {it: Caselle speciali e trabocchetti, en: Special squares and traps}
  blurb:
    it: Che cosa ti aspetta dove ti fermi.
    en: What awaits you where you land.

answers:
  title: {it: Annullare e proteggere, en: Annulling and protecting}
  blurb:
    it: Due risposte che si somigliano, ma non sono la stessa cosa.
    en: Two answers that look alike but are not the same.

costs:
  title: {it: Scartare e sacrificare, en: Discarding and sacrificing}
  blurb:
    it: Tanti modi di finire nella tomba, ognuno con le sue conseguenze.
    en: Many ways to the grave, each with its own consequences.

specials:
  title: {it: "Speciali, tombe e ritorni", en: "Specials, graves and comebacks"}
  blurb:
    it: Chi è duro a morire, e che cosa succede a chi cade.
    en: Who is hard to kill, and what becomes of the fallen.

timing:
  title: {it: Questione di turni, en: A matter of turns}
  blurb:
    it: Tre diciture quasi uguali, tre momenti diversi.
    en: Three wordings that are nearly the same, three different moments.

throws:
  title: {it: Lifi che escono insieme, en: Lifi that come up together}
  blurb:
    it: Copiare, moltiplicare, e che cosa si fa per primo.
    en: Copying, multiplying, and what comes first.

decks:
  title: {it: Mazzi in ordine, en: Keeping decks in order}
  blurb:
    it: Come si prepara un mazzo, e che cosa fare quando finisce.
    en: How a deck is built, and what to do when it runs out.
