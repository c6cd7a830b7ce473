"""Building a card's meaning from menus, or by typing it: on the bench and on the Cards page."""

from lifitutor._app.cards.builder.draft import Draft
from lifitutor._app.cards.builder.menus import builder_groups

__all__ = ["Draft", "builder_groups"]
