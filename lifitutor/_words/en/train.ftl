train-tabs = Ways to learn
train-tab-course = Course
train-tab-drill = Drills
train-tab-review = Review
train-tab-exam = Exam
train-tab-progress = Progress
train-title-drill = Drills
train-title-review = Review my mistakes
train-title-exam = Exam

## Drills

train-drill_intro = Pick a rule. The cards, squares and sides keep changing, and so does the answer: the engine works it out each time.
train-pick = Pick a rule to practise
train-another = Another one
train-next = Next
train-lesson = Lesson
train-latest = Latest answers: { $right } right out of { $count }

## Review

train-review_intro = The rules that you missed come back, each time in a new situation. Get one right twice in a row and it rests, for longer each time.
train-review_done = Nothing more to review for now. These rules will come back before you are likely to forget them.
train-review_empty = Nothing to review yet. When you miss a question in the course, a drill or an exam, its rule comes back here.
train-review_start = { $count ->
        [one] Review 1 rule
       *[other] Review { $count } rules
    }
train-review_left = { $count ->
        [0] Review · all done
        [one] Review · 1 rule to go
       *[other] Review · { $count } rules to go
    }
train-review_finish = Finish
train-review_due = To review now
train-review_later = Coming up
train-review_in = { $days ->
        [one] within a day
       *[other] in { $days } days
    }
train-to_exam = Try an exam

## Exam

train-exam_intro = { $count } questions, with no clock. You find out how you did only at the end, with every mistake explained.
train-exam-player = Player’s exam
train-exam-player-means = The rules that you meet most often in a game.
train-exam-player-start = Start the player’s exam
train-exam-judge = Judge’s exam
train-exam-judge-means = Any rule can come up, and most are the hard ones: exact wordings, timing, effects that clash.
train-exam-judge-start = Start the judge’s exam
train-exam_resume = Resume from question { $number }
train-exam_caught_up = You had already got further in this exam, so it goes on from there.
train-exam_question = Question { $number } of { $count }
train-exam_picked = Chosen: { $choice }
train-exam_confirm = Confirm
train-exam_hand_in = Confirm and hand in
train-exam_previous = Previous question
train-exam_score = Score: { $score } out of { $count }.
train-exam_chance = Guessing at random would score about { $score }.
train-exam_summary = { $misses ->
        [0] Not a single mistake. Well done!
        [one] Just one rule to review.
       *[other] { $misses } rules to review.
    }
train-exam_mark = Question { $number }: { $right ->
        [1] right
       *[0] wrong
    }
train-exam_all_questions = Tap a number to see that question again
train-exam_to_review = What to review
train-exam_misses = Your mistakes, explained
train-exam_yours = You answered:
train-exam_correct = Right answer:
train-exam_on_table = See it on the table
train-exam_to_result = Back to the result
train-exam_again = New exam
train-bad_answers = Some of the answers in this address do not fit the exam. Answers kept: { $good }.
