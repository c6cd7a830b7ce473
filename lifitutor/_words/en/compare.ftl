compare-moment = The game
compare-won = { $side } has won
compare-drawn = drawn
compare-turn = { $side }’s turn, { $phase } phase
compare-absent = not on the table
compare-protected = protected
compare-blocked = blocked
compare-spent = aggression spent
compare-marked = { $zone }, { $marks }
compare-square = on square { $square }
compare-lasting = in play{ $count ->
        [0] { "" }
        [1] , 1 chip
       *[other] , { $count } chips
    }
compare-hand = in the hand
compare-deck = in the deck
compare-grave = in the grave
compare-removed = out of the game
compare-playing = being played
compare-lifi = { $side }’s lifi
compare-lifo = { $count } { $face }
compare-list = { $items_count ->
        [0] none
       *[other] { $items }
    }
compare-deck-order = { $side }’s deck of { $suit }, from the top
compare-same = The table ends up the same.
compare-in-use = in use
compare-to-settle = To settle it, ask the club: { $question }
compare-not-as-written = From here the players could not go on in the same way.
compare-certainty-written = Settled by the text
compare-certainty-reading = Depends on a reading
compare-certainty-assumed = Rests on an assumption
compare-folded = Beyond this { $beyond ->
        [rule] rule
       *[other] move
    }: { $readings ->
        [0] { "" }
        [1] 1 reading
       *[other] { $readings } readings
    }{ $both ->
        [1] { " " }and{ " " }
       *[other] { "" }
    }{ $count ->
        [0] { "" }
        [1] 1 assumption
       *[other] { $count } assumptions
    }
compare-certainty-club = Settled by the club
compare-certainty-earlier = An earlier doubt can change this
compare-move-written = The text decides this { $failed ->
        [1] “no”
       *[other] move
    }
compare-move-club = The club has decided this { $failed ->
        [1] “no”
       *[other] move
    }
compare-taken = controlled by the opponent
compare-attached = attached to { $card }
compare-arrived = { $side }’s arrivals
compare-fallen = { $side }’s fallen
compare-number = { $number }
