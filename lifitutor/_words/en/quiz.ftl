quiz-title = Which rule decides?

## The table, and what the players try

quiz-numbered = { $number })
quiz-after-throw = { $side } has already thrown the lifi and recorded them.
quiz-only-cards = { $side } holds only { $cards }.
quiz-field-size = { $side } has { $count ->
        [0] no mercenaries
       *[other] one mercenary
    } on the board.
quiz-grave-size = { $side } has { $count ->
        [0] no mercenaries
        [1] one mercenary
       *[other] { $count } mercenaries
    } in the grave.
quiz-graves = { $side }’s { $suit_id } grave has { $count ->
        [1] one card
       *[other] { $count } cards
    }, and { $other }’s has { $theirs }.
quiz-decks = { $side }’s { $suit_id } deck has { $count ->
        [1] one card
       *[other] { $count } cards
    }, and { $other }’s has { $theirs }.
quiz-protected = { $cards } { $cards_count ->
        [one] is
       *[other] are
    } protected.
quiz-all-spent = { $side } has { $cards } on the board, and each has already used its aggression.
quiz-three-alike = { $side } holds three prophecies that say “{ $wording }”.
quiz-plays-them = { $side } plays one on { $cards_count ->
        [one] { $cards }
       *[other] each of { $cards }
    }.
quiz-lays = { $side } wants to lay a trap { $place }.
quiz-steps-away = { $card } is with { $enemy } { $place }: { $side } wants to move it on with a Forward lifo.
quiz-summons-at = { $side } wants to summon { $card } { $place }.
quiz-revives-at = With a prophecy, { $side } wants to revive { $card } { $place }.
quiz-revives-both = Then, with two prophecies, { $side } revives the two that fell.
quiz-lists = { $side } proposes this deck: { $cards }.
quiz-discards-first = They begin by discarding { $card }.
quiz-tower-if-it-may = They put { $card } on their tower { $square } if they may, and otherwise on square { $first }.
quiz-rolls = { $side } rolls { $total } and moves { $card }, which is on square { $origin }.
quiz-spends-on = { $side } wants to spend { $count ->
        [1] one { $face } lifo
       *[other] { $count } { $face } lifi
    } on { $card }.
quiz-spends = With no battle going on, { $side } wants to spend { $count ->
        [1] one { $face } lifo
       *[other] { $count } { $face } lifi
    }.
quiz-had-lifi = Their table already had { $count ->
        [1] one { $face } lifo
       *[other] { $count } { $face } lifi
    }.
quiz-had-none = Their table was empty.
quiz-and-at-once = At once they also use the power of { $card }.
quiz-summons-all = { $side } wants to summon { $cards }, in that order.
quiz-plans = In their turn { $side } wants to do three things: { $moves }.
quiz-draws-a-mercenary = They choose to draw a mercenary.
quiz-given-each_turn = After the first time, “each turn” also goes off in its owner’s turns.

## The questions

quiz-ask-rule = Which rule answers this question: “{ $question }”
quiz-ask-wrong-move = Which move is wrong?
quiz-ask-wrong-deck = Which deck is not allowed?
quiz-ask-order = In what order does it happen?
quiz-ask-order-moves = In what order must they be done?
quiz-ask-card-burned = Which card is burned?
quiz-ask-card-fires = Which card gains { $side } a lifo?
quiz-ask-card-held-back = Which mercenary may not move?
quiz-ask-card-unpaid = Which mercenary cannot use its power?
quiz-ask-card-buried = Which mercenary goes to the grave?
quiz-ask-card-aggression = Which mercenary can use its aggression again?
quiz-ask-card-enters = Which mercenary comes onto the board?
quiz-ask-card-spares-coin = Which card spares { $side } the coin toss?
quiz-ask-card-discards = Which other card must they discard?
quiz-ask-card-held = Which card does { $side } end up holding?
quiz-ask-square-ends = Where does { $card } end up?
quiz-ask-square-barred = On which square may it not be laid?
quiz-ask-count-gains = How many { $face } lifi does { $side } gain in all?
quiz-ask-count-left = How many { $face } lifi does { $side } end up with?
quiz-ask-count-buried = How many of { $side }’s mercenaries go to the grave?
quiz-ask-count-protected = How many of { $side }’s mercenaries end up protected?
quiz-ask-count-enter = How many come onto the board?
quiz-ask-count-drawn = How many cards does { $side } draw in all?
quiz-ask-count-recovered = How many cards return to { $side }’s hand?
quiz-ask-count-discards = How many cards must { $side } discard now?
quiz-ask-count-held = How many cards does { $side } end up holding?
quiz-ask-count-held-of = How many { $suit_id ->
        [mercenary] mercenary cards
       *[prophecy] prophecies
    } does { $side } end up holding?
quiz-ask-count-in-grave = How many cards end up in that grave of { $side }’s?
quiz-ask-count-in-deck = How many cards end up in that deck of { $side }’s?

## The choices

quiz-none = { $gender ->
        [m] None
       *[f] None
    }
quiz-card = { $card }
quiz-square = Square { $square }
quiz-in-grave = In the grave
quiz-rule = { $title } (rule { $rule })
quiz-move = { $number ->
        [1] The first
        [2] The second
       *[3] The third
    }
quiz-deck = { $number ->
        [1] The first
        [2] The second
       *[3] The third
    }
quiz-lifi = { $count ->
        [0] None
        [1] One lifo
       *[other] { $count } lifi
    }
quiz-cards = { $count ->
        [0] None
        [1] One card
       *[other] { $count } cards
    }
quiz-mercenaries = { $count ->
        [0] None
        [1] One mercenary
       *[other] { $count } mercenaries
    }
quiz-order = { $first } → { $second } → { $third }
quiz-then-throw = throw the lifi
quiz-then-summon = summon { $card }
quiz-then-move = move { $card }
quiz-then-attack = attack with { $card }
quiz-then-draws = { $side } draws
quiz-then-gain = the lifo is gained
quiz-then-fires = first lifo from { $card }
quiz-then-ends = { $side } ends the turn
quiz-then-face = { $face }

## After the answer

quiz-correct = Right answer: “{ $choice }”.
quiz-mark-open = tap to answer
quiz-mark-picked = your answer
quiz-mark-right = the right answer
quiz-mark-wrong = your answer, which is wrong

## The command

quiz-bad-kind = --kind must be one of { $known }, not “{ $given }”.
quiz-no-such-kind = Rule { $rule } has no drills of the kind { $kind }. Try --kind any.
