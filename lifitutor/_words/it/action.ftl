action-Throw = { $side } lancia i lifi: { $faces }
action-Summon = { $side } evoca { $card }{ $place ->
        [0] { "" }
       *[other] { " " }alla casella { $place }
    }
action-Play = { $side } gioca { $card }{ $details }
action-UsePower = { $side } usa il potere di { $card }{ $details }
action-detail-targets = { " " }su { $targets }
action-detail-square = { " " }alla casella { $square }
action-detail-against = { " " }contro { $what }
action-detail-pay = , pagando con { $cards }
action-detail-hidden = , tenendo la carta nascosta
action-RollDice = { $side } tira i dadi: { $dice }
action-Move = { $side } muove { $card } con un tiro di { $dice }
action-UseLifo = { $side } spende un lifo { $face }{ $details }
action-Attack = { $side } attacca { $defender } con { $attacker }
action-UseAggression = { $side } usa l’aggressività di { $card }
action-EndTurn = { $side } chiude il turno
action-Mix = { $side } mischia tra loro { $piles ->
        [graves] le tombe
       *[other] i mazzi
    }
action-Register = { $side } mostra al giudice la lista dei mazzi: { $cards }
action-Pass = Nessuno risponde
action-Reroll = { $side } ritira { $face } ed esce { $result }
action-Toss = { $side } { $won ->
        [1] indovina
       *[other] sbaglia
    } la moneta
action-CopyFace = { $side } copia { $face }
action-MultiplyFace = { $side } raddoppia { $face }
action-ChooseDraw = { $side } sceglie da dove pescare: { $suits }
action-ChooseSwap = { $side } cambia { $card }
action-ChooseDiscard = { $side } { $cards_count ->
        [0] non scarta nulla
       *[other] scarta { $cards }
    }
action-ChooseSacrifice = { $side } { $cards_count ->
        [0] non sacrifica nessuno
       *[other] sacrifica { $cards }
    }
action-ChooseTarget = { $side } sceglie { $cards }
action-ChooseFace = { $side } sceglie di annullare { $face }
action-ChooseSquare = { $side } sceglie la casella { $square }
action-Occupy = { $side } { $stay ->
        [1] occupa
       *[other] lascia
    } la torre
action-DeclareWinner = { $tie ->
        [1] I giocatori dichiarano un pareggio
       *[other] I giocatori dichiarano che ha vinto { $winner }
    }
action-detail-against-card = { " " }contro { $card }
action-ChooseOption = { $side } sceglie: { $option }
action-Shuffle = Si mischiano le carte
action-no-card = { $side } non sceglie nessuna carta
action-at-random = Si prende a caso
action-face = { $side } sceglie { $face }
action-coin = { $side } lancia la moneta: esce { $won ->
        [1] testa
       *[other] croce
    }
