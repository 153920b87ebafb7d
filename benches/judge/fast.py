"""A fast, right solution: the largest sets, with each five and three traded for two fours."""

PRICES = [800, 1520, 2160, 2560, 3000]


def total(basket: list[int]) -> int:
    counts = sorted(map(basket.count, set(basket)), reverse=True) + [0] * 6
    sets = [counts[size] - counts[size + 1] for size in range(5)]
    return sum(sets[size] * PRICES[size] for size in range(5)) - 40 * min(sets[2], sets[4])
