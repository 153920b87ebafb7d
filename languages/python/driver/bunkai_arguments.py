"""Turns the tagged JSON of a request into the values that a solution takes."""

from __future__ import annotations

import functools
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from bunkai_listing import Listing
    from bunkai_parameters import Parameters


class Unfit(Exception):
    """A value cannot be passed as it is."""


class Arguments:
    """The arguments of one request, within which equal tags are one object."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.shared: dict[str, Any] = {}

    def built(self, given: Any) -> Any:
        if type(given) is list:
            return [item if type(item) is int else self.built(item) for item in given]
        if type(given) is str:
            # Equal literals in a test are one object, so a solution that compares with `is` passes its tests.
            return sys.intern(given)
        return self.tagged(given) if type(given) is dict else given

    def tagged(self, tag: dict[str, Any]) -> Any:
        if "pairs" in tag:
            return {self.hashable(key): self.built(value) for key, value in tag["pairs"]}
        if "set" in tag:
            return {self.hashable(item) for item in tag["set"]}
        if "tuple" in tag:
            return tuple(self.built(tag["tuple"]))
        if "constant" in tag:
            return found(self.listing.constants, tag["constant"])
        if tag.get("type"):
            return self.record(tag)
        key = repr(tag)
        if key not in self.shared:
            self.shared[key] = self.record(tag) if "record" in tag else self.new(*found(tag, "new"))
        return self.shared[key]

    def hashable(self, given: Any) -> Any:
        value = tuple(map(self.hashable, given)) if type(given) is list else self.built(given)
        try:
            hash(value)
        except TypeError as error:
            raise Unfit(f"cannot put it in a set or use it as a key: {error}") from error
        return value

    def new(self, name: str, arguments: list[Any]) -> Any:
        return found(self.listing.callables, name)(*self.built(arguments))

    def record(self, tag: dict[str, Any]) -> Any:
        fields = {name: self.built(value) for name, value in tag["record"].items()}
        wanted = tag.get("type") or ""
        for name, parameters in self.listing.classes.items():
            if bare(name.rpartition(".")[2]) == bare(wanted):
                return constructed(self.listing.callables[name], parameters, fields)
        anonymous = anonymous_class(wanted or "Record")()
        vars(anonymous).update(fields)
        return anonymous


def constructed(kind: type, parameters: Parameters, fields: dict[str, Any]) -> Any:
    """An object that has all of `fields`: from its constructor if it can, and else as attributes."""
    names = parameters.names + parameters.keyword_only
    left = {bare(name): value for name, value in fields.items()}
    given = {name: left.pop(bare(name)) for name in names if bare(name) in left}
    if left and len(names) == len(fields):
        given, left = dict(zip(names, fields.values())), {}  # noqa: B905 - Python 3.9 has no `strict`.
    refusal = Unfit(f"cannot make {kind.__name__} from {', '.join(fields)}")
    if not given.keys() >= set(names[: parameters.least]):
        raise refusal
    made = kind(*[given.pop(name) for name in names[: parameters.least]], **given)
    attributes = {bare(name): name for name in [*getattr(kind, "__annotations__", ()), *dir(made)]} if left else {}
    for name, value in left.items():
        if name not in attributes:
            raise refusal
        setattr(made, attributes[name], value)
    return made


@functools.lru_cache(maxsize=None)
def anonymous_class(name: str) -> type:
    return type(name, (), {})


def bare(name: str) -> str:
    return name.replace("_", "").lower()


def found(known: dict[str, Any], name: str) -> Any:
    if name not in known:
        raise Unfit(f"there is no {name}")
    return known[name]
