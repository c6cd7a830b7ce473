compare-moment = La partita
compare-won = ha vinto il { $side }
compare-drawn = patta
compare-turn = turno del { $side }, fase «{ $phase }»
compare-absent = non è sul tavolo
compare-protected = con protezione
compare-blocked = sotto blocco
compare-spent = aggressività consumata
compare-marked = { $zone }, { $marks }
compare-square = alla casella { $square }
compare-lasting = in gioco{ $count ->
        [0] { "" }
        [1] , 1 fiche
       *[other] , { $count } fiches
    }
compare-hand = in mano
compare-deck = nel mazzo
compare-grave = nella tomba
compare-removed = fuori dal gioco
compare-playing = in attesa di avere effetto
compare-lifi = Lifi del { $side }
compare-lifo = { $count } { $face }
compare-list = { $items_count ->
        [0] nessuno
       *[other] { $items }
    }
compare-deck-order = Mazzo del { $side } ({ $suit }), dalla cima
compare-same = Il tavolo alla fine è lo stesso.
compare-in-use = in uso
compare-to-settle = Per deciderlo, chiedi al club: { $question }
compare-not-as-written = Da qui i giocatori non potrebbero continuare allo stesso modo.
compare-certainty-written = Lo dice il regolamento
compare-certainty-reading = Dipende da un’interpretazione
compare-certainty-assumed = Si basa su una nostra ipotesi
compare-folded = Oltre a questa { $beyond ->
        [rule] regola
       *[other] mossa
    }: { $readings ->
        [0] { "" }
        [1] 1 interpretazione
       *[other] { $readings } interpretazioni
    }{ $both ->
        [1] { " " }e{ " " }
       *[other] { "" }
    }{ $count ->
        [0] { "" }
       *[other] { $count } ipotesi
    }
compare-certainty-club = Lo ha deciso il club
compare-certainty-earlier = Un dubbio precedente può cambiare il verdetto
compare-move-written = { $failed ->
        [1] Su questo «no»
       *[other] Su questa mossa
    } il regolamento è chiaro
compare-move-club = { $failed ->
        [1] Su questo «no»
       *[other] Su questa mossa
    } ha deciso il club
compare-taken = sotto il controllo dell’avversario
compare-attached = assegnata al { $card }
compare-arrived = Arrivati del { $side }
compare-fallen = Caduti del { $side }
compare-number = { $number }
