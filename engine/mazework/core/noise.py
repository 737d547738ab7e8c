"""Natural-looking land for the generators, from value noise."""

from mazework.core.chance import SeededRandom


def value_noise(rng: SeededRandom, height: int, width: int, span: int) -> list[list[float]]:
    """Smooth heights from 0 to 1: random ones `span` cells apart, blended in between."""
    lattice = [[rng.roll() for _ in range(width // span + 2)] for _ in range(height // span + 2)]
    smoothstep = [(part := index / span) * part * (3 - 2 * part) for index in range(span)]

    def blend(low: float, high: float, index: int) -> float:
        return low + (high - low) * smoothstep[index % span]

    lines = [
        [blend(row[c // span], row[c // span + 1], c) for c in range(width)] for row in lattice
    ]
    return [
        [blend(a, b, r) for a, b in zip(lines[r // span], lines[r // span + 1], strict=True)]
        for r in range(height)
    ]


def land_mask(
    rng: SeededRandom, height: int, width: int, span: int, share: float
) -> list[list[bool]]:
    """Rounded masses with ragged edges, covering that share of the map."""
    coarse = value_noise(rng, height, width, span)
    fine = value_noise(rng, height, width, max(2, span // 2))
    heights = [
        [2 * a + b for a, b in zip(*rows, strict=True)] for rows in zip(coarse, fine, strict=True)
    ]
    ranked = sorted(value for row in heights for value in row)
    sea_level = ranked[int((1 - share) * (len(ranked) - 1))]
    return [[value > sea_level for value in row] for row in heights]
