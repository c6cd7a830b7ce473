"""The looser order of a sentence as a club prints it. It is tried when the plain grammar fails.

A filler is allowed only in the place where it adds nothing: no word is ever skipped.
"""

PRINTED_GRAMMAR = """
start: _COMMA? _lead* _payment? _effects _tail* _COMMA? _STOP

_lead: (condition | trap) _pause?
_pause: _COMMA? _COLON _COMMA? | _COMMA _COMMA?
_tail: _COMMA? condition
condition: _PLAYABLE? ANY_TIME | _PLAYABLE? TIMING | IF _SELF? _BECOMES? EVENT | IF _SELF? WINS
         | FOR _NEXT? NUMBER _NEXT? TURNS
         | DISCARDING _discarded | SACRIFICING _sacrificed
trap: TRAP | LANDING
_payment: _YOU? MAY? _costs (_COMMA? _IN_ORDER_TO | (_COMMA condition)* _COLON)
_costs: cost | _costs (_COMMA | AND) cost
cost: DISCARD _discarded | SACRIFICE _sacrificed
_discarded: NUMBER _CARD? _OWN_HAND? _CHOSEN?
_sacrificed: NUMBER _OTHER? OWN? (_MERCENARY OWN?)? _IN_PLAY? _CHOSEN?

_effects: effect | _effects (_COMMA? condition)? _link effect
        | _effects (_NOR | _COMMA _NOR) also_barred
_link: _COMMA | _COMMA? (_THEN | AND)
also_barred: BARRED
also_hit: group | pieces
also_drawn: NUMBER SUIT
also_gained: _lifi
also_given: _bonus
effect: (YOU | THIS_CARD)? MAY? _action | _statement
_action: ON_MERCENARY _on_mercenary
       | ON_CARD _on_card
       | HIT_IT
       | OF_DEED (_EFFECT_OF? (_ONE | _THE) _annulled | ENEMY ANNULLED | _ANYTHING)?
       | ALONE
       | SHIFT _target? _far | SHIFT _far _target
       | SHIFT_BACK _target? (_BACK? _far | _far _BACK) | SHIFT_BACK _far _target
       | MOVE _target (WAY _far | _far WAY) | MOVE WAY (_target _far | _far _target)
       | GIVE _gift _until? | GIVE _TO? _target _bonus _AND also_given _until?
       | RAISE (_BY NUMBER _THE? BONUS _OF _target | _THE? BONUS _OF _target _BY NUMBER) _until?
       | GETS _bonuses
       | FROM_DECK _drawn (_AND also_drawn)?
       | FROM_HAND _discarded
       | MAKE_DISCARD _their_cards _TO_OPPONENT?
       | ON_FALLEN _on_fallen | RETRIEVE_IT _GRAVE?
       | BRING (WHERE _fallen _GRAVE | _fallen _GRAVE WHERE | _fallen WHERE _GRAVE)
       | TAKE _fallen _GRAVE _INTO_HAND
       | OF_LIFI _lifi (_AND also_gained)? _IN_TABLE?
_statement: _OPPONENT (THEY_DISCARD _their_cards | THEY_SACRIFICE _their_mercenaries)
          | _OPPONENT THEY_SUMMON NUMBER _MERCENARY? _A_TURN?
          | _OPPONENT IMPOSED NUMBER
          | _OPPONENT _CANNOT BARRED
          | _BOTH BOTH_DRAW _drawn
          | _target (_BECOMES | STATE) condition? DONE _until?
          | _target (GETS | HAS) condition? _bonuses
          | _target GOES _far
_on_mercenary: condition? _target _until?
_on_card: condition? (_target | pieces) _until? | (_target | pieces) _AND also_hit
_on_fallen: _fallen _GRAVE? | _GRAVE _fallen
_annulled: ENEMY? ANNULLED | ANNULLED ENEMY
_their_cards: NUMBER _CARD? _THEIR_HAND? _THEIR_CHOICE?
_their_mercenaries: NUMBER _THEIR? _MERCENARY? _IN_PLAY? _THEIR_CHOICE?
_drawn: NUMBER (SUIT | _CARD)? (DECK | ANY_DECK | ONE_DECK)? EACH?
_far: _BY? NUMBER _SQUARES?
_until: _COMMA? UNTIL
_gift: _TO? _target _bonus | _bonus _TO _target
_bonus: _PLUS? NUMBER _POINTS? BONUS
_bonuses: _bonus (_AND also_given)? _until?
_lifi: NUMBER (_face _LIFO | _LIFO _face)
_face: KEPT_FACE | UNKEPT_FACE

_target: group | this
this: THIS _MERCENARY | ITSELF | IT | LANDER
group: ((NUMBER _OF_THE? | ALL) _mercenaries | ALL_THE OWN _MERCENARY | ALL_YOURS) _where
pieces: (NUMBER | ALL) (_whose? PIECE | PIECE _whose) _where
_where: _IN_PLAY? _CHOSEN? | _CHOSEN _IN_PLAY
_fallen: fallen | this
fallen: NUMBER OWN? (KIND? _MERCENARY | _MERCENARY KIND) _CHOSEN?
_mercenaries: _whose? _of_a_kind | _of_a_kind _whose | KIND _whose _MERCENARY
            | _MERCENARY _whose KIND
_of_a_kind: KIND? _MERCENARY | _MERCENARY KIND
_whose: OWN | ENEMY
"""
