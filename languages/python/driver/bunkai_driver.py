"""Lists what a Python solution offers, and calls it. The protocol is in languages/DRIVERS.md.

A check starts the driver several times, so its modules leave `inspect`, `traceback` and `typing`,
which are slow to import, until they are needed.
"""

from __future__ import annotations

import json
import os
import re
import sys

from bunkai_arguments import Arguments, Unfit
from bunkai_listing import Listing
from bunkai_loader import load
from bunkai_results import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MARK = "\n\x1ebunkai "
STATE = "(state)"
PYTHON_2 = (
    r"'(xrange|raw_input|unichr|reduce|basestring|iter(items|keys|values)|has_key|maxint"
    r"|(upper|lower)case)'"
)
KINDS = (
    (RecursionError, "stack"),
    (MemoryError, "memory"),
    (ImportError, "missing"),
    ((TypeError, AttributeError, KeyError), "mismatch"),
)


class Solution:
    """A loaded file, and calls to its entries."""

    def __init__(self, path: str) -> None:
        self.path = path
        module, self.skipped = load(path)
        self.listing = Listing(module)

    def answer(self, steps: list[Any]) -> Any:
        wants_state = steps[-1][0] == STATE
        arguments = Arguments(self.listing)
        calls = [(name, arguments.built(given)) for name, given in (steps[:-1] if wants_state else steps)]
        result, receiver = self.call(calls)
        if not wants_state:
            return plain(result)
        return {
            "(value)": plain(result),
            "(arguments)": [plain(argument) for _, given in calls for argument in given],
            "(object)": plain(receiver),
        }

    def call(self, calls: list[tuple[str, Any]]) -> tuple[Any, Any]:
        """The last result, and the object that the calls were sent to."""
        (name, arguments), *messages = calls
        entry = self.listing.callables.get(name)
        if entry is None:
            raise Unfit(f"there is no {name}")
        receiver = result = entry(*arguments)
        for name, arguments in messages:
            member = getattr(receiver, name)
            result = member(*arguments) if callable(member) else member
            if type(result) is type(receiver):
                receiver = result
        return result, receiver if messages or isinstance(entry, type) else None

    def failure(self, error: BaseException) -> dict[str, str]:
        if isinstance(error, Unfit):
            return {"error": str(error), "kind": "unfit"}
        message = f"{type(error).__name__}: {error}{self.place_of(error)}"
        if isinstance(error, (NameError, AttributeError)) and re.search(PYTHON_2, str(error)):
            return {"error": f"{message}: this is Python 2", "kind": "missing"}
        if isinstance(error, NameError) and self.skipped:
            return {"error": f"{message}, after {self.skipped[0]}", "kind": "missing"}
        kind = next((kind for errors, kind in KINDS if isinstance(error, errors)), "raised")
        return {"error": message, "kind": kind}

    def place_of(self, error: BaseException) -> str:
        place, trace = "", error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path:
                place = f" (line {trace.tb_lineno})"
            trace = trace.tb_next
        return place


def main() -> None:
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    replies = sys.stdout
    decode, encode = json.JSONDecoder().raw_decode, json.JSONEncoder(check_circular=False).encode

    def reply(message: dict[str, Any]) -> None:
        replies.write(f"{MARK}{encode(message)}\n")
        replies.flush()

    try:
        solution = Solution(sys.argv[1])
    except SyntaxError as error:
        import traceback

        reply({"error": "".join(traceback.format_exception_only(type(error), error))})
        return
    listing = solution.listing
    reply({"entries": listing.entries, "skipped": solution.skipped, "constants": list(listing.constants)})
    for request in requests:
        try:
            reply({"value": solution.answer(decode(request)[0])})
        except BaseException as error:
            reply(solution.failure(error))


if __name__ == "__main__":
    main()
