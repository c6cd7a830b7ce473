pile-drawn = { $side } draws { $drawn }.
pile-no-prophecies = { $side }’s prophecy deck is empty: nothing is drawn, and nothing is reshuffled.
pile-no-mercenaries = { $side }’s mercenary deck is empty. That is no defeat: { $side } plays on with what is left.
pile-no-free-recovery = Only a card’s effect can bring { $side }’s mercenaries back from the grave; a draw cannot.
pile-pick-from-grave = { $side } must pick one mercenary from the grave, among { $options }.
pile-free-recovery = In place of the draw, { $side } takes { $card } from the grave.
pile-excess-kept = { $side } comes to hold { $count } { $suit }, and may keep them until declaring the end of their turn.
pile-wrong-excess = Each hand comes down to its limit by itself: { $side } must discard { $count ->
        [0] no
       *[other] exactly { $count } of the
    } { $suit }.
pile-discard-count = { $side } must discard exactly { $count ->
        [1] 1 card
       *[other] { $count } cards
    }.
pile-one-hand-first = { $side } cannot discard { $cards }: the chosen hand must be empty before the other is touched.
pile-other-hand-next = { $side }’s chosen hand runs out, so the rest comes from the other hand.
pile-one-hand = { $side } chooses one hand and takes { $cards } from it alone.
pile-discarded-as-cost = { $side } pays by discarding { $cards }.
pile-discarded = { $side } discards { $cards }.
pile-discarded-silent = { $cards } { $cards_count ->
        [1] does not say “if discarded”, so it goes
       *[other] do not say “if discarded”, so they go
    } to the grave without being activated.
pile-discarded-not-destroyed = { $card } was discarded from the hand, so its “if destroyed” does not fire.
pile-discarded-fires = { $card } is the exception: it says “if discarded”, so it is activated.
pile-fires-from-hand = The “if discarded” of { $card } is a power that works from the hand.
pile-mix-graves = { $side } cannot mix the graves: each stays a pile of its own.
pile-mix-decks = { $side } cannot mix the decks: each stays a pile of its own.
pile-strays-mercenary = { $side }’s mercenary deck holds { $cards_count ->
        [one] a prophecy
       *[other] prophecies
    } ({ $cards }), and decks may not be mixed.
pile-strays-prophecy = { $side }’s prophecy deck holds { $cards_count ->
        [one] a mercenary
       *[other] mercenaries
    } ({ $cards }), and decks may not be mixed.
pile-decks-apart = Each of { $side }’s cards is in the right deck: mercenaries and prophecies are apart.
pile-duplicates = { $side }’s list has { $cards } more than once, and a deck may hold no duplicates.
pile-shared-refused = { $other } already has { $cards }, and the two players may not have the same card.
pile-shared-allowed = { $other } has { $cards } too, but only a repeat within one deck is a duplicate.
pile-registered = { $side }’s list of { $count ->
        [1] 1 card
       *[other] { $count } cards
    } has no duplicates.
