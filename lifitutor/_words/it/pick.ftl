pick-none = { $side } non sceglie nessuna carta per { $source }.
pick-none-fits = Nessuna carta corrisponde a ciò che chiede { $source }.
pick-nothing = { $source } non trova nessuna carta su cui agire.
pick-square = { $side } sceglie la casella { $square } per { $source }.
pick-number = Per { $source }, { $side } sceglie il numero { $count }.
pick-random = { $source } prende a caso { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
pick-in-turn = { $source } vale per entrambi: prima per { $side }, poi per { $other }.
pick-not-annullable = Tra ciò che { $source } può annullare non c’è { $what }.
