"""Teaching: the course and its levels, drills, exams and progress."""
