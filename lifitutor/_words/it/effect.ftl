effect-limit_summons = Il { $source } concede al { $side } al massimo { $count ->
        [1] 1 evocazione
       *[other] { $count } evocazioni
    } { $span ->
        [card] per turno, finché resta in gioco
        [turn] in questo turno
       *[other] in un turno
    }.
effect-limit-length = Il limite vale finché il { $side } non chiude un turno.
effect-holds-for-later = Per ora il { $source } non ha mercenari su cui agire.
effect-protect = Il { $source } protegge il { $cards }{ $span ->
        [card] , finché resta in gioco
       *[other] { "" }
    }.
effect-block = Il { $source } blocca il { $cards }{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-give_attack = Il { $source } dà al { $cards } +{ $count } in attacco{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-give_defence = Il { $source } dà al { $cards } +{ $count } in difesa{ $span ->
        [upkeeps] { " " }per i turni indicati
        [card] { " " }finché resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-protection-no-help = Il { $card } è protett{ $card_o }, ma la protezione ferma solo distruzioni e sacrifici.
effect-target-gone = Il { $source } non può più raggiungere il { $targets }, quindi quell’effetto va a vuoto.
effect-advance = Il { $source } ordina al { $cards } di avanzare di { $count }.
effect-push_back = Il { $source } fa arretrare il { $cards } di { $count }.
effect-return_to_hand = Il { $source } rimanda il { $card } nella mano del { $side }.
effect-return_to_hand-spent = Il { $card } torna in mano, ma non ritrova la sua aggressività.
effect-unblock = Il { $source } sblocca il { $card }.
effect-unblock-fails = Il { $source } non riesce a sbloccare il { $card }, perché il blocco del { $blocker } continua a valere.
effect-unprotect = Il { $source } toglie la protezione al { $card }.
effect-unprotect-fails = Il { $source } non riesce a togliere la protezione al { $card }, perché quella del { $blocker } continua a valere.
effect-both_draw = È stato il { $side } ad attivare il { $source }, quindi pesca prima lui e poi il { $other }.
effect-discard = { $count ->
        [0] Il { $source } non trova carte da far scartare al { $side }
        [1] Il { $source } fa scartare 1 carta al { $side }
       *[other] Il { $source } fa scartare { $count } carte al { $side }
    }.
effect-gain = Il { $source } dà al { $side } { $count } { $count ->
        [1] lifo
       *[other] lifi
    } { $face }.
effect-cannot-advance = Finché il { $card } è bloccat{ $card_o } o deve combattere, nemmeno una carta può farl{ $card_o } avanzare.
effect-no-annul = Proteggere non è annullare: il { $source } non ferma il { $what }.
effect-by_hand = L’effetto del { $source } va applicato a mano: qui si giudicano solo momento, costo e annullamento.
effect-bar = Per effetto del { $source }, il { $side } non può { $verb ->
        [bar_prophecies] giocare profezie
        [bar_summons] evocare
       *[other] attaccare
    }{ $span ->
        [card] , finché la carta resta in gioco
        [turn] { " " }in questo turno
       *[other] { "" }
    }.
effect-barred = Il { $side } non può { $verb ->
        [bar_prophecies] giocare profezie
        [bar_summons] evocare
       *[other] attaccare
    }: lo vieta il { $source }.
effect-counts-upkeeps = L’effetto del { $source } dura { $count ->
        [1] fino al prossimo Mantenimento
       *[other] per { $count } Mantenimenti
    } del { $side }.
effect-upkeeps-over = L’effetto del { $source } ha finito i suoi turni.
effect-draw-count = Il { $side } deve indicare un mazzo per ogni carta da pescare: { $count } in tutto.
effect-draw-chosen = La carta non dice da quale mazzo pescare, quindi lo sceglie il { $side }.
effect-no-piece = Il { $source } non trova { $piece ->
        [trap] trabocchetti
       *[other] carte durature
    } su cui agire.
effect-holds-for-later-cards = Per ora il { $source } non ha carte da proteggere.
effect-wins = Il { $card } ha vinto la battaglia, e per il suo potere non importa se attaccava o difendeva.
effect-source-resolves = Nel frattempo il { $card } ha lasciato il gioco, ma il suo potere ha effetto lo stesso.
effect-source-lapses = Nel frattempo il { $card } ha lasciato il gioco, quindi il suo potere non ha effetto.
effect-returned-hit = Anche dopo il ritorno del { $cards } dalla tomba, il { $what } vale lo stesso.
effect-returned-missed = Chi torna dalla tomba conta come un mercenario nuovo, quindi il { $what } non vale più per il { $cards }.
effect-partial = Il { $source } non può fare tutto ciò che dice, quindi fa quello che può.
effect-whole-turns = Il primo Mantenimento arriva quando il { $source } non ha ancora fatto perdere un turno a nessuno, quindi non conta.
effect-bonus-length = Il bonus dura fino alla fine del turno.
effect-block-stops = Un mercenario bloccato non può avanzare{ $stops ->
        [move_only] , ma può attaccare
       *[other] { " " }né attaccare
    }{ $span ->
        [usual] , fino alla fine del prossimo turno del suo proprietario
       *[other] { "" }
    }.
effect-upkeep-counted = All’effetto del { $source } resta un Mantenimento in meno.
effect-silenced-in-answer = Il { $card } ha perso il suo potere prima che avesse effetto, quindi non succede nulla.
