title: A second move for one mercenary
cards:
  hare: {kind: normal, attack: 2, defence: 2, text: "Può muoversi due volte per turno."}
position:
  red: {field: {hare: 1, scout: 1}}
steps:
  - {move: hare, dice: [1, 1]}
  - {move: scout, dice: [1, 1], expect: {verdict: refused}}
  - {move: hare, dice: [1, 1], expect: {red: {field: {hare: 5, scout: 1}}}}
  - {move: hare, dice: [1, 1], expect: {verdict: refused}}
---
title: A half is rounded down
cards:
  snail: {kind: prophecy, text: "Dimezza il risultato dei dadi numerati in questa mossa."}
position:
  red: {hand: [snail], field: {scout: 1}}
steps:
  - {move: scout, dice: [2, 3], then: [{play: snail}], expect: {red: {field: {scout: 3}}}}
---
title: One lifo more at each throw
cards:
  juggler: {kind: normal, attack: 2, defence: 2, text: "Finché è in gioco lanci un lifo in più."}
position:
  phase: throw
  red: {field: {juggler: 2}}
steps:
  - {throw: [attack, attack, attack, attack], expect: {verdict: refused}}
  - {throw: [attack, attack, attack, attack, attack], expect: {red: {lifi: {attack: 5}}}}
---
title: A smaller hand
cards:
  miser: {kind: normal, attack: 2, defence: 2, text: "Il limite di mano dell'avversario è 2."}
position:
  red: {hand: [omen, star, veto, scout]}
  blue: {field: {miser: 30}}
steps:
  - {end_turn: true, then: [{discard: veto}], expect: {rules: [24], red: {hand: [omen, star, scout]}}}
---
title: One prophecy and one summon a turn
cards:
  censor: {kind: normal, attack: 2, defence: 2, text: "Ogni giocatore può giocare al massimo una profezia per turno. Ogni giocatore può evocare al massimo un mercenario per turno."}
position:
  red: {hand: [omen, star, scout, guard], field: {censor: 2}}
steps:
  - {play: omen}
  - {play: star, expect: {verdict: refused}}
  - {summon: scout}
  - {summon: guard, expect: {verdict: refused, rules: [18]}}
---
title: One loses ties, and one wins whatever the count
cards:
  meek: {kind: normal, attack: 2, defence: 2, text: "In caso di pareggio perde la battaglia."}
  hero: {kind: normal, attack: 1, defence: 1, text: "Vince sempre le battaglie."}
position:
  red: {field: {meek: 8, hero: 10}}
  blue: {field: {scout: 8, titan: 10}}
steps:
  - {attack: scout, expect: {red: {grave: [meek]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: hero, expect: {blue: {grave: [titan]}}}
---
title: One that must attack keeps the turn from ending
cards:
  bull: {kind: normal, attack: 2, defence: 2, text: "Deve attaccare se può."}
position:
  red: {field: {bull: 8}}
  blue: {field: {scout: 8}}
steps:
  - {end_turn: true, expect: {verdict: refused}}
  - {attack: scout}
  - {end_turn: true, expect: {turn: blue}}
---
title: A card lets a mercenary off rule 7
cards:
  bat: {kind: normal, attack: 2, defence: 2, text: "Può proseguire senza combattere."}
  ram: {kind: normal, attack: 2, defence: 2, text: "Può usare i lifi anche sulle torri."}
position:
  red: {field: {bat: 21, ram: 21}, lifi: {attack: 1}}
  blue: {field: {scout: 21}}
steps:
  - {move: bat, dice: [1, 1], expect: {red: {field: {bat: 23, ram: 21}}}}
  - {attack: scout, then: [{use: attack}, {occupy: true}], expect: {blue: {grave: [scout]}}}
---
title: Aggression that is not used up
cards:
  bear: {kind: normal, attack: 2, defence: 2, aggression: 1, text: "Non consuma l'aggressività."}
position:
  red: {field: {bear: 8}}
  blue: {field: {scout: 8}}
steps:
  - {attack: scout, then: [{aggression: bear}], expect: {red: {spent: []}, blue: {grave: [scout]}}}
---
title: Two bonuses that depend on each other are worked out once, in order
cards:
  echo: {kind: normal, attack: 1, defence: 1, text: "Ha un attacco in più per ogni mercenario avversario con attacco 2 o più."}
  twin: {kind: normal, attack: 2, defence: 2, text: "Ha una difesa in più per ogni mercenario avversario con attacco 2 o più."}
position:
  red: {field: {echo: 8}}
  blue: {field: {twin: 8}}
steps:
  - {attack: twin, expect: {red: {grave: [echo]}}}
---
title: A bonus that would undo its own condition
cards:
  yoyo: {kind: normal, attack: 2, defence: 2, text: "Finché il suo attacco è 2 o meno, ha +2 attacco."}
position:
  red: {field: {yoyo: 8}}
  blue: {field: {scout: 8}}
steps:
  - {attack: scout, expect: {blue: {grave: [scout]}}}
---
title: A bonus for one battle ends with it
cards:
  dagger: {kind: prophecy, text: "Un tuo mercenario ha +3 attacco nella prossima battaglia."}
position:
  red: {hand: [dagger], field: {scout: 8}}
  blue: {field: {brute: 8, guard: 8}}
steps:
  - {play: dagger}
  - {attack: brute, expect: {blue: {grave: [brute]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: guard, expect: {blue: {grave: [brute]}}}
---
title: A protection until one's next turn begins
cards:
  ward: {kind: prophecy, text: "Proteggi un tuo mercenario fino all'inizio del tuo prossimo turno."}
position:
  red: {hand: [ward], field: {scout: 8}}
steps:
  - {play: ward}
  - {end_turn: true, expect: {red: {protected: [scout]}}}
  - {throw: [attack]}
  - {end_turn: true, expect: {red: {protected: []}}}
---
title: A block until the end of the opponent's next turn, with an extra turn between
cards:
  net: {kind: prophecy, text: "Blocca un mercenario avversario fino alla fine del prossimo turno avversario. Dopo questo giochi un altro turno."}
position:
  red: {hand: [net]}
  blue: {field: {scout: 20}}
steps:
  - {play: net}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true, expect: {turn: blue, blue: {blocked: [scout]}}}
  - {throw: [attack]}
  - {end_turn: true, expect: {blue: {blocked: []}}}
---
title: What waits through the opponent's next turn outlasts an extra turn
cards:
  tithe: {kind: prophecy, text: "Fino alla fine del prossimo turno avversario, ogni volta che un mercenario viene evocato ottieni un lifo difesa."}
  haste: {kind: prophecy, text: "Dopo questo giochi un altro turno."}
position:
  red: {hand: [tithe, haste, guard]}
  blue: {hand: [scout]}
steps:
  - {play: tithe}
  - {play: haste}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {summon: scout, expect: {red: {lifi: {attack: 1, defence: 1}}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {summon: guard, expect: {red: {lifi: {attack: 2, defence: 1}}}}
