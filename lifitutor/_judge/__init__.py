"""The judge's tools: the bench, quick verdicts, and the questions for the club."""
