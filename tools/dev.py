"""Serves the site, and builds it again whenever a source changes. Open pages then reload."""

import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory

from watchfiles import DefaultFilter, watch

from tools.steps import ROOT, WEB, build_page, generate_types, mazework


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """The page polls for changes, which would fill the terminal."""


def build(out: str, *, has_engine_changed: bool) -> None:
    with suppress(SystemExit):  # The failed step has said why. The next change tries again.
        if has_engine_changed:
            generate_types()
        build_page("--dev")
        mazework("site", out)


def main(port: int) -> None:
    outputs = [WEB / "dist", WEB / ".packed", WEB / "runtime" / "protocol.ts"]
    sources = [ROOT / "engine", WEB, ROOT / "levels"]
    with TemporaryDirectory() as out:
        build(out, has_engine_changed=True)
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(QuietHandler, directory=out))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(
            f"Mazework is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        for changes in watch(*sources, watch_filter=DefaultFilter(ignore_paths=outputs)):
            build(out, has_engine_changed=any(path.endswith(".py") for _, path in changes))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(int(sys.argv[1]))
