"""A typical solution: it passes the obvious tests, and is wrong."""

SET_PRICES = {1: 800, 2: 1520, 3: 2160, 4: 2560, 5: 3000}


def total(basket: list[int]) -> int:
    books, price = list(basket), 0
    while books:
        titles = set(books)
        price += price_of_set(titles)
        for title in titles:
            books.remove(title)
    return price


def price_of_set(titles: set[int]) -> int:
    return SET_PRICES[len(titles)]
