shown-attack-now = attack { $now } instead of { $printed }
shown-defence-now = defence { $now } instead of { $printed }
shown-taken = belongs to { $side }
shown-controlled = { $side }’s card, controlled by { $other }
shown-bears = carries { $card }
shown-attached = attached to { $card }
shown-because = { $what } ({ $source })
shown-sentence = { $what }.
shown-cannot = cannot { $what }{ $partly ->
        [1] , in the cases that the card names
       *[other] { "" }
    }
shown-altered = { $what }: { $how ->
        [add] +{ $number }
        [lower] −{ $number }
        [set] { $number }
        [multiply] ×{ $number }
        [halve] half
       *[other] at most { $number }
    }
shown-stat-move = squares a move
shown-stat-dice = numbered dice
shown-stat-reach = attacking distance
shown-stat-battles = battles a turn
shown-stat-moves = moves a turn
shown-stat-lifi = lifi to throw
shown-stat-hand_limit = hand limit
shown-stat-hand_of = limit of { $suit } in hand
shown-stat-summons = summons a turn
shown-stat-prophecies = prophecies a turn
shown-to-come = { $source } will take effect later
shown-extra-turns = { $count ->
        [1] will play an extra turn
       *[other] will play { $count } extra turns
    }
shown-effects = Effects in force for { $side }
shown-coin = { $heads ->
        [1] Heads
       *[other] Tails
    }
shown-coin-tossed = coin
