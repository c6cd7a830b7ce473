upkeep-own-later = Il { $card } dice «ogni turno tuo»: in questo turno non fa nulla, comincerà dal prossimo turno del { $side }.
upkeep-each-later = Il { $card } dice «ogni turno»: aspetta il prossimo lancio del { $side }.
upkeep-each-fires = Il { $side } ha lanciato i lifi: è il momento in cui scatta l’«ogni turno» del { $card }.
upkeep-each-own = L’«ogni turno» del { $card } scatta anche al lancio di chi possiede la carta.
upkeep-each-not-own = L’«ogni turno» del { $card } non scatta al lancio di chi possiede la carta.
upkeep-blocked = Nel mantenimento si controllano i blocchi: il { $cards } { $cards_count ->
        [1] è
       *[other] sono
    } ancora bloccat{ $cards_o }.
upkeep-own-fires = Il { $card } è in gioco da un turno precedente e ora tocca al { $side }: il suo «ogni turno tuo» scatta.
upkeep-chip-lost = Nel mantenimento del suo giocatore, il { $card } perde una fiche.
upkeep-chips-left = { $count ->
        [0] Il { $card } non ha più fiches: il suo tempo è scaduto e va nella tomba
        [1] Le fiches tengono il conto: sul { $card } ne resta 1
       *[other] Le fiches tengono il conto: sul { $card } ne restano { $count }
    }.
upkeep-chip-spared = Il { $card } non ha ancora fatto perdere un turno a nessuno, quindi stavolta non perde fiches.
