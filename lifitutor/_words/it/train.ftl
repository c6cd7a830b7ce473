train-tabs = Modi per imparare
train-tab-course = Corso
train-tab-drill = Esercizi
train-tab-review = Ripasso
train-tab-exam = Esame
train-tab-progress = Progressi
train-title-drill = Esercizi
train-title-review = Ripassa gli errori
train-title-exam = Esame

## Drills

train-drill_intro = Scegli una regola. Carte, caselle e colori cambiano di continuo, e con loro la risposta: la calcola ogni volta il programma.
train-pick = Scegli la regola su cui esercitarti
train-another = Un altro
train-next = Avanti
train-lesson = Lezione
train-latest = Ultime risposte giuste: { $right } su { $count }

## Review

train-review_intro = Le regole che hai sbagliato tornano, ogni volta in una situazione nuova. Dopo due risposte giuste di fila una regola va a riposo, ogni volta più a lungo.
train-review_done = Per ora non c’è altro da ripassare. Queste regole torneranno prima che tu rischi di dimenticarle.
train-review_empty = Non c’è ancora niente da ripassare. Quando sbagli una domanda nel corso, in un esercizio o in un esame, ritrovi qui la sua regola.
train-review_start = { $count ->
        [one] Ripassa 1 regola
       *[other] Ripassa { $count } regole
    }
train-review_left = { $count ->
        [0] Ripasso · finito
        [one] Ripasso · manca 1 regola
       *[other] Ripasso · mancano { $count } regole
    }
train-review_finish = Concludi
train-review_due = Da ripassare ora
train-review_later = In arrivo
train-review_in = { $days ->
        [one] entro un giorno
       *[other] tra { $days } giorni
    }
train-to_exam = Prova un esame

## Exam

train-exam_intro = { $count } domande, senza limiti di tempo. Scoprirai com’è andata solo alla fine, con la spiegazione di ogni errore.
train-exam-player = Esame da giocatore
train-exam-player-means = Le regole che incontri più spesso in partita.
train-exam-player-start = Inizia l’esame da giocatore
train-exam-judge = Esame da giudice
train-exam-judge-means = Può uscire qualsiasi regola, soprattutto le più difficili: diciture, tempi, effetti che si scontrano.
train-exam-judge-start = Inizia l’esame da giudice
train-exam_resume = Riprendi dalla domanda { $number }
train-exam_caught_up = In questo esame eri già più avanti: si riprende da lì.
train-exam_question = Domanda { $number } di { $count }
train-exam_picked = Hai scelto: { $choice }
train-exam_confirm = Conferma
train-exam_hand_in = Conferma e consegna
train-exam_previous = Domanda precedente
train-exam_score = Punteggio: { $score } su { $count }.
train-exam_chance = Tirando a indovinare se ne azzeccano circa { $score }.
train-exam_summary = { $misses ->
        [0] Nemmeno un errore. Complimenti!
        [one] Una sola regola da ripassare.
       *[other] { $misses } regole da ripassare.
    }
train-exam_mark = Domanda { $number }: { $right ->
        [1] giusta
       *[0] sbagliata
    }
train-exam_all_questions = Tocca un numero per rivedere la domanda
train-exam_to_review = Che cosa ripassare
train-exam_misses = I tuoi errori, spiegati
train-exam_yours = Hai risposto:
train-exam_correct = Risposta giusta:
train-exam_on_table = Guarda sul tavolo
train-exam_to_result = Torna al risultato
train-exam_again = Nuovo esame
train-bad_answers = Alcune risposte in questo indirizzo non corrispondono all’esame. Risposte conservate: { $good }.
