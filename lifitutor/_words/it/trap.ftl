trap-passed = { $card } passa soltanto sopra { $trap }, alla casella { $square }: un trabocchetto scatta quando ci si finisce sopra.
trap-sprung = { $card } finisce sulla casella { $square } e fa scattare { $trap }.
trap-sprung-by-own = { $card } finisce su { $trap }, e un trabocchetto scatta anche sotto i mercenari di chi l’ha messo.
trap-spares-own = { $card } finisce su { $trap }, ma un trabocchetto risparmia i mercenari di chi l’ha messo.
trap-off-board = Non esiste una casella { $number } su cui mettere { $card }.
trap-on-tower = La casella { $square } è una torre, quindi lì non si può mettere { $card }.
trap-on-special = La { $square } è una casella speciale, quindi lì non si può mettere { $card }.
trap-on-occupied = Sulla casella { $square } { $occupants_count ->
        [1] c’è
       *[other] ci sono
    } { $occupants }, quindi lì non si può mettere { $card }.
trap-needs-free-square = Per { $card } serve una casella senza mercenari, né propri né avversari.
trap-own-half-only = La casella { $square } è nella metà avversaria, e { $card } si può mettere solo nella propria.
trap-on-trap = Sulla casella { $square } c’è già { $trap }, e una casella ospita un solo trabocchetto.
trap-foiled = La casella scelta per { $card } non è più libera, quindi il trabocchetto va perso.
trap-laid = La casella { $square } è libera e non è speciale né una torre, quindi lì si può mettere { $card }.
trap-in-enemy-half = { $card } si può mettere anche nella metà avversaria.
trap-face-up = { $card } è un trabocchetto, e i trabocchetti si mettono scoperti.
trap-no-room = Non c’è nessuna casella su cui si possa mettere { $card }.
trap-spent = Una volta scattato, il trabocchetto { $card } è consumato e va nella tomba.
trap-face-down = Il trabocchetto { $card } si mette coperto.
trap-misplaced-kept = { $card } resta in mano e si può mettere altrove.
trap-misplaced-burned = Un trabocchetto messo su una casella vietata non si riprende: la carta { $card } è persa.
trap-wasted = Il trabocchetto { $card } è consumato lo stesso, e va nella tomba.
