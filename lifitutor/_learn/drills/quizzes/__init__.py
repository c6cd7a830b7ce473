"""The forms of drill that offer more than a yes or a no, a module to a kind."""

from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import DrillKind
from lifitutor._learn.drills.quizzes import cards, counts, mistakes, orders, squares

QUIZZES: dict[DrillKind, dict[int, tuple[Form, ...]]] = {
    "card": cards.FORMS,
    "square": squares.FORMS,
    "count": counts.FORMS,
    "order": orders.FORMS,
    "mistake": mistakes.FORMS,
}
