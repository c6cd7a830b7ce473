"""Everything that the product says, in Italian and English."""

from lifitutor.words.messages import ExplainedError, Message, say
from lifitutor.words.text import LANGUAGES, Lang, Text, preferred_language

__all__ = ["LANGUAGES", "ExplainedError", "Lang", "Message", "Text", "preferred_language", "say"]
