exercise-title = Esercizio sulla regola { $rule }
exercise-yes = Sì
exercise-no = No

exercise-worded = { $card } («{ $wording }»)
exercise-special = { $card } (speciale)
exercise-owned = { $card } ({ $side })
exercise-place-plain = sulla casella { $square }
exercise-place-special = sulla casella speciale { $square }
exercise-place-tower = sulla torre { $square }, che è del { $side }
exercise-place-first = sulla casella { $square }, la prima del { $side }

## The table

exercise-turn = È il turno del { $side }.
exercise-phase = { $phase ->
        [throw] Comincia il turno del { $side }.
        [play] Il { $side } è nella fase in cui si evoca e si giocano le carte.
        [battle] È il turno del { $side }, che ha appena mosso.
       *[end] Il turno del { $side } sta per finire.
    }
exercise-before-throw = Comincia il turno del { $side }: i lifi non sono ancora stati lanciati.
exercise-after-battle = In questo turno il { $side } ha già combattuto, senza muovere.
exercise-picks-up-lifi = Il { $side } prende in mano i lifi.
exercise-nothing-pending = Il { $side } non sta facendo nulla, e nessun effetto è in sospeso.
exercise-has-field = Il { $side } ha in campo il { $cards }.
exercise-has-grave = Il { $side } ha il { $cards } nella tomba.
exercise-has-summoned = In questo turno il { $side } ha già evocato il { $cards }.
exercise-has-lifi = Il { $side } ha in tabella { $count ->
        [1] un lifo
       *[other] { $count } lifi
    } { $face }.
exercise-no-lifi = Il { $side } non ha lifi in tabella.
exercise-no-hand = Il { $side } non ha carte in mano.
exercise-no-mercenaries = Il { $side } non ha mercenari in campo.
exercise-no-buried = Il { $side } non ha mercenari nella tomba.
exercise-only-card = Il { $side } ha in mano soltanto il { $card }.
exercise-only-in-play = Il { $side } ha in campo soltanto il { $card }.
exercise-only-in-field = Il { $side } ha in campo il { $card }, e la sua tomba è vuota.
exercise-only-in-grave = Il { $side } ha il { $card } nella tomba, e nessuno in campo.
exercise-hand-size = Il { $side } { $count ->
        [0] non ha carte
        [1] ha una sola carta
       *[other] ha { $count } carte
    } in mano.
exercise-field-size = Il { $side } ha in campo { $count ->
        [1] un solo mercenario
       *[other] { $count } mercenari in tutto
    }.
exercise-hands = Il { $side } ha in mano { $mercenaries ->
        [1] un mercenario
       *[other] { $mercenaries } mercenari
    } e { $prophecies ->
        [1] una profezia
       *[other] { $prophecies } profezie
    }.
exercise-hands-named = Il { $side } ha in mano { $mercenaries_count ->
        [one] il mercenario
       *[other] i mercenari
    } { $mercenaries } e { $prophecies_count ->
        [one] la profezia
       *[other] le profezie
    } { $prophecies }.
exercise-deck = Nel mazzo { $suit } del { $side } { $cards_count ->
        [one] c’è
       *[other] ci sono, dall’alto,
    } il { $cards }.
exercise-deck-left = { $count ->
        [0] Il { $side } ha finito il mazzo dei mercenari.
        [1] Nel mazzo mercenari del { $side } resta una sola carta.
       *[other] Nel mazzo mercenari del { $side } restano { $count } carte.
    }
exercise-crowd = Sulla casella { $square } { $cards_count ->
        [1] c’è
       *[other] ci sono
    } il { $cards }.
exercise-together = Il { $card } e il { $enemy } sono insieme { $place }.
exercise-trap-at = Il { $side } ha piazzato il { $card } sulla casella { $square }.
exercise-special-square = La casella speciale { $square } dice «{ $wording }».
exercise-blocked = Il { $card } è bloccat{ $card_o }.
exercise-protected = Il { $card } è protett{ $card_o }.
exercise-spent = Il { $card } ha aggressività { $count }, e l’ha usata qualche turno fa.
exercise-unspent = Il { $card } ha aggressività { $count }, e nelle battaglie precedenti non l’ha usata.

## What the players try

exercise-does-card = Il { $side } gioca il { $card }.
exercise-does-card-at = Il { $side } gioca il { $card } sul { $target }.
exercise-does-power = Il { $side } usa il potere del { $card }.
exercise-does-power-at = Il { $side } usa il potere del { $card } sul { $target }.
exercise-answers-card = Il { $side } risponde con il { $card }.
exercise-answers-card-at = Il { $side } risponde con il { $card } sul { $target }.
exercise-answers-power = Il { $side } risponde con il potere del { $card }.
exercise-answers-power-at = Il { $side } risponde con il potere del { $card } sul { $target }.
exercise-answers-cards = Il { $side } risponde con il { $cards }.
exercise-answers-powers = Intanto il { $side } prova a usare { $cards_count ->
        [one] il potere
       *[other] i poteri
    } del { $cards }.
exercise-power-against = Il { $side } usa il potere del { $card } contro quello del { $target }.
exercise-against-square = Per evitare l’effetto della casella, il { $side } { $suit_id ->
        [mercenary] usa il potere del { $card }
       *[prophecy] gioca il { $card }
    }.
exercise-against-skip = Per liberarsi del Salta turno, gioca il { $card }.
exercise-pays-discarding = Paga scartando il { $card }.
exercise-pays-sacrificing = Vuole pagare sacrificando il { $card }.
exercise-keeps-shown = { $way ->
        [1] Posa la carta scoperta davanti a sé
        [2] Lascia la carta a faccia in su, accanto al percorso
       *[3] Mette la carta dove il { $other } può leggerla
    }.
exercise-keeps-hidden = { $way ->
        [1] Posa la carta coperta davanti a sé
        [2] Infila la carta sotto la tabella lifi
       *[3] Tiene la carta dove il { $other } non la vede
    }.
exercise-lays = Il { $side } vuole piazzare il { $card } { $place }.
exercise-first-square-that-may = Prova nell’ordine le caselle { $squares }, e si ferma alla prima consentita.
exercise-first-that-may = Vuole un mercenario sulla sua torre { $square }: prova nell’ordine il { $cards }, e si ferma al primo consentito.
exercise-summons = Il { $side } vuole evocare il { $card }.
exercise-summons-on-tower = Il { $side } vuole evocare il { $card } sulla sua torre { $square }, che è libera.
exercise-moves = Il { $side } fa { $total } con i dadi e muove il { $card } dalla casella { $origin } alla { $square }.
exercise-would-move = Il { $side } fa { $total } con i dadi e vuole muovere il { $card } dalla casella { $origin } alla { $square }.
exercise-uses = Il { $side } vuole usare un lifo { $face } sul { $card }.
exercise-there-and-back = Il { $side } usa sul { $card } un lifo { $first } e poi un lifo { $second }, e così l{ $card_o } riporta lì.
exercise-lands-too = Così anche il { $card } finisce sulla { $square }.
exercise-erases = Senza ingaggiare battaglia, il { $side } vuole usare un lifo { $face } per cancellare un lifo { $erased }.
exercise-attacks = Il { $side } attacca il { $enemy } (difesa { $defence }) con il { $card } (attacco { $attack }).
exercise-wants-lifi = Vorrebbe aggiungere { $count ->
        [one] un lifo
       *[other] { $count } lifi
    } { $face }.
exercise-wants-aggression = Vorrebbe aggiungere l’aggressività.
exercise-would-stay = Dopo la battaglia vorrebbe tenere la torre.
exercise-would-leave = Dopo la battaglia vorrebbe lasciare la torre.
exercise-throws = Il { $side } lancia i lifi.
exercise-would-throw = Il { $side } vuole lanciare i lifi.
exercise-throws-faces = Il { $side } lancia i lifi: { $faces }.
exercise-guesses = Lancia la moneta e indovina.
exercise-rerolls = Vuole ritirare il dado del Salta turno.
exercise-copies = Con il Copiatore vuole ottenere un lifo { $face }.
exercise-draws-from-each = Vuole pescare un mercenario e una profezia.
exercise-draws-from-one = Vuole pescare due { $suit }.
exercise-draws-there = Sceglie di pescare da quel mazzo.
exercise-wants-to-discard = Vuole scartare il { $cards }.
exercise-ends-turn = Il { $side } dichiara la fine del turno.
exercise-mixes-graves = Per fare spazio, il { $side } vuole mischiare la sua tomba { $suit } con quella del { $other }.
exercise-mixes-decks = Per variare la partita, il { $side } vuole mischiare il suo mazzo { $suit } con quello del { $other }.
exercise-registers = Il { $side } vuole giocare con queste carte nei mazzi: { $cards }.

## The questions

exercise-ask-allowed = Si può?
exercise-ask-forbidden = Le regole lo vietano?
exercise-ask-may = Può farlo?
exercise-ask-without-fighting = Può farlo senza prima combattere?
exercise-ask-burned = Il { $card } viene bruciat{ $card_o }?
exercise-ask-takes-effect = Il { $card } ha effetto?
exercise-ask-annulled = L’effetto del { $card } viene annullato?
exercise-ask-buried = Il { $card } finisce nella tomba?
exercise-ask-survives = Il { $card } resta in campo?
exercise-ask-enters = Il { $card } entra in campo?
exercise-ask-stays-buried = Il { $card } resta nella tomba?
exercise-ask-kept-in-hand = Il { $card } deve restare in mano?
exercise-ask-taken-back = Il { $side } può riprendere in mano il { $card }?
exercise-ask-held = Alla fine il { $side } ha in mano il { $card }?
exercise-ask-in-deck = Alla fine il { $card } si trova nel mazzo?
exercise-ask-ends-on = Il { $card } finisce sulla casella { $square }?
exercise-ask-stays-on = Il { $card } deve restare sulla casella { $square }?
exercise-ask-stops-short = Il { $card } deve fermarsi prima?
exercise-ask-makes-room = Il { $card } deve fare posto?
exercise-ask-may-share = Il { $card } può restare dov’è?
exercise-ask-goes-back = Il { $card } arretra?
exercise-ask-must-stay = Il { $card } è costrett{ $card_o } a occuparla?
exercise-ask-must-leave = Il { $card } è costrett{ $card_o } a lasciarla?
exercise-ask-gains = Il { $side } ottiene il lifo { $face }?
exercise-ask-has-gained = A questo punto il { $side } ha già ottenuto il lifo { $face }?
exercise-ask-must-discard = Il { $side } deve scartare adesso?
exercise-ask-discards = Il { $side } deve scartare il { $card }?
exercise-ask-discards-count = Il { $side } deve scartare esattamente { $count ->
        [1] una carta
       *[other] { $count } carte
    }?
exercise-ask-pays-anyway = Il { $side } può pagare con quello che ha?
exercise-ask-draws = Il { $side } pesca la profezia?
exercise-ask-draws-once = In tutto il { $side } pesca una sola profezia?
exercise-ask-draws-twice = In tutto il { $side } pesca due profezie?
exercise-ask-draws-first = Pesca per primo il { $side }?
exercise-ask-one-deck-only = Deve invece pescarle entrambe dallo stesso mazzo?
exercise-ask-one-from-each = Deve invece pescare una carta da ciascun mazzo?
exercise-ask-keeps-turn = Il { $side } gioca il suo turno?
exercise-ask-skips-turn = Il { $side } salta il turno?
exercise-ask-coin = Il { $side } deve ancora lanciare la moneta?
exercise-ask-spared-coin = Il { $side } evita di lanciare la moneta?
exercise-ask-loses = Il { $side } perde la partita?
exercise-ask-plays-on = Il { $side } resta in partita?
exercise-ask-aggression-back = Il { $card } può usare di nuovo l’aggressività?
exercise-ask-stays-in-grave = Il { $card } resta comunque nella tomba del { $side }?
exercise-ask-changes-grave = Il { $card } può finire così nella tomba del { $other }?
exercise-ask-stays-in-deck = Il { $card } resta comunque nel mazzo del { $side }?
exercise-ask-changes-deck = Il { $card }, che è del { $side }, può finire così nel mazzo del { $other }?

## Premises: each must hold whichever the answer is, and hint at neither

exercise-given-summon_cost = Per evocare non serve un lifo Evocazione.
exercise-given-summoning = Chi viene evocato entra sulla prima casella del suo giocatore.
exercise-given-reviving = Chi è recuperato torna in mano. Chi torna in vita entra sulla propria prima casella o, se gli è consentito, su una propria torre.
exercise-given-battle = In battaglia si confrontano attacco e difesa, e chi ha il valore più basso viene distrutto. Un lifo speso vale 1.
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
