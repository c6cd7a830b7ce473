format: 1
title:
  it: Il tuo primo turno
  en: Your first turn
rules: [9]

position:
  phase: throw
  red: {hand: [squire, armour], deck: [boar, veto], field: {gunner: 7}}
  blue: {hand: [wolf, shield], field: {ogre: 14}}

goal:
  say:
    it: Gioca un turno intero, una fase alla volta.
    en: Play a whole turn, one phase at a time.
  reach: {turn: blue, blue: {grave: [ogre]}}
  faces: [attack, draw, defence, forward]
  dice: [3, 4]
  fixed: [summon_cost]
  given: [summoning, moving, lifi, battle]
  guide:
    - move: {throw: any}
      say:
        it: Tu sei il Rosso. Ogni turno comincia con il lancio dei lifi, i dadi con i simboli.
        en: You are Red. Every turn begins with a throw of the lifi, the dice with symbols.
    - move: {draw: any}
      say:
        it: >-
          Tre lifi sono trascritti nella tua tabella, pronti per dopo. Il quarto è Pesca: scegli un
          mazzo.
        en: >-
          Three lifi are now written in your table, ready for later. The fourth is Draw: choose a
          deck.
    - move: {summon: squire}
      say:
        it: Ora si evocano mercenari e si giocano carte. Tocca lo Scudiero nella tua mano.
        en: Now is the time to summon mercenaries and play cards. Tap the Squire in your hand.
    - move: {move: gunner}
      say:
        it: >-
          Si tirano i dadi numerati e si fa avanzare un mercenario. Tocca il Bombardiere:
          raggiungerà l’Orco.
        en: >-
          Roll the numbered dice and move one mercenary. Tap the Gunner: it will reach the Ogre.
    - move: {attack: ogre}
      say:
        it: >-
          Sulla stessa casella c’è un nemico: puoi dare battaglia. Attacca l’Orco.
        en: An enemy shares your square, so you can give battle. Attack the Ogre.
    - move: {use: attack}
      say:
        it: Attacco 4 contro difesa 4. Spendi il lifo Attacco che hai messo da parte.
        en: Attack 4 against defence 4. Spend the Attack lifo that you put by.
    - move: {end_turn: any}
      say:
        it: Chiudi il turno. È adesso che scarteresti le carte oltre le 4 per mano.
        en: End your turn. This is when you would discard any cards beyond 4 in either hand.

steps:
  - throw: [attack, draw, defence, forward]
    then:
      - {draw: [mercenary]}
    expect: {verdict: allowed}
  - summon: squire
    expect: {verdict: allowed}
  - move: gunner
    dice: [3, 4]
    expect: {verdict: allowed}
  - attack: ogre
    with: gunner
    then:
      - {use: attack}
    expect: {verdict: allowed}
  - end_turn: true
    expect: {verdict: allowed, turn: blue, blue: {grave: [ogre]}}
