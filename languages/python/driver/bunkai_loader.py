"""Loads a solution as its author left it: with its tests, its demo and its prompts."""

from __future__ import annotations

import _ast
import builtins
import os
import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DECODED_SOURCE = "source.txt"
TEST_FRAMEWORKS = {
    "approvaltests", "assertpy", "behave", "ddt", "expects", "hamcrest", "hypothesis", "mamba",
    "mock", "nose", "nose2", "parameterized", "pytest", "should_dsl", "sure", "unittest2",
}  # fmt: skip


class Absent:
    """Stands in for a test framework: any use of it is allowed, and does nothing."""

    def __getattr__(self, name: str) -> Absent:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: object, **_options: object) -> Absent:
        return self

    def __mro_entries__(self, _bases: object) -> tuple[type, ...]:
        return (object,)


def load(path: str) -> tuple[ModuleType, list[str]]:
    """Runs the file a statement at a time. Gives the module, and why any statement failed."""
    with open(DECODED_SOURCE, encoding="utf-8") as file:
        tree: Any = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    module = module_for(path)
    leave_out_test_frameworks()
    futures = [node for node in tree.body if getattr(node, "module", None) == "__future__"]
    skipped = []
    for statement in tree.body:
        code = compile(_ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
        try:
            exec(code, vars(module))
        except BaseException as error:
            skipped.append(f"line {statement.lineno}: {type(error).__name__}: {error}")
    return module, skipped


def module_for(path: str) -> ModuleType:
    """An empty module, from which both relative and absolute imports find the file's neighbours."""
    folder, file_name = os.path.split(path)
    parent = os.path.dirname(folder)
    sys.path[:1] = [folder]
    sys.path += [parent, os.path.join(parent, "src"), os.path.dirname(parent)]
    sys.argv = [path]
    for name, location in (("bunkai_root", parent), ("bunkai_root.package", folder)):
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [location]
    module = ModuleType("bunkai_root.package." + os.path.splitext(file_name)[0])
    module.__file__ = path
    module.__package__ = "bunkai_root.package"
    sys.modules[module.__name__] = module
    return module


def leave_out_test_frameworks() -> None:
    real_import = builtins.__import__

    def import_or_stand_in(name: str, *arguments: Any, **options: Any) -> Any:
        if name.partition(".")[0] in TEST_FRAMEWORKS:
            return Absent()
        return real_import(name, *arguments, **options)

    builtins.__import__ = import_or_stand_in
