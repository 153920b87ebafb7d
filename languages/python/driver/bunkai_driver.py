"""Lists what a Python solution offers, and calls it. The protocol is in docs/check.md."""

from __future__ import annotations

import functools
import inspect
import json
import numbers
import os
import re
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any

from bunkai_loader import load

MARK = "\n\x1ebunkai "
DEEPEST_VALUE = 4
LIBRARIES = (os.path.dirname(os.__file__), os.path.dirname(__file__))
PYTHON_2 = re.compile(
    r"'(xrange|raw_input|unichr|reduce|basestring|iter(items|keys|values)|has_key|maxint"
    r"|(upper|lower)case)'"
)


def signature(name: str, function: Any, receivers: int = 0) -> dict[str, Any]:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        parameters = []
    named = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    variadic = any(p.kind is p.VAR_POSITIONAL for p in parameters)
    return {
        "name": name,
        "least": sum(p.default is p.empty for p in named[receivers:]),
        "most": None if variadic else len(named[receivers:]),
        "hidden": name.rpartition(".")[2].startswith("_") and not name.endswith("__"),
    }


class Solution:
    """A loaded file: its entries by name, and calls to them."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.module, self.skipped = load(path)
        self.entries: dict[str, Any] = {}
        self.made: dict[str, Any] = {}

    def listing(self) -> Iterator[dict[str, Any]]:
        for name, value in self.own_values():
            self.entries[name] = value
            if inspect.isclass(value):
                yield from self.class_listing(name, value)
            else:
                yield signature(name, value)

    def own_values(self) -> Iterator[tuple[str, Any]]:
        """The functions and classes of the file, and of the neighbours that it imports."""
        for name, value in list(vars(self.module).items()):
            if isinstance(value, ModuleType) and self.is_own(value):
                members = vars(value).items()
                yield from ((f"{name}.{key}", it) for key, it in members if self.is_entry(it))
            elif self.is_entry(value):
                yield name, value

    def is_entry(self, value: Any) -> bool:
        return callable(value) and self.is_own(sys.modules.get(getattr(value, "__module__", "")))

    def is_own(self, module: ModuleType | None) -> bool:
        file = str(getattr(module, "__file__", None) or "")
        is_library = file.startswith(LIBRARIES) or re.search(r"(site|dist)-packages", file)
        return module is self.module or (bool(file) and not is_library)

    def class_listing(self, name: str, kind: type) -> Iterator[dict[str, Any]]:
        members = {
            key: member
            for base in reversed(kind.__mro__)
            if self.is_entry(base)
            for key, member in vars(base).items()
            if not key.startswith("__") or key == "__call__"
        }
        methods = []
        for key, member in members.items():
            if isinstance(member, (staticmethod, classmethod)):
                self.entries[f"{name}.{key}"] = getattr(kind, key)
                yield signature(f"{name}.{key}", getattr(kind, key))
            elif isinstance(member, (property, functools.cached_property)):
                methods.append({**signature(key, lambda: None), "property": True})
            elif callable(member):
                methods.append(signature(key, member, receivers=1))
                if "self" not in inspect.signature(member).parameters:
                    self.entries[f"{name}.{key}"] = member
                    yield signature(f"{name}.{key}", member)
        # The argument that a test case takes is a test's name, and no input.
        is_test_case = hasattr(kind, "assertEqual")
        yield {**signature(name, (lambda: None) if is_test_case else kind), "methods": methods}

    def call(self, steps: list[Any]) -> Any:
        (entry, arguments), *messages = steps
        receiver = result = self.entries[entry](*self.built(arguments))
        for name, arguments in messages:
            member = getattr(receiver, name)
            result = member(*self.built(arguments)) if callable(member) else member
            if type(result) is type(receiver):
                receiver = result
        return result

    def built(self, argument: Any) -> Any:
        if isinstance(argument, list):
            return [self.built(item) for item in argument]
        if not isinstance(argument, dict):
            return argument
        if "pairs" in argument:
            return dict(self.built(argument["pairs"]))
        key = json.dumps(argument)
        if key not in self.made:
            fields = argument.get("record")
            self.made[key] = type("Book", (), fields)() if fields else self.call([argument["new"]])
        return self.made[key]

    def failure(self, error: BaseException) -> dict[str, str]:
        message = f"{type(error).__name__}: {error}"
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path]
        message += f" (line {lines[-1]})" if lines else ""
        if isinstance(error, (NameError, AttributeError)) and PYTHON_2.search(str(error)):
            return {"error": f"{message}: this is Python 2", "kind": "missing"}
        if isinstance(error, NameError) and self.skipped:
            return {"error": f"{message}, after {self.skipped[0]}", "kind": "missing"}
        return {"error": message, "kind": kind_of(error)}


def kind_of(error: BaseException) -> str:
    kinds = (
        (RecursionError, "stack"),
        (MemoryError, "memory"),
        (ImportError, "missing"),
        ((TypeError, AttributeError, KeyError), "mismatch"),
    )
    return next((kind for errors, kind in kinds if isinstance(error, errors)), "raised")


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON can carry it. An object becomes its fields and its text."""
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, numbers.Number):
        number = float(value)  # type: ignore[arg-type]
        return number if abs(number) < float("inf") else str(number)
    if depth == DEEPEST_VALUE:
        return None
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    has_text = any({"__str__", "__repr__"} & set(vars(it)) for it in type(value).__mro__[:-1])
    if isinstance(value, Iterable):
        return [plain(item, depth + 1) for item in value]
    fields = plain(getattr(value, "__dict__", {}), depth)
    return {"(text)": str(value), **fields} if has_text else fields


def main() -> None:
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    replies = sys.stdout

    def reply(message: Mapping[str, Any]) -> None:
        replies.write(MARK + json.dumps(message) + "\n")
        replies.flush()

    try:
        solution = Solution(sys.argv[1])
    except SyntaxError as error:
        reply({"error": "".join(traceback.format_exception_only(type(error), error))})
        return
    reply({"entries": list(solution.listing()), "skipped": solution.skipped})
    for request in requests:
        try:
            reply({"value": plain(solution.call(json.loads(request)))})
        except BaseException as error:
            reply(solution.failure(error))


if __name__ == "__main__":
    main()
