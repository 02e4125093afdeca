"""A static host, and a tab that calls the site's engine with no pages in between."""

import base64
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_PATH = "/our/club/"
_TYPES = {"js": "text/javascript", "html": "text/html", "css": "text/css", "svg": "image/svg+xml"}
_CONNECT = """async (folder) => {
  window.reports = [];
  const { connect } = await import(`./${folder}/backends/site.js`);
  window.backend = connect((report) => reports.push(report));
  await backend.call("revisions", {});
}"""


class Host:
    """Serves `files` under a sub-path, knowing few types and compressing nothing."""

    def __init__(self, files):
        self.files, self.asked, self.address = dict(files), [], ""
        self.engine_arrives = threading.Event()
        self.engine_arrives.set()

    @property
    def pages(self):
        return next(name for name in self.files if name.startswith("pages-")).partition("/")[0]


@contextmanager
def hosted(files):
    host = Host(files)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.removeprefix(_PATH) or "index.html"
            host.asked.append(name)
            if name.endswith("wasm.bin"):
                host.engine_arrives.wait(120)
            data = b"<!doctype html><title>Blank</title>" if name == "blank.html" else host.files.get(name)
            self.send_response(404 if data is None else 200)
            self.send_header("Content-Type", _TYPES.get(name.rpartition(".")[2], "application/octet-stream"))
            self.send_header("Content-Length", str(len(data or b"")))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(data or b"")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        host.address = f"http://127.0.0.1:{server.server_port}{_PATH}"
        try:
            yield host
        finally:
            server.shutdown()


def blank_tab(context, host):
    page = context.new_page()
    page.goto(f"{host.address}blank.html")
    return page


class EngineTab:
    def __init__(self, context, host):
        self.host, self.page = host, blank_tab(context, host)
        self.page.evaluate(_CONNECT, host.pages)

    def answer(self, operation, **arguments):
        return self.page.evaluate("([name, args]) => backend.call(name, args)", [operation, arguments])

    def call(self, operation, **arguments):
        answer = self.answer(operation, **arguments)
        assert "result" in answer, answer
        return answer["result"]


def encoded(data):
    return base64.b64encode(data).decode()
