title: {it: Come si distrugge uno speciale, en: How a special is destroyed}
text:
  it: >-
    Un mercenario speciale viene distrutto solo in battaglia o da una profezia che distrugge in
    massa. Nient’altro ci riesce, nemmeno una profezia che colpisce un singolo mercenario.
  en: >-
    A special mercenary is destroyed only in battle or by a prophecy’s mass destruction. Nothing
    else can destroy it, not even a prophecy that destroys a single mercenary.
phases: [play, battle]
related: [10, 28, 29, 33, 34]
chapter: {id: specials, place: 2}
questions:
  it: |
    come si distrugge un mercenario speciale?
    posso uccidere uno speciale con una profezia singola?
    una carta che distrugge un solo mercenario funziona su uno speciale?
    la distruzione di massa colpisce anche gli speciali?
    il potere di un mercenario può eliminare uno speciale?
    gli speciali sono immuni alle profezie?
    un trabocchetto può distruggere un mercenario speciale
    lo speciale muore in battaglia?
    in quanti modi può morire uno speciale
    come mi libero dello speciale avversario?
    ha giocato distruggi un mercenario sul mio speciale, vale?
    che differenza c'è tra mercenario normale e speciale
    mercenario speciale
    lo speciale del mio avversario non muore mai, cosa lo ammazza?
    con un fulmine che colpisce un bersaglio solo posso far fuori lo speciale
    se gioco distruggi tutti i mercenari crepano pure gli speciali?
    quali carte funzionano contro i mercenari speciali
    gli speciali si possono eliminare solo combattendo?
    è vero che gli speciali resistono alle distruzioni singole
  en: |
    how do I kill a special mercenary?
    does a single target destroy spell work on a special?
    do board wipes destroy special mercenaries too?
    can a power or a trap destroy a special
    are specials indestructible?
    can a special die in battle
    what can remove my opponent's special from the board?
    can I target a special with a prophecy that destroys one mercenary
    how do you beat a special
    is spot removal any good against specials?
    ways to get rid of a special merc
    will a destroy all prophecy take out a special as well
    do special mercenaries survive mass destruction?
    can I kill a special with a card instead of fighting it
