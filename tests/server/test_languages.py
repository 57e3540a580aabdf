"""How a request and a socket name their language."""

import json

from fireside.core.i18n import speaking, tr
from fireside.table.tokens import new_token
from tests.server import situations
from tests.server.guests import open_socket

MISSING = "There is no such table. Check the link."


def said_in(code, english):
    with speaking(code):
        return tr(english)


def test_a_request_gets_the_first_language_that_there_is(server):
    def message(**headers):
        return server.get("/api/tables/nothing/replay", headers=headers).json()["message"]

    assert message() == MISSING
    assert message(**{"accept-language": "fr-CH, de;q=0.8, en;q=0.5"}) == said_in("de", MISSING)
    assert said_in("de", MISSING) != MISSING


def test_the_page_is_told_of_only_the_browsers_own_language(server):
    page = server.get("/", headers={"accept-language": "ja"}).text
    assert "locales/ja.json" in page and page.count("locales/") == 1
    assert "locales/" not in server.get("/").text


def test_a_socket_gets_the_language_in_its_address_whatever_its_browser_says(server):
    table = server.deal(situations.roof(), [("Ana", token := new_token()), ("Bo", new_token())])

    def deck_name(query):
        headers = {"accept-language": "es"}
        with open_socket(server, table + query, additional_headers=headers) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            return json.loads(socket.recv())["table"]["rules_title"]

    assert deck_name("") == deck_name("?language=xx") == "Classic"
    assert deck_name("?language=nb") != "Classic"
