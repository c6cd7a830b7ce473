pile-drawn = { $side } pesca { $drawn }.
pile-no-prophecies = Il mazzo delle profezie di { $side } è vuoto: non si pesca e non si rimescola.
pile-no-mercenaries = Il mazzo dei mercenari di { $side } è finito. Non è una sconfitta: { $side } continua con ciò che ha.
pile-no-free-recovery = Per riprendere un mercenario dalla tomba a { $side } serve l’effetto di una carta: la pescata non basta.
pile-pick-from-grave = { $side } deve scegliere un mercenario dalla tomba, tra { $options }.
pile-free-recovery = Al posto della pescata, { $side } riprende { $card } dalla tomba.
pile-excess-kept = Ora { $side } ha in mano { $count } { $suit }: non deve scartare finché non dichiara finito il proprio turno.
pile-wrong-excess = Ogni mano scende al limite per conto suo: { $side } { $count ->
        [0] non deve scartare { $suit }
       *[other] deve scartarne esattamente { $count } dalla mano con troppe carte ({ $suit })
    }.
pile-discard-count = { $side } deve scartare esattamente { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }.
pile-one-hand-first = { $side } non può scartare { $cards }: prima di toccare l’altra mano deve esaurire quella scelta.
pile-other-hand-next = La mano scelta da { $side } si esaurisce, quindi il resto si scarta dall’altra.
pile-one-hand = { $side } sceglie una mano e prende { $cards } solo da quella.
pile-discarded-as-cost = { $side } paga scartando { $cards }.
pile-discarded = { $side } scarta { $cards }.
pile-discarded-silent = { $cards } { $cards_count ->
        [1] non dice «se viene scartato», quindi va
       *[other] non dicono «se viene scartato», quindi vanno
    } nella tomba senza attivarsi.
pile-discarded-not-destroyed = { $card } esce dalla mano per uno scarto, quindi il suo «se viene distrutto» non scatta.
pile-discarded-fires = { $card } fa eccezione: dice «se viene scartato», quindi si attiva.
pile-fires-from-hand = Il «se viene scartato» di { $card } è un potere che funziona anche dalla mano.
pile-mix-graves = { $side } non può mischiare le tombe: ognuna resta una pila a sé.
pile-mix-decks = { $side } non può mischiare i mazzi tra loro: ognuno resta una pila a sé.
pile-strays-mercenary = Nel mazzo dei mercenari di { $side } { $cards_count ->
        [one] c’è una profezia
       *[other] ci sono delle profezie
    } ({ $cards }), e i mazzi non si mischiano.
pile-strays-prophecy = Nel mazzo delle profezie di { $side } { $cards_count ->
        [one] c’è un mercenario
       *[other] ci sono dei mercenari
    } ({ $cards }), e i mazzi non si mischiano.
pile-decks-apart = Ogni carta di { $side } è nel mazzo giusto: mercenari e profezie sono separati.
pile-duplicates = Nella lista di { $side } c’è più di una copia di { $cards }, e nei mazzi non sono ammessi doppioni.
pile-shared-refused = { $other } ha già { $cards }, e i due giocatori non possono avere la stessa carta.
pile-shared-allowed = Anche { $other } ha { $cards }, ma è un doppione solo la carta ripetuta nello stesso mazzo.
pile-registered = La lista di { $side }, di { $count ->
        [1] 1 carta
       *[other] { $count } carte
    }, non ha doppioni.
