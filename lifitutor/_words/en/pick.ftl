pick-none = { $side } chooses no card for { $source }.
pick-none-fits = No card is as { $source } describes.
pick-nothing = { $source } finds no card to act on.
pick-square = { $side } chooses square { $square } for { $source }.
pick-number = For { $source }, { $side } picks the number { $count }.
pick-random = { $source } takes { $count ->
        [1] 1 card
       *[other] { $count } cards
    } at random.
pick-in-turn = { $source } is for both players: first { $side }, then { $other }.
pick-not-annullable = { $source } cannot annul { $what }: it is not what the card describes.
