move-blocked = Il { $card } è bloccat{ $card_o }, quindi non può avanzare.
move-held-on-tower = La torre è uno dei due posti in cui il nemico non si può ignorare: per proseguire, il { $card } deve combattere contro il { $enemies }.
move-must-take-tower = Il { $card } è su una torre avversaria difesa dal { $enemies }: non può proseguire finché non vince.
move-held-on-enemy-first = La casella { $square } è la prima dell’avversario: per proseguire, il { $card } deve combattere contro il { $enemies }.
move-held-on-own-first = Il { $card } divide la sua prima casella con il { $enemies }: per proseguire deve combattere.
move-leaves-own-first = Sulla prima casella deve combattere solo l’invasore, quindi il { $card } può lasciare lì il { $enemies }.
move-walks-past = Il { $card } divide la casella { $square } con il { $enemies }, ma non è una torre né una prima casella: può proseguire senza combattere.
move-back-limit = Il { $card } non può arretrare oltre la sua prima casella.
move-made = Il { $card } va dalla casella { $origin } alla { $square }.
move-wins = Il { $card } supera la prima casella dell’avversario: vince il { $side }.
move-stops-at-end = Il { $card } si ferma sulla prima casella dell’avversario e perde il resto del movimento.
move-shares = Il { $card } raggiunge il { $others } alla casella { $square }: su una casella possono stare più mercenari, di qualunque giocatore.
move-one-a-turn = Il { $side } ha già fatto l’unica mossa del turno.
move-no-such-dice = I dadi numerati vanno da 1 a { $count }.
move-dice-stand = I dadi hanno dato { $dice }, e una volta tirati non si cambiano.
move-rolled = Il { $side } tira e fa { $dice }: { $count ->
        [one] una casella
       *[other] { $count } caselle
    }.
move-lost = Nessun mercenario del { $side } può avanzare di { $count ->
        [one] una casella
       *[other] { $count } caselle
    }, quindi la mossa è persa.
move-announced = Il { $side } ha fatto { $dice } con i dadi e sceglie di far avanzare di { $count } il { $card }.
move-foiled = Il { $card } non può più muoversi, quindi la mossa è persa.
move-wins-reach = Il { $side } ha raggiunto la prima casella dell’avversario e vince.
move-wins-enemy_towers = Il { $side } occupa tutte le torri avversarie e vince.
move-wins-declared = I giocatori sono d’accordo: ha vinto il { $side }.
move-wins-not-by-saying = Per vincere la partita non basta dichiararlo.
move-end-of-track = Il { $card } è in fondo al percorso e non può andare oltre.
move-leaves-enemy-first = Sulla prima casella deve combattere solo chi la possiede, quindi il { $card } può superare il { $enemies }.
move-not-won-yet = Il { $card } è sulla prima casella dell’avversario, ma per vincere non basta.
move-turncoat-cannot-win = Il { $card } viene dalle file avversarie: per far vincere il { $side } deve prima partire dalla metà campo del { $side }.
move-too-soon-to-win = Il { $card } è qui per effetto di una carta, quindi non può far vincere il { $side } prima del suo prossimo turno.
