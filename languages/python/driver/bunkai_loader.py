"""Loads a solution as its author left it: with its tests, its demo and its prompts."""

from __future__ import annotations

import _ast
import builtins
import os
import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

DECODED_SOURCE = "source.txt"
FOLDERS_SEARCHED = 4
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
    make_imports_lenient(path)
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
    above = folders_above(path)[1:]
    sys.path[:1] = [folder]
    sys.path += [place for root in above for place in (root, os.path.join(root, "src"))]
    sys.argv = [path]
    package = ""
    for location in reversed(folders_above(path)):
        package = f"{package}.package" if package else "bunkai_root"
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [location]
    module = ModuleType(f"{package}.{os.path.splitext(file_name)[0]}")
    module.__file__ = path
    module.__package__ = package
    sys.modules[module.__name__] = module
    return module


def folders_above(path: str) -> list[str]:
    """The file's folder, and those that may be its project's root."""
    folders = [os.path.dirname(path)]
    while len(folders) < FOLDERS_SEARCHED:
        folders.append(os.path.dirname(folders[-1]))
    return folders


def make_imports_lenient(path: str) -> None:
    real_import = builtins.__import__
    packages = {os.path.basename(folder): folder for folder in reversed(folders_above(path))}

    def lenient(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        first, *rest = name.split(".")
        if first in TEST_FRAMEWORKS:
            return Absent()
        if level == 0 and first in packages and first not in sys.modules:
            prefer_package(packages[first], rest[:1] or fromlist or ())
        return real_import(name, globals, locals, fromlist, level)

    builtins.__import__ = lenient


def prefer_package(folder: str, parts: Iterable[str]) -> None:
    """In `shop/`, `import shop.prices` means that folder, although `shop/shop.py` would be found first."""
    name = os.path.basename(folder)
    places = [os.path.join(folder, part) for part in parts]
    is_shadowed = os.path.isfile(os.path.join(sys.path[0], f"{name}.py"))
    if is_shadowed and any(os.path.isdir(place) or os.path.isfile(f"{place}.py") for place in places):
        from importlib import machinery, util

        spec = machinery.PathFinder.find_spec(name, [os.path.dirname(folder)])
        if spec:
            sys.modules[name] = util.module_from_spec(spec)
            if spec.loader:
                spec.loader.exec_module(sys.modules[name])
