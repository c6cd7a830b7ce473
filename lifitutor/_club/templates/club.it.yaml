# Le impostazioni del tuo club. La pagina «Il nostro gioco» le scrive per te, e lascia stare i tuoi
# commenti. Se preferisci, apri questo file con il Blocco note.
# Le righe che cominciano con # sono commenti. Per usare un'impostazione togli il «# » davanti alle
# sue righe, lasciando gli spazi che seguono. Ciò che manca lo inventa lifitutor, e lo dichiara.
# Salva il file: le pagine aperte si adeguano in un paio di secondi.

formato: 1
nome: $name

# L'APP PER I SOCI: dopo averla pubblicata, scrivi qui il suo indirizzo.
# indirizzo: https://esempio.it/tutor/

# LE CARTE: compila il foglio di calcolo che trovi in questa cartella.
# LE VOSTRE REGOLE: copia qui il testo con il nome regole.txt, e comparirà accanto al nostro.

# IL TABELLONE. Senza «percorsi», il Rosso va dalla casella 1 all'ultima e il Blu al contrario.
# Una casella speciale ha un testo come quello delle carte.
# tabellone:
#   caselle: 32
#   percorsi: {rosso: [1-32], blu: [17-32, 1-16]}
#   terreno: {rosso: [1-16], blu: [17-32]}
#   torri: [6, 12, 21, 27]
#   speciali:
#     4: "pesca 1 profezia"
#     9: "torna alla partenza"

# IL GIOCO. Che cosa si somma in battaglia, i modi di vincere (ne basta uno), le regole aggiunte.
# gioco:
#   limite_mano: 5
#   battaglia:
#     attaccante: [attacco, lifi, dado]
#     difensore: [difesa, aggressività, lifi]
#     lifo: 2
#   vittoria: [{arrivati: 3}, {torri: 2}, {caduti: 10}]
#   regole:
#     43: "Nessun giocatore può giocare più di 2 profezie per turno."

# I DADI. Una riga per ogni lifo, con le sue facce; poi le facce di ogni dado numerato.
# Facce: attacco, difesa, blocca attacco, blocca difesa, avanzamento, indietro, ritira dado, pesca,
# cambio carta, scarta carte, evocazione, salta turno, copiatore, moltiplicatore.
# dadi:
#   lifi:
#     - [attacco, difesa, avanzamento, pesca, evocazione, salta turno]
#     - [attacco, blocca difesa, indietro, pesca, ritira dado, moltiplicatore]
#     - [difesa, blocca attacco, scarta carte, pesca, cambio carta, copiatore]
#   numerati: [6, 6]

# Con quante carte di ciascun mazzo si comincia.
# mano_iniziale: 4

# I MAZZI per la partita di prova, con i nomi delle carte. Se mancano, ognuno ha tutte le carte.
# mazzi:
#   rosso: [Prima carta, Seconda carta]
#   blu: [Terza carta, Quarta carta]

# LE DECISIONI conviene prenderle nella pagina «Domande per il club», che prevale su queste righe.
# letture:
#   annul_annul: first
#   battle_tie: both
