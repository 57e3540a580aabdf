"""A player with a keyboard and a screen reader, who knows only what it would say."""

import re

# A screen reader says whatever comes into a live region.
_HEAR = """
window.heard = [];
new MutationObserver((changes) => {
  const live = "[role=log], [role=status], [aria-live=polite]";
  for (const { type, target, addedNodes } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    if (!element?.closest(live)) continue;
    for (const node of type === "childList" ? addedNodes : [target]) heard.push(node.textContent);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
# Only for knowing when the talking has stopped.
_QUIET = """() => !document.querySelector("[aria-busy=true], .ending") && document.querySelector(
  ".kit-prompt.urgent, .results, .hand-over, .lesson-buttons")"""
_STATES = {"disabled": "unavailable", "pressed": "pressed", "selected": "selected"}


class Listener:
    """What has the focus is read from Chromium's accessibility tree."""

    def __init__(self, page):
        self.page = page
        self.most_tabs = 0
        self.transcript = []
        self._chromium = page.context.new_cdp_session(page)
        page.add_init_script(_HEAR)

    def news(self):
        """What has been announced since this was last asked."""
        heard = " ".join(self.page.evaluate("heard.splice(0)"))
        self.transcript.append(heard)
        return heard

    def wait(self):
        self.page.wait_for_function(_QUIET)
        return self.news()

    def focus(self):
        """As in "Roast 2, button, unavailable. First pick the mallows to roast."."""
        found = self._chromium.send("Runtime.evaluate", {"expression": "document.activeElement"})
        asked = {"objectId": found["result"]["objectId"], "fetchRelatives": False}
        node = self._chromium.send("Accessibility.getPartialAXTree", asked)["nodes"][0]
        states = [
            _STATES[each["name"]]
            for each in node.get("properties", [])
            if each["name"] in _STATES and each["value"]["value"] in (True, "true")
        ]
        said = ", ".join([_value(node, "name"), _value(node, "role"), *states])
        return f"{said}. {_value(node, 'description')}".strip()

    def headings(self):
        nodes = self._chromium.send("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def within(node):
            if _value(node, "role") == "heading":
                yield _value(node, "name")
            for child in node.get("childIds", []):
                yield from within(by_id[child]) if child in by_id else ()

        return list(within(nodes[0]))

    def press(self, key):
        self.page.keyboard.press(key)
        self.transcript.append(f"[{key}] {self.focus()}")
        return self.transcript[-1].removeprefix(f"[{key}] ")

    def ask(self, key):
        self.news()
        self.page.keyboard.press(key)
        return self.news()

    def tab_to(self, pattern):
        """Tab on to the first thing whose words match."""
        said = self.focus()
        for tabs in range(40):
            if re.search(pattern, said):
                self.most_tabs = max(self.most_tabs, tabs)
                return said
            said = self.press("Tab")
        raise AssertionError(f"never heard {pattern!r}:\n" + "\n".join(self.transcript[-60:]))

    def choose(self, pattern):
        """Press the next available thing that matches, and return what is announced."""
        self.tab_to(f"^(?!.*unavailable).*?(?:{pattern})")
        self.page.keyboard.press("Enter")
        return self.wait()


def _value(node, field):
    return node.get(field, {}).get("value", "")
