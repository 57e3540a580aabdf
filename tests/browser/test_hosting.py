"""Opening the server up from its lobby, and playing under a path behind a real proxy."""

from playwright.sync_api import expect

from tests.browser.people import check_accessible, settle
from tests.server import situations
from tests.server.proxy import nginx
from tests.server.running import Server, free_port
from tests.server.stand_ins import CABLE, TUNNEL, WIFI, Host, needs_linux


@needs_linux
def test_the_owner_lets_phones_join_and_then_friends_far_away(person, tmp_path):
    with Host(tmp_path) as host:
        ana = person(server=host)
        page, link = ana.page, ana.page.get_by_label("Invitation link")
        table = situations.create(host, ana.token, {"name": "Ana"}, {})
        page.goto(f"/#owner={host.key}")
        expect(page).to_have_url(f"{host.url}/")
        ana.excuse("403")
        page.goto("/#owner=an-old-key")
        expect(page).to_have_url(f"{host.url}/")
        page.wait_for_function("key => localStorage['fireside.owner'].includes(key)", arg=host.key)
        page.goto(f"/tv/{table}")
        ana.button("Let phones join").click()
        expect(page.locator(".invitation-code b")).to_have_text(f"{WIFI}:{host.port}")
        host.access(phones=False)

        page.goto(f"/t/{table}")
        expect(ana.button("Let phones join")).to_be_visible()
        expect(page.locator(".qr")).to_have_count(0)

        ana.button("Let phones join").click()
        expect(link).to_have_value(f"http://{WIFI}:{host.port}/t/{table}")
        first_code = page.locator(".qr").get_attribute("src")
        page.get_by_text("Phone can’t connect?").click()
        page.get_by_label("This computer’s address").select_option(f"{CABLE} (eth0)")
        expect(link).to_have_value(f"http://{CABLE}:{host.port}/t/{table}")
        assert page.locator(".qr").get_attribute("src") != first_code

        ana.excuse("400")
        ana.button("Invite over the internet").click()
        expect(page.locator(".remote-access .caution")).to_contain_text("needs Cloudflare")
        check_accessible(page)
        expect(ana.link("its download page")).to_be_visible()
        host.install_cloudflared()
        ana.button("Invite over the internet").dblclick()
        # The Wi-Fi's link must not be sent to a friend far away by mistake.
        expect(link).to_have_count(0)
        host.cloudflared().open()
        expect(link).to_have_value(f"{TUNNEL}/t/{table}")
        ana.button("Stop sharing").click()
        ana.button("Stop the link").click()
        expect(link).to_have_value(f"http://{CABLE}:{host.port}/t/{table}")
        page.close()


def test_a_game_is_played_under_a_path_behind_nginx(person, tmp_path):
    port = free_port()
    site = f"http://127.0.0.1:{port}/Fireside"
    with (
        Server(tmp_path, arguments=["--public-url", site]) as server,
        nginx(tmp_path, port, server),
    ):
        ana = person(server=server)
        page, asked = ana.page, []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{site}/new/roof")
        page.get_by_role("link", name="Front page").click()
        expect(page).to_have_url(f"{site}/")
        token = page.evaluate("import('./static/server/api.js').then((api) => api.token())")
        table = situations.create(server, token, {"name": "Ana"}, {})
        page.get_by_label("Got a code?").fill(f"{site}/t/{table}")
        ana.button("Join").click()
        expect(page.get_by_label("Invitation link")).to_have_value(f"{site}/t/{table}")
        expect(page.locator(".invitation-code b")).to_have_text(site.removeprefix("http://"))
        ana.button("Start with 1 bot").click()
        settle(page)
        page.reload()
        settle(page)
        assert page.url == f"{site}/t/{table}"
        assert [url for url in asked if not url.startswith((f"{site}/", "data:"))] == []

        # The address that the server prints has no path, and works too.
        page.goto(f"{server.url}/t/{table}")
        settle(page)
        page.close()
