# What the prose of a lesson or a level takes for granted, where the engine cannot tell.
# notes.py says what each key means. A script that is not listed takes nothing more for granted.

watch-01:
  plain: {"is the tower his?": "does he take the tower?"}
watch-02:
  plain:
    "Lo punta sul": "Punta la carta sul"
    ": 4 in attacco contro 3 in difesa": ""
    ": 4 in attack against 3 in defence": ""
watch-04:
  plain:
    "per giocarlo?": "per giocare questa carta?"
    "Il Blu la serve all’Orco": "Il Blu punta la carta sull’Orco"
    "Blue serves it to": "Blue plays it on"
watch-05:
  plain:
    "Da buon contadino, spera": "Ma spera"
    "Like any good farmer, Blue hopes": "Still, Blue hopes"
watch-06:
  any_text: [smith, goat]
  any_special: [24]
  plain:
    "sguaina la spada contro": "affronta"
    "draws his sword on": "takes on"
    "It is his turn to try": "Now he tries"
watch-07:
  plain:
    "Il Blu ha due torri e un solo Contadino per difenderle": "A difendere le torri del Blu c’è solo il Contadino"
    "Blue has two towers and a single Peasant to hold them": "Only the Peasant is there to hold Blue’s towers"
    "Perché sporcare la spada?": "Perché combattere?"
    "Why dirty a sword?": "Why fight?"
    "dall’altra torre": "da un’altra torre"
    "the other tower": "another tower"
watch-08:
  any_text: [smith, pit]
watch-09:
  spare: [armour]
  limit:
    "cinque profezie": "{over} profezie"
    "Five prophecies, the cards played for their effect, are still in Red’s hand": "Red still holds {over} prophecies, the cards played for their effect"
  plain:
    "Il Rosso guida una compagnia di ventura, il Blu un villaggio stufo di subirla.": "Due eserciti di mercenari, il Rosso e il Blu."
    "Red leads a company of fortune, Blue a village that has had enough of it.": "Two armies of mercenaries, Red and Blue."
    "scalpita ancora": "è ancora"
    "still champing at the bit": "still in the hand"
    "che ha un Contadino": "che ha il Contadino"
    "who has a Peasant": "who has the Peasant"
    "Spada contro forcone: il Cavaliere ha 4 in attacco, il Contadino 2 in difesa.": "Il Cavaliere ha raggiunto il Contadino."
    "Sword against pitchfork: the Knight has 4 in attack, the Peasant 2 in defence.": "The Knight has reached the Peasant."
watch-10:
  plain: {"me lo riprendo": "mi riprendo la carta"}
watch-11:
  any_text: [smith]
watch-12:
  plain:
    "lo posa scoperto": "posa la carta scoperta"
    "lo infila": "infila la carta"
watch-13:
  any_text: [net, pit]
  any_special: [9]
  plain:
    "Il Rosso tende": "Il Rosso piazza"
    "Red spreads": "Red lays"
    "already spread": "already laid"
    " che fa scartare": ""
    " that forces a discard": ""
    "il danno sarebbe doppio": "l’effetto sarebbe doppio"
    "hurt twice as much": "do twice as much"
watch-14:
  plain:
    "Tuoni sull’Orco": "Due colpi, due risposte"
    "Thunder over the Ogre": "Two blows, two answers"
    "Sul villaggio del Blu si addensa un temporale, e lo manda il Rosso. Meglio uno scudo o uno scongiuro?": "Il Rosso ha due profezie che distruggono. Al Blu conviene proteggere o annullare?"
    "A storm is gathering over Blue’s village, and Red sent it. Which is better, a shield or a charm?": "Red has two prophecies that destroy. Should Blue protect, or annul?"
    "identica al Fulmine": "che ha lo stesso effetto del Fulmine"
    "Finiti i fulmini, ": "Poi "
    "Out of lightning, ": "Then "
watch-19:
  plain:
    "Il Gabelliere, la Nebbia e il Coprifuoco portano tutti la scritta": "Sul Gabelliere, sulla Nebbia e sul Coprifuoco c’è la scritta"
watch-20:
  plain:
    "hanno tutti una battuta": "hanno una battuta"
    "Il Rosso gli scaglia contro il Fulmine": "Il Rosso punta il Fulmine su quella carta"
watch-21:
  any_text: [archer]
  plain:
    "Quando un colpo incontra un timbro, qualcuno deve": "Quando due poteri si scontrano, uno deve"
    "When a bullet meets a rubber stamp, something has": "When two powers clash, one has"
    "che spara": "che agisce"
    "who fires": "who acts"
watch-22:
  any_text: [pit]
  plain:
    ", nascosta sotto": ", proprio sotto"
    " che distrugge chi ci finisce sopra": ""
    " that destroys whoever lands on it": ""
watch-23:
  plain:
    ": il Cinghiale ha +2, il Lupo +1": ", e ce l’hanno sia il Cinghiale sia il Lupo"
    ": the Boar has +2, the Wolf +1": ", and both the Boar and the Wolf have it"
    ", 3 contro 3": ""
    ", 3 against 3": ""
    "Tutti e due tirano fuori": "Tutti e due vogliono tirare fuori"
    "Both of them call on": "Both of them want to call on"
    ", 3 contro 4, contando su quel +2": ", contando ancora sull’aggressività"
    ", 3 against 4, counting on that +2": ", counting on aggression again"
watch-24:
  spare: [smith, armour, dragon]
  limit:
    "otto carte: quattro mercenari e quattro profezie": "{both} carte: {limit} mercenari e {limit} profezie"
    "eight cards: four mercenaries and four prophecies": "{both} cards: {limit} mercenaries and {limit} prophecies"
    "cinque mercenari e una profezia. Sei carte sono meno delle otto del Rosso": "{over} mercenari e una profezia. In tutto sono meno delle {both} carte del Rosso"
    "five mercenaries and one prophecy. Six cards are fewer than Red’s eight": "{over} mercenaries and one prophecy. That is fewer than Red’s {both} cards"
    "quattro profezie. Può prenderne una quinta?": "{limit} profezie. Può prenderne un’altra?"
    "four prophecies already in hand. Can Red take a fifth?": "{limit} prophecies already in hand. Can Red take another?"
    "sue cinque profezie": "sue {over} profezie"
    "Those five prophecies": "Those {over} prophecies"
watch-26:
  any_text: [omen, spur, jinx, bolt]
  plain: {"gli è rimasto solo": "gli resta solo"}
watch-32:
  any_text: [innkeeper]
watch-33:
  plain:
    "Al villaggio, di colpo, hanno": "Di colpo hanno"
    "everyone in the village": "everyone"
    "Il Blu lo sacrifica": "Il Blu sacrifica questa carta"
watch-34:
  plain:
    "ha una Corazza nuova": "conta sulla Corazza"
    "has new Armour": "counts on Armour"
    ": 4 in attacco contro 5 in difesa. Tanto ha la Corazza": ". Tanto è protetto"
    ": 4 in attack against 5 in defence. He has his Armour": ". He is protected"
watch-36:
  plain:
    "Rullo di tamburo": "Ogni turno tuo"
    "Drum roll": "Each of your turns"
    "vuole sentirlo suonare": "non vede l’ora"
    "wants to hear him play": "can hardly wait"
watch-37:
  plain:
    "Per chi suona la campana": "Ogni turno, ma quale?"
    "For whom the bell tolls": "Each turn, but which?"
    "Tutto il villaggio aspetta il primo rintocco.": "Quando arriverà il primo?"
    "The whole village is listening for the first stroke.": "When will the first one come?"
    "si sente qualcosa?": "arriva qualcosa?"
    "is there any sound?": "does anything arrive?"
watch-38:
  spare: [veto, poison]
  limit:
    "quattro profezie": "{limit} profezie"
    "four prophecies": "{limit} prophecies"
    "cinque: che succede alla quinta?": "{over}: che succede a quella in più?"
    "five: what happens to the fifth?": "{over}: what happens to the extra one?"
    "cinque profezie": "{over} profezie"
    "five prophecies": "{over} prophecies"
watch-39:
  any_text: [smith]
watch-41:
  plain:
    "L’Orco è quasi alle porte del Rosso, e il Lupo lo segue da lontano.": "L’Orco e il Lupo, del Blu, sono in marcia."
    "The Ogre is nearly at Red’s gates, with the Wolf some way behind.": "The Ogre and the Wolf are on the march for Blue."
watch-42:
  any_text: [bolt, omen]
  plain: {"un secondo Fulmine": "una seconda copia del Fulmine"}

predict-02:
  plain: {"chi lo gioca": "chi gioca la carta"}
predict-06:
  ground: [11]
predict-07:
  numbers: {boar: attack, ogre: defence}
predict-11:
  plain: {"Lo Scongiuro è giocato": "Il Blu gioca lo Scongiuro"}
predict-12:
  plain:
    "Viene bruciato: il Rosso lo perde": "La carta viene bruciata: il Rosso la perde"
    "da rigiocare scoperto": "da rigiocare a carte scoperte"
predict-13:
  row: [25, 26, 27]
predict-14:
  plain: {"il Fulmine non viene annullato": "nessuno annulla il Fulmine"}
predict-15:
  plain:
    "Nessuno ha in mano carte che recuperano dalla tomba, e il Blu vuole": "Il tavolo è piccolo, e il Blu vuole"
    "Nobody holds a card that brings anything back from a grave": "The table is small"
predict-18:
  plain:
    "Qui può imporlo solo una carta, e in gioco non ce n’è nessuna che lo faccia.": "Qui non c’è niente che vieti questa evocazione."
    "Here only a card can, and none in play does.": "Here nothing forbids this one."
predict-22:
  ground: [23]
  plain: {"in pieno terreno": "nel terreno", "deep in": "in"}
predict-24:
  spare: [armour]
  limit:
    "5 profezie": "{over} profezie"
    "5 prophecies": "{over} prophecies"
    "a 8 carte": "a {both} carte"
    "than 8 cards": "than {both} cards"
    "scendere a 4": "scendere a {limit}"
    "down to 4": "down to {limit}"
    "di 4": "di {limit}"
    "4 for each": "{limit} for each"
    "not 4 cards": "not {limit} cards"
    "resterebbero 5": "resterebbero {over}"
predict-26:
  any_text: [spur, bolt]
predict-29:
  whole_text: [ransom]
predict-32:
  plain:
    "I mercenari sono ai due capi del percorso, e non c’è battaglia in vista": "Nessuno sta combattendo"
    "The mercenaries are at opposite ends of the track, with no battle in sight": "Nobody is fighting"
predict-36:
  plain:
    "che vuole attaccare l’Orco subito e non ha lifi": "che non ha lifi e ne vorrebbe subito"
    "Red wants to attack the Ogre straight away, and has no lifi": "Red has no lifi, and wants some at once"
predict-38:
  spare: [poison]
  limit:
    "ne ha già 4": "ne ha già {limit}"
    "holds 4": "holds {limit}"
    "ne tiene 5": "ne tiene {over}"
    "keeps 5": "keeps {over}"
predict-39:
  any_text: [herald]
predict-40:
  any_text: [bolt, omen]
predict-42:
  any_text: [polenta]
  plain: {"one Polenta": "one copy of Polenta"}

do-01:
  plain:
    "Il più forte non sempre è quello giusto: prova": "Prova"
    "The strongest is not always the right one: try": "Try"
do-02:
  plain: {"il Fulmine non va sprecato": "non devi sprecare il Fulmine"}
do-07:
  plain:
    "Attacco 4 contro difesa 4: che cos’altro ha il Cavaliere?": "Così il Cavaliere non ce la fa: che cos’altro ha?"
    "Attack 4 against defence 4: what else has the Knight got?": "As it is, the Knight falls short: what else has it got?"
    "il punto che ti manca": "quello che ti manca"
    "the missing point": "what is missing"
do-09:
  any_text: [gunner]
do-12:
  plain: {"senza nasconderlo": "senza nascondere la carta"}
do-16:
  plain:
    "l’Oroscopo che hai pescato": "l’Oroscopo, la carta che hai pescato"
    "the Horoscope that you draw": "Horoscope, which you draw"
do-18:
  plain:
    "il Gigante che hai pescato": "il Gigante, che hai pescato"
    "the Giant that you draw": "the Giant, which you draw"
do-20:
  plain:
    "Pulcinella e Arlecchino fanno pescare entrambi": "Sia Pulcinella sia Arlecchino fanno pescare"
    "capitargli": "capitare a questa carta"
do-21:
  plain: {"Lo Scudo è passato, e avevi di che fermarlo": "Il Blu ha giocato lo Scudo, e avevi di che rispondere"}
do-22:
  plain:
    "Il Blu avanza verso la casella 1.": "Guarda da che parte avanza il Blu."
    "Blue advances towards square 1.": "Mind which way Blue advances."
do-24:
  only_our_limit: true
do-26:
  any_text: [veto]
do-29:
  whole_text: [ransom, miracle]
do-34:
  plain:
    "Era il più debole, ma anche quello protetto": "Era proprio quello protetto"
    "It was the weaker one, but also the protected one": "That was the protected one"
do-38:
  plain: {"questi due,": "queste due carte,"}
  only_our_limit: true
do-40:
  plain: {"Poi giocalo": "Poi gioca quella carta"}
do-42:
  plain:
    "Lo Scudiero e il Contadino hanno gli stessi valori, ma sono due carte diverse": "Due carte con nomi diversi non sono doppioni, per quanto si somiglino"
    "The Squire and the Peasant have the same numbers, but they are different cards": "Two cards with different names are not duplicates, however alike they are"
do-first-turn:
  any_text: [gunner]
  limit:
    "oltre le 4 per mano": "oltre il limite, che è di {limit} per mano"
    "beyond 4": "beyond {limit}"
  plain:
    "Attacco 4 contro difesa 4.": "La battaglia è cominciata."
    "Attack 4 against defence 4.": "Battle is joined."
