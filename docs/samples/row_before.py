def row(n: int, index: int) -> str:
    return " " * (n - index) + chr(ord("A") + index)
