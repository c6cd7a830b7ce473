exercise-title = A drill on rule { $rule }
exercise-yes = Yes
exercise-no = No

exercise-worded = { $card } (“{ $wording }”)
exercise-special = { $card } (a special)
exercise-owned = { $side }’s { $card }
exercise-place-plain = on square { $square }
exercise-place-special = on special square { $square }
exercise-place-tower = on tower { $square }, which is { $side }’s
exercise-place-first = on square { $square }, { $side }’s first

## The table

exercise-turn = It is { $side }’s turn.
exercise-phase = { $phase ->
        [throw] { $side }’s turn is beginning.
        [play] { $side } is in the phase for summoning and playing cards.
        [battle] It is { $side }’s turn, just after the move.
       *[end] { $side }’s turn is about to end.
    }
exercise-before-throw = { $side }’s turn is beginning: the lifi have not been thrown yet.
exercise-after-battle = { $side } has already fought this turn, without moving.
exercise-picks-up-lifi = { $side } picks up the lifi.
exercise-nothing-pending = { $side } is doing nothing, and no effect is pending.
exercise-has-field = { $side } has { $cards } on the board.
exercise-has-grave = { $side } has { $cards } in the grave.
exercise-has-summoned = This turn { $side } has already summoned { $cards }.
exercise-has-lifi = { $side } has { $count ->
        [1] one { $face } lifo
       *[other] { $count } { $face } lifi
    } in the table.
exercise-no-lifi = { $side } has no lifi in the table.
exercise-no-hand = { $side } has no cards in hand.
exercise-no-mercenaries = { $side } has no mercenaries on the board.
exercise-no-buried = { $side } has no mercenaries in the grave.
exercise-only-card = The only card in { $side }’s hand is { $card }.
exercise-only-in-play = { $side } has only { $card } on the board.
exercise-only-in-field = { $side } has { $card } on the board, and an empty grave.
exercise-only-in-grave = { $side } has { $card } in the grave, and nobody on the board.
exercise-hand-size = { $side } has { $count ->
        [0] no cards
        [1] just one card
       *[other] { $count } cards
    } in hand.
exercise-field-size = { $side } has { $count ->
        [1] just one mercenary
       *[other] { $count } mercenaries in all
    } on the board.
exercise-hands = { $side } holds { $mercenaries ->
        [1] one mercenary
       *[other] { $mercenaries } mercenaries
    } and { $prophecies ->
        [1] one prophecy
       *[other] { $prophecies } prophecies
    }.
exercise-hands-named = { $side } holds { $mercenaries_count ->
        [one] the mercenary
       *[other] the mercenaries
    } { $mercenaries }, and { $prophecies_count ->
        [one] the prophecy
       *[other] the prophecies
    } { $prophecies }.
exercise-deck = { $side }’s { $suit_id ->
        [mercenary] mercenary
       *[prophecy] prophecy
    } deck has, from the top, { $cards }.
exercise-deck-left = { $side }’s mercenary deck { $count ->
        [0] has run out
        [1] has one card left
       *[other] has { $count } cards left
    }.
exercise-crowd = { $cards } { $cards_count ->
        [1] is
       *[other] are
    } on square { $square }.
exercise-together = { $card } and { $enemy } are together { $place }.
exercise-trap-at = { $side } has laid { $card } on square { $square }.
exercise-special-square = Special square { $square } says “{ $wording }”.
exercise-blocked = { $card } is blocked.
exercise-protected = { $card } is protected.
exercise-spent = { $card } has aggression { $count }, and used it a few turns ago.
exercise-unspent = { $card } has aggression { $count }, and did not use it in earlier battles.

## What the players try

exercise-does-card = { $side } plays { $card }.
exercise-does-card-at = { $side } plays { $card } on { $target }.
exercise-does-power = { $side } uses the power of { $card }.
exercise-does-power-at = { $side } uses the power of { $card } on { $target }.
exercise-answers-card = { $side } answers with { $card }.
exercise-answers-card-at = { $side } answers with { $card } on { $target }.
exercise-answers-power = { $side } answers with the power of { $card }.
exercise-answers-power-at = { $side } answers with the power of { $card } on { $target }.
exercise-answers-cards = { $side } answers with { $cards }.
exercise-answers-powers = Meanwhile { $side } tries to use the { $cards_count ->
        [one] power
       *[other] powers
    } of { $cards }.
exercise-power-against = { $side } uses the power of { $card } against that of { $target }.
exercise-against-square = Hoping to stop the square’s effect, { $side } { $suit_id ->
        [mercenary] uses the power of
       *[prophecy] plays
    } { $card }.
exercise-against-skip = To be rid of Skip Turn, they play { $card }.
exercise-pays-discarding = They pay by discarding { $card }.
exercise-pays-sacrificing = They want to pay by sacrificing { $card }.
exercise-keeps-shown = The card { $way ->
        [1] is laid face up on the table
        [2] is left face up beside the track
       *[3] is put where { $other } can read it
    }.
exercise-keeps-hidden = The card { $way ->
        [1] is laid face down on the table
        [2] is tucked under the lifi table
       *[3] is kept where { $other } cannot see it
    }.
exercise-lays = { $side } wants to lay { $card } { $place }.
exercise-first-square-that-may = They try squares { $squares } in that order until one is allowed.
exercise-first-that-may = They want a mercenary on their tower { $square }, and try { $cards } in that order until one is allowed.
exercise-summons = { $side } wants to summon { $card }.
exercise-summons-on-tower = { $side } wants to summon { $card } onto their own empty tower { $square }.
exercise-moves = { $side } rolls { $total } and moves { $card } from square { $origin } to { $square }.
exercise-would-move = { $side } rolls { $total } and wants to move { $card } from square { $origin } to { $square }.
exercise-uses = { $side } wants to spend a { $face } lifo on { $card }.
exercise-there-and-back = { $side } spends a { $first } lifo and then a { $second } lifo on { $card }, which brings it back there.
exercise-lands-too = So { $card } lands on { $square } too.
exercise-erases = With no battle going on, { $side } wants to spend a { $face } lifo to erase one { $erased } lifo.
exercise-attacks = { $side } attacks { $enemy } (defence { $defence }) with { $card } (attack { $attack }).
exercise-wants-lifi = They would like to add { $count ->
        [one] one { $face } lifo
       *[other] { $count } { $face } lifi
    }.
exercise-wants-aggression = They would like to add the aggression.
exercise-would-stay = After the battle they would like to keep the tower.
exercise-would-leave = After the battle they would like to leave the tower.
exercise-throws = { $side } throws the lifi.
exercise-would-throw = { $side } wants to throw the lifi.
exercise-throws-faces = { $side } throws the lifi: { $faces }.
exercise-guesses = They toss the coin and call it right.
exercise-rerolls = They want to reroll the Skip Turn die.
exercise-copies = They want to turn the Copy into { $face }.
exercise-draws-from-each = They want to draw one mercenary and one prophecy.
exercise-draws-from-one = They want to draw two { $suit_id ->
        [mercenary] mercenaries
       *[prophecy] prophecies
    }.
exercise-draws-there = They choose to draw from that deck.
exercise-wants-to-discard = They want to discard { $cards }.
exercise-ends-turn = { $side } declares the end of the turn.
exercise-mixes-graves = To make room, { $side } wants to shuffle their { $suit_id ->
        [mercenary] mercenary
       *[prophecy] prophecy
    } grave together with { $other }’s.
exercise-mixes-decks = For variety, { $side } wants to shuffle their { $suit_id ->
        [mercenary] mercenary
       *[prophecy] prophecy
    } deck together with { $other }’s.
exercise-registers = { $side } wants to play with these cards in the decks: { $cards }.

## The questions

exercise-ask-allowed = Is that allowed?
exercise-ask-forbidden = Do the rules forbid it?
exercise-ask-may = May that be done?
exercise-ask-without-fighting = Is that allowed without a fight first?
exercise-ask-burned = Is { $card } burned?
exercise-ask-takes-effect = Does { $card } take effect?
exercise-ask-annulled = Is the effect of { $card } annulled?
exercise-ask-buried = Does { $card } go to the grave?
exercise-ask-survives = Does { $card } stay on the board?
exercise-ask-enters = Does { $card } come onto the board?
exercise-ask-stays-buried = Does { $card } stay in the grave?
exercise-ask-kept-in-hand = Must { $card } stay in hand?
exercise-ask-taken-back = May { $side } take { $card } back into the hand?
exercise-ask-held = Does { $side } end up holding { $card }?
exercise-ask-in-deck = Does { $card } end up in the deck?
exercise-ask-ends-on = Does { $card } end up on square { $square }?
exercise-ask-stays-on = Must { $card } stay on square { $square }?
exercise-ask-stops-short = Must { $card } stop short?
exercise-ask-makes-room = Must { $card } make room?
exercise-ask-may-share = May { $card } stay where it is?
exercise-ask-goes-back = Does { $card } go back?
exercise-ask-must-stay = Is { $card } forced to occupy it?
exercise-ask-must-leave = Is { $card } forced to leave it?
exercise-ask-gains = Does { $side } gain the { $face } lifo?
exercise-ask-has-gained = By now, has { $side } gained the { $face } lifo?
exercise-ask-must-discard = Must { $side } discard now?
exercise-ask-discards = Must { $side } discard { $card }?
exercise-ask-discards-count = Must { $side } discard exactly { $count ->
        [1] one card
       *[other] { $count } cards
    }?
exercise-ask-pays-anyway = May { $side } pay with what there is?
exercise-ask-draws = Does { $side } draw the prophecy?
exercise-ask-draws-once = Does { $side } draw just one prophecy in all?
exercise-ask-draws-twice = Does { $side } draw two prophecies in all?
exercise-ask-draws-first = Does { $side } draw first?
exercise-ask-one-deck-only = Must both come from the same deck instead?
exercise-ask-one-from-each = Must one come from each deck instead?
exercise-ask-keeps-turn = Does { $side } play the turn?
exercise-ask-skips-turn = Does { $side } miss the turn?
exercise-ask-coin = Must { $side } still toss the coin?
exercise-ask-spared-coin = Is { $side } spared the coin toss?
exercise-ask-loses = Does { $side } lose the game?
exercise-ask-plays-on = Is { $side } still in the game?
exercise-ask-aggression-back = Can { $card } use its aggression again?
exercise-ask-stays-in-grave = Does { $card } stay in { $side }’s grave all the same?
exercise-ask-changes-grave = Can { $card } end up in { $other }’s grave that way?
exercise-ask-stays-in-deck = Does { $card } stay in { $side }’s deck all the same?
exercise-ask-changes-deck = Can { $side }’s { $card } end up in { $other }’s deck that way?

## Premises: each must hold whichever the answer is, and hint at neither

exercise-given-summon_cost = Summoning needs no Summon lifo.
exercise-given-summoning = Whoever is summoned enters on its player’s first square.
exercise-given-reviving = Whoever is recovered goes to the hand. Whoever is revived enters on its first square or, if it may, on a tower of its own.
exercise-given-battle = A battle compares attack with defence, and the lower is destroyed. A lifo that is spent adds 1.
exercise-given-aggression = Aggression, when it can be used, adds to the attack.
exercise-given-towers = Whoever leaves a tower moves one square on.
exercise-given-kept_lifi = A Forward or Back lifo is worth one square.
exercise-given-lifi = Each face of a throw counts by itself, and Discard is worth one card.
exercise-given-multiplier = The Multiplier applies to the Discard.
exercise-given-traps = A trap that goes off goes to the grave.
exercise-given-lasting = A card that lasts some turns loses a chip at each of its player’s upkeeps.
exercise-given-triggers = A power that fires by itself pays its cost if it can. If several fire together, the active player’s go first.
exercise-given-sacrifice = A mercenary cannot sacrifice itself for its own power.

## The command

exercise-bad-count = --count must be a number from 1 to { $most }, not { $value }.
exercise-not-a-folder = This is not a folder.
exercise-would-overwrite = This file exists, with other contents. Nothing was written: choose another folder or another seed.
exercise-unwritable = Cannot write here ({ $reason }).
exercise-written = Wrote { $count ->
        [1] one drill
       *[other] { $count } drills
    } on rule { $rule } to { $folder }.
exercise-no-more = Rule { $rule } has only { $count ->
        [one] one drill
       *[other] { $count } drills that really differ
    }.
exercise-no-such-rule = There is no rule “{ $value }”: give a number from 1 to { $last }.
exercise-no-drills-yet = Rule { $rule } has no drills yet.
exercise-no-level-yet = Rule { $rule } does not have this level yet.
exercise-given-answers = An answer takes effect before what it answers.
exercise-given-wrong_moment = A prophecy played at the wrong moment is burned.
exercise-given-misplaced_trap = A trap that cannot be laid stays in the hand.
exercise-given-partial_effect = An effect does as much as it can.
