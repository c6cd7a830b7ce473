timing-own-turn = È il turno di { $side }, quindi { $card } si può giocare in qualsiasi fase, anche in «{ $phase }».
timing-power-keyword = Il potere di { $card } { $verb ->
        [annul] annulla
        [protect] protegge
       *[other] blocca
    }, quindi non è legato alla fase «Carte».
timing-not-play-phase = { $side } è nella fase «{ $phase }», non in quella in cui si giocano le carte.
timing-power-play-phase = Il potere di { $card } si usa solo nella fase «Carte» di chi lo possiede.
timing-this-turn-opponent_only = { $card } dice «in questo turno», quindi si attiva all’inizio del turno avversario, non in quello di { $side }.
timing-this-turn-own_too = { $card } dice «in questo turno», e { $side } può servirsene anche nel proprio turno.
timing-this-turn-in-time = { $card } dice «in questo turno» e arriva in tempo: il turno di { $active } sta appena cominciando.
timing-this-turn-late = { $card } dice «in questo turno» e arriva troppo tardi: il lancio di { $active } è già risolto.
timing-any-time = { $card } dice «in qualsiasi momento», quindi vale anche nel turno di { $active }.
timing-keyword = { $card } dice «{ $verb ->
        [annul] annulla
        [protect] proteggi
       *[other] blocca
    }», e questa parola basta per agire nel turno di { $active }.
timing-explicit = { $card } dice «{ $verb ->
        [annul] annulla
        [protect] proteggi
       *[other] blocca
    }» ma non «in qualsiasi momento», quindi non vale nel turno di { $active }.
timing-off-turn = È il turno di { $active }, e su { $card } non è scritto che valga nel turno avversario.
timing-starts-at-throw = Il turno comincia con il lancio dei lifi, e quello di { $active } non ha ancora avuto effetto.
