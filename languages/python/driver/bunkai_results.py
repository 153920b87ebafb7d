"""Turns what a solution gives into what JSON can carry."""

from __future__ import annotations

import enum
import numbers
from collections.abc import Iterable, Mapping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEEPEST_VALUE = 8
INFINITY = float("inf")
AS_THEY_ARE = frozenset({type(None), bool, int, str})


def plain(value: Any, within: tuple[int, ...] = ()) -> Any:
    """`within` identifies the values that enclose this one, so that a cycle ends in None."""
    if type(value) in AS_THEY_ARE:
        return value
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (int, str)):
        return value
    if isinstance(value, (float, numbers.Number)):
        return number(value)
    # A mock would make up whatever it is asked for.
    if len(within) == DEEPEST_VALUE or id(value) in within or type(value).__module__ == "unittest.mock":
        return None
    return composite(value, (*within, id(value)))


def number(value: Any) -> Any:
    if type(value) is not float and isinstance(value, numbers.Integral):
        return int(value)
    near = float(value)
    return near if abs(near) < INFINITY else str(near)


def composite(value: Any, within: tuple[int, ...]) -> Any:
    if type(value) is list:
        return [item if type(item) in AS_THEY_ARE else plain(item, within) for item in value]
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return plain(value.tolist(), within[:-1])
    if isinstance(value, Mapping):
        return {key_text(key): plain(item, within) for key, item in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {**composite(value._asdict(), within), "(type)": type(value).__name__}
    if isinstance(value, Iterable):
        return [plain(item, within) for item in value]
    fields = {name: plain(item, within) for name, item in fields_of(value).items()}
    return {**own_text(value), **fields, "(type)": type(value).__name__}


def key_text(key: Any) -> str:
    return str(key.name if isinstance(key, enum.Enum) else key)


def fields_of(value: Any) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    filled = {name: getattr(value, name) for name in slots if not name.startswith("__") and hasattr(value, name)}
    return {**filled, **getattr(value, "__dict__", {})}


def own_text(value: Any) -> dict[str, str]:
    """A text that cannot be made is left out: the call itself did not fail."""
    kind: Any = type(value)
    if kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__:
        return {}
    try:
        return {"(text)": str(value)}
    except Exception:
        return {}
