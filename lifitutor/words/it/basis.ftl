basis-written = Regola { $number }
basis-reading = Regola { $number }, interpretata così: «{ $option }»
basis-assumed = Non è nelle regole: nostra ipotesi
basis-attempt = { $action } → { $verdict }
basis-settled = Lo decide il testo delle regole.
basis-depends = Dipende da un’interpretazione ({ $title }). Per decidere: { $question }
basis-rests = Poggia su un’ipotesi: { $titles }.
