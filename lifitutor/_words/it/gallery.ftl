gallery-of-club = Le carte di { $club }.
gallery-made-up = Queste carte sono inventate per le lezioni: non sono quelle del club.
gallery-search = Cerca per nome o per parole
gallery-all = Tutte
gallery-filter-unfollowed = Non capite
gallery-count = { $count ->
        [0] Nessuna carta. Prova con meno parole o con un altro filtro.
        [one] 1 carta
       *[other] { $count } carte
    }
gallery-page = Pagina { $page } di { $count }
gallery-previous = Pagina precedente
gallery-next = Pagina successiva
gallery-understood = Inteso come:
gallery-confirmed = Un giudice ha confermato:
gallery-unfollowed = Testo non capito
gallery-rules = Regole
gallery-back = Tutte le carte
gallery-no-such-card = Tra queste carte non c’è «{ $card }».
gallery-confirm-title = Conferma momento e costo
gallery-change = Cambia o ritira la conferma
gallery-confirm-intro = Se un giudice conferma quando si usa questa carta e quanto costa, il banco giudica momento, costo e annullamento. L’effetto si applica a mano.
gallery-plain = quando si usa
gallery-confirm = Conferma
gallery-confirm-done = Confermato: il banco ora ne tiene conto.
gallery-withdraw = Ritira la conferma
gallery-withdrawn = Conferma ritirata: il banco non giudica più l’uso di questa carta. I precedenti già salvati restano come sono.
gallery-terms = Quando: { $when }. Costo: { $cost }. Effetto: { $effect }.
gallery-terms-own-turn = nel proprio turno
gallery-terms-free = nessuno
gallery-terms-sacrifice = { $count ->
        [one] 1 sacrificio
       *[other] { $count } sacrifici
    }
gallery-terms-discard = { $count ->
        [one] 1 scarto
       *[other] { $count } scarti
    }
gallery-to-bench = Vai al banco
gallery-card-changed = Non è stato salvato nulla: nel frattempo questa carta è cambiata. Rileggila prima di confermare.
gallery-from-bench = Apri { $card } tra le carte
