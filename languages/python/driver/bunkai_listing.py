"""What a loaded solution offers: its functions, classes and constants."""

from __future__ import annotations

import enum
import functools
import os
import sys
from collections.abc import Iterator
from types import ModuleType

from bunkai_parameters import Parameters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIBRARIES = (os.path.dirname(os.__file__), os.path.dirname(__file__))
# Every entry carries a copy, and the listing must fit on one line.
CLASSES_DESCRIBED = 8


class Listing:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.callables: dict[str, Any] = {}
        self.constants: dict[str, Any] = {}
        self.classes: dict[str, Parameters] = {}
        self.entries = [entry for name, value in self.values() for entry in self.register(name, value)]
        constructors = [(name, it) for name, it in self.classes.items() if not name.endswith(("Error", "Test"))]
        described = {name: it.description() for name, it in constructors[:CLASSES_DESCRIBED]}
        for entry in self.entries:
            entry["classes"] = described

    def values(self) -> Iterator[tuple[str, Any]]:
        """What the file holds, and the neighbours that it imports."""
        for name, value in list(vars(self.module).items()):
            if not isinstance(value, ModuleType):
                yield name, value
            elif self.is_own_module(value):
                yield from ((f"{name}.{key}", it) for key, it in list(vars(value).items()))

    def register(self, name: str, value: Any) -> Iterator[dict[str, Any]]:
        self.keep_if_constant(name, value)
        if not self.is_own(value):
            return
        if isinstance(value, type):
            yield from self.register_class(name, value)
        else:
            yield self.function(name, value)

    def register_class(self, name: str, kind: type) -> Iterator[dict[str, Any]]:
        members = {
            key: member
            for base in reversed(kind.__mro__)
            if self.is_own(base)
            for key, member in vars(base).items()
            if not key.startswith("__") or key == "__call__"
        }
        if issubclass(kind, enum.Enum):
            self.constants.update({f"{name}.{key}": it for key, it in kind.__members__.items()})
            # These are put there by the enum library.
            members = {key: it for key, it in members.items() if not key.startswith("_")}
        methods = []
        for key, member in members.items():
            self.keep_if_constant(f"{name}.{key}", member)
            if isinstance(member, (staticmethod, classmethod)):
                yield self.function(f"{name}.{key}", getattr(kind, key))
            elif isinstance(member, (property, functools.cached_property)):
                methods.append({**signature(key, Parameters()), "property": True})
            elif callable(member):
                methods.append(signature(key, Parameters.of(member).without_receiver()))
                if "self" not in Parameters.of(member).names:
                    yield self.function(f"{name}.{key}", member)
        self.callables[name] = kind
        # The argument that a test case takes is a test's name, and no input.
        self.classes[name] = Parameters() if hasattr(kind, "assertEqual") else Parameters.of(kind)
        yield {**signature(name, self.classes[name]), "methods": methods}

    def function(self, name: str, function: Any) -> dict[str, Any]:
        self.callables[name] = function
        return signature(name, Parameters.of(function))

    def keep_if_constant(self, name: str, value: Any) -> None:
        if name.rpartition(".")[2].isupper() and not isinstance(value, (type, ModuleType)):
            self.constants.setdefault(name, value)

    def is_own(self, value: Any) -> bool:
        return callable(value) and self.is_own_module(sys.modules.get(getattr(value, "__module__", "")))

    def is_own_module(self, module: ModuleType | None) -> bool:
        file = str(getattr(module, "__file__", None) or "")
        is_library = file.startswith(LIBRARIES) or "site-packages" in file or "dist-packages" in file
        return module is self.module or (bool(file) and not is_library)


def signature(name: str, parameters: Parameters) -> dict[str, Any]:
    return {
        "name": name,
        "least": parameters.least,
        "most": None if parameters.variadic else len(parameters.names),
        "hidden": name.rpartition(".")[2].startswith("_") and not name.endswith("__"),
        "lazy": parameters.lazy,
    }
