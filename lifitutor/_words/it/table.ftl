table-attack-now = attacco { $now } anziché { $printed }
table-defence-now = difesa { $now } anziché { $printed }
table-taken = appartiene a { $side }
table-controlled = Carta di { $side }, controllata da { $other }
table-bears = porta con sé { $card }
table-attached = legata a { $card }
table-because = { $what } ({ $source })
table-sentence = { $what }.
table-cannot = non può { $what }{ $partly ->
        [1] , nei casi che la carta indica
       *[other] { "" }
    }
table-altered = { $what }: { $how ->
        [add] +{ $number }
        [lower] −{ $number }
        [set] { $number }
        [multiply] ×{ $number }
        [halve] la metà
       *[other] al massimo { $number }
    }
table-stat-move = caselle per mossa
table-stat-dice = dadi numerati
table-stat-reach = distanza di attacco
table-stat-battles = battaglie per turno
table-stat-moves = mosse per turno
table-stat-lifi = lifi da lanciare
table-stat-hand_limit = limite di mano
table-stat-hand_of = limite di { $suit } in mano
table-stat-summons = evocazioni per turno
table-stat-prophecies = profezie per turno
table-to-come = { $source } avrà effetto più avanti
table-extra-turns = { $count ->
        [1] giocherà un turno in più
       *[other] giocherà { $count } turni in più
    }
table-effects = Effetti in corso per { $side }
table-coin = { $heads ->
        [1] Testa
       *[other] Croce
    }
table-coin-tossed = moneta
