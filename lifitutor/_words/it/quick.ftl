quick-title = Verdetto rapido
quick-intro = Componi la disputa in una frase: la giochiamo su un tavolo ridotto al minimo.
quick-ask-what = Di che cosa si discute?
quick-ask-does = Che cosa fa?
quick-ask-to = { $does ->
        [lay] Dove?
        [fight] Dove?
        [fire] Quando?
        [protect] Chi, e da che cosa?
        [annul] Che cosa annulla?
       *[other] A chi, o a che cosa?
    }
quick-ask-turn = Nel turno di chi?
quick-progress = Domanda { $number } di { $count }
quick-change = Cambia: { $phrase }
quick-change_hint = Tocca una parte della frase per cambiarla.
quick-not_offered = Il link descrive una disputa che qui non è prevista. Riparti da questa domanda.
quick-no_fit = La tua disputa non sta in una frase?
quick-empty_bench = Costruiscila sul banco del giudice
quick-open_bench = Apri sul banco
quick-again = Nuova disputa
quick-why = Perché
quick-certainty = Quanto è sicuro
quick-supposed = Le carte che abbiamo supposto
quick-supposed_note = Se sulla carta vera c’è scritto altro, il verdetto può cambiare: provala sul banco.
quick-square_named = Casella { $square }
quick-whole = Tutto quello che succede, in ordine
quick-table_after = Il tavolo alla fine

## La frase, pezzo per pezzo

quick-what-prophecy = Una profezia
quick-what-power = Il potere di un mercenario
quick-what-trap = Un trabocchetto
quick-what-square = Una casella speciale
quick-what-lifo = Un lifo
quick-does-destroy_one = distrugge in singolo
quick-does-destroy_two = distrugge, insieme a un altro,
quick-does-destroy_all = distrugge in massa
quick-does-sacrifice = sacrifica come costo
quick-does-force = fa sacrificare all’avversario
quick-does-annul = annulla
quick-does-protect = protegge
quick-does-block = blocca
quick-does-push = fa arretrare
quick-does-advance = fa avanzare
quick-does-lay = si può posizionare
quick-does-fire = si attiva
quick-does-fight = si può usare in battaglia
quick-pick-destroy_one = Ne distrugge uno
quick-pick-destroy_two = Ne distrugge due
quick-pick-destroy_all = Li distrugge tutti
quick-pick-sacrifice = Costa un sacrificio
quick-pick-force = Impone un sacrificio
quick-pick-annul = Annulla
quick-pick-protect = Protegge
quick-pick-block = Blocca
quick-pick-push = Fa arretrare
quick-pick-advance = Fa avanzare
quick-pick-lay = Viene posizionato
quick-pick-fire = Si attiva
quick-pick-fight = Si usa in battaglia
quick-to-normal = un mercenario normale
quick-to-special = un mercenario speciale
quick-to-protected = un mercenario protetto
quick-to-protected_special = uno speciale protetto
quick-to-blocked = un mercenario bloccato
quick-to-enemy = un mercenario avversario
quick-to-own = un mercenario alleato
quick-to-nobody = un mercenario che non c’è
quick-to-special_to_tower = uno speciale su una torre libera
quick-to-prophecy = una profezia
quick-to-power = un potere
quick-to-annul = un altro «annulla»
quick-to-protection = un «proteggi» appena giocato
quick-to-trap = un trabocchetto che scatta
quick-to-square = una casella speciale
quick-to-skip_turn = il proprio lifo Salta turno
quick-to-face = un lifo appena lanciato
quick-to-summon = un’evocazione
quick-to-move = una mossa con i dadi
quick-to-attack = un attacco
quick-to-from_destruction = un mercenario da una distruzione singola
quick-to-from_mass = uno speciale da una distruzione di massa
quick-to-from_sacrifice = un mercenario da un sacrificio imposto
quick-to-from_trap = un mercenario da un trabocchetto
quick-to-from_battle = un mercenario da una battaglia persa
quick-to-from_block = un mercenario da un blocco
quick-to-on_free = su una casella libera del proprio terreno
quick-to-on_enemy_half = su una casella libera del terreno avversario
quick-to-on_tower = su una torre
quick-to-on_special = su una casella speciale
quick-to-on_occupied = dove c’è un mercenario
quick-to-on_trap = dove c’è un altro trabocchetto
quick-to-on_plain = su una casella normale
quick-to-by_lifo = se ci si arriva con un lifo
quick-to-again = una seconda volta
quick-to-after_another = dopo un’altra casella speciale
quick-to-kept_lifo = un lifo della tabella avversaria, senza battaglia,
quick-to-spent_lifo = un lifo usato in battaglia
quick-turn-own = { $what ->
        [prophecy] nel turno di chi la gioca
        [trap] nel turno di chi lo gioca
        [square] nel turno di chi ci finisce sopra
       *[other] nel turno di chi lo usa
    }
quick-turn-other = nel turno avversario
quick-turn-any_time = nel turno avversario, se dice «in qualsiasi momento»
quick-lands-move = Il mercenario ci arriva con i dadi
quick-lands-use = Il mercenario ci viene spinto da un lifo Indietro
quick-role-own = Chi lo usa sta attaccando
quick-role-other = Chi lo usa si sta difendendo
quick-turn_silent = La carta non dice «in qualsiasi momento»

## La risposta

quick-yes = Sì
quick-no = No
quick-result-destroy = { $done ->
        [1] Il mercenario viene distrutto.
       *[other] Il mercenario non viene distrutto.
    }
quick-result-sacrifice = { $done ->
        [1] Il mercenario viene sacrificato.
       *[other] Il sacrificio non avviene.
    }
quick-result-force = { $done ->
        [1] L’avversario deve sacrificarlo.
       *[other] L’avversario non lo sacrifica.
    }
quick-result-annul = { $done ->
        [1] L’annullamento riesce.
       *[other] L’annullamento non riesce.
    }
quick-result-protect = { $done ->
        [1] Il mercenario si salva.
       *[other] Il mercenario viene colpito lo stesso.
    }
quick-result-block = { $done ->
        [1] Il blocco riesce.
       *[other] Il blocco non riesce.
    }
quick-result-push = { $done ->
        [1] Il mercenario arretra.
       *[other] Il mercenario non arretra.
    }
quick-result-advance = { $done ->
        [1] Il mercenario avanza.
       *[other] Il mercenario non avanza.
    }
quick-result-lay = { $done ->
        [1] Il trabocchetto viene posizionato.
       *[other] Il trabocchetto non viene posizionato.
    }
quick-result-fire = { $done ->
        [1] La casella si attiva.
       *[other] La casella non si attiva.
    }
quick-result-fight = { $done ->
        [1] Il lifo conta nella battaglia.
       *[other] Il lifo non si può usare.
    }
quick-in_vain = { $what ->
        [power] Il potere si può usare, ma non ottiene questo risultato.
        [lifo] Il lifo si può usare, ma non ottiene questo risultato.
       *[other] La carta si può giocare, ma non ottiene questo risultato.
    }
quick-no_rule = Nessuna regola lo impedisce: la carta fa quello che dice.
quick-refused = Non si può.
quick-burned = { $cards_count ->
        [one] Per di più, il { $cards } viene bruciat{ $cards_o }.
       *[other] Per di più, il { $cards } vengono bruciat{ $cards_o }.
    }
quick-fate = Il { $card } del { $side }: { $place }
quick-same_answer = Con un’altra interpretazione cambiano i dettagli, ma non la risposta.
quick-other_answer = Con un’altra interpretazione la risposta si ribalta.

## I nomi delle carte supposte

quick-card-prophecy = Profezia
quick-card-first = Prima profezia
quick-card-enemy_prophecy = Profezia avversaria
quick-card-spare = Carta in cima
quick-card-second_spare = Carta successiva
quick-card-trap = Trabocchetto
quick-card-enemy_trap = Trabocchetto avversario
quick-card-holder = Mercenario con potere
quick-card-normal = Mercenario normale
quick-card-special = Mercenario speciale
quick-card-protected = Mercenario protetto
quick-card-protected_special = Speciale protetto
quick-card-blocked = Mercenario bloccato
quick-card-enemy = Mercenario avversario
quick-card-own = Mercenario alleato
quick-card-other = Secondo mercenario
