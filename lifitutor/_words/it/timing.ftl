timing-own-turn = È il turno del { $side }, quindi il { $card } si può giocare in qualsiasi fase, anche in «{ $phase }».
timing-power-keyword = Il potere del { $card } { $verb ->
        [annul] annulla
        [protect] protegge
       *[other] blocca
    }, quindi non è legato alla fase «Carte».
timing-not-play-phase = Il { $side } è nella fase «{ $phase }», non in quella in cui si giocano le carte.
timing-power-play-phase = Il potere del { $card } si usa solo nella fase «Carte» di chi lo possiede.
timing-this-turn-opponent_only = Il { $card } dice «in questo turno», quindi si attiva all’inizio del turno avversario, non in quello del { $side }.
timing-this-turn-own_too = Il { $card } dice «in questo turno», e il { $side } può usarl{ $card_o } anche nel suo turno.
timing-this-turn-in-time = Il { $card } dice «in questo turno» e arriva in tempo: il turno del { $active } sta appena cominciando.
timing-this-turn-late = Il { $card } dice «in questo turno» e arriva troppo tardi: il lancio del { $active } è già risolto.
timing-any-time = Il { $card } dice «in qualsiasi momento», quindi vale anche nel turno del { $active }.
timing-keyword = Il { $card } dice «{ $verb ->
        [annul] annulla
        [protect] proteggi
       *[other] blocca
    }», e questa parola basta per agire nel turno del { $active }.
timing-explicit = Il { $card } dice «{ $verb ->
        [annul] annulla
        [protect] proteggi
       *[other] blocca
    }» ma non «in qualsiasi momento», quindi non vale nel turno del { $active }.
timing-off-turn = È il turno del { $active }, e sul { $card } non è scritto che valga nel turno avversario.
timing-starts-at-throw = Il turno comincia con il lancio dei lifi, e quello del { $active } non ha ancora avuto effetto.
