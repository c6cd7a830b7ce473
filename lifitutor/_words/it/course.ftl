course-title = Il corso
course-intro = Tre brevi livelli per ogni regola: guardala all’opera, prevedi che cosa succede, poi prova tu.
course-stage-watch = Guarda
course-stage-predict = Prevedi
course-stage-do = Prova
course-onward-watch = Prossima regola
course-onward-predict = Ora prevedi
course-onward-do = Ora prova tu
course-tick = { $level }{ $done ->
        [1] { " " }(completato)
       *[other] { "" }
    }
course-levels = I livelli di questa regola
course-pick = Scegli una regola
course-back = Torna al corso
course-chapter-end = Fine del capitolo
course-reset-level = Azzera questo livello
course-retry = Riprova
course-answer = Rispondi tu
course-start = Inizia il corso
course-continue = Continua
course-finished = Hai finito il corso
course-finished-detail = Ora mettiti alla prova con l’esame
course-count = Livelli: { $done } su { $total }
course-chapter = Capitolo { $number }
course-chapter-done = Capitolo completato!
course-more = Altri modi per imparare
course-to-start = Gioca in 15 minuti
course-to-drill = Esercizi
course-to-review = Ripassa gli errori
course-to-exam = Esame
course-to-progress = I miei progressi
course-to-practice = Partita di prova
