title: A card is used from where it works
position:
  red: {hand: [martyr, miner, omen], deck: [star], grave: [bolt, priest], field: {scout: 2, lamb: 2}}
  blue: {field: {witch: 30}}
steps:
  - {play: star, expect: {verdict: refused}}
  - {play: bolt, expect: {verdict: refused, rules: [5]}}
  - {play: miner, expect: {verdict: refused}}
  - {summon: omen, expect: {verdict: refused}}
  - {summon: priest, expect: {verdict: refused}}
  - {power: martyr, expect: {verdict: refused, rules: [20]}}
  - {power: miner, expect: {verdict: refused, not_rules: [20]}}
  - {power: priest, expect: {verdict: refused, rules: [5]}}
  - {power: blue.witch, expect: {verdict: refused}}
  - {power: scout, expect: {verdict: refused}}
  - {power: lamb, expect: {verdict: refused}}
---
title: A card that cannot be followed is neither played nor burned
cards:
  riddle: {kind: prophecy, understood: false, printed: "Vinci la partita"}
  sphinx: {kind: normal, attack: 1, defence: 1, understood: false, printed: "Vinci la partita"}
  wish: {kind: prophecy, understood: false, printed: "Vinci la partita", text: "by hand"}
position: {red: {hand: [riddle, wish], field: {sphinx: 2}}}
steps:
  - {play: riddle, expect: {verdict: refused}}
  - {power: sphinx, expect: {verdict: refused}}
  - {play: wish, expect: {verdict: allowed, red: {grave: [wish]}}}
---
title: A mercenary with two powers uses each once, the first that works unless told which
cards:
  twin: {kind: normal, attack: 1, defence: 1, text: "if destroyed: annul. gain 1 attack lifo. gain 1 back lifo"}
  duo: {kind: normal, attack: 1, defence: 1, text: "gain 1 defence lifo. gain 1 forward lifo"}
position: {red: {field: {twin: 2, duo: 2}}}
steps:
  - {power: twin, ability: 1, expect: {verdict: refused}}
  - {power: twin, expect: {red: {lifi: {attack: 1}}}}
  - {power: twin, expect: {red: {lifi: {attack: 1, back: 1}}}}
  - {power: twin, expect: {verdict: refused}}
  - {power: duo, ability: 2, expect: {red: {lifi: {attack: 1, back: 1, forward: 1}}}}
---
title: Of two powers that both fail, one that burns for rule 34 decides, and else the first
cards:
  duo: {kind: normal, attack: 1, defence: 1, text: "annul. sacrifice 1: gain 1 back lifo"}
position: {red: {field: {duo: 2, scout: 2}, protected: [scout]}}
steps:
  - {power: duo, expect: {verdict: refused, not_rules: [17]}}
  - {power: duo, pay: [scout], expect: {verdict: burned, rules: [34]}}
---
title: After the Play phase a power needs a word that allows it
cards:
  runner: {kind: normal, attack: 1, defence: 1, text: "any time: gain 1 back lifo"}
position:
  phase: battle
  red: {field: {miner: 2, priest: 2, runner: 2}}
  blue: {field: {miner: 30, priest: 30, runner: 30}}
steps:
  - {power: miner, expect: {verdict: refused, rules: [9]}}
  - {power: priest, target: miner, expect: {verdict: allowed}}
  - {power: runner, expect: {verdict: allowed}}
  - {by: blue, power: miner, expect: {verdict: refused, rules: [4]}}
  - {by: blue, power: priest, target: miner, expect: {verdict: allowed, rules: [4]}}
  - {by: blue, power: runner, expect: {verdict: allowed, rules: [4]}}
---
title: A keyword frees a card from its owner's turn only if it is played for that effect
cards:
  snare: {kind: prophecy, text: "trap: block this mercenary"}
  mixed: {kind: prophecy, text: "gain 1 attack lifo. any time: gain 1 back lifo"}
  relic: {kind: prophecy, text: "if discarded: gain 1 back lifo"}
  curfew: {kind: prophecy, text: "this turn: opponent cannot summon"}
position: {phase: throw, red: {hand: [relic, scout]}, blue: {hand: [snare, mixed, curfew]}}
steps:
  - {by: blue, play: snare, square: 3, expect: {verdict: burned, rules: [4]}}
  - {by: blue, play: mixed, expect: {verdict: allowed, blue: {lifi: {back: 1}}}}
  - {play: relic, expect: {verdict: burned, rules: [10], red: {lifi: {}}}}
  - throw: []
    then: [{by: blue, play: curfew, expect: {verdict: allowed, rules: [19, 37]}}]
    expect: {phase: play}
---
title: Bars hold the opponent, for the turn that they name
cards:
  gag: {kind: prophecy, text: "opponent cannot play prophecies"}
  siege: {kind: prophecy, text: "opponent cannot summon"}
position:
  red: {hand: [gag, siege, omen, page]}
  blue: {hand: [star, scout]}
steps:
  - {play: gag, expect: {verdict: allowed}}
  - {play: siege, expect: {verdict: allowed}}
  - {play: omen, expect: {verdict: allowed}}
  - {summon: page, expect: {verdict: allowed}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [summon], expect: {rules: [18], blue: {field: {}}}}
  - {play: star, expect: {verdict: refused}}
  - {summon: scout, expect: {verdict: refused, rules: [18]}}
  - {end_turn: true, expect: {turn: red}}
  - {throw: [], expect: {phase: play}}
  - {end_turn: true, expect: {turn: blue}}
  - {throw: [summon], expect: {blue: {field: {scout: 32}}}}
---
title: A bar played in the opponent's turn ends with that turn
cards:
  gag: {kind: prophecy, text: "any time: opponent summons at most 1"}
position: {red: {hand: [scout, page]}, blue: {hand: [gag]}}
steps:
  - {by: blue, play: gag, expect: {rules: [18]}}
  - {summon: scout, expect: {verdict: allowed}}
  - {summon: page, expect: {verdict: refused, rules: [18]}}
---
title: A first effect with nothing to act on burns a prophecy and refuses a power
cards:
  spill: {kind: prophecy, text: "discard 1"}
  tax: {kind: prophecy, text: "discard 1: discard 1"}
  rob: {kind: prophecy, text: "opponent discards 1"}
  purge: {kind: prophecy, text: "opponent sacrifices 1"}
  sweep: {kind: prophecy, text: "destroy 1 trap"}
  thief: {kind: normal, attack: 1, defence: 1, text: "opponent discards 1"}
position: {red: {hand: [rob, purge, sweep, tax, spill], field: {thief: 2}}}
steps:
  - {play: rob, expect: {verdict: burned, rules: [10]}}
  - {play: purge, expect: {verdict: burned}}
  - {play: sweep, expect: {verdict: burned}}
  - {power: thief, expect: {verdict: refused, not_rules: [10]}}
  - {play: tax, expect: {verdict: burned}}
  - {play: spill, expect: {verdict: burned}}
---
title: A discard takes as many cards as there are
cards:
  spill: {kind: prophecy, text: "discard 3, then discard 1"}
  rob: {kind: prophecy, text: "opponent discards 1"}
position: {red: {hand: [rob, spill, omen]}, blue: {hand: [star, page]}}
steps:
  - play: rob
    then:
      - {by: blue, discard: [star, page], expect: {verdict: refused}}
      - {by: blue, discard: [page]}
    expect: {rules: [5], not_rules: [17], blue: {hand: [star]}}
  - {play: spill, expect: {verdict: allowed, red: {hand: []}}}
  - {by: blue, summon: page, expect: {verdict: refused}}
---
title: A target must fit the wording, in kind, side and number
cards:
  volley: {kind: prophecy, text: "destroy 2 enemy normal mercenaries"}
  stray: {kind: prophecy, text: "destroy 1 enemy mercenary"}
position:
  red: {hand: [volley, stray], field: {scout: 2}}
  blue: {field: {guard: 30, page: 30, miner: 30, titan: 30}}
steps:
  - {play: volley, target: guard, expect: {verdict: refused}}
  - {play: volley, target: [guard, guard], expect: {verdict: refused}}
  - play: volley
    then:
      - {target: [guard, titan], expect: {verdict: refused}}
      - {target: [guard], expect: {verdict: refused}}
      - {target: [guard, page]}
    expect: {blue: {grave: [guard, page]}}
  - {play: stray, target: red.scout, expect: {verdict: burned, rules: [10]}}
---
title: A single destruction that is left to choose does not choose a special
position:
  red: {hand: [bolt]}
  blue: {field: {guard: 30, page: 30, titan: 30}}
steps:
  - play: bolt
    then: [{target: titan, expect: {verdict: refused, rules: [2]}}, {target: page}]
    expect: {blue: {grave: [page]}}
---
title: With a special and a normal mercenary to choose from, the normal one is the only answer
position: {red: {hand: [bolt]}, blue: {field: {titan: 30, page: 30}}}
steps: [{play: bolt, expect: {blue: {grave: [page]}}}]
---
title: Each effect chooses its own target when its time comes
cards:
  combo: {kind: prophecy, text: "block 1 mercenary, then destroy 1 mercenary, then destroy 1 trap"}
position: {red: {hand: [combo]}, blue: {field: {guard: 30, page: 30, titan: 30}}}
steps:
  - play: combo
    target: guard
    then: [{target: titan}]
    expect: {rules: [2], blue: {blocked: [guard], grave: []}}
---
title: A target that has left is not replaced
cards:
  snipe: {kind: prophecy, text: "any time: destroy 1 mercenary"}
position: {red: {hand: [bolt, snipe]}, blue: {field: {guard: 30, page: 30}}}
steps:
  - play: bolt
    target: guard
    then: [{play: snipe, target: guard}]
    expect: {red: {lifi: {attack: 1}}, blue: {field: {page: 30}}}
---
title: A draw of any cards is from the decks that its player names
cards:
  study: {kind: prophecy, text: "draw 2 cards"}
  feast: {kind: prophecy, text: "both draw 1 card"}
position:
  red: {hand: [study, feast], deck: [scout, page, omen, star]}
  blue: {deck: [guard]}
steps:
  - play: study
    then:
      - {draw: [prophecy, prophecy, prophecy], expect: {verdict: refused}}
      - {draw: [mercenary, prophecy]}
    expect: {not_rules: [27], red: {hand: [feast, scout, omen]}}
  - play: feast
    then: [{draw: [prophecy]}]
    expect: {rules: [31], draws: [red, blue], blue: {hand: [guard]}}
---
title: Several are revived together, where a summon could put them
cards:
  rising: {kind: prophecy, text: "revive 2 mercenaries, then revive 1 mercenary"}
position:
  red: {hand: [miracle, rising], grave: [scout, page, titan, omen]}
steps:
  - {play: miracle, target: titan, square: 6, expect: {verdict: refused, rules: [1]}}
  - {play: miracle, square: 7, expect: {verdict: refused}}
  - play: rising
    square: 6
    then:
      - {target: [scout, page]}
      - {square: 6, expect: {verdict: refused, rules: [1]}}
    expect: {rules: [29], red: {field: {scout: 6, page: 6, titan: 1}}}
---
title: The square of a revival may be named with its target
cards:
  healer: {kind: normal, attack: 1, defence: 1, text: "revive 1 mercenary"}
position: {red: {grave: [scout, titan], field: {healer: 2}}}
steps:
  - power: healer
    then:
      - {target: titan, square: 12, expect: {verdict: refused, rules: [1]}}
      - {target: scout, square: 12}
    expect: {not_rules: [29], red: {field: {healer: 2, scout: 12}}}
---
title: Aggression stays spent for one that was discarded or sacrificed, however it returns
cards:
  ransom: {kind: prophecy, text: "recover 1 mercenary"}
  spill: {kind: prophecy, text: "discard 1"}
position:
  red: {hand: [altar, ransom, spill, miracle], field: {brute: 2}, spent: [brute]}
steps:
  - {play: altar, expect: {red: {field: {}}}}
  - {play: ransom, expect: {rules: [23], red: {spent: [brute]}}}
  - {play: spill, then: [{discard: [brute]}], expect: {red: {hand: [miracle]}}}
  - {power: brute, expect: {verdict: refused, rules: [5]}}
  - {play: miracle, expect: {rules: [23], not_rules: [33], red: {spent: [brute]}}}
---
title: A free recovery takes one mercenary from the grave for each card that is missing
readings: {empty_deck: free_recovery}
cards:
  levy: {kind: prophecy, text: "draw 3 mercenaries"}
position: {red: {hand: [levy], deck: [miner], grave: [scout, page, guard, omen]}}
steps:
  - play: levy
    then:
      - {target: omen, expect: {verdict: refused}}
      - {target: [scout, page], expect: {verdict: refused}}
      - {target: scout}
      - {target: guard}
    expect: {rules: [30], red: {hand: [miner, scout, guard]}}
---
title: A deck list is judged against the other player's only where the club says so
position: {blue: {hand: [omen]}}
steps:
  - {register: [scout, omen], expect: {verdict: allowed, rules: [42]}}
  - {by: blue, register: [scout, page], expect: {verdict: allowed, rules: [42]}}
  - {by: blue, register: [page, guard, page], expect: {verdict: refused, rules: [42]}}
  - {mix: graves, expect: {verdict: refused, rules: [15]}}
  - {mix: decks, expect: {verdict: refused, rules: [16]}}
---
title: Blue's deck list is held against the cards that Red has
readings: {duplicates: across_players}
position: {red: {hand: [omen]}, blue: {hand: [star]}}
steps:
  - {by: blue, register: [omen], expect: {verdict: refused, rules: [42]}}
  - {by: blue, register: [star], expect: {verdict: allowed}}
---
title: A card that destroys two is no mass destruction, so a special survives it
cards:
  volley: {kind: prophecy, text: "destroy 2 mercenaries"}
position: {red: {hand: [volley]}, blue: {field: {titan: 30, page: 30}}}
steps: [{play: volley, expect: {rules: [2], blue: {field: {titan: 30}}}}]
---
title: This mercenary, in a power, is the one that has it
cards:
  turtle: {kind: normal, attack: 1, defence: 1, text: "protect this mercenary"}
position: {red: {field: {scout: 2, turtle: 2}}}
steps: [{power: turtle, expect: {red: {protected: [turtle]}}}]
---
title: Each revival has its own square, and none puts a special on a tower
cards:
  twice: {kind: prophecy, text: "revive 1 normal mercenary, then revive 1 normal mercenary"}
  late: {kind: prophecy, text: "gain 1 back lifo, then revive 1 special mercenary"}
position: {red: {hand: [twice, late], grave: [scout, page, titan]}}
steps:
  - play: twice
    square: 6
    then: [{target: [scout, page], expect: {verdict: refused}}, {target: scout}]
    expect: {red: {field: {scout: 6, page: 1}}}
  - {play: late, square: 6, expect: {red: {field: {scout: 6, page: 1, titan: 1}}}}
---
title: A revival asked for two takes two
cards:
  rising: {kind: prophecy, text: "revive 2 mercenaries"}
position: {red: {hand: [rising], grave: [scout, page, guard]}}
steps:
  - play: rising
    then: [{target: scout, expect: {verdict: refused}}, {target: [scout, guard]}]
    expect: {red: {field: {scout: 1, guard: 1}}}
---
title: A special that revives itself does not choose a tower
cards:
  lich: {kind: special, attack: 1, defence: 1, text: "if sacrificed: revive this mercenary"}
position: {red: {hand: [altar], field: {lich: 2}}}
steps:
  - play: altar
    then: [{square: 6, expect: {verdict: refused, rules: [1]}}]
    expect: {red: {field: {lich: 1}}}
---
title: A trap's square is not where its other ability revives
cards:
  tomb: {kind: prophecy, text: "trap: block this mercenary. gain 1 back lifo, then revive 1 mercenary"}
position: {red: {hand: [tomb], grave: [scout]}}
steps: [{play: tomb, square: 1, then: [{square: 6}], expect: {red: {field: {scout: 6}}}}]
---
title: A later effect with nobody to act on does nothing, and a first one burns the card
cards:
  combo: {kind: prophecy, text: "gain 1 back lifo, then block 1 mercenary, then advance all mercenaries by 1"}
  patron: {kind: prophecy, text: "always: protect 1 mercenary"}
position: {red: {hand: [combo, quake, patron]}}
steps:
  - {play: combo, expect: {verdict: allowed}}
  - {play: quake, expect: {verdict: burned, rules: [10]}}
  - {play: patron, expect: {verdict: burned, rules: [10]}}
---
title: A square means nothing to a card that needs none
position: {red: {hand: [bolt]}, blue: {field: {guard: 30}}}
steps: [{play: bolt, square: 7, expect: {verdict: allowed, blue: {grave: [guard]}}}]
---
title: A card may be confined to the enemy's traps
cards:
  sweep: {kind: prophecy, text: "destroy all enemy traps"}
  snare: {kind: prophecy, text: "trap: block this mercenary"}
position: {red: {hand: [sweep], traps: {pit: 3}}, blue: {traps: {snare: 20}}}
steps: [{play: sweep, expect: {red: {traps: {pit: 3}}, blue: {traps: {}}}}]
---
title: Where two at once are a mass destruction, two specials may be chosen
readings: {mass: several}
cards:
  volley: {kind: prophecy, text: "destroy 2 mercenaries"}
  dragon: {kind: special, attack: 6, defence: 6}
position: {red: {hand: [volley]}, blue: {field: {titan: 30, dragon: 30, page: 30}}}
steps: [{play: volley, then: [{target: [titan, dragon]}], expect: {blue: {field: {page: 30}}}}]
---
title: A card that came back from the grave is no longer a discarded one
cards:
  spill: {kind: prophecy, text: "discard 1"}
position: {red: {hand: [spill, miner, miracle, altar]}}
steps:
  - {play: spill, then: [{discard: [miner]}], expect: {rules: [5]}}
  - {play: miracle, expect: {red: {field: {miner: 1}}}}
  - {play: altar, expect: {red: {field: {}}}}
  - {power: miner, expect: {verdict: refused}}
---
title: A hand that a draw takes past four is kept until the turn ends
position: {red: {hand: [omen, star, bolt, quake, veto], deck: [denial]}}
steps: [{play: omen, expect: {rules: [38]}}]
---
title: After reviving itself a mercenary still chooses its next target
cards:
  lich: {kind: normal, attack: 1, defence: 1, text: "if sacrificed: revive this mercenary, then block 1 mercenary"}
position: {red: {hand: [altar], field: {lich: 2}}, blue: {field: {guard: 30}}}
steps: [{play: altar, then: [{target: guard}], expect: {blue: {blocked: [guard]}}}]
