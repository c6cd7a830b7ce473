game-stops-at-end = { $card } stops on the last square of its route and loses the rest of the move.
game-not-won-yet = { $card } is on the last square of its route, but that is not enough to win.
game-wins = { $card } passes the end of its route: { $side } wins.
game-wins-reach = { $side } has reached the end of their route and wins.
game-arrives = { $card } passes the end of its route. { $side }’s arrivals: { $count } of { $goal }.
game-leaves = One that arrives is out of the game, so { $card } leaves the board.
game-wins-arrive = { $card } passes the end of its route{ $goal ->
        [1] { "" }
       *[other] , which makes { $count } arrivals
    }: { $side } wins.
game-wins-towers = { $side } holds { $count ->
        [one] an enemy tower with no enemy on it
       *[other] { $count } enemy towers with no enemy on them
    }, and wins.
game-fallen = { $side }’s fallen: { $count } of { $goal }.
game-wins-fallen = { $side }’s opponent has lost { $count ->
        [one] a mercenary
       *[other] { $count } mercenaries
    }: { $side } wins.
game-both-win = Both players would win at once: { $side } prevails, as it is their turn.
game-off-route = Square { $square } is not on { $side }’s route, so { $card } cannot go there.
game-stranded = { $card } is on square { $square }, off { $side }’s route: from there it can go neither forward nor back.
game-restarts = { $card } is off { $side }’s route, so it starts again from the first square.
game-rolls = { $card } rolls { $count ->
        [one] a die and adds it
       *[other] { $count } dice and adds them
    } to its total.
game-dice-due = This battle takes { $count ->
        [one] one die,
       *[other] { $count } dice, the attacker’s first, each
    } from 1 to { $number }.
game-no-aggression = Aggression does not count for the { $role }, so { $card } does not use it.
game-no-lifi = Lifi do not count for the { $role }, so { $side } spends none.
game-lifo-spent = { $side }’s { $face } lifo is worth +{ $count } in this battle.
game-hand-limit = { $side } holds { $count } { $suit }, and in this game the limit for that hand is { $limit }, not 4.
game-rule-stands = Rule { $rule } is neither a card nor a move, so { $source } does not annul it.
game-reworded = In the club’s text, rule { $rule } says: “{ $text }”. We apply a version that is worded otherwise, and no judge has yet said that the two mean the same.

game-not-squares = “{ $value }” does not name squares. Write a number, or a stretch such as 1-20 (or 20-1, to count down).
game-route-short = { $side }’s route needs at least two squares.
game-route-twice = { $side }’s route has square { $square } twice. A route has no forks and never comes back on itself: on a ring it ends on the square before its start.
game-home-shared = Square { $square } is in both players’ home: it can be one player’s, or nobody’s.
game-tower-at-end = There cannot be a tower on square { $square }: { $side }’s route begins or ends there.
game-tower-unowned = The tower on square { $square } is on nobody’s ground, but the rules speak of one’s own towers and the enemy’s. Say whose square it is, under “home”.
game-square-unreached = No route goes through square { $square }, so it cannot be a tower or a special square.
game-addend-repeated = “{ $addend }” can count { $count ->
        [one] only once
       *[other] at most { $count } times
    } for each fighter.
game-one-way-each = Each item of the victory must give one way to win: arrive, towers or fallen. Any one of them wins.
game-way-twice = This way to win is given twice.
game-too-few-towers = { $side } cannot win with { $goal ->
        [one] an enemy tower
       *[other] { $goal } enemy towers
    }: their route has { $count ->
        [0] none
       *[other] only { $count }
    }.
game-rule-is-a-power = The engine applies only rules that hold always, in each turn, or whenever something happens. It cannot read this one so.
game-rule-of-a-card = It reads as the text of a single mercenary. Say which mercenaries or which players it is about.
game-rule-whose = It is not clear which player is to do it, or to choose. Say so with “each player” or “its owner”.
game-rule-is-text = Rule { $rule } stays text, and the engine does not apply it. { $cause }

game-say-squares = The board has { $count } squares.
game-say-route = { $side }’s route: { $stretches }.
game-say-homes = Red’s ground: { $red }. Blue’s ground: { $blue }.
game-say-towers = { $towers_count ->
        [0] There are no towers.
        [one] The tower is on square { $towers }.
       *[other] The towers are on squares { $towers }.
    }
game-say-attack = its attack
game-say-defence = its defence
game-say-aggression = its aggression (if used)
game-say-lifi = the lifi spent
game-say-die = { $count ->
        [one] a die
       *[other] { $count } dice
    }
game-say-battle = The attacker counts { $attacker }; the defender counts { $defender }. { $count ->
        [0] Lifi do not count
       *[other] Each lifo is worth { $count }
    }. The lower total loses.
game-say-victory = You win when { $ways }.
game-say-or = { $first }, or { $rest }
game-say-win-arrive = { $count ->
        [one] one of your mercenaries has passed the end of its route
       *[other] { $count } of your mercenaries have passed the end of their route
    }
game-say-win-towers = you hold { $count ->
        [one] an enemy tower with no enemy on it
       *[other] { $count } enemy towers with no enemy on them
    }
game-say-win-fallen = { $count ->
        [one] an enemy mercenary has
       *[other] { $count } enemy mercenaries have
    } been destroyed
game-square-how-long = Say for how long, such as “until your next turn”.
