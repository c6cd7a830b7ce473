shown-attack-now = attacco { $now } anziché { $printed }
shown-defence-now = difesa { $now } anziché { $printed }
shown-taken = appartiene al { $side }
shown-controlled = Carta del { $side }, controllata dal { $other }
shown-bears = porta con sé il { $card }
shown-attached = legata al { $card }
shown-because = { $what } ({ $source })
shown-sentence = { $what }.
shown-cannot = non può { $what }{ $partly ->
        [1] , nei casi che la carta indica
       *[other] { "" }
    }
shown-altered = { $what }: { $how ->
        [add] +{ $number }
        [lower] −{ $number }
        [set] { $number }
        [multiply] ×{ $number }
        [halve] la metà
       *[other] al massimo { $number }
    }
shown-stat-move = caselle per mossa
shown-stat-dice = dadi numerati
shown-stat-reach = distanza di attacco
shown-stat-battles = battaglie per turno
shown-stat-moves = mosse per turno
shown-stat-lifi = lifi da lanciare
shown-stat-hand_limit = limite di mano
shown-stat-hand_of = limite di { $suit } in mano
shown-stat-summons = evocazioni per turno
shown-stat-prophecies = profezie per turno
shown-to-come = il { $source } avrà effetto più avanti
shown-extra-turns = { $count ->
        [1] giocherà un turno in più
       *[other] giocherà { $count } turni in più
    }
shown-effects = Effetti in corso per il { $side }
shown-coin = { $heads ->
        [1] Testa
       *[other] Croce
    }
shown-coin-tossed = moneta
