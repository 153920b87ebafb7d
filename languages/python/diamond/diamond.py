def rows(letter: str) -> list[str]:
    return []
