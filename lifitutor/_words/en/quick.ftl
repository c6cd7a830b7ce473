quick-title = Quick verdict
quick-intro = Put the dispute in one sentence, and we play it out on the smallest table.
quick-ask-what = What is the dispute about?
quick-ask-does = What does it do?
quick-ask-to = { $does ->
        [lay] Where?
        [fight] Where?
        [fire] When?
        [protect] Whom, and from what?
        [annul] What does it annul?
       *[other] To whom, or to what?
    }
quick-ask-turn = In whose turn?
quick-progress = Question { $number } of { $count }
quick-change = Change: { $phrase }
quick-change_hint = Tap a part of the sentence to change it.
quick-not_offered = The link describes a dispute that is not offered here. Carry on from this question.
quick-no_fit = Does your dispute not fit in a sentence?
quick-empty_bench = Set it up on the judge’s bench
quick-open_bench = Open on the bench
quick-again = New dispute
quick-why = Why
quick-certainty = How certain it is
quick-supposed = The cards that we supposed
quick-supposed_note = If the real card says something else, the verdict may differ: try it on the bench.
quick-square_named = Square { $square }
quick-whole = All that happens, in order
quick-table_after = The table afterwards

## The sentence, piece by piece

quick-what-prophecy = A prophecy
quick-what-power = A mercenary’s power
quick-what-trap = A trap
quick-what-square = A special square
quick-what-lifo = A lifo
quick-does-destroy_one = singles out and destroys
quick-does-destroy_two = destroys, as one of two,
quick-does-destroy_all = mass-destroys
quick-does-sacrifice = sacrifices as its cost
quick-does-force = makes the opponent sacrifice
quick-does-annul = annuls
quick-does-protect = protects
quick-does-block = blocks
quick-does-push = pushes back
quick-does-advance = advances
quick-does-lay = may be laid
quick-does-fire = goes off
quick-does-fight = may be spent in a battle
quick-pick-destroy_one = Destroys one
quick-pick-destroy_two = Destroys two
quick-pick-destroy_all = Destroys all
quick-pick-sacrifice = Costs a sacrifice
quick-pick-force = Forces a sacrifice
quick-pick-annul = Annuls
quick-pick-protect = Protects
quick-pick-block = Blocks
quick-pick-push = Moves back
quick-pick-advance = Moves forward
quick-pick-lay = Is laid
quick-pick-fire = Goes off
quick-pick-fight = Is spent in a battle
quick-to-normal = a normal mercenary
quick-to-special = a special mercenary
quick-to-protected = a protected mercenary
quick-to-protected_special = a protected special
quick-to-blocked = a blocked mercenary
quick-to-enemy = an enemy mercenary
quick-to-own = a friendly mercenary
quick-to-nobody = a mercenary that is not there
quick-to-special_to_tower = a special onto an empty tower
quick-to-prophecy = a prophecy
quick-to-power = a power
quick-to-annul = another annul
quick-to-protection = a “protect” just played
quick-to-trap = a trap going off
quick-to-square = a special square
quick-to-skip_turn = one’s own Skip turn lifo
quick-to-face = a lifo just thrown
quick-to-summon = a summon
quick-to-move = a move by the dice
quick-to-attack = an attack
quick-to-from_destruction = a mercenary from a single destruction
quick-to-from_mass = a special from a mass destruction
quick-to-from_sacrifice = a mercenary from a forced sacrifice
quick-to-from_trap = a mercenary from a trap
quick-to-from_battle = a mercenary from a lost battle
quick-to-from_block = a mercenary from a block
quick-to-on_free = on a free square of one’s own half
quick-to-on_enemy_half = on a free square of the opponent’s half
quick-to-on_tower = on a tower
quick-to-on_special = on a special square
quick-to-on_occupied = where a mercenary stands
quick-to-on_trap = where there is another trap
quick-to-on_plain = on an ordinary square
quick-to-by_lifo = when reached by a lifo
quick-to-again = a second time
quick-to-after_another = after another special square
quick-to-kept_lifo = a lifo in the opponent’s table, with no battle,
quick-to-spent_lifo = a lifo spent in a battle
quick-turn-own = { $what ->
        [square] in the turn of whoever lands on it
       *[other] in its own player’s turn
    }
quick-turn-other = in the opponent’s turn
quick-turn-any_time = in the opponent’s turn, if it says “any time”
quick-lands-move = The mercenary gets there by the dice
quick-lands-use = The mercenary is pushed there by a Back lifo
quick-role-own = Its player is attacking
quick-role-other = Its player is defending
quick-turn_silent = The card does not say “any time”

## The answer

quick-yes = Yes
quick-no = No
quick-result-destroy = { $done ->
        [1] The mercenary is destroyed.
       *[other] The mercenary is not destroyed.
    }
quick-result-sacrifice = { $done ->
        [1] The mercenary is sacrificed.
       *[other] No sacrifice is made.
    }
quick-result-force = { $done ->
        [1] The opponent must sacrifice it.
       *[other] The opponent does not sacrifice it.
    }
quick-result-annul = { $done ->
        [1] It is annulled.
       *[other] It is not annulled.
    }
quick-result-protect = { $done ->
        [1] The mercenary is saved.
       *[other] The mercenary is hit all the same.
    }
quick-result-block = { $done ->
        [1] It is blocked.
       *[other] It is not blocked.
    }
quick-result-push = { $done ->
        [1] The mercenary goes back.
       *[other] The mercenary does not go back.
    }
quick-result-advance = { $done ->
        [1] The mercenary goes forward.
       *[other] The mercenary does not go forward.
    }
quick-result-lay = { $done ->
        [1] The trap is laid.
       *[other] The trap is not laid.
    }
quick-result-fire = { $done ->
        [1] The square goes off.
       *[other] The square does not go off.
    }
quick-result-fight = { $done ->
        [1] The lifo counts in the battle.
       *[other] The lifo cannot be spent.
    }
quick-in_vain = { $what ->
        [power] The power may be used, but does not achieve this.
        [lifo] The lifo may be spent, but does not achieve this.
       *[other] The card may be played, but does not achieve this.
    }
quick-no_rule = No rule stands in the way: the card does what it says.
quick-refused = The attempt is refused.
quick-burned = { $cards_count ->
        [one] What is more, the card “{ $cards }” is burned.
       *[other] What is more, { $cards } are burned.
    }
quick-fate = { $side }’s { $card }: { $place }
quick-same_answer = Under another reading the details change, but not the answer.
quick-other_answer = Under another reading the answer is the opposite.

## Names of the supposed cards

quick-card-prophecy = Prophecy
quick-card-first = First prophecy
quick-card-enemy_prophecy = Enemy prophecy
quick-card-spare = Top card
quick-card-second_spare = Next card
quick-card-trap = Trap
quick-card-enemy_trap = Enemy trap
quick-card-holder = Mercenary with a power
quick-card-normal = Normal mercenary
quick-card-special = Special mercenary
quick-card-protected = Protected mercenary
quick-card-protected_special = Protected special
quick-card-blocked = Blocked mercenary
quick-card-enemy = Enemy mercenary
quick-card-own = Friendly mercenary
quick-card-other = Second mercenary
