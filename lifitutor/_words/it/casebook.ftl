casebook-intro = I verdetti salvati dai giudici del club. Ogni caso viene rigiocato quando lo guardi, quindi segue le ultime decisioni del club.
casebook-empty = Non è ancora stato salvato nessun verdetto. Prova una mossa sul banco, poi tocca «Salva tra i precedenti».
casebook-to-bench = Vai al banco
casebook-search = Cerca tra i precedenti
casebook-search-by = Parole, carte o numero di regola
casebook-found = { $count ->
        [0] Nessun caso trovato. Prova con altre parole, con il nome di una carta o con il numero di una regola.
        [one] 1 caso trovato.
       *[other] { $count } casi trovati.
    }
casebook-saved-on = Salvato il { $date }
casebook-changed = Il verdetto è cambiato da quando è stato salvato: titolo e nota potrebbero essere superati.
casebook-changed-count = { $count ->
        [1] 1 verdetto è cambiato da quando è stato salvato. Lo trovi in cima.
       *[other] { $count } verdetti sono cambiati da quando sono stati salvati. Li trovi in cima.
    }
casebook-pinned = Questo caso mantiene un’opzione scelta sul banco, qualunque cosa decida il club. { $option }.
casebook-earlier = { $count ->
        [1] Questa è l’ultima mossa; quella precedente si vede sul banco.
       *[other] Questa è l’ultima mossa; le { $count } precedenti si vedono sul banco.
    }
casebook-unplayable = Non si può giocare fino in fondo così com’è stato salvato.
casebook-damaged = Questo caso è danneggiato ({ $cause }).
casebook-now = Adesso
casebook-after = Dopo la decisione
casebook-remove = Elimina
casebook-really = Eliminare questo caso per tutti? Non si potrà recuperare.
casebook-remove_yes = Sì, eliminalo
casebook-remove_no = Tienilo
casebook-removed = Il caso è stato eliminato.
casebook-for_judges = Per i giudici
casebook-no-such-case = Questo caso non è tra i precedenti. Forse un giudice l’ha eliminato.
casebook-save = Salva tra i precedenti
casebook-form-intro = Tutti i soci potranno ritrovare questo verdetto cercandone il titolo, la nota, le carte o il numero della regola.
casebook-form-title = Titolo
casebook-form-note = Nota (facoltativa)
casebook-form-save = Salva
casebook-saved = Il verdetto è tra i precedenti del club.
casebook-open = Apri i precedenti
casebook-title-needed = Serve un titolo, al massimo di { $title } caratteri. La nota può arrivare a { $note }.
casebook-unfinished = Non c’è ancora un verdetto da salvare: prima porta a termine la mossa.
casebook-ask-cases = Tra i precedenti del club
casebook-ask-added = Tra le regole aggiunte dal club
casebook-ask-decided = Lo ha deciso il club
casebook-ask-case = Caso { $number }: { $title }
