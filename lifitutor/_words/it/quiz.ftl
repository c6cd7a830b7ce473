quiz-title = Quale regola decide?

## The table, and what the players try

quiz-numbered = { $number })
quiz-after-throw = Il { $side } ha già lanciato i lifi e li ha segnati.
quiz-only-cards = Il { $side } ha in mano soltanto il { $cards }.
quiz-field-size = Il { $side } { $count ->
        [0] non ha mercenari
       *[other] ha un mercenario
    } in campo.
quiz-grave-size = Il { $side } { $count ->
        [0] non ha mercenari
        [1] ha un mercenario
       *[other] ha { $count } mercenari
    } nella tomba.
quiz-graves = Nella tomba { $suit_id ->
        [mercenary] dei mercenari
       *[prophecy] delle profezie
    } il { $side } ha { $count ->
        [1] una carta
       *[other] { $count } carte
    }; il { $other } ne ha { $theirs }.
quiz-decks = Nel mazzo { $suit_id ->
        [mercenary] dei mercenari
       *[prophecy] delle profezie
    } il { $side } ha { $count ->
        [1] una carta
       *[other] { $count } carte
    }; il { $other } ne ha { $theirs }.
quiz-protected = Il { $cards } { $cards_count ->
        [1] è protett{ $cards_o }
       *[other] sono protett{ $cards_o }
    }.
quiz-all-spent = Il { $side } ha in campo il { $cards }, che hanno già usato la loro aggressività.
quiz-three-alike = Il { $side } ha in mano tre profezie che dicono «{ $wording }».
quiz-plays-them = Il { $side } ne gioca { $cards_count ->
        [1] una
        [2] due,
       *[other] tre,
    } sul { $cards }.
quiz-lays = Il { $side } vuole piazzare un trabocchetto { $place }.
quiz-steps-away = Il { $card } è insieme al { $enemy } { $place }: il { $side } vuole spostarl{ $card_o } con un lifo Avanzamento.
quiz-summons-at = Il { $side } vuole evocare il { $card } { $place }.
quiz-revives-at = Con una profezia il { $side } vuole riportare in vita il { $card } { $place }.
quiz-revives-both = Poi, con due profezie, il { $side } riporta in vita i due caduti.
quiz-lists = Il { $side } propone questo mazzo: { $cards }.
quiz-discards-first = Comincia scartando il { $card }.
quiz-tower-if-it-may = Se può mette il { $card } sulla sua torre { $square }, altrimenti sulla casella { $first }.
quiz-rolls = Il { $side } fa { $total } con i dadi e muove il { $card }, che è sulla casella { $origin }.
quiz-spends-on = Il { $side } vuole usare { $count ->
        [1] un lifo
       *[other] { $count } lifi
    } { $face } sul { $card }.
quiz-spends = Senza ingaggiare battaglia, il { $side } vuole usare { $count ->
        [1] un lifo
       *[other] { $count } lifi
    } { $face }.
quiz-had-lifi = In tabella aveva già { $count ->
        [1] un lifo
       *[other] { $count } lifi
    } { $face }.
quiz-had-none = La sua tabella era vuota.
quiz-and-at-once = Subito usa anche il potere del { $card }.
quiz-summons-all = Il { $side } vuole evocare, nell’ordine, il { $cards }.
quiz-plans = Nel suo turno il { $side } vuole fare tre cose: { $moves }.
quiz-draws-a-mercenary = Sceglie di pescare un mercenario.
quiz-given-each_turn = Dopo la prima volta, «ogni turno» scatta anche nei turni di chi ha la carta.

## The questions

quiz-ask-rule = Quale regola risponde a questa domanda: «{ $question }»
quiz-ask-wrong-move = Quale mossa è sbagliata?
quiz-ask-wrong-deck = Quale mazzo non è valido?
quiz-ask-order = In che ordine succede?
quiz-ask-order-moves = In che ordine deve farle?
quiz-ask-card-burned = Quale carta viene bruciata?
quiz-ask-card-fires = Quale carta fa ottenere un lifo al { $side }?
quiz-ask-card-held-back = Quale mercenario non può spostarsi?
quiz-ask-card-unpaid = Quale mercenario non può usare il suo potere?
quiz-ask-card-buried = Quale mercenario finisce nella tomba?
quiz-ask-card-aggression = Quale mercenario può usare di nuovo l’aggressività?
quiz-ask-card-enters = Quale mercenario entra in campo?
quiz-ask-card-spares-coin = Quale carta evita al { $side } di lanciare la moneta?
quiz-ask-card-discards = Quale altra carta deve scartare?
quiz-ask-card-held = Quale carta ha in mano il { $side } alla fine?
quiz-ask-square-ends = Dove si trova il { $card } alla fine?
quiz-ask-square-barred = Su quale casella non può piazzarlo?
quiz-ask-count-gains = Quanti lifi { $face } ottiene in tutto il { $side }?
quiz-ask-count-left = Quanti lifi { $face } ha il { $side } alla fine?
quiz-ask-count-buried = Quanti mercenari del { $side } finiscono nella tomba?
quiz-ask-count-protected = Quanti mercenari del { $side } ottengono la protezione?
quiz-ask-count-enter = Quanti ne entrano in campo?
quiz-ask-count-drawn = Quante carte pesca in tutto il { $side }?
quiz-ask-count-recovered = Quante carte tornano in mano al { $side }?
quiz-ask-count-discards = Quante carte deve scartare adesso il { $side }?
quiz-ask-count-held = Quante carte ha in mano il { $side } alla fine?
quiz-ask-count-held-of = { $suit_id ->
        [mercenary] Quante carte mercenario
       *[prophecy] Quante profezie
    } ha in mano il { $side } alla fine?
quiz-ask-count-in-grave = Quante carte ci sono alla fine in quella tomba del { $side }?
quiz-ask-count-in-deck = Quante carte ci sono alla fine in quel mazzo del { $side }?

## The choices

quiz-none = { $gender ->
        [m] Nessuno
       *[f] Nessuna
    }
quiz-card = { $card }
quiz-square = Casella { $square }
quiz-in-grave = Nella tomba
quiz-rule = { $title } (regola { $rule })
quiz-move = { $number ->
        [1] La prima
        [2] La seconda
       *[3] La terza
    }
quiz-deck = { $number ->
        [1] Il primo
        [2] Il secondo
       *[3] Il terzo
    }
quiz-lifi = { $count ->
        [0] Nessuno
        [1] Un lifo
       *[other] { $count } lifi
    }
quiz-cards = { $count ->
        [0] Nessuna
        [1] Una carta
       *[other] { $count } carte
    }
quiz-mercenaries = { $count ->
        [0] Nessuno
        [1] Un mercenario
       *[other] { $count } mercenari
    }
quiz-order = { $first } → { $second } → { $third }
quiz-then-throw = lanciare i lifi
quiz-then-summon = evocare il { $card }
quiz-then-move = muovere il { $card }
quiz-then-attack = attaccare col { $card }
quiz-then-draws = pesca il { $side }
quiz-then-gain = arriva il lifo
quiz-then-fires = primo lifo dal { $card }
quiz-then-ends = il { $side } chiude il turno
quiz-then-face = { $face }

## After the answer

quiz-correct = Risposta giusta: «{ $choice }».
quiz-mark-open = tocca per rispondere
quiz-mark-picked = la tua risposta
quiz-mark-right = la risposta giusta
quiz-mark-wrong = la tua risposta, sbagliata

## The command

quiz-bad-kind = --kind deve essere uno tra { $known }, non «{ $given }».
quiz-no-such-kind = Per la regola { $rule } non ci sono esercizi di tipo { $kind }. Prova con --kind any.
