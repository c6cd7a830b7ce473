# Le impostazioni del tuo club. Apri questo file con il Blocco note.
# Le righe che cominciano con # sono commenti. Per usare un'impostazione togli il «# » davanti alle
# sue righe, lasciando gli spazi che seguono. Ciò che manca lo inventa lifitutor, e lo dichiara.
# Salva il file: le pagine aperte si adeguano in un paio di secondi.

format: 1
name: $name

# LE CARTE: compila il foglio di calcolo che trovi in questa cartella.
# LE VOSTRE REGOLE: copia qui il testo con il nome regole.txt, e comparirà accanto al nostro.

# IL TABELLONE. Rosso parte dalla casella 1, Blu dall'ultima. «squares» è il numero di caselle,
# «towers» sono le torri, «special» le caselle speciali, con un testo come quello delle carte.
# board:
#   squares: 32
#   towers: [6, 12, 21, 27]
#   special:
#     4: "pesca 1 profezia"
#     9: "scarta 1"

# I DADI. Una riga per ogni lifo, con le sue facce; poi le facce di ogni dado numerato.
# Facce: attack (attacco), defence (difesa), block_attack (blocca attacco), block_defence (blocca
# difesa), forward (avanzamento), back (indietro), reroll (ritira dado), draw (pesca), swap (cambio
# carta), discard (scarta carte), summon (evocazione), skip_turn (salta turno), copy (copiatore),
# multiplier (moltiplicatore).
# dice:
#   lifi:
#     - [attack, defence, forward, draw, summon, skip_turn]
#     - [attack, block_defence, back, draw, reroll, multiplier]
#     - [defence, block_attack, discard, draw, swap, copy]
#   numbered: [6, 6]

# Con quante carte di ciascun mazzo si comincia.
# opening_hand: 4

# I MAZZI per la partita di prova, con i nomi delle carte. Se mancano, ognuno ha tutte le carte.
# decks:
#   red: [Prima carta, Seconda carta]
#   blue: [Terza carta, Quarta carta]

# LE DECISIONI conviene prenderle nella pagina «Domande per il club», che prevale su queste righe.
# readings:
#   annul_annul: first
#   battle_tie: both
