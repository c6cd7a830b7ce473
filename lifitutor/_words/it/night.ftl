## Il terminale

night-scan-terminal = Da un telefono sulla stessa rete Wi-Fi, inquadra il codice per aprire { $address }
night-no-network = Questo computer non è in rete, quindi i telefoni non possono ancora raggiungerlo. Collegati al Wi-Fi o attiva un hotspot.

## La pagina da proiettare

night-invitation = Impara le regole, consultale o risolvi un dubbio dal tuo telefono.
night-wifi = Collegati alla stessa rete Wi-Fi di questo computer.
night-scan = Inquadra il codice, oppure scrivi questo indirizzo:
night-qr = Codice QR dell’indirizzo
night-print = Stampa
night-others = Dai telefoni non si apre? Prova un altro indirizzo di questo computer:
night-local = Per ora lifitutor è raggiungibile solo da questo computer. Per far entrare i telefoni, collegati al Wi-Fi e usa il file di avvio nella cartella del club, oppure «lifitutor serve --lan».
night-no-address = Da un notebook non c’è un indirizzo da condividere. Avvia «lifitutor serve --lan» e apri lì questa pagina.

## Le regole più sbagliate

night-summary = Risposte finora: { $asked }. Sbagliate: { $missed }.
night-no-answers = Non ha ancora risposto nessuno. Il grafico si riempie man mano che i soci affrontano livelli, esercizi ed esami.
night-privacy = Conta ogni risposta data in un livello, un esercizio o un esame. Per ogni regola si conservano solo due totali: nessun nome, dispositivo od orario.
night-refresh = Aggiorna
night-figures = Lezioni da ripassare insieme
night-chart = Grafico a barre delle regole con più risposte sbagliate. I numeri sono nell’elenco che segue.
night-axis = Risposte sbagliate
night-share = { $missed ->
    [one] 1 errore
   *[other] { $missed } errori
} su { $asked } ({ $percent }%)
