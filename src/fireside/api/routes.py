"""Every shared route. docs/protocol.md describes them."""

from fireside.api import catalogue, deals, lessons, replays, tables, workshop

ROUTES = [
    *catalogue.routes,
    *tables.routes,
    *deals.routes,
    *replays.routes,
    *lessons.routes,
    *workshop.routes,
]
