rulebook-added-title = A rule added by the club
rulebook-reworded = The club’s text says: “{ $text }”. The program applies this version: { $ours }
rulebook-compare = Compare the two texts
rulebook-hand-limit = You may hold up to { $count ->
        [one] 1 card from each deck: 1 mercenary and 1 prophecy
       *[other] { $count } cards from each deck: { $count } mercenaries and { $count } prophecies
    }. The two limits are counted separately.
rulebook-followed = The program applies it, and takes it to mean: { $meaning }
rulebook-for-each = For each player: “{ $wording }”
rulebook-for-all = “{ $wording }”
rulebook-stays-text = The program does not apply it: its rulings take no account of it, so it is for you to enforce. { $cause }
rulebook-unread = It is not worded in a way that it can read. { $cause }
rulebook-too-long = It is longer than { $limit } characters.
rulebook-too-many = The program reads only the first { $limit } added rules.

rulebook-setup = Each deck is shuffled and, as the club has said, each player starts with { $count ->
        [one] 1 mercenary and 1 prophecy
       *[other] { $count } mercenaries and { $count } prophecies
    } in hand.
rulebook-setup-question = Does a coin toss decide who begins, and has a turn no draw phase?
rulebook-turn_limit = As the club has said, if nobody has won after { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }, the game is drawn.
rulebook-moving = { $count ->
        [one] This game’s numbered die has { $sides } sides, and is rolled
       *[other] This game has { $count } numbered dice, with { $sides } sides, which are rolled
    } before the mercenary is picked.
rulebook-moving-question = Do you roll first, and only then pick who moves?
rulebook-lifi = In this game { $count ->
        [one] just one lifo is thrown
       *[other] { $count } lifi are thrown
    }.
rulebook-aggression = Aggression is a bonus printed on a mercenary’s card, good for one battle{ $users ->
        [attacker] , and in this game only for the attacker
        [defender] , and in this game only for the defender
       *[nobody] , but in this game it is not counted
    }.
rulebook-aggression-question = Is aggression a bonus that is good for just one battle?
rulebook-board-title = The board
rulebook-special-square = Square { $square }: “{ $wording }”.
rulebook-given = The rules do not say: the club has supplied it.
rulebook-change-game = See “Our game”

rulebook-say-hand-limit = The limit is { $count ->
        [one] 1 card
       *[other] { $count } cards
    } in each hand.
rulebook-say-our-battle = A battle is not counted by the club’s formula.
rulebook-say-our-victory = The club’s ways to win do not hold.
rulebook-say-rule = Rule { $rule } holds: “{ $text }”
rulebook-say-without = { $rules_count ->
        [one] The club’s rule { $rules } does not hold.
       *[other] The club’s rules { $rules } do not hold.
    }
