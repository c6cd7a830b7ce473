summon-special-on-tower = Il { $card } è un mercenario speciale, quindi non si può posizionare sulla torre alla casella { $square }.
summon-wrong-place-start_or_tower = Il { $card } non può entrare alla casella { $square }, ma solo sulla sua prima casella o su una sua torre senza nemici.
summon-limited = Il { $source } concede al { $side } al massimo { $count ->
        [1] 1 evocazione
       *[other] { $count } evocazioni
    } in questo turno, e una carta può imporre questo limite.
summon-needs-lifo = Il { $side } non ha un lifo Evocazione da spendere per il { $card }.
summon-not-mercenary = Il { $card } è una profezia: si gioca, non si evoca.
summon-spends-lifo = Il { $side } spende un lifo Evocazione.
summon-after-swap = L’Evocazione viene dopo il Cambio carta, quindi il { $side } evoca la carta nuova: il { $card }.
summon-by-lifo = Il lifo Evocazione obbliga il { $side } a evocare subito un mercenario.
summon-announced = Il { $side } evoca il { $card }.
summon-on-tower = Il { $card } entra in campo sulla sua torre, alla casella { $square }.
summon-on-first-square = Il { $card } entra in campo sulla sua prima casella, la { $square }.
summon-no-cap = Con il { $card }, il { $side } arriva a { $count } evocazioni in questo turno: le regole non pongono limiti.
summon-on-trap = Entrare in campo non è come finire su una casella, quindi il { $card } non fa scattare il { $trap }.
summon-wrong-place-start_only = Il { $card } non può entrare alla casella { $square }, ma solo sulla sua prima casella.
summon-special-costs = Il { $card } è un mercenario speciale, e per evocarl{ $card_o } bisogna sacrificare un mercenario.
summon-within-cap = Con il { $card }, il { $side } arriva a { $count } evocazioni in questo turno, entro il limite in vigore.
