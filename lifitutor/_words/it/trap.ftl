trap-passed = Il { $card } passa soltanto sopra il { $trap }, alla casella { $square }: un trabocchetto scatta quando ci si finisce sopra.
trap-sprung = Il { $card } finisce sulla casella { $square } e fa scattare il { $trap }.
trap-sprung-by-own = Il { $card } finisce sul { $trap }, e un trabocchetto scatta anche sotto i mercenari di chi l’ha messo.
trap-spares-own = Il { $card } finisce sul { $trap }, ma un trabocchetto risparmia i mercenari di chi l’ha messo.
trap-off-board = Non esiste una casella { $number } su cui mettere il { $card }.
trap-on-tower = La casella { $square } è una torre, quindi lì non si può mettere il { $card }.
trap-on-special = La { $square } è una casella speciale, quindi lì non si può mettere il { $card }.
trap-on-occupied = Sulla casella { $square } { $occupants_count ->
        [1] c’è
       *[other] ci sono
    } il { $occupants }, quindi lì non si può mettere il { $card }.
trap-needs-free-square = Per il { $card } serve una casella senza mercenari, né propri né avversari.
trap-own-half-only = La casella { $square } è nella metà avversaria, e il { $card } si può mettere solo nella propria.
trap-on-trap = Sulla casella { $square } c’è già il { $trap }, e una casella ospita un solo trabocchetto.
trap-foiled = La casella scelta per il { $card } non è più libera, quindi il trabocchetto va perso.
trap-laid = La casella { $square } è libera e non è speciale né una torre, quindi lì si può mettere il { $card }.
trap-in-enemy-half = Il { $card } si può mettere anche nella metà avversaria.
trap-face-up = Il { $card } è un trabocchetto, e i trabocchetti si mettono scoperti.
trap-no-room = Non c’è nessuna casella su cui si possa mettere il { $card }.
trap-spent = Il { $card } è scattat{ $card_o }, quindi va nella tomba.
trap-face-down = Il { $card } è un trabocchetto, quindi si mette copert{ $card_o }.
trap-misplaced-kept = Il { $card } resta in mano e si può mettere altrove.
trap-misplaced-burned = Un trabocchetto messo su una casella vietata non si riprende: il { $card } è pers{ $card_o }.
trap-wasted = Il { $card } va nella tomba lo stesso.
