fire-order = The active player’s abilities fire first, and each player’s in the order that they came into play: { $cards }.
fire-loop = { $card } would fire again with nothing changed, for ever, so the loop stops here.
fire-now = { $card } is activated{ $timing ->
        [if_summoned] : “if summoned”
        [if_destroyed] : “if destroyed”
        [if_discarded] : “if discarded”
        [if_sacrificed] : “if sacrificed”
        [if_wins] : “if it wins a battle”
        [each_own_turn] : “each of your turns”
        [each_turn] : “each turn”
       *[other] { "" }
    }.
fire-lapses = { $card } has left play before its turn to fire, so it does not.
fire-must-pay = { $card } fires by itself, so { $side } has to pay its cost.
