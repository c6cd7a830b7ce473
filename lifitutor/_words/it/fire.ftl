fire-order = Si attivano prima le carte di chi è di turno e, per ogni giocatore, in ordine di entrata in gioco: il { $cards }.
fire-loop = Il { $card } tornerebbe ad attivarsi senza che nulla cambi, all’infinito: il ciclo si ferma qui.
fire-now = Il { $card } si attiva{ $timing ->
        [if_summoned] : «se viene evocato»
        [if_destroyed] : «se viene distrutto»
        [if_discarded] : «se viene scartato»
        [if_sacrificed] : «se viene sacrificato»
        [if_wins] : «se vince una battaglia»
        [each_own_turn] : «ogni turno tuo»
        [each_turn] : «ogni turno»
       *[other] { "" }
    }.
fire-lapses = Il { $card } ha lasciato il gioco prima di potersi attivare, quindi non si attiva.
fire-must-pay = Il { $card } si attiva senza che nessuno lo scelga, quindi il { $side } deve pagarne il costo.
