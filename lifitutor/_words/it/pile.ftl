pile-drawn = Il { $side } pesca il { $drawn }.
pile-no-prophecies = Il mazzo delle profezie del { $side } è vuoto: non si pesca e non si rimescola.
pile-no-mercenaries = Il { $side } ha finito il mazzo dei mercenari, ma non ha perso: continua con quello che ha.
pile-no-free-recovery = Il { $side } può riprendere un mercenario dalla tomba solo con l’effetto di una carta: la pescata non basta.
pile-pick-from-grave = Il { $side } deve scegliere un mercenario dalla tomba, tra il { $options }.
pile-free-recovery = Invece di pescare, il { $side } riprende il { $card } dalla tomba.
pile-excess-kept = Il { $side } arriva ad avere in mano { $count } { $suit }: non deve scartare finché non dichiara finito il proprio turno.
pile-wrong-excess = Ogni mano scende al limite per conto suo: il { $side } { $count ->
        [0] non deve scartare { $suit }
        [1] deve scartare esattamente 1 carta dalla mano che ne ha troppe ({ $suit })
       *[other] deve scartare esattamente { $count } carte dalla mano che ne ha troppe ({ $suit })
    }.
pile-discard-count = Il { $side } deve scartare esattamente { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
pile-one-hand-first = Il { $side } non può scartare il { $cards }: prima di toccare l’altra mano deve finire quella scelta.
pile-other-hand-next = La mano scelta dal { $side } è finita, quindi il resto si scarta dall’altra.
pile-one-hand = Il { $side } sceglie una mano e prende il { $cards } solo da quella.
pile-discarded-as-cost = Il { $side } paga scartando il { $cards }.
pile-discarded = Il { $side } scarta il { $cards }.
pile-discarded-silent = Il { $cards } { $cards_count ->
        [1] non dice «se viene scartato», quindi va
       *[other] non dicono «se viene scartato», quindi vanno
    } nella tomba senza attivarsi.
pile-discarded-not-destroyed = Il { $card } viene scartat{ $card_o } e non distrutt{ $card_o }, quindi il suo «se viene distrutto» non scatta.
pile-discarded-fires = Il { $card } fa eccezione: dice «se viene scartato», quindi si attiva.
pile-fires-from-hand = Il «se viene scartato» del { $card } è un potere che funziona anche dalla mano.
pile-mix-graves = Il { $side } non può mischiare le tombe: ognuna resta una pila a sé.
pile-mix-decks = Il { $side } non può mischiare i mazzi tra loro: ognuno resta una pila a sé.
pile-strays-mercenary = Nel mazzo dei mercenari del { $side } { $cards_count ->
        [one] c’è una profezia
       *[other] ci sono delle profezie
    } ({ $cards }), e i mazzi non si mischiano.
pile-strays-prophecy = Nel mazzo delle profezie del { $side } { $cards_count ->
        [one] c’è un mercenario
       *[other] ci sono dei mercenari
    } ({ $cards }), e i mazzi non si mischiano.
pile-decks-apart = Ogni carta del { $side } è nel mazzo giusto: mercenari e profezie sono separati.
pile-duplicates = Nella lista del { $side } c’è più di una copia del { $cards }, e nei mazzi non sono ammessi doppioni.
pile-shared-refused = Il { $other } ha già una copia del { $cards }, e i due giocatori non possono avere la stessa carta.
pile-shared-allowed = Anche il { $other } ha una copia del { $cards }, ma è un doppione solo la carta ripetuta nello stesso mazzo.
pile-registered = La lista del { $side }, di { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }, non ha doppioni.
