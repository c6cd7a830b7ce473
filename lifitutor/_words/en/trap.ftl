trap-passed = { $card } only passes over { $trap } on square { $square }: a trap goes off when someone lands on it.
trap-sprung = { $card } lands on square { $square } and sets off { $trap }.
trap-sprung-by-own = { $card } lands on { $trap }, and a trap goes off under its owner’s mercenaries too.
trap-spares-own = { $card } lands on { $trap }, but a trap spares its owner’s mercenaries.
trap-off-board = There is no square { $number } on which to lay { $card }.
trap-on-tower = Square { $square } is a tower, so { $card } cannot be laid there.
trap-on-special = Square { $square } is a special square, so { $card } cannot be laid there.
trap-on-occupied = { $occupants } { $occupants_count ->
        [1] stands
       *[other] stand
    } on square { $square }, so { $card } cannot be laid there.
trap-needs-free-square = { $card } needs a square with no mercenary of either side.
trap-own-half-only = Square { $square } is in the enemy’s half, and { $card } may be laid only in its owner’s.
trap-on-trap = { $trap } already lies on square { $square }, and a square takes one trap.
trap-foiled = The square chosen for { $card } is no longer free, so the trap is lost.
trap-laid = Square { $square } is empty and neither special nor a tower, so { $card } is laid there.
trap-in-enemy-half = { $card } may be laid in the enemy’s half too.
trap-face-up = { $card } is a trap, and traps are laid face up.
trap-no-room = There is no square on which { $card } could be laid.
trap-spent = Having gone off, { $card } is spent and goes to the grave.
trap-face-down = { $card } is laid face down.
trap-misplaced-kept = { $card } stays in the hand, and may be laid elsewhere.
trap-misplaced-burned = A trap laid on a forbidden square is not taken back: { $card } is lost.
trap-wasted = { $card } is spent all the same, and goes to the grave.
