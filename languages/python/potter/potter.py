def total(basket: list[int]) -> int:
    """The lowest price, in cents, of a basket of titles numbered from 1 to 5."""
    return 0
