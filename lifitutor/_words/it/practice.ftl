practice-title = Partita di prova
practice-intro = Una partita intera contro il computer. Tu sei il Rosso: non vedi la mano del Blu, e il Blu non vede la tua.
practice-made-up-title = Non è tutto come al club
practice-made-up = Le regole sono quelle del club. Il tabellone, i dadi, le carte, il conteggio della battaglia e il modo di vincere sono inventati, finché il club non fornirà i suoi.
practice-how-act = Tocca una carta o una pedina, oppure scegli dall’elenco delle mosse.
practice-how-coach = L’istruttore spiega ogni regola la prima volta che conta, e ogni mossa rifiutata. Non dà consigli di strategia.
practice-how-undo = Con «Disfa» torni sempre sui tuoi passi, ma i dadi daranno lo stesso risultato.
practice-themes = Oppure, con un mazzo a tema
practice-themes-lead = Due mazzi inventati, con carte più ricche: dadi, scelte, carte rubate e ritorni dalla tomba. Il Blu gioca con l’altro.
practice-theme-corsairs = Gioca con i Corsari
practice-theme-corsairs-is = Fortuna, bottino e velocità
practice-theme-spectres = Gioca con gli Spettri
practice-theme-spectres-is = Tombe, maledizioni e pazienza
practice-dealt = I mazzi sono mescolati e le carte distribuite. La moneta ha deciso: comincia il { $side }.
practice-turn = Turno { $number } · { $side }
practice-new-rule = L’istruttore: una regola nuova
practice-rule-says = Regola { $number }: { $title }.

practice-label-undo = Disfa
practice-label-redo = Rifai
practice-label-pause = Pausa
practice-label-resume = Riprendi
practice-label-new = Nuova
practice-label-start = Inizia una partita
practice-label-back = Torna alla partita
practice-label-again = Gioca ancora
practice-label-earlier = In precedenza
practice-label-moves = Le tue mosse
practice-label-unsaved = Questo browser non permette di salvare: chiudendo la pagina perderai la partita.

## Decks that are not enough for a game

practice-short-title = Con le carte del club non si può ancora giocare
practice-short-thin = Con le carte del club si gioca solo in parte
# Follows the “Il” of the four messages below.
practice-each = Ogni giocatore
practice-lack-card = Il { $who } resterebbe senza carte.
practice-lack-mercenary = Il { $who } resterebbe senza mercenari da evocare.
practice-lack-normal = Il { $who } avrebbe solo mercenari speciali, e nessuno da sacrificare per evocarli.
practice-lack-prophecy = Il { $who } resterebbe senza profezie da giocare.
practice-short-listed = I mazzi sono quelli che l’organizzatore ha elencato in club.yaml.
practice-short-none-understood = { $count ->
        [one] Il programma non ha capito il testo dell’unica carta del club, che quindi resta fuori dai mazzi.
       *[other] Il programma non ha capito il testo di nessuna delle { $count } carte del club, che quindi restano fuori dai mazzi.
    }
practice-short-left-out = { $count ->
        [one] 1 carta del club resta fuori dai mazzi, perché il programma non ne ha capito il testo.
       *[other] { $count } carte del club restano fuori dai mazzi, perché il programma non ne ha capito il testo.
    }
practice-short-cards = Guarda le carte
practice-short-offer = Intanto puoi giocare con le carte di esempio, quelle inventate per le lezioni. Le decisioni del club valgono lo stesso.
practice-short-starter = Gioca con le carte di esempio
practice-short-anyway = Gioca con quelle del club

practice-unseen-mercenary = { $count ->
        [1] un mercenario
       *[other] { $count } mercenari
    }
practice-unseen-prophecy = { $count ->
        [1] una profezia
       *[other] { $count } profezie
    }

practice-onward = Avanti
practice-go-on = Prosegui
practice-let-go = Lascia correre
practice-keep-quiet = Non chiedere più in questo turno
practice-put-down = Altre mosse
practice-or-a-square = Scegli qui sotto, oppure tocca una casella.
practice-from-square = dalla casella { $square }
practice-pick-winner = Di’ chi ha vinto
practice-pick-answer = Scegli una risposta
practice-pick-order = Scegli l’ordine
practice-pick-move = Scegli una mossa
practice-pick-mercenary = Scegli un mercenario
practice-pick-cards = { $count ->
        [1] Scegli una carta
       *[other] Scegli { $count } carte
    }
practice-understood = Ho capito
practice-would-burn = Verrebbe bruciata
practice-burn-warning = Non è ancora successo nulla. Se vai avanti:
practice-burn-anyway = Vai avanti lo stesso
practice-think-again = Tieni la carta

practice-do-Throw = Lancia i lifi
practice-do-RollDice = Tira i dadi
practice-do-EndTurn = Chiudi il turno
practice-do-Summon = Evoca il { $card }
practice-do-Summon-square = Evoca alla casella { $square }
practice-do-Summon-tower = Evoca sulla torre { $square }
practice-do-Play = Gioca il { $card }
practice-do-Play-square = Posiziona il { $card } alla casella { $square }
practice-do-Play-tower = Posiziona il { $card } sulla torre { $square }
practice-do-UsePower = Usa il potere del { $card }
practice-do-Move = Muovi il { $card } di { $count }
practice-do-UseLifo = Spendi un lifo { $face }
practice-do-UseLifo-on = Spendi un lifo { $face } sul { $target }
practice-do-Attack = Attacca il { $defender } con il { $attacker }
practice-do-UseAggression = Usa l’aggressività del { $card }
practice-do-Reroll = Rilancia il lifo { $face }
practice-do-CopyFace = Copia il lifo { $face }
practice-do-MultiplyFace = Raddoppia il lifo { $face }
practice-do-ChooseDraw = Pesca { $cards }
practice-do-ChooseSwap = Cambia il { $card }
practice-do-ChooseDiscard = Scarta il { $cards }
practice-do-ChooseSacrifice = Sacrifica il { $cards }
practice-do-ChooseTarget = Scegli il { $cards }
practice-do-ChooseTarget-none = Nessuna carta
practice-do-ChooseTarget-order = Conferma l’ordine
practice-do-RollDice-again = Tira i dadi per un’altra mossa
practice-do-ChooseFace = Annulla il lifo { $face }
practice-do-ChooseSquare = Casella { $square }
practice-do-DeclareWinner-battle = Il { $winner } vince la battaglia
practice-do-DeclareWinner-tie = È un pareggio
practice-do-DeclareWinner-game = Dichiara che il { $winner } ha vinto la partita
practice-do-Occupy = { $stay ->
        [1] Occupa la torre
       *[other] Prosegui oltre
    }

practice-ask-throw = Il tuo turno comincia dai lifi.
practice-ask-play = Evoca e gioca le carte prima di tirare i dadi.
practice-ask-mover = I dadi sono tirati. Che cosa fai?
practice-ask-move = Altro, prima di chiudere il turno?
practice-ask-battle = Altro, prima di chiudere il turno?
practice-ask-end = Altro, prima di chiudere il turno?
practice-ask-answer = { $sort ->
        [before] Il Blu sta per lanciare. Vuoi giocare prima tu?
        [moment] Vuoi rispondere a ciò che è appena successo?
        [battle] Aggiungi qualcosa alla battaglia?
        [throw] { $own ->
                [1] Vuoi cambiare il tuo lancio?
               *[other] Vuoi rispondere al lancio del Blu?
            }
       *[other] Vuoi rispondere prima che abbia effetto?
    }
practice-ask-AskTarget = { $count ->
        [1] Scegli un bersaglio per il { $source }.
       *[other] Scegli { $count } bersagli per il { $source }.
    }
practice-ask-AskSquare = Tocca una casella per il { $source }.
practice-ask-AskBattleWinner = Nel tuo club sono i giocatori a dire chi vince la battaglia. Chi ha vinto?
practice-ask-AskFace = Quale faccia annulli?
practice-ask-AskMover = Quale mercenario sposti con il lifo?
practice-ask-AskDiscard = { $count ->
        [1] Scegli una carta da scartare.
       *[other] Scegli { $count } carte da scartare.
    }
practice-ask-AskSacrifice = { $count ->
        [1] Scegli un mercenario da sacrificare.
       *[other] Scegli { $count } mercenari da sacrificare.
    }
practice-ask-AskFromGrave = Quale mercenario riprendi dalla tomba?
practice-ask-AskOccupy = Resti sulla torre?
practice-ask-AskCopy = Quale faccia copi con il Copiatore?
practice-ask-AskMultiply = Quale faccia raddoppi con il Moltiplicatore?
practice-ask-AskDraw = È uscito un Pesca. Da quale mazzo?
practice-ask-quoting = { $source }: «{ $effect }». { $request }
practice-ask-from = { $source }. { $request }
practice-ask-for-cards = { $count ->
        [1] Quale carta?
       *[other] Scegli { $count } carte.
    }
practice-ask-for-some-cards = { $count ->
        [1] Scegli una carta, o nessuna.
       *[other] Scegli fino a { $count } carte.
    }
practice-ask-for-order = Tocca le carte in ordine, da quella che starà più in alto.
practice-ask-for-square = Tocca una casella illuminata.
practice-ask-for-may = Vuoi farlo?
practice-ask-for-step_in = Vuoi usarla adesso?
practice-ask-for-branch = Quale effetto scegli?
practice-ask-for-number = Scegli il numero.
practice-ask-for-suit = Mercenari o profezie?
practice-ask-for-side = Di quale giocatore?
practice-ask-for-die = Quale dado si ritira?
practice-ask-for-gain = Quale lifo?
practice-ask-for-own_lifo = Scegli un lifo della tua tabella.
practice-ask-for-enemy_lifo = Scegli un lifo della tabella del Blu.
practice-ask-for-thrown_lifo = Scegli uno dei lifi usciti.
practice-ask-for-new_face = Quale faccia diventa?
practice-ask-AskDraw-effect = Da quale mazzo peschi?
practice-ask-AskSwap = È uscito un Cambio carta. Quale cambi?
practice-ask-AskSummon = È uscita un’Evocazione. Chi evochi?

practice-end-won = Hai vinto!
practice-end-lost = Ha vinto il Blu
practice-end-drawn = La partita finisce in parità
practice-end-summary = La partita è durata { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }. { $count ->
        [1] Hai incontrato questa regola: toccala per vederne la lezione.
       *[other] Hai incontrato queste { $count } regole: toccane una per vederne la lezione.
    }

practice-stored-broken = La partita salvata in questo browser è danneggiata e non si può riprendere. Puoi iniziarne una nuova.
practice-stored-format = La partita salvata in questo browser viene da un’altra versione del programma e non si può riprendere. Puoi iniziarne una nuova.
practice-stored-stale = La partita salvata non si svolge più come prima: nel frattempo sono cambiate le carte, il tabellone, i dadi o le decisioni del club. Puoi iniziarne una nuova.
practice-do-Play-against = Gioca il { $card } contro il { $against }
practice-do-UsePower-against = Usa il potere del { $card } contro il { $against }
practice-stored-cut = La partita riprende dall’ultima mossa ancora valida, al turno { $turn }. Quella successiva ora ha un altro esito: è stato corretto un verdetto, oppure il club ha cambiato qualcosa.
practice-other-tab = Nel frattempo hai giocato in un’altra scheda: si riprende dalla partita salvata lì.
practice-outdated = Il club ha cambiato le sue carte o le sue regole. Questa partita continua com’era cominciata, ma se la lasci potresti non ritrovarla intera. Una nuova partita segue le novità.
practice-ask-coin = È uscito Salta turno: se resta, devi indovinare la moneta. Fai qualcosa prima?
practice-try-the-coin = Tenta la moneta
