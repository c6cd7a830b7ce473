ask-title = Ask a question
ask-box = Search the rules
ask-placeholder = Ask a question
ask-intro = Type as you would speak, in English or Italian. One word will do, or a rule’s number.
ask-for_example = For example
ask-examples =
    Can I put a trap on a tower?
    How many cards can I hold?
    What’s the difference between annul and protect?
    I rolled Skip Turn
    How do you win?
    Rule 7
ask-found = The rule you are after
ask-maybe_found = This may be the rule you are after
ask-on_subject = The rules on this subject
ask-open = The rules leave this point open
ask-maybe_open = The rules seem to leave this point open
ask-silent = The rules do not say
ask-maybe_silent = The rules do not seem to say
ask-ours = What follows is our assumption, not a rule of the club.
ask-assumption = Our assumption, not a rule of the club: { $title }
ask-nothing = Nothing found
ask-try_again = Try other words, or a rule’s number.
ask-no_such_rule = There is no rule { $given }: the rules run from 1 to { $last }.
ask-others = See also
ask-nearest = The nearest rules
ask-more_on_subject = More rules on this subject
ask-said = What the rules do say
ask-term = In the glossary: { $name }
ask-reading = Open to reading: { $question } Our reading: { $option }.
ask-browse = Browse all the rules
ask-open_lesson = For its lesson: “lifitutor run { $number }”, or open ?rule={ $number } after “lifitutor serve”.
ask-by_taps = We give no verdict on this question. If it is a dispute, put it together by taps
