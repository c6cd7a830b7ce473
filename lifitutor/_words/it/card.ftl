card-burned = Qui la carta { $card } non è inerente, quindi viene bruciata subito: va nella tomba senza alcun effetto.
card-not-in-hand = { $card } non è nella mano di { $side }.
card-not-yours = { $card } non appartiene a { $side }.
card-not-on-board = { $card } non è un mercenario in campo.
card-destroyed-from-hand = { $card } è in mano, e dalla mano «se viene distrutto» non funziona.
card-power-from-hand = { $card } è in mano, e i poteri funzionano solo in campo.
card-was-discarded = La carta { $card } è stata scartata, e una carta scartata non si può attivare.
card-in-grave = { $card } è nella tomba, e dalla tomba le carte non si usano.
card-in-grave-even-discarded = Anche se fosse stata solo scartata, la carta { $card } non si potrebbe attivare.
card-target-count = Bisogna scegliere esattamente { $count ->
        [1] 1 mercenario
       *[other] { $count } mercenari diversi
    }.
card-misaimed = { $source } non può agire su { $target }.
card-aimed-at-special = Contro un mercenario speciale, { $source } non ha nulla da distruggere.
card-no-object = { $source } { $verb ->
        [destroy] non ha mercenari da distruggere
        [protect] non ha mercenari da proteggere
        [block] non ha mercenari da bloccare
        [unprotect] non ha nessuna protezione da togliere
        [unblock] non ha mercenari bloccati da liberare
        [revive] non trova nella tomba mercenari da riportare in vita
        [recover] non trova nella tomba mercenari da recuperare
        [restore] non trova aggressività usate da rigenerare
        [discard] non trova carte da scartare
        [opponent_discards] non trova carte nella mano avversaria
       *[other] non ha mercenari su cui agire
    }.
card-nothing-to-play = Su { $card } non è scritto nulla che accada quando si gioca la carta.
card-not-prophecy = { $card } è un mercenario: si evoca, non si gioca come una profezia.
card-hidden = { $card } resta in gioco nel tempo, quindi { $side } deve tenere la carta in bella vista per l’avversario.
card-hidden-removed = Tenuta nascosta, la carta { $card } viene bruciata ed esce dal gioco.
card-hidden-grave = Tenuta nascosta, la carta { $card } viene bruciata e va nella tomba.
card-played = { $side } gioca { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }su { $targets }
    }.
card-displayed = { $card } resta in bella vista{ $count ->
        [0] { "" }
        [1] , con 1 fiche per contare i turni
       *[other] , con { $count } fiches per contare i turni
    }.
card-stays = { $card } non indica un numero di turni, quindi resta in gioco.
card-power-fires-itself = Il potere di { $card } agisce da solo: non si può usare a piacere.
card-no-power = { $card } non ha poteri.
card-power-used = { $card } ha già usato questo potere in questo turno.
card-power-announced = { $side } usa il potere di { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }su { $targets }
    }.
card-aimed = { $source } prende di mira { $targets }.
card-spent = La carta { $card } è stata usata e va nella tomba.
card-not-followed = Il testo di { $card } non si riesce a seguire: non c’è verdetto finché un giudice non ne conferma momento e costo.
card-answer-dropped = { $source } doveva rispondere a { $card }, che però non è in sospeso: la risposta non viene data.
card-answer-first = { $source } è una risposta, quindi ha la precedenza: { $what } aspetta.
card-mistimed-kept = Sbagliare il momento non brucia la carta: { $card } resta in mano.
card-first-effect-counts = { $card } ha altri effetti, ma per stabilire se è inerente conta solo il primo.
card-some-parts = Di { $card } hanno effetto solo le parti consentite in questo momento.
