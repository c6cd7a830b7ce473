## What a dispute is about

dispute-group-cards = Cards and powers
dispute-group-board = On the board
dispute-group-lifi = The lifi
dispute-group-turn = Turn, hands and decks
dispute-form-card = A prophecy or a power
dispute-form-annul = Annulling
dispute-form-protect = Protecting
dispute-form-cost = A cost or a sacrifice
dispute-form-discard = A discarded card
dispute-form-lasting = A lasting card
dispute-form-summon = Summoning
dispute-form-stop = Stopping on a square
dispute-form-leave = Going on without a battle
dispute-form-lay = Laying a trap
dispute-form-trap = A trap going off
dispute-form-square = A special square
dispute-form-fight = Lifi in a battle
dispute-form-tower = A captured tower
dispute-form-defeat = A lost battle
dispute-form-aggression = Aggression
dispute-form-skip = Skip Turn
dispute-form-multiplied = Discard and Multiplier
dispute-form-draw = Two Draws
dispute-form-copy = Copy
dispute-form-swap = Swap
dispute-form-erase = Erasing a lifo
dispute-form-step = Back and Forward
dispute-form-order = The order of the phases
dispute-form-upkeep = The upkeep
dispute-form-recur = “Each turn”
dispute-form-hand = The hand limit
dispute-form-mix = Mixing graves or decks
dispute-form-empty_deck = An empty deck
dispute-form-duplicate = Duplicates

## The question for each part

dispute-ask-form = What is the dispute about?
dispute-ask-asks = What do you want to know?
dispute-ask-by = Who does it?
dispute-ask-source = What is used?
dispute-ask-does = What does it say?
dispute-ask-says = Does it say when it is used?
dispute-ask-turn = In whose turn?
dispute-ask-target = On whom?
dispute-ask-whose = Whose mercenary is it?
dispute-ask-state = Is it protected or blocked?
dispute-ask-onto = Would it end up on a tower?
dispute-ask-answer = Does the opponent answer?
dispute-ask-counter = Is there a reply to the answer?
dispute-ask-annulled = What does it annul?
dispute-ask-ward = Whom does it protect?
dispute-ask-threat = From what?
dispute-ask-price = What does it cost?
dispute-ask-payment = What is it paid with?
dispute-ask-discarded = Which card is discarded?
dispute-ask-cause = Why is it discarded?
dispute-ask-lasting = Which card?
dispute-ask-display = Can the opponent see it?
dispute-ask-summoned = Who is summoned?
dispute-ask-place = Where?
dispute-ask-earlier = Were there earlier summons this turn?
dispute-ask-limit = Does a card limit the summons?
dispute-ask-mover = Who moves?
dispute-ask-spot = Which square does it land on?
dispute-ask-friends = Are any friendly mercenaries already there?
dispute-ask-enemies = Are any enemies there?
dispute-ask-leaver = Who wants to go on?
dispute-ask-held = Which square is it on?
dispute-ask-company = Is an enemy there?
dispute-ask-laid = Which trap?
dispute-ask-site = On which square?
dispute-ask-trap = What does the trap say?
dispute-ask-victim = Who reaches it?
dispute-ask-arrival = How does it get there?
dispute-ask-lander = Who reaches it?
dispute-ask-effect = What does the square say?
dispute-ask-fired = Had it gone off before?
dispute-ask-reply = Is there an attempt to avoid it?
dispute-ask-role = Attacking or defending?
dispute-ask-ground = Where is the battle?
dispute-ask-fighter = Who fights?
dispute-ask-winner = Who wins on the tower?
dispute-ask-loser = Who loses?
dispute-ask-aggressor = Which mercenary?
dispute-ask-since = What has happened to it since?
dispute-ask-remedy = What is done to avoid it?
dispute-ask-mercenaries = How many mercenaries are in hand?
dispute-ask-prophecies = How many prophecies are in hand?
dispute-ask-draws = What came up?
dispute-ask-copied = Which lifo is to be copied?
dispute-ask-found = Where is the lifo to be copied?
dispute-ask-beside = With which other lifo?
dispute-ask-swapped = Which card is swapped?
dispute-ask-block = Which lifo is spent?
dispute-ask-erased = Which lifo is to be erased?
dispute-ask-spent = Has the lifo been spent in a battle?
dispute-ask-step = Which lifo is spent?
dispute-ask-moved = On whom?
dispute-ask-first = What is done first?
dispute-ask-second = And what is done next?
dispute-ask-against = Compared with what?
dispute-ask-recurring = What does the card say?
dispute-ask-moment = At what moment?
dispute-ask-when = At what moment?
dispute-ask-piles = What is to be mixed?
dispute-ask-twin = Which card?
dispute-ask-decks = In which decks?

## The sentence, part by part

dispute-who-normal = a normal mercenary
dispute-who-special = a special mercenary
dispute-who-if_destroyed = a mercenary with “if destroyed”
dispute-who-if_sacrificed = a mercenary with “if sacrificed”
dispute-who-if_discarded = a mercenary with “if discarded”
dispute-who-several = several mercenaries with “if destroyed”
dispute-who-prophecy = a prophecy
dispute-who-trap = a trap
dispute-who-old = a mercenary
dispute-who-each_own = a card with “each of your turns”
dispute-who-each = a card with “each turn”
dispute-who-quoted = a prophecy that says “{ $wording }”
dispute-who-power = the power of { $card }
dispute-by = { $side }
dispute-source = { $option ->
        [prophecy] plays a prophecy
        [power] uses a power
        [named_power] uses the power of { $who }
       *[named] plays { $who }
    }
dispute-does = that says “{ $wording }”
dispute-says = { $option ->
        [any_time] (with “any time”)
       *[this_turn] (with “this turn”)
    }
dispute-turn = { $option ->
        [own] in their own turn
        [other_start] as { $other }’s turn starts
       *[other] during { $other }’s turn
    }
dispute-target = { $option ->
        [nobody] , though there is no mercenary to use it on
        [nothing] , with nothing to annul
        [grave] , reaching into the grave to bring back { $who }
        [picked] , aiming at { $who }
       *[all] , while the board holds { $who }
    }
dispute-whose = { $option ->
        [own] ({ $side }’s)
       *[enemy] ({ $other }’s)
    }
dispute-state = { $option ->
        [protected] under protection
       *[blocked] under a block
    }
dispute-onto = , which would end up on an empty tower
dispute-answer = { $option ->
        [annul] ; { $other } answers with a prophecy that annuls
        [annul_power] ; { $other } answers with a power that annuls
        [protect] ; { $other } answers with a prophecy that protects
        [protect_power] ; { $other } answers with a power that protects
        [named_power] ; { $other } answers with the power of { $who }
       *[named] ; { $other } answers with { $who }
    }
dispute-counter = { $option ->
        [annul] , and { $side } replies with a prophecy that annuls
        [annul_power] , and { $side } replies with a power that annuls
        [named_power] , and { $side } replies with the power of { $who }
       *[named] , and { $side } replies with { $who }
    }
dispute-annulled = { $option ->
        [prophecy] to annul a prophecy
        [power] to annul a power
        [annul] to annul another “annul”
        [protection] to annul a “protect” just played
        [trap] to annul a trap going off
        [square] to annul a special square
        [skip_turn] to annul their own Skip Turn lifo
        [face] to annul a lifo just thrown
        [summon] to annul a summon
        [move] to annul a dice move
       *[attack] to annul an attack
    }
dispute-ward = to protect { $who }
dispute-threat = { $option ->
        [destruction] from single-target destruction
        [mass] from mass destruction
        [sacrifice] from a forced sacrifice
        [trap] from a trap
        [battle] from defeat in battle
       *[block] from a block
    }
dispute-price = { $option ->
        [sacrifice] that costs a sacrifice
        [two_sacrifices] that costs two sacrifices
        [discard] that costs a discard
       *[two_discards] that costs two discards
    }
dispute-payment = { $option ->
        [enough] , and can pay
        [nothing] , and has nothing to pay with
        [too_little] , and can pay only in part
       *[named] , sacrificing { $who }
    }
dispute-discarded = discards { $who } from their hand
dispute-cause = { $option ->
        [lifo] because of a Discard lifo
        [card] because of one of { $other }’s cards
        [cost] to pay a cost
       *[excess] at the end of the turn, to meet the hand limit
    }
dispute-lasting = { $option ->
        [prophecy] plays a prophecy that lasts several turns
       *[named] plays { $who }
    }
dispute-display = { $option ->
        [shown] and leaves the card in view
       *[hidden] and keeps the card hidden
    }
dispute-summoned = summons { $who }
dispute-place = { $option ->
        [start] on their first square
       *[tower] on an empty tower of theirs
    }
dispute-earlier = { $count ->
        [one] , after one other summon in the same turn
       *[other] , after { $count } other summons in the same turn
    }
dispute-limit = { $option ->
        [one] , while one of { $other }’s cards allows only one summon
       *[named] , when { $other } has already activated { $who }
    }
dispute-mover = moves { $who }
dispute-spot = { $option ->
        [plain] onto an ordinary square
        [special] onto a special square
        [enemy_tower] onto one of { $other }’s towers
       *[own_tower] onto one of their own towers
    }
dispute-friends = { $count ->
        [one] , where they already have one mercenary of their own
       *[other] , where they already have { $count } mercenaries of their own
    }
dispute-enemies = { $count ->
        [one] , and finds one of { $other }’s mercenaries there
       *[other] , and finds { $count } of { $other }’s mercenaries there
    }
dispute-leaver = has { $who }
dispute-held = { $option ->
        [plain] on an ordinary square
        [special] on a special square
        [enemy_tower] on one of { $other }’s towers
        [own_tower] on one of their own towers
        [enemy_first] on { $other }’s first square
       *[own_first] on their own first square
    }
dispute-company = { $option ->
        [enemy] , together with one of { $other }’s mercenaries
       *[nobody] , with no enemy there
    }
dispute-laid = wants to lay { $who }
dispute-site = { $option ->
        [free] on a free square of their own half
        [enemy_half] on a free square of { $other }’s half
        [tower] on a tower
        [special] on a special square
        [enemy] where a mercenary of { $other }’s stands
        [own] where a mercenary of their own stands
       *[trap] where there is another trap
    }
dispute-trap = { $option ->
        [named] has laid { $who }
       *[other] has laid a trap that says “{ $wording }”
    }
dispute-victim = , and { $who }
dispute-arrival = { $option ->
        [dice] lands on it with a dice move
        [forward] lands on it with a Forward lifo
        [pushed] lands on it because of a Back lifo
       *[passes] passes over it without stopping
    }
dispute-lander = lands { $who }
dispute-effect = on a special square that says “{ $wording }”
dispute-fired = { $option ->
        [this_turn] , having set it off already this turn
        [another_mercenary] , and then lands another mercenary there in the same turn
        [earlier_turn] , having set it off in an earlier turn
       *[another_square] , and then on another special square in the same turn
    }
dispute-way = { $option ->
        [dice] , with a dice move
        [forward] , using a Forward lifo
       *[pushed] , because of { $other }’s Back lifo
    }
dispute-ask-way = How does it get there?
dispute-reply = { $option ->
        [protect] , and answers with a prophecy that protects
       *[lifo] , and answers with a Block Defence lifo
    }
dispute-role = { $option ->
        [attacks] attacks
       *[defends] defends
    }
dispute-ground = { $option ->
        [tower] on a tower
       *[plain] on an ordinary square
    }
dispute-fighter = with { $who }
dispute-winner = uses { $who } to beat the guard of one of { $other }’s towers
dispute-loser = loses a battle using { $who }
dispute-aggressor = has used the aggression of { $who }
dispute-since = { $option ->
        [next_turn] , and then another turn begins
        [won] , which has won the battle
        [revived] , which is then destroyed and revived from the grave
        [recovered] , which is then destroyed and returned from the grave to the hand
        [sacrificed] , which is then sacrificed and revived from the grave
       *[returned] , which then returns from the board to the hand
    }
dispute-skipping = throws Skip Turn
dispute-remedy = { $option ->
        [coin_lost] and calls the coin wrong
        [coin_won] and calls the coin right
        [reroll] and changes it with a Reroll
        [annul] and plays a prophecy that annuls
        [protect] and plays a prophecy that protects
        [named_power] and uses the power of { $who }
       *[named] and plays { $who }
    }
dispute-mercenaries = { $count ->
        [0] holds no mercenaries
        [one] holds one mercenary
       *[other] holds { $count } mercenaries
    }
dispute-prophecies = { $count ->
        [0] and no prophecies
        [one] and one prophecy
       *[other] and { $count } prophecies
    }
dispute-thrown = , and throws Discard with a Multiplier
dispute-when = { $option ->
        [end] , and declares the end of the turn
        [drawn] , after drawing during their turn
       *[other_end] , as { $other } ends the turn
    }
dispute-draws = { $option ->
        [two] throws two Draw lifi
        [multiplied] throws Draw with a Multiplier
       *[one] throws a single Draw lifo
    }
dispute-copied = wants to use Copy as { $face }
dispute-found = { $option ->
        [throw] , which came up in the same throw
        [absent] , which did not come up
        [table] , which is only in their lifi table
       *[opponent] , which is only in { $other }’s lifi table
    }
dispute-beside = { $option ->
        [summon] throws Swap and Summon with only one card in hand,
       *[draw] throws Draw and Swap with no cards in hand, and draws
    }
dispute-swapped = { $who }
dispute-block = spends a { $face } lifo
dispute-erased = against { $other }’s { $face } lifo
dispute-spent = , just spent in a battle
dispute-step = spends a { $face } lifo
dispute-moved = on { $who }
dispute-first = { $option ->
        [throw] first throws the lifi
        [summon] first summons
        [play] first plays a prophecy
        [move] first makes a dice move
        [battle] first attacks
       *[end] first ends the turn
    }
dispute-second = { $option ->
        [throw] and then throws the lifi
        [summon] and then summons
        [play] and then plays a prophecy
        [move] and then makes a dice move
        [battle] and then attacks
       *[end] and then ends the turn
    }
dispute-against = { $option ->
        [throw] throws the lifi
        [summon] summons
        [play] plays a prophecy
        [move] makes a dice move
        [battle] attacks
       *[end] ends the turn
    }
dispute-recurring = puts { $who } into play
dispute-moment = { $option ->
        [arrival] , and it is still that turn
        [other_throw] , and then { $other } throws the lifi
        [other_end] , and then { $other }’s turn comes to an end
       *[own_next] , and then their next turn comes
    }
dispute-piles = { $option ->
        [graves] wants to mix the graves together
       *[decks] wants to mix the decks together
    }
dispute-exhausted = has used up their mercenary deck
dispute-twin = puts { $who } in their deck
dispute-decks = { $option ->
        [same] twice
        [alike] along with a different card with the same effect
       *[both] , and the same card is in { $other }’s deck too
    }

## What is claimed: as a question, if it holds, and if it does not

dispute-claim-allowed = { $option ->
        [asked] may { $side } do so
        [fails] { $side } may not do so
       *[holds] { $side } may do so
    }
dispute-claim-answered = { $option ->
        [asked] may { $other } answer that way
        [fails] { $other } may not answer that way
       *[holds] { $other } may answer that way
    }
dispute-claim-works = { $option ->
        [asked] does { $card } take effect
        [fails] { $card } does not take effect
       *[holds] { $card } takes effect
    }
dispute-claim-stopped = { $option ->
        [asked] does the answer stop { $card }
        [fails] the answer does not stop { $card }
       *[holds] the answer stops { $card }
    }
dispute-claim-countered = { $option ->
        [asked] is { $other }’s answer annulled
        [fails] { $other }’s answer is not annulled
       *[holds] { $other }’s answer is annulled
    }
dispute-claim-falls = { $option ->
        [asked] does { $card } go to the grave
        [fails] { $card } survives
       *[holds] { $card } goes to the grave
    }
dispute-claim-saved = { $option ->
        [asked] is { $card } saved
        [fails] { $card } is not saved
       *[holds] { $card } is saved
    }
dispute-claim-fires = { $option ->
        [asked] does the power of { $card } fire
        [fails] the power of { $card } does not fire
       *[holds] the power of { $card } fires
    }
dispute-claim-all_fire = { $option ->
        [asked] do all their powers fire
        [fails] not all their powers fire
       *[holds] all their powers fire
    }
dispute-claim-burned = { $option ->
        [asked] is { $card } burned
        [fails] { $card } is not burned
       *[holds] { $card } is burned
    }
dispute-claim-draws = { $option ->
        [asked] does { $side } draw
        [fails] { $side } does not draw
       *[holds] { $side } draws
    }
dispute-claim-draws_first = { $option ->
        [asked] does { $side } draw first
        [fails] { $side } does not draw first
       *[holds] { $side } draws first
    }
dispute-claim-owner_picks = { $option ->
        [asked] is it { $other } who picks and makes the sacrifice
        [fails] it is not { $other } who makes the sacrifice
       *[holds] it is { $other } who picks and makes the sacrifice
    }
dispute-claim-annuls = { $option ->
        [asked] does the annulment work
        [fails] the annulment does not work
       *[holds] the annulment works
    }
dispute-claim-paid = { $option ->
        [asked] does { $card } take effect
        [fails] { $card } does not take effect
       *[holds] { $card } takes effect
    }
dispute-claim-takes_effect = { $option ->
        [asked] does the effect of { $card } go off
        [fails] the effect of { $card } does not go off
       *[holds] the effect of { $card } goes off
    }
dispute-claim-stays = { $option ->
        [asked] does { $card } stay in play
        [fails] { $card } does not stay in play
       *[holds] { $card } stays in play
    }
dispute-claim-chips = { $option ->
        [asked] are the card’s turns counted with chips
        [fails] the card’s turns are not counted with chips
       *[holds] the card’s turns are counted with chips
    }
dispute-claim-stops = { $option ->
        [asked] may { $card } stop there
        [fails] { $card } may not stop there
       *[holds] { $card } may stop there
    }
dispute-claim-goes_on = { $option ->
        [asked] may { $side } go on without a battle
        [fails] { $side } must fight to go on
       *[holds] { $side } may go on without a battle
    }
dispute-claim-laid = { $option ->
        [asked] may { $card } be laid there
        [fails] { $card } may not be laid there
       *[holds] { $card } may be laid there
    }
dispute-claim-goes_off = { $option ->
        [asked] does the effect go off
        [fails] the effect does not go off
       *[holds] the effect goes off
    }
dispute-claim-hit = { $option ->
        [asked] is { $card } hit by the effect
        [fails] { $card } is not hit by the effect
       *[holds] { $card } is hit by the effect
    }
dispute-claim-spends = { $option ->
        [asked] may { $side } spend a lifo in this battle
        [fails] { $side } must fight without lifi
       *[holds] { $side } may spend a lifo in this battle
    }
dispute-claim-occupies = { $option ->
        [asked] may { $card } stay on the tower
        [fails] { $card } may not stay on the tower
       *[holds] { $card } may stay on the tower
    }
dispute-claim-declines = { $option ->
        [asked] may { $card } leave the tower
        [fails] { $card } must occupy the tower
       *[holds] { $card } may leave the tower
    }
dispute-claim-regains = { $option ->
        [asked] does { $card } have its aggression back
        [fails] the aggression of { $card } stays spent
       *[holds] { $card } has its aggression back
    }
dispute-claim-plays = { $option ->
        [asked] does { $side } play the turn
        [fails] { $side } skips the turn
       *[holds] { $side } plays the turn
    }
dispute-claim-tosses = { $option ->
        [asked] must { $side } toss the coin
        [fails] { $side } need not toss the coin
       *[holds] { $side } must toss the coin
    }
dispute-claim-splits = { $option ->
        [asked] may { $side } discard one card from each hand
        [fails] { $side } must discard from one hand only
       *[holds] { $side } may discard one card from each hand
    }
dispute-claim-one_hand = { $option ->
        [asked] may { $side } discard from one hand only
        [fails] { $side } may not discard from one hand only
       *[holds] { $side } may discard from one hand only
    }
dispute-claim-picks_hand = { $option ->
        [asked] is it { $side } who picks which hand to discard from
        [fails] it is not { $side } who picks which hand to discard from
       *[holds] it is { $side } who picks which hand to discard from
    }
dispute-claim-each_deck = { $option ->
        [asked] may { $side } draw one card from each deck
        [fails] { $side } may not draw one card from each deck
       *[holds] { $side } may draw one card from each deck
    }
dispute-claim-one_deck = { $option ->
        [asked] may { $side } draw two cards from the same deck
        [fails] { $side } may not draw two cards from the same deck
       *[holds] { $side } may draw two cards from the same deck
    }
dispute-claim-copies = { $option ->
        [asked] may { $side } copy it
        [fails] { $side } may not copy it
       *[holds] { $side } may copy it
    }
dispute-claim-picks_face = { $option ->
        [asked] is it { $side } who picks what is copied
        [fails] it is not { $side } who picks what is copied
       *[holds] it is { $side } who picks what is copied
    }
dispute-claim-keeps_old = { $option ->
        [asked] does { $side } keep { $card }
        [fails] { $side } must swap { $card }
       *[holds] { $side } keeps { $card }
    }
dispute-claim-summons_old = { $option ->
        [asked] is the card that was in hand summoned
        [fails] the card that was in hand is not summoned
       *[holds] the card that was in hand is summoned
    }
dispute-claim-summons_new = { $option ->
        [asked] is the newly drawn card summoned
        [fails] the newly drawn card is not summoned
       *[holds] the newly drawn card is summoned
    }
dispute-claim-from_top = { $option ->
        [asked] is the new card the top card of the deck
        [fails] the new card is not the top card of the deck
       *[holds] the new card is the top card of the deck
    }
dispute-claim-to_grave = { $option ->
        [asked] does { $card } go to the grave
        [fails] { $card } does not go to the grave
       *[holds] { $card } goes to the grave
    }
dispute-claim-to_bottom = { $option ->
        [asked] does { $card } go to the bottom of the deck
        [fails] { $card } does not go to the bottom of the deck
       *[holds] { $card } goes to the bottom of the deck
    }
dispute-claim-swaps_first = { $option ->
        [asked] does the swap come first
        [fails] the swap comes second
       *[holds] the swap comes first
    }
dispute-claim-one_card = { $option ->
        [asked] does { $side } end up with one card in hand
        [fails] { $side } does not end up with one card in hand
       *[holds] { $side } ends up with one card in hand
    }
dispute-claim-two_cards = { $option ->
        [asked] does { $side } end up with two cards in hand
        [fails] { $side } does not end up with two cards in hand
       *[holds] { $side } ends up with two cards in hand
    }
dispute-claim-erases = { $option ->
        [asked] may { $side } erase it
        [fails] { $side } may not erase it
       *[holds] { $side } may erase it
    }
dispute-claim-moves = { $option ->
        [asked] may { $side } move { $card }
        [fails] { $side } may not move { $card }
       *[holds] { $side } may move { $card }
    }
dispute-claim-required = { $option ->
        [asked] is that the required order
        [fails] that is not the required order
       *[holds] that is the required order
    }
dispute-claim-upkeep_first = { $option ->
        [asked] does the upkeep come before that
        [fails] the upkeep comes after that
       *[holds] the upkeep comes before that
    }
dispute-claim-recurs = { $option ->
        [asked] does the effect of { $card } go off now
        [fails] the effect of { $card } does not go off now
       *[holds] the effect of { $card } goes off now
    }
dispute-claim-keeps_all = { $option ->
        [asked] may { $side } keep all their cards
        [fails] { $side } must discard
       *[holds] { $side } may keep all their cards
    }
dispute-claim-mixes = { $option ->
        [asked] may they be mixed
        [fails] they may not be mixed
       *[holds] they may be mixed
    }
dispute-claim-loses = { $option ->
        [asked] has { $side } lost the game
        [fails] { $side } has not lost the game
       *[holds] { $side } has lost the game
    }
dispute-claim-plays_on = { $option ->
        [asked] does { $side } play on with the mercenaries they have
        [fails] { $side } may not play on
       *[holds] { $side } plays on with the mercenaries they have
    }
dispute-claim-recovers = { $option ->
        [asked] may { $side } recover a mercenary with a prophecy
        [fails] { $side } may not recover a mercenary
       *[holds] { $side } may recover a mercenary with a prophecy
    }
dispute-claim-prophesies = { $option ->
        [asked] may { $side } still play prophecies
        [fails] { $side } may no longer play prophecies
       *[holds] { $side } may still play prophecies
    }
dispute-claim-registers = { $option ->
        [asked] is the deck valid
        [fails] the deck is not valid
       *[holds] the deck is valid
    }
dispute-denied = is it true that { $what }

## Names of the supposed cards

dispute-card-prophecy = Prophecy
dispute-card-first = First prophecy
dispute-card-enemy_prophecy = Enemy prophecy
dispute-card-answer = Answer
dispute-card-counter = Reply
dispute-card-lasting = Lasting prophecy
dispute-card-spare_prophecy = Prophecy
dispute-card-trap = Trap
dispute-card-enemy_trap = Enemy trap
dispute-card-user = Acting mercenary
dispute-card-holder = Mercenary with a power
dispute-card-answer_power = Answering mercenary
dispute-card-counter_power = Replying mercenary
dispute-card-spare_mercenary = Mercenary
dispute-card-normal = Normal mercenary
dispute-card-special = Special mercenary
dispute-card-enemy = Enemy mercenary
dispute-card-own = Friendly mercenary
dispute-card-other = Second mercenary
dispute-card-old = First mercenary
dispute-card-new = New mercenary
dispute-card-alike = Other card
