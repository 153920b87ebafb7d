def margin(size: int, index: int) -> str:
    return " " * (size - index)


def row(size: int, index: int) -> str:
    return margin(size, index) + chr(ord("A") + index)
