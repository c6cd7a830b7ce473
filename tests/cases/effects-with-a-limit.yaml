format: 1
title: A bonus stops growing, lifi are kept safe, an attached card is burnt, and an attack has its price
cards:
  leech: {kind: normal, attack: 1, defence: 1, text: "Ogni volta che giochi una profezia guadagna +1 attacco permanente (max +2)."}
  keeper: {kind: normal, attack: 1, defence: 2, text: "I tuoi lifi non possono essere rubati o cancellati dall'avversario."}
  sloth: {kind: normal, attack: 9, defence: 1, text: "Non può attaccare a meno che tu non scarti una carta."}
  theft: {kind: prophecy, text: "Ruba un lifo."}
  sword: {kind: prophecy, text: "Assegna questa carta a un mercenario: ha +2 attacco."}
  rust: {kind: prophecy, text: "Distruggi una carta assegnata a un mercenario."}
  purge: {kind: prophecy, text: "Distruggi tutti i mercenari con attacco pari a 3."}
position:
  red: {hand: [theft, sword, rust, purge, veto], field: {leech: 2, sloth: 20}}
  blue: {field: {keeper: 20}, lifi: {attack: 1}}
steps:
  - {play: theft, expect: {blue: {lifi: {attack: 1}}, red: {lifi: {}}}}
  - {play: sword, target: sloth}
  - {play: rust, target: sword, expect: {red: {lasting: {}}}}
  - {play: purge, expect: {red: {field: {sloth: 20}}}}
  - {attack: keeper, with: sloth, then: [{choose: false}], expect: {blue: {field: {keeper: 20}}}}
