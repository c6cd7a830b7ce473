store-lost = Il file club.db, con le decisioni e i precedenti del club, manca o è incompleto. Per ora si usa la sua copia del { $day } e non si può salvare nulla. Chi organizza può ripristinarlo riavviando il programma, oppure con «lifitutor restore».
store-lost-at-start = Il file club.db, con le decisioni e i precedenti del club, manca o è incompleto.
store-missing = Attenzione: club.db manca o è vuoto e non ce n’è una copia, quindi il club non ha decisioni, precedenti né parola d’ordine. Se lo hai altrove, rimettilo nella cartella. Per ripartire da zero usa «lifitutor passphrase».
store-not-saved = Non è stato salvato nulla. { $cause }
store-no-backup = Non si riesce a copiare club.db nella cartella backups ({ $cause }). Ciò che viene salvato resta solo in club.db.
store-no-copies = Tra i backup di { $folder } non ci sono copie di club.db.
store-copies = Queste sono le sue copie:
store-copy = { $day }: { $decisions ->
        [one] 1 decisione
       *[other] { $decisions } decisioni
    }, { $cases ->
        [one] 1 precedente
       *[other] { $cases } precedenti
    }
store-as-it-is = Nessuna: continua senza ripristinare
store-which = Da quale vuoi ripartire?
store-no-such-copy = Scrivi un numero da 0 a { $last }.
store-restored = È stata ripristinata la copia del { $day }, con la parola d’ordine di allora. Ciò che ha sostituito è conservato in { $folder }.
store-kept = club.db resta com’è. Le sue copie ora sono in { $folder }.
store-not-restored = Non è stato possibile ripristinare la copia ({ $cause }). Chiudi i programmi che tengono aperto club.db e riprova.
