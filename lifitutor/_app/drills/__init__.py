"""Drills, review, exams and progress."""
