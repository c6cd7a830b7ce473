judge-link-broken = Questo link è stato troncato o modificato e non si può aprire. Fattelo rimandare e copialo per intero.
judge-link-newer = Questo link è stato modificato, oppure viene da un lifitutor più recente di questo, e non si può aprire.
judge-link-unplayable = Questo link non si può aprire. { $cause }
judge-history-newer = Un lifitutor più recente ha lasciato un banco in questo browser. Non viene toccato, quindi il banco di adesso si conserva solo nel suo link.
judge-history-broken = Il banco conservato in questo browser è danneggiato e non si è potuto aprire.
judge-history-gaps = Alcune posizioni conservate in questo browser qui non si possono più giocare, o sono troppe, e sono state tralasciate.
judge-too-large = È più di quanto il banco possa far stare in un link, quindi è rimasto com’era.
judge-no-such-case = Il caso «{ $name }» non esiste.
judge-untitled = Una posizione dal banco del giudice
judge-text-table = Turno del { $side }, fase «{ $phase }».
judge-text-card = - { $card } ({ $side }), { $where }{ $worded ->
        [1] : «{ $wording }»
       *[other] { "" }
    }
judge-text-lifi = - Lifi del { $side }: { $lifi }
judge-text-board = Percorso di { $count } caselle{ $towers_count ->
        [0] { "" }
       *[other] , torri: { $towers }
    }.
judge-text-square = - Casella { $square }: «{ $wording }»
judge-text-other-line = E se invece, dallo stesso tavolo:
judge-too-big = Questa situazione è troppo grande per il banco: { $what }. Accorciala, oppure, se è un file, giocala con «lifitutor run».
judge-most-values = contiene più di { $most } valori
judge-most-characters = i suoi testi superano i { $most } caratteri
judge-most-wording = i testi di carte e caselle superano i { $most } caratteri
judge-most-cards = ha più di { $most } carte
judge-most-at_hand = ha più di { $most } carte in gioco o in mano
judge-most-name = il nome di una carta supera i { $most } caratteri
judge-most-dice = ha più di { $most } dadi
judge-most-play = vi accadono troppe cose
judge-unchecked = Situazione troppo lunga: non è stato controllato se l’esito cambia con altre interpretazioni o ipotesi.
judge-more-events = { $count ->
        [one] C’è un altro evento, che qui non trova posto.
       *[other] Ci sono altri { $count } eventi, che qui non trovano posto.
    } Per leggere tutto, scarica il file da «Condividi» e giocalo con «lifitutor run».
judge-text-earlier = { $count ->
        [one] Qui manca il primo passo.
       *[other] Qui mancano i primi { $count } passi.
    } Per leggere tutto, scarica il file e giocalo con «lifitutor run».
