"""How long the seeded random tests run: `LIFITUTOR_FUZZ=100 pytest tests/fuzz` is a long run."""

import os


def rounds(usually):
    return round(usually * float(os.environ.get("LIFITUTOR_FUZZ", "1")))
