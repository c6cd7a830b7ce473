list-column-id = Id
list-column-name = Nome
list-column-name_it = Nome italiano
list-column-name_en = Nome inglese
list-column-kind = Tipo
list-column-attack = Attacco
list-column-defence = Difesa
list-column-aggression = Aggressività
list-column-text = Testo
list-column-notes = Note
list-kind-normal = normale
list-kind-special = speciale
list-kind-prophecy = profezia
list-kind-trap = trabocchetto

list-too-large = Il file supera i { $size } MB. Se contiene immagini, salvane una copia senza.
list-unzips-too-large = Una volta decompresso, il file supera i { $size } MB o ha troppe parti. Copia solo le carte in un file nuovo.
list-too-much = Il file contiene molto più di quanto serva a un elenco di carte. Copia solo le carte in un file nuovo.
list-too-many-sheets = Il file ha più di { $most } fogli. Copia solo le carte in un file nuovo.
list-too-many-rows = C’è qualcosa oltre la riga { $most }, l’ultima che si può leggere.
list-too-many-columns = C’è qualcosa oltre la colonna { $most }, l’ultima che si può leggere.
list-too-many-cards = Un elenco può contenere al massimo { $most } carte.
list-too-much-wording = Messi insieme, i testi delle carte superano i { $most } caratteri.
list-cell-too-long = Una cella contiene più di { $most } caratteri.
list-name-too-long = Un nome o un id può avere al massimo { $most } caratteri.
list-other-format = Questo tipo di file non si può leggere. Salva l’elenco come xlsx, ods o CSV, senza password.
list-damaged = Il file è danneggiato o protetto da password. Aprilo e salvalo di nuovo come xlsx, ods o CSV.
list-open-quote = Qui una cella si apre con le virgolette ("), che però non si chiudono alla fine della cella.
list-no-header = Manca la riga con i nomi delle colonne. Sopra le carte metti una riga con: Nome, Tipo, Attacco, Difesa, Aggressività, Testo.
list-no-cards = Nel file non ci sono carte.
list-column-missing = Manca la colonna «{ $column }».
list-column-twice = Una colonna compare due volte, come «{ $one }» e come «{ $other }». Eliminane una o cambiale nome.
list-row-too-long = Questa riga ha più celle dell’intestazione. Se un testo contiene una virgola o un punto e virgola, mettilo tra virgolette (").
list-uncomputed = Nella colonna «{ $column }» c’è un errore, o una formula senza risultato. Scrivi direttamente il valore.
list-date = Nella colonna «{ $column }» c’è una data o un orario ({ $value }): forse il foglio di calcolo ha trasformato quello che avevi scritto. Dai alla cella il formato testo e riscrivi il valore.
list-not-whole = Nella colonna «{ $column }» serve un numero intero da 0 a { $most }, non «{ $value }».
list-no-name = A questa carta manca il nome.
list-no-kind = Manca il tipo di «{ $card }»: scrivi normale, speciale, profezia, trabocchetto o promemoria. Se la riga non è una carta, eliminala.
list-unknown-kind = Il tipo di «{ $card }» dev’essere normale, speciale, profezia, trabocchetto o promemoria, non «{ $value }».
list-no-number = Il mercenario «{ $card }» non ha nulla nella colonna «{ $column }». Scrivi un numero, anche se è 0.
list-prophecy-number = «{ $card }» è una profezia, ma ha un numero nella colonna «{ $column }». Cambia il tipo o svuota la cella.
list-card-outside = «{ $card }» è una carta, ma non sta sotto «cards:». Rientrala come le altre.
list-name-twice = C’è già una carta che si chiama «{ $card }» (riga { $first }).
list-id-twice = Un’altra carta ha già l’id «{ $card }» (riga { $first }). Dai a ciascuna il suo, in una colonna «Id».

list-lines = { $lines }
list-more =
    { $count ->
        [one] … e 1 altra segnalazione.
       *[other] … e altre { $count } segnalazioni.
    }
list-row-of-sheet = { $row } del foglio «{ $sheet }»
list-row-left-out = Questa riga non è stata letta. { $cause }
list-row-no-card = Questa riga non è stata letta, perché non sembra una carta: «{ $cells }».
list-row-above = Questa riga non è stata letta, perché sta sopra i nomi delle colonne: «{ $cells }».
list-sheet-left-out = Questo foglio non è stato letto. { $cause }
list-unseen-comments = I commenti attaccati alle celle non sono stati letti. Se uno modifica una carta, riportalo nel suo testo.
list-unseen-hidden = Ci sono righe nascoste, e sono state lette come le altre. Elimina quelle che non sono più carte.
list-unseen-struck = Il testo barrato viene letto come tutto il resto. Cancella ciò che non vale più.
list-sheet-hidden = Questo foglio non è stato letto, perché è nascosto.
list-sheet-other = Questo foglio non è stato letto, perché non sembra contenere carte.
list-sheet-no-header = Questo foglio non è stato letto: manca la riga con i nomi delle colonne. Se contiene carte, metti sopra una riga con: Nome, Tipo, Attacco, Difesa, Aggressività, Testo.
list-sheet-borrowed = Manca la riga con i nomi delle colonne: sono stati usati quelli del foglio «{ $sheet }».
list-kind-assumed = Manca la colonna «Tipo»: queste carte sono state lette come «{ $kind }». Se non è così, aggiungila.
list-question = La colonna «{ $column }» contiene regole o solo ambientazione? Per esempio: «{ $example }»
list-answer-unread = { $question } Per ora non viene letta. Per rispondere, scrivi in cima alla colonna «Testo { $number }» se sono regole, «Ambientazione» se non lo sono.
list-answer-read = { $question } Per ora vale come regole. Per rispondere, scrivi in cima alla colonna «Testo 1» se sono regole, «Ambientazione» se non lo sono.
list-not-a-list = Non sembra un elenco di carte, quindi non viene letto né modificato. Se lo è, metti sopra le carte una riga con: Nome, Tipo, Attacco, Difesa, Aggressività, Testo.
list-passed-over = Questo file non viene letto né modificato. { $cause }

list-rules-not-text = Non è un file di solo testo. Salva le regole come file .txt.
list-no-rules = Non c’è nessuna regola numerata. Comincia ogni regola su una riga nuova con il suo numero, per esempio «1)».
list-rule-twice = La regola { $rule } compare due volte: è anche alla riga { $first }.
list-rule-unmarked = Sembra che qui cominci la regola { $rule }. Se è così, vai a capo e scrivi «{ $rule })»; altrimenti riscrivi la riga perché non sembri numerata.
list-rule-zero = Le regole si contano da 1. Dai a questa un altro numero, o togli lo 0 per farne una premessa.
list-rule-empty = La regola { $rule } ha il numero ma non il testo.

list-mercenary = { $card } (riga { $row }): { $kind }, attacco { $attack }, difesa { $defence }, aggressività { $aggression }
list-prophecy = { $card } (riga { $row }): { $kind }
list-printed = sulla carta: { $text }
list-understood = inteso come: { $text }
list-faults = Il testo di queste carte non è stato capito per intero. Restano come sono stampate: nella pagina «Carte» un giudice può dire che cosa significano, o farle applicare a mano.
list-ignored =
    { $columns_count ->
        [one] Colonna ignorata
       *[other] Colonne ignorate
    }: { $columns }.
list-summary-in-part =
    { $count ->
        [one] 1 carta letta
       *[other] { $count } carte lette
    }, ma una parte del file è rimasta fuori{ $faults ->
        [0] .
        [one] ; 1 testo non è stato capito per intero.
       *[other] ; { $faults } testi non sono stati capiti per intero.
    }
list-examples-ignored =
    { $count ->
        [one] 1 riga di esempio del modello è stata ignorata.
       *[other] { $count } righe di esempio del modello sono state ignorate.
    }
list-summary =
    { $count ->
        [one] 1 carta letta
       *[other] { $count } carte lette
    }{ $faults ->
        [0] ; tutti i testi sono stati capiti.
        [one] ; 1 testo non è stato capito per intero.
       *[other] ; { $faults } testi non sono stati capiti per intero.
    }

list-sheet-cards = Carte
list-sheet-help = Istruzioni
list-example-note = Esempio: sovrascrivi o elimina questa riga.
list-example-plain = Lanciere (esempio)
list-example-plain-text = { "" }
list-example-power = Colosso (esempio)
list-example-power-text = Se viene distrutto: pesca 1 profezia
list-example-prophecy = Frana (esempio)
list-example-prophecy-text = Scarta 1: distruggi 1 mercenario avversario
list-example-answer = Veto (esempio)
list-example-answer-text = In qualsiasi momento: annulla
list-help-rows = Nel foglio «Carte» scrivi una carta per riga. Sovrascrivi o elimina gli esempi: quelli lasciati come sono vengono ignorati.
list-help-kind = Il tipo è normale o speciale per i mercenari, profezia per tutte le altre carte, trabocchetti compresi.
list-help-numbers = Attacco, difesa e aggressività sono numeri interi. A un mercenario servono attacco e difesa; per una profezia lascia vuote le tre celle.
list-help-text = Copia il testo com’è stampato sulla carta, in italiano o in inglese. Separa due poteri con un punto.
list-help-unread = Quando carichi il file vedi come è stato inteso ogni testo. Una carta non capita per intero resta nell’elenco, segnalata, e il suo effetto si applica a mano.
list-help-names = Due carte non possono avere lo stesso nome. Scrivi ogni carta una volta sola, anche se ce l’hanno più giocatori.
list-help-others = Puoi riordinare le colonne e aggiungerne di tue. Un secondo potere può stare in una colonna «Testo 2»; le altre vengono ignorate, come questo foglio.
list-help-save = Salva il file come xlsx, ods o CSV.
list-no-effect = nessun effetto
list-column-article = Articolo
list-unknown-article = «{ $value }» non è un articolo, quindi quello di «{ $card }» è stato indovinato. Scrivi il, lo, la, l’, i, gli o le; per un nome proprio, «nessuno» o «nessuna».
list-help-article = La colonna «Articolo» è facoltativa: serve solo se il programma sbaglia, per esempio «il Sentinella». Scrivi il, lo, la, i, gli o le; per un nome proprio, «nessuno» (maschile) o «nessuna» (femminile).
