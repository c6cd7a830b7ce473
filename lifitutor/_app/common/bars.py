"""A bar chart, as its figures. The web app adds the drawing."""

from lifitutor._app.common.views import ScreenView, View


class BarRow(View):
    label: str
    value: float
    text: str


class Bars(View):
    """`full` is the goal that each bar fills up towards."""

    description: str
    axis: str
    rows: tuple[BarRow, ...]
    full: float | None = None
    counts_misses: bool = False


class ChartView(ScreenView, kw_only=True):
    bars: Bars | None = None
