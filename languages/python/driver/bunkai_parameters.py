"""What a function or a class takes."""

from __future__ import annotations

from types import FunctionType, MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The flags of a code object, as the `inspect` module names them.
CO_VARARGS = 0x04
CO_GENERATOR = 0x20


class Parameters:
    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()
        self.keyword_only: tuple[str, ...] = ()
        self.least = 0
        self.variadic = False
        self.lazy = False

    @classmethod
    def of(cls, target: Any) -> Parameters:
        """Reads a plain function's code, and asks `inspect` only about rarer things."""
        target = getattr(target, "__wrapped__", target)
        if isinstance(target, MethodType):
            return cls.of(target.__func__).without_receiver()
        if isinstance(target, FunctionType) and not hasattr(target, "__wrapped__"):
            return cls.of_function(target)
        if isinstance(target, type) and not hasattr(target, "__signature__"):
            return cls.of_class(target)
        return cls.by_inspection(target)

    @classmethod
    def of_class(cls, kind: Any) -> Parameters:
        for constructor in (kind.__init__, kind.__new__):
            if isinstance(constructor, FunctionType):
                return cls.of(constructor).without_receiver()
        return cls()

    @classmethod
    def of_function(cls, function: FunctionType) -> Parameters:
        code, found = function.__code__, cls()
        found.names = code.co_varnames[: code.co_argcount]
        found.keyword_only = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
        found.least = code.co_argcount - len(function.__defaults__ or ())
        found.variadic = bool(code.co_flags & CO_VARARGS)
        found.lazy = bool(code.co_flags & CO_GENERATOR)
        return found

    @classmethod
    def by_inspection(cls, target: Any) -> Parameters:
        found = cls()
        try:
            import inspect

            every = inspect.signature(target).parameters.values()
        except Exception:
            return found
        positional = [it for it in every if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]
        found.names = tuple(it.name for it in positional)
        found.keyword_only = tuple(it.name for it in every if it.kind is it.KEYWORD_ONLY)
        found.least = sum(it.default is it.empty for it in positional)
        found.variadic = any(it.kind is it.VAR_POSITIONAL for it in every)
        return found

    def without_receiver(self) -> Parameters:
        self.names, self.least = self.names[1:], max(self.least - 1, 0)
        return self

    def description(self) -> dict[str, Any]:
        """What a test to paste needs in order to call a constructor."""
        names = self.names + self.keyword_only
        return {"parameters": names, "least": self.least, "keywords": bool(self.keyword_only)}
