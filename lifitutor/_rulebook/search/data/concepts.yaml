# What players' words mean, in both languages, so that "cimitero" and "graveyard" are one concept.
# A final * matches any ending; a whole word beats a prefix, and a longer prefix a shorter one.
# A phrase is matched by the concepts of its words, so "casella speciale" covers "spazi speciali".
# `also` names concepts that come with this one. An id that the glossary has means that term.

# Things that only a game has. One of them is enough to make a question ours.
game:
  mercenary:
    it: mercenar*, merc, mercs, pedin*, creatur*, mostr*, personagg*, pg, soldat*, guerrier*, trupp*, unita, pezzo, pezzi, omin*, eroe, eroi, combattent*
    en: mercenar*, merc, mercs, creature*, monster*, character*, soldier*, warrior*, troop*, unit, units, piece, pieces, pawn*, guy, guys, dude*, minion*, fighter*, hero, heroes
  special_mercenary:
    it: mercenario speciale, carta speciale, boss, leggendari*, elite
    en: special mercenary, special card, specials, legendar*
    also: special mercenary
  prophecy:
    it: profezi*, profe, magia, magie, incantesim*, carta magia, carta profezia
    en: prophec*, prophes*, spell, spells, magic, sorcer*, prophecy card
  trap:
    it: trabocchett*, trappol*, tranell*, botol*, tagliol*, mina, mine, minare, imboscat*, insidi*
    en: trap, traps, trapped, trapdoor*, pitfall*, snare*, booby, ambush*, landmine*
  tower:
    it: torre, torri, torrett*, torrion*, castell*, fortezz*, rocca, roccafort*, bastion*
    en: tower*, turret*, castle*, fort, forts, fortress*, stronghold*
  grave:
    it: tomba, tombe, cimiter*, sepolcr*, oltretomba, pila degli scarti, mazzo degli scarti, mucchio degli scarti
    en: grave, graves, graveyard*, tomb, tombs, cemeter*, gy, crypt, discard pile
  deck:
    it: mazzo, mazzi, mazzett*, grimorio, tallone
    en: deck, decks, decklist*, library, libraries, draw pile
  card: {it: "carta, carte", en: "card, cards"}
  square:
    it: casell*, spazio, spazi, cella, celle, riquadr*, quadrat*, posizione, casa
    en: square, squares, space, spaces, tile, tiles, cell, cells, spot, spots, box, hex
  special_square:
    it: casella speciale, casella bonus, casella evento, casella malus, casella effetto, effetto casella, casella magica
    en: special square, bonus square, event square, effect square, square effect
    also: square
  first_square:
    it: prima casella, casella iniziale, casella di partenza, casella uno, base
    en: first square, starting square, home square, square one
    also: square
  territory:
    it: terreno, terreni, territori*, meta, zona, lato
    en: territor*, terrain, half, side, zone
  board:
    it: tabellon*, planci*, percors*, mappa, tracciato, scacchiera, pista
    en: board, boards, gameboard, track, path, map, layout, route
  lifo:
    it: lifo, lifi, lifos, faccia, facce, simbol*, dado lifo, dado speciale
    en: lifo, lifi, lifos, lifis, face, faces, symbol*, icon*, lifi dice, special dice
  dice: {it: "dado, dadi", en: "die, dice, d6"}
  numbered_dice:
    it: dado numerato, dado normale, dado numero, dado movimento
    en: numbered dice, normal dice, movement dice
    also: dice move
  lifi_table:
    it: tabell*, segnapunti, riserva, tabella lifi
    en: table, tables, chart, pool, scoresheet, lifi table
    also: lifo
  block_lifi:
    it: blocca attacco, blocca difesa, antiattacco, antidifesa
    en: block attack, block defence, attack block, defence block
    also: lifo
  skip_turn:
    it: salta turno, perdere il turno, saltaturno, turno saltato, fermo un turno, salta il mio turno
    en: skip turn, lose a turn, lose my turn, skip my turn, skip your turn, miss a go, skip go, turn skip
    also: skip
  reroll:
    it: ritira dado, ritir*, rilanc*, tirare di nuovo, rifare il tiro, ripetere il tiro
    en: reroll*, rethrow*, re roll, roll again
  copy: {it: "copi*, clon*, imit*, jolly, specchio", en: "copy*, copie*, clon*, mimic*, wild, wildcard, joker, mirror*, imitat*"}
  multiplier:
    it: moltiplic*, raddoppi*, x2, 2x, x3
    en: multipli*, multiply*, doubler, doubled, doubling, times two
  coin:
    it: monet*, testa o croce, croce
    en: coin*, heads, tails, toss*, flip*, coin toss
  annul:
    it: annull*, nega, negar*, negat*, negazion*, neutralizz*, counter*, invalid*, vanific*, contromagi*, disattiv*, contrast*
    en: annul*, cancel*, counter*, negat*, nullif*, deny, denie*, neutrali*, void*, nope
  protect:
    it: proteg*, protez*, protett*, scudo, scudi, immun*, invulnerabil*, barrier*
    en: protect*, shield*, immun*, ward*, invulnerab*, hexproof
  block:
    it: blocc*, congel*, paralizz*, immobilizz*, stordi*
    en: block*, freez*, froze*, stun*, paraly*, immobili*
  destroy:
    it: distrug*, distrut*, distruz*, uccid*, uccis*, ammazz*, elimin*, kill*, muor*, muoi*, morir*, mort*, abbatt*, annient*, far fuori, indistruttibil*, rimozion*, crepa
    en: destroy*, destruct*, kill*, dies, died, dying, dead, death*, slay*, slain, eliminat*, removal, indestructible, take out, get rid, killer
  mass_destruction:
    it: distruzione di massa, distrugge tutti, stermin*, strage, apocaliss*, massacr*, wipe, aoe, spazza*, tutti distrutti
    en: mass destruction, destroy all, destroy everything, all destroyed, board wipe, wipe*, sweeper*, wrath, nuke*, aoe
    also: destroy mass
  sacrifice: {it: "sacrific*, immol*, tribut*", en: "sacrific*, sac, sacs, sacced, saccing, tribut*"}
  discard:
    it: scart*, butt*, gett*, disfar*, sbarazz*
    en: discard*, throw away, ditch*, dump*, bin, binned, pitch*, chuck*
  burn: {it: "bruci*, sprec*", en: "burn*, wast*, fizzl*"}
  summon:
    it: evoc*, schier*, invoc*, calare, calo, cala, calato, mettere in campo, mettere in gioco, mettere giu, buttare giu, giocare mercenario, entra in campo, entra in gioco, scendere
    en: summon*, deploy*, spawn*, recruit*, put into play, put down, bring in, bring out, enters play
  revive:
    it: resuscit*, risuscit*, risorg*, risort*, rianim*, resurrez*, riviv*, riportare in vita, tornare in vita, rinasc*, ress*
    en: reviv*, resurrect*, reanimat*, respawn*, raise*, bring back, back to life, come back, rez
    also: recover
  aggression: {it: "aggressiv*, aggro, aggression*, furia, rabbia", en: "aggress*, aggro, rage, fury"}
  battle:
    it: battagl*, combatt*, scontro, scontri, duell*, lott*, ingagg*, sfid*, affront*, picchi*, menar*
    en: battl*, fight*, fought, combat*, duel*, engag*, brawl*, skirmish*
  attack: {it: "attacc*, atk, assal*, spada, spade", en: "attack*, atk, assault*, storm*, sword*"}
  defence: {it: "difes*, difend*, difens*, def", en: "defen*, def"}
  power: {it: "potere, poteri, abilita, skill, capacita", en: "power, powers, abilit*, skill*"}
  draw: {it: "pesc*", en: "draw, draws, drawing, drawn, drew"}
  swap:
    it: cambio carta, cambiacarta, scambi*, sostitui*
    en: swap*, exchang*, change card, card change, switch*, replac*, trade
    also: change
  lasting_card:
    it: promemoria, duratur*, permanent*, continue, continuativ*, persistent*, prolungat*, lungo periodo, lungo termine, lunga durata, piu turni, carta continua, effetto continuo
    en: reminder*, lasting, permanent*, ongoing, continuous, persistent*, long term, several turns, longterm
  chip: {it: "fiche*, fisch*, fish, getton*, segnalin*, contator*, token", en: "chip, chips, token*, marker*"}
  upkeep: {it: "manteniment*", en: "upkeep*, maintenance"}
  turn: {it: "turno, turni, round, giro, giri", en: "turn, turns, round, rounds"}
  this_turn: {it: "questo turno", en: "this turn"}
  each_turn: {it: "ogni turno, tutti i turni", en: "each turn"}
  each_own_turn:
    it: ogni turno tuo, ogni tuo turno, ogni mio turno, ogni turno mio, tutti i miei turni, tutti i tuoi turni
    en: each of your turns, each of my turns, each turn of yours, each own turn, your every turn, every your turn, every one of your turns
    also: each_turn
  enemy_turn:
    it: turno avversario, turno suo, suo turno, turno altro, fuori turno, fuori dal mio turno, non e il mio turno, non tocca, tocca a lui, tocca avversario, tocca altro
    en: opponent turn, opponent go, their go, their turn, other turn, other player turn, turn of the opponent, off turn, out of turn, outside my turn, not my turn
    also: enemy
  turn_end:
    it: fine turno, fine del mio turno, passo il turno, passo la mano
    en: end of turn, end of my turn, end your turn, turn end, pass the turn
    also: end
  duplicate:
    it: doppion*, duplicat*, esemplar*, due copie, piu copie, quante copie, tre copie, stessa carta, carte uguali, carte doppie, carte ripetute, stesso nome
    en: duplicat*, dupe*, repeats, singleton, two copies, multiple copies, how many copies, three copies, same card, same name, two of the same

# Words that matter to a rule, but that people also use of other things.
everyday:
  special: {it: "special*", en: "special"}
  field: {it: "campo, tavolo", en: "field, battlefield"}
  normal: {it: "normal*, comune, comuni, semplic*", en: "normal, regular, ordinary, common, basic"}
  hand: {it: "mano, mani", en: "hand, hands, hold, holding, handsize"}
  enemy:
    it: avversar*, avv, nemic*, rival*, oppo, opponent*, altrui
    en: opponent*, opp, opps, oppo, opposing, enem*, rival*, foe, foes, adversar*, hostile
  they: {it: "lui, lei, suo, sua, suoi, sue, loro", en: "he, she, his, her, him, their, theirs"}
  mine: {it: "mio, mia, miei, mie, propri*, io, alleat*", en: "my, mine, own, myself, friendly, allied, ally, yourself"}
  yours: {it: "tuo, tua, tuoi, tue", en: "your, yours"}
  player: {it: "giocator*, player, person*, partecipant*", en: "player*, people, person"}
  game: {it: "partit*, match, gioco", en: "game, games, match"}
  play: {it: "gioc*", en: "play, plays, played, playing, cast*"}
  use: {it: "usa, usar*, uso, usi, usat*, usan*, usiamo, utilizz*, adoper*, sfrutt*", en: "use, uses, used, using, usable"}
  spend: {it: "spend*, spes*, consum*", en: "spend*, spent, consum*, used up"}
  activate:
    it: attiv*, scatt*, innesc*, trigger*, parte, partono
    en: activat*, trigger*, fire, fires, fired, go off, set off, kick in, proc*, spring*
  effect: {it: "effett*", en: "effect*"}
  secondary: {it: "secondari*, resto, aggiuntiv*, collateral*, rimanent*", en: "secondary, rest, additional, remaining, side effect"}
  place:
    it: mett*, mess*, piazz*, posizion*, colloc*, posar*, poso, sistem*, appoggi*
    en: put*, place, places, placed, placing, placement, lay*, laid, set, sets, setting, position*, drop*, plant*
  land:
    it: finisce sopra, finisce su, atterr*, capit*, arriv*, calpest*, cade, cado, cadere, raggiung*
    en: land*, step on, steps, stepped, stepping, end up, arriv*, reach*
  move:
    it: muov*, moviment*, moss*, spost*, cammin*, passi
    en: move*, moving, walk*, travel*
  forward:
    it: avanz*, riavanz*, avanti
    en: forward*, advanc*, ahead
    also: move
  back:
    it: indietr*, arretr*, retroced*, retromarcia, resping*, sping*
    en: back, backward*, retreat*, push*, revers*, knockback
  continue:
    it: prosegu*, continu*, proced*, andare avanti, tirare dritto, andare oltre, ignor*
    en: continu*, proceed*, carry on, keep going, keep moving, move on, ignor*
  pass:
    it: pass*, super*, oltrepass*, attravers*, scavalc*, sorpass*, oltre, transit*
    en: pass*, past, through, cross*, bypass*, overtak*, beyond, jump*
  stop: {it: "ferm*, imped*, arrest*", en: "stop*, halt*, prevent*, stuck"}
  avoid: {it: "evit*, scamp*, scapp*, fugg*, rifiut*, salv*, schiv*, sfugg*", en: "avoid*, refus*, flee*, run away, escap*, dodg*, save*, get out"}
  occupy:
    it: occup*, presidi*, conquist*
    en: occup*, garrison*, guard*, captur*, conquer*, held, manned
  stay:
    it: star*, stanno, sta, rest*, riman*, rimas*, sost*
    en: stay*, stand*, remain*, sit*
  share: {it: "condivid*, conviv*, coesist*, impil*, affoll*", en: "shar*, coexist*, stacking, stacked, crowd*, fit"}
  meet: {it: "incontr*, incroci*", en: "meet*, met, encounter*, run into, bump*"}
  throw:
    it: tir*, lanc*, roll*
    en: roll*, throw*, threw
  come_up: {it: "esce, escono, uscit*, uscir*, esca", en: "come up, came up, rolled"}
  skip: {it: "salt*, skip*", en: "skip*, miss*"}
  guess: {it: "indovin*, azzecc*", en: "guess*, call"}
  change: {it: "cambi*", en: "chang*"}
  erase: {it: "cancell*, togl*, tolt*, rimuov*, lev*, depenn*", en: "eras*, remov*, delet*, cross out, cross off, strip*"}
  recover:
    it: recuper*, riprend*, ripres*, ripesc*, riport*, riave*, riotten*, torn*, ritorn*
    en: recover*, retriev*, return*, fetch*, get back, take back, recycl*, regain*
  recharge:
    it: rigener*, ricaric*, ripristin*, riacquist*, resett*, azzer*, rinnov*
    en: regenerat*, regen, recharg*, refresh*, restor*, reset*, replenish*, renew*
  again:
    it: riattiv*, riutilizz*, rius*, nuovamente, di nuovo, due volte, seconda volta, piu volte, rientr*, ripass*, rifar*, ripet*
    en: again, twice, reactivat*, retrigger*, reus*, two times, second time, multiple times, more than once, repeat*
  once: {it: "volta, monouso", en: "once"}
  times: {it: "volte", en: "times, often"}
  mix:
    it: misch*, mescol*, unir*, unisc*, unit*, fonder*, accorp*, combin*, mix*
    en: mix*, shuffl*, merg*, combin*, blend*
  reshuffle: {it: "rimescol*, rimisch*", en: "reshuffl*", also: mix}
  apart: {it: "separat*, divis*, distint*, divid*", en: "separat*, apart, split*, distinct"}
  pile: {it: "pila, pile, mucchi*", en: "pile, piles, heap*"}
  together:
    it: insieme, assieme, contemporane*, simultane*, stesso momento
    en: together, simultaneous*, same time, at once
  both: {it: "entramb*, ambo, ambedue, tutti e due", en: "both"}
  same: {it: "stess*, ugual*, identic*, medesim*, equival*, sinonim*", en: "same, equal*, identical, equivalent, synonym*"}
  differ: {it: "differen*, divers*, distinzion*, vs", en: "differ*, versus, vs, distinction"}
  limit: {it: "limit*, massim*, max, tetto, illimitat*", en: "limit*, maximum, max, cap, unlimited, size, restrict*"}
  excess:
    it: piu di quattro, carte in piu, superare il limite, ecces*, ecced*, tropp*, esubero, sfor*, extra, surplus, cinque, sette, otto, quinta, 5, 6, 7, 8
    en: more than four, over the limit, over the hand limit, excess*, exceed*, extra, surplus, too many, five, six, seven, eight, fifth, overflow*
    also: limit
  how_many: {it: "quant*, numero", en: "how many, how much, number, amount"}
  none:
    it: nessun*, senza, zero, 0, niente, nulla, neanche, nemmeno
    en: none, without, zero, nothing, nobody, noone, neither
  one: {it: "1", en: "one"}
  only: {it: "solo, sola, soltanto, solamente, unic*", en: "only, just, lone, sole"}
  single: {it: "singol*, mirat*", en: "single, targeted, individual*"}
  two: {it: "due, 2, doppi*, coppia, paio", en: "two, double, pair, couple"}
  several: {it: "piu, tre, 3, vari*, molt*, tant*, multipl*", en: "more, three, several, multiple, many, lots"}
  four: {it: "quattro, 4", en: "four"}
  all: {it: "tutt*", en: "all, everything, everyone, everybody, whole, entire"}
  mass: {it: "massa, massiv*, global*, collettiv*, area", en: "mass, global, area"}
  each: {it: "ogni, ciascun*, ognun*", en: "each, every"}
  any: {it: "qualsiasi, qualunque, ovunque, dovunque", en: "any, anywhere, anything, whichever, wherever"}
  any_time: {it: "qualsiasi momento, ogni momento, quando voglio, istantane*", en: "any time, anytime, whenever, instant, instants"}
  other: {it: "altr*", en: "other, others, another, else"}
  this: {it: "quest*", en: "this"}
  empty:
    it: vuot*, esaur*, finit*, svuot*
    en: empty, empties, emptied, run out, ran out, exhaust*, deplet*, decked, decking, out of cards, mill*
  end: {it: "fine, fin*, termin*, conclu*, chiud*", en: "end, ends, ended, ending, finish*"}
  start:
    it: inizi*, cominc*, partenza, partire, prepar*, distribu*, setup, avvi*
    en: start*, begin*, began, initial*, deal, dealt, opening, setup, set up, prepar*
  first: {it: "prim*, precedenz*, priorit*", en: "first, before, priorit*, precedence"}
  after: {it: "dopo, poi, successiv*, prossim*, seguent*", en: "after*, then, next, following"}
  late: {it: "tardi, ritardo, meta turno", en: "late, later, mid, middle, halfway, midway"}
  at_once: {it: "subito, immediat*, appena", en: "immediate*, instantly, straight away, right away, soon"}
  wait: {it: "aspett*, attend*", en: "wait*"}
  last: {it: "ultim*", en: "last, final"}
  duration: {it: "dura, durar*, durano, durata, scad*", en: "lasts, duration, how long, lifespan, expir*, wear off"}
  order: {it: "ordine, sequenz*, procedur*, scaletta, struttur*, svolg*", en: "order, sequenc*, procedure, structur*, flow"}
  phase: {it: "fase, fasi, step, passagg*", en: "phase*, stage*"}
  when: {it: "quando, momento, tempistic*", en: "when, timing, moment, time"}
  during: {it: "durante, mentre", en: "during, while"}
  where: {it: "dove", en: "where"}
  who: {it: "chi", en: "who, whose, whoever"}
  how: {it: "come, modo, modi, maniera", en: "how, way, ways"}
  what: {it: "cosa, cos, quale, quali, qual", en: "what, whats, which"}
  mean: {it: "signific*, vuol, intend*, serve, servono, funzion*, spieg*", en: "mean*, work*, explain*, defin*"}
  must:
    it: dev*, dobbiamo, dover*, bisogna, obblig*, costrett*, costring*, per forza, necessari*, forzat*, facoltativ*
    en: must, have to, has to, need*, oblig*, forc*, compulsory, mandatory, necessary, optional
  choose: {it: "scegl*, scelt*, decid*, selezion*, piacere", en: "choos*, chose*, choice, pick*, select*, decid*"}
  not: {it: "non, no", en: "not, no, never, cannot, dont, doesnt, isnt, didnt, havent, arent, wont"}
  still: {it: "comunque, ancora, ugualmente", en: "still, anyway, regardless"}
  too: {it: "anche, pure", en: "also, too"}
  already: {it: "gia", en: "already"}
  under: {it: "sotto", en: "under*, beneath"}
  onto: {it: "sopra, su, sul, sulla, sulle, sullo, sui, sugli", en: "on, onto, upon, atop"}
  bottom: {it: "fondo, cima", en: "bottom, top"}
  win:
    it: vinc*, vint*, vittori*
    en: win, wins, winning, winner*, won, victor*
  goal: {it: "scopo, obiettiv*, traguard*", en: "goal, aim, objective, achiev*, object, purpose"}
  beat: {it: "sconfigg*, batter*, batto, batte, battut*", en: "beat*, defeat*"}
  lose: {it: "perd*, perso, persa, persi, perse, sconfitt*", en: "lose, loses, losing, lost, loss, game over"}
  tie: {it: "pareggi*, parita, pari, patta, stallo", en: "tie, ties, tied, stalemate, tiebreak*"}
  conflict:
    it: conflitt*, scontran*, contraddi*, preval*, contrappo*, oppost*, meglio
    en: conflict*, clash*, contradict*, collid*, prevail*, overrid*, trump*
  count: {it: "calcol*, conta, contano, contare, conteggi*, somm*, confront*, determin*, stabil*", en: "calculat*, count, counts, counted, comput*, add, compar*, determin*, formula, sum"}
  resolve: {it: "risolv*, risoluz*", en: "resol*"}
  strength:
    it: forza, forte, forti, punti, punteggi*, valor*, statistic*, dann*, hp, total*, bonus
    en: strength, strong*, points, score*, value*, stats, damage, hp, health, total*, worth, bonus*
  cost: {it: "costo, costi, costa, costano, pag*, prezzo, gratis, mana", en: "cost*, pay*, paid, price, afford*, free"}
  require: {it: "requisit*, soddisf*, richied*, richiest*, chied*, condizion*, esig*", en: "requir*, ask*, demand*, condition*, prerequisit*"}
  enough: {it: "abbastanza, sufficien*, insufficien*, manca*, bastano", en: "enough, sufficient, insufficient, lack*, short"}
  pertinent:
    it: inerent*, pertinent*, sbagli*, error*, inutil*, sproposito, fuori luogo, a caso, a vuoto, c entra, centra, senso, contesto, situazion*, inappropriat*, adatt*, illegal*, irrilevant*
    en: pertinent, apply, relevan*, irrelevant, wrong*, mistak*, useless*, pointless, misplay*, accident*, illegal*, invalid, inappropriate, unrelated, situation, sense, applicable
  penalty: {it: "penal*, punizion*, sanzion*", en: "penal*, punish*"}
  target: {it: "bersagl*, target*, colp*, coinvolt*", en: "target*, hit, hits, caught, involved, affect*"}
  visible:
    it: vista, visibil*, scopert*, mostrar*, veder*, vede, evidenza, rivel*, guard*
    en: visib*, view, sight, show*, reveal*, see, seen, face up, display*, look*, public
  hidden: {it: "nascond*, nascost*, copert*, segret*", en: "hid*, conceal*, secret*, face down, facedown, cover*"}
  keep:
    it: ten*, tien*, conserv*, accumul*, mantien*, mantener*
    en: keep*, kept, stor*, accumulat*, carry over, bank*
  track: {it: "monitor*, traccia, segn*, trascri*, annot*, ricord*, scriver*", en: "keep track, tracking, monitor*, mark, record*, write, note, remember*"}
  wording: {it: "scritt*, dicitur*, dice, dicono, parol*, testo, frase, citat*", en: "say*, said, word*, written, text, phrase, reads"}
  respond: {it: "rispo*, reag*, reazion*, interromp*", en: "respon*, react*, answer*, interrupt*"}
  chain: {it: "caten*, stack", en: "chain*, stack"}
  endless: {it: "infinit*, loop, eterno", en: "infinite*, endless*, loop*, forever"}
  build: {it: "costrui*, costruz*, compo*, inseri*", en: "build*, construct*, includ*, deckbuilding"}

# The concepts that nobody uses of anything but this game.
unmistakable: [mercenary, special_mercenary, prophecy, trap, lifo, block_lifi, skip_turn, summon, aggression]

# Other games and other matters. With one of these, a question needs an unmistakable word too.
elsewhere:
  it: >-
    scacchi, dama, poker, briscola, scopa, burraco, tressette, ramino, monopoli, risiko, tombola,
    calcio, tennis, basket, pallavolo, fuorigioco, rigore, mondiale, mondiali, campionato, scudetto,
    champions, juventus, juve, inter, milan, napoli, roma, sanremo, lotto, lotteria, superenalotto,
    elezioni, meteo, piove, pizza, pasta, carbonara, ricetta, torta, ristorante, treno,
    aereo, albergo, film, canzone, capitale, presidente, eiffel, pisa, credito, identita, password,
    wifi, telefono, computer, stampante, euro, bitcoin, parcheggio, bagno, iscrizione, quota
  en: >-
    chess, checkers, poker, blackjack, monopoly, scrabble, catan, football, soccer, tennis, cricket,
    basketball, offside, cup, league, lottery, election, weather, rain, pizza,
    recipe, cake, restaurant, train, flight, hotel, movie, song, capital, president, london, paris,
    credit, password, wifi, phone, laptop, printer, bitcoin, parking, toilet, membership, joke

# Words that say nothing of which rule is meant.
filler:
  it: >-
    il, lo, la, i, gli, le, l, un, uno, una, di, d, del, dello, della, dei, degli, delle, dell, a, ad,
    al, allo, alla, ai, agli, alle, all, da, dal, dalla, dai, dalle, dall, in, nel, nello, nella, nei,
    nelle, nell, con, col, coi, per, tra, fra, e, ed, o, oppure, ma, che, se, si, mi, ti, ci, vi, ne,
    me, te, ce, li, sono, sia, essere, era, stato, stata, viene, vengono, ho, hai, ha, abbiamo, hanno,
    posso, puoi, puo, possiamo, possono, potrei, possibile, consentito, permesso, lecito, quello,
    quella, quelli, quelle, quel, ciao, scusa, scusate, grazie, raga, ragazzi, favore, domanda, dubbio,
    vorrei, sapere, allora, quindi, tipo, cioe, pero, boh, ok, vero, giusto, esattamente, regola,
    regole, regolamento, qualcuno, fa, fare, faccio, fanno, succede, accade, perche, po
  en: >-
    the, a, an, of, to, in, into, at, for, with, by, from, as, and, or, but, if, that, is, are, am,
    be, been, being, was, were, it, its, s, t, m, ve, ll, i, me, we, us, you, they, them, there,
    do, does, did, can, cant, could, may, might, will, would, should, allowed, able, possible, legal,
    got, hi, hey, hello, please, thanks, question, so, ok, okay, exactly, actually, really, rule,
    rules, rulebook, about, someone, happens, happen, some, something, tell, know, quick

# Chat spellings. They are written out before anything else is done.
shorthand:
  x: per
  xke: perche
  xche: perche
  xk: perche
  perke: perche
  ke: che
  k: che
  ki: chi
  nn: non
  cn: con
  cm: come
  cmq: comunque
  qnd: quando
  qnt: quante
  qnte: quante
  qnti: quanti
  qst: questo
  qsto: questo
  qlc: qualcuno
  qlcs: qualcosa
  qls: qualsiasi
  dv: dove
  dp: dopo
  tt: tutti
  sn: sono
  anke: anche
  sl: solo
  nnt: niente
  pox: posso
  prox: prossimo
  u: you
  ur: your
  r: are
  w: with
  wo: without
  wat: what
  wut: what
  wen: when
  hw: how
  b4: before
  pls: please
  plz: please
  thx: thanks
  abt: about
  diff: difference
  bc: because
  ppl: people
  sq: square
  eot: end of turn
  gotta: have to
  don: not
  doesn: not
  isn: not
  didn: not
  haven: not
  aren: not
