decide-open = Decide
decide-change = Change the decision
decide-sign_in = Only a judge can decide for the club.
decide-legend = The club’s answer
decide-right = Right
decide-this-way = We do it this way
decide-none-fits = None of these: in our own words
decide-unknown = Don’t know
decide-leave-open = Leave it open
decide-words = How the club plays it
decide-next = See what would change
decide-cancel = Cancel
decide-back = Back
decide-confirm = Confirm the decision
decide-about-to = You are about to decide, for the whole club
decide-stays-open = The point stays open, and rulings go by our own choice.
decide-engine-cannot = These words will be shown in place of ours. The program cannot apply them, and will say so wherever it rules on this point.
decide-changes = { $count ->
        [0] No saved ruling would change.
        [1] 1 saved ruling would change:
       *[other] { $count } saved rulings would change:
    }
decide-resting = These saved rulings rest on this point. Check them against your words:
decide-done = The answer has been saved.
decide-onward = On to the next question
decide-decided-on = Decided by the club on { $date }
decide-in-settings = Decided by the club, in its settings
decide-left-open-on = Left open by the club on { $date }
decide-answer-needed = Choose one of the answers.
decide-words-needed = Write how the club plays it, in up to { $count } characters.
