"""A short name for some content."""

import hashlib


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
