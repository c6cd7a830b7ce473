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
follow-aside-unplayable = Under the club’s decisions it cannot be played as it was written.
follow-aside-unfair = Under the club’s decisions it no longer has one fair answer.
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
