goal-goal = Goal
goal-suppose = We assume:
goal-other-premises = { $count ->
        [1] and one more
       *[other] and { $count } more
    }
goal-moves = Your moves
goal-history = Everything that happened
goal-phase = Phase { $number } of 6 · { $phase }
goal-hint = { $taken ->
        [0] A hint
       *[other] Another hint
    }
goal-tip = Hint:
goal-retry = Try again
goal-restart = Start again
goal-drop = Put the card down
goal-tap-square = Now tap a square of the track.
goal-won = You did it!
goal-lost = The goal is now out of reach.
goal-slip = The move that lost it: “{ $move }”.
goal-lacks = Still needed: { $what }.
goal-lacks-draws = one draw each, in this order: { $sides }
goal-lacks-cards = { $cards } { $part ->
        [hand] in the hand
        [deck] in the deck
        [grave] in the grave
        [spent] with the aggression spent
        [registered] in an accepted list
       *[in_play] in play
    }
goal-lacks-none = { $part ->
        [hand] no card in { $side }’s hand
        [deck] no card in { $side }’s decks
        [grave] no card in { $side }’s grave
        [spent] no aggression spent
        [registered] no list shown
       *[in_play] no card of { $side }’s in play
    }
goal-lacks-lifi = { $count ->
        [0] no { $face } lifo
        [1] one { $face } lifo
       *[other] { $count } { $face } lifi
    } for { $side }
goal-lacks-square = { $card } on square { $square }
goal-lacks-anyone = a mercenary on square { $square }
goal-lacks-hand-size = { $count ->
        [1] one card
       *[other] { $count } cards
    } in hand
goal-lacks-skips = { $count ->
        [0] no turn
        [1] one turn
       *[other] { $count } turns
    } to skip
goal-refused = That move will not do.
goal-what-if = It is too late for this: “{ $move }”.
goal-switched = This works only under another reading, which we accept:
goal-bad-line = The moves in this address cannot be played, so the level starts afresh.

goal-move-Throw = Throw the lifi
goal-move-Summon = Summon { $card }{ $place ->
        [0] { "" }
       *[other] { " " }onto square { $place }
    }
goal-move-Play = Play { $card }{ $details }
goal-move-UsePower = { $card }’s power{ $details }
goal-move-Move = Dice: move { $card } by { $steps }
goal-move-UseLifo = { $face } lifo{ $details }
goal-move-Attack = Attack { $defender } with { $attacker }
goal-move-UseAggression = { $card }’s aggression
goal-move-EndTurn = End the turn
goal-move-Mix = Mix the { $piles ->
        [graves] graves
       *[other] two decks
    }
goal-move-Register = { $cards }
goal-move-Pass = { $moment ->
        [coin] Try the coin
        [battle] Fight as you are
        [own] Carry on
       *[other] Let it go
    }
goal-move-Reroll = Reroll { $face }
goal-move-CopyFace = Copy { $face }
goal-move-MultiplyFace = Double { $face }
goal-move-ChooseDraw = Draw { $suit ->
        [mercenary] { $count ->
            [1] a mercenary
           *[other] { $count } mercenaries
        }
        [prophecy] { $count ->
            [1] a prophecy
           *[other] { $count } prophecies
        }
       *[both] from both decks
    }
goal-move-ChooseSwap = Swap { $card }
goal-move-ChooseDiscard = Discard { $cards }
goal-move-ChooseSacrifice = Sacrifice { $cards }
goal-move-ChooseTarget = Choose { $cards }
goal-move-ChooseFace = Annul { $face }
goal-move-ChooseSquare = Square { $square }
goal-move-Occupy = { $stay ->
        [1] Stay on the tower
       *[other] Leave the tower
    }

goal-given-aggression = aggression adds to the value
goal-given-battle = the higher of attack and defence wins a battle
goal-given-blocking = whoever is blocked cannot advance
goal-given-kept_lifi = Forward and Back are worth one square
goal-given-landing = any movement sets off the square where it ends
goal-given-lasting = a chip comes off at each of your upkeeps
goal-given-lifi = lifi that act on the hand are compulsory, and worth one card
goal-given-moving = you move by the sum of the dice
goal-given-multiplier = the Multiplier doubles the discard
goal-given-reroll = a Reroll throws any one lifo again
goal-given-reviving = the recovered go to your hand, the revived to your first square or a tower of yours
goal-given-summoning = you summon onto your first square or a tower of yours
goal-given-towers = leaving a tower is one step forward
goal-given-traps = a trap goes off only once
goal-given-triggers = powers fire in order of arrival
goal-given-answers = an answer takes effect first
goal-given-effect_length = a bonus lasts for the turn
goal-given-tower_siege = an invader can be pushed off your tower
goal-why = The rule at work
goal-read-as = Our reading:
