fight-instead = { $own ->
        [1] Grazie al suo potere
       *[other] Grazie a { $source }
    }, al posto della distruzione di { $card } avviene ciò che la carta dice.
fight-restored = { $source } restituisce l’aggressività a { $cards }.
fight-exhausted = { $source } consuma l’aggressività di { $cards }.
fight-aggression-twice = { $card } ha già usato l’aggressività in questa battaglia.
fight-nobody = { $source } non trova due mercenari da far combattere.
fight-owed = { $card } può attaccare { $enemy }, e per il testo di { $source } deve farlo.
fight-out-of-reach = { $card } attacca fino a { $count ->
        [1] una casella
       *[other] { $count } caselle
    } di distanza, e { $enemy } è più in là.
fight-from-afar = { $cause }, { $card } attacca a distanza e resta dov’è.
fight-one-at-a-time = C’è già una battaglia in corso.
fight-not-begun = La battaglia di { $card } non comincia.
fight-begun = { $card } attacca subito { $enemy }, e questa non conta come battaglia del turno.
fight-count = { $card } attacca con { $attack } e { $enemy } si difende con { $defence }.
fight-altered = { $cause }, { $stat ->
        [attack] l’attacco
       *[other] la difesa
    } di { $card } vale { $value } (sulla carta: { $number }).
fight-in-order = Gli effetti di { $cards } dipendono da altri effetti: si calcolano per ultimi e una volta sola, in quest’ordine.
fight-knacks-cancel = Le carte favoriscono entrambi, quindi resta il risultato del conto.
fight-by-knack = Per { $own ->
        [1] il suo testo
       *[other] effetto di { $source }
    }, { $card } { $what }. Vince { $winner }.
