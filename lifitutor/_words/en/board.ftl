board-special-on-tower = { $card } is a special mercenary, and cannot be put on the tower at square { $square }.
board-nowhere = { $card } has no square to go to, and stays where it is.
board-already-there = { $card } is already on square { $square }, so { $source } moves nothing.
board-placed = { $source } puts { $card } straight from square { $origin } onto square { $square }.
board-nothing-to-swap = { $source } does not find two cards on different squares to swap.
board-no-swap = The swap of places between { $cards } does not happen.
board-swapped = { $source } swaps the places of { $cards }.
board-trap-waits = { $card } lands on { $trap } at square { $square }, but by its own text the trap does not go off.
board-move-altered = The dice make { $number }, but { $cause } the move of { $card } is { $count ->
        [1] one square
       *[other] { $count } squares
    }.
board-no-more-moves = { $card } has no further move in this turn.
board-no-more-battles = { $card } has no further battle in this turn.
board-no-moves = Because of { $sources }, { $card } has no move in this turn.
board-no-battles = Because of { $sources }, { $card } has no battle in this turn.
board-on-to-more = { $side } may end the turn, or do what the cards still allow.
board-skip_turn = Because of { $source }, { $side } will miss { $count ->
        [1] their next turn
       *[other] their next { $count } turns
    }, with no toss.
board-extra_turn = Because of { $source }, { $side } will play { $count ->
        [1] an extra turn
       *[other] { $count } extra turns
    }.
board-end_turn = { $source } ends { $side }’s turn, as soon as what is pending is settled.
board-not-their-turn = It is not { $side }’s turn, so { $source } cannot end it.
board-cut-short = { $side }’s turn ends here.
board-extra-begins = An extra turn begins for { $side }.
board-turn-lost = A card makes { $side } miss this turn.
board-hand-limit = For { $side } the limit on { $suit } in hand is { $limit }, and they hold { $number }.
board-wins = Because of { $source }, { $side } wins.
