standing-forbidden = Il { $who } non può { $what }: lo dice { $own ->
        [1] il suo testo
       *[other] il { $source }
    }.
standing-forbidden-from = Il { $who } non può { $what } dal { $by }: lo dice { $own ->
        [1] il suo testo
       *[other] il { $source }
    }.
standing-by-square = una casella speciale
standing-by-lifo = un lifo
standing-card_wins = Il { $source } fa eccezione alla regola { $rule }, e vale ciò che dice la carta.
standing-rule_wins = Il { $source } vorrebbe fare eccezione alla regola { $rule }, ma vale la regola.
standing-named-attack = attaccare il { $cards }
standing-named-summon = evocare il { $cards }
standing-named-play = giocare il { $cards }
standing-named-use_lifi = usare lifi { $face }
standing-named-draw = pescare { $suit }
standing-named-hide_hand = tenere coperta la mano di { $suit }
standing-ban-attack = attaccare
standing-ban-move = muoversi
standing-ban-use_aggression = usare l’aggressività
standing-ban-use_power = usare poteri
standing-ban-use_lifi = usare lifi
standing-ban-enter_tower = salire su una torre
standing-ban-be_attacked = essere attaccat{ $who_o }
standing-ban-be_passed = essere superat{ $who_o }
standing-ban-be_blocked = essere bloccat{ $who_o }
standing-ban-be_protected = essere protett{ $who_o }
standing-ban-be_chosen = essere scelt{ $who_o } come bersaglio
standing-ban-be_destroyed = essere distrutt{ $who_o }
standing-ban-be_sacrificed = essere sacrificat{ $who_o }
standing-ban-be_pushed = essere spint{ $who_o } indietro
standing-ban-be_moved = essere spostat{ $who_o }
standing-ban-be_returned = tornare in mano
standing-ban-be_taken = passare all’altro giocatore
standing-ban-be_revived = tornare in vita
standing-ban-be_annulled = essere annullat{ $who_o }
standing-ban-be_affected = subire effetti
standing-ban-summon = evocare
standing-ban-play = giocare profezie
standing-ban-draw = pescare
standing-ban-revive = riprendere carte dalla tomba
standing-ban-throw = lanciare i lifi
standing-ban-lose_lifi = perdere lifi per le carte avversarie
standing-ban-hide_hand = tenere coperta la mano
standing-ban-roll = tirare i dadi numerati
standing-ban-fall = cadere in questa battaglia
standing-own-text = per il suo testo
standing-cause = per effetto del { $sources }
