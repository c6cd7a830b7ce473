effect-limit_summons = { $source } limits { $side } to { $count ->
        [1] 1 summon
       *[other] { $count } summons
    } { $span ->
        [card] a turn, for as long as it is in play
        [turn] in this turn
       *[other] in a turn
    }.
effect-limit-length = The limit holds until { $side } next ends a turn.
effect-holds-for-later = { $source } has no mercenary to act on for now.
effect-protect = { $source } protects { $cards }{ $span ->
        [card] , for as long as it is in play
       *[other] { "" }
    }.
effect-block = { $source } blocks { $cards }: no moving forward and no attacking { $span ->
        [upkeeps] for the turns stated
        [card] while it is in play
        [turn] in this turn
       *[other] until the end of the owner’s next turn
    }.
effect-give_attack = { $source } gives { $cards } +{ $count } attack { $span ->
        [upkeeps] for the turns stated
        [card] while it is in play
       *[other] until the turn ends
    }.
effect-give_defence = { $source } gives { $cards } +{ $count } defence { $span ->
        [upkeeps] for the turns stated
        [card] while it is in play
       *[other] until the turn ends
    }.
effect-protection-no-help = { $card } is protected, but protection only stops destruction and sacrifice.
effect-target-gone = { $source } can no longer reach { $targets }, so that effect does nothing.
effect-advance = { $source } urges { $cards } forward by { $count }.
effect-push_back = { $source } pushes { $cards } back by { $count }.
effect-both_draw = { $side } activated { $source }, so { $side } draws first and { $other } second.
effect-discard = { $count ->
        [0] { $side } has no card that { $source } could make them discard
        [1] { $source } makes { $side } discard 1 card
       *[other] { $source } makes { $side } discard { $count } cards
    }.
effect-gain = { $source } gives { $side } { $count } { $face } { $count ->
        [1] lifo
       *[other] lifi
    }.
effect-cannot-advance = Not even a card moves { $card } forward while it is blocked or held.
effect-no-annul = Protecting is not annulling: { $source } does not stop { $what }.
effect-by_hand = The effect of { $source } is to be applied by hand: only its timing, cost and annulment are ruled on here.
effect-bar = Because of { $source }, { $side } cannot { $verb ->
        [bar_prophecies] play prophecies
        [bar_summons] summon
       *[other] attack
    }{ $span ->
        [card] { " " }while that card is in play
        [turn] { " " }in this turn
       *[other] { "" }
    }.
effect-barred = { $side } cannot { $verb ->
        [bar_prophecies] play prophecies
        [bar_summons] summon
       *[other] attack
    }: { $source } forbids it.
effect-counts-upkeeps = The effect of { $source } lasts { $count ->
        [1] until the next upkeep
       *[other] for { $count } upkeeps
    } of { $side }.
effect-upkeeps-over = The effect of { $source } has had its turns, and ends.
effect-draw-count = { $side } must name a deck for each card to be drawn: { $count } in all.
effect-draw-chosen = The card does not say which deck to draw from, so { $side } chooses.
effect-no-piece = { $source } finds no { $piece ->
        [trap] trap
       *[other] lasting card
    } to act on.
effect-holds-for-later-cards = { $source } has no card to protect for now.
effect-wins = { $card } has won the battle, which counts for its power in attack and defence alike.
