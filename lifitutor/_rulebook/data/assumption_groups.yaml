piles: {it: "Mazzi, mani e tombe", en: "Decks, hands and graves"}
board: {it: Il percorso, en: The board}
winning: {it: La vittoria, en: Winning}
phases: {it: Le fasi, en: Phases}
summoning: {it: L’evocazione, en: Summoning}
moving: {it: Il movimento, en: Moving}
towers: {it: Le torri, en: Towers}
battle: {it: La battaglia, en: Battle}
lifi: {it: I lifi, en: Lifi}
answers: {it: Le risposte, en: Answers}
prophecies: {it: Le profezie, en: Prophecies}
powers: {it: I poteri, en: Powers}
