def margin(size, index):
    return " " * (size - index)


def row(size, index):
    return margin(size, index) + chr(ord("A") + index)
