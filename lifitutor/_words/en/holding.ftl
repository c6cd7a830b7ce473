holding-from-now = From now on, what { $source } says holds whenever it applies.
holding-source-gone = This effect lasts as long as { $source }, which is not in play, so nothing happens.
holding-forbids = Because of { $source }, { $whom } cannot { $what }{ $partly ->
        [1] , in the cases that the card names
       *[other] { "" }
    }.
holding-grants = Because of { $source }, { $own ->
        [1] each mercenary of { $whom }
       *[other] { $whom_count ->
            [1] { $whom }
           *[other] each of { $whom }
        }
    } { $what }.
holding-swaps = { $source } swaps the attack and defence of { $whom }.
holding-alters = { $source } { $how ->
        [add] raises
        [lower] lowers
        [set] sets
        [multiply] multiplies
        [halve] halves
       *[other] limits
    } { $what } of { $whom }{ $how ->
        [halve] { "" }
        [set] { " " }to { $number }
        [at_most] { " " }to { $number }
       *[other] { " " }by { $number }
    }.
holding-stat-attack = the attack
holding-stat-defence = the defence
holding-stat-move = the move
holding-stat-dice = the numbered dice
holding-stat-reach = the reach
holding-stat-battles = the battles a turn
holding-stat-moves = the moves a turn
holding-stat-lifi = the lifi in a throw
holding-stat-hand_limit = the hand limit
holding-stat-hand_of = the limit on { $suit } in the hand
holding-stat-summons = the summons a turn
holding-stat-prophecies = the prophecies a turn
holding-knack-wins_ties = wins ties
holding-knack-loses_ties = loses ties
holding-knack-wins_battles = wins every battle
holding-knack-must_attack = must attack if it can
holding-knack-walks_past = is not held by enemies
holding-knack-lifi_on_tower = may use lifi on towers too
holding-knack-keeps_aggression = does not spend its aggression
holding-usual = { $source } does not say for how long, so the effect lasts until the end of { $longer ->
        [1] the opponent’s coming turn
        [2] the turn after the opponent’s
       *[other] this turn
    }.
holding-of = { " " }of { $side }
holding-lasts-turn = The effect of { $source } lasts until the end of this turn.
holding-lasts-card = The effect lasts as long as { $source } is in play.
holding-lasts-to_end = The effect of { $source } lasts until the end of the next { $count ->
        [1] turn
       *[other] { $count } turns
    }{ $whose }.
holding-lasts-to_start = The effect of { $source } lasts until the start of { $count ->
        [1] the next turn
       *[other] the last of the next { $count } turns
    }{ $whose }.
holding-lasts-next_turn = The effect of { $source } will hold only in the next turn{ $whose }.
holding-lasts-battle = The effect of { $source } holds for one battle: the one under way, or else the next.
holding-lasts-move = The effect of { $source } holds for one move: the one under way, or else the next.
holding-lasts-for_good = The effect of { $source } does not run out.
holding-last-turn = The effect of { $source } holds in this turn, and ends with it.
holding-turn-counted = Another turn is counted for the effect of { $source }.
holding-over = The effect of { $source } ends.
holding-attached = { $card } is attached to { $bearer }, and stays in play as long as that mercenary does.
holding-not-attachable = { $source } is not a prophecy in play, so it is attached to nobody.
holding-detached = { $bearer } has left play, so { $card } goes to the grave.
holding-taken = Because of { $source }, { $card } comes under the control of { $side }{ $walks ->
        [1] , stays where it is and turns round
       *[other] { "" }
    }.
holding-given-back = { $card } goes back under the control of { $side }.
holding-nothing-to-swap = { $source } does not find a card on each side to exchange.
holding-own-grave = { $card } belongs to { $side }, and goes to that grave: graves are not mixed.
holding-drawback-stays = { $source } does not say for how long, so what follows holds as long as the mercenary that it brought in.
holding-bonus-stays = { $source } does not say for how long, and the battle phase is past: the bonus stays.
