title: "Tempesta: every trap goes, and nothing else"
cards:
  tempesta: {name: Tempesta, kind: prophecy, text: "DISTRUGGO TUTTI I TRABOCCHETTI PRESENTI SUL TERRENO."}
position:
  red: {hand: [tempesta], traps: {pit: 8}, field: {scout: 2}}
  blue: {traps: {pit: 20}}
steps:
  - {play: tempesta, expect: {red: {traps: {}, field: {scout: 2}, grave: [pit, tempesta]}, blue: {grave: [pit]}}}
---
title: "Contromagia: a power is annulled in the opponent's turn"
cards:
  contromagia: {name: Contromagia, kind: prophecy, text: "ANNULLA IL POTERE DI UN MERCENARIO. PUO' ESSERE GIOCATA NEL TURNO AVVERSARIO."}
position:
  red: {field: {miner: 2}}
  blue: {hand: [contromagia]}
steps:
  - {power: miner, then: [{by: blue, play: contromagia}], expect: {verdict: annulled, red: {lifi: {}}}}
---
title: "Falce: only a strong enough mercenary can be named"
cards:
  falce: {name: Falce, kind: prophecy, text: "DISTRUGGI UN MERCENARIO CHE ABBIA ALMENO 4 DI ATTACCO."}
position:
  red: {hand: [falce]}
  blue: {field: {scout: 20, brute: 22}}
steps:
  - {play: falce, expect: {blue: {grave: [brute], field: {scout: 20}}}}
---
title: "Assedio: those on towers are blocked, and not who comes later"
cards:
  assedio: {name: Assedio, kind: prophecy, text: "BLOCCA TUTTI I MERCENARI CHE STANNO SULLE TORRI PER 2 TURNI."}
position:
  red: {hand: [assedio, page], field: {scout: 6, guard: 7}}
  blue: {field: {brute: 21}}
steps:
  - {play: assedio, expect: {red: {blocked: [scout]}, blue: {blocked: [brute]}}}
  - {summon: page, square: 12, expect: {red: {blocked: [scout]}}}
---
title: "Confine: only invaders go back"
cards:
  confine: {name: Confine, kind: prophecy, text: "FAI INDIETREGGIARE DI 3 CASELLE OGNI MERCENARIO AVVERSARIO PRESENTE NELLA TUA META' CAMPO."}
position:
  red: {hand: [confine], field: {page: 10}}
  blue: {field: {scout: 10, brute: 20}}
steps:
  - {play: confine, expect: {red: {field: {page: 10}}, blue: {field: {scout: 13, brute: 20}}}}
---
title: "Ultima speranza: it works for the outnumbered, and else burns"
cards:
  ultima-speranza: {name: Ultima speranza, kind: prophecy, text: "ATTIVABILE SOLO SE HAI MENO MERCENARI DELL'AVVERSARIO: RIPORTA IN VITA UN MERCENARIO DALLA TUA TOMBA."}
position:
  red: {hand: [ultima-speranza], grave: [scout]}
  blue: {hand: [ultima-speranza], grave: [page], field: {brute: 20}}
steps:
  - {play: ultima-speranza, expect: {red: {field: {scout: 1}}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {play: ultima-speranza, expect: {verdict: burned, blue: {field: {brute: 20}}}}
---
title: "Baratto: one lifo each way"
cards:
  baratto: {name: Baratto, kind: prophecy, text: "SCAMBIA UN TUO LIFO CON UNO DELLA TABELLA AVVERSARIA."}
position:
  red: {hand: [baratto], lifi: {attack: 1, back: 1}}
  blue: {lifi: {defence: 2}}
steps:
  - {play: baratto, then: [{target: back}], expect: {red: {lifi: {attack: 1, defence: 1}}, blue: {lifi: {defence: 1, back: 1}}}}
---
title: "Ruggine: the opponent loses two Attack lifi"
cards:
  ruggine: {name: Ruggine, kind: prophecy, text: "L'AVVERSARIO CANCELLA DUE LIFI ATTACCO DALLA SUA TABELLA."}
position:
  red: {hand: [ruggine], lifi: {attack: 1}}
  blue: {lifi: {attack: 3, defence: 1}}
steps:
  - {play: ruggine, expect: {red: {lifi: {attack: 1}}, blue: {lifi: {attack: 1, defence: 1}}}}
---
title: "Secondo lancio: the whole throw is made again"
cards:
  secondo-lancio: {name: Secondo lancio, kind: prophecy, text: "RITIRA TUTTI I LIFI APPENA USCITI."}
position:
  phase: throw
  red: {hand: [secondo-lancio]}
steps:
  - {throw: [skip_turn, discard], then: [{play: secondo-lancio}, {throw: [attack, back]}], expect: {phase: play, red: {lifi: {attack: 1, back: 1}}}}
---
title: "Galoppo: the move goes twice as far"
cards:
  galoppo: {name: Galoppo, kind: prophecy, text: "IN QUESTA MOSSA RADDOPPIA IL RISULTATO DEI DADI NUMERATI."}
position:
  red: {hand: [galoppo], field: {scout: 1}}
steps:
  - {move: scout, dice: [1, 2], then: [{play: galoppo}], expect: {red: {field: {scout: 7}}}}
---
title: "Portale: onto the one free tower of one's own"
cards:
  portale: {name: Portale, kind: prophecy, text: "SPOSTA UN TUO MERCENARIO SU UNA TUA TORRE LIBERA."}
position:
  red: {hand: [portale], field: {scout: 2, guard: 6}}
steps:
  - {play: portale, target: scout, expect: {red: {field: {scout: 12, guard: 6}}}}
---
title: "Inganno: two mercenaries change squares"
cards:
  inganno: {name: Inganno, kind: prophecy, text: "UN TUO MERCENARIO E UNO AVVERSARIO SI SCAMBIANO DI CASELLA."}
position:
  red: {hand: [inganno], field: {scout: 2}}
  blue: {field: {brute: 20}}
steps:
  - {play: inganno, expect: {red: {field: {scout: 20}}, blue: {field: {brute: 2}}}}
---
title: "Corruzione: the enemy walks the other way, for one turn"
cards:
  corruzione: {name: Corruzione, kind: prophecy, text: "UN MERCENARIO AVVERSARIO PASSA SOTTO IL TUO CONTROLLO FINO A FINE TURNO."}
position:
  red: {hand: [corruzione]}
  blue: {field: {brute: 20}}
steps:
  - {play: corruzione, expect: {red: {controls: [brute]}}}
  - {move: brute, dice: [1, 1], expect: {blue: {field: {brute: 22}}}}
  - {end_turn: true, expect: {red: {controls: []}}}
---
title: "Tregua: neither player attacks"
cards:
  tregua: {name: Tregua, kind: prophecy, text: "CARTA PROMEMORIA: PER 2 TURNI NESSUN GIOCATORE PUO' INGAGGIARE BATTAGLIA."}
position:
  red: {hand: [tregua], field: {scout: 8}}
  blue: {field: {brute: 8}}
steps:
  - {play: tregua, expect: {red: {lasting: {tregua: 2}}}}
  - {attack: brute, expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: scout, expect: {verdict: refused}}
---
title: "Nebbia fitta: the opponent moves with one die"
cards:
  nebbia-fitta: {name: Nebbia fitta, kind: prophecy, text: "IN QUESTO TURNO L'AVVERSARIO TIRA UN SOLO DADO NUMERATO."}
position:
  phase: throw
  red: {field: {scout: 2}}
  blue: {hand: [nebbia-fitta]}
steps:
  - {throw: [attack], then: [{by: blue, play: nebbia-fitta}], expect: {rules: [19]}}
  - {move: scout, dice: [3, 2], expect: {verdict: refused}}
  - {move: scout, dice: [3], expect: {red: {field: {scout: 5}}}}
---
title: "Azzardo: a low die discards and a high one draws"
cards:
  azzardo: {name: Azzardo, kind: prophecy, text: "TIRA UN DADO: CON 1-3 SCARTI UNA CARTA, CON 4-6 NE PESCHI DUE."}
position:
  red: {hand: [azzardo, scout], deck: [omen, star]}
  blue: {hand: [azzardo], deck: [omen, star]}
steps:
  - {play: azzardo, then: [{roll: 3}], expect: {red: {hand: [], grave: [scout, azzardo]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {play: azzardo, then: [{roll: 4}], expect: {blue: {hand: [omen, star]}}}
---
title: "Testa o croce: forward on heads, back on tails"
cards:
  testa-o-croce: {name: Testa o croce, kind: prophecy, text: "LANCIA UNA MONETA. SE ESCE TESTA AVANZA UN TUO MERCENARIO DI 6, SE ESCE CROCE INDIETREGGIA DI 3."}
position:
  red: {hand: [testa-o-croce], field: {scout: 2}}
  blue: {hand: [testa-o-croce], field: {brute: 20}}
steps:
  - {play: testa-o-croce, then: [{toss: heads}], expect: {red: {field: {scout: 8}}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {play: testa-o-croce, then: [{toss: tails}], expect: {red: {field: {scout: 8}}, blue: {field: {brute: 23}}}}
---
title: "Richiamo: the special is found, shown and the deck shuffled"
cards:
  richiamo: {name: Richiamo, kind: prophecy, text: "CERCA UN MERCENARIO SPECIALE NEL TUO MAZZO, AGGIUNGILO ALLA MANO E MISCHIA IL MAZZO."}
position:
  red: {hand: [richiamo], deck: [scout, titan, guard]}
steps:
  - {play: richiamo, then: [{shuffle: guard}], expect: {red: {hand: [titan], deck: [guard, scout]}}}
---
title: "Spia: the prophecies are shown and stay"
cards:
  spia: {name: Spia, kind: prophecy, text: "L'AVVERSARIO TI MOSTRA LA SUA MANO PROFEZIA."}
position:
  red: {hand: [spia]}
  blue: {hand: [scout, omen, veto]}
steps:
  - {play: spia, expect: {verdict: allowed, blue: {hand: [scout, omen, veto]}}}
---
title: "Furto: chance picks the card"
cards:
  furto: {name: Furto, kind: prophecy, text: "PRENDI UNA CARTA A CASO DALLA MANO DELL'AVVERSARIO E METTILA NELLA SUA TOMBA."}
position:
  red: {hand: [furto]}
  blue: {hand: [scout, omen]}
steps:
  - {play: furto, then: [{target: omen}], expect: {blue: {hand: [scout], grave: [omen]}}}
---
title: "Bivio: the second effect is chosen"
cards:
  bivio: {name: Bivio, kind: prophecy, text: "A TUA SCELTA: PROTEGGI UN TUO MERCENARIO O BLOCCANE UNO AVVERSARIO."}
position:
  red: {hand: [bivio], field: {scout: 2}}
  blue: {field: {brute: 20}}
steps:
  - {play: bivio, then: [{choose: 2}], expect: {red: {protected: []}, blue: {blocked: [brute]}}}
---
title: "Bottino: four fallen give three lifi"
cards:
  bottino: {name: Bottino, kind: prophecy, text: "OTTIENI UN LIFO ATTACCO PER OGNI CARTA NELLA TOMBA MERCENARI AVVERSARIA (MASSIMO 3)."}
position:
  red: {hand: [bottino]}
  blue: {grave: [scout, guard, page, brute, omen]}
steps:
  - {play: bottino, expect: {red: {lifi: {attack: 3}}}}
---
title: "Sonno: the opponent loses one move"
cards:
  sonno: {name: Sonno, kind: prophecy, text: "L'AVVERSARIO NON TIRA I DADI NUMERATI NEL SUO PROSSIMO TURNO."}
position:
  red: {hand: [sonno]}
  blue: {field: {brute: 22}}
steps:
  - {play: sonno}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: brute, dice: [1, 1], expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: brute, dice: [1, 1], expect: {blue: {field: {brute: 20}}}}
---
title: "Tempo rubato: two sacrifices buy one turn"
cards:
  tempo-rubato: {name: Tempo rubato, kind: prophecy, text: "SACRIFICA DUE MERCENARI: DOPO QUESTO GIOCHI UN ALTRO TURNO."}
position:
  red: {hand: [tempo-rubato], field: {scout: 2, guard: 3}}
steps:
  - {play: tempo-rubato, expect: {red: {field: {}}}}
  - {end_turn: true, expect: {turn: red, phase: throw}}
  - {throw: [attack]}
  - {end_turn: true, expect: {turn: blue}}
---
title: "Elisir: aggression comes back"
cards:
  elisir: {name: Elisir, kind: prophecy, text: "RIGENERA L'AGGRESSIVITA' DI UN TUO MERCENARIO."}
position:
  red: {hand: [elisir], field: {brute: 2, scout: 3}, spent: [brute]}
steps:
  - {play: elisir, expect: {rules: [23], red: {spent: []}}}
---
title: "Spada magica: it adds to its bearer and falls with it"
cards:
  spada-magica: {name: Spada magica, kind: prophecy, text: "ASSEGNA QUESTA CARTA A UN TUO MERCENARIO: HA +2 ATTACCO FINCHE' RESTA IN GIOCO."}
position:
  red: {hand: [spada-magica, quake], field: {scout: 8}}
  blue: {field: {guard: 8}}
steps:
  - {play: spada-magica, expect: {red: {attached: {spada-magica: scout}}}}
  - {attack: guard, expect: {blue: {grave: [guard]}}}
  - {play: quake, expect: {red: {lasting: {}, grave: [scout, quake, spada-magica]}}}
---
title: "Palude: who lands there loses two moves"
cards:
  palude: {name: Palude, kind: prophecy, text: "TRABOCCHETTO: CHI CI CADE RESTA FERMO PER DUE TURNI."}
position:
  red: {field: {scout: 5}}
  blue: {traps: {palude: 8}}
steps:
  - {move: scout, dice: [1, 2], expect: {red: {blocked: [scout]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 1], expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 1], expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 1], expect: {verdict: allowed}}
---
title: "Botola: it lets its owner by, and sends an enemy home"
cards:
  botola: {name: Botola, kind: prophecy, text: "TRABOCCHETTO: IL MERCENARIO AVVERSARIO CHE CI FINISCE SOPRA RIPARTE DALLA PRIMA CASELLA."}
position:
  turn: blue
  red: {field: {scout: 5}}
  blue: {traps: {botola: 8}, field: {guard: 10}}
steps:
  - {move: guard, dice: [1, 1], expect: {blue: {field: {guard: 8}, traps: {botola: 8}}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {move: scout, dice: [1, 2], expect: {red: {field: {scout: 1}}, blue: {traps: {}}}}
---
title: "Becchino: up to two cards go back into the decks"
cards:
  becchino: {name: Becchino, kind: normal, attack: 2, defence: 2, text: "QUANDO ENTRA IN GIOCO RIMETTI NEL MAZZO FINO A DUE CARTE DELLA TUA TOMBA."}
position:
  red: {hand: [becchino], grave: [scout, omen, guard]}
steps:
  - {summon: becchino, then: [{target: [scout, omen]}], expect: {red: {grave: [guard], deck: [scout, omen]}}}
---
title: "Sentinella: it is stronger only on a tower"
cards:
  sentinella: {name: Sentinella, kind: normal, attack: 2, defence: 2, text: "SE SI TROVA SU UNA TORRE HA +2 DIFESA."}
position:
  red: {field: {brute: 21}}
  blue: {field: {sentinella: 21}}
steps:
  - {attack: sentinella, expect: {red: {grave: []}, blue: {grave: []}}}
---
title: "Corriere: it goes two squares further"
cards:
  corriere: {name: Corriere, kind: normal, attack: 2, defence: 2, text: "QUANDO SI MUOVE CON I DADI AVANZA DI 2 CASELLE IN PIU'."}
position:
  red: {field: {corriere: 2}}
steps:
  - {move: corriere, dice: [1, 2], expect: {red: {field: {corriere: 7}}}}
---
title: "Arciere: it reaches two squares and no more"
cards:
  arciere: {name: Arciere, kind: normal, attack: 2, defence: 2, text: "PUO' ATTACCARE UN MERCENARIO DISTANTE FINO A 2 CASELLE."}
position:
  red: {field: {arciere: 8}, lifi: {attack: 1}}
  blue: {field: {scout: 10, guard: 11}}
steps:
  - {attack: guard, expect: {verdict: refused}}
  - {attack: scout, then: [{use: attack}], expect: {red: {field: {arciere: 8}}, blue: {grave: [scout]}}}
---
title: "Duellante: a tie is a win"
cards:
  duellante: {name: Duellante, kind: normal, attack: 2, defence: 2, text: "IN CASO DI PAREGGIO VINCE LA BATTAGLIA."}
position:
  red: {field: {duellante: 8}}
  blue: {field: {scout: 8}}
steps:
  - {attack: scout, expect: {blue: {grave: [scout]}}}
---
title: "Berserker: a second battle, for it alone, and no third"
cards:
  berserker: {name: Berserker, kind: normal, attack: 2, defence: 2, text: "PUO' INGAGGIARE DUE BATTAGLIE NELLO STESSO TURNO."}
position:
  red: {field: {berserker: 8, page: 8}}
  blue: {field: {scout: 8, guard: 8}}
steps:
  - {attack: scout, with: berserker}
  - {attack: guard, with: page, expect: {verdict: refused}}
  - {attack: guard, with: berserker, expect: {verdict: allowed}}
  - {attack: guard, with: berserker, expect: {verdict: refused}}
---
title: "Scudiero: it falls in another's place"
cards:
  scudiero: {name: Scudiero, kind: normal, attack: 2, defence: 2, text: "SE UN ALTRO TUO MERCENARIO STA PER ESSERE DISTRUTTO PUOI DISTRUGGERE QUESTO AL SUO POSTO."}
position:
  red: {hand: [bolt]}
  blue: {field: {scudiero: 20, brute: 22}}
steps:
  - {play: bolt, target: brute, then: [{choose: true}], expect: {blue: {field: {brute: 22}, grave: [scudiero]}}}
---
title: "Ladro: the winner picks the lifo that is lost"
cards:
  ladro: {name: Ladro, kind: normal, attack: 2, defence: 2, text: "SE VINCE UNA BATTAGLIA L'AVVERSARIO PERDE UN LIFO A TUA SCELTA."}
position:
  red: {field: {ladro: 8}, lifi: {attack: 1}}
  blue: {field: {scout: 8}, lifi: {back: 1, forward: 1}}
steps:
  - {attack: scout, then: [{use: attack}, {by: red, target: back}], expect: {blue: {lifi: {forward: 1}}}}
---
title: "Fantasma: only its own side's prophecies can name it"
cards:
  fantasma: {name: Fantasma, kind: normal, attack: 2, defence: 2, text: "NON PUO' ESSERE ATTACCATO NE' SCELTO DALLE CARTE PROFEZIA AVVERSARIE."}
position:
  red: {hand: [chains], field: {brute: 8}}
  blue: {hand: [shield], field: {fantasma: 8}}
steps:
  - {play: chains, target: fantasma, expect: {verdict: burned}}
  - {by: blue, play: shield, expect: {blue: {protected: [fantasma]}}}
  - {attack: fantasma, expect: {verdict: refused}}
---
title: "Cuoco: a card is changed at each upkeep"
cards:
  cuoco: {name: Cuoco, kind: normal, attack: 2, defence: 2, text: "OGNI TURNO TUO PUOI CAMBIARE UNA CARTA DELLA TUA MANO."}
position:
  phase: throw
  red: {hand: [omen], deck: [star], field: {cuoco: 2}}
steps:
  - {throw: [attack], then: [{choose: true}], expect: {red: {hand: [star], deck: [omen]}}}
---
title: "Esattore: as read for the opponent, who discards"
cards:
  esattore: {name: Esattore, kind: normal, attack: 2, defence: 2, text: "OGNI VOLTA CHE L'AVVERSARIO EVOCA UN MERCENARIO, L'AVVERSARIO SCARTA UNA CARTA PROFEZIA."}
position:
  red: {hand: [scout, omen, guard]}
  blue: {hand: [star], field: {esattore: 30}}
steps:
  - {summon: scout, expect: {red: {hand: [guard], grave: [omen]}, blue: {hand: [star]}}}
---
title: "Gemello: it is stronger beside the card that it names"
cards:
  sentinella: {name: Sentinella, kind: normal, attack: 2, defence: 2, text: "SE SI TROVA SU UNA TORRE HA +2 DIFESA."}
  gemello: {name: Gemello, kind: normal, attack: 2, defence: 2, text: "SE HAI IN CAMPO \"SENTINELLA\" ENTRAMBI HANNO +1 ATTACCO."}
position:
  red: {field: {gemello: 8, sentinella: 10}}
  blue: {field: {scout: 8}}
steps:
  - {attack: scout, expect: {blue: {grave: [scout]}}}
---
title: "Eremita: once, and never again"
cards:
  eremita: {name: Eremita, kind: normal, attack: 2, defence: 2, text: "UNA VOLTA PER PARTITA ANNULLA UN LIFO SALTA TURNO."}
position:
  phase: throw
  red: {field: {eremita: 2}}
steps:
  - {throw: [skip_turn, attack], then: [{power: eremita}], expect: {phase: play, rules: [25]}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [skip_turn], then: [{power: eremita, expect: {verdict: refused}}, {toss: lost}], expect: {turn: blue}}
---
title: "Re dei ratti: it costs two cards, and keeps the normal ones free"
cards:
  re-dei-ratti: {name: Re dei ratti, kind: special, attack: 5, defence: 5, text: "PER ENTRARE IN GIOCO RICHIEDE LO SCARTO DI 2 CARTE. I TUOI MERCENARI NORMALI NON POSSONO ESSERE BLOCCATI."}
position:
  red: {hand: [re-dei-ratti, omen, star], field: {scout: 2}}
  blue: {hand: [chains]}
steps:
  - {summon: re-dei-ratti, expect: {red: {hand: [], grave: [omen, star]}}}
  - {by: blue, play: chains, target: scout, expect: {red: {blocked: []}}}
---
title: "Tiranno: enemy powers are off while it stays"
cards:
  tiranno: {name: Tiranno, kind: special, attack: 5, defence: 5, text: "FINCHE' E' IN CAMPO I POTERI DEI MERCENARI AVVERSARI SONO ANNULLATI."}
position:
  red: {hand: [quake], field: {miner: 2, martyr: 3}}
  blue: {field: {tiranno: 30}}
steps:
  - {power: miner, expect: {verdict: refused}}
  - {play: quake, expect: {red: {lifi: {}}}}
---
title: "Fenice: it comes back when its player's turn begins"
cards:
  fenice: {name: Fenice, kind: special, attack: 5, defence: 5, text: "SE VIENE DISTRUTTA TORNA IN VITA ALL'INIZIO DEL TUO PROSSIMO TURNO."}
position:
  red: {hand: [quake]}
  blue: {field: {fenice: 20}}
steps:
  - {play: quake, expect: {blue: {grave: [fenice]}}}
  - {end_turn: true, expect: {blue: {field: {fenice: 32}}}}
---
title: "Colosso: it eats another, and then itself"
cards:
  colosso: {name: Colosso, kind: special, attack: 5, defence: 5, text: "A FINE TURNO SACRIFICA UN ALTRO TUO MERCENARIO. SE NON PUOI, SACRIFICA QUESTO."}
position:
  red: {field: {colosso: 2, scout: 3}}
steps:
  - {end_turn: true, expect: {red: {grave: [scout]}}}
  - {throw: [attack]}
  - {end_turn: true, expect: {red: {grave: [scout]}}}
  - {throw: [attack]}
  - {end_turn: true, expect: {red: {grave: [scout, colosso]}}}
---
title: "Editto: each player picks their own"
cards:
  editto: {name: Editto, kind: prophecy, text: "Ogni giocatore sceglie 1 mercenario che controlla e lo sacrifica."}
position:
  red: {hand: [editto], field: {scout: 2, guard: 3}}
  blue: {field: {titan: 20, page: 22}}
steps:
  - {play: editto, then: [{sacrifice: guard}, {by: blue, sacrifice: titan}], expect: {red: {field: {scout: 2}}, blue: {field: {page: 22}}}}
---
title: "Giudizio: two discards send two enemies to hand"
cards:
  giudizio: {name: Giudizio, kind: prophecy, text: "Scarta 2 carte, poi scegli come bersaglio 2 mercenari controllati dal tuo avversario; falli ritornare nella mano."}
position:
  red: {hand: [giudizio, omen, star]}
  blue: {field: {titan: 20, martyr: 22}}
steps:
  - {play: giudizio, expect: {red: {hand: []}, blue: {hand: [titan, martyr], lifi: {}}}}
---
title: "Presagio: one is kept and one goes under"
cards:
  presagio: {name: Presagio, kind: prophecy, text: "Rivela le prime 2 carte del tuo mazzo; aggiungine 1 alla tua mano, inoltre metti l'altra in fondo al mazzo."}
position:
  red: {hand: [presagio], deck: [omen, star, veto, scout]}
steps:
  - {play: presagio, then: [{choose: prophecy}, {target: star}], expect: {red: {hand: [star], deck: [veto, omen, scout]}}}
---
title: "Esilio: the banished is not destroyed"
cards:
  esilio: {name: Esilio, kind: prophecy, text: "Scegli come bersaglio 1 mercenario con difesa 3 o inferiore sul terreno; bandiscilo."}
position:
  red: {hand: [esilio]}
  blue: {field: {martyr: 20, brute: 22}}
steps:
  - {play: esilio, expect: {blue: {removed: [martyr], grave: [], lifi: {}}}}
---
title: "Ritorno: the enemy's fallen serves, and goes back to its owner's grave"
cards:
  ritorno: {name: Ritorno, kind: prophecy, text: "Scegli come bersaglio 1 mercenario in una qualsiasi tomba; evocalo sul tuo terreno."}
position:
  red: {hand: [ritorno, quake]}
  blue: {grave: [brute]}
steps:
  - {play: ritorno, expect: {red: {controls: [brute]}, blue: {field: {brute: 1}}}}
  - {play: quake, expect: {rules: [15], blue: {grave: [brute]}}}
---
title: "Parata: the attack is annulled and a card drawn"
cards:
  parata: {name: Parata, kind: prophecy, text: "Quando un mercenario che controlli viene scelto come bersaglio per un attacco: annulla l'attacco e, se lo fai, pesca 1 carta."}
position:
  red: {field: {brute: 8}}
  blue: {hand: [parata], deck: [omen], field: {scout: 8}}
steps:
  - {attack: scout, then: [{by: blue, play: parata}], expect: {verdict: annulled, blue: {hand: [omen], field: {scout: 8}}}}
---
title: "Equilibrio: the hands end up alike"
cards:
  equilibrio: {name: Equilibrio, kind: prophecy, text: "Se il tuo avversario ha più carte in mano di te: pesca finché non ne hai lo stesso numero."}
position:
  red: {hand: [equilibrio, scout], deck: [omen, star, veto]}
  blue: {hand: [scout, guard, page]}
steps:
  - {play: equilibrio, expect: {red: {hand: [scout, omen, star]}}}
---
title: "Mutazione: the attacker is left with nothing"
cards:
  mutazione: {name: Mutazione, kind: prophecy, text: "Scegli come bersaglio 1 mercenario sul terreno; il suo attacco diventa 0 fino alla fine di questo turno."}
position:
  red: {hand: [mutazione], field: {brute: 8}}
  blue: {field: {scout: 8}}
steps:
  - {play: mutazione, target: brute}
  - {attack: scout, expect: {red: {grave: [mutazione, brute]}}}
---
title: "Rovescio: attack and defence change places"
cards:
  rovescio: {name: Rovescio, kind: prophecy, text: "Scambia l'attacco e la difesa di tutti i mercenari attualmente sul terreno, fino alla fine del turno."}
  wall: {kind: normal, attack: 0, defence: 5}
position:
  red: {hand: [rovescio], field: {wall: 8}}
  blue: {field: {brute: 8}}
steps:
  - {play: rovescio}
  - {attack: brute, expect: {blue: {grave: [brute]}}}
---
title: "Vessillo: it holds to the end of the opponent's second turn"
cards:
  vessillo: {name: Vessillo, kind: prophecy, text: "Tutti i mercenari che controlli guadagnano 1 attacco/difesa. Distruggi questa carta alla fine del 2° turno del tuo avversario."}
position:
  red: {hand: [vessillo], field: {scout: 8}}
  blue: {field: {guard: 8}}
steps:
  - {play: vessillo}
  - {attack: guard, expect: {blue: {grave: [guard]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true, expect: {red: {grave: []}}}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true, expect: {red: {grave: [vessillo]}}}
---
title: "Rimescolo: as many are drawn as went back"
cards:
  rimescolo: {name: Rimescolo, kind: prophecy, text: "Mischia nel mazzo un qualsiasi numero di carte dalla tua mano, poi pesca lo stesso numero di carte."}
position:
  red: {hand: [rimescolo, omen, star, scout], deck: [veto, bolt]}
steps:
  - {play: rimescolo, then: [{target: [omen, star]}, {draw: [prophecy, prophecy]}], expect: {red: {hand: [scout, veto, bolt], deck: [omen, star]}}}
---
title: "Vendetta: it answers a loss in battle"
cards:
  vendetta: {name: Vendetta, kind: prophecy, text: "Attiva solo quando un mercenario che controlli viene distrutto in battaglia. Distruggi 1 carta controllata dal tuo avversario."}
position:
  red: {field: {brute: 8}}
  blue: {hand: [vendetta], field: {scout: 8}}
steps:
  - {attack: scout, then: [{by: blue, play: vendetta}], expect: {red: {grave: [brute]}, blue: {grave: [scout, vendetta]}}}
---
title: "Raccolto: a bonus and a card"
cards:
  raccolto: {name: Raccolto, kind: prophecy, text: "Il mercenario bersaglio prende +2/+2 fino alla fine del turno. Pesca una carta."}
position:
  red: {hand: [raccolto], deck: [omen], field: {scout: 8}}
  blue: {field: {guard: 8}}
steps:
  - {play: raccolto, target: scout, expect: {red: {hand: [omen]}}}
  - {attack: guard, expect: {blue: {grave: [guard]}}}
---
title: "Campione: one more for each companion"
cards:
  campione: {name: Campione, kind: normal, attack: 2, defence: 2, text: "Questa carta guadagna 1 attacco per ogni altro mercenario che controlli."}
position:
  red: {field: {campione: 8, scout: 2, guard: 2, page: 2}}
  blue: {field: {brute: 8}}
steps:
  - {attack: brute, expect: {blue: {grave: [brute]}}}
---
title: "Predone: the loser's deck loses its top card"
cards:
  predone: {name: Predone, kind: normal, attack: 2, defence: 2, text: "Quando questa carta distrugge un mercenario in battaglia: il tuo avversario manda alla tomba la prima carta del suo mazzo."}
position:
  red: {field: {predone: 8}, lifi: {attack: 1}}
  blue: {deck: [omen, star], field: {scout: 8}}
steps:
  - {attack: scout, then: [{use: attack}], expect: {blue: {grave: [scout, omen], deck: [star]}}}
---
title: "Esca: discarded, it finds a prophecy"
cards:
  esca: {name: Esca, kind: normal, attack: 2, defence: 2, text: "Se questa carta viene mandata dalla mano alla tomba: puoi aggiungere 1 profezia dal tuo mazzo alla tua mano."}
position:
  phase: throw
  red: {hand: [esca], deck: [omen, star]}
steps:
  - {throw: [discard], then: [{choose: true}, {target: star}], expect: {red: {hand: [star], deck: [omen]}}}
---
title: "Muro: it neither attacks nor falls in battle"
cards:
  muro: {name: Muro, kind: normal, attack: 2, defence: 2, text: "Non può dichiarare un attacco. Non può essere distrutto in battaglia."}
position:
  red: {field: {muro: 8}}
  blue: {hand: [bolt], field: {brute: 8}}
steps:
  - {attack: brute, expect: {verdict: refused}}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: muro, expect: {red: {field: {muro: 8}}}}
  - {play: bolt, target: muro, expect: {red: {grave: [muro]}}}
---
title: "Alchimista: a discard for a bonus, once a turn"
cards:
  alchimista: {name: Alchimista, kind: normal, attack: 2, defence: 2, text: "Una volta per turno: puoi scartare 1 carta; questa carta guadagna 2 attacco fino alla fine di questo turno."}
position:
  red: {hand: [omen, star], field: {alchimista: 8}}
  blue: {field: {scout: 8}}
steps:
  - {power: alchimista, pay: omen, expect: {red: {hand: [star]}}}
  - {power: alchimista, expect: {verdict: refused}}
  - {attack: scout, expect: {blue: {grave: [scout]}}}
---
title: "Araldo: the discard comes only with the draw"
cards:
  araldo: {name: Araldo, kind: normal, attack: 2, defence: 2, text: "Ogniqualvolta un altro mercenario entra in campo sotto il tuo controllo, puoi pescare una carta. Se lo fai, scarta una carta."}
position:
  red: {hand: [scout, guard], deck: [omen], field: {araldo: 2}}
steps:
  - {summon: scout, then: [{choose: false}], expect: {red: {hand: [guard]}}}
  - {summon: guard, then: [{choose: true}], expect: {red: {hand: [], grave: [omen]}}}
---
title: "Mietitore: it needs three fallen, and its power spares specials"
cards:
  mietitore: {name: Mietitore, kind: special, attack: 5, defence: 5, text: "Non può essere evocato a meno che tu non abbia 3 o più mercenari nella tua tomba. Quando questa carta viene evocata: distruggi tutti gli altri mercenari."}
position:
  red: {hand: [mietitore, altar], grave: [scout, guard], field: {page: 2}}
  blue: {field: {brute: 20, titan: 22}}
steps:
  - {summon: mietitore, expect: {verdict: refused}}
  - {play: altar}
  - {summon: mietitore, expect: {rules: [2], red: {field: {mietitore: 1}}, blue: {field: {titan: 22}}}}
---
title: "A mercenary that is banished and put back comes in for its owner"
cards:
  card: {kind: prophecy, text: "Esilia tutti i mercenari, poi rimettili in campo sotto il controllo del proprietario."}
position: {red: {hand: [card], field: {titan: 9}, controls: [page]}, blue: {field: {page: 3}}}
steps:
  - {play: card, then: [{by: blue, square: 32}], expect: {red: {field: {titan: 1}, controls: []}, blue: {field: {page: 32}, removed: []}}}
---
title: "A trap banishes a mercenary until the turn ends"
cards:
  card: {kind: prophecy, text: "Trap. When a mercenary stops here, exile it. Return it to its first square at the next end step."}
position: {red: {field: {page: 2}}, blue: {traps: {card: 5}}}
steps:
  - {move: page, dice: [1, 2], expect: {red: {removed: [page]}}}
  - {end_turn: true, expect: {red: {field: {page: 1}}}}
---
title: "A jailer that found no prisoner does not bring itself back"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "when this mercenary enters play: banish 1 allied special mercenary, then the next time this mercenary leaves play, revive that mercenary"}
position: {red: {hand: [card, quake]}}
steps:
  - {summon: card}
  - {play: quake, expect: {red: {field: {}, grave: [card, quake]}}}
---
title: "A prisoner comes back when its jailer falls"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "when this mercenary enters play: banish 1 allied special mercenary, then the next time this mercenary leaves play, revive that mercenary"}
position: {red: {hand: [card, quake], field: {titan: 9}}}
steps:
  - {summon: card, expect: {red: {removed: [titan]}}}
  - {play: quake, expect: {red: {field: {titan: 1}}}}
---
title: "A jailer that falls in answer keeps nobody"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "when this mercenary enters play: banish 1 allied special mercenary, then the next time this mercenary leaves play, revive that mercenary"}
position: {red: {hand: [card, bolt], field: {titan: 9}}}
steps:
  - {summon: card, then: [{play: bolt, target: card, against: power}], expect: {red: {field: {titan: 1}, removed: []}}}
---
title: "A blast around a trap hits who set it off"
cards:
  card: {kind: prophecy, text: "TRABOCCHETTO: QUANDO SCATTA DISTRUGGI TUTTI I MERCENARI ENTRO UNA CASELLA DI DISTANZA."}
position: {red: {field: {scout: 2, page: 4, guard: 7}}, blue: {traps: {card: 5}}}
steps:
  - {move: scout, dice: [1, 2], expect: {red: {field: {guard: 7}}}}
---
title: "All on the square of the attacker includes the attacker"
cards:
  card: {kind: prophecy, text: "Quando un mercenario avversario attacca: distruggi tutti i mercenari avversari sulla casella di quel mercenario."}
position: {red: {field: {brute: 8, guard: 8}}, blue: {hand: [card], field: {page: 8}}}
steps:
  - {attack: page, with: brute, then: [{by: blue, play: card}], expect: {red: {field: {}}}}
---
title: "An annulled attack still has an attacker to block"
cards:
  card: {kind: prophecy, text: "I CANCEL ONE ATTACK AND BLOCK THE ATTACKER FOR A TURN. PLAYABLE ON THE OPPONENT'S TURN."}
position: {red: {field: {brute: 8}}, blue: {hand: [card], field: {scout: 8}}}
steps:
  - {attack: scout, with: brute, then: [{by: blue, play: card}], expect: {red: {blocked: [brute]}, blue: {blocked: []}}}
---
title: "A ban on newcomers is pertinent before any has come"
cards:
  card: {kind: prophecy, text: "I mercenari non possono attaccare nel turno in cui vengono evocati. Questa carta resta sul terreno per 3 turni del tuo avversario."}
position: {red: {hand: [card, page]}, blue: {field: {scout: 1}}}
steps:
  - {play: card, expect: {verdict: allowed}}
  - {summon: page}
  - {attack: scout, with: page, expect: {verdict: refused}}
---
title: "Winning ties for three turns is pertinent with nobody in play"
cards:
  card: {kind: prophecy, text: "PER 3 TURNI TUTTE LE BATTAGLIE FINITE IN PARITA' LE VINCI TU."}
position: {red: {hand: [card, page]}, blue: {field: {scout: 1}}}
steps:
  - {play: card}
  - {summon: page}
  - {attack: scout, with: page, expect: {blue: {grave: [scout]}}}
---
title: "The drawback of a summon outlasts the turn"
cards:
  card: {kind: prophecy, text: "Scegli come bersaglio 1 mercenario nella tua tomba; evocalo, ma i suoi poteri sono annullati."}
position: {red: {hand: [card], grave: [miner]}}
steps:
  - {play: card, then: [{square: 1}]}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {power: miner, expect: {verdict: refused}}
---
title: "The drawback of a loan lasts as long as the loan"
cards:
  card: {kind: prophecy, text: "PRENDO IL CONTROLLO DI UN MERCENARIO NORMALE AVVERSARIO PER 2 TURNI. NON PUO' ESSERE SACRIFICATO."}
position: {red: {hand: [card, altar]}, blue: {field: {page: 20}}}
steps:
  - {play: card}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {play: altar, expect: {verdict: burned, blue: {field: {page: 20}}}}
---
title: "A power that is silenced in answer does nothing"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "During either player's turn: You can discard this card; negate the power of 1 mercenary on the field until the end of this turn."}
position: {red: {field: {miner: 3}}, blue: {hand: [card]}}
steps:
  - {power: miner, then: [{by: blue, power: card}], expect: {red: {lifi: {}}}}
---
title: "The rest of the cards turned up are discarded from the deck"
cards:
  card: {kind: prophecy, text: "SCOPRI LE PRIME 3 PROFEZIE DEL MAZZO: TIENI I TRABOCCHETTI E SCARTA LE ALTRE."}
position: {red: {hand: [card], deck: [omen, pit, star, veto]}}
steps:
  - {play: card, expect: {red: {hand: [pit], deck: [veto], grave: [omen, star, card]}}}
---
title: "A bonus for winning is still there for the next battle"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "Quando distrugge un mercenario in battaglia guadagna +1 attacco."}
position: {red: {lifi: {attack: 1}, field: {card: 8}}, blue: {field: {scout: 8, guard: 8}}}
steps:
  - {attack: scout, with: card, then: [{use: attack}]}
  - {end_turn: true}
  - {throw: [attack]}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: guard, with: card, expect: {blue: {field: {}}}}
---
title: "After unblocking all, one of them may be one that was not blocked"
cards:
  card: {kind: prophecy, text: "UNBLOCK ALL YOUR MERCENARIES AND GIVE ONE OF THEM ITS AGGRESSION BACK."}
position: {red: {hand: [card], field: {brute: 8, page: 2}, spent: [brute], blocked: [page]}}
steps:
  - {play: card, expect: {red: {spent: [], blocked: []}}}
---
title: "A prisoner goes back to its owner when its jailer leaves play"
cards:
  card: {kind: normal, attack: 2, defence: 2, text: "Quando entra in campo, esilia un mercenario avversario finché questo mercenario non lascia il campo."}
position: {red: {hand: [card, bolt]}, blue: {field: {titan: 8}}}
steps:
  - {summon: card, expect: {blue: {removed: [titan]}}}
  - {play: bolt, expect: {red: {field: {}}, blue: {field: {titan: 32}}}}
---
title: "To win is not to destroy, where the loser cannot be destroyed"
cards:
  predone: {name: Predone, kind: normal, attack: 5, defence: 2, text: "Quando questa carta distrugge un mercenario in battaglia: pesca 1 profezia."}
  muro: {name: Muro, kind: normal, attack: 0, defence: 1, text: "Non può essere distrutto in battaglia."}
position:
  red: {deck: [omen], field: {predone: 8}}
  blue: {field: {muro: 8}}
steps:
  - {attack: muro, expect: {red: {deck: [omen]}, blue: {field: {muro: 8}}}}
---
title: "Destroying one of a sort in battle sets the power off"
cards:
  predone: {name: Predone, kind: normal, attack: 9, defence: 2, text: "Quando questa carta distrugge un mercenario normale in battaglia: pesca 1 profezia."}
position:
  red: {deck: [omen], field: {predone: 8}}
  blue: {field: {scout: 8}}
steps:
  - {attack: scout, expect: {red: {hand: [omen]}, blue: {grave: [scout]}}}
