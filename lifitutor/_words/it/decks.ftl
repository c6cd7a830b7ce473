decks-intro = Scrivi, incolla o scegli le carte di ogni giocatore.
decks-own = Mazzi del club
decks-starter = Mazzi di esempio
decks-clear = Svuota
decks-mercenary = Mercenari ({ $count })
decks-prophecy = Profezie ({ $count })
decks-placeholder = Un nome per riga
decks-choose-mercenary = Mercenario…
decks-choose-prophecy = Profezia…
decks-add = Aggiungi al mazzo
decks-unknown = Nessuna carta si chiama «{ $name }».
decks-suggestion = Intendevi { $card }?
decks-of = Mazzi del { $side }
decks-waiting = Per avere un verdetto, correggi prima i nomi sconosciuti.
decks-more-unknown = { $count ->
        [1] C’è un altro nome sconosciuto.
       *[other] Ci sono altri { $count } nomi sconosciuti.
    }
decks-too-long = La lista è troppo lunga per essere controllata: può avere al massimo { $cards } carte e { $letters } caratteri.
decks-no-cards = Qui non c’è ancora nessuna carta.
decks-other-player = «{ $line }» sembra l’inizio delle carte del { $other }. Per avere un verdetto spostale nella sua lista, oppure togli quella riga.
decks-other-first = Il verdetto dipende anche dalle carte del { $other }: correggi prima la sua lista.
decks-answer-first = Per avere un verdetto, rispondi prima qui sotto.
decks-line = «{ $line }»
decks-numbers = Che cosa sono i numeri in { $lines }?
decks-places = Numeri di riga: { $count ->
        [1] 1 copia
       *[other] { $count } copie
    } di { $name }
decks-copies = Quantità: { $count ->
        [1] 1 copia
       *[other] { $count } copie
    } di { $name }
decks-read-mercenary = Carte lette nel mazzo dei mercenari
decks-read-prophecy = Carte lette nel mazzo delle profezie
decks-remarks = { $count ->
        [1] Preso per un titolo o un commento
       *[other] Presi per titoli o commenti
    }
