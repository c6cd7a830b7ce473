square-already-fired = Square { $square } has already been activated in this turn, so it does nothing for { $card }.
square-each_square = Another special square has been activated in this turn, but square { $square } has its own once a turn.
square-all_squares = A special square has already been activated in this turn, so square { $square } does nothing.
square-fires = { $card } lands on special square { $square }, which is activated, wanted or not.
square-landing = { $card } did not get there by the dice, but the end of any movement is a landing.
square-annulled-counts = That activation was annulled, but it still counts as the turn’s one.
