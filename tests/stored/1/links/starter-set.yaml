format: 1
title: {it: Rosso mischia tra loro i mazzi, en: Red mixes the decks together}
rules: [16]
board:
  squares: 32
  towers: [6, 12, 21, 27]
  special: {4: draw 1 prophecy, 9: discard 1, 15: block this mercenary, 18: block this mercenary, 24: discard 1, 29: draw 1 prophecy}
cards:
  squire:
    kind: normal
    attack: 2
    defence: 2
    name: {it: Scudiero, en: Squire}
    flavour: {it: 'Porta le armi, lo scudo e la colpa.', en: 'Carries the arms, the shield and the blame.'}
    art: helm
  knight:
    kind: normal
    attack: 4
    defence: 3
    aggression: 1
    name: {it: Cavaliere, en: Knight}
    flavour: {it: 'Senza macchia, senza paura e senza un soldo.', en: 'Fearless, blameless and penniless.'}
    art: sword
  boar:
    kind: normal
    attack: 3
    defence: 3
    aggression: 2
    name: {it: Cinghiale, en: Boar}
    flavour: {it: Ha giurato di non finire sulle pappardelle., en: Has sworn not to end up on the pappardelle.}
    art: wolf
  archer:
    kind: normal
    attack: 2
    defence: 2
    text: 'discard 1: destroy 1 enemy mercenary'
    name: {it: Arciere, en: Archer}
    flavour: {it: 'Mirava alla mela, dice lui.', en: 'He was aiming at the apple, he says.'}
    art: bow
  herald:
    kind: normal
    attack: 2
    defence: 3
    text: 'if summoned: draw 1 mercenary'
    name: {it: Araldo, en: Herald}
    flavour: {it: 'Ambasciator non porta pena: porta i parenti.', en: 'Never brings bad news, only relatives.'}
    art: banner
  drummer:
    kind: normal
    attack: 1
    defence: 3
    text: 'each of your turns: gain 1 forward lifo'
    name: {it: Tamburino, en: Drummer}
    flavour: {it: 'Si marcia più svelti, pur di non sentirlo.', en: 'They all march faster, just to get away from him.'}
    art: drum
  friar:
    kind: normal
    attack: 2
    defence: 4
    text: protect 1 own mercenary
    name: {it: Frate, en: Friar}
    flavour: {it: Dove non arriva la preghiera arriva la pancia., en: 'What prayer cannot stop, his belly will.'}
    art: book
  gunner:
    kind: normal
    attack: 4
    defence: 1
    text: 'if destroyed: opponent discards 1'
    name: {it: Bombardiere, en: Gunner}
    flavour: {it: 'Miccia corta, carriera pure.', en: 'Short fuse, shorter career.'}
    art: flame
  smith:
    kind: normal
    attack: 3
    defence: 3
    text: give 1 own mercenary +1 attack
    name: {it: Fabbro, en: Smith}
    flavour: {it: 'Batte il ferro finché è caldo, e il nemico anche dopo.', en: 'Strikes while the iron is hot, and for some time after.'}
    art: hammer
  harlequin:
    kind: normal
    attack: 2
    defence: 2
    aggression: 1
    text: 'if discarded: draw 1 prophecy'
    name: {it: Arlecchino, en: Harlequin}
    flavour: {it: Lo cacci dalla porta e rientra dalla dispensa., en: Throw him out by the door and he is back by the pantry.}
    art: mask
  giant:
    kind: special
    attack: 6
    defence: 6
    name: {it: Gigante, en: Giant}
    flavour: {it: Nella torre non ci sta. Ci ha provato., en: He does not fit in the tower. He has tried.}
    art: axe
  captain:
    kind: special
    attack: 4
    defence: 5
    aggression: 1
    text: 'always: give all own mercenaries +1 attack'
    name: {it: Condottiero, en: Captain}
    flavour: {it: 'Fedele fino alla morte, o a un’offerta migliore.', en: 'Loyal until death, or a better offer.'}
    art: crown
  bolt:
    kind: prophecy
    text: destroy 1 mercenary, then draw 1 prophecy
    name: {it: Fulmine, en: Bolt}
    flavour: {it: A ciel sereno fa più effetto., en: Works best out of the blue.}
    art: bolt
  veto:
    kind: prophecy
    text: annul
    name: {it: Veto, en: Veto}
    flavour: {it: Questa mossa non s’ha da fare., en: 'This move is not to be, tomorrow or ever.'}
    art: key
  armour:
    kind: prophecy
    text: protect 1 own mercenary
    name: {it: Corazza, en: Armour}
    flavour: {it: 'Acciaio di Milano, ancora da pagare.', en: 'Finest Milanese steel, not yet paid for.'}
    art: helm
  quake:
    kind: prophecy
    text: destroy all mercenaries
    name: {it: Terremoto, en: Quake}
    flavour: {it: Mette tutti d’accordo., en: Settles every argument.}
    art: tower
  pit:
    kind: prophecy
    text: 'trap: destroy this mercenary'
    name: {it: Botola, en: Pit}
    flavour: {it: 'Prego, dopo di lei.', en: 'No, please, after you.'}
    art: pit
  banner:
    kind: prophecy
    text: 'for 2 turns, each of your turns: gain 1 attack lifo'
    name: {it: Stendardo, en: Banner}
    flavour: {it: Fino a ieri era una tovaglia., en: Until yesterday it was a tablecloth.}
    art: banner
  curfew:
    kind: prophecy
    text: 'this turn: opponent summons at most 1'
    name: {it: Coprifuoco, en: Curfew}
    flavour: {it: 'Uno alla volta, per carità.', en: 'One at a time, for pity’s sake.'}
    art: moon
  miracle:
    kind: prophecy
    text: revive 1 mercenary
    name: {it: Miracolo, en: Miracle}
    flavour: {it: 'Chi non muore si rivede. Gli altri, a volte, pure.', en: He heard that it was pay day.}
    art: sun
  omen:
    kind: prophecy
    text: draw 2 prophecies
    name: {it: Presagio, en: Omen}
    flavour: {it: 'Rosso di sera, buona carta si spera.', en: 'Red sky at night, card player’s delight.'}
    art: bird
  pact:
    kind: prophecy
    text: 'sacrifice 1: gain 3 attack lifi'
    name: {it: Patto, en: Pact}
    flavour: {it: 'Il diavolo fa le pentole, e anche i contratti.', en: The devil is in the small print.}
    art: skull
  toast:
    kind: prophecy
    text: 'any time: both draw 1 prophecy'
    name: {it: Brindisi, en: Toast}
    flavour: {it: Chi non beve in compagnia o è un ladro o è una spia., en: Who drinks alone is a thief or a spy.}
    art: chalice
  spur:
    kind: prophecy
    text: advance 1 own mercenary by 3
    name: {it: Sperone, en: Spur}
    flavour: {it: 'Chi va piano va sano, ma arriva secondo.', en: Slow and steady comes in second.}
    art: boot
  peasant:
    kind: normal
    attack: 2
    defence: 2
    name: {it: Contadino, en: Peasant}
    flavour: {it: 'Scarpe grosse, cervello fino, forcone lungo.', en: 'Thick boots, sharp wits, long pitchfork.'}
    art: boot
  ogre:
    kind: normal
    attack: 4
    defence: 4
    aggression: 2
    name: {it: Orco, en: Ogre}
    flavour: {it: 'Gli piace la gente, meglio se con il rosmarino.', en: 'Likes people, preferably with rosemary.'}
    art: axe
  wolf:
    kind: normal
    attack: 3
    defence: 2
    aggression: 1
    name: {it: Lupo, en: Wolf}
    flavour: {it: 'Ha perso il pelo. Il vizio, no.', en: 'Lost his coat, kept his habits.'}
    art: wolf
  notary:
    kind: normal
    attack: 2
    defence: 2
    text: 'discard 1: annul'
    name: {it: Notaio, en: Notary}
    flavour: {it: 'Manca la marca da bollo: è tutto da rifare.', en: 'There is a stamp missing: start again.'}
    art: book
  innkeeper:
    kind: normal
    attack: 3
    defence: 3
    text: draw 1 prophecy, then discard 1
    name: {it: Oste, en: Innkeeper}
    flavour: {it: I conti si fanno con lui., en: Nobody leaves before the reckoning.}
    art: chalice
  taxman:
    kind: normal
    attack: 2
    defence: 4
    text: 'this turn: opponent summons at most 1'
    name: {it: Gabelliere, en: Taxman}
    flavour: {it: 'Si passa uno per volta, e si paga per due.', en: 'One may pass, and he pays for two.'}
    art: coin
  watchman:
    kind: normal
    attack: 2
    defence: 3
    text: 'each turn: gain 1 block attack lifo'
    name: {it: Campanaro, en: Watchman}
    flavour: {it: 'Suona a ogni allarme, e nel dubbio anche prima.', en: 'Rings at every alarm and, to be safe, in between.'}
    art: tower
  goat:
    kind: normal
    attack: 3
    defence: 2
    aggression: 1
    text: 'if sacrificed: draw 2 prophecies'
    name: {it: Caprone, en: Goat}
    flavour: {it: 'Espiatorio di mestiere, come suo padre.', en: Comes from a long line of scapegoats.}
    art: star
  wizard:
    kind: normal
    attack: 2
    defence: 3
    text: 'sacrifice 1: destroy 1 enemy mercenary'
    name: {it: Stregone, en: Wizard}
    flavour: {it: Cercasi apprendista. Di nuovo., en: Apprentice wanted. Again.}
    art: potion
  punch:
    kind: normal
    attack: 3
    defence: 2
    text: 'if destroyed: draw 1 prophecy'
    name: {it: Pulcinella, en: Punch}
    flavour: {it: Si porta il segreto nella tomba. Lo sanno già tutti., en: Takes his secret to the grave. Everyone knows it.}
    art: mask
  dragon:
    kind: special
    attack: 6
    defence: 5
    aggression: 1
    name: {it: Drago, en: Dragon}
    flavour: {it: Alla sagra è l’addetto alla griglia., en: Runs the grill at the village fair.}
    art: flame
  ghost:
    kind: special
    attack: 4
    defence: 6
    text: 'always: protect this mercenary'
    name: {it: Fantasma, en: Ghost}
    flavour: {it: Il peggio gli è già capitato., en: The worst has already happened to him.}
    art: ghost
  shield:
    kind: prophecy
    text: protect 1 own mercenary
    name: {it: Scudo, en: Shield}
    flavour: {it: In tempo di pace fa da coperchio al paiolo., en: 'In peacetime, the lid of the stewpot.'}
    art: shield
  charm:
    kind: prophecy
    text: annul
    name: {it: Scongiuro, en: Charm}
    flavour: {it: 'Non è vero, ma funziona.', en: 'Nobody believes in it, and it always works.'}
    art: star
  poison:
    kind: prophecy
    text: destroy 1 enemy mercenary
    name: {it: Veleno, en: Poison}
    flavour: {it: Ricetta di famiglia. La famiglia è Borgia., en: An old family recipe. The Borgia family.}
    art: potion
  flood:
    kind: prophecy
    text: destroy all mercenaries
    name: {it: Diluvio, en: Flood}
    flavour: {it: 'Due gocce, aveva detto il nonno.', en: 'Just a shower, Grandad said.'}
    art: cloud
  soap:
    kind: prophecy
    text: 'trap: push this mercenary back by 4'
    name: {it: Sapone, en: Soap}
    flavour: {it: Un lavoretto pulito., en: A nice clean job.}
    art: pit
  amulet:
    kind: prophecy
    text: 'for 3 turns: protect 1 own mercenary'
    name: {it: Amuleto, en: Amulet}
    flavour: {it: 'Corno di corallo, garantito tre turni.', en: 'Genuine coral, with a three-turn guarantee.'}
    art: chain
  fog:
    kind: prophecy
    text: 'this turn: block all enemy mercenaries'
    name: {it: Nebbia, en: Fog}
    flavour: {it: 'C’è, ma non si vede.', en: 'You would see it, if it were not for the fog.'}
    art: cloud
  ransom:
    kind: prophecy
    text: recover 1 mercenary
    name: {it: Riscatto, en: Ransom}
    flavour: {it: Caronte accetta solo contanti., en: The ferryman takes cash only.}
    art: coin
  horoscope:
    kind: prophecy
    text: draw 1 mercenary, then draw 1 prophecy
    name: {it: Oroscopo, en: Horoscope}
    flavour: {it: Farai un incontro. Sarà armato., en: You will meet a tall stranger. He will be armed.}
    art: moon
  betrayal:
    kind: prophecy
    text: 'discard 1: opponent sacrifices 1'
    name: {it: Tradimento, en: Betrayal}
    flavour: {it: 'Parenti serpenti, cugini assassini.', en: It is always the cousin.}
    art: sword
  polenta:
    kind: prophecy
    text: 'any time: give 1 own mercenary +2 defence. if discarded: gain 1 defence lifo'
    name: {it: Polenta, en: Polenta}
    flavour: {it: Quella avanzata ferma anche le frecce., en: The leftovers will stop an arrow.}
    art: sun
  jinx:
    kind: prophecy
    text: block 1 enemy mercenary
    name: {it: Malocchio, en: Jinx}
    flavour: {it: Basta uno sguardo della zia., en: One look from Auntie is enough.}
    art: eye
position:
  red:
    deck: [squire, knight, boar, archer, herald, drummer, friar, gunner, smith, harlequin, giant, captain, bolt, veto, armour, quake, pit, banner, curfew, miracle, omen, pact, toast, spur, peasant, ogre, wolf, notary, innkeeper, taxman, watchman, goat, wizard, punch, dragon, ghost, shield, charm, poison, flood, soap, amulet, fog, ransom, horoscope, betrayal, polenta, jinx]
steps:
- mix: decks
  expect:
    verdict: refused
    rules: [16]
    turn: red
    phase: play
    winner: null
    red:
      deck: [squire, knight, boar, archer, herald, drummer, friar, gunner, smith, harlequin, giant, captain, bolt, veto, armour, quake, pit, banner, curfew, miracle, omen, pact, toast, spur, peasant, ogre, wolf, notary, innkeeper, taxman, watchman, goat, wizard, punch, dragon, ghost, shield, charm, poison, flood, soap, amulet, fog, ransom, horoscope, betrayal, polenta, jinx]
    blue: {}
