summon-special-on-tower = { $card } è un mercenario speciale, quindi non si può posizionare sulla torre alla casella { $square }.
summon-wrong-place-start_or_tower = { $card } non può entrare alla casella { $square }, ma solo sulla propria prima casella o su una propria torre senza nemici.
summon-limited = { $source } concede a { $side } al massimo { $count ->
        [1] 1 evocazione
       *[other] { $count } evocazioni
    } in questo turno, e una carta può imporre questo limite.
summon-needs-lifo = { $side } non ha un lifo Evocazione da spendere per { $card }.
summon-not-mercenary = { $card } è una profezia: si gioca, non si evoca.
summon-spends-lifo = { $side } spende un lifo Evocazione.
summon-after-swap = L’Evocazione viene dopo il Cambio carta, quindi { $side } evoca la carta nuova: { $card }.
summon-by-lifo = Il lifo Evocazione obbliga { $side } a evocare subito un mercenario.
summon-announced = { $side } evoca { $card }.
summon-on-tower = { $card } entra in campo sulla propria torre, alla casella { $square }.
summon-on-first-square = { $card } entra in campo sulla propria prima casella, la { $square }.
summon-no-cap = Con { $card }, { $side } arriva a { $count } evocazioni in questo turno: le regole non pongono limiti.
summon-on-trap = Entrare in campo non è come finire su una casella, quindi { $card } non fa scattare { $trap }.
summon-wrong-place-start_only = { $card } non può entrare alla casella { $square }, ma solo sulla propria prima casella.
summon-special-costs = { $card } è un mercenario speciale, e per evocarlo bisogna sacrificare un mercenario.
summon-within-cap = Con { $card }, { $side } arriva a { $count } evocazioni in questo turno, entro il limite in vigore.
