battle-one-a-turn = Si combatte una volta sola per turno, e per il { $side } il momento è passato.
battle-same-side = Il { $card } e il { $enemy } sono dalla stessa parte e non possono combattersi.
battle-apart = Il { $card } e il { $enemy } non sono sulla stessa casella, quindi non possono combattere.
battle-blocked = Il { $card } è bloccat{ $card_o }, quindi non può attaccare.
battle-announced = Il { $card } attacca il { $enemy } alla casella { $square }.
battle-on-tower = Si combatte su una torre, quindi il { $card } deve vincere senza lifi.
battle-own-tower = La regola vieta i lifi su una torre avversaria, e non parla di questa, che è dalla parte del { $card }.
battle-aggression-gone = Il { $card } ha già usato la sua aggressività, che non si rigenera da sola.
battle-aggression-not-fighting = L’aggressività si usa durante una battaglia, e in questo momento il { $card } non sta combattendo.
battle-aggression-none = Il { $card } non ha aggressività.
battle-aggression-adds = Il { $card } usa la sua aggressività: +{ $count } in questa battaglia.
battle-aggression-spent = Il { $card } ha consumato la sua aggressività, che da sola non torna.
battle-count = Il { $card } attacca con { $attack } e il { $enemy } si difende con { $defence }: { $result ->
        [won] vince il { $card }
        [lost] vince il { $enemy }
       *[other] è un pareggio
    }.
battle-tie-nobody = In un pareggio non cade nessuno.
battle-foiled = Il { $card } non può più combattere, quindi la battaglia salta.
battle-special-destroyed = Il { $card } è un mercenario speciale, ma la battaglia è uno dei due modi per distruggerl{ $card_o }.
battle-destroyed = Il { $card } cade in battaglia e va nella tomba.
battle-protection-effects = La protezione del { $card } vale contro poteri ed effetti delle carte, non in battaglia.
battle-protection-battle_too = La protezione vale anche in battaglia, quindi il { $card } sopravvive.
battle-protection-no-annul = Proteggere il { $card } non annulla l’attacco.
battle-tie-both = In un pareggio cadono tutti e due.
battle-tie-attacker = In un pareggio cade chi attacca.
battle-tie-defender = In un pareggio cade chi si difende.
battle-plus_die = Il { $card } e il { $enemy } tirano un dado ciascuno e lo sommano al proprio valore.
battle-declared = Sono i giocatori a risolvere la battaglia tra il { $card } e il { $enemy } e a dire chi ha vinto.
battle-one-die-each = Servono due dadi, quello di chi attacca e quello di chi si difende, ciascuno da 1 a { $count }.
battle-said-won = Il { $card } ha vinto la battaglia.
