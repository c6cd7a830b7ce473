gallery-of-club = Le carte del club «{ $club }».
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
gallery-change = Cambia o ritira
gallery-confirm-intro = Da usare quando i menu non bastano: il banco giudica solo momento, costo e annullamento, e l’effetto si applica a mano.
gallery-plain = quando si usa
gallery-confirm = Conferma
gallery-confirm-done = Confermato: il banco ora ne tiene conto.
gallery-withdraw = Ritira la conferma
gallery-withdrawn = Ritirata: il banco non giudica più l’uso di questa carta. I precedenti già salvati restano come sono.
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
gallery-from-bench = Cerca il { $card } tra le carte
gallery-filter-new = Ora capite
gallery-filter-decided = Decise dal club
gallery-decided = Il club ha deciso che significa:
gallery-ambiguous = Testo ambiguo
gallery-could-mean = Può voler dire:
gallery-news = Ora il programma lo intende così:
gallery-pick = Scegli il significato
gallery-settle = Chiarisci il significato
gallery-review = Accetta o lascia com’è
gallery-correct = Non significa questo?
gallery-overruled = Dal solo testo, il programma capirebbe:
gallery-as-read-again = Ritirata: la carta torna a giocarsi come il programma la intende.
gallery-title-read = Il club la gioca in un altro modo?
gallery-intro-read = Il programma può fraintendere un testo. Un giudice può correggerne il significato: il testo stampato resta com’è.
gallery-title-unread = Che cosa significa?
gallery-intro-unread = Un giudice può comporre il significato dai menu, o scriverlo con altre parole. Il testo stampato resta com’è.
gallery-title-ambiguous = Quale significato vale?
gallery-intro-ambiguous = Il programma non tira a indovinare: la scelta spetta a un giudice, e vale finché il testo stampato non cambia.
gallery-title-settled = La decisione del club
gallery-intro-settled = Vale finché il testo stampato non cambia. Un giudice può cambiarla o ritirarla.
gallery-title-new = Ora il testo si capisce
gallery-intro-new = Finché un giudice non accetta il nuovo significato, vale quello che il club aveva confermato.
gallery-accept = Accetta il nuovo significato
gallery-ways = Come
gallery-or = Oppure
gallery-way-build = Componi il significato
gallery-way-by_hand = Applica a mano
gallery-save = Salva il significato
gallery-decided-done = Deciso: la carta ora si gioca così.
gallery-undecide = Ritira la decisione
gallery-printed = Sulla carta: { $text }
gallery-decided-from-bench = { $card }: significato deciso dal club
