"""A plain file server, which has a site under a sub-path and compresses nothing."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "some/where"


class StaticHost:
    def __init__(self, root):
        self.folder = root / PATH
        # The bytes of each file that was sent, and the paths that were asked for in vain.
        self.sent, self.missing = [], []
        # Packs are held back while this is clear, and refused while they are `cut_off`.
        self.flowing, self.cut_off = threading.Event(), False
        self.flowing.set()
        self._root, self._port, self._server = root, 0, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}/{PATH}/"

    def start(self):
        handler = partial(_Handler, self, directory=self._root)
        self._server = _Server(("127.0.0.1", self._port), handler)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments, **options):
        self._host = host
        super().__init__(*arguments, **options)

    def do_GET(self):
        if self.path.endswith(".pack"):
            self._host.flowing.wait()
            if self._host.cut_off:
                return
        super().do_GET()

    def copyfile(self, source, outputfile):
        super().copyfile(source, outputfile)
        self._host.sent.append(source.tell())

    def send_error(self, *arguments):
        self._host.missing.append(self.path)
        super().send_error(*arguments)

    def log_message(self, *_):
        pass


def run_python(page, source):
    """Run code in this page's own engine, and give its last expression."""
    [worker] = [each for each in page.workers if each.url.endswith("/pocket/worker.js")]
    script = """async source => {
      const { startPython } = await import(new URL("python.js", location.href));
      return (await startPython()).runPython(source);
    }"""
    return worker.evaluate(script, source)
