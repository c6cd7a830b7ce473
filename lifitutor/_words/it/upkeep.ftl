upkeep-own-later = { $card } dice «ogni turno tuo»: in questo turno non fa nulla, comincerà dal prossimo turno di { $side }.
upkeep-each-later = { $card } dice «ogni turno»: aspetta il prossimo lancio di { $side }.
upkeep-each-fires = { $side } ha lanciato i lifi: è il momento in cui scatta l’«ogni turno» di { $card }.
upkeep-each-own = L’«ogni turno» di { $card } scatta anche al lancio di chi possiede la carta.
upkeep-each-not-own = L’«ogni turno» di { $card } non scatta al lancio di chi possiede la carta.
upkeep-blocked = Nel mantenimento si controllano i blocchi: su { $cards } il blocco c’è ancora.
upkeep-own-fires = { $card } è in gioco da un turno precedente e ora tocca a { $side }: il suo «ogni turno tuo» scatta.
upkeep-chip-lost = Nel mantenimento di chi la possiede, la carta { $card } perde una fiche.
upkeep-chips-left = { $count ->
        [0] { $card } non ha più fiches: il suo tempo è scaduto e va nella tomba
        [1] Le fiches tengono il conto: su { $card } ne resta 1
       *[other] Le fiches tengono il conto: su { $card } ne restano { $count }
    }.
upkeep-chip-spared = { $card } non ha ancora fatto perdere un turno a nessuno, quindi stavolta non perde fiches.
