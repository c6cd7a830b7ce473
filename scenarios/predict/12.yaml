format: 1
title:
  it: Lo stendardo sotto il tavolo
  en: The banner under the table
rules: [12]

position:
  red: {hand: [banner], field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: Il Rosso vuole che i lifi in più siano una sorpresa.
      en: Red wants the extra lifi to come as a surprise.
    play: banner
    hidden: true
    expect:
      verdict: burned
      rules: [12]
      red: {hand: [], lasting: {}}

question:
  ask:
    it: Che ne è dello Stendardo?
    en: What becomes of the Banner?
  choices:
    - say:
        it: "Viene bruciato: il Rosso lo perde"
        en: "It is burned: Red loses it"
      claim: {verdict: burned, red: {hand: [], lasting: {}}}
    - say:
        it: Resta in gioco per 2 turni
        en: It stays in play for 2 turns
      claim: {red: {lasting: {banner: 2}}}
      why:
        it: >-
          Anche se aiuta solo te, una carta che dura nel tempo deve stare bene in vista:
          l’avversario deve poterla controllare.
        en: >-
          Even if it only helps you, a card that lasts must be in plain view: your opponent has to
          be able to keep track of it.
    - say:
        it: Torna in mano, da rigiocare scoperto
        en: It goes back to the hand, to be played openly
      claim: {red: {hand: [banner]}}
      why:
        it: "La regola non dà una seconda possibilità: la carta tenuta nascosta è bruciata."
        en: "The rule gives no second chance: a card that is kept hidden is burned."
