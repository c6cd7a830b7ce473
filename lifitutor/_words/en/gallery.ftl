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
gallery-confirm-title = Confirm timing and cost
gallery-change = Change or withdraw
gallery-confirm-intro = Once a judge confirms when this card is used and what it costs, the bench rules on its timing, cost and annulment. Its effect is applied by hand.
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
