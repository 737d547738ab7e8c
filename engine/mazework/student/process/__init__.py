"""The processes that programs run in under `mazework judge`. The browser never loads them."""

from collections.abc import Sequence
from pathlib import Path


def with_heap_limit(command: Sequence[str], megabytes: int) -> list[str]:
    """Or Java sizes its heap by the computer's memory."""
    if Path(command[0]).stem != "java":
        return [*command]
    return [command[0], f"-Xmx{megabytes * 2 // 3}m", "-XX:+UseSerialGC", *command[1:]]
