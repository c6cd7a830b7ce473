follow-at-your-club = At your club
follow-own-words = { $point }: “{ $words }”.
follow-not-played = The program could not play by { $count ->
        [1] this decision
       *[other] these decisions
    }: what follows is played our way, but it is the club’s words that count.
follow-rests-on-own-words = Rests on a club rule that the program cannot play by
follow-differs = This step goes differently from the lesson’s script.
follow-stops = { $need ->
        [AskBattleDice] The battle now needs a die each, which the lesson does not roll.
        [AskBattleWinner] The players now say who won the battle.
        [AskSacrifice] A mercenary to sacrifice must now be chosen.
        [none] The rest of the lesson’s step does not happen.
       *[other] There is now a choice to make, which the lesson does not make.
    }
follow-script = In the lesson’s script, not at your club
follow-script-goes-on = The next step starts from the script’s table.

follow-aside-title = This exercise is not for your club
follow-aside-harmless = It is not graded, and you can carry on without it.
follow-aside-premise = It supposes something that the club has decided otherwise: “{ $point }”.
follow-aside-own-words = It rests on “{ $point }”, where the club has a rule of its own that the program cannot play by: { $words }
follow-aside-unplayable = The way your club plays, it cannot be played as it was written.
follow-aside-unfair = The way your club plays, it no longer has one fair answer.
follow-aside-our-limit = It is written for a limit of { $limit } cards in each hand, and the club has another.
follow-aside-our-battle = It rests on how we count a battle, and the club counts it otherwise.
follow-aside-already-won = By the club’s way to win, the game on this table would already be over.
follow-aside-added-rule = Under the club’s rule { $rule }, it goes another way.
follow-lesson-our-limit = The limit is { $limit } in each hand. This lesson’s story is written for a limit of { $ours }.
follow-battle-roll = The { $role ->
        [attacker] attacker
       *[other] defender
    } rolls { $dice }.
follow-no-drills = None of the drills on rule { $rule } fits the way that your club plays.
follow-other-drills = Pick another rule
follow-premise = At your club
follow-suppose = Given (a crown marks what the club has decided):
follow-given-start-only = you summon onto your first square only

follow-trap-back = You will see what it is when it goes off.
follow-sheet-answered = What the club has answered
follow-made-up = The rules are the club’s. Still made up: { $parts }.
follow-nothing-made-up = The board, the dice, the cards, the battles and the way to win are all the club’s.
follow-all-the-clubs = This is your club’s game
follow-part-board = the board
follow-part-dice = the dice
follow-part-cards = the cards
follow-part-decks = the decks (each player has one of every card that the program can follow)
follow-part-battle = the way a battle is counted
follow-part-winning = the way to win
follow-start-made-up = The board, the cards and the dice here are made up for teaching. What your club has decided is followed, and marked as the club’s.
follow-start-recast = You learn on the club’s board and cards wherever they suit the example. The rest is made up for teaching, and each exercise says which.

follow-credit-board = { $board ->
        [club] The club’s board.
       *[other] A made-up board.
    }
follow-credit-club-cards = { $board ->
        [club] The club’s board and cards.
       *[other] The club’s cards, on a made-up board.
    }
follow-credit-our-cards = { $board ->
        [club] The club’s board, with made-up cards.
       *[other] The board and cards are made up for this example.
    }
follow-credit-but = The club’s cards, except { $cards }.
follow-credit-only = Made-up cards, except { $cards }.
follow-credit-some = The club’s cards: { $count } of { $total }.
follow-credit-namesakes = { $cards } { $cards_count ->
        [one] is not the club’s card of that name
       *[other] are not the club’s cards of those names
    }.
follow-credit-dice = The dice are not the club’s.
follow-credit-reworded = The club words this rule otherwise: our version applies here, fitted to the club’s game.
