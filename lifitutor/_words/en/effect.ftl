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
effect-block = { $source } blocks { $cards }{ $span ->
        [upkeeps] { " " }for the turns stated
        [card] { " " }while it is in play
        [turn] { " " }in this turn
       *[other] { "" }
    }.
effect-give_attack = { $source } gives { $cards } +{ $count } attack{ $span ->
        [upkeeps] { " " }for the turns stated
        [card] { " " }while it is in play
        [turn] { " " }in this turn
       *[other] { "" }
    }.
effect-give_defence = { $source } gives { $cards } +{ $count } defence{ $span ->
        [upkeeps] { " " }for the turns stated
        [card] { " " }while it is in play
        [turn] { " " }in this turn
       *[other] { "" }
    }.
effect-protection-no-help = { $card } is protected, but protection only stops destruction and sacrifice.
effect-target-gone = { $source } can no longer reach { $targets }, so that effect does nothing.
effect-advance = { $source } urges { $cards } forward by { $count }.
effect-push_back = { $source } pushes { $cards } back by { $count }.
effect-return_to_hand = { $source } returns { $card } to the hand of { $side }.
effect-return_to_hand-spent = Going back to the hand does not give { $card } its aggression again.
effect-unblock = { $source } unblocks { $card }.
effect-unblock-fails = { $source } cannot unblock { $card }, because the block of { $blocker } goes on holding.
effect-unprotect = { $source } removes the protection from { $card }.
effect-unprotect-fails = { $source } cannot remove the protection from { $card }, because that of { $blocker } goes on holding.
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
effect-source-resolves = { $card } has left play in the meantime, but its power still takes effect.
effect-source-lapses = { $card } has left play in the meantime, so its power does nothing.
effect-returned-hit = { $cards } left the board and came back in the meantime, but { $what } still applies.
effect-returned-missed = { $cards } left the board and came back in the meantime, so { $what } no longer applies there.
effect-partial = { $source } cannot do all that it says, so it does as much as it can.
effect-whole-turns = The first upkeep comes before { $source } has cost anyone a turn, so it does not count.
effect-bonus-length = The bonus lasts until the turn ends.
effect-block-stops = A blocked mercenary cannot move forward{ $stops ->
        [move_only] , though it may attack
       *[other] { " " }or attack
    }{ $span ->
        [usual] , until the end of its owner’s next turn
       *[other] { "" }
    }.
effect-upkeep-counted = The effect of { $source } has one upkeep fewer to run.
effect-silenced-in-answer = The power of { $card } was silenced before it could take effect, so nothing comes of it.
