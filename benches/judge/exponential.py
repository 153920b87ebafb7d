"""A right solution that tries every set at every step, and remembers nothing."""

from itertools import combinations

PRICES = [0, 800, 1520, 2160, 2560, 3000]


def total(basket: list[int]) -> int:
    prices = []
    for size in range(1, 6):
        for chosen in combinations(set(basket), size):
            rest = list(basket)
            for title in chosen:
                rest.remove(title)
            prices.append(PRICES[size] + total(rest))
    return min(prices, default=0)
