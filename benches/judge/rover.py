"""A fast, right Mars Rover."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def execute(commands: str, obstacles: list[list[int]]) -> str:
    x = y = heading = 0
    for command in commands:
        heading = (heading + {"R": 1, "L": -1, "M": 0}[command]) % 4
        ahead = [(x + STEPS[heading][0]) % 10, (y + STEPS[heading][1]) % 10]
        if command == "M" and ahead in obstacles:
            return f"O:{x}:{y}:{'NESW'[heading]}"
        if command == "M":
            x, y = ahead
    return f"{x}:{y}:{'NESW'[heading]}"
