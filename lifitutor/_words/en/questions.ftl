questions-title = Questions for the club
questions-intro = The rules leave these points open. The game’s author can close each with a word; until then, every verdict says whether it depends on one.
questions-ranking = Where to begin
questions-ranking_intro = How many steps of play in 1,000 would turn out differently under the other reading.
questions-ranking_plot = Bar chart of the readings that change most steps. The same figures are given with each question.
questions-axis = steps changed in 1,000
questions-method_title = How we counted
questions-method = We simulated { $games } games (seed { $seed }) and cut them into { $steps } steps: an action with all its answers and consequences. We then replayed each step with one reading switched at a time. A step counts if its verdict or its table changes, or if it can no longer be played the same way.
questions-caveat = These are games played at random, with made-up cards: the club’s own figures would differ. The simulated players never try a forbidden move, so a reading that only permits more, or punishes a mistake differently, scores zero. It may still start arguments at the table.
questions-rate = { NUMBER($rate, minimumFractionDigits: 1, maximumFractionDigits: 1) }
questions-rate_tiny = < 0.1
questions-changes = { $count ->
        [0] Changes no simulated step
       *[other] Steps changed: { $rate } in 1,000 ({ $count } in all)
    }
questions-uncounted = Not counted yet
questions-readings = Readings ({ $count })
questions-readings_intro = Here the text can be read in more than one way. The questions that matter most come first.
questions-assumptions = Assumptions ({ $count })
questions-assumptions_intro = Here the text is silent. A “yes” confirms what we have assumed.
questions-show_difference = See the difference
questions-show_example = See an example
questions-hide = Close the example
questions-open_bench = Open on the bench
questions-unknown = The link points to a question that is not in this list.
questions-decided = Decided by the club ({ $count })
questions-decided_intro = These points are closed. The rulebook, the lessons and the bench follow the club.
