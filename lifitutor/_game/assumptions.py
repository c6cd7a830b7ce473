"""The gaps in the 42 rules that the engine fills. The rulebook says each one in full."""

from typing import Literal, get_args

Assumption = Literal[
    "piles",  # two decks, hands and graves each; a card is played from its owner's hand
    "setup",  # shuffled decks, hands of 4 and 4, a coin for who begins
    "no_reshuffle",  # drawing from an empty deck does nothing
    "board",  # the track, its towers and special squares; the starter cards and dice
    "winning",  # stop on the enemy's first square, then move forward from it
    "arriving",  # under a club's victory: a stop on the last square, then out of the game
    "fallen",  # under a club's victory: each destruction counts, whatever its cause
    "no_shortcut",  # one put on a winning square waits a turn; a taken one must cross the board
    "turn_limit",  # a game with no winner is drawn in the end
    "phases",  # the throw is compulsory; one move and one battle a turn
    "summoning",  # free, onto the first square or an own tower with no enemy; may act at once
    "summon_no_landing",  # summoning and reviving set off no trap
    "reviving",  # to where it could be summoned; it is no summon; powers reach specials too
    "moving",  # two six-sided dice, which stand once thrown
    "landing",  # movement by a lifo, a card or leaving a tower ends in a landing too
    "off_route",  # nobody is put off its route; one that changes sides there cannot move
    "back_limit",  # nobody goes behind its own first square
    "blocking",  # no moving forward or attacking until the end of its owner's next turn
    "unblocking",  # not of a block that holds over a whole group, or of a mercenary's own
    "towers",  # rule 7 holds on one's own towers too; who does not occupy moves one square on
    "tower_siege",  # rule 7 lets one retreat, erase before the battle, or remove a guard by card
    "special_leaves_tower",  # one square on once alone, one back at the turn's end, one short
    "battle",  # one against one on a square; attack against defence; each lifo is worth 1
    "battle_tie",  # a tie destroys nobody
    "aggression",  # a printed bonus for one battle, in attack or defence
    "lifi",  # the order in which a throw resolves; each face is one card, and compulsory
    "multiplier",  # adds one of another face, a discard if there is one
    "kept_lifi",  # stay until spent; Forward and Back go one square, from play to battle
    "reroll",  # the thrower's, kept or just thrown, before anything else of the throw
    "skipped_turn",  # a toss for each face; a lost one loses the throw, and rule 38 applies
    "answers",  # the last answer resolves first; what lost its object does nothing
    "source_gone",  # an announced power resolves even if its mercenary has left
    "returned_target",  # one that died and came back is still the same target
    "annul_reach",  # no annul undoes a mercenary, a kept lifo or an effect that has resolved
    "annulled",  # costs are not refunded; a move, battle, power or square still counts
    "triggers",  # fire after their cause, the active player's first, then in order of arrival
    "loops",  # a loop of compulsory abilities is stopped
    "prophecies",  # what "pertinent" means; all abilities that the moment allows resolve in order
    "traps",  # a prophecy laid face up, one to a square, spent when it goes off
    "lasting",  # a chip is lost at each upkeep of the owner; without "for N turns" it stays
    "effect_length",  # protection and bonuses end with the turn, a summon limit with the victim's
    "partial_effect",  # with too few targets or cards, an effect does what it can
    "powers",  # from the board, once a turn, in the play phase; refused if they cannot be used
    "sacrifice",  # of own mercenaries on the board, other than the one that asks for it
    "protection",  # stops destruction (by a square too) and sacrifice, not a block or a push
    "altered_numbers",  # changes apply oldest first, never below 0; dependent ones are settled last
    "bans",  # "cannot" beats "can"; of two that silence each other the older prevails
    "control",  # a taken mercenary stays put and turns round; it goes to its owner's piles
    "attaching",  # an attached card is a lasting one, and falls with its bearer
    "placing",  # a placing is a landing with no way between; it is not done where a rule bars it
    "instead",  # asked before the destruction, once for each; what is saved was not destroyed
    "card_battles",  # ties, reach, further battles, and battles that a card starts
    "changed_dice",  # a card changes a throw before it resolves, and dice before the move is made
    "changed_turns",  # a lost turn still ends; an extra one is a whole turn
    "choices",  # who acts chooses; where both do, the card's player is first; chance is plain
    "conditions",  # asked once, as a card is played or set off; numbers, as the effect resolves
    "occasions",  # "when" fires after the deed; "only when" gets a moment; "later" needs no card
    "sending",  # to a hand, a deck, a grave or out of the game is no destruction, even of a special
    "searching",  # a deck is shuffled only if the card says so; what is looked at stays put
    "card_summons",  # are summons like any other; a mercenary's own price is always due
    "copying",  # only what the card does at once, with no cost, and never another copy
    "added_rules",  # a club's rule works as a card that is always there, and that no card annuls
    "reworded_rule",  # until a judge has compared the two, we rule by the text that we model
]

ASSUMPTIONS: tuple[Assumption, ...] = get_args(Assumption)
