# The assumptions that a club can switch, each with its options in the order of _game/house_rules.py.

battle_count:
  title: {it: Come si conta una battaglia, en: How a battle is counted}
  options:
    attack_defence: {it: attacco contro difesa, en: attack against defence}
    attack_attack: {it: attacco contro attacco, en: attack against attack}
    plus_die: {it: "attacco contro difesa, più un dado a testa", en: "attack against defence, plus a die each"}
    declared: {it: sono i giocatori a dire chi ha vinto, en: the players say who won}

battle_tie:
  title: {it: Chi cade in caso di pareggio, en: Who falls in a tie}
  options:
    nobody: {it: nessuno, en: nobody}
    both: {it: entrambi, en: both}
    attacker: {it: chi attacca, en: the attacker}
    defender: {it: chi si difende, en: the defender}

victory:
  title: {it: Come si vince la partita, en: How the game is won}
  options:
    pass_through: {it: superando la prima casella dell’avversario, en: by going past the enemy’s first square}
    reach: {it: raggiungendo la prima casella dell’avversario, en: by reaching the enemy’s first square}
    enemy_towers: {it: occupando tutte le torri avversarie, en: by holding all the enemy’s towers}
    declared: {it: sono i giocatori a dire chi ha vinto, en: the players say who won}

overshoot:
  title: {it: Quando restano passi in fondo al percorso, en: With steps to spare at the end of a route}
  options:
    stops: {it: ci si ferma sull’ultima casella, en: one stops on the last square}
    passes: {it: si arriva subito, en: one arrives at once}

summon_place:
  title: {it: Dove si evoca, en: Where one summons}
  options:
    start_or_tower: {it: sulla propria prima casella o su una propria torre, en: on one’s first square or one’s own tower}
    start_only: {it: solo sulla propria prima casella, en: on one’s first square only}

special_cost:
  title: {it: Quanto costa evocare uno speciale, en: What summoning a special costs}
  options:
    free: {it: niente, en: nothing}
    sacrifice: {it: il sacrificio di un mercenario, en: the sacrifice of one mercenary}

trap_face:
  title: {it: Come si mette un trabocchetto, en: How a trap is laid}
  options:
    up: {it: scoperto, en: face up}
    down: {it: coperto, en: face down}

block_stops:
  title: {it: Che cosa impedisce un blocco, en: What a block stops}
  options:
    move_and_attack: {it: avanzare e attaccare, en: moving forward and attacking}
    move_only: {it: solo avanzare, en: only moving forward}

recovered_to:
  title: {it: Dove va un mercenario recuperato, en: Where a recovered mercenary goes}
  options:
    hand: {it: in mano, en: to the hand}
    board: {it: "in campo, sulla propria prima casella", en: "onto the board, on its first square"}

source_gone:
  title: {it: Il potere di chi ha lasciato il gioco, en: The power of a card that has left}
  options:
    resolves: {it: ha effetto lo stesso, en: it still takes effect}
    lapses: {it: non ha effetto, en: it does nothing}

returned_target:
  title: {it: Un bersaglio che muore e ritorna, en: A target that dies and comes back}
  options:
    hit: {it: viene colpito lo stesso, en: it is still hit}
    missed: {it: "conta come nuovo, e si salva", en: "it counts as new, and is spared"}
