gallery-of-club = The cards of { $club }.
gallery-made-up = These cards are made up for the lessons: they are not the club’s.
gallery-search = Search by name or words
gallery-all = All
gallery-filter-unfollowed = Cannot be followed
gallery-count = { $count ->
        [0] No cards. Try fewer words or another filter.
        [one] 1 card
       *[other] { $count } cards
    }
gallery-page = Page { $page } of { $count }
gallery-previous = Previous page
gallery-next = Next page
gallery-understood = Understood as:
gallery-confirmed = A judge has confirmed:
gallery-unfollowed = Cannot be followed
gallery-rules = Rules
gallery-back = All cards
gallery-no-such-card = There is no “{ $card }” among these cards.
gallery-change = Change or withdraw
gallery-confirm-intro = For when the menus will not do: the bench rules only on timing, cost and annulment, and the effect is applied by hand.
gallery-plain = when used
gallery-confirm = Confirm
gallery-confirm-done = Confirmed: the bench now follows this.
gallery-withdraw = Withdraw the confirmation
gallery-withdrawn = Withdrawn: the bench no longer rules on the use of this card. Cases already saved stay as they are.
gallery-terms = When: { $when }. Cost: { $cost }. Effect: { $effect }.
gallery-terms-own-turn = in its owner’s turn
gallery-terms-free = none
gallery-terms-sacrifice = { $count ->
        [one] 1 sacrifice
       *[other] { $count } sacrifices
    }
gallery-terms-discard = { $count ->
        [one] 1 discard
       *[other] { $count } discards
    }
gallery-to-bench = Go to the bench
gallery-card-changed = Nothing was saved: this card has changed in the meantime. Read it again before you confirm.
gallery-from-bench = Open { $card } in the gallery
gallery-filter-new = Now understood
gallery-filter-decided = Decided by the club
gallery-decided = The club has decided that it means:
gallery-ambiguous = Ambiguous text
gallery-could-mean = It could mean:
gallery-news = The program now understands it as:
gallery-pick = Pick its meaning
gallery-settle = Say what it means
gallery-review = Accept, or leave as it is
gallery-correct = Not what it means?
gallery-overruled = From its text alone, the program would take it as:
gallery-as-read-again = Withdrawn: the card is again played as the program understands it.
gallery-title-read = Does the club play it another way?
gallery-intro-read = The program can misread a text. A judge can correct its meaning, and the printed text stays as it is.
gallery-title-unread = What does it mean?
gallery-intro-unread = A judge can build its meaning from menus, or type it in other words. The printed text stays as it is.
gallery-title-ambiguous = Which meaning holds?
gallery-intro-ambiguous = The program does not guess: the choice is a judge’s, and holds until the printed text changes.
gallery-title-settled = The club’s decision
gallery-intro-settled = It holds until the printed text changes. A judge can change or withdraw it.
gallery-title-new = The text is now understood
gallery-intro-new = What the club confirmed holds until a judge accepts the new understanding.
gallery-accept = Accept the new understanding
gallery-ways = How
gallery-or = Or else
gallery-way-build = Build its meaning
gallery-way-by_hand = Apply by hand
gallery-save = Save this meaning
gallery-decided-done = Decided: the card is now played this way.
gallery-undecide = Withdraw the decision
gallery-printed = Printed: { $text }
gallery-decided-from-bench = { $card }: meaning decided by the club
