battle-one-a-turn = In un turno c’è posto per una sola battaglia, e per { $side } il momento è passato.
battle-same-side = { $card } e { $enemy } sono dalla stessa parte e non possono combattersi.
battle-apart = { $card } e { $enemy } non sono sulla stessa casella, quindi non possono combattere.
battle-blocked = { $card } è sotto blocco, quindi non può attaccare.
battle-announced = { $card } attacca { $enemy } alla casella { $square }.
battle-on-tower = Si combatte su una torre, quindi { $card } deve vincere senza lifi.
battle-own-tower = La regola vieta i lifi su una torre avversaria, e non parla di questa, che è dalla parte di { $card }.
battle-aggression-gone = { $card } ha già usato la sua aggressività, che non si rigenera da sola.
battle-aggression-not-fighting = L’aggressività si usa durante una battaglia, e in questo momento { $card } non sta combattendo.
battle-aggression-none = { $card } non ha aggressività.
battle-aggression-adds = { $card } usa la sua aggressività: +{ $count } in questa battaglia.
battle-aggression-spent = Ora l’aggressività di { $card } è consumata, e tale resta.
battle-count = { $card } attacca con { $attack } e { $enemy } si difende con { $defence }: { $result ->
        [won] vince { $card }
        [lost] vince { $enemy }
       *[other] è un pareggio
    }.
battle-tie-nobody = Un pareggio non distrugge nessuno.
battle-foiled = { $card } non può più combattere: la battaglia sfuma senza vittime.
battle-special-destroyed = { $card } è un mercenario speciale, ma la battaglia è uno dei due modi per distruggerlo.
battle-destroyed = { $card } cade in battaglia e va nella tomba.
battle-protection-effects = La protezione di { $card } vale contro poteri ed effetti delle carte, non in battaglia.
battle-protection-battle_too = La protezione vale anche in battaglia, quindi { $card } sopravvive.
battle-protection-no-annul = Proteggere { $card } non annulla l’attacco.
battle-tie-both = Un pareggio distrugge entrambi.
battle-tie-attacker = Un pareggio distrugge chi attacca.
battle-tie-defender = Un pareggio distrugge chi si difende.
battle-plus_die = { $card } e { $enemy } tirano un dado ciascuno e lo sommano al proprio valore.
battle-declared = Sono i giocatori a risolvere la battaglia tra { $card } e { $enemy } e a dire chi ha vinto.
battle-one-die-each = Servono due dadi, quello di chi attacca e quello di chi si difende, ciascuno da 1 a { $count }.
battle-said-won = { $card } ha vinto la battaglia.
