price-short = { $side } cannot pay the whole cost of { $source }: no full payment, no effect.
price-wrong = The cost of { $source } cannot be paid with { $cards }.
price-no-more-prophecies = Because of { $sources }, { $side } may play at most { $count ->
        [1] 1 prophecy
       *[other] { $count } prophecies
    } in a turn.
price-summon-unmet = The condition for summoning { $card } is not met.
