# Un club inventato, il cui gioco è in tutto diverso da quello di lifitutor.
formato: 1
nome: $name

# Un anello: ognuno fa un giro intero, partendo da lati opposti.
tabellone:
  caselle: 20
  percorsi:
    rosso: [1-20]
    blu: [11-20, 1-10]
  torri: [5, 15]
  speciali:
    8: torna alla partenza
    13: pesca 1 profezia
    17: avanza di 3 caselle

dadi:
  lifi:
    - [attacco, difesa, avanzamento, pesca, evocazione, attacco]
    - [attacco, difesa, indietro, pesca, ritira dado, moltiplicatore]
  numerati: [4, 4]

mano_iniziale: 3

gioco:
  limite_mano: 5
  battaglia:
    attaccante: [attacco, lifi, dado]
    difensore: [difesa, lifi, aggressività]
    lifo: 2
  vittoria: [{arrivati: 2}, {caduti: 6}]
  regole:
    24: In mano si tengono al massimo 5 carte per mazzo.
    43: Nessun giocatore può giocare più di 2 profezie per turno.
    44: Chi perde la partita offre il caffè.
