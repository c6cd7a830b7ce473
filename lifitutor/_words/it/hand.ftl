hand-nothing-for = { $side } non ha carte adatte, quindi { $face } non ha effetto.
hand-draw-count = { $side } deve indicare il mazzo per { $count ->
        [1] una sola carta
       *[other] { $count } carte esatte
    }.
hand-draw-one-deck = Un Pesca raddoppiato resta un solo lifo: { $side } prende le sue carte da un unico mazzo.
hand-draw-split = Un Pesca raddoppiato vale come due: { $side } può pescare da entrambi i mazzi.
hand-draw-first = { $side } non ha carte in mano, quindi prima pesca e poi cambia la carta.
hand-draw-both = Con due lifi Pesca nello stesso lancio, { $side } può prendere una carta da ciascun mazzo.
hand-draw-same = Con due lifi Pesca, { $side } potrebbe prendere una carta da ciascun mazzo, ma non è obbligato.
hand-draw-one = Pesca vale una carta, e { $side } sceglie il mazzo { $suit_id ->
        [mercenary] dei mercenari
       *[other] delle profezie
    }.
hand-swapped = { $side } cambia carta: mette { $old } in fondo al mazzo e pesca { $drawn } dalla cima.
hand-swapped-back = { $side } cambia { $old }, ma quel mazzo è vuoto e torna in mano la stessa carta.
hand-discard-double = Con il Moltiplicatore, { $side } deve scartare { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
hand-discard-whole_hand = Con il Moltiplicatore, { $side } deve scartare una mano intera.
hand-discard = Ogni lifo Scarta carte vale una carta: { $side } deve scartarne { $count }.
hand-summon-waits = { $side } tiene il lifo Evocazione, che servirà per evocare in questo turno.
