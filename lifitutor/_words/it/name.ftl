name-list = { $first } e { $last }

name-side-red = Rosso
name-side-blue = Blu

name-kind-normal = mercenario normale
name-kind-special = mercenario speciale
name-kind-prophecy = profezia

name-suit-mercenary = mercenari
name-suit-prophecy = profezie

name-phase-throw = Lancio
name-phase-upkeep = Mantenimento
name-phase-play = Carte
name-phase-move = Movimento
name-phase-battle = Battaglia
name-phase-end = Fine

name-face-attack = Attacco
name-face-defence = Difesa
name-face-block_attack = Blocca attacco
name-face-block_defence = Blocca difesa
name-face-forward = Avanzamento
name-face-back = Indietro
name-face-reroll = Ritira dado
name-face-draw = Pesca
name-face-swap = Cambio carta
name-face-discard = Scarta carte
name-face-summon = Evocazione
name-face-skip_turn = Salta turno
name-face-copy = Copiatore
name-face-multiplier = Moltiplicatore

name-verdict-allowed = Si può
name-verdict-refused = Non si può
name-verdict-burned = Carta bruciata
name-verdict-annulled = Azione annullata
name-square = la casella { $square }
name-an-effect = un effetto
name-deed-power = il potere del { $card }
name-deed-summon = l’evocazione del { $card }
name-deed-throw = il lancio
name-deed-move = la mossa del { $card }
name-deed-battle = l’attacco del { $card }
name-owned = { $card } del { $side }
name-deed-lifo = il lifo { $face }
name-deed-moment = ciò che è appena successo
