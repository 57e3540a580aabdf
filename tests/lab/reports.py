"""A report whose cards have awkward names, and a way to read its plots."""

import base64
import re
from functools import cache
from xml.etree import ElementTree

from fireside import lab
from fireside.lab.reports.html_report import html_report

NAMES = {"blaze": "<img src=x onerror=a()>", "zippy": "$\\frac$ 火 & [/b]"}


@cache
def awkward_report():
    rules = {"packs": 1, **{f"cards.{card}.name": name for card, name in NAMES.items()}}
    match = lab.Match(lab.Variant.of("roast", rules), ("medium", "easy"), 20)
    return html_report(lab.simulate(match, lab.rungs(match, games=2), workers=1))


def plots(report):
    found = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', report)
    return [list(ElementTree.fromstring(base64.b64decode(svg)).itertext()) for svg in found]
