fight-instead = { $own ->
        [1] Grazie al suo potere
       *[other] Grazie al { $source }
    }, il { $card } non viene distrutt{ $card_o }: succede invece quello che dice la carta.
fight-restored = Il { $source } restituisce l’aggressività al { $cards }.
fight-exhausted = Il { $source } consuma l’aggressività del { $cards }.
fight-aggression-twice = Il { $card } ha già usato l’aggressività in questa battaglia.
fight-nobody = Il { $source } non trova due mercenari da far combattere.
fight-owed = Il { $card } può attaccare il { $enemy }, e per il testo del { $source } deve farlo.
fight-out-of-reach = Il { $card } attacca fino a { $count ->
        [1] una casella
       *[other] { $count } caselle
    } di distanza, e il { $enemy } è più in là.
fight-from-afar = { $cause }, il { $card } attacca a distanza e resta dov’è.
fight-one-at-a-time = C’è già una battaglia in corso.
fight-not-begun = La battaglia del { $card } non comincia.
fight-begun = Il { $card } attacca subito il { $enemy }, e questa non conta come battaglia del turno.
fight-count = Il { $card } attacca con { $attack } e il { $enemy } si difende con { $defence }.
fight-altered = { $cause }, { $stat ->
        [attack] l’attacco
       *[other] la difesa
    } del { $card } vale { $value } (sulla carta: { $number }).
fight-in-order = Gli effetti del { $cards } dipendono da altri effetti: si calcolano per ultimi e una volta sola, in quest’ordine.
fight-knacks-cancel = Le carte favoriscono entrambi, quindi resta il risultato del conto.
fight-by-knack = Per { $own ->
        [1] il suo testo
       *[other] effetto del { $source }
    }, il { $card } { $what }, quindi la vittoria va al { $winner }.
