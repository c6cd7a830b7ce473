exercise-title = Esercizio sulla regola { $rule }
exercise-yes = Sì
exercise-no = No

exercise-worded = { $card } («{ $wording }»)
exercise-special = { $card } (speciale)
exercise-owned = { $card } ({ $side })
exercise-place-plain = sulla casella { $square }
exercise-place-special = sulla casella speciale { $square }
exercise-place-tower = sulla torre { $square }, che è di { $side }
exercise-place-first = sulla casella { $square }, la prima di { $side }

## The table

exercise-turn = È il turno di { $side }.
exercise-phase = { $phase ->
        [throw] Comincia il turno di { $side }.
        [play] { $side } è nella fase in cui si evoca e si giocano le carte.
        [battle] È il turno di { $side }, che ha appena mosso.
       *[end] Il turno di { $side } sta per finire.
    }
exercise-before-throw = Comincia il turno di { $side }: i lifi non sono ancora stati lanciati.
exercise-after-battle = In questo turno { $side } ha già combattuto, senza muovere.
exercise-picks-up-lifi = { $side } prende in mano i lifi.
exercise-nothing-pending = { $side } non sta facendo nulla, e nessun effetto è in sospeso.
exercise-has-field = { $side } ha in campo { $cards }.
exercise-has-grave = { $side } ha { $cards } nella tomba.
exercise-has-summoned = In questo turno { $side } ha già evocato { $cards }.
exercise-has-lifi = { $side } ha in tabella { $count ->
        [1] un lifo
       *[other] { $count } lifi
    } { $face }.
exercise-no-lifi = { $side } non ha lifi in tabella.
exercise-no-hand = { $side } non ha carte in mano.
exercise-no-mercenaries = { $side } non ha mercenari in campo.
exercise-no-buried = { $side } non ha mercenari nella tomba.
exercise-only-card = { $side } ha in mano soltanto { $card }.
exercise-only-in-play = { $side } ha in campo soltanto { $card }.
exercise-only-in-field = { $side } ha in campo { $card }, e la sua tomba è vuota.
exercise-only-in-grave = { $side } ha { $card } nella tomba, e nessuno in campo.
exercise-hand-size = { $side } { $count ->
        [0] non ha carte
        [1] ha una sola carta
       *[other] ha { $count } carte
    } in mano.
exercise-field-size = { $side } ha in campo { $count ->
        [1] un solo mercenario
       *[other] { $count } mercenari in tutto
    }.
exercise-hands = { $side } ha in mano { $mercenaries ->
        [1] un mercenario
       *[other] { $mercenaries } mercenari
    } e { $prophecies ->
        [1] una profezia
       *[other] { $prophecies } profezie
    }.
exercise-hands-named = { $side } ha in mano { $mercenaries_count ->
        [one] il mercenario
       *[other] i mercenari
    } { $mercenaries } e { $prophecies_count ->
        [one] la profezia
       *[other] le profezie
    } { $prophecies }.
exercise-deck = Nel mazzo { $suit } di { $side } { $cards_count ->
        [one] c’è
       *[other] ci sono, dall’alto,
    } { $cards }.
exercise-deck-left = { $count ->
        [0] { $side } ha finito il mazzo dei mercenari.
        [1] Nel mazzo mercenari di { $side } resta una sola carta.
       *[other] Nel mazzo mercenari di { $side } restano { $count } carte.
    }
exercise-crowd = Sulla casella { $square } { $cards_count ->
        [1] c’è
       *[other] ci sono
    } { $cards }.
exercise-together = { $card } e { $enemy } sono insieme { $place }.
exercise-trap-at = { $side } ha piazzato { $card } sulla casella { $square }.
exercise-special-square = La casella speciale { $square } dice «{ $wording }».
exercise-blocked = { $card } è bloccato.
exercise-protected = { $card } è protetto.
exercise-spent = { $card } ha aggressività { $count }, e l’ha usata qualche turno fa.
exercise-unspent = { $card } ha aggressività { $count }, e nelle battaglie precedenti non l’ha usata.

## What the players try

exercise-does-card = { $side } gioca { $card }.
exercise-does-card-at = { $side } gioca { $card } su { $target }.
exercise-does-power = { $side } usa il potere di { $card }.
exercise-does-power-at = { $side } usa il potere di { $card } su { $target }.
exercise-answers-card = { $side } risponde con { $card }.
exercise-answers-card-at = { $side } risponde con { $card } su { $target }.
exercise-answers-power = { $side } risponde con il potere di { $card }.
exercise-answers-power-at = { $side } risponde con il potere di { $card } su { $target }.
exercise-answers-cards = { $side } risponde con { $cards }.
exercise-answers-powers = Intanto { $side } prova a usare { $cards_count ->
        [one] il potere
       *[other] i poteri
    } di { $cards }.
exercise-power-against = { $side } usa il potere di { $card } contro quello di { $target }.
exercise-against-square = Per evitare l’effetto della casella, { $side } { $suit_id ->
        [mercenary] usa il potere di
       *[prophecy] gioca
    } { $card }.
exercise-against-skip = Per liberarsi del Salta turno, gioca { $card }.
exercise-pays-discarding = Paga scartando { $card }.
exercise-pays-sacrificing = Vuole pagare sacrificando { $card }.
exercise-keeps-shown = { $way ->
        [1] Posa la carta scoperta davanti a sé
        [2] Lascia la carta a faccia in su, accanto al percorso
       *[3] Mette la carta dove { $other } può leggerla
    }.
exercise-keeps-hidden = { $way ->
        [1] Posa la carta coperta davanti a sé
        [2] Infila la carta sotto la tabella lifi
       *[3] Tiene la carta dove { $other } non la vede
    }.
exercise-lays = { $side } vuole piazzare { $card } { $place }.
exercise-first-square-that-may = Prova nell’ordine le caselle { $squares }, e si ferma alla prima consentita.
exercise-first-that-may = Vuole un mercenario sulla sua torre { $square }: prova nell’ordine { $cards }, e si ferma al primo consentito.
exercise-summons = { $side } vuole evocare { $card }.
exercise-summons-on-tower = { $side } vuole evocare { $card } sulla sua torre { $square }, che è libera.
exercise-moves = { $side } fa { $total } con i dadi e muove { $card } dalla casella { $origin } alla { $square }.
exercise-would-move = { $side } fa { $total } con i dadi e vuole muovere { $card } dalla casella { $origin } alla { $square }.
exercise-uses = { $side } vuole usare un lifo { $face } su { $card }.
exercise-there-and-back = { $side } usa su { $card } un lifo { $first } e poi un lifo { $second }, e così lo riporta lì.
exercise-lands-too = Così anche { $card } finisce sulla { $square }.
exercise-erases = Senza ingaggiare battaglia, { $side } vuole usare un lifo { $face } per cancellare un lifo { $erased }.
exercise-attacks = { $side } attacca { $enemy } (difesa { $defence }) con { $card } (attacco { $attack }).
exercise-wants-lifi = Vorrebbe aggiungere { $count ->
        [one] un lifo
       *[other] { $count } lifi
    } { $face }.
exercise-wants-aggression = Vorrebbe aggiungere l’aggressività.
exercise-would-stay = Dopo la battaglia vorrebbe tenere la torre.
exercise-would-leave = Dopo la battaglia vorrebbe lasciare la torre.
exercise-throws = { $side } lancia i lifi.
exercise-would-throw = { $side } vuole lanciare i lifi.
exercise-throws-faces = { $side } lancia i lifi: { $faces }.
exercise-guesses = Lancia la moneta e indovina.
exercise-rerolls = Vuole ritirare il dado del Salta turno.
exercise-copies = Con il Copiatore vuole ottenere un lifo { $face }.
exercise-draws-from-each = Vuole pescare un mercenario e una profezia.
exercise-draws-from-one = Vuole pescare due { $suit }.
exercise-draws-there = Sceglie di pescare da quel mazzo.
exercise-wants-to-discard = Vuole scartare { $cards }.
exercise-ends-turn = { $side } dichiara la fine del turno.
exercise-mixes-graves = Per fare spazio, { $side } vuole mischiare la sua tomba { $suit } con quella di { $other }.
exercise-mixes-decks = Per variare la partita, { $side } vuole mischiare il suo mazzo { $suit } con quello di { $other }.
exercise-registers = { $side } vuole giocare con queste carte nei mazzi: { $cards }.

## The questions

exercise-ask-allowed = È consentito?
exercise-ask-forbidden = Le regole lo vietano?
exercise-ask-may = Può farlo?
exercise-ask-without-fighting = Può farlo senza prima combattere?
exercise-ask-burned = La carta { $card } viene bruciata?
exercise-ask-takes-effect = La carta { $card } ha effetto?
exercise-ask-annulled = L’effetto di { $card } viene annullato?
exercise-ask-buried = { $card } finisce nella tomba?
exercise-ask-survives = { $card } resta in campo?
exercise-ask-enters = { $card } entra in campo?
exercise-ask-stays-buried = { $card } resta nella tomba?
exercise-ask-kept-in-hand = { $card } deve restare in mano?
exercise-ask-taken-back = { $side } può riprendere in mano { $card }?
exercise-ask-held = Alla fine { $side } ha in mano { $card }?
exercise-ask-in-deck = Alla fine { $card } si trova nel mazzo?
exercise-ask-ends-on = { $card } finisce sulla casella { $square }?
exercise-ask-stays-on = { $card } deve restare sulla casella { $square }?
exercise-ask-stops-short = { $card } deve fermarsi prima?
exercise-ask-makes-room = { $card } deve lasciargli il posto?
exercise-ask-may-share = { $card } può restare dov’è?
exercise-ask-goes-back = { $card } arretra?
exercise-ask-must-stay = { $card } è costretto a occuparla?
exercise-ask-must-leave = { $card } è costretto a lasciarla?
exercise-ask-gains = { $side } ottiene il lifo { $face }?
exercise-ask-has-gained = A questo punto { $side } ha già ottenuto il lifo { $face }?
exercise-ask-must-discard = { $side } deve scartare adesso?
exercise-ask-discards = { $side } deve scartare { $card }?
exercise-ask-discards-count = { $side } deve scartare esattamente { $count ->
        [1] una carta
       *[other] { $count } carte
    }?
exercise-ask-pays-anyway = { $side } può pagare con quello che ha?
exercise-ask-draws = { $side } pesca la profezia?
exercise-ask-draws-once = In tutto { $side } pesca una sola profezia?
exercise-ask-draws-twice = In tutto { $side } pesca due profezie?
exercise-ask-draws-first = Pesca per primo { $side }?
exercise-ask-one-deck-only = Deve invece pescarle entrambe dallo stesso mazzo?
exercise-ask-one-from-each = Deve invece pescare una carta da ciascun mazzo?
exercise-ask-keeps-turn = { $side } gioca il suo turno?
exercise-ask-skips-turn = { $side } salta il turno?
exercise-ask-coin = { $side } deve ancora lanciare la moneta?
exercise-ask-spared-coin = { $side } evita di lanciare la moneta?
exercise-ask-loses = { $side } perde la partita?
exercise-ask-plays-on = { $side } resta in partita?
exercise-ask-aggression-back = { $card } può usare di nuovo l’aggressività?
exercise-ask-stays-in-grave = { $card } resta comunque nella tomba di { $side }?
exercise-ask-changes-grave = { $card } può finire così nella tomba di { $other }?
exercise-ask-stays-in-deck = { $card } resta comunque nel mazzo di { $side }?
exercise-ask-changes-deck = { $card }, che è di { $side }, può finire così nel mazzo di { $other }?

## Premises: each must hold whichever the answer is, and hint at neither

exercise-given-summon_cost = Per evocare non serve un lifo Evocazione.
exercise-given-summoning = Chi viene evocato entra sulla prima casella del suo giocatore.
exercise-given-reviving = Chi è recuperato torna in mano. Chi torna in vita entra sulla propria prima casella o, se gli è consentito, su una propria torre.
exercise-given-battle = In battaglia si confrontano attacco e difesa, e il più basso viene distrutto. Un lifo speso vale 1.
exercise-given-aggression = L’aggressività, quando si può usare, si somma all’attacco.
exercise-given-towers = Chi lascia una torre avanza di una casella.
exercise-given-kept_lifi = Un lifo Avanzamento o Indietro vale una casella.
exercise-given-lifi = Ogni faccia del lancio conta per sé, e Scarta carte vale una carta.
exercise-given-multiplier = Il Moltiplicatore si applica a Scarta carte.
exercise-given-traps = Un trabocchetto che scatta finisce nella tomba.
exercise-given-lasting = Una carta che dura più turni perde una fiche a ogni mantenimento del suo giocatore.
exercise-given-triggers = Un potere che si attiva da solo paga il suo costo, se può. Quando se ne attiva più d’uno insieme, comincia chi è di turno.
exercise-given-sacrifice = Un mercenario non può sacrificare sé stesso per il proprio potere.

## The command

exercise-bad-count = --count deve essere un numero da 1 a { $most }, non { $value }.
exercise-not-a-folder = Non è una cartella.
exercise-would-overwrite = Esiste già, con un altro contenuto. Non è stato scritto nulla: scegli un’altra cartella o un altro seme.
exercise-unwritable = Impossibile scrivere qui ({ $reason }).
exercise-written = { $count ->
        [1] Scritto un esercizio
       *[other] Scritti { $count } esercizi
    } sulla regola { $rule } in { $folder }.
exercise-no-more = Per la regola { $rule } { $count ->
        [one] c’è un solo esercizio
       *[other] ci sono solo { $count } esercizi davvero diversi
    }.
exercise-no-such-rule = La regola «{ $value }» non esiste: serve un numero da 1 a { $last }.
exercise-no-drills-yet = Per la regola { $rule } non ci sono ancora esercizi.
exercise-no-level-yet = Per la regola { $rule } questo livello non c’è ancora.
exercise-given-answers = Una risposta ha effetto prima di ciò a cui risponde.
exercise-given-wrong_moment = Una profezia giocata al momento sbagliato viene bruciata.
exercise-given-misplaced_trap = Un trabocchetto che non si può mettere resta in mano.
exercise-given-partial_effect = Un effetto fa tutto quello che può.
