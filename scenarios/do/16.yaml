format: 1
title:
  it: Due mazzi, due strade
  en: Two decks, two roads
rules: [16]

position:
  red: {hand: [omen], deck: [knight, veto, horoscope, spur]}

goal:
  say:
    it: >-
      Il Cavaliere è in cima al mazzo dei mercenari, ma il Presagio pesca solo profezie. Fallo
      arrivare in mano.
    en: >-
      The Knight is on top of your mercenary deck, but Omen draws only prophecies. Get it into your
      hand.
  reach: {red: {hand: [knight]}}
  also:
    - {mix: decks}
  hints:
    - it: Tocca il mazzo delle profezie per vedere che cosa pescheresti.
      en: Tap your prophecy deck to see what you would draw.
    - it: Gioca il Presagio, poi l’Oroscopo che hai pescato.
      en: Play Omen, then the Horoscope that you draw.
  wrong:
    - move: {mix: any}
      say:
        it: >-
          Niente scorciatoie: cerca una carta che peschi dall’altro mazzo.
        en: >-
          No short cuts: look for a card that draws from the other deck.

steps:
  - play: omen
    expect: {verdict: allowed}
  - play: horoscope
    expect: {verdict: allowed, red: {hand: [veto, knight, spur]}}
