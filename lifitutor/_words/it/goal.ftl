goal-goal = Obiettivo
goal-suppose = Ipotesi nostra:
goal-other-premises = { $count ->
        [1] e un’altra
       *[other] e altre { $count }
    }
goal-moves = Le tue mosse
goal-history = Tutto quello che è successo
goal-phase = Fase { $number } di 6 · { $phase }
goal-hint = { $taken ->
        [0] Un aiuto
       *[other] Un altro aiuto
    }
goal-tip = Aiuto:
goal-retry = Riprova
goal-restart = Ricomincia
goal-drop = Posa la carta
goal-tap-square = Ora tocca una casella del percorso.
goal-won = Ce l’hai fatta!
goal-lost = Così l’obiettivo non si raggiunge più.
goal-slip = La mossa sbagliata: «{ $move }».
goal-lacks = Per l’obiettivo serviva: { $what }.
goal-lacks-draws = una pescata a testa, in quest’ordine: { $sides }
goal-lacks-cards = il { $cards } { $part ->
        [hand] in mano
        [deck] nel mazzo
        [grave] nella tomba
        [spent] con l’aggressività già usata
        [registered] in una lista accettata
       *[in_play] in gioco
    }
goal-lacks-none = { $part ->
        [hand] nessuna carta in mano
        [deck] nessuna carta nei mazzi
        [grave] nessuna carta nella tomba
        [spent] nessuna aggressività usata
        [registered] nessuna lista consegnata
       *[in_play] nessuna carta in gioco
    } ({ $side })
goal-lacks-lifi = { $count ->
        [0] nessun lifo { $face }
        [1] un lifo { $face }
       *[other] { $count } lifi { $face }
    } in tabella ({ $side })
goal-lacks-square = il { $card } sulla casella { $square }
goal-lacks-anyone = un mercenario sulla casella { $square }
goal-lacks-hand-size = { $count ->
        [1] una carta
       *[other] { $count } carte
    } in mano
goal-lacks-skips = { $count ->
        [0] nessun turno
        [1] un turno
       *[other] { $count } turni
    } da saltare
goal-refused = Questa mossa non si può fare.
goal-what-if = Ormai è tardi per questo: «{ $move }».
goal-switched = Funziona solo con un’altra interpretazione, che accettiamo:
goal-bad-line = Le mosse scritte in questo indirizzo non si possono giocare: il livello riparte da capo.

goal-move-Throw = Lancia i lifi
goal-move-Summon = Evoca il { $card }{ $place ->
        [0] { "" }
       *[other] { " " }alla casella { $place }
    }
goal-move-Play = Gioca il { $card }{ $details }
goal-move-UsePower = Potere del { $card }{ $details }
goal-move-Move = Dadi: muovi il { $card } di { $steps }
goal-move-UseLifo = Lifo { $face }{ $details }
goal-move-Attack = Attacca il { $defender } con il { $attacker }
goal-move-UseAggression = Aggressività del { $card }
goal-move-EndTurn = Chiudi il turno
goal-move-Mix = Mischia { $piles ->
        [graves] le tombe
       *[other] i due mazzi
    }
goal-move-Register = { $cards }
goal-move-Pass = { $moment ->
        [coin] Tenta la moneta
        [battle] Combatti così
        [own] Prosegui così
       *[other] Lascia fare
    }
goal-move-Reroll = Rilancia il lifo { $face }
goal-move-CopyFace = Copia il { $face }
goal-move-MultiplyFace = Raddoppia il { $face }
goal-move-ChooseDraw = Pesca { $suit ->
        [mercenary] { $count ->
            [1] un mercenario
           *[other] { $count } mercenari
        }
        [prophecy] { $count ->
            [1] una profezia
           *[other] { $count } profezie
        }
       *[both] da entrambi i mazzi
    }
goal-move-ChooseSwap = Cambia il { $card }
goal-move-ChooseDiscard = Scarta il { $cards }
goal-move-ChooseSacrifice = Sacrifica il { $cards }
goal-move-ChooseTarget = Scegli il { $cards }
goal-move-ChooseFace = Annulla il { $face }
goal-move-ChooseSquare = Casella { $square }
goal-move-Occupy = { $stay ->
        [1] Resta sulla torre
       *[other] Lascia la torre
    }

goal-given-aggression = l’aggressività si somma al valore
goal-given-battle = in battaglia vince il più alto tra attacco e difesa
goal-given-blocking = chi è bloccato non avanza
goal-given-kept_lifi = Avanzamento e Indietro valgono una casella
goal-given-landing = ogni spostamento fa scattare la casella d’arrivo
goal-given-lasting = a ogni tuo mantenimento si toglie una fiche
goal-given-lifi = i lifi che toccano la mano sono obbligatori e valgono una carta
goal-given-moving = si avanza della somma dei dadi
goal-given-multiplier = il Moltiplicatore raddoppia lo scarto
goal-given-reroll = Ritira dado fa rilanciare un lifo a scelta
goal-given-reviving = chi è recuperato torna in mano, chi torna in vita va sulla prima casella o su una propria torre
goal-given-summoning = si evoca sulla prima casella o su una propria torre
goal-given-towers = chi lascia la torre fa un passo avanti
goal-given-traps = un trabocchetto scatta una volta sola
goal-given-triggers = i poteri scattano in ordine di arrivo
goal-given-answers = una risposta ha effetto per prima
goal-given-effect_length = un bonus dura fino a fine turno
goal-given-tower_siege = si può spingere un invasore giù dalla propria torre
goal-why = La regola all’opera
goal-read-as = Interpretazione nostra:
