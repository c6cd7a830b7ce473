quick-title = Quick verdict
quick-intro = Tap to put the dispute together, or type it in the search box: we play it out on a minimal table.
quick-change = Change: { $phrase }
quick-not_offered = The link describes a dispute that is not offered here. Carry on from this question.
quick-no_fit = Doesn’t your dispute fit in a sentence?
quick-empty_bench = Set it up on the judge’s bench
quick-open_bench = Open on the bench
quick-again = New dispute
quick-why = Why
quick-certainty = How certain it is
quick-supposed = The cards and squares that we used
quick-supposed_note = If the real card says something else, the verdict may differ: try it on the bench.
quick-square_named = Square { $square }
quick-whole = Everything that happens, in order
quick-yes = Yes
quick-no = No
quick-burned = { $cards_count ->
        [one] In addition, the card “{ $cards }” is burned.
       *[other] In addition, { $cards } are burned.
    }
quick-same_answer = Under another reading the details change, but not the answer.
quick-other_answer = Under another reading the answer is the opposite.
quick-change_filled_in = Filled in by us. Change: { $phrase }
quick-sides = You are Red. We filled in the dashed parts; tap any part to change it.
quick-understood = What we understood
quick-table = The table, as the move is made
quick-add = Is anything missing?
quick-by_name = Or a specific card
quick-absent = No
quick-depends = It depends. { $question }
quick-what_if = In other circumstances the answer changes
quick-unplayable = This cannot be played out: a move is stopped earlier, or a card has conditions that the sentence does not give. Change a part.
quick-small_board = Your board has no room for this situation, so it was played on a small one of ours.
quick-near = Related rules
quick-edge_cases = Related edge cases
quick-filled_in = Filled in by us: { $phrases }. You are Red.
