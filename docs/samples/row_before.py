def row(n, index):
    return " " * (n - index) + chr(ord("A") + index)
