hand-nothing-for = Il { $side } non ha carte adatte, quindi il lifo { $face } non ha effetto.
hand-draw-count = Il { $side } deve dire da quale mazzo pesca { $count ->
        [1] una sola carta
       *[other] ciascuna delle { $count } carte
    }.
hand-draw-one-deck = Un Pesca raddoppiato resta un solo lifo: il { $side } prende le sue carte da un unico mazzo.
hand-draw-split = Un Pesca raddoppiato vale come due: il { $side } può pescare da entrambi i mazzi.
hand-draw-first = Il { $side } non ha carte in mano, quindi prima pesca e poi cambia la carta.
hand-draw-both = Con due lifi Pesca nello stesso lancio, il { $side } può prendere una carta da ciascun mazzo.
hand-draw-same = Con due lifi Pesca, il { $side } potrebbe prendere una carta da ciascun mazzo, ma non è obbligato.
hand-draw-one = Un lifo Pesca vale una carta, e il { $side } sceglie il mazzo { $suit_id ->
        [mercenary] dei mercenari
       *[other] delle profezie
    }.
hand-swapped = Il { $side } cambia carta: mette il { $old } in fondo al mazzo e pesca il { $drawn } dalla cima.
hand-swapped-back = Il { $side } cambia il { $old }, ma quel mazzo è vuoto e torna in mano la stessa carta.
hand-discard-double = Con il Moltiplicatore, il { $side } deve scartare { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
hand-discard-whole_hand = Con il Moltiplicatore, il { $side } deve scartare una mano intera.
hand-discard = Ogni lifo Scarta carte vale una carta: il { $side } deve scartarne { $count }.
hand-summon-waits = Il { $side } tiene il lifo Evocazione, che servirà per evocare in questo turno.
