branch-unmet = The condition of { $source } is not met.
branch-met = The condition of { $source } is met.
branch-cannot = { $side } cannot do what { $source } offers.
branch-accepted = { $side } takes up what { $source } offers.
branch-declined = { $side } declines what { $source } offers.
branch-chosen = For { $source }, { $side } chooses { $numbers_count ->
        [1] effect
       *[other] effects
    } { $numbers }.
branch-nothing = { $source } does nothing.
branch-copied = { $source } repeats the effect of { $cards }, at no cost.
branch-rolled = For { $source }, { $side } { $dice_count ->
        [0] rolls no die
        [1] rolls a { $count }
       *[other] rolls { $dice }: { $count } in all
    }.
branch-tossed = For { $source }, { $side } tosses a coin: { $heads ->
        [1] heads
       *[other] tails
    }.
branch-undone = That was not done, so the rest of the effect of { $source } does not happen.
