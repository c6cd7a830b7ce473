format: 1
title:
  it: Quattro e quattro
  en: Four and four
rules: [24]

position:
  phase: end
  red: {hand: [squire, boar, herald, ransom, veto, armour, spur, pact], grave: [knight]}

goal:
  say:
    it: Hai 3 mercenari e 5 profezie. Chiudi il turno restando con 8 carte in mano.
    en: You hold 3 mercenaries and 5 prophecies. End your turn with 8 cards still in hand.
  reach: {turn: blue, red: {hand_size: 8}}
  given: [reviving]
  hints:
    - it: Le due mani si contano separatamente. Puoi trasformare una profezia in un mercenario?
      en: The two hands are counted apart. Can you turn a prophecy into a mercenary?
    - it: Gioca il Riscatto sul Cavaliere, poi chiudi il turno.
      en: Play Ransom on the Knight, then end your turn.
  wrong:
    - move: {end_turn: any}
      say:
        it: Otto carte vanno bene, ma non divise così.
        en: Eight cards are fine, but not split like that.

steps:
  - play: ransom
    target: knight
    expect: {verdict: allowed}
  - end_turn: true
    expect:
      verdict: allowed
      rules: [24]
      turn: blue
      red: {hand: [squire, boar, herald, veto, armour, spur, pact, knight]}
