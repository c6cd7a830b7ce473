python-not-a-state = { $given } non è uno stato. Prendine uno dallo «start» di uno scenario, o da un esito.
python-not-an-action = { $given } non è un’azione. Le azioni sono in lifitutor.actions.
python-not-a-scenario = { $given } non è uno scenario. Lo ottieni da load_scenario, parse_scenario o lesson.
python-not-among = «{ $part }» non può essere { $given }. Valori ammessi: { $words }.
python-not-a-number = «{ $part }» vuole numeri interi, non { $given }.
python-not-a-card = «{ $part }» vuole l’id di una carta, non { $given }.
python-not-on-the-table = Su questo tavolo non c’è nessuna carta «{ $card }». { $hint }
python-not-on-a-square = All’inizio «{ $card }» non sta su una casella.
python-not-readings = «readings» vuole un dizionario da id a opzione, non { $given }.
python-two-decks = «decks» vuole due elenchi di id: quello del Rosso e quello del Blu.
python-deck-size = Un mazzo ha da 1 a { $most } carte.
python-duplicate = «{ $card }» compare due volte nello stesso mazzo: la regola 42 lo vieta.
python-one-variation = Indica solo uno fra «card», «square» e «dice».
python-among-needs-card = «among» elenca le carte da mettere al posto di «card», che però manca.
python-no-dice = { $step ->
        [0] Nessun passo di questo scenario ha dadi o lifi.
       *[other] Il passo { $step } non ha dadi né lifi.
    }
python-too-many-throws = Questi dadi hanno più di { $most } risultati.
