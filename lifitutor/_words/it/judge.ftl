judge-link-broken = Questo link è stato troncato o modificato e non si può aprire. Fattelo rimandare e copialo per intero.
judge-link-newer = Questo link è stato modificato, oppure viene da un lifitutor più recente di questo, e non si può aprire.
judge-link-unplayable = Questo link non si può aprire. { $cause }
judge-history-newer = Un lifitutor più recente ha lasciato un banco in questo browser. Non viene toccato, quindi il banco di adesso si conserva solo nel suo link.
judge-history-broken = Il banco conservato in questo browser è danneggiato e non si è potuto aprire.
judge-history-gaps = Alcune posizioni conservate in questo browser qui non si possono più giocare e sono state tralasciate.
judge-too-large = È più di quanto il banco possa far stare in un link, quindi è rimasto com’era.
judge-no-such-case = Il caso «{ $name }» non esiste.
judge-untitled = Una posizione dal banco del giudice
judge-text-table = Turno di { $side }, fase «{ $phase }».
judge-text-card = - { $card } ({ $side }), { $where }{ $worded ->
        [1] : «{ $wording }»
       *[other] { "" }
    }
judge-text-lifi = - Lifi di { $side }: { $lifi }
judge-text-board = Percorso di { $count } caselle{ $towers_count ->
        [0] { "" }
       *[other] , torri: { $towers }
    }.
judge-text-square = - Casella { $square }: «{ $wording }»
judge-text-other-line = E se invece, dallo stesso tavolo:
