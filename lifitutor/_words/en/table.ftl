table-attack-now = attack { $now } instead of { $printed }
table-defence-now = defence { $now } instead of { $printed }
table-taken = belongs to { $side }
table-controlled = { $side }’s card, controlled by { $other }
table-bears = carries { $card }
table-attached = attached to { $card }
table-because = { $what } ({ $source })
table-sentence = { $what }.
table-cannot = cannot { $what }{ $partly ->
        [1] , in the cases that the card names
       *[other] { "" }
    }
table-altered = { $what }: { $how ->
        [add] +{ $number }
        [lower] −{ $number }
        [set] { $number }
        [multiply] ×{ $number }
        [halve] half
       *[other] at most { $number }
    }
table-stat-move = squares a move
table-stat-dice = numbered dice
table-stat-reach = attacking distance
table-stat-battles = battles a turn
table-stat-moves = moves a turn
table-stat-lifi = lifi to throw
table-stat-hand_limit = hand limit
table-stat-hand_of = limit of { $suit } in hand
table-stat-summons = summons a turn
table-stat-prophecies = prophecies a turn
table-to-come = { $source } will take effect later
table-extra-turns = { $count ->
        [1] will play an extra turn
       *[other] will play { $count } extra turns
    }
table-effects = Effects in force for { $side }
table-coin = { $heads ->
        [1] Heads
       *[other] Tails
    }
table-coin-tossed = coin
