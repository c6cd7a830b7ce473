format: 1
title:
  it: La carta da salvare
  en: The card to save
rules: [26]

position:
  phase: throw
  red: {hand: [squire, boar, bolt, spur], field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: >-
        Il Rosso comincia a scartare da una profezia, lo Sperone. Vorrebbe tenersi l’altra, il
        Fulmine, e dare via lo Scudiero.
      en: >-
        Red starts by discarding a prophecy, Spur, and would like to keep the other, Bolt, by giving
        up the Squire.
    throw: [attack, multiplier, defence, discard]
    then: [{discard: [spur, squire]}, {discard: [spur, bolt]}]
    expect:
      verdict: allowed
      rules: [26]
      red: {grave: [spur, bolt]}

question:
  ask:
    it: Che cosa finisce nella tomba?
    en: What goes to the grave?
  given:
    multiplier:
      it: Supponi che il Moltiplicatore raddoppi lo scarto.
      en: Suppose that the Multiplier doubles the discard.
  choices:
    - say:
        it: Lo Sperone e il Fulmine
        en: Spur and Bolt
      claim: {red: {grave: [spur, bolt]}}
    - say:
        it: Lo Sperone e lo Scudiero
        en: Spur and the Squire
      claim: {red: {grave: [spur, squire]}}
      why:
        it: >-
          Non si sceglie carta per carta: si sceglie una mano, e finché non è vuota l’altra non si
          tocca.
        en: >-
          You do not choose card by card: you choose a hand, and cannot touch the other until it is
          empty.
    - say:
        it: Soltanto lo Sperone
        en: Only Spur
      claim: {red: {grave: [spur]}}
      why:
        it: "Hai dimenticato il Moltiplicatore: lo scarto continua, nella mano scelta."
        en: "You forgot the Multiplier: the discarding goes on, in the hand that was chosen."
