name-list = { $first } and { $last }

name-side-red = Red
name-side-blue = Blue

name-kind-normal = normal mercenary
name-kind-special = special mercenary
name-kind-prophecy = prophecy

name-suit-mercenary = mercenaries
name-suit-prophecy = prophecies

name-phase-throw = Throw
name-phase-upkeep = Upkeep
name-phase-play = Play
name-phase-move = Move
name-phase-battle = Battle
name-phase-end = End

name-face-attack = Attack
name-face-defence = Defence
name-face-block_attack = Block Attack
name-face-block_defence = Block Defence
name-face-forward = Forward
name-face-back = Back
name-face-reroll = Reroll
name-face-draw = Draw
name-face-swap = Swap
name-face-discard = Discard
name-face-summon = Summon
name-face-skip_turn = Skip Turn
name-face-copy = Copy
name-face-multiplier = Multiplier

name-verdict-allowed = Allowed
name-verdict-refused = Refused
name-verdict-burned = Burned
name-verdict-annulled = Annulled
name-square = square { $square }
name-an-effect = an effect
name-deed-power = the power of { $card }
name-deed-summon = the summoning of { $card }
name-deed-throw = the throw
name-deed-move = the move of { $card }
name-deed-battle = the attack of { $card }
name-owned = { $card } ({ $side })
name-deed-lifo = the { $face } lifo
name-deed-moment = what has just happened
