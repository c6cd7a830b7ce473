format: 1
title:
  it: Sette carte in tutto
  en: Seven cards in all
rules: [24]

position:
  phase: battle
  red: {hand: [squire, knight, bolt, veto, armour, omen, spur], field: {boar: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: Il Rosso ha in mano 2 mercenari e 5 profezie.
      en: Red holds 2 mercenaries and 5 prophecies.
    end_turn: true
    then: [{discard: [spur]}]
    expect:
      verdict: allowed
      rules: [24]
      red: {grave: [spur]}

question:
  ask:
    it: Che cosa deve scartare?
    en: What must Red discard?
  choices:
    - say:
        it: Una profezia
        en: One prophecy
      claim: {red: {grave: [spur]}}
    - say:
        it: "Niente: non arriva a 8 carte"
        en: "Nothing: it is fewer than 8 cards"
      claim: {red: {grave: []}}
      why:
        it: >-
          Hai sommato le due mani. Il limite è di 4 per ciascuna, e i posti liberi di una non
          passano all’altra.
        en: >-
          You added the two hands together. The limit is 4 for each, and spare room in one does not
          pass to the other.
    - say:
        it: Tre carte, per scendere a 4
        en: Three cards, to get down to 4
      claim: {red: {grave: [squire, omen, spur]}}
      why:
        it: Il limite non è di 4 carte in tutto, ma di 4 per ogni mazzo.
        en: The limit is not 4 cards in all, but 4 for each deck.
    - say:
        it: Un mercenario
        en: One mercenary
      claim: {red: {grave: [squire]}}
      why:
        it: "Scartare dall’altra mano non serve: le profezie resterebbero 5."
        en: "Discarding from the other hand is no use: there would still be 5 prophecies."
