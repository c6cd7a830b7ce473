decks-intro = Type, paste or pick each player’s cards.
decks-own = The club’s decks
decks-starter = Example decks
decks-clear = Clear
decks-mercenary = Mercenaries ({ $count })
decks-prophecy = Prophecies ({ $count })
decks-placeholder = One name to a line
decks-choose-mercenary = Mercenary…
decks-choose-prophecy = Prophecy…
decks-add = Add to the deck
decks-unknown = No card is called “{ $name }”.
decks-suggestion = Did you mean { $card }?
decks-of = { $side }’s decks
decks-waiting = To get a ruling, first correct the unknown names.
decks-more-unknown = { $count ->
        [1] There is one more unknown name.
       *[other] There are { $count } more unknown names.
    }
decks-too-long = The list is too long to check: the limit is { $cards } cards and { $letters } characters.
decks-no-cards = There is no card here yet.
decks-other-player = “{ $line }” looks like the start of { $other }’s cards. To get a ruling, move them to that player’s list, or remove the line.
decks-other-first = The ruling also depends on { $other }’s cards: first correct that list.
decks-answer-first = To get a ruling, first answer below.
decks-line = “{ $line }”
decks-numbers = What are the numbers in { $lines }?
decks-places = Line numbers: { $count ->
        [1] 1 copy
       *[other] { $count } copies
    } of { $name }
decks-copies = Counts: { $count ->
        [1] 1 copy
       *[other] { $count } copies
    } of { $name }
decks-read-mercenary = Cards read in the mercenary deck
decks-read-prophecy = Cards read in the prophecy deck
decks-remarks = { $count ->
        [1] Taken for a heading or a comment
       *[other] Taken for headings or comments
    }
