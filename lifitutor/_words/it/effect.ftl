effect-limit_summons = { $source } limita { $side } a { $count ->
        [1] 1 evocazione
       *[other] { $count } evocazioni
    } { $span ->
        [card] per turno, finché resta in gioco
        [turn] in questo turno
       *[other] in un turno
    }.
effect-limit-length = Il limite vale fino al prossimo fine turno di { $side }.
effect-holds-for-later = Per ora { $source } non ha mercenari su cui agire.
effect-protect = { $source } protegge { $cards }{ $span ->
        [card] , finché resta in gioco
       *[other] { "" }
    }.
effect-block = { $source } blocca { $cards }{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-give_attack = { $source } dà a { $cards } +{ $count } in attacco{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-give_defence = { $source } dà a { $cards } +{ $count } in difesa{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-protection-no-help = { $card } ha una protezione, che però ferma solo distruzioni e sacrifici.
effect-target-gone = { $source } non può più raggiungere { $targets }, quindi quell’effetto va a vuoto.
effect-advance = { $source } ordina a { $cards } di avanzare di { $count }.
effect-push_back = { $source } spinge indietro { $cards } di { $count }.
effect-return_to_hand = { $source } rimanda { $card } nella mano di { $side }.
effect-return_to_hand-spent = Tornare in mano non restituisce a { $card } la sua aggressività.
effect-unblock = { $source } sblocca { $card }.
effect-unblock-fails = { $source } non riesce a sbloccare { $card }, perché il blocco di { $blocker } continua a valere.
effect-unprotect = { $source } toglie la protezione a { $card }.
effect-unprotect-fails = { $source } non riesce a togliere la protezione a { $card }, perché quella di { $blocker } continua a valere.
effect-both_draw = È { $side } ad aver attivato { $source }, quindi pesca prima { $side } e poi { $other }.
effect-discard = { $count ->
        [0] { $source } non trova carte da far scartare a { $side }
        [1] { $source } fa scartare 1 carta a { $side }
       *[other] { $source } fa scartare { $count } carte a { $side }
    }.
effect-gain = { $source } dà a { $side } { $count } { $count ->
        [1] lifo
       *[other] lifi
    } { $face }.
effect-cannot-advance = Nemmeno una carta fa avanzare { $card } finché è sotto blocco o deve combattere.
effect-no-annul = Proteggere non è annullare: { $source } non ferma { $what }.
effect-by_hand = L’effetto di { $source } va applicato a mano: qui si giudicano solo momento, costo e annullamento.
effect-bar = Per effetto di { $source }, { $side } non può { $verb ->
        [bar_prophecies] giocare profezie
        [bar_summons] evocare
       *[other] attaccare
    }{ $span ->
        [card] , finché la carta resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-barred = { $side } non può { $verb ->
        [bar_prophecies] giocare profezie
        [bar_summons] evocare
       *[other] attaccare
    }: lo vieta { $source }.
effect-counts-upkeeps = L’effetto di { $source } dura { $count ->
        [1] fino al prossimo Mantenimento
       *[other] per { $count } Mantenimenti
    } di { $side }.
effect-upkeeps-over = L’effetto di { $source } ha esaurito i suoi turni e finisce.
effect-draw-count = { $side } deve indicare un mazzo per ogni carta da pescare: { $count } in tutto.
effect-draw-chosen = La carta non dice da quale mazzo pescare, quindi lo sceglie { $side }.
effect-no-piece = { $source } non trova { $piece ->
        [trap] trabocchetti
       *[other] carte durature
    } su cui agire.
effect-holds-for-later-cards = Per ora { $source } non ha carte da proteggere.
effect-wins = { $card } ha vinto la battaglia, e per il suo potere non importa se attaccava o difendeva.
effect-source-resolves = Nel frattempo { $card } ha lasciato il gioco, ma il suo potere ha effetto lo stesso.
effect-source-lapses = Nel frattempo { $card } ha lasciato il gioco, quindi il suo potere non ha effetto.
effect-returned-hit = Anche dopo il ritorno di { $cards } dalla tomba, { $what } vale lo stesso.
effect-returned-missed = Chi torna dalla tomba conta come un mercenario nuovo, quindi { $what } non vale più per { $cards }.
effect-partial = { $source } non può fare tutto ciò che dice, quindi fa quello che può.
effect-whole-turns = Il primo Mantenimento arriva quando { $source } non ha ancora fatto perdere un turno a nessuno, quindi non conta.
effect-bonus-length = Il bonus dura fino alla fine del turno.
effect-block-stops = Un mercenario bloccato non può avanzare{ $stops ->
        [move_only] , ma può attaccare
       *[other] { " " }né attaccare
    }{ $span ->
        [usual] , fino alla fine del prossimo turno del suo proprietario
       *[other] { "" }
    }.
effect-upkeep-counted = All’effetto di { $source } resta un Mantenimento in meno.
effect-silenced-in-answer = Il potere di { $card } è stato spento prima di avere effetto, quindi non succede nulla.
