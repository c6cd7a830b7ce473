"""Everything that the product says, in Italian and English."""

from lifitutor._words.messages import ExplainedError, Message, say
from lifitutor._words.text import (
    LANGUAGES,
    Lang,
    Text,
    capitalised,
    preferred_language,
    system_language,
)

__all__ = [
    "LANGUAGES",
    "ExplainedError",
    "Lang",
    "Message",
    "Text",
    "capitalised",
    "preferred_language",
    "say",
    "system_language",
]
