hand-nothing-for = { $side } has no card for { $face } to act on, so it does nothing.
hand-draw-count = { $side } must name a deck for exactly { $count ->
        [1] 1 card
       *[other] { $count } cards
    }.
hand-draw-one-deck = A doubled Draw is still one lifo, so { $side } takes its cards from one deck.
hand-draw-split = A doubled Draw counts as two, so { $side } may take from both decks.
hand-draw-first = { $side } has no cards in hand, so Draw comes before Swap.
hand-draw-both = With two Draws in one throw, { $side } may take a card from each deck.
hand-draw-same = With two Draws, { $side } could take a card from each deck, but does not have to.
hand-draw-one = Draw is worth one card, and { $side } picks the deck of { $suit }.
hand-swapped = { $side } swaps: { $old } goes under its deck, and { $drawn } is drawn from the top.
hand-swapped-back = { $side } swaps { $old }, but its deck is empty, so the same card comes back.
hand-discard-double = With the Multiplier, { $side } must discard { $count ->
        [1] 1 card
       *[other] { $count } cards
    }.
hand-discard-whole_hand = With the Multiplier, { $side } must discard the whole of one hand.
hand-discard = Each Discard is worth one card: { $side } must discard { $count }.
hand-summon-waits = { $side } keeps the Summon lifo, to pay for a summon in this turn.
