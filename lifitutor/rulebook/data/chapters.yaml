# The course: short chapters, each of which needs only those before it.

turn:
  title: {it: Il turno e le mani, en: The turn and your hands}
  blurb:
    it: In che ordine si gioca e quante carte puoi tenere.
    en: The order of play, and how many cards you may keep.
  rules: [9, 24, 38]

board:
  title: {it: In marcia, en: On the march}
  blurb:
    it: Evocare, incontrare un avversario, superare una torre.
    en: Summoning, meeting an enemy, getting past a tower.
  rules: [18, 8, 6, 7]

prophecies:
  title: {it: Giocare una profezia, en: Playing a prophecy}
  blurb:
    it: Quando si può, e come non vedersela bruciare.
    en: When you may, and how not to see it burned.
  rules: [4, 10, 12, 31]

lifi:
  title: {it: I lifi, en: The lifi}
  blurb:
    it: Le facce che incontri in ogni partita.
    en: The faces that you meet in every game.
  rules: [41, 32, 27, 25]

squares:
  title: {it: Caselle speciali e trabocchetti, en: Special squares and traps}
  blurb:
    it: Che cosa ti aspetta dove ti fermi.
    en: What awaits you where you land.
  rules: [3, 13, 22]

answers:
  title: {it: Annullare e proteggere, en: Annulling and protecting}
  blurb:
    it: Due risposte che si somigliano, ma non sono la stessa cosa.
    en: Two answers that look alike but are not the same.
  rules: [14, 21, 11]

costs:
  title: {it: Scartare e sacrificare, en: Discarding and sacrificing}
  blurb:
    it: Tanti modi di finire nella tomba, ognuno con le sue conseguenze.
    en: Many ways to the grave, each with its own consequences.
  rules: [17, 5, 20, 33, 34]

specials:
  title: {it: Speciali, tombe e ritorni, en: "Specials, graves and comebacks"}
  blurb:
    it: Chi è duro a morire, e che cosa succede a chi cade.
    en: Who is hard to kill, and what becomes of the fallen.
  rules: [1, 2, 28, 29, 23]

timing:
  title: {it: Questione di turni, en: A matter of turns}
  blurb:
    it: Tre diciture quasi uguali, tre momenti diversi.
    en: Three wordings that are nearly the same, three different moments.
  rules: [36, 37, 19]

throws:
  title: {it: Lifi che escono insieme, en: Lifi that come up together}
  blurb:
    it: Copiare, moltiplicare, e che cosa si fa per primo.
    en: Copying, multiplying, and what comes first.
  rules: [35, 26, 40, 39]

decks:
  title: {it: Mazzi in ordine, en: Keeping decks in order}
  blurb:
    it: Come si prepara un mazzo, e che cosa fare quando finisce.
    en: How a deck is built, and what to do when it runs out.
  rules: [42, 16, 15, 30]
