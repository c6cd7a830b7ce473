follow-at-your-club = Nel tuo club
follow-own-words = { $point }: «{ $words }».
follow-not-played = Il programma non sa applicare { $count ->
        [1] questa decisione
       *[other] queste decisioni
    }: quello che segue si basa sulla nostra versione, ma fanno fede le parole del club.
follow-rests-on-own-words = Dipende da una regola del club che il programma non sa applicare
follow-differs = Questo passo va diversamente dal copione della lezione.
follow-stops = { $need ->
        [AskBattleDice] Ora per la battaglia serve un dado a testa, che la lezione non tira.
        [AskBattleWinner] Ora sono i giocatori a dire chi ha vinto la battaglia.
        [AskSacrifice] Ora bisogna scegliere un mercenario da sacrificare.
        [none] Il resto del passo non avviene.
       *[other] Ora c’è una scelta da fare, che la lezione non prevede.
    }
follow-script = Nel copione della lezione, non nel tuo club
follow-script-goes-on = Il prossimo passo riparte dal tavolo del copione.

follow-aside-title = Questo esercizio non vale per il tuo club
follow-aside-harmless = Non viene valutato: puoi andare avanti senza farlo.
follow-aside-premise = Dà per buono un punto su cui il club ha deciso diversamente: «{ $point }».
follow-aside-own-words = Dipende da «{ $point }», dove il club ha una regola sua che il programma non sa applicare: { $words }
follow-aside-unplayable = Per come si gioca nel club, non si può svolgere così com’è scritto.
follow-aside-unfair = Per come si gioca nel club, non ha più una sola risposta giusta.
follow-aside-our-limit = È scritto per un limite di { $limit } carte per mano, e nel club il limite è un altro.
follow-aside-our-battle = Dipende da come contiamo noi la battaglia, e il club la conta in un altro modo.
follow-aside-already-won = Per come si vince nel club, su questo tavolo la partita sarebbe già finita.
follow-aside-added-rule = Con la regola { $rule } del club, le cose vanno in un altro modo.
follow-lesson-our-limit = Il limite è di { $limit } per mano. Il racconto di questa lezione è scritto per un limite di { $ours }.
follow-battle-roll = Chi { $role ->
        [attacker] attacca
       *[other] si difende
    } fa { $dice } { $dice_count ->
        [one] con il dado
       *[other] con i dadi
    }.
follow-no-drills = Nessun esercizio sulla regola { $rule } si adatta a come si gioca nel tuo club.
follow-other-drills = Scegli un’altra regola
follow-premise = Nel tuo club
follow-suppose = Premesse (con la corona, quelle decise dal club):
follow-given-start-only = si evoca solo sulla propria prima casella

follow-trap-back = Saprai che cos’è quando scatta.
follow-sheet-answered = Le risposte del club
follow-made-up = Le regole sono quelle del club. Restano inventati da noi: { $parts }.
follow-nothing-made-up = Tabellone, dadi, carte, battaglie e modo di vincere sono tutti quelli del club.
follow-all-the-clubs = Si gioca come nel tuo club
follow-part-board = il tabellone
follow-part-dice = i dadi
follow-part-cards = le carte
follow-part-decks = i mazzi (ognuno ha una copia di ogni carta che il programma sa applicare)
follow-part-battle = il conteggio della battaglia
follow-part-winning = il modo di vincere
follow-start-made-up = Qui tabellone, carte e dadi sono inventati per insegnare. Le decisioni del tuo club vengono applicate, e segnalate come tali.
follow-start-recast = Si impara sul tabellone e sulle carte del club, dove si prestano all’esempio. Il resto è inventato per insegnare, e ogni esercizio dice che cosa.

follow-credit-board = { $board ->
        [club] Tabellone del club.
       *[other] Tabellone inventato.
    }
follow-credit-club-cards = { $board ->
        [club] Tabellone e carte del club.
       *[other] Carte del club, tabellone inventato.
    }
follow-credit-our-cards = { $board ->
        [club] Tabellone del club, carte inventate.
       *[other] Tabellone e carte inventati per l’esempio.
    }
follow-credit-but = Carte del club, tranne { $cards }.
follow-credit-only = Carte inventate, tranne { $cards }.
follow-credit-some = Carte del club: { $count } su { $total }.
follow-credit-namesakes = { $cards } { $cards_count ->
        [one] non è la carta del club
       *[other] non sono le carte del club
    } con lo stesso nome.
follow-credit-dice = I dadi non sono quelli del club.
follow-credit-reworded = Il club scrive questa regola in altro modo: qui vale la nostra versione, adattata al gioco del club.
