ask-title = Fai una domanda
ask-box = Cerca nelle regole
ask-placeholder = Fai una domanda
ask-intro = Scrivi come parli, in italiano o in inglese. Basta anche una parola, o il numero di una regola.
ask-for_example = Per esempio
ask-examples =
    Posso mettere una trappola sulla torre?
    Quante carte posso tenere in mano?
    Che differenza c’è tra annullare e proteggere?
    Mi è uscito Salta turno
    Come si vince?
    Regola 7
ask-found = La regola che cerchi
ask-maybe_found = Forse cerchi questa regola
ask-on_subject = Le regole su questo argomento
ask-open = Le regole lasciano aperto questo punto
ask-maybe_open = Sembra che le regole lascino aperto questo punto
ask-silent = Le regole non lo dicono
ask-maybe_silent = Sembra che le regole non lo dicano
ask-ours = Quella che segue è una nostra ipotesi, non una regola del club.
ask-assumption = Nostra ipotesi, non una regola del club: { $title }
ask-nothing = Nessun risultato
ask-try_again = Prova con altre parole, oppure con il numero di una regola.
ask-no_such_rule = La regola { $given } non esiste: le regole vanno da 1 a { $last }.
ask-others = Vedi anche
ask-nearest = Le regole più vicine
ask-more_on_subject = Altre regole sull’argomento
ask-said = Quello che le regole dicono
ask-term = Nel glossario: { $name }
ask-reading = Da interpretare: { $question } La nostra interpretazione: { $option }.
ask-browse = Sfoglia tutte le regole
ask-open_lesson = Per la lezione: «lifitutor run { $number }», oppure apri ?rule={ $number } dopo «lifitutor serve».
ask-by_taps = Su questa domanda non diamo un verdetto. Se è una disputa, componila toccando le opzioni
