# Concepts that, found together, point to one rule or gap however the sentence runs. Examples cannot
# list every wording, and a long question drowns its two telling words: a cue lifts them out.
# In a cue, a space means "and", | means "or" and ! means "without". Ids are those of concepts.yaml.

1: [special tower !special_square !trap]
2:
  - special destroy|beat|erase|mass_destruction !special_square !recover !grave !again !tower
  - special single|mass !special_square
3:
  - special_square again|once|times|limit|already|recharge|two !trap
  - square again|back forward|activate|effect !trap !enemy
  - special_square back|forward !trap
4:
  - enemy_turn prophecy|card|play|use|respond !this_turn !each_turn !discard !lifo
  - prophecy when|during|any_time|phase|respond !this_turn !each_turn !discard !grave !special
  - any_time
5:
  - discard activate|effect|use|play !mercenary !destroy !require !cost !multiplier !excess !limit !power
6:
  - battle|attack must|avoid|continue|pass !tower !lifo !power
  - enemy|they square continue|pass|battle !tower !trap !special_square
  - first_square enemy|they|battle !back !trap
  - enemy|they mercenary pass|continue|meet !tower
7:
  - tower lifo|dice|battle|attack|beat|defence|win !special !trap !back !all
  - tower occupy|enemy !special !trap !back !any
8:
  - square same|share|together|how_many|several|two|limit|already mercenary !trap !battle !special_square !move !continue !attack
  - square share|occupy !trap !tower !battle
9:
  - phase !prophecy !draw
  - order turn|game|play !draw !each_turn
  - first|after move|battle|attack|throw summon|play|card|move|battle|attack|dice !draw !swap !tower !discard !this_turn !each_turn !aggression !prophecy !win
10:
  - pertinent card|prophecy|play !mix !sacrifice !protect
  - burn !protect !lasting_card !hidden !visible
  - play|use|card|prophecy none|not target
11:
  - special_square annul|avoid|stop|block|continue|protect|must|skip|erase !trap !again !pass
  - square annul|avoid !trap !battle !enemy
12:
  - lasting_card !duration
  - chip
  - visible|hidden card|effect|prophecy !trap !hand !grave
13:
  - trap tower|special_square|where|any|territory !under !mercenary
  - trap activate|land|pass !summon !revive !under !after
14:
  - annul protect !conflict !win !beat !enemy_turn
  - protect secondary|other|still|draw|all|only !sacrifice !mass_destruction
  - annul all|secondary|mean|any !conflict !special_square !skip_turn !lifo
15: [grave mix|apart|together|same|share|only !deck !special, discard|destroy mix|pile !deck]
16: [deck mix|apart|together !grave !draw !reshuffle !start !discard]
17:
  - sacrifice|discard|cost require|enough|cost !protect !summon !annul
  - sacrifice none|empty|not power|effect|activate|use|card|mercenary !protect !destroy
  - power discard none|empty|only|not !destroy
  - require power|effect|activate
18:
  - summon how_many|limit|several|two|once|all|other|times|four !swap !change !cost !each_turn !dice
  - mercenary place|play|field how_many|limit|several|all !square !deck !keep !destroy !move
19: [this_turn !special_square !each_turn]
20:
  - discard|hand destroy !mass_destruction !sacrifice !mix !pile
  - discard mercenary power|wording|activate !require !cost !none !multiplier
21:
  - power|effect conflict !special_square
  - annul win|beat|conflict|first|strength !special_square !skip_turn
  - power two|both win|first|annul|battle
22: [trap under|occupy|stay|already|empty !tower !special_square !after, trap mercenary same|place !tower !special_square !activate]
23: [aggression again|recharge|recover|revive|spend|once|times|already|grave|after|back|lose|each_turn]
24:
  - hand|keep how_many|limit|four !start !discard !lifo !when !during !summon !place !turn_end
  - four excess !several !discard !square !move !dice !lifo !attack !defence !player
25:
  - skip_turn !other
  - coin
  - skip lifo|dice|reroll|come_up|throw !other
26:
  - discard multiplier
  - discard two|several|apart hand|lifo|dice|come_up !power !require !excess !turn_end !limit
27:
  - draw two|again lifo|dice|come_up|throw|deck !swap !change !first
  - draw deck both|each|same|apart !swap !empty
28:
  - mass_destruction power|activate|effect !special !protect
  - destroy all|several|together power|activate|effect !special !protect
29: [special recover|grave !special_square !aggression, special back destroy]
30:
  - deck empty|end|none|last|lose !prophecy !reshuffle !swap !change !hand
  - empty|end|none mercenary|card lose
31: [draw both|each|all|player first|order|who|start !lifo !deck, draw first|order who|enemy|they !start !game]
32:
  - block_lifi
  - block lifo|dice !mercenary !phase !skip_turn
  - erase|annul|destroy lifo|dice attack|defence|enemy|they !skip_turn !tower !special_square
33: [sacrifice destroy !protect !aggression]
34:
  - sacrifice protect
  - protect destroy !annul !secondary !draw !still !other
35: [copy !duplicate !deck]
36:
  - each_own_turn
  - each_turn summon|at_once|yours|mine !enemy !enemy_turn !how_many !draw !move !once
37: [each_turn wording|activate|effect|mean|when|power|enemy|throw !each_own_turn !how_many !summon !special_square !aggression]
38:
  - discard turn_end|excess|limit !multiplier
  - excess|limit hand|card when|at_once|during|turn_end|draw !summon
39: [swap|change summon]
40: [swap|change draw !summon]
41: [back enemy|they|mine|other|who lifo|mercenary|dice|move !special_square !square !recover !destroy !grave !aggression !protect]
42: [duplicate, deck same|again|copy|differ two|card|mercenary|prophecy !draw !mix !hand, deck again|copy !draw]

setup: [start how_many|hand !each_turn !this_turn !enemy_turn, who start|first game|play|turn !draw !power !land]
piles: [how_many player !square !hand !tower !draw]
board: [how_many square|tower|special_square !mercenary !move !activate !times !lifo !trap, how_many deck !hand !limit !draw !duplicate !copy !player]
winning: [win|goal !battle !tower !annul !power !effect !attack !mercenary !tie !coin !deck !empty !lifo]
battle: [battle|attack win|count|strength|resolve|how !tower !special !tie !same !block !power !avoid !aggression !erase]
battle_tie: [tie|same battle|attack|strength !square !game !turn !two !must]
moving: [how_many move|numbered_dice !lifo !summon !special_square]
summoning: [summon where|cost|how !each_turn !swap]
effect_length: [duration protect|strength]
