action-Throw = { $side } throws the lifi: { $faces }
action-Summon = { $side } summons { $card }{ $place ->
        [0] { "" }
       *[other] { " " }onto square { $place }
    }
action-Play = { $side } plays { $card }{ $details }
action-UsePower = { $side } uses the power of { $card }{ $details }
action-detail-targets = { " " }on { $targets }
action-detail-square = { " " }on square { $square }
action-detail-pay = , paying with { $cards }
action-detail-hidden = , keeping it hidden
action-RollDice = { $side } rolls the dice: { $dice }
action-Move = { $side } moves { $card } with a roll of { $dice }
action-UseLifo = { $side } spends one { $face } lifo{ $details }
action-Attack = { $side } attacks { $defender } with { $attacker }
action-UseAggression = { $side } uses the aggression of { $card }
action-EndTurn = { $side } ends the turn
action-Mix = { $side } mixes the { $piles ->
        [graves] graves
       *[other] decks
    } together
action-Register = { $side } shows the judge a deck list: { $cards }
action-Pass = Nobody answers
action-Reroll = { $side } rerolls { $face } and gets { $result }
action-Toss = { $side } calls the coin { $won ->
        [1] right
       *[other] wrong
    }
action-CopyFace = { $side } copies { $face }
action-MultiplyFace = { $side } doubles { $face }
action-ChooseDraw = { $side } draws from the { $suits_count ->
        [1] deck
       *[other] decks
    } of { $suits }
action-ChooseSwap = { $side } swaps { $card }
action-ChooseDiscard = { $side } discards { $cards_count ->
        [0] nothing
       *[other] { $cards }
    }
action-ChooseSacrifice = { $side } sacrifices { $cards_count ->
        [0] nobody
       *[other] { $cards }
    }
action-ChooseTarget = { $side } chooses { $cards }
action-ChooseFace = { $side } chooses to annul { $face }
action-ChooseSquare = { $side } chooses square { $square }
action-Occupy = { $side } { $stay ->
        [1] occupies
       *[other] leaves
    } the tower
action-DeclareWinner = { $tie ->
        [1] The players call it a tie
       *[other] The players say that { $winner } has won
    }
action-detail-against-card = { " " }against { $card }
action-ChooseOption = { $side } chooses: { $option }
action-Shuffle = The cards are shuffled
action-no-card = { $side } chooses no card
action-at-random = Chance picks
action-face = { $side } chooses { $face }
action-coin = { $side } tosses the coin: { $won ->
        [1] heads
       *[other] tails
    }
action-Play-answer = { $side } answers { $what } with { $card }{ $details }
action-UsePower-answer = { $side } answers { $what } with the power of { $card }{ $details }
