"""In an audit, reports the calls that tests make to a function, and answers them as bunkai replies."""

from __future__ import annotations

import contextlib
import decimal
import fractions
import functools
import inspect
import itertools
import json
import os
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bunkai_results import plain

NAP = 0.00005
NUMBERS = itertools.count()
# The calls that a solution makes to itself are its own business.
BUSY: set[int] = set()
# The pieces of input that each object has been given. It is kept, so that no other gets its id.
HISTORIES: dict[int, tuple[Any, list[Any]]] = {}


class RefusalError(ValueError):
    """How a stand-in refuses an input."""


class Hook:
    def __init__(self, mailbox: str, role: str, *, answers: bool) -> None:
        self.mailbox, self.role, self.answers = Path(mailbox), role, answers

    def around(self, function: Any) -> Any:
        if isinstance(function, (staticmethod, classmethod)):
            return type(function)(self.around(function.__func__))
        if isinstance(function, property):
            return function.getter(self.around(function.fget))
        if isinstance(function, functools.cached_property):
            return functools.cached_property(self.around(function.func))

        @functools.wraps(function)
        def hooked(*given: Any, **named: Any) -> Any:
            if threading.get_ident() in BUSY:
                return function(*given, **named)
            bound = inspect.signature(function).bind(*given, **named)
            BUSY.add(threading.get_ident())
            try:
                return self.call(function, list(bound.args), bound.kwargs)
            finally:
                BUSY.discard(threading.get_ident())

        return hooked

    def call(self, function: Any, given: list[Any], named: dict[str, Any]) -> Any:
        receivers = [given.pop(0)] if is_a_method(function, given) else []
        receiver = receivers[0] if receivers and not isinstance(receivers[0], type) else None
        arguments = [list(it) if isinstance(it, Iterator) else it for it in given]
        calls = [] if receiver is None else HISTORIES.setdefault(id(receiver), (receiver, []))[1]
        call = {"answers": self.answers, "calls": calls, "object": plain(receiver) if self.answers else None}
        if self.role:
            calls.append([self.role, *plain(arguments)])
        else:
            call["arguments"] = plain(arguments)

        state: dict[str, Any] = {"(value)": None, "(arguments)": arguments, "(object)": receiver}
        error, is_lazy = None, False
        try:
            value = function(*receivers, *arguments, **named)
            is_lazy = isinstance(value, Iterator)
            state["(value)"] = list(value) if is_lazy else value
        except Exception as raised:
            error = raised
        reply = self.ask({**call, "after": plain(state), "failed": bool(error)}) if self.answers or error else {}
        if error and not reply:
            raise error
        self.obey(reply, state, inspect.unwrap(function).__globals__)
        return iter(state["(value)"]) if is_lazy else state["(value)"]

    def obey(self, reply: dict[str, Any], state: dict[str, Any], names: dict[str, Any]) -> None:
        if "error" in reply:
            raise RefusalError(reply["error"])
        changes = [[["(value)"], reply["value"]]] if "value" in reply else reply.get("changes", [])
        try:
            for (*path, last), value in changes:
                holder = functools.reduce(part_of, path, state)
                put(holder, last, like(part_of(holder, last), value, names))
        except Exception as misfit:
            self.ask({"misfit": repr(misfit)})

    def ask(self, call: dict[str, Any]) -> Any:
        name = f"{os.getpid()}_{threading.get_ident()}-{next(NUMBERS)}"
        reply = self.mailbox / f"{name}.reply"
        (self.mailbox / f"{name}.call").write_text(json.dumps(call) + "\n", encoding="utf-8")
        while not reply.exists() and self.mailbox.exists():
            time.sleep(NAP)
        text = reply.read_text(encoding="utf-8")
        with contextlib.suppress(OSError):
            reply.unlink()
        return json.loads(text)


def is_a_method(function: Any, given: list[Any]) -> bool:
    owner = function.__qualname__.rpartition(".")[0]
    kinds = (given[0] if isinstance(given[0], type) else type(given[0])).__mro__ if given else ()
    return any(kind.__qualname__ == owner for kind in kinds)


def part_of(holder: Any, key: Any) -> Any:
    return holder[key] if isinstance(holder, Mapping) or isinstance(key, int) else getattr(holder, key)


def put(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, dict) or isinstance(key, int):
        holder[key] = value
    else:
        object.__setattr__(holder, key, value)


def like(old: Any, new: Any, names: dict[str, Any]) -> Any:
    """`new`, in the types of `old`. A class that `old` does not show is sought among `names`."""
    if isinstance(new, list):
        first = next(iter(old), None) if isinstance(old, (list, tuple, set, frozenset)) else None
        items = [like(first, item, names) for item in new]
        return tuple(items) if isinstance(old, tuple) else items
    if isinstance(new, dict):
        return tagged(old, new, names)
    if isinstance(old, (decimal.Decimal, fractions.Fraction, float)) and isinstance(new, (int, float)):
        return type(old)(str(new))
    return new


def tagged(old: Any, tag: dict[str, Any], names: dict[str, Any]) -> Any:
    if "pairs" in tag:
        return {key: like(None, value, names) for key, value in tag["pairs"]}
    if "set" in tag:
        return set(like(old, tag["set"], names))
    if "tuple" in tag:
        return like((), tag["tuple"], names)
    kind: Any = type(old) if type(old).__name__ == tag["type"] else names[tag["type"]]
    fields = {name: like(getattr(old, name, None), value, names) for name, value in tag["record"].items()}
    if issubclass(kind, tuple):
        return kind(**fields)
    made = object.__new__(kind)
    for name, value in fields.items():
        put(made, name, value)
    return made
