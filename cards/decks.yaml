# Made up for teaching: these decks are not the club's.
# Each side lists its 12 mercenaries, then its 12 prophecies.

red: [
  squire, knight, boar, archer, herald, drummer,
  friar, gunner, smith, harlequin, giant, captain,
  bolt, veto, armour, quake, pit, banner,
  curfew, miracle, omen, pact, toast, spur,
  ]

blue: [
  peasant, ogre, wolf, notary, innkeeper, taxman,
  watchman, goat, wizard, punch, dragon, ghost,
  shield, charm, poison, flood, soap, amulet,
  fog, ransom, horoscope, betrayal, polenta, jinx,
  ]
