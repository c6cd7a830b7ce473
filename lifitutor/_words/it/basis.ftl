basis-written = Regola { $number }
basis-reading = Regola { $number }, interpretata così: «{ $option }»
basis-assumed = Non è nelle regole: nostra ipotesi
basis-attempt = { $action } → { $verdict }
basis-settled = Lo dice il regolamento.
basis-depends = Dipende da un’interpretazione ({ $title }). Da chiedere al club: { $question }
basis-rests = Si basa su una nostra ipotesi: { $titles }.
basis-club = Deciso dal club
basis-club-reading = Regola { $number }, come deciso dal club: «{ $option }»
basis-settled-by-club = Lo dicono il regolamento e le decisioni del club.
basis-club-meaning = Che cosa fa il { $card } lo ha deciso un giudice del club. Il significato scelto è nella pagina delle carte.
basis-card = Lo dice la carta
basis-square = Lo dice la casella
basis-own-words = Fa ciò che dice il suo testo, e una carta usata va nella tomba, come quelle bruciate della regola 10. Carte e caselle le abbiamo inventate noi, a meno che il club non abbia fornito le sue.
basis-open = Resta da decidere: { $points }.
basis-decides-the-move = Su questa mossa il regolamento è chiaro.
basis-earlier = Un dubbio del passo { $step } ({ $move }) può cambiare questo verdetto: { $title }.
basis-aside = { $count ->
        [1] Un altro punto aperto non riguarda
       *[other] Altri { $count } punti aperti non riguardano
    } questa mossa.
