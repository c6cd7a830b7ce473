rulebook-added-title = Una regola aggiunta dal club
rulebook-reworded = Il testo del club dice: «{ $text }». Il programma applica questa versione: { $ours }
rulebook-compare = Confronta i due testi
rulebook-hand-limit = Puoi tenere in mano fino a { $count ->
        [one] 1 carta di ciascun mazzo: 1 mercenario e 1 profezia
       *[other] { $count } carte di ciascun mazzo: { $count } mercenari e { $count } profezie
    }. I due limiti si contano separatamente.
rulebook-followed = Il programma la applica, e la intende così: { $meaning }
rulebook-for-each = Per ciascun giocatore: «{ $wording }»
rulebook-for-all = «{ $wording }»
rulebook-stays-text = Il programma non la applica: i suoi verdetti non ne tengono conto, e farla rispettare tocca a voi. { $cause }
rulebook-unread = Non è scritta in un modo che sappia leggere. { $cause }
rulebook-too-long = Supera i { $limit } caratteri.
rulebook-too-many = Il programma legge solo le prime { $limit } regole aggiunte.

rulebook-setup = Ogni mazzo viene mescolato e, come ha indicato il club, ciascun giocatore parte con { $count ->
        [one] 1 mercenario e 1 profezia
       *[other] { $count } mercenari e { $count } profezie
    } in mano.
rulebook-setup-question = Chi comincia si decide a testa o croce, e nel turno non c’è una fase di pesca?
rulebook-turn_limit = Come ha indicato il club, se dopo { $count ->
        [one] 1 turno
       *[other] { $count } turni
    } nessuno ha vinto, la partita finisce in parità.
rulebook-moving = { $count ->
        [one] Il dado numerato di questo gioco ha { $sides } facce, e si tira
       *[other] I dadi numerati di questo gioco sono { $count }, a { $sides } facce, e si tirano
    } prima di scegliere il mercenario.
rulebook-moving-question = Prima si tira, e solo dopo si sceglie chi muovere?
rulebook-lifi = In questo gioco { $count ->
        [one] si lancia un solo lifo
       *[other] si lanciano { $count } lifi
    }.
rulebook-aggression = L’aggressività è un bonus stampato sulla carta del mercenario, che vale per una sola battaglia{ $users ->
        [attacker] , e in questo gioco solo per chi attacca
        [defender] , e in questo gioco solo per chi si difende
       *[nobody] , ma in questo gioco non entra nel conto
    }.
rulebook-aggression-question = L’aggressività è un bonus che vale per una sola battaglia?
rulebook-board-title = Il tabellone
rulebook-special-square = Casella { $square }: «{ $wording }».
rulebook-given = Le regole non lo dicono: l’ha indicato il club.
rulebook-change-game = Vedi «Il nostro gioco»

rulebook-say-hand-limit = Il limite è di { $count ->
        [one] 1 carta
       *[other] { $count } carte
    } per mano.
rulebook-say-our-battle = La battaglia non si conta con la formula del club.
rulebook-say-our-victory = Non valgono i modi di vincere del club.
rulebook-say-rule = Vale la regola { $rule }: «{ $text }»
rulebook-say-without = { $rules_count ->
        [one] Non vale la regola { $rules } del club.
       *[other] Non valgono le regole { $rules } del club.
    }
