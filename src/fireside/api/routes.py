"""Every shared route. docs/protocol.md describes them."""

from fireside.api import catalogue, lessons, replays, tables, workshop

ROUTES = [*catalogue.routes, *tables.routes, *replays.routes, *lessons.routes, *workshop.routes]
