"""Draws with Bokeh the bars that a view asks for. The page has already loaded BokehJS."""

from functools import lru_cache

from bokeh.embed import json_item
from bokeh.models import BasicTicker, ColumnDataSource, Range1d
from bokeh.plotting import figure
from msgspec.structs import astuple

from lifitutor._app.common.bars import Bars
from lifitutor._app.common.views import Json

_ROW_HEIGHT = 36
_AXIS_HEIGHT = 50
_ROOM_FOR_FIGURES = 1.18
# The plot lies on ivory, like the cards, so it keeps these colours in the dark.
_INK, _FAINT_INK, _BAR, _GRID = "#2b2118", "#6a5a47", "#63399a", "#e9ddc3"
# Violet means "a reading" everywhere, so bars that fill up towards a goal are green.
_FILLING_BAR = "#1f5c4a"
_MISSES_BAR = "#a3341f"


@lru_cache(maxsize=64)
def bar_plot(bars: Bars) -> Json:
    """Each label sits above its bar: beside it, a phone would have no room left for the bar."""
    rows, full = bars.rows, bars.full
    colour = _MISSES_BAR if bars.counts_misses else _FILLING_BAR if full else _BAR
    labels, values, texts = (list(column) for column in zip(*map(astuple, rows), strict=True))
    source = ColumnDataSource(
        {"row": list(range(len(rows))), "label": labels, "value": values, "text": texts}
    )
    plot = figure(
        x_range=Range1d(start=0, end=(full or max(values)) * _ROOM_FOR_FIGURES),
        y_range=Range1d(start=len(rows) - 0.6, end=-0.8),
        height=len(rows) * _ROW_HEIGHT + _AXIS_HEIGHT,
        sizing_mode="stretch_width",
        tools="",
        toolbar_location=None,
        x_axis_label=bars.axis,
        y_axis_type=None,
        background_fill_color=None,
        border_fill_color=None,
        outline_line_color=None,
        min_border_left=8,
    )
    if bars.counts_misses:
        plot.xaxis.ticker = BasicTicker(min_interval=1)
    if full:
        plot.hbar(y="row", right=full, height=0.34, color=_GRID, source=source)
    plot.hbar(y="row", right="value", height=0.34, color=colour, line_color=None, source=source)
    plot.text(
        x=0,
        y="row",
        text="label",
        y_offset=-8,
        text_baseline="bottom",
        text_color=_INK,
        text_font_size="13px",
        source=source,
    )
    plot.text(
        x=full or "value",
        y="row",
        text="text",
        x_offset=5,
        text_baseline="middle",
        text_color=colour,
        text_font_size="12px",
        text_font_style="bold",
        source=source,
    )
    plot.xgrid.grid_line_color = _GRID
    plot.xaxis.axis_label_text_font_style = "normal"
    plot.xaxis.axis_label_text_color = plot.xaxis.major_label_text_color = _FAINT_INK
    plot.xaxis.axis_line_color = plot.xaxis.major_tick_line_color = _FAINT_INK
    plot.xaxis.minor_tick_line_color = None
    return dict(json_item(plot))
