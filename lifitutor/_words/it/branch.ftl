branch-unmet = La condizione del { $source } non si verifica.
branch-met = La condizione del { $source } si verifica.
branch-cannot = Il { $side } non può fare quello che il { $source } permette.
branch-accepted = Il { $side } sceglie di usare l’effetto del { $source }.
branch-declined = Il { $side } rinuncia all’effetto del { $source }.
branch-chosen = Per il { $source }, il { $side } sceglie { $numbers_count ->
        [1] l’effetto
       *[other] gli effetti
    } { $numbers }.
branch-nothing = Il { $source } non fa nulla.
branch-copied = Il { $source } ripete l’effetto del { $cards }, senza pagarne il costo.
branch-rolled = Per il { $source }, il { $side } { $dice_count ->
        [0] non tira nessun dado
        [1] tira un dado: esce { $count }
       *[other] tira { $dice }: in tutto { $count }
    }.
branch-tossed = Per il { $source }, il { $side } lancia una moneta: esce { $heads ->
        [1] testa
       *[other] croce
    }.
branch-undone = Questo non è stato fatto, quindi il resto dell’effetto del { $source } non avviene.
