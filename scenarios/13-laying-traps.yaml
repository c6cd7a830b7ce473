format: 1
title:
  it: Occhio a dove metti i piedi
  en: Mind your step
story:
  it: >-
    Il Rosso cerca il posto giusto per i suoi trabocchetti, la Rete e la Botola. Il Blu ha già
    piazzato il suo, il Sapone, sulla casella 17.
  en: >-
    Red is looking for the right spots for two traps, Net and Pit. Blue has already spread one,
    Soap, on square 17.
rules: [13, 22]

cards:
  net:
    name: {it: Rete, en: Net}
    kind: prophecy
    art: chain
    text: "trap: block this mercenary"

position:
  red: {hand: [pit, net, spur], field: {knight: 10, squire: 16}}
  blue: {field: {ogre: 14}, traps: {soap: 17}}

steps:
  - say:
      it: Il Rosso tende la Rete sulla casella 8, un tratto di strada qualunque.
      en: Red spreads Net on 8, an ordinary stretch of road.
    role: plain
    clauses: [13a]
    play: net
    square: 8
    expect:
      verdict: allowed
      rules: [13]
      red: {traps: {net: 8}}

  - say:
      it: >-
        La 9 è una casella speciale che fa scartare. Con la Botola sopra, pensa il Rosso, il danno
        sarebbe doppio.
      en: >-
        Square 9 is a special square that forces a discard. With Pit on top, thinks Red, it would
        hurt twice as much.
    role: mistake
    clauses: [13b]
    play: pit
    square: 9
    expect:
      verdict: refused
      rules: [13]
      red: {traps: {net: 8}}

  - say:
      it: >-
        Allora la torre alla 12: è del Rosso, ed è vuota.
      en: >-
        The tower on 12, then: it is Red’s own, and it is empty.
    role: mistake
    clauses: [13c]
    play: pit
    square: 12
    expect:
      verdict: refused
      rules: [13]
      red: {traps: {net: 8}}

  - say:
      it: E direttamente sotto i piedi dell’Orco, sulla 14?
      en: What about right under the Ogre’s feet, on 14?
    role: border
    clauses: [13d]
    play: pit
    square: 14
    expect:
      verdict: refused
      rules: [13, 22]
      red: {hand: [pit, spur]}

  - say:
      it: >-
        Con lo Sperone, il Rosso fa avanzare lo Scudiero di 3. Tra la 16 e la 19, però, c’è il
        Sapone.
      en: With Spur, Red advances the Squire by 3. But between 16 and 19 lies Soap.
    role: border
    clauses: [13e]
    play: spur
    target: squire
    expect:
      verdict: allowed
      rules: [13]
      red: {field: {knight: 10, squire: 19}}
      blue: {traps: {soap: 17}}

  - say:
      it: >-
        I dadi danno 3 e 4, e il Cavaliere parte per la 17. Il Sapone dice «arretra questo
        mercenario di 4».
      en: >-
        The dice show 3 and 4, and the Knight sets off for 17. Soap says “push this mercenary back
        by 4”.
    role: plain
    clauses: [13e]
    move: knight
    dice: [3, 4]
    expect:
      verdict: allowed
      rules: [13]
      red: {field: {knight: 13, squire: 19}}
      blue: {traps: {}, grave: [soap]}
