# Made up to show what a card's wording can say: these cards are not the club's.

# The Corsairs' mercenaries: luck, plunder and speed

cabin_boy:
  name: {it: Mozzo, en: Cabin Boy}
  kind: normal
  attack: 2
  defence: 2
  text: "Quando si muove con i dadi avanza di 2 caselle in più."
  flavour:
    it: "Corre sempre: di solito dalla parte giusta."
    en: "Always running, mostly the right way."
  art: boot

lookout:
  name: {it: Gabbiere, en: Lookout}
  kind: normal
  attack: 2
  defence: 3
  text: "Quando viene evocato: guarda le prime 3 carte del tuo mazzo profezie, aggiungine 1 alla tua mano e metti le altre in fondo al mazzo."
  flavour:
    it: "Grida «terra!» anche in porto."
    en: "Cries “Land ho!” even in port."
  art: eye

bombardier:
  name: {it: Bombardiere, en: Bombardier}
  kind: normal
  attack: 3
  defence: 2
  aggression: 1
  text: "Può attaccare un mercenario distante fino a 3 caselle."
  flavour:
    it: "Non ha mai visto un nemico da vicino."
    en: "Has never seen an enemy up close."
  art: flame

boatswain:
  name: {it: Nostromo, en: Boatswain}
  kind: normal
  attack: 3
  defence: 3
  text: "Gli altri tuoi mercenari hanno +1 attacco."
  flavour:
    it: "Fa più paura lui del nemico."
    en: "More frightening than the enemy."
  art: drum

cutpurse:
  name: {it: Borsaiolo, en: Cutpurse}
  kind: normal
  attack: 4
  defence: 2
  text: "Se vince una battaglia: ruba 1 carta a caso dalla mano dell'avversario."
  flavour:
    it: "Ti stringe la mano, e poi la conti."
    en: "After shaking his hand, count your fingers."
  art: mask

cardsharp:
  name: {it: Baro, en: Cardsharp}
  kind: normal
  attack: 2
  defence: 3
  text: "Una volta per turno: lancia una moneta. Se esce testa ottieni 2 lifi attacco, altrimenti cancella 1 tuo lifo."
  flavour:
    it: "La moneta con due teste l’ha persa al gioco."
    en: "Lost his two-headed coin in a bet."
  art: coin

fencer:
  name: {it: Spadaccina, en: Fencer}
  kind: normal
  attack: 4
  defence: 3
  aggression: 1
  text: "Vince i pareggi."
  flavour:
    it: "Ha sempre l’ultima parola, ed è appuntita."
    en: "Always has the last word, and it is pointed."
  art: sword

helmsman:
  name: {it: Timoniere, en: Helmsman}
  kind: normal
  attack: 2
  defence: 4
  text: "Cancella 1 tuo lifo: scambia di posto questo mercenario con un altro tuo mercenario."
  flavour:
    it: "Non si è perso: ha cambiato meta."
    en: "Not lost, only bound elsewhere."
  art: star

stowaway:
  name: {it: Clandestino, en: Stowaway}
  kind: normal
  attack: 3
  defence: 3
  text: "Quando un tuo mercenario viene distrutto, puoi evocare questa carta dalla tua mano. Se lo fai, pesca 1 mercenario."
  flavour:
    it: "Da tre settimane nel barile delle aringhe."
    en: "Three weeks in the herring barrel."
  art: key

parrot:
  name: {it: Pappagallo, en: Parrot}
  kind: normal
  attack: 1
  defence: 3
  text: "Una volta per partita, scarta 1 carta: copia l'effetto di 1 profezia nella tomba avversaria."
  flavour:
    it: "Ripete tutto, soprattutto i segreti."
    en: "Repeats everything, secrets first."
  art: bird

corsair_queen:
  name: {it: Corsara Nera, en: Corsair Queen}
  kind: special
  attack: 6
  defence: 4
  aggression: 2
  text: "Può ingaggiare due battaglie nello stesso turno. Se vince una battaglia: pesca 1 profezia."
  flavour:
    it: "Prima spara, poi spara ancora."
    en: "Shoots first, then shoots again."
  art: crown

kraken:
  name: {it: Kraken, en: Kraken}
  kind: special
  attack: 6
  defence: 6
  text: "Per evocarlo devi scartare 1 carta. Quando viene evocato: fai indietreggiare di 3 ogni mercenario avversario nella tua metà campo."
  flavour:
    it: "Otto braccia, e nessuna voglia di remare."
    en: "Eight arms, and no wish to row."
  art: skull

# The Corsairs' prophecies

broadside:
  name: {it: Bordata, en: Broadside}
  kind: prophecy
  text: "Tira un dado: con 1-2 scarta 1 carta, con 3-6 distruggi 1 mercenario avversario."
  flavour:
    it: "Qualcosa si colpisce sempre."
    en: "It always hits something."
  art: flame

tailwind:
  name: {it: Vento in poppa, en: Tailwind}
  kind: prophecy
  text: "Un tuo mercenario avanza di tante caselle quanti sono i tuoi mercenari, massimo 5."
  flavour:
    it: "Più vele, più vento."
    en: "More sails, more wind."
  art: cloud

press_gang:
  name: {it: Arruolamento, en: Press Gang}
  kind: prophecy
  text: "Prendi il controllo di 1 mercenario normale avversario nella tua metà campo con attacco 3 o inferiore."
  flavour:
    it: "Ha firmato. Dormiva, ma ha firmato."
    en: "He signed. He was asleep, but he signed."
  art: chain

treasure_map:
  name: {it: Mappa del tesoro, en: Treasure Map}
  kind: prophecy
  text: "Cerca 1 mercenario nel tuo mazzo, aggiungilo alla tua mano e mischia il tuo mazzo mercenari."
  flavour:
    it: "La X è una macchia di sugo."
    en: "The X is a gravy stain."
  art: book

cutlass:
  name: {it: Sciabola, en: Cutlass}
  kind: prophecy
  text: "Assegna questa carta a un tuo mercenario: ha +2 attacco."
  flavour:
    it: "Taglia gomene, formaggio e discussioni."
    en: "Cuts rope, cheese and arguments."
  art: sword

grog:
  name: {it: Rum, en: Grog}
  kind: prophecy
  text: "Scegli uno: un tuo mercenario prende +3 attacco fino alla fine del turno; rigenera l'aggressività di un tuo mercenario; pesca 2 profezie."
  flavour:
    it: "Cura tutto, tranne il rum."
    en: "Cures everything but grog."
  art: potion

plunder:
  name: {it: Saccheggio, en: Plunder}
  kind: prophecy
  text: "Ruba 2 lifi all'avversario."
  flavour:
    it: "Si divide in parti uguali: tutto a me."
    en: "Fair shares: all for me."
  art: coin

loaded_dice:
  name: {it: Dadi truccati, en: Loaded Dice}
  kind: prophecy
  text: "Ritira i dadi numerati. Pesca 1 profezia."
  flavour:
    it: "Il primo tiro era di prova."
    en: "The first roll was for practice."
  art: coin

plank:
  name: {it: Passerella, en: The Plank}
  kind: prophecy
  text: "Trabocchetto: metti il mercenario avversario che ci finisce sopra in cima al suo mazzo."
  flavour:
    it: "Una passeggiata breve, con vista mare."
    en: "A short walk with a sea view."
  art: pit

parley:
  name: {it: Bandiera bianca, en: Parley}
  kind: prophecy
  text: "Quando un tuo mercenario viene attaccato: annulla l'attacco, poi pesca 1 profezia."
  flavour:
    it: "Era la tovaglia, ma ha funzionato."
    en: "It was the tablecloth, but it worked."
  art: banner

high_tide:
  name: {it: Alta marea, en: High Tide}
  kind: prophecy
  text: "Scarta 2 carte: gioca un altro turno dopo questo."
  flavour:
    it: "Non aspetta nessuno, nemmeno l’avversario."
    en: "Waits for no one, least of all the opponent."
  art: moon

mutiny:
  name: {it: Ammutinamento, en: Mutiny}
  kind: prophecy
  text: "L'avversario sacrifica 1 mercenario a meno che non scarti 2 carte."
  flavour:
    it: "Di nuovo gallette."
    en: "Hardtack again."
  art: axe

# The Spectres' mercenaries: graves, curses and patience

skeleton:
  name: {it: Scheletro, en: Skeleton}
  kind: normal
  attack: 3
  defence: 3
  text: "Se viene distrutto in battaglia: torna in vita all'inizio del tuo prossimo turno."
  flavour:
    it: "Si rimonta da solo. Avanza sempre un osso."
    en: "Puts itself back together. There is always a bone left over."
  art: skull

sexton:
  name: {it: Sagrestano, en: Sexton}
  kind: normal
  attack: 2
  defence: 3
  text: "Quando viene evocato: manda nella tomba le prime 2 carte del tuo mazzo mercenari, poi pesca 1 profezia."
  flavour:
    it: "Si porta avanti con il lavoro."
    en: "Likes to get ahead with his work."
  art: key

ghoul:
  name: {it: Divoratore, en: Ghoul}
  kind: normal
  attack: 3
  defence: 2
  aggression: 1
  text: "Ha +1 attacco per ogni mercenario nella tua tomba (massimo 4)."
  flavour:
    it: "Non lascia mai niente nel piatto."
    en: "Always clears his plate."
  art: wolf

gargoyle:
  name: {it: Doccione, en: Gargoyle}
  kind: normal
  attack: 1
  defence: 4
  text: "Non può attaccare. Se si trova su una torre ha +2 difesa."
  flavour:
    it: "Seicento anni di guardia, e mai una pausa."
    en: "Six hundred years on watch, and never a break."
  art: tower

white_lady:
  name: {it: Dama bianca, en: White Lady}
  kind: normal
  attack: 4
  defence: 2
  text: "È immune ai trabocchetti. Non può essere scelta dalle profezie avversarie."
  flavour:
    it: "Non tocca terra dal 1640."
    en: "Has not touched the floor since 1640."
  art: ghost

mourner:
  name: {it: Prefica, en: Mourner}
  kind: normal
  attack: 2
  defence: 3
  text: "Ogni volta che un altro tuo mercenario viene distrutto, ottieni 1 lifo a tua scelta."
  flavour:
    it: "Piange a tariffa oraria."
    en: "Weeps by the hour."
  art: chalice

wisp:
  name: {it: Fuoco fatuo, en: Wisp}
  kind: normal
  attack: 2
  defence: 2
  text: "Sacrifica questo mercenario: sposta 1 mercenario avversario sulla sua prima casella."
  flavour:
    it: "Conosce una scorciatoia."
    en: "Knows a short cut."
  art: flame

empty_armour:
  name: {it: Armatura vuota, en: Empty Armour}
  kind: normal
  attack: 3
  defence: 4
  text: "Se un altro tuo mercenario sta per essere distrutto, puoi distruggere questo al suo posto."
  flavour:
    it: "Non ha niente da perdere."
    en: "Has nothing to lose."
  art: helm

medium:
  name: {it: Medium, en: Medium}
  kind: normal
  attack: 3
  defence: 3
  text: "Quando viene evocato: guarda le prime 3 carte del tuo mazzo profezie e riordinale."
  flavour:
    it: "Sapeva che l’avresti detto."
    en: "She knew you would say that."
  art: eye

grave_hound:
  name: {it: Mastino nero, en: Grave Hound}
  kind: normal
  attack: 4
  defence: 2
  aggression: 1
  text: "Se è nella tua tomba, scarta 2 carte: riporta in vita questa carta."
  flavour:
    it: "Torna sempre, con l’osso di qualcun altro."
    en: "Always comes back, with someone else’s bone."
  art: wolf

count:
  name: {it: Conte, en: The Count}
  kind: special
  attack: 5
  defence: 5
  aggression: 2
  text: "Se vince una battaglia: guadagna +1 attacco e +1 difesa per il resto della partita."
  flavour:
    it: "Migliora a ogni pasto."
    en: "Improves with every meal."
  art: crown

ferryman:
  name: {it: Traghettatore, en: Ferryman}
  kind: special
  attack: 6
  defence: 5
  aggression: 1
  text: "Non può essere evocato a meno che tu non abbia 1 o più mercenari nella tua tomba. I mercenari avversari non possono usare poteri."
  flavour:
    it: "A bordo non si parla al conducente."
    en: "Passengers must not speak to the driver."
  art: moon

# The Spectres' prophecies

danse_macabre:
  name: {it: Danza macabra, en: Danse Macabre}
  kind: prophecy
  text: "Riporta in vita fino a 2 mercenari normali."
  flavour:
    it: "Si balla finché c’è qualcuno in piedi, e anche dopo."
    en: "They dance till they drop, and then some more."
  art: drum

oblivion:
  name: {it: Oblio, en: Oblivion}
  kind: prophecy
  text: "Bandisci 1 mercenario normale avversario con l'attacco più alto."
  flavour:
    it: "Come si chiamava, già?"
    en: "What was his name again?"
  art: cloud

seance:
  name: {it: Seduta spiritica, en: Seance}
  kind: prophecy
  text: "Guarda le profezie nella mano dell'avversario, scegline 1 e mandala nella tomba."
  flavour:
    it: "Se ci sei, batti un colpo. E mostra le carte."
    en: "If you are there, knock once. And show your cards."
  art: eye

ball_and_chain:
  name: {it: Palla al piede, en: Ball and Chain}
  kind: prophecy
  text: "Assegna questa carta a un mercenario avversario: si muove di 4 caselle in meno."
  flavour:
    it: "Si sente arrivare da lontano, e con calma."
    en: "You hear it coming, in its own time."
  art: chain

dead_of_night:
  name: {it: Notte fonda, en: Dead of Night}
  kind: prophecy
  text: "Per 3 turni: i mercenari avversari hanno -1 attacco e -1 difesa."
  flavour:
    it: "Chi ha spento la luna?"
    en: "Who put out the moon?"
  art: moon

last_word:
  name: {it: Ultima parola, en: Last Word}
  kind: prophecy
  text: "Quando l'avversario gioca una profezia: annullala, poi l'avversario pesca 1 mercenario."
  flavour:
    it: "È incisa nel marmo."
    en: "It is carved in marble."
  art: book

open_grave:
  name: {it: Fossa aperta, en: Open Grave}
  kind: prophecy
  text: "Trabocchetto: se questo mercenario ha difesa 3 o inferiore distruggilo, altrimenti bloccalo."
  flavour:
    it: "Taglia unica."
    en: "One size fits most."
  art: pit

black_mirror:
  name: {it: Specchio nero, en: Black Mirror}
  kind: prophecy
  text: "In qualsiasi momento: scambia l'attacco e la difesa di 1 mercenario fino alla fine del turno."
  flavour:
    it: "Mostra il tuo lato peggiore."
    en: "Shows your bad side."
  art: mask

long_sleep:
  name: {it: Lungo sonno, en: Long Sleep}
  kind: prophecy
  text: "Cancella 4 tuoi lifi: l'avversario salta il prossimo turno."
  flavour:
    it: "Ancora cinque secoli, mamma."
    en: "Five more centuries, mother."
  art: moon

secret_passage:
  name: {it: Passaggio segreto, en: Secret Passage}
  kind: prophecy
  text: "Sposta 1 tuo mercenario normale su una tua torre libera, poi pesca 1 profezia."
  flavour:
    it: "Dietro la libreria, come sempre."
    en: "Behind the bookcase, as ever."
  art: key

knell:
  name: {it: Rintocco, en: Knell}
  kind: prophecy
  text: "Scegli 1 mercenario avversario. Alla fine del prossimo turno dell'avversario distruggilo."
  flavour:
    it: "Non chiedere per chi suona."
    en: "Do not ask for whom."
  art: tower

grudge:
  name: {it: Rancore, en: Grudge}
  kind: prophecy
  text: "Quando un tuo mercenario viene distrutto in battaglia: distruggi il mercenario che lo ha distrutto."
  flavour:
    it: "L’unica cosa che ci si porta nella tomba."
    en: "The one thing you can take with you."
  art: skull
