sheet-title = Il gioco in una pagina
sheet-print = Stampa o salva in PDF
sheet-legend = Il numero rimanda alla regola del club. Ciò che ha il punto interrogativo è una nostra ipotesi: al club potrebbero fare diversamente.
sheet-assumed = Ipotesi:
sheet-phases = Le sei fasi del turno
sheet-phase-throw = Lancia i lifi.
sheet-phase-upkeep = Trascrivili; controlla mantenimenti e mercenari bloccati.
sheet-phase-play = Evoca mercenari o gioca carte.
sheet-phase-move = Tira i dadi numerati e fai avanzare un mercenario.
sheet-phase-battle = Ingaggia battaglia, se è possibile.
sheet-phase-end = Chiudi il turno e scarta le carte oltre le { $count } per mano.
sheet-faces = Le facce dei lifi
sheet-faces-note = I nomi sono del club, i simboli sono nostri.
sheet-written-block_attack = Nel tuo turno cancella un lifo Attacco avversario.
sheet-written-block_defence = Nel tuo turno cancella un lifo Difesa avversario.
sheet-written-back = Fa indietreggiare anche un mercenario avversario.
sheet-written-reroll = Può cambiare un Salta turno.
sheet-written-draw = Con due, puoi pescare da entrambi i mazzi.
sheet-written-swap = Una carta va in fondo al mazzo e peschi quella in cima.
sheet-written-discard = La carta scartata si attiva solo se lo dice.
sheet-written-skip_turn = Indovina la moneta, annullalo o ritiralo.
sheet-written-copy = Copia un lifo uscito, a tua scelta.
sheet-written-multiplier = Con Scarta carte, esaurisci una mano prima dell’altra.
sheet-ours-attack = +1 in attacco, in battaglia.
sheet-ours-defence = +1 in difesa, in battaglia.
sheet-ours-forward = Un tuo mercenario avanza di una casella.
sheet-ours-back = Di una casella.
sheet-ours-reroll = O qualunque altro lifo.
sheet-ours-draw = Una carta per lifo.
sheet-ours-discard = Scarti una carta.
sheet-ours-summon = Evochi un mercenario dalla mano.
sheet-ours-multiplier = Raddoppia un’altra faccia.
sheet-ask = Da chiedere al club prima di giocare
sheet-ask-note = Il regolamento non lo dice. Noi abbiamo supposto di sì ogni volta.
sheet-worth = { $count ->
        [0] Nel tuo club non conta in battaglia.
       *[other] Nel tuo club vale +{ $count } in battaglia.
    }
sheet-see-rulebook = { $count ->
        [one] Una regola è stata aggiunta o riscritta: la trovi
       *[other] { $count } regole sono state aggiunte o riscritte: le trovi
    } nel regolamento.
