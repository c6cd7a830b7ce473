move-blocked = { $card } è sotto blocco, quindi non può avanzare.
move-held-on-tower = La torre è uno dei due posti in cui il nemico non si può ignorare: per proseguire, { $card } deve combattere contro { $enemies }.
move-must-take-tower = { $card } è su una torre avversaria difesa da { $enemies }: non può proseguire finché non vince.
move-held-on-enemy-first = La casella { $square } è la prima dell’avversario: per proseguire, { $card } deve combattere contro { $enemies }.
move-held-on-own-first = { $card } divide la propria prima casella con { $enemies }: per proseguire deve combattere.
move-leaves-own-first = Sulla prima casella deve combattere solo l’invasore, quindi { $card } può lasciare lì { $enemies }.
move-walks-past = { $card } divide la casella { $square } con { $enemies }, ma non è una torre né una prima casella: può proseguire senza combattere.
move-back-limit = { $card } non può arretrare oltre la propria prima casella.
move-made = { $card } va dalla casella { $origin } alla { $square }.
move-wins = { $card } supera la prima casella dell’avversario: vince { $side }.
move-stops-at-end = { $card } si ferma sulla prima casella dell’avversario e perde il resto del movimento.
move-shares = { $card } raggiunge { $others } alla casella { $square }: su una casella possono stare più mercenari, di qualunque giocatore.
move-one-a-turn = { $side } ha già fatto l’unica mossa del turno.
move-no-such-dice = I dadi numerati vanno da 1 a { $count }.
move-dice-stand = I dadi hanno dato { $dice }, e una volta tirati non si cambiano.
move-rolled = { $side } tira e fa { $dice }: { $count ->
        [one] una casella
       *[other] { $count } caselle
    }.
move-lost = Nessun mercenario di { $side } può avanzare di { $count ->
        [one] una casella
       *[other] { $count } caselle
    }, quindi la mossa è persa.
move-announced = { $side } ha fatto { $dice } con i dadi e sceglie { $card } per avanzare di { $count }.
move-foiled = { $card } non può più fare la mossa, che va persa.
move-wins-reach = { $side } ha raggiunto la prima casella dell’avversario e vince.
move-wins-enemy_towers = { $side } occupa tutte le torri avversarie e vince.
move-wins-declared = I giocatori concordano che ha vinto { $side }.
move-wins-not-by-saying = Per vincere la partita non basta dichiararlo.
move-end-of-track = { $card } è in fondo al percorso e non può andare oltre.
move-leaves-enemy-first = Sulla prima casella deve combattere solo chi la possiede, quindi { $card } può superare { $enemies }.
move-not-won-yet = { $card } è sulla prima casella dell’avversario, ma per vincere non basta.
move-turncoat-cannot-win = { $card } viene dalle file avversarie: per far vincere { $side } deve prima partire dalla sua metà del terreno.
move-too-soon-to-win = { $card } è qui per effetto di una carta, quindi non può far vincere { $side } prima del suo prossimo turno.
