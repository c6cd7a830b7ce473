"""What a screen may rely on in a tap, whatever the browser sent or kept."""

from lifitutor._app.common.text import Json


def whole_text(text: str) -> str:
    """A browser can send half an emoji, which could be neither stored nor sent back."""
    return text.encode(errors="replace").decode()


def clean_tap(sent: object) -> Json:
    """Keeps only whole texts, whole numbers and switches, and a form's `fields`, which are such."""
    tap = _plain_values(sent)
    if isinstance(sent, dict) and "fields" in sent:
        tap["fields"] = _plain_values(sent["fields"])
    return tap


def _plain_values(sent: object) -> Json:
    return {
        whole_text(name): whole_text(value) if isinstance(value, str) else value
        for name, value in (sent.items() if isinstance(sent, dict) else ())
        if isinstance(name, str) and isinstance(value, str | int)
    }
