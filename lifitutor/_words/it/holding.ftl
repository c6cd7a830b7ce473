holding-from-now = Da adesso vale quello che dice il { $source }, ogni volta che è il caso.
holding-source-gone = Questo effetto dura quanto il { $source }, che non è in gioco: non succede nulla.
holding-forbids = Per effetto del { $source }, il { $whom } non { $whom_count ->
        [1] può
       *[other] possono
    } { $what }{ $partly ->
        [1] , nei casi che la carta indica
       *[other] { "" }
    }.
holding-grants = Per effetto del { $source }, { $own ->
        [1] ogni mercenario del { $whom }
       *[other] { $whom_count ->
            [1] il { $whom }
           *[other] ogni mercenario tra il { $whom }
        }
    } { $what }.
holding-swaps = Il { $source } scambia l’attacco e la difesa del { $whom }.
holding-alters = Il { $source } { $how ->
        [add] aumenta di { $number }
        [lower] riduce di { $number }
        [set] porta a { $number }
        [multiply] moltiplica per { $number }
        [halve] dimezza
       *[other] limita a { $number }
    } { $what } del { $whom }.
holding-stat-attack = l’attacco
holding-stat-defence = la difesa
holding-stat-move = la mossa
holding-stat-dice = i dadi numerati
holding-stat-reach = la portata
holding-stat-battles = le battaglie per turno
holding-stat-moves = le mosse per turno
holding-stat-lifi = i lifi da lanciare
holding-stat-hand_limit = il limite di mano
holding-stat-hand_of = il limite di { $suit } in mano
holding-stat-summons = le evocazioni per turno
holding-stat-prophecies = le profezie per turno
holding-knack-wins_ties = vince i pareggi
holding-knack-loses_ties = perde i pareggi
holding-knack-wins_battles = vince ogni battaglia
holding-knack-must_attack = deve attaccare, se può
holding-knack-walks_past = non si fa trattenere dai nemici
holding-knack-lifi_on_tower = può usare lifi anche sulle torri
holding-knack-keeps_aggression = non consuma la sua aggressività
holding-usual = Il { $source } non dice per quanto: l’effetto dura fino alla fine { $longer ->
        [1] del turno avversario che segue
        [2] del turno che segue quello avversario
       *[other] di questo turno
    }.
holding-of = { " " }del { $side }
holding-lasts-turn = L’effetto del { $source } dura fino alla fine di questo turno.
holding-lasts-card = L’effetto dura finché il { $source } resta in gioco.
holding-lasts-to_end = L’effetto del { $source } dura fino alla fine del { $count ->
        [1] prossimo
       *[other] { $count }°
    } turno{ $whose }.
holding-lasts-to_start = L’effetto del { $source } dura fino all’inizio del { $count ->
        [1] prossimo
       *[other] { $count }°
    } turno{ $whose }.
holding-lasts-next_turn = L’effetto del { $source } varrà solo nel prossimo turno{ $whose }.
holding-lasts-battle = L’effetto del { $source } vale per una battaglia: quella in corso, o altrimenti la prossima.
holding-lasts-move = L’effetto del { $source } vale per una mossa: quella in corso, o altrimenti la prossima.
holding-lasts-for_good = L’effetto del { $source } non ha scadenza.
holding-last-turn = L’effetto del { $source } vale in questo turno, e con esso finisce.
holding-turn-counted = Per l’effetto del { $source } si conta un altro turno.
holding-over = L’effetto del { $source } finisce.
holding-attached = Il { $card } si lega al { $bearer }, e resta in gioco finché ci resta quel mercenario.
holding-not-attachable = Il { $source } non è una profezia in gioco, quindi non si lega a nessuno.
holding-detached = Il { $bearer } ha lasciato il gioco, quindi il { $card } va nella tomba.
holding-taken = Per effetto del { $source }, il { $card } passa sotto il controllo del { $side }{ $walks ->
        [1] , resta dov’è e cambia verso di marcia
       *[other] { "" }
    }.
holding-given-back = Il { $card } torna sotto il controllo del { $side }.
holding-nothing-to-swap = Il { $source } non trova una carta per parte da scambiare.
holding-own-grave = Il { $card } è del { $side }, quindi va nella sua tomba: le tombe non si mischiano.
holding-drawback-stays = Il { $source } non dice per quanto, quindi ciò che segue vale finché resta il mercenario che ha portato con sé.
holding-bonus-stays = Il { $source } non dice per quanto e il momento della battaglia è passato: il bonus resta.
