"""One scale for CEFR levels and school grades: 1.0 is A1 and 6.0 is C2."""

from plainer.errors import PlainerError

CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")
A1, A2, B1, B2, C1, C2 = range(1, 7)


def parse_level(level: str | int) -> float:
    name = str(level).strip().upper()
    if name in CEFR:
        return CEFR.index(name) + 1.0
    if name in map(str, range(1, 13)):
        return 1 + int(name) / 3
    raise PlainerError(f"unknown level {level!r}. Give a CEFR level (A2, B1, B2, …) or a school grade from 1 to 12.")


def level_name(level: float) -> str:
    return CEFR[min(max(int(level + 0.5), A1), C2) - 1]


def is_above(level: float, target: float) -> bool:
    """A level is a band that reaches half a step past its centre."""
    return level >= target + 0.5
