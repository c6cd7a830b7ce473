"""A widget dies with its kernel. Saved as it is, it would reopen as an error message."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_widgets_as_text(notebook: dict[str, Any]) -> None:
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "text/plain" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)


def before_saving(model: dict[str, Any], **_context: object) -> None:
    """Jupyter's `pre_save_hook`. Whoever has chosen to save widgets' state keeps them whole."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if notebook and "widgets" not in notebook["metadata"]:
        keep_widgets_as_text(notebook)
