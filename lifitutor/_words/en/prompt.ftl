prompt-which = { $side } has a choice to make for { $source }.
prompt-cards = { $side } chooses what { $source } acts on.
prompt-other = { $side } chooses the other card for { $source }.
prompt-search = { $side } searches the deck for { $source }.
prompt-discard = { $side } chooses what to discard for { $source }.
prompt-sacrifice = { $side } chooses whom to sacrifice for { $source }.
prompt-swap = { $side } chooses what to swap for { $source }.
prompt-order = { $side } puts the cards in order, the topmost first.
prompt-may = Does { $side } want to do what { $source } allows?
prompt-branch = { $side } chooses one of the effects of { $source }.
prompt-number = { $side } picks a number for { $source }.
prompt-suit = { $side } chooses between mercenaries and prophecies for { $source }.
prompt-side = { $side } chooses whose cards { $source } takes.
prompt-arrival = { $side } chooses the square on which the mercenary enters.
prompt-dice = { $side } rolls the dice for { $source }.
prompt-coin = { $side } tosses a coin for { $source }.
prompt-lifi = { $side } throws lifi for { $source }.
prompt-shuffle = { $side } shuffles the deck.
prompt-random = { $source } picks at random.
prompt-option-yes = yes
prompt-option-no = no
prompt-option-branch = effect { $number }
prompt-wrong-count = For { $source }, { $side } must choose { $exact ->
        [1] exactly
       *[other] at most
    } { $count ->
        [1] 1 card
       *[other] { $count } different cards
    }.
prompt-wrong-option = For { $source }, { $side } can only choose among: { $options }.
prompt-wrong-square = Square { $number } is not one that { $source } allows.
prompt-wrong-dice = { $source } takes { $count ->
        [1] 1 die
       *[other] { $count } dice
    }.
prompt-wrong-lifi = { $source } takes { $count ->
        [1] 1 lifo
       *[other] { $count } lifi
    }.
prompt-wrong-order = Chance can only take the cards that { $source } describes, each of them once.
prompt-place = { $side } chooses the square for { $source }.
prompt-gain = { $side } chooses which lifo { $source } gives.
prompt-own_lifo = { $side } chooses a lifo of their own table for { $source }.
prompt-enemy_lifo = { $side } chooses a lifo of the opponent’s table for { $source }.
prompt-thrown_lifo = { $side } chooses one of the lifi thrown for { $source }.
prompt-new_face = { $side } chooses the new face for { $source }.
prompt-die = { $side } chooses which die to roll again for { $source }.
prompt-entry = { $side } chooses the square onto which { $source } brings the mercenary.
prompt-unanswered = { $what } No entry under “then” settles it.{ $refusal } The answers are: { $answers }
prompt-unrolled = { $what } No entry under “then” says what comes up.{ $refusal } For example: { $answers }
prompt-step_in = Does { $side } want to use { $source }, from the hand, instead of the destruction?
