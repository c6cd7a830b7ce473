dice-erase = { $source } erases { $faces } from { $side }’s table.
dice-steal_lifi = { $source } moves { $faces } from { $other }’s table to { $side }’s.
dice-swap_lifi = { $source } exchanges { $faces } between the tables of { $side } and { $other }.
dice-convert = In { $side }’s table, { $source } turns { $faces } into { $results }.
dice-no-lifi = { $source } finds no lifi to act on.
dice-no-gain = { $source } gives { $side } no lifi.
dice-nothing-to-change = There is no result that { $source } could change just now.
dice-reroll_lifi = Because of { $source }, { $side } throws { $faces } again, and gets { $results }.
dice-turn_face = In { $side }’s throw, { $source } turns { $faces } to { $results }.
dice-thrown-more = Because of { $source }, { $side } adds to the throw: { $faces }.
dice-thrown-apart = Because of { $source }, { $side } throws: { $faces }. Outside the turn’s throw, only the faces that are recorded count.
dice-reroll_dice = Because of { $source }, { $side } rolls again: the dice now show { $dice }.
dice-due = Because of { $source }, { $side } rolls { $count ->
        [0] no numbered dice
        [1] just one numbered die
       *[other] { $count } numbered dice
    }.
dice-lifi-due = Because of { $sources }, { $side } throws { $count ->
        [0] no lifi
        [1] just one lifo
       *[other] { $count } lifi
    }.
dice-empty-throw = { $side } begins the turn with no lifi thrown.
