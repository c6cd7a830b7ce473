format: 1
title:
  it: L’ultimo botto
  en: One last bang
rules: [5]

position:
  turn: blue
  red: {field: {gunner: 14}}
  blue: {hand: [poison, horoscope], deck: [wolf, shield], field: {ogre: 20}}

steps:
  - say:
      it: Cadendo, il Bombardiere costringe il Blu a scartare. In mano gli resta solo l’Oroscopo.
      en: >-
        As he falls, the Gunner makes Blue discard. Horoscope is the only card left in Blue’s hand.
    play: poison
    target: gunner
    expect:
      verdict: allowed
      rules: [5]
      blue: {hand: [], grave: [poison, horoscope]}

question:
  ask:
    it: Che ne è dell’Oroscopo?
    en: What becomes of Horoscope?
  choices:
    - say:
        it: Va nella tomba, e il Blu non pesca
        en: It goes to the grave, and Blue draws nothing
      claim: {blue: {hand: [], grave: [poison, horoscope]}}
    - say:
        it: Va nella tomba, e il Blu pesca due carte
        en: It goes to the grave, and Blue draws two cards
      claim: {blue: {hand: [wolf, shield], grave: [poison, horoscope]}}
      why:
        it: >-
          Scartare una carta non è giocarla. Si attiverebbe solo se lo dicesse il suo testo, per
          esempio con «se viene scartato».
        en: >-
          Discarding a card is not playing it. It would work only if its own text said so, as with
          “if discarded”.
    - say:
        it: "Resta in mano: è l’ultima carta"
        en: "It stays in hand: it is the last card"
      claim: {blue: {hand: [horoscope]}}
      why:
        it: "Nessuna regola salva l’ultima carta: si può restare a mani vuote."
        en: "No rule saves your last card: a hand may be left empty."
