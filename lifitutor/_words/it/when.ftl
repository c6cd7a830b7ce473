when-fires = { $source } si attiva, perché { $what }.
when-fires-itself = { $what }, quindi si attiva.
when-due = È il momento indicato da { $source }: l’effetto rimandato avviene ora.
when-endless = { $card } continuerebbe ad attivarsi all’infinito: la catena si ferma qui.
when-was-silenced = { $card } non poteva usare poteri quando ha lasciato il gioco, quindi non si attiva.
when-once-a-turn = L’effetto di { $card } vale una volta per turno, ed è già stato usato.
when-once-a-game = L’effetto di { $card } vale una volta per partita, ed è già stato usato.
when-summoned = la carta { $who } viene evocata
when-revived = { $who } torna in vita
when-enters = { $who } entra in gioco
when-attacks = { $who } attacca
when-attacked = { $who } subisce un attacco
when-fights = { $who } combatte
when-wins = { $who } vince una battaglia
when-loses = { $who } perde una battaglia
when-ties = { $who } pareggia una battaglia
when-destroyed = la carta { $who } è stata distrutta
when-sacrificed = la carta { $who } è stata sacrificata
when-discarded = la carta { $who } è stata scartata
when-buried = { $who } finisce nella tomba
when-leaves = { $who } lascia il gioco
when-returned = { $who } torna in mano
when-drawn = è stata pescata una carta
when-moves = { $who } si muove con i dadi
when-lands = { $who } arriva sulla sua casella
when-passes = { $who } supera un altro mercenario
when-pushed = { $who } arretra
when-blocked = { $who } subisce un blocco
when-chosen = { $who } è il bersaglio scelto
when-springs = { $who } fa scattare un trabocchetto
when-activates = { $who } attiva una casella speciale
when-uses_power = { $who } usa un potere
when-uses_aggression = { $who } usa l’aggressività
when-played = viene giocata la carta { $who }
when-annulled = l’effetto di { $who } viene annullato
when-throws = { $who } lancia i lifi
when-spends = { $who } spende un lifo
when-rolls = { $who } tira i dadi
when-skips = { $who } salta il turno
when-turn_starts = comincia il turno di { $who }
when-turn_ends = finisce il turno di { $who }
when-not-now = { $card } si può usare solo nel momento che indica, e non è questo.
when-in-time = È il momento che { $card } indica: { $what }.
when-later = Un effetto di { $source } è rimandato al momento che la carta indica.
when-elsewhere = Questo effetto di { $card } si usa solo { $zone ->
        [hand] dalla mano
        [grave] dalla tomba
        [deck] dal mazzo
        [removed] da fuori dal gioco
       *[other] mentre la carta è in gioco
    }.
when-asked-later = { $card } non risponde a un annuncio: si può usare subito prima della distruzione, e verrà chiesto allora.
when-discard-named = { $card } ha scritto un effetto per questo caso, quindi vale anche da carta scartata.
