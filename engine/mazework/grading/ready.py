"""The ready assignments that `mazework new` writes."""

import re
import secrets

from mazework.grading.writing import read_files
from mazework.publish.bundled import level_file, pack_levels, ready_assignments

NAMES = ("search", "cat", "redbeard", "ecco")


def ready_files(name: str) -> dict[str, bytes]:
    """With secret seeds of its own, and a copy of each bundled level that it names."""
    folder = ready_assignments() / name
    files = read_files(folder, folder.rglob("*"))
    text = re.sub("SECRET-SEED", lambda _: secrets.token_hex(8), files["assignment.toml"].decode())
    for named in re.findall(r'"levels/([\w/-]+?)(?:\.txt)?"', text):
        if not (folder / "levels" / named).is_dir():
            for level in pack_levels(named) or [named]:
                files[f"levels/{level}.txt"] = level_file(level).read_bytes()
    return files | {"assignment.toml": text.encode()}
