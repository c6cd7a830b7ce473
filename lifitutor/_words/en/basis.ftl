basis-written = Rule { $number }
basis-reading = Rule { $number }, read as “{ $option }”
basis-assumed = Not in the rules: assumed
basis-attempt = { $action } → { $verdict }
basis-settled = Settled by the text.
basis-depends = Depends on a reading ({ $title }). To settle it: { $question }
basis-rests = Rests on an assumption: { $titles }.
basis-club = Decided by the club
basis-club-reading = Rule { $number }, as the club decided: “{ $option }”
basis-settled-by-club = Settled by the text and the club’s decisions.
basis-club-meaning = A judge of the club has decided what { $card } does. The meaning chosen is on the Cards page.
basis-card = The card’s own words
basis-square = The square’s own words
basis-own-words = It does what its text says, and a card that has been used goes to the grave, like the burned ones of rule 10. Cards and squares are made up by us, unless the club has supplied its own.
basis-open = Open: { $points }.
basis-decides-the-move = The text decides this move.
basis-earlier = A doubt in step { $step } ({ $move }) can change this ruling: { $title }.
basis-aside = { $count ->
        [1] One more open point is
       *[other] { $count } more open points are
    } not about this move.
