"""`mazework serve` and `mazework site`"""

import argparse
import errno
from contextlib import suppress
from http.server import ThreadingHTTPServer
from pathlib import Path

from mazework.cli import check
from mazework.cli.assignments import load_assignment
from mazework.cli.inputs import (
    USUAL_PORT,
    WON,
    BadFile,
    Subcommands,
    for_each_level,
    load_lessons,
    print_error,
)
from mazework.common.text import count
from mazework.grading.assignment.in_page import for_page
from mazework.level import Level
from mazework.publish.bundled import bundled_levels, level_files
from mazework.publish.output import write_folder
from mazework.publish.server import make_server
from mazework.publish.site import site_files


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("serve", help="serve the site on this computer")
    parser.add_argument("--port", type=_port, metavar="N", help="default: 8000, or any free one")
    parser.set_defaults(run=serve)

    parser = commands.add_parser("site", help="write the static site")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write")
    parser.add_argument("--levels", type=Path, metavar="DIR", help="your own levels, as .txt files")
    parser.add_argument(
        "--assignment", type=Path, metavar="ASSIGNMENT", help="its handout and its public parts"
    )
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="your own lessons, as .md files"
    )
    parser.add_argument(
        "--with-course",
        action="store_true",
        help="keep the course, with its solutions, beside an assignment",
    )
    parser.add_argument(
        "--with-solve",
        action="store_true",
        help="keep Solve, Hint and the lab beside an assignment",
    )
    parser.set_defaults(run=site)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def serve(arguments: argparse.Namespace) -> int:
    with _listen(site_files(bundled_levels()), arguments.port) as server:
        print(
            f"Mazework is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return WON


def _listen(files: dict[str, bytes], port: int | None) -> ThreadingHTTPServer:
    try:
        return make_server(files, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return make_server(files, 0)
        raise BadFile(f"cannot serve on port {port or USUAL_PORT}: {error.strerror}") from None


def site(arguments: argparse.Namespace) -> int:
    folder: Path | None = arguments.levels
    levels: dict[str, Level] = {}
    assignment = downloads = lang = None
    if arguments.assignment:
        levels, assignment, downloads, lang = for_page(
            load_assignment(arguments.assignment), arguments.with_solve
        )
    elif folder is None:
        levels = bundled_levels()
    if folder is not None:
        if not folder.is_dir():
            raise BadFile(f"{folder}: no such folder")
        ids = {str(path): name for name, path in level_files(folder).items()}

        def collect(path: str, level: Level) -> int:
            levels[ids[path]] = level
            return check.report(path, level)

        if status := for_each_level(argparse.Namespace(levels=[str(folder)]), collect):
            print_error("mazework: nothing was written, since not every level passes the check")
            return status
    lessons = load_lessons(arguments.lessons) if arguments.lessons else None
    if assignment and not (lessons or arguments.with_course):
        lessons = []
    write_folder(site_files(levels, assignment, downloads, lang, lessons).items(), arguments.out)
    more = f" and {count(len(lessons), 'lesson')}" if lessons else ""
    contents = count(len(levels), "level")
    if assignment:
        contents = count(len(assignment()["parts"]), "public part")
    print(f"Wrote the site, with {contents}{more}, to {arguments.out}")
    return WON
