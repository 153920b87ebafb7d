"""Prices baskets with a general solver: `peer.py highs` or `peer.py cp-sat`.

Each line of standard input is a basket, and gets one line of answer: the CPU seconds that solving
took, without building the model, and the exact price, or null if none was proven.
The two solvers' libraries clash in one process, so each is imported only when it is asked for.
"""

import json
import math
import sys
import time
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

TIME_LIMIT_SECONDS = 1.0
WHOLE_PRICE = 10_000

Terms = dict[int, int]
Answer = tuple[float, list[float] | None]


@dataclass
class Model:
    """Maximise the gains, with each variable from 0 to its ceiling."""

    gains: list[int] = field(default_factory=list)
    ceilings: list[int] = field(default_factory=list)
    must_be_whole: list[bool] = field(default_factory=list)
    at_most: list[tuple[Terms, int]] = field(default_factory=list)
    zero: list[Terms] = field(default_factory=list)

    def variable(self, gain: int, ceiling: int, *, whole: bool) -> int:
        self.gains.append(gain)
        self.ceilings.append(ceiling)
        self.must_be_whole.append(whole)
        return len(self.gains) - 1

    def small_gains(self) -> list[int]:
        common = math.gcd(*self.gains) or 1
        return [gain // common for gain in self.gains]


def one_price(price: int, counts: list[int], discounts: dict[int, int]) -> Model:
    """A variable for each size of set, however many titles there are."""
    model = Model()
    counts = sorted(counts, reverse=True)
    sets = {
        size: model.variable(price * size * discount, sum(counts) // size, whole=True)
        for size, discount in discounts.items()
    }
    for tallest in range(max(sets, default=0)):
        terms = {sets[size]: size - tallest for size in sets if size > tallest}
        model.at_most.append((terms, sum(counts[tallest:])))
    return model


def many_prices(prices: list[int], counts: list[int], discounts: dict[int, int]) -> Model:
    """Whole numbers of sets make the rest a flow, so only they need be whole."""
    model = Model()
    supplies: list[Terms] = [{} for _ in counts]
    for size, discount in discounts.items():
        sets = model.variable(0, sum(counts) // size, whole=True)
        filled = {sets: -size}
        for price, count, supply in zip(prices, counts, supplies, strict=True):
            copies = model.variable(price * discount, count, whole=False)
            model.at_most.append(({copies: 1, sets: -1}, 0))
            filled[copies] = supply[copies] = 1
        model.zero.append(filled)
    model.at_most.extend(zip(supplies, counts, strict=True))
    return model


def highs(model: Model) -> Answer:
    import highspy

    solver = highspy.Highs()
    solver.silent()
    solver.setOptionValue("mip_rel_gap", 0.0)
    solver.setOptionValue("mip_abs_gap", 0.0)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("time_limit", TIME_LIMIT_SECONDS)
    # On models this small the heuristic takes longer than the rest of the solve.
    solver.setOptionValue("mip_heuristic_run_feasibility_jump", False)
    for index, gain in enumerate(model.small_gains()):
        solver.addCol(-gain, 0, model.ceilings[index], 0, [], [])
        if model.must_be_whole[index]:
            solver.changeColIntegrality(index, highspy.HighsVarType.kInteger)
    for terms, limit in model.at_most:
        solver.addRow(-math.inf, limit, len(terms), list(terms), list(terms.values()))
    for terms in model.zero:
        solver.addRow(0, 0, len(terms), list(terms), list(terms.values()))

    started = time.process_time()
    solver.run()
    seconds = time.process_time() - started
    proven = solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return seconds, list(solver.getSolution().col_value) if proven else None


def cp_sat(model: Model) -> Answer:
    from ortools.sat.python import cp_model

    problem = cp_model.CpModel()
    variables = [problem.new_int_var(0, ceiling, "") for ceiling in model.ceilings]

    def total(terms: Terms) -> cp_model.LinearExpr:
        chosen = [variables[index] for index in terms]
        return cp_model.LinearExpr.weighted_sum(chosen, list(terms.values()))

    for terms, limit in model.at_most:
        problem.add(total(terms) <= limit)
    for terms in model.zero:
        problem.add(total(terms) == 0)
    problem.maximize(total(dict(enumerate(model.small_gains()))))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.absolute_gap_limit = 0
    solver.parameters.max_time_in_seconds = TIME_LIMIT_SECONDS

    started = time.process_time()
    status = solver.solve(problem)
    seconds = time.process_time() - started
    proven = status == cp_model.OPTIMAL
    return seconds, [solver.value(variable) for variable in variables] if proven else None


def saving(model: Model, values: list[float]) -> int:
    """Worked out exactly from the solver's grouping, so its own rounding is not held against it."""
    columns = zip(model.gains, model.must_be_whole, values, strict=True)
    return round(sum(gain * Fraction(round(x) if whole else x) for gain, whole, x in columns))


def main() -> None:
    solve = {"highs": highs, "cp-sat": cp_sat}[sys.argv[1]]
    for line in sys.stdin:
        basket = json.loads(line)
        prices, counts, discounts = basket["prices"], basket["counts"], dict(basket["discounts"])
        if len(set(prices)) == 1:
            model = one_price(prices[0], counts, discounts)
        else:
            model = many_prices(prices, counts, discounts)
        seconds, values = solve(model)
        listed = WHOLE_PRICE * sum(p * count for p, count in zip(prices, counts, strict=True))
        price = None if values is None else f"{Decimal(listed - saving(model, values)).scaleb(-6):f}"
        print(json.dumps({"seconds": seconds, "price": price}), flush=True)


if __name__ == "__main__":
    main()
