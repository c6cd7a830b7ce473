title: Two cards that set each other off are stopped
cards:
  ping: {kind: normal, attack: 2, defence: 2, text: "Quando un mercenario avversario indietreggia, avanzalo di 1."}
  pong: {kind: normal, attack: 2, defence: 2, text: "Quando un tuo mercenario arriva sulla casella 20, fallo indietreggiare di 1."}
position:
  red: {field: {ping: 2}, lifi: {back: 1}}
  blue: {field: {pong: 19}}
steps:
  - {use: back, target: pong, expect: {verdict: allowed}}
---
title: A loop that only piles up lifi is stopped
cards:
  weed: {kind: normal, attack: 2, defence: 2, text: "Quando viene distrutto, riportalo in vita, poi ottiene +1 attacco per sempre."}
  hoe: {kind: normal, attack: 2, defence: 2, text: "Quando un mercenario torna in vita, distruggilo e ottieni un lifo attacco."}
position:
  red: {hand: [bolt], field: {hoe: 2}}
  blue: {field: {weed: 20}}
steps:
  - {play: bolt, target: weed, expect: {verdict: allowed}}
---
title: A chain that pays as it goes runs until the lifi are gone
cards:
  weed: {kind: normal, attack: 2, defence: 2, text: "Quando viene distrutto, riportalo in vita."}
  hoe: {kind: normal, attack: 2, defence: 2, text: "Quando un mercenario torna in vita, cancella un tuo lifo difesa. Se lo fai, distruggi quel mercenario."}
position:
  red: {hand: [bolt], field: {hoe: 2}, lifi: {defence: 3}}
  blue: {field: {weed: 20}}
steps:
  - {play: bolt, target: weed, expect: {red: {lifi: {attack: 1}}, blue: {field: {weed: 32}}}}
---
title: A cost in lifi is paid in full or not at all
cards:
  mage: {kind: normal, attack: 2, defence: 2, text: "Cancella 2 tuoi lifi attacco: distruggi un mercenario avversario."}
position:
  red: {field: {mage: 2, miner: 3}, lifi: {attack: 1}}
  blue: {field: {scout: 20}}
steps:
  - {power: mage, expect: {verdict: refused}}
  - {power: miner}
  - {power: mage, expect: {red: {lifi: {}}, blue: {grave: [scout]}}}
---
title: A mercenary that pays with itself is gone even if its power is annulled
cards:
  bomb: {kind: normal, attack: 2, defence: 2, text: "Sacrifica questo mercenario: distruggi un mercenario avversario."}
position:
  red: {field: {bomb: 2}}
  blue: {hand: [veto], field: {scout: 20}}
steps:
  - {power: bomb, then: [{by: blue, play: veto}], expect: {verdict: annulled, red: {grave: [bomb]}, blue: {field: {scout: 20}}}}
---
title: Powers from the hand and from the grave
cards:
  imp: {kind: normal, attack: 2, defence: 2, text: "Scarta questa carta: ottieni un lifo attacco."}
  ghoul: {kind: normal, attack: 2, defence: 2, text: "Se è nella tua tomba, scarta una carta: riportalo in vita."}
position:
  red: {hand: [imp, omen], grave: [ghoul]}
steps:
  - {power: imp, expect: {red: {lifi: {attack: 1}, hand: [omen]}}}
  - {power: ghoul, expect: {red: {field: {ghoul: 1}, hand: []}}}
---
title: A mercenary summons itself from the hand
cards:
  ambusher: {kind: normal, attack: 2, defence: 2, text: "Quando un tuo mercenario viene distrutto, puoi evocare questa carta dalla tua mano."}
position:
  red: {hand: [bolt]}
  blue: {hand: [ambusher], field: {scout: 20}}
steps:
  - {play: bolt, then: [{choose: true}], expect: {blue: {field: {ambusher: 32}}}}
---
title: The opponent may pay to be spared
cards:
  toll: {kind: prophecy, text: "Distruggi un mercenario avversario a meno che l'avversario non scarti 2 carte."}
  levy: {kind: prophecy, text: "Distruggi un mercenario avversario a meno che l'avversario non scarti 2 carte."}
position:
  red: {hand: [toll, levy]}
  blue: {hand: [omen, star, page], field: {scout: 20}}
steps:
  - {play: toll, then: [{by: blue, choose: true}, {discard: [omen, star]}], expect: {blue: {field: {scout: 20}, hand: [page]}}}
  - {play: levy, expect: {blue: {field: {}, hand: [page]}}}
---
title: Each player draws as many as they discarded
cards:
  wheel: {kind: prophecy, text: "Ogni giocatore scarta tutta la mano e pesca lo stesso numero di carte."}
position:
  red: {hand: [wheel, scout], deck: [omen, star]}
  blue: {hand: [scout, guard], deck: [omen, star, veto]}
steps:
  - {play: wheel, expect: {draws: [red, blue], red: {hand: [omen]}, blue: {hand: [omen, star]}}}
---
title: Another is not the one just named
cards:
  both: {kind: prophecy, text: "Blocca un mercenario e distruggine un altro."}
position:
  red: {hand: [both]}
  blue: {field: {scout: 20, guard: 22}}
steps:
  - {play: both, target: scout, expect: {blue: {blocked: [scout], grave: [guard]}}}
---
title: Its owner draws
cards:
  mercy: {kind: prophecy, text: "Distruggi un mercenario. Il suo proprietario pesca una profezia."}
position:
  red: {hand: [mercy], deck: [omen]}
  blue: {deck: [star], field: {scout: 20}}
steps:
  - {play: mercy, expect: {red: {hand: []}, blue: {hand: [star]}}}
---
title: The strongest is singled out, so a special survives it
cards:
  envy: {kind: prophecy, text: "Distruggi il mercenario con l'attacco più alto."}
  plague: {kind: prophecy, text: "Distruggi tutti i mercenari con attacco 4 o più."}
position:
  red: {hand: [envy, plague]}
  blue: {field: {titan: 20, scout: 22}}
steps:
  - {play: envy, expect: {rules: [2], blue: {grave: []}}}
  - {play: plague, expect: {rules: [2], blue: {grave: [titan]}}}
---
title: An ability that fires once a turn
cards:
  clerk: {kind: normal, attack: 2, defence: 2, text: "Una volta per turno, quando evochi un mercenario, ottieni un lifo attacco."}
position:
  red: {hand: [scout, guard], field: {clerk: 2}}
steps:
  - {summon: scout}
  - {summon: guard, expect: {red: {lifi: {attack: 1}}}}
---
title: A burned card sets off nothing
cards:
  sexton: {kind: normal, attack: 2, defence: 2, text: "Quando una profezia va nella tomba, ottieni un lifo difesa."}
position:
  red: {hand: [veto, omen], field: {sexton: 2}}
steps:
  - {play: veto, expect: {verdict: burned, red: {lifi: {}}}}
  - {play: omen, expect: {red: {lifi: {defence: 1}}}}
---
title: An annul for what is aimed at one's own
cards:
  parry: {kind: prophecy, text: "Annulla una profezia che bersaglia un tuo mercenario."}
  dodge: {kind: prophecy, text: "Annulla una profezia che bersaglia un tuo mercenario."}
position:
  red: {hand: [omen, bolt]}
  blue: {hand: [parry, dodge], field: {scout: 20}}
steps:
  - {play: omen, then: [{by: blue, play: parry, expect: {verdict: burned}}], expect: {verdict: allowed}}
  - {play: bolt, then: [{by: blue, play: dodge}], expect: {verdict: annulled}}
---
title: A prophecy steps in from the hand only if it is played
cards:
  rescue: {kind: prophecy, text: "Quando un tuo mercenario sta per essere distrutto, rimandalo invece in mano."}
position:
  red: {hand: [bolt, quake]}
  blue: {hand: [rescue], field: {scout: 20, guard: 22}}
steps:
  - {play: bolt, target: scout, expect: {blue: {hand: [rescue], grave: [scout]}}}
  - {play: quake, then: [{by: blue, play: rescue}], expect: {blue: {hand: [guard], grave: [scout, rescue]}}}
---
title: A summon from the grave gives aggression back
cards:
  horn: {kind: prophecy, text: "Evoca un mercenario dalla tua tomba."}
position:
  red: {hand: [horn], grave: [brute], spent: [brute]}
steps:
  - {play: horn, expect: {rules: [23], red: {field: {brute: 1}, spent: []}}}
---
title: An annul that its victim may buy off is still an annul
cards:
  tax: {kind: prophecy, text: "Annulla una profezia a meno che il suo controllore non scarti una carta."}
  fine: {kind: prophecy, text: "Annulla una profezia a meno che il suo controllore non scarti una carta."}
  duty: {kind: prophecy, text: "Annulla una profezia a meno che il suo controllore non scarti una carta."}
position:
  red: {hand: [omen, star, scout], deck: [page]}
  blue: {hand: [tax, fine, duty]}
steps:
  - {by: blue, play: duty, expect: {verdict: burned}}
  - {play: omen, then: [{by: blue, play: tax}, {choose: true}, {discard: scout}], expect: {verdict: allowed}}
  - {play: star, then: [{by: blue, play: fine}], expect: {verdict: annulled}}
---
title: An annul that hangs on a coin can be played in the opponent's turn
cards:
  whim: {kind: prophecy, text: "Lancia una moneta: se esce testa annulla una profezia."}
position:
  red: {hand: [omen]}
  blue: {hand: [whim]}
steps:
  - {play: omen, then: [{by: blue, play: whim}, {toss: heads}], expect: {verdict: annulled}}
