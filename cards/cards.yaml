# Made up for teaching: these cards are not the club's.

# Red's mercenaries: a company of fortune, long unpaid

squire:
  name: {it: Scudiero, en: Squire}
  kind: normal
  attack: 2
  defence: 2
  flavour:
    it: "Porta le armi, lo scudo e la colpa."
    en: "Carries the arms, the shield and the blame."
  art: helm

knight:
  name: {it: Cavaliere, en: Knight}
  kind: normal
  attack: 4
  defence: 3
  aggression: 1
  flavour:
    it: "Senza macchia, senza paura e senza un soldo."
    en: "Fearless, blameless and penniless."
  art: sword

boar:
  name: {it: Cinghiale, en: Boar}
  kind: normal
  attack: 3
  defence: 3
  aggression: 2
  flavour:
    it: "Ha giurato di non finire sulle pappardelle."
    en: "Has sworn not to end up on the pappardelle."
  art: wolf

archer:
  name: {it: Arciere, en: Archer}
  kind: normal
  attack: 2
  defence: 2
  text: "discard 1: destroy 1 enemy mercenary"
  flavour:
    it: "Mirava alla mela, dice lui."
    en: "He was aiming at the apple, he says."
  art: bow

herald:
  name: {it: Araldo, en: Herald}
  kind: normal
  attack: 2
  defence: 3
  text: "if summoned: draw 1 mercenary"
  flavour:
    it: "Ambasciator non porta pena: porta i parenti."
    en: "Never brings bad news, only relatives."
  art: banner

drummer:
  name: {it: Tamburino, en: Drummer}
  kind: normal
  attack: 1
  defence: 3
  text: "each of your turns: gain 1 forward lifo"
  flavour:
    it: "Si marcia più svelti, pur di non sentirlo."
    en: "They all march faster, just to get away from him."
  art: drum

friar:
  name: {it: Frate, en: Friar}
  kind: normal
  attack: 2
  defence: 4
  text: "protect 1 own mercenary"
  flavour:
    it: "Dove non arriva la preghiera arriva la pancia."
    en: "What prayer cannot stop, his belly will."
  art: book

gunner:
  name: {it: Bombardiere, en: Gunner}
  kind: normal
  attack: 4
  defence: 1
  text: "if destroyed: opponent discards 1"
  flavour:
    it: "Miccia corta, carriera pure."
    en: "Short fuse, shorter career."
  art: flame

smith:
  name: {it: Fabbro, en: Smith}
  kind: normal
  attack: 3
  defence: 3
  text: "give 1 own mercenary +1 attack"
  flavour:
    it: "Batte il ferro finché è caldo, e il nemico anche dopo."
    en: "Strikes while the iron is hot, and for some time after."
  art: hammer

harlequin:
  name: {it: Arlecchino, en: Harlequin}
  kind: normal
  attack: 2
  defence: 2
  aggression: 1
  text: "if discarded: draw 1 prophecy"
  flavour:
    it: "Lo cacci dalla porta e rientra dalla dispensa."
    en: "Throw him out by the door and he is back by the pantry."
  art: mask

giant:
  name: {it: Gigante, en: Giant}
  kind: special
  attack: 6
  defence: 6
  flavour:
    it: "Nella torre non ci sta. Ci ha provato."
    en: "He does not fit in the tower. He has tried."
  art: axe

captain:
  name: {it: Condottiero, en: Captain}
  kind: special
  attack: 4
  defence: 5
  aggression: 1
  text: "always: give all own mercenaries +1 attack"
  flavour:
    it: "Fedele fino alla morte, o a un’offerta migliore."
    en: "Loyal until death, or a better offer."
  art: crown

# Red's prophecies

bolt:
  name: {it: Fulmine, en: Bolt}
  kind: prophecy
  text: "destroy 1 mercenary, then draw 1 prophecy"
  flavour:
    it: "A ciel sereno fa più effetto."
    en: "Works best out of the blue."
  art: bolt

veto:
  name: {it: Veto, en: Veto}
  kind: prophecy
  text: "annul"
  flavour:
    it: "Questa mossa non s’ha da fare."
    en: "This move is not to be, tomorrow or ever."
  art: key

armour:
  name: {it: Corazza, en: Armour}
  kind: prophecy
  text: "protect 1 own mercenary"
  flavour:
    it: "Acciaio di Milano, ancora da pagare."
    en: "Finest Milanese steel, not yet paid for."
  art: helm

quake:
  name: {it: Terremoto, en: Quake}
  kind: prophecy
  text: "destroy all mercenaries"
  flavour:
    it: "Mette tutti d’accordo."
    en: "Settles every argument."
  art: tower

pit:
  name: {it: Botola, en: Pit}
  kind: prophecy
  text: "trap: destroy this mercenary"
  flavour:
    it: "Prego, dopo di lei."
    en: "No, please, after you."
  art: pit

banner:
  name: {it: Stendardo, en: Banner}
  kind: prophecy
  text: "for 2 turns, each of your turns: gain 1 attack lifo"
  flavour:
    it: "Fino a ieri era una tovaglia."
    en: "Until yesterday it was a tablecloth."
  art: banner

curfew:
  name: {it: Coprifuoco, en: Curfew}
  kind: prophecy
  text: "this turn: opponent summons at most 1"
  flavour:
    it: "Uno alla volta, per carità."
    en: "One at a time, for pity’s sake."
  art: moon

miracle:
  name: {it: Miracolo, en: Miracle}
  kind: prophecy
  text: "revive 1 mercenary"
  flavour:
    it: "Chi non muore si rivede. Gli altri, a volte, pure."
    en: "He heard that it was pay day."
  art: sun

omen:
  name: {it: Presagio, en: Omen}
  kind: prophecy
  text: "draw 2 prophecies"
  flavour:
    it: "Rosso di sera, buona carta si spera."
    en: "Red sky at night, card player’s delight."
  art: bird

pact:
  name: {it: Patto, en: Pact}
  kind: prophecy
  text: "sacrifice 1: gain 3 attack lifi"
  flavour:
    it: "Il diavolo fa le pentole, e anche i contratti."
    en: "The devil is in the small print."
  art: skull

toast:
  name: {it: Brindisi, en: Toast}
  kind: prophecy
  text: "any time: both draw 1 prophecy"
  flavour:
    it: "Chi non beve in compagnia o è un ladro o è una spia."
    en: "Who drinks alone is a thief or a spy."
  art: chalice

spur:
  name: {it: Sperone, en: Spur}
  kind: prophecy
  text: "advance 1 own mercenary by 3"
  flavour:
    it: "Chi va piano va sano, ma arriva secondo."
    en: "Slow and steady comes in second."
  art: boot

# Blue's mercenaries: a village that has had enough

peasant:
  name: {it: Contadino, en: Peasant}
  kind: normal
  attack: 2
  defence: 2
  flavour:
    it: "Scarpe grosse, cervello fino, forcone lungo."
    en: "Thick boots, sharp wits, long pitchfork."
  art: boot

ogre:
  name: {it: Orco, en: Ogre}
  kind: normal
  attack: 4
  defence: 4
  aggression: 2
  flavour:
    it: "Gli piace la gente, meglio se con il rosmarino."
    en: "Likes people, preferably with rosemary."
  art: axe

wolf:
  name: {it: Lupo, en: Wolf}
  kind: normal
  attack: 3
  defence: 2
  aggression: 1
  flavour:
    it: "Ha perso il pelo. Il vizio, no."
    en: "Lost his coat, kept his habits."
  art: wolf

notary:
  name: {it: Notaio, en: Notary}
  kind: normal
  attack: 2
  defence: 2
  text: "discard 1: annul"
  flavour:
    it: "Manca la marca da bollo: è tutto da rifare."
    en: "There is a stamp missing: start again."
  art: book

innkeeper:
  name: {it: Oste, en: Innkeeper}
  kind: normal
  attack: 3
  defence: 3
  text: "draw 1 prophecy, then discard 1"
  flavour:
    it: "I conti si fanno con lui."
    en: "Nobody leaves before the reckoning."
  art: chalice

taxman:
  name: {it: Gabelliere, en: Taxman}
  kind: normal
  attack: 2
  defence: 4
  text: "this turn: opponent summons at most 1"
  flavour:
    it: "Si passa uno per volta, e si paga per due."
    en: "One may pass, and he pays for two."
  art: coin

watchman:
  name: {it: Campanaro, en: Watchman}
  kind: normal
  attack: 2
  defence: 3
  text: "each turn: gain 1 block attack lifo"
  flavour:
    it: "Suona a ogni allarme, e nel dubbio anche prima."
    en: "Rings at every alarm and, to be safe, in between."
  art: tower

goat:
  name: {it: Caprone, en: Goat}
  kind: normal
  attack: 3
  defence: 2
  aggression: 1
  text: "if sacrificed: draw 2 prophecies"
  flavour:
    it: "Espiatorio di mestiere, come suo padre."
    en: "Comes from a long line of scapegoats."
  art: star

wizard:
  name: {it: Stregone, en: Wizard}
  kind: normal
  attack: 2
  defence: 3
  text: "sacrifice 1: destroy 1 enemy mercenary"
  flavour:
    it: "Cercasi apprendista. Di nuovo."
    en: "Apprentice wanted. Again."
  art: potion

punch:
  name: {it: Pulcinella, en: Punch}
  kind: normal
  attack: 3
  defence: 2
  text: "if destroyed: draw 1 prophecy"
  flavour:
    it: "Si porta il segreto nella tomba. Lo sanno già tutti."
    en: "Takes his secret to the grave. Everyone knows it."
  art: mask

dragon:
  name: {it: Drago, en: Dragon}
  kind: special
  attack: 6
  defence: 5
  aggression: 1
  flavour:
    it: "Alla sagra è l’addetto alla griglia."
    en: "Runs the grill at the village fair."
  art: flame

ghost:
  name: {it: Fantasma, en: Ghost}
  kind: special
  attack: 4
  defence: 6
  text: "always: protect this mercenary"
  flavour:
    it: "Il peggio gli è già capitato."
    en: "The worst has already happened to him."
  art: ghost

# Blue's prophecies

shield:
  name: {it: Scudo, en: Shield}
  kind: prophecy
  text: "protect 1 own mercenary"
  flavour:
    it: "In tempo di pace fa da coperchio al paiolo."
    en: "In peacetime, the lid of the stewpot."
  art: shield

charm:
  name: {it: Scongiuro, en: Charm}
  kind: prophecy
  text: "annul"
  flavour:
    it: "Non è vero, ma funziona."
    en: "Nobody believes in it, and it always works."
  art: star

poison:
  name: {it: Veleno, en: Poison}
  kind: prophecy
  text: "destroy 1 enemy mercenary"
  flavour:
    it: "Ricetta di famiglia. La famiglia è Borgia."
    en: "An old family recipe. The Borgia family."
  art: potion

flood:
  name: {it: Diluvio, en: Flood}
  kind: prophecy
  text: "destroy all mercenaries"
  flavour:
    it: "Due gocce, aveva detto il nonno."
    en: "Just a shower, Grandad said."
  art: cloud

soap:
  name: {it: Sapone, en: Soap}
  kind: prophecy
  text: "trap: push this mercenary back by 4"
  flavour:
    it: "Un lavoretto pulito."
    en: "A nice clean job."
  art: pit

amulet:
  name: {it: Amuleto, en: Amulet}
  kind: prophecy
  text: "for 3 turns: protect 1 own mercenary"
  flavour:
    it: "Corno di corallo, garantito tre turni."
    en: "Genuine coral, with a three-turn guarantee."
  art: chain

fog:
  name: {it: Nebbia, en: Fog}
  kind: prophecy
  text: "this turn: block all enemy mercenaries"
  flavour:
    it: "C’è, ma non si vede."
    en: "You would see it, if it were not for the fog."
  art: cloud

ransom:
  name: {it: Riscatto, en: Ransom}
  kind: prophecy
  text: "recover 1 mercenary"
  flavour:
    it: "Caronte accetta solo contanti."
    en: "The ferryman takes cash only."
  art: coin

horoscope:
  name: {it: Oroscopo, en: Horoscope}
  kind: prophecy
  text: "draw 1 mercenary, then draw 1 prophecy"
  flavour:
    it: "Farai un incontro. Sarà armato."
    en: "You will meet a tall stranger. He will be armed."
  art: moon

betrayal:
  name: {it: Tradimento, en: Betrayal}
  kind: prophecy
  text: "discard 1: opponent sacrifices 1"
  flavour:
    it: "Parenti serpenti, cugini assassini."
    en: "It is always the cousin."
  art: sword

polenta:
  name: {it: Polenta, en: Polenta}
  kind: prophecy
  text: "any time: give 1 own mercenary +2 defence. if discarded: gain 1 defence lifo"
  flavour:
    it: "Quella avanzata ferma anche le frecce."
    en: "The leftovers will stop an arrow."
  art: sun

jinx:
  name: {it: Malocchio, en: Jinx}
  kind: prophecy
  text: "block 1 enemy mercenary"
  flavour:
    it: "Basta uno sguardo della zia."
    en: "One look from Auntie is enough."
  art: eye
