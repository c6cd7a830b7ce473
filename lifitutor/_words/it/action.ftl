action-Throw = Il { $side } lancia i lifi: { $faces }
action-Summon = Il { $side } evoca il { $card }{ $place ->
        [0] { "" }
       *[other] { " " }alla casella { $place }
    }
action-Play = Il { $side } gioca il { $card }{ $details }
action-UsePower = Il { $side } usa il potere del { $card }{ $details }
action-detail-targets = { " " }sul { $targets }
action-detail-square = { " " }alla casella { $square }
action-detail-pay = , e paga con il { $cards }
action-detail-hidden = , di nascosto
action-RollDice = Il { $side } tira i dadi e fa { $dice }
action-Move = Il { $side } fa { $dice } con i dadi e muove il { $card }
action-UseLifo = Il { $side } spende un lifo { $face }{ $details }
action-Attack = Il { $side } attacca il { $defender } con il { $attacker }
action-UseAggression = Il { $side } usa l’aggressività del { $card }
action-EndTurn = Il { $side } chiude il turno
action-Mix = Il { $side } mischia { $piles ->
        [graves] le tombe
       *[other] i mazzi
    }
action-Register = Il { $side } mostra al giudice la lista dei mazzi: { $cards }
action-Pass = Nessuno risponde
action-Reroll = Il { $side } rilancia il lifo { $face } ed esce { $result }
action-Toss = Il { $side } lancia la moneta e { $won ->
        [1] indovina
       *[other] non indovina
    }
action-CopyFace = Il { $side } copia il lifo { $face }
action-MultiplyFace = Il { $side } raddoppia il lifo { $face }
action-ChooseDraw = Il { $side } sceglie da dove pescare: { $suits }
action-ChooseSwap = Il { $side } cambia il { $card }
action-ChooseDiscard = Il { $side } { $cards_count ->
        [0] non scarta nulla
       *[other] scarta il { $cards }
    }
action-ChooseSacrifice = Il { $side } { $cards_count ->
        [0] non sacrifica nessuno
       *[other] sacrifica il { $cards }
    }
action-ChooseTarget = Il { $side } sceglie il { $cards }
action-ChooseFace = Il { $side } sceglie di annullare il lifo { $face }
action-ChooseSquare = Il { $side } sceglie la casella { $square }
action-Occupy = Il { $side } { $stay ->
        [1] occupa
       *[other] lascia
    } la torre
action-DeclareWinner = { $tie ->
        [1] I giocatori dichiarano un pareggio
       *[other] I giocatori dichiarano che ha vinto il { $winner }
    }
action-detail-against-card = { " " }contro il { $card }
action-ChooseOption = Il { $side } sceglie: { $option }
action-Shuffle = Si mischiano le carte
action-no-card = Il { $side } non sceglie nessuna carta
action-at-random = Si estrae a sorte
action-face = Il { $side } sceglie { $face }
action-coin = Il { $side } lancia la moneta: esce { $won ->
        [1] testa
       *[other] croce
    }
action-Play-answer = Il { $side } risponde al { $what } con il { $card }{ $details }
action-UsePower-answer = Il { $side } risponde al { $what } con il potere del { $card }{ $details }
