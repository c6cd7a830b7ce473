edge-searching = Trying the cards
edge-no-room = The board needs three plain squares on each side’s route to try cards on.
edge-often = { $times ->
        [0] not seen in random play
       *[other] { $times } a game
    }
edge-alike = Also with: { $cards }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }.
edge-found = Cases that the text does not settle: { $count }. Cards tried: { $examined }. Loops: { $loops }. Random games played to count how often each comes up: { $games }. Their players try nothing that is forbidden.
edge-sampled = With so many cards only a sample of the pairs was tried: { $tried } of { $pairs }. Every card was also tried alone.
edge-unread = { $count ->
        [1] One card was left out, since its text is not understood.
       *[other] { $count } cards were left out, since their texts are not understood.
    }
edge-to-rulings = Rulings
edge-rulings = Rulings on this card
edge-rulings-intro = The engine has played it against towers, squares, traps, throws and the other cards. What goes for every card is left out.
edge-rulings-sample = Only { $count } of the other cards were tried.
edge-rulings-none = Nothing was found that goes for this card in particular.
edge-rulings-unread = Its text is not understood, so the engine cannot try it.
edge-settled = Settled
edge-open = Not settled by the text
edge-placed = { $card } ({ $side }), { $where }{ $tower ->
        [0] { "" }
       *[other] { " " }(a tower)
    }
