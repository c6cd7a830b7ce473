## Il comando

pocket-public = Chiunque conosca l’indirizzo potrà vedere le carte del club con le loro immagini, il suo gioco, le sue decisioni e i suoi scenari{ $casebook ->
        [1] , e anche i precedenti (che puoi escludere con --no-casebook)
       *[other] { "" }
    }. La parola d’ordine e il conteggio delle risposte non vengono esportati.
pocket-no-club = Senza --club l’app contiene solo il gioco inventato da noi, e niente del tuo club.
pocket-fetching = Scarico { $file } (solo questa volta)…
pocket-working = Preparo l’app…
pocket-publish = Ora copia tutta la cartella su un sito con HTTPS: la guida per chi organizza spiega come.
pocket-no-address = Poi scrivi l’indirizzo del sito in club.yaml, alla voce «indirizzo»: alla serata del club ogni socio potrà portarsi a casa i suoi progressi.
pocket-app-only = { $option } vale solo insieme a --app.
pocket-no-runtime = Nella cartella { $folder } non si trova { $file }. Con --runtime indica la cartella che contiene i file di Pyodide.
pocket-other-runtime = { $file } è danneggiato, oppure è di un’altra versione: serve Pyodide { $version }. Non è stato cambiato nulla.
pocket-unfetched = Non si riesce a scaricare { $file } ({ $cause }). Controlla la connessione e riprova, oppure usa --runtime. Non è stato cambiato nulla.
pocket-altered = Il file { $file } è arrivato diverso da come dovrebbe essere, quindi non viene usato. Riprova più tardi o da un’altra rete. Non è stato cambiato nulla.
pocket-bad-address = «{ $value }» non va bene come indirizzo. Scrivilo per intero e senza «?» né «#», al massimo in { $most } caratteri: per esempio https://esempio.it/tutor/

## La pagina

pocket-arriving = Scarico il programma…
pocket-starting = Preparo il tavolo…
pocket-opening = Apro la pagina che hai chiesto…
pocket-kept = Ora l’app funziona anche senza rete.
pocket-not-loaded = Il programma non è partito. Controlla la connessione e riprova; se non basta, aggiorna il browser.
pocket-retry = Riprova
pocket-no-host = L’app non si apre da una cartella: va prima copiata su un sito web.
pocket-online-only = Questo indirizzo non comincia con https, quindi qui l’app funziona solo finché c’è la rete.
pocket-not-kept = Il browser non è riuscito a conservare l’app: per ora funziona solo con la rete.
pocket-updated = C’è una versione nuova. I tuoi progressi restano.
pocket-update = Aggiorna
pocket-fault = Qualcosa è andato storto nel programma, e si riparte da qui. I tuoi progressi restano.
pocket-read-only = Questa è una copia da consultare. Per decidere o salvare per il club, un giudice deve collegarsi al computer di chi organizza.
pocket-no-cases = In questa copia non ci sono precedenti. Li salva un giudice, sul computer di chi organizza.
pocket-needs-server = Questa pagina c’è solo sul computer di chi organizza, alla serata del club.
pocket-copied = { $club ->
        [1] Le carte e le decisioni del club sono aggiornate
       *[other] Questa copia è aggiornata
    } al { $day } ({ $days ->
        [0] oggi
        [1] ieri
       *[other] { $days } giorni fa
    }).

## Portare i progressi

pocket-home = Portalo a casa
pocket-home-text = Lo stesso programma funziona sul tuo telefono, anche senza rete. Aprilo da qui e ci ritrovi i tuoi progressi; se a casa hai già fatto qualcosa, da lì puoi riportarlo al club.
pocket-home-go = Apri l’app con i miei progressi
pocket-home-qr = Oppure inquadra il codice con un altro tuo dispositivo.
pocket-home-qr-short = Oppure inquadra il codice con un altro tuo dispositivo: porta tutti i livelli, ma solo le risposte più recenti.
pocket-back = Torna al club
pocket-back-text = Vieni da { $host }. Puoi riportare lì anche quello che hai fatto a casa.
pocket-back-go = Torna con i miei progressi
pocket-code-cut = è stato troncato o modificato
pocket-not-brought = Il link non ha portato nessun progresso: { $cause }. I tuoi progressi restano com’erano.
pocket-brought = I tuoi progressi sono arrivati: { $levels ->
        [one] 1 livello
       *[other] { $levels } livelli
    } e { $answers ->
        [one] 1 risposta
       *[other] { $answers } risposte
    } in più.
pocket-nothing-new = Qui avevi già tutto quello che c’è nel link.
