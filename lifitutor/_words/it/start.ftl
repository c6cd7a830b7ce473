start-title = Impara a giocare in 15 minuti
start-parts = Le tappe
start-part-words = Quattro parole
start-part-turn = Il tuo primo turno
start-part-mistake = Errore da evitare, { $number } di { $count }
start-part-end = Si gioca!
start-plan = Quattro parole, un turno guidato, sei errori da evitare.
start-made-up = Del club ci sono solo le regole. Tabellone, carte, facce dei dadi, conto della battaglia e modo di vincere li abbiamo inventati noi: il punto interrogativo segna le nostre ipotesi.
start-word-mercenary = Mercenario
start-word-mercenary-text = Una carta che evochi sul percorso, fai avanzare e mandi in battaglia.
start-word-mercenary-ours = Ha un valore di attacco e uno di difesa.
start-word-prophecy = Profezia
start-word-prophecy-text = Una carta che giochi per il suo effetto. Ha un mazzo e una mano tutti suoi.
start-word-prophecy-ours = Una volta usata va nella tomba, la pila degli scarti.
start-word-lifo = Lifo (plurale: lifi)
start-word-lifo-text = Un dado con i simboli, che lanci all’inizio del turno.
start-word-lifo-ours = Se ne lanciano quattro.
start-word-lifo-theirs = { $count ->
        [one] Se ne lancia uno.
       *[other] Se ne lanciano { $count }.
    }
start-word-track = Percorso
start-word-track-text = Le caselle su cui avanzano i mercenari, con torri e caselle speciali.
start-word-track-ours = Vince chi supera la prima casella dell’avversario.
start-word-track-routes = Vince chi supera la fine del proprio percorso.
start-begin = Gioca il primo turno
start-turn-done = Queste erano le sei fasi. Ora i sei errori che costano di più.
start-onward = Avanti
start-skip = Salta
start-end-text = Ora puoi sederti al tavolo. Tieni con te questo promemoria, e prima di cominciare fai al club le domande in fondo.
start-to-practice = Gioca una partita di prova
start-to-course = Continua con il corso
