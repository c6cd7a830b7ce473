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
follow-aside-unplayable = Con le decisioni del club non si può giocare così com’è scritto.
follow-aside-unfair = Con le decisioni del club non ha più una sola risposta giusta.
follow-no-drills = Nessun esercizio sulla regola { $rule } si adatta a come si gioca nel tuo club.
follow-other-drills = Scegli un’altra regola
follow-premise = Nel tuo club
follow-suppose = Premesse (con la corona, quelle decise dal club):
follow-given-start-only = si evoca solo sulla propria prima casella

follow-trap-back = Saprai che cos’è quando scatta.
follow-sheet-answered = Le risposte del club
follow-made-up = Le regole sono quelle del club. Di inventato c’è ancora: { $parts }.
follow-nothing-made-up = Tabellone, dadi, carte, battaglie e modo di vincere sono tutti quelli del club.
follow-all-the-clubs = Si gioca come nel tuo club
follow-part-board = il tabellone
follow-part-dice = i dadi
follow-part-cards = le carte
follow-part-decks = i mazzi (ognuno ha una copia di ogni carta che il programma sa applicare)
follow-part-battle = il conteggio della battaglia
follow-part-winning = il modo di vincere
follow-start-made-up = Qui tabellone, carte e dadi sono inventati per insegnare. Le decisioni del tuo club vengono applicate, e segnalate come tali.
