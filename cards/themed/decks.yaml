# Red's is the Corsairs and Blue's the Spectres: 12 mercenaries, then 12 prophecies.

red: [
  cabin_boy, lookout, bombardier, boatswain, cutpurse, cardsharp,
  fencer, helmsman, stowaway, parrot, corsair_queen, kraken,
  broadside, tailwind, press_gang, treasure_map, cutlass, grog,
  plunder, loaded_dice, plank, parley, high_tide, mutiny,
  ]

blue: [
  skeleton, sexton, ghoul, gargoyle, white_lady, mourner,
  wisp, empty_armour, medium, grave_hound, count, ferryman,
  danse_macabre, oblivion, seance, ball_and_chain, dead_of_night, last_word,
  open_grave, black_mirror, long_sleep, secret_passage, knell, grudge,
  ]
