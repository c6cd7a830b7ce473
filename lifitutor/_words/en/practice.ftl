practice-title = Practice game
practice-intro = A whole game against the computer. You are Red, and you cannot see Blue’s hand, nor Blue yours.
practice-made-up-title = Not all of this is the club’s game
practice-made-up = The rules are the club’s. The board, the dice, the cards, the way a battle is counted and the way to win are made up, until the club supplies its own.
practice-how-act = Tap a card or a token, or pick from the list of moves.
practice-how-coach = The coach explains each rule the first time it matters, and any move that is refused. It gives no advice on strategy.
practice-how-undo = You can take any move back, but the dice will fall the same way.
practice-themes = Or with a themed deck
practice-themes-lead = Two made-up decks of richer cards: dice, choices, stolen cards and returns from the grave. Blue plays the other one.
practice-theme-corsairs = Play the Corsairs
practice-theme-corsairs-is = Luck, plunder and speed
practice-theme-spectres = Play the Spectres
practice-theme-spectres-is = Graves, curses and patience
practice-dealt = The decks are shuffled and the hands dealt. The coin says that { $side } begins.
practice-turn = Turn { $number } · { $side }
practice-new-rule = The coach: a new rule
practice-rule-says = Rule { $number }: { $title }.

practice-label-undo = Undo
practice-label-redo = Redo
practice-label-pause = Pause
practice-label-resume = Resume
practice-label-new = New
practice-label-start = Start a game
practice-label-back = Back to your game
practice-label-again = Play again
practice-label-earlier = Before that
practice-label-moves = Your moves
practice-label-unsaved = This browser is not letting lifitutor save, so the game will go when you close the page.

## Decks that are not enough for a game

practice-short-title = The club’s cards do not make a game yet
practice-short-thin = The club’s cards make only part of a game
practice-each = Each player
practice-lack-card = { $who } would have no cards.
practice-lack-mercenary = { $who } would have no mercenary to summon.
practice-lack-normal = { $who } would have only special mercenaries, and nobody to sacrifice for them.
practice-lack-prophecy = { $who } would have no prophecy to play.
practice-short-listed = The decks are those that the organiser has listed in club.yaml.
practice-short-none-understood = { $count ->
        [one] The program cannot follow the text of the club’s only card, so it is left out of the decks.
       *[other] The program cannot follow the text of any of the club’s { $count } cards, so they are left out of the decks.
    }
practice-short-left-out = { $count ->
        [one] 1 of the club’s cards is left out of the decks, because the program cannot follow its text.
       *[other] { $count } of the club’s cards are left out of the decks, because the program cannot follow their text.
    }
practice-short-cards = See the cards
practice-short-offer = Meanwhile you can play with the starter cards, which are made up for the lessons. The club’s decisions still hold.
practice-short-starter = Play with the starter cards
practice-short-anyway = Play with the club’s

practice-unseen-mercenary = { $count ->
        [1] a mercenary
       *[other] { $count } mercenaries
    }
practice-unseen-prophecy = { $count ->
        [1] a prophecy
       *[other] { $count } prophecies
    }

practice-onward = Next
practice-go-on = Carry on
practice-let-go = Let it go
practice-keep-quiet = Don’t ask again this turn
practice-put-down = Other moves
practice-or-a-square = Choose below, or tap a square.
practice-from-square = from square { $square }
practice-pick-winner = Say who won
practice-pick-answer = Choose an answer
practice-pick-order = Choose the order
practice-pick-move = Pick a move
practice-pick-mercenary = Pick a mercenary
practice-pick-cards = { $count ->
        [1] Pick a card
       *[other] Pick { $count } cards
    }
practice-understood = Got it
practice-would-burn = It would burn
practice-burn-warning = Nothing has happened yet. If you go ahead:
practice-burn-anyway = Go ahead anyway
practice-think-again = Keep the card

practice-do-Throw = Throw the lifi
practice-do-RollDice = Roll the dice
practice-do-EndTurn = End the turn
practice-do-Summon = Summon { $card }
practice-do-Summon-square = Summon on square { $square }
practice-do-Summon-tower = Summon on tower { $square }
practice-do-Play = Play { $card }
practice-do-Play-square = Lay { $card } on square { $square }
practice-do-Play-tower = Lay { $card } on tower { $square }
practice-do-UsePower = Use the power of { $card }
practice-do-Move = Move { $card } by { $count }
practice-do-UseLifo = Spend { $face }
practice-do-UseLifo-on = Spend { $face } on { $target }
practice-do-Attack = Attack { $defender } with { $attacker }
practice-do-UseAggression = Use the aggression of { $card }
practice-do-Reroll = Reroll { $face }
practice-do-CopyFace = Copy { $face }
practice-do-MultiplyFace = Double { $face }
practice-do-ChooseDraw = Draw { $cards }
practice-do-ChooseSwap = Swap { $card }
practice-do-ChooseDiscard = Discard { $cards }
practice-do-ChooseSacrifice = Sacrifice { $cards }
practice-do-ChooseTarget = Choose { $cards }
practice-do-ChooseTarget-none = No card
practice-do-ChooseTarget-order = Keep this order
practice-do-RollDice-again = Roll for another move
practice-do-ChooseFace = Annul { $face }
practice-do-ChooseSquare = Square { $square }
practice-do-DeclareWinner-battle = { $winner } wins the battle
practice-do-DeclareWinner-tie = It is a tie
practice-do-DeclareWinner-game = Say that { $winner } has won the game
practice-do-Occupy = { $stay ->
        [1] Occupy the tower
       *[other] Move on
    }

practice-ask-throw = Your turn begins with the lifi.
practice-ask-play = Summon and play cards before you roll the dice.
practice-ask-mover = The dice are rolled. What do you do?
practice-ask-move = Anything else before the turn ends?
practice-ask-battle = Anything else before the turn ends?
practice-ask-end = Anything else before the turn ends?
practice-ask-answer = { $sort ->
        [before] Blue is about to throw. Play something first?
        [moment] Do you answer what has just happened?
        [battle] Add anything to the battle?
        [throw] { $own ->
                [1] Change your throw?
               *[other] Answer Blue’s throw?
            }
       *[other] Answer before it takes effect?
    }
practice-ask-AskTarget = { $count ->
        [1] Choose a target for { $source }.
       *[other] Choose { $count } targets for { $source }.
    }
practice-ask-AskSquare = Tap a square for { $source }.
practice-ask-AskBattleWinner = At your club the players say who won a battle. Who did?
practice-ask-AskFace = Which face do you annul?
practice-ask-AskMover = Which mercenary does the lifo move?
practice-ask-AskDiscard = { $count ->
        [1] Choose a card to discard.
       *[other] Choose { $count } cards to discard.
    }
practice-ask-AskSacrifice = { $count ->
        [1] Choose a mercenary to sacrifice.
       *[other] Choose { $count } mercenaries to sacrifice.
    }
practice-ask-AskFromGrave = Which mercenary do you take from the grave?
practice-ask-AskOccupy = Do you stay on the tower?
practice-ask-AskCopy = Which face does Copy become?
practice-ask-AskMultiply = Which face does the Multiplier double?
practice-ask-AskDraw = You threw Draw. From which deck?
practice-ask-quoting = { $source }: “{ $effect }”. { $request }
practice-ask-from = { $source }. { $request }
practice-ask-for-cards = { $count ->
        [1] Which card?
       *[other] Choose { $count } cards.
    }
practice-ask-for-some-cards = { $count ->
        [1] Choose a card, or none.
       *[other] Choose up to { $count } cards.
    }
practice-ask-for-order = Tap the cards in order, the topmost first.
practice-ask-for-square = Tap a lit square.
practice-ask-for-may = Will you?
practice-ask-for-step_in = Will you use it now?
practice-ask-for-branch = Which effect do you choose?
practice-ask-for-number = Choose the number.
practice-ask-for-suit = Mercenaries or prophecies?
practice-ask-for-side = Which player’s?
practice-ask-for-die = Which die is rolled again?
practice-ask-for-gain = Which lifo?
practice-ask-for-own_lifo = Choose a lifo in your table.
practice-ask-for-enemy_lifo = Choose a lifo in Blue’s table.
practice-ask-for-thrown_lifo = Choose one of the lifi thrown.
practice-ask-for-new_face = Which face does it become?
practice-ask-AskDraw-effect = Which deck do you draw from?
practice-ask-AskSwap = You threw Swap. Which card?
practice-ask-AskSummon = You threw Summon. Which mercenary?

practice-end-won = You have won!
practice-end-lost = Blue has won
practice-end-drawn = The game is drawn
practice-end-summary = It took { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }. { $count ->
        [1] You met this rule; tap it for its lesson.
       *[other] You met these { $count } rules; tap one for its lesson.
    }

practice-stored-broken = The game saved in this browser is damaged and cannot be resumed. You can start a new one.
practice-stored-format = The game saved in this browser comes from another version of the program and cannot be resumed. You can start a new one.
practice-stored-stale = The saved game no longer plays out as it did: the club’s cards, board, dice or decisions have changed since. You can start a new one.
practice-do-Play-against = Play { $card } against { $against }
practice-do-UsePower-against = Use the power of { $card } against { $against }
practice-stored-cut = Your game opens at the last move that still holds, in turn { $turn }. The next one is now ruled otherwise: a ruling has been corrected, or the club has changed something.
practice-other-tab = You have played in another tab meanwhile, so this one goes on from the game saved there.
practice-outdated = The club has changed its cards or its rules. This game goes on as it began, and may not open whole once you leave it. A new game follows the change.
practice-ask-coin = Skip Turn has come up: if it stays, you must call the coin. Will you do anything first?
practice-try-the-coin = Try the coin
