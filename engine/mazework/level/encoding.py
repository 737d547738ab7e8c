"""From the bytes of a file to its text."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Imported here, so that start-up does not load it.

    # The library ranks readings by how much they look like prose, which a map does not: its own
    # favourite for `B.T` is two Chinese characters. Our files are mostly ASCII, so we rank by that.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    return max(map(str, readings), key=_likelihood)


def _likelihood(text: str) -> tuple[bool, float]:
    return "\0" not in text, len(text.encode("ascii", "ignore")) / max(len(text), 1)
