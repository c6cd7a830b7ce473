branch-unmet = La condizione di { $source } non è soddisfatta.
branch-met = La condizione di { $source } è soddisfatta.
branch-cannot = { $side } non può fare ciò che { $source } permette.
branch-accepted = { $side } sceglie di fare ciò che { $source } permette.
branch-declined = { $side } rinuncia a ciò che { $source } permette.
branch-chosen = Per { $source }, { $side } sceglie { $numbers_count ->
        [1] l’effetto
       *[other] gli effetti
    } { $numbers }.
branch-nothing = { $source } non fa nulla.
branch-copied = { $source } ripete l’effetto di { $cards }, senza pagarne il costo.
branch-rolled = Per { $source }, { $side } { $dice_count ->
        [0] non tira nessun dado
        [1] tira un dado: esce { $count }
       *[other] tira { $dice }: in tutto { $count }
    }.
branch-tossed = Per { $source }, { $side } lancia una moneta: esce { $heads ->
        [1] testa
       *[other] croce
    }.
branch-undone = Questo non è stato fatto, quindi il resto dell’effetto di { $source } non avviene.
