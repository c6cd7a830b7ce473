pick-none = Il { $side } non sceglie nessuna carta per il { $source }.
pick-none-fits = Nessuna carta corrisponde a ciò che chiede il { $source }.
pick-nothing = Il { $source } non trova nessuna carta su cui agire.
pick-square = Il { $side } sceglie la casella { $square } per il { $source }.
pick-number = Per il { $source }, il { $side } sceglie il numero { $count }.
pick-random = Il { $source } prende a caso { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
pick-in-turn = Il { $source } vale per entrambi: prima per il { $side }, poi per il { $other }.
pick-not-annullable = Tra ciò che il { $source } può annullare non c’è il { $what }.
