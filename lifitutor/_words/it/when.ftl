when-fires = Il { $source } si attiva, perché { $what }.
when-fires-itself = { $what }, quindi si attiva.
when-due = È il momento indicato dal { $source }: l’effetto rimandato avviene ora.
when-endless = Il { $card } continuerebbe ad attivarsi all’infinito: la catena si ferma qui.
when-was-silenced = Il { $card } non poteva usare poteri quando ha lasciato il gioco, quindi non si attiva.
when-once-a-turn = L’effetto del { $card } vale una volta per turno, ed è già stato usato.
when-once-a-game = L’effetto del { $card } vale una volta per partita, ed è già stato usato.
when-summoned = il { $who } viene evocat{ $who_o }
when-revived = il { $who } torna in vita
when-enters = il { $who } entra in gioco
when-attacks = il { $who } attacca
when-attacked = il { $who } viene attaccat{ $who_o }
when-fights = il { $who } combatte
when-wins = il { $who } vince una battaglia
when-loses = il { $who } perde una battaglia
when-ties = il { $who } pareggia una battaglia
when-destroyed = il { $who } è stat{ $who_o } distrutt{ $who_o }
when-sacrificed = il { $who } è stat{ $who_o } sacrificat{ $who_o }
when-discarded = il { $who } è stat{ $who_o } scartat{ $who_o }
when-buried = il { $who } finisce nella tomba
when-leaves = il { $who } lascia il gioco
when-returned = il { $who } torna in mano
when-drawn = è stata pescata una carta
when-moves = il { $who } si muove con i dadi
when-lands = il { $who } arriva sulla sua casella
when-passes = il { $who } supera un altro mercenario
when-pushed = il { $who } arretra
when-blocked = il { $who } viene bloccat{ $who_o }
when-chosen = il { $who } è il bersaglio scelto
when-springs = il { $who } fa scattare un trabocchetto
when-activates = il { $who } attiva una casella speciale
when-uses_power = il { $who } usa un potere
when-uses_aggression = il { $who } usa l’aggressività
when-played = viene giocat{ $who_o } il { $who }
when-annulled = l’effetto del { $who } viene annullato
when-throws = il { $who } lancia i lifi
when-spends = il { $who } spende un lifo
when-rolls = il { $who } tira i dadi
when-skips = il { $who } salta il turno
when-turn_starts = comincia il turno del { $who }
when-turn_ends = finisce il turno del { $who }
when-not-now = Il { $card } si può usare solo nel momento che indica, e non è questo.
when-in-time = È il momento che il { $card } indica: { $what }.
when-later = Un effetto del { $source } è rimandato al momento che la carta indica.
when-elsewhere = Questo effetto del { $card } si usa solo { $zone ->
        [hand] dalla mano
        [grave] dalla tomba
        [deck] dal mazzo
        [removed] mentre la carta è fuori dal gioco
       *[other] mentre la carta è in gioco
    }.
when-asked-later = Il { $card } non risponde a un annuncio: si può usare subito prima della distruzione, e verrà chiesto allora.
when-discard-named = Il { $card } ha un effetto proprio per questo caso, quindi vale anche da scartat{ $card_o }.
