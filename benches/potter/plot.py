"""Draws time against basket size, from JSON on standard input, to the file in the argument."""

import json
import sys
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

STYLES = {
    "bunkai": ("#0072b2", "o"),
    "HiGHS": ("#d55e00", "s"),
    "CP-SAT": ("#009e73", "^"),
    "memoised search": ("#cc79a7", "D"),
}
TIMES = {1e-6: "1 µs", 1e-5: "10 µs", 1e-4: "0.1 ms", 1e-3: "1 ms", 1e-2: "10 ms", 0.1: "0.1 s", 1: "1 s"}
BOOKS = {10: "10", 1e3: "thousand", 1e6: "million", 1e9: "billion", 1e12: "trillion"}


def draw(axes: Axes, panel: dict[str, Any]) -> None:
    for name, (colour, marker) in STYLES.items():
        seconds = [float("nan") if point is None else point for point in panel["lines"][name]]
        books = panel["books"][: len(seconds)]
        axes.loglog(books, seconds, color=colour, marker=marker, markersize=4, label=name)
    axes.set_title(panel["name"])
    axes.set_xlabel("books in the basket")
    axes.set_xticks(list(BOOKS), list(BOOKS.values()))
    axes.set_yticks(list(TIMES), list(TIMES.values()))
    axes.minorticks_off()
    axes.grid(color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)


def main() -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "potter"})
    panels = json.load(sys.stdin)
    figure = Figure(figsize=(9, 4), layout="constrained")
    for axes, panel in zip(figure.subplots(1, len(panels), sharey=True), panels, strict=True):
        draw(axes, panel)
    figure.axes[0].set_ylabel("median time to the lowest price")
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(),
        loc="outside lower center",
        ncols=len(STYLES),
        frameon=False,
        title="A line stops where most baskets get no proven price.",
    )
    figure.savefig(sys.argv[1], metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
