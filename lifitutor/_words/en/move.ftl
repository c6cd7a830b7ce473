move-blocked = { $card } is blocked, so it cannot go forward.
move-held-on-tower = A tower is one of the two places where an enemy cannot be ignored: { $card } must fight { $enemies } to go on.
move-must-take-tower = { $card } is on an enemy tower held by { $enemies }, and cannot go on until it has won there.
move-held-on-enemy-first = Square { $square } is the enemy’s first square: { $card } must fight { $enemies } to go on.
move-held-on-own-first = { $card } shares its own first square with { $enemies }, and must fight to go on.
move-leaves-own-first = Only the invader must fight on a first square, so { $card } may leave { $enemies } there.
move-walks-past = { $card } shares square { $square } with { $enemies }, but it is neither a tower nor a first square, so no battle is needed to go on.
move-back-limit = { $card } cannot go further back than its first square.
move-made = { $card } goes from square { $origin } to square { $square }.
move-wins = { $card } moves on from the enemy’s first square: { $side } wins.
move-stops-at-end = { $card } stops on the enemy’s first square, and the rest of the move is lost.
move-shares = { $card } joins { $others } on square { $square }: any number of mercenaries, of either side, may share a square.
move-one-a-turn = { $side } has already had this turn’s one move.
move-no-such-dice = The numbered dice show from 1 to { $count }.
move-dice-stand = The dice show { $dice }, and they stand once thrown.
move-rolled = { $side } rolls { $dice }: { $count ->
        [one] one square
       *[other] { $count } squares
    }.
move-lost = None of { $side }’s mercenaries can move { $count ->
        [one] one square
       *[other] { $count } squares
    }, so the move is lost.
move-announced = { $side } has rolled { $dice }, and picks { $card } to move by { $count }.
move-foiled = { $card } can no longer make the move, which is lost.
move-wins-reach = { $side } has reached the enemy’s first square, and wins.
move-wins-enemy_towers = { $side } holds all the enemy’s towers, and wins.
move-wins-declared = The players agree that { $side } has won.
move-wins-not-by-saying = The game is not won by saying so.
move-end-of-track = { $card } is at the end of the track, and cannot go further.
move-leaves-enemy-first = Only its owner must fight on a first square, so { $card } may go past { $enemies }.
move-not-won-yet = { $card } is on the enemy’s first square, which is not enough to win.
move-turncoat-cannot-win = { $card } was taken from the opponent, and cannot win the game for { $side } without first setting out from that player’s half.
move-too-soon-to-win = A card has brought { $card } here, so it cannot win the game before the next turn of { $side }.
