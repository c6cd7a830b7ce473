questions-title = Questions for the club
questions-intro = The rules leave these points open. The game’s author can close each with a word; until then, every verdict says whether it depends on one.
questions-ranking = Where to begin
questions-ranking_intro = How many moves would turn out differently under the other reading.
questions-ranking_plot = Bar chart of the readings that change most moves. The same figures are given with each question.
questions-axis = moves changed in 100
questions-method_title = How we counted
questions-method = We simulated { $games } games (seed { $seed }), { $steps } moves in all, each with its answers and consequences. We then replayed each move with one reading switched at a time. A move counts if its verdict or its table changes, or if it can no longer be played the same way.
questions-caveat = These are games played at random, with made-up cards: the club’s own figures would differ. The simulated players never try a forbidden move, so a reading that only permits more, or punishes a mistake differently, scores zero. It may still start arguments at the table.
questions-rate = 1 in { $every }
questions-changes = { $every ->
        [0] Changes no simulated move
        [1] Changes nearly every move
       *[other] Changes one move in { questions-every }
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
questions-every = { $every ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $every }
    }
