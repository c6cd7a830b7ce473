destroy-special-immune = Il { $card } è un mercenario speciale, e non basta { $sort ->
        [trap] un trabocchetto
        [square] una casella speciale
       *[other] il potere di un mercenario
    } come il { $source }: per distruggerl{ $card_o } servono una battaglia o una profezia che distrugge in massa.
destroy-several-not-mass = Il { $source } non dice «tutti», quindi non distrugge in massa e non può distruggere un mercenario speciale come il { $card }.
destroy-special-single = Il { $card } è un mercenario speciale, quindi il { $source }, che colpisce un solo bersaglio, non può distruggerl{ $card_o }.
destroy-done = Il { $source } distrugge il { $cards }.
destroy-several-is-mass = Il { $source } distrugge due o più mercenari, quindi è una distruzione di massa.
destroy-special-mass = Il { $source } è una profezia che distrugge in massa, quindi distrugge anche il { $cards }, che { $cards_count ->
        [1] è un mercenario speciale
       *[other] sono mercenari speciali
    }.
destroy-trap-no-prophecy = Una volta sul terreno, il { $source } conta come trabocchetto e non come profezia.
destroy-resolves-anyway = Il { $source } non distrugge il mercenario speciale, ma gli altri suoi effetti avvengono lo stesso.
destroy-protected = Il { $card } è protett{ $card_o }, quindi il { $source } non può distruggerl{ $card_o }.
destroy-protected-from-square = La protezione vale contro una casella speciale come contro una carta.
destroy-not-annulled = { $named ->
        [1] Il { $shield } protegge il { $card } ma
       *[other] La protezione del { $card }
    } { $rest ->
        [none] non annulla l’effetto del { $source }, che conta come usato
        [draw] non annulla il { $source }, quindi il { $side } pesca lo stesso
        [both_draw] non annulla il { $source }, quindi entrambi pescano lo stesso
        [gain] non annulla il { $source }, quindi il { $side } ottiene lo stesso i lifi
       *[other] non annulla il { $source }, i cui altri effetti avvengono lo stesso
    }.
destroy-mass-fires = Il { $card } cade in una distruzione di massa e, se può, attiva il suo potere.
destroy-mass-if_destroyed = Il { $card } ha un potere che non dice «se viene distrutto», e quello non scatta nemmeno in una distruzione di massa.
destroy-mass-any = In una distruzione di massa il potere del { $card } scatta una volta, qualunque sia il suo momento.
