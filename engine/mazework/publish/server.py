"""Serves a site from memory, on loopback."""

from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

# Our own table: the system's is wrong about scripts on some Windows machines.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".gif": "image/gif",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


def make_server(
    files: Mapping[str, bytes], port: int, types: Mapping[str, str] = TYPES
) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).removeprefix("/")
            if not name or name.endswith("/"):
                name += "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            content = files[name]
            kind = types.get(PurePosixPath(name).suffix, "application/octet-stream")
            is_named_by_content = name.startswith("assets/")
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header(
                "Cache-Control", "max-age=86400" if is_named_by_content else "no-cache"
            )
            self.end_headers()
            if self.command == "GET":
                with suppress(ConnectionError):  # The browser went away mid-download.
                    self.wfile.write(content)

        do_HEAD = do_GET  # noqa: N815

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not worth a line each."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)
