destroy-special-immune = { $card } è un mercenario speciale, e non basta { $sort ->
        [trap] un trabocchetto
        [square] una casella speciale
       *[other] il potere di un mercenario
    } come { $source }: lo distruggono solo la battaglia o una profezia che distrugge in massa.
destroy-several-not-mass = { $source } non dice «tutti», quindi non distrugge in massa e non può distruggere il mercenario speciale { $card }.
destroy-special-single = { $card } è un mercenario speciale, quindi { $source }, che colpisce un solo bersaglio, non può distruggerlo.
destroy-done = { $source } distrugge { $cards }.
destroy-several-is-mass = { $source } distrugge due o più mercenari, quindi è una distruzione di massa.
destroy-special-mass = { $source } è una profezia che distrugge in massa, quindi distrugge anche { $cards_count ->
        [1] il mercenario speciale
       *[other] i mercenari speciali
    } { $cards }.
destroy-trap-no-prophecy = Una volta sul terreno, { $source } conta come trabocchetto e non come profezia.
destroy-resolves-anyway = { $source } non distrugge il mercenario speciale, ma si attiva lo stesso: gli altri suoi effetti avvengono.
destroy-protected = { $card } ha una protezione, quindi { $source } non può distruggere questa carta.
destroy-protected-from-square = La protezione vale contro una casella speciale come contro una carta.
destroy-not-annulled = { $named ->
        [1] { $shield } protegge { $card } ma
       *[other] La protezione di { $card }
    } non annulla { $source }{ $rest ->
        [none] , che si consuma comunque
        [draw] , quindi { $side } pesca lo stesso
        [both_draw] , quindi entrambi pescano lo stesso
        [gain] , quindi { $side } ottiene lo stesso i lifi
       *[other] , i cui altri effetti avvengono lo stesso
    }.
destroy-mass-fires = { $card } cade in una distruzione di massa e, se può, attiva il suo potere.
destroy-mass-if_destroyed = { $card } ha un potere che non dice «se viene distrutto», e quello non scatta nemmeno in una distruzione di massa.
destroy-mass-any = In una distruzione di massa il potere di { $card } scatta una volta, qualunque sia il suo momento.
