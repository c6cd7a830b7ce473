course-title = The course
course-intro = Three short levels for each rule: watch it at work, predict what happens, then do it yourself.
course-stage-watch = Watch
course-stage-predict = Predict
course-stage-do = Do
course-onward-watch = Next rule
course-onward-predict = Now predict
course-onward-do = Now do it
course-tick = { $level }{ $done ->
        [1] { " " }(done)
       *[other] { "" }
    }
course-levels = This rule’s levels
course-pick = Pick a rule
course-back = Back to the course
course-chapter-end = End of the chapter
course-reset-level = Reset this level
course-retry = Try again
course-answer = Answer it yourself
course-start = Start the course
course-continue = Continue
course-finished = You have finished the course
course-finished-detail = Now sit the exam
course-count = { $done } of { $total } { $total ->
        [one] level
       *[other] levels
    }
course-chapter = Chapter { $number }
course-chapter-done = Chapter complete!
course-more = More ways to learn
course-to-start = Play in 15 minutes
course-to-drill = Drills
course-to-review = Review my mistakes
course-to-exam = Exam
course-to-progress = My progress
course-to-practice = Practice game
