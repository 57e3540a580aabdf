"""The page's files, joined and kept."""

import re

import pytest

from fireside.server.assets.release import WEB, Release, release
from fireside.server.assets.scripts import Scripts
from fireside.server.assets.styles import joined_style
from tests.server.running import played_out


def test_every_module_and_sheet_of_the_page_can_be_joined():
    files = [each for each in WEB.rglob("*") if each.suffix in (".js", ".css")]
    joined = [release().asset(each.relative_to(WEB).as_posix()).plain for each in files]
    assert len(joined) > 100
    assert not any(re.search(rb"^@?import\b", each, re.MULTILINE) for each in joined)


def test_a_module_comes_with_its_imports_less_those_of_the_main_one():
    files = {
        "main.js": b'import { a } from "./a.js";\r\n',
        "a.js": b"export const a = 1;\n",
        "b.js": b"// Why.\nexport function b() {}\n",
        "pages/c.js": b'import { a } from "../a.js";\nimport {\n  b as d,\n} from "../b.js";\n',
    }

    def carried(path):
        return re.findall(r'^"(\S+)": async', Scripts(files).joined(path), re.MULTILINE)

    assert carried("main.js") == ["a.js", "main.js"]
    assert carried("pages/c.js") == ["b.js", "pages/c.js"]


@pytest.mark.parametrize(
    "line",
    ["export let a = 1;", 'import * as a from "./a.js";', "export default class extends A {}"],
)
def test_a_form_that_joining_would_get_wrong_is_named(line):
    with pytest.raises(SyntaxError, match=re.escape(line)):
        Scripts({"main.js": line.encode()}).joined("main.js")


def test_text_that_looks_like_a_comment_stays():
    text = "`one\n// two\n/** three */\n`"
    source = f"// Why `a.\nexport const a = {text};\n"
    joined = Scripts({"main.js": source.encode()}).joined("main.js")
    assert text in joined and "Why" not in joined


@pytest.mark.parametrize("address", ['"x.svg"', "x.svg", '"x.svg#part"'])
def test_an_imported_sheet_still_finds_its_pictures(address):
    part = f"\ufeffp/* Why. */ b {{ mask: url({address}); fill: url(#own) }}"
    files = {"a/main.css": b'@import "../b/part.css";', "b/part.css": part.encode()}
    there = "../b/" + address.strip('"')
    assert joined_style(files, "a/main.css") == f'p b {{ mask: url("{there}"); fill: url(#own) }}'


def test_a_changed_file_changes_the_address(tmp_path):
    (tmp_path / "index.html").write_text("one")
    before = Release(tmp_path).name
    (tmp_path / "index.html").write_text("two")
    assert Release(tmp_path).name != before


def test_only_this_releases_files_are_served_and_only_they_are_kept(server):
    main = f"/assets/{release().name}/main.js"
    page = server.get("/")
    assert main in page.text and page.headers["cache-control"] == "private, no-cache"
    packed, plain = server.get(main), server.get(main, headers={"accept-encoding": "identity"})
    assert packed.content == plain.content and "content-encoding" not in plain.headers
    assert packed.headers["content-encoding"] == "gzip"
    assert "immutable" in packed.headers["cache-control"]
    for path in ("/assets/0123456789ab/main.js", f"/assets/{release().name}/..%2flibrary.py"):
        answer = server.get(path)
        assert answer.status_code == 404 and answer.headers["cache-control"] == "no-cache"


def test_a_long_answer_is_compressed(server):
    table_id = server.deal(played_out("roof"), ["medium", "medium"])
    answer = server.get(f"/api/tables/{table_id}/replay")
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.num_bytes_downloaded < len(answer.content) / 3


def test_each_page_comes_with_the_module_that_draws_it(server):
    pages = re.findall(r'^  "?(\w*)"?: async.*"\./(pages/\S+)"', (WEB / "app.js").read_text(), re.M)
    assert len(pages) > 10
    for section, module in pages:
        answers = (server.get(path) for path in (f"/{section}", f"/{section}/x"))
        assert any(each.is_success and f'/{module}"' in each.text for each in answers), section
    lost = server.get("/nowhere", headers={"accept": "text/html"}).text
    assert all(server.get(each).is_success for each in re.findall(r'href="([^"]+\.js)"', lost))
