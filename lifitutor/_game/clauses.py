"""The club's rules, cut into the statements that a written ruling can name.

A model made the cut, and the club has not confirmed it. Where the text can be read in two ways,
the engine cites a reading, not the clause.
"""

from typing import Literal, get_args

Clause = Literal[
    "1a",  # no special is placed on a tower
    "2a",  # a battle can destroy a special
    "2b",  # so can a prophecy that destroys in mass
    "2c",  # a prophecy with one target cannot
    "2d",  # nor can anything else
    "3a",  # a special square goes off once a turn
    "3b",  # stepping off and back with lifi does not set it off again
    "3c",  # a later turn does
    "4a",  # a prophecy may come at any moment of one's own turn
    "4b",  # and in the opponent's, if the card says so
    "4c",  # but not if it does not
    "4d",  # annul, protect and block are only examples
    "5a",  # a card discarded to the Discard lifo is not activated
    "5b",  # nor is one that a card made you discard
    "5c",  # unless its text says so
    "6a",  # an enemy on your square does not hold you
    "6b",  # except on a first square
    "6c",  # or on a tower
    "6d",  # and nowhere else
    "7a",  # the guard of an enemy tower must be defeated before going on
    "7b",  # without lifi
    "7c",  # the winner need not occupy the tower
    "7d",  # but may, and an empty tower takes no fight
    "8a",  # friends may share a square
    "8b",  # so may enemies
    "8c",  # in any number
    "9a",  # the lifi are thrown
    "9b",  # then recorded, and upkeeps and blocks are checked
    "9c",  # then come summons and cards
    "9d",  # then the dice are rolled, and the chosen mercenary advances
    "9e",  # then a battle, if one is possible
    "9f",  # then the turn ends, with both hands cut down
    "9g",  # in that order
    "10a",  # a card that is not pertinent burns at once
    "10b",  # and goes to the grave
    "11a",  # landing sets off a special square
    "11b",  # which cannot be declined
    "11c",  # but a prophecy can annul it
    "11d",  # and so can a power
    "12a",  # a lasting card stays in the opponent's view
    "12b",  # or it burns
    "12c",  # chips keep its count
    "13a",  # a trap may go anywhere on the ground
    "13b",  # but not on a special square
    "13c",  # nor on a tower
    "13d",  # nor under a mercenary
    "13e",  # it goes off when someone lands on it
    "14a",  # annulling and protecting differ
    "14b",  # an annul works on everything
    "14c",  # protection works on mercenaries
    "14d",  # and annuls no card or move
    "14e",  # whose other effects follow
    "14f",  # as those of an annulled card do not
    "15a",  # graves stay apart
    "16a",  # decks stay apart
    "17a",  # a power needs its sacrifices
    "17b",  # and its discards
    "17c",  # all of them
    "18a",  # normal mercenaries are summoned without limit
    "18b",  # and so are specials
    "18c",  # unless a card sets one
    "19a",  # a "this turn" prophecy comes as the opponent's turn starts
    "19b",  # so does such a power
    "19c",  # and not later
    "20a",  # "if destroyed" does not work from the hand
    "20b",  # "if discarded" does
    "21a",  # the annul wins a clash of powers
    "22a",  # no trap goes under a mercenary
    "23a",  # used aggression stays spent
    "23b",  # until its mercenary is destroyed and revived
    "23c",  # and in no other case
    "24a",  # a hand holds four mercenaries
    "24b",  # and four prophecies
    "24c",  # counted apart
    "25a",  # Skip Turn costs a turn
    "25b",  # unless a coin is called right
    "25c",  # or a card annuls it
    "25d",  # or a Reroll changes it
    "26a",  # a multiplied Discard takes from one chosen hand
    "26b",  # for as long as that has cards
    "26c",  # and then from the other
    "27a",  # two Draws may take a card from each deck
    "27b",  # if the player likes
    "28a",  # each victim of a mass destruction activates its power
    "28b",  # if it can
    "29a",  # a prophecy can bring a special back from the grave
    "29b",  # as it can a normal mercenary
    "30a",  # an empty mercenary deck is no defeat
    "30b",  # play goes on with those that are left
    "30c",  # and with the grave and the prophecies
    "31a",  # when both draw, whoever activated the card draws first
    "32a",  # Block Attack erases an opposing Attack in the table
    "32b",  # Block Defence erases a Defence there
    "32c",  # in one's own turn
    "32d",  # battle or no battle
    "33a",  # a sacrifice is no destruction
    "33b",  # and is the owner's own act
    "34a",  # no power or card destroys what is protected
    "34b",  # or sacrifices it
    "34c",  # trying activates nothing
    "34d",  # and burns a card
    "35a",  # Copy counts as a lifo that came up
    "35b",  # of the player's choice
    "36a",  # "each of your turns" does nothing in the turn when it arrives
    "36b",  # and begins in its owner's next
    "37a",  # "each turn" fires as the opponent's turn starts
    "37b",  # which is when the lifi are thrown
    "38a",  # extra cards go when the turn is declared over
    "38b",  # and may be held until then
    "39a",  # with one card in hand, Swap comes before Summon
    "39b",  # that card goes under the deck, and the top one is drawn
    "39c",  # and summoned
    "40a",  # with no card in hand, Draw comes before Swap
    "40b",  # the drawn card goes under the deck
    "40c",  # and the top one takes its place
    "41a",  # Back lifi are kept in the table
    "41b",  # one can move an enemy back
    "41c",  # or one's own mercenary
    "42a",  # a mercenary deck has no duplicates
    "42b",  # nor has a prophecy deck
]

RULE_OF: dict[Clause, int] = {clause: int(clause[:-1]) for clause in get_args(Clause)}
