"""How a date is shown."""


def day(iso_date: str) -> str:
    """Day, month and year, as both Italy and Britain write them."""
    return "/".join(reversed(iso_date.split("-")))
