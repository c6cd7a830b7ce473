basis-written = Rule { $number }
basis-reading = Rule { $number }, read as “{ $option }”
basis-assumed = Not in the rules: assumed
basis-attempt = { $action } → { $verdict }
basis-settled = Settled by the text.
basis-depends = Depends on a reading ({ $title }). To settle it: { $question }
basis-rests = Rests on an assumption: { $titles }.
