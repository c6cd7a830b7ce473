format: 1
title:
  it: Scavare sotto i piedi
  en: Digging underfoot
story:
  it: >-
    Il Rosso ha la Botola, un trabocchetto che distrugge chi ci finisce sopra. Ma aspettare che
    qualcuno ci caschi è una noia.
  en: >-
    Red has Pit, a trap that destroys whoever lands on it. But waiting for someone to fall in is
    such a bore.
rules: [22, 13]

position:
  red: {hand: [pit], field: {squire: 7}}
  blue: {field: {ogre: 14}}

steps:
  - say:
      it: L’Orco se ne sta fermo sulla 14. Il Rosso prova a piazzare la Botola proprio lì.
      en: The Ogre is standing still on 14. Red tries to lay Pit right there.
    role: plain
    clauses: [22a]
    play: pit
    square: 14
    expect:
      verdict: refused
      rules: [22]
      red: {hand: [pit], traps: {}}

  - say:
      it: >-
        Allora sulla 7, nascosta sotto lo Scudiero. È un mercenario del Rosso, e non ha niente in
        contrario.
      en: On 7, then, tucked under the Squire. He is Red’s own mercenary, and has no objection.
    role: mistake
    clauses: [22a]
    play: pit
    square: 7
    expect:
      verdict: refused
      rules: [22]
      red: {hand: [pit], traps: {}}

  - say:
      it: Il Rosso tira i dadi e manda avanti lo Scudiero.
      en: Red rolls the dice and sends the Squire on ahead.
    move: squire
    dice: [1, 2]
    expect:
      verdict: allowed
      red: {field: {squire: 10}}

  - say:
      it: >-
        Sulla 7 le impronte dello Scudiero sono ancora fresche. Il Rosso ci riprova, nello stesso
        turno.
      en: The Squire’s footprints on 7 are still fresh. Red tries again, in the same turn.
    role: border
    clauses: [13a]
    play: pit
    square: 7
    expect:
      verdict: allowed
      rules: [13]
      red: {traps: {pit: 7}}
