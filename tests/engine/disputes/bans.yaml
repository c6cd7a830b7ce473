title: A ban on attacking some spares the others
cards:
  coward: {kind: normal, attack: 2, defence: 2, text: "Non può attaccare mercenari speciali."}
position:
  red: {field: {coward: 8}}
  blue: {field: {titan: 8, scout: 8}}
steps:
  - {attack: titan, expect: {verdict: refused}}
  - {attack: scout, expect: {verdict: allowed}}
---
title: One that cannot move is not moved by dice or by a Forward lifo
cards:
  statue: {kind: normal, attack: 2, defence: 2, text: "Non può muoversi."}
position:
  red: {field: {statue: 2}, lifi: {forward: 1}}
steps:
  - {use: forward, target: statue, expect: {verdict: refused}}
  - {move: statue, dice: [1, 2], expect: {verdict: refused}}
---
title: A lost move is one move, and not all of them
cards:
  mud: {kind: prophecy, text: "L'avversario perde la prossima mossa."}
position:
  red: {hand: [mud]}
  blue: {field: {scout: 22}}
steps:
  - {play: mud}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 1], expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 1], expect: {verdict: allowed}}
---
title: Aggression and one face of lifi are forbidden
cards:
  calm: {kind: normal, attack: 2, defence: 2, text: "I mercenari avversari non possono usare l'aggressività. L'avversario non può usare lifi attacco."}
position:
  red: {field: {brute: 8}, lifi: {attack: 1, forward: 1}}
  blue: {field: {calm: 10}}
steps:
  - {use: forward, target: brute, expect: {verdict: allowed}}
  - {move: brute, dice: [1], expect: {red: {field: {brute: 10}}}}
  - {attack: calm, then: [{aggression: brute, expect: {verdict: refused}}, {use: attack, expect: {verdict: refused}}], expect: {red: {spent: []}}}
---
title: One that cannot go on towers is neither summoned nor moved there
cards:
  mole: {kind: normal, attack: 2, defence: 2, text: "Non può salire sulle torri."}
position:
  red: {hand: [mole]}
steps:
  - {summon: mole, square: 6, expect: {verdict: refused}}
  - {summon: mole}
  - {move: mole, dice: [2, 3], expect: {verdict: refused}}
---
title: Nobody passes a gate
cards:
  gate: {kind: normal, attack: 2, defence: 2, text: "Non può essere superato dai mercenari avversari."}
position:
  red: {field: {scout: 5}}
  blue: {field: {gate: 8}}
steps:
  - {move: scout, dice: [3, 3], expect: {red: {field: {scout: 8}}}}
---
title: One that cannot be protected is not, nor by a card that protects all
cards:
  leper: {kind: normal, attack: 2, defence: 2, text: "Non può essere protetto."}
  dome: {kind: prophecy, text: "sempre: proteggi tutti i tuoi mercenari"}
position:
  red: {hand: [shield, dome], field: {leper: 2, scout: 3}}
steps:
  - {play: shield, target: leper, expect: {red: {protected: []}}}
  - {play: dome, expect: {red: {protected: [scout]}}}
---
title: Safe from prophecies is not safe from powers
cards:
  saint: {kind: normal, attack: 2, defence: 2, text: "Non può essere distrutto dalle profezie."}
  axe: {kind: normal, attack: 2, defence: 2, text: "Distruggi un mercenario avversario."}
position:
  red: {hand: [bolt], field: {axe: 2}}
  blue: {field: {saint: 20}}
steps:
  - {play: bolt, target: saint, expect: {red: {lifi: {attack: 1}}, blue: {grave: []}}}
  - {power: axe, expect: {blue: {grave: [saint]}}}
---
title: One that cannot be sacrificed pays no cost
cards:
  idol: {kind: normal, attack: 2, defence: 2, text: "Non può essere sacrificato."}
position:
  red: {hand: [altar], field: {idol: 2}}
steps:
  - {play: altar, expect: {verdict: burned, rules: [17], red: {field: {idol: 2}}}}
---
title: A rock is not pushed, and an anchor not moved
cards:
  rock: {kind: normal, attack: 2, defence: 2, text: "Non può essere fatto indietreggiare."}
  anchor: {kind: normal, attack: 2, defence: 2, text: "Non può essere spostato."}
  wind: {kind: prophecy, text: "Fai indietreggiare di 2 tutti i mercenari avversari."}
  home: {kind: prophecy, text: "Sposta tutti i mercenari avversari sulla loro prima casella."}
position:
  red: {hand: [wind, home], lifi: {back: 1}}
  blue: {field: {rock: 20, anchor: 20, scout: 20}}
steps:
  - {use: back, target: rock, expect: {verdict: refused}}
  - {play: wind, expect: {blue: {field: {rock: 20, anchor: 20, scout: 22}}}}
  - {play: home, expect: {blue: {field: {rock: 32, anchor: 20, scout: 32}}}}
---
title: One stays in play, and one stays loyal
cards:
  limpet: {kind: normal, attack: 2, defence: 2, text: "Non può essere rimandato in mano."}
  hound: {kind: normal, attack: 2, defence: 2, text: "Non può essere rubato."}
  gale: {kind: prophecy, text: "Rimanda in mano un mercenario avversario."}
  bribe: {kind: prophecy, text: "Prendi il controllo di un mercenario avversario."}
position:
  red: {hand: [gale, bribe]}
  blue: {field: {limpet: 20, hound: 22}}
steps:
  - {play: gale, target: limpet, expect: {blue: {hand: []}}}
  - {play: bribe, target: hound, expect: {red: {controls: []}}}
---
title: A card's own ban holds in the grave
cards:
  ash: {kind: normal, attack: 2, defence: 2, text: "Non può essere riportato in vita."}
position:
  red: {hand: [miracle], grave: [ash]}
steps:
  - {play: miracle, expect: {red: {field: {}}}}
---
title: A prophecy that cannot be annulled
cards:
  fate: {kind: prophecy, text: "Ottieni un lifo attacco. Questa carta non può essere annullata."}
position:
  red: {hand: [fate]}
  blue: {hand: [veto]}
steps:
  - {play: fate, then: [{by: blue, play: veto}], expect: {verdict: allowed, red: {lifi: {attack: 1}, lasting: {}, grave: [fate]}}}
---
title: A trap does not go off under one that is immune
cards:
  cat: {kind: normal, attack: 2, defence: 2, text: "È immune ai trabocchetti."}
position:
  red: {field: {cat: 5}}
  blue: {traps: {pit: 8}}
steps:
  - {move: cat, dice: [1, 2], expect: {red: {field: {cat: 8}}, blue: {traps: {pit: 8}}}}
---
title: A player cannot summon specials, draw prophecies or revive
cards:
  warden: {kind: normal, attack: 2, defence: 2, text: "L'avversario non può evocare mercenari speciali. L'avversario non può pescare profezie. L'avversario non può riportare in vita mercenari."}
position:
  red: {hand: [titan, scout, omen, miracle], deck: [star], grave: [page]}
  blue: {field: {warden: 30}}
steps:
  - {summon: titan, expect: {verdict: refused, rules: [18]}}
  - {summon: scout, expect: {verdict: allowed}}
  - {play: omen, expect: {red: {deck: [star]}}}
  - {play: miracle, expect: {red: {field: {scout: 1}}}}
---
title: A player cannot lay traps
cards:
  ranger: {kind: normal, attack: 2, defence: 2, text: "L'avversario non può giocare trabocchetti."}
position:
  red: {hand: [pit, omen], deck: [star]}
  blue: {field: {ranger: 30}}
steps:
  - {play: pit, square: 8, expect: {verdict: refused}}
  - {play: omen, expect: {verdict: allowed}}
---
title: A turn with no lifi
cards:
  drought: {kind: prophecy, text: "L'avversario non lancia i lifi nel suo prossimo turno."}
position:
  red: {hand: [drought]}
steps:
  - {play: drought}
  - {end_turn: true}
  - {throw: [attack], expect: {verdict: refused}}
  - {throw: [], expect: {phase: play}}
---
title: Silencing a mercenary ends what it always holds
cards:
  gag: {kind: prophecy, text: "Un mercenario avversario non può usare poteri fino alla fine del turno."}
  angel: {kind: normal, attack: 2, defence: 2, text: "sempre: proteggi questo mercenario"}
position:
  red: {hand: [gag]}
  blue: {field: {angel: 20}}
steps:
  - {play: gag, expect: {blue: {protected: []}}}
  - {end_turn: true, expect: {blue: {protected: [angel]}}}
---
title: A player who cannot use powers cannot use them from the hand
cards:
  hush: {kind: normal, attack: 2, defence: 2, text: "L'avversario non può usare poteri."}
  imp: {kind: normal, attack: 2, defence: 2, text: "Scarta questa carta: ottieni un lifo attacco."}
position:
  red: {hand: [imp]}
  blue: {field: {hush: 30}}
steps:
  - {power: imp, expect: {verdict: refused}}
