from diamond import rows


def test_a_stands_alone():
    assert rows("A") == ["A"]


def test_b_has_three_rows():
    expected = [
        " A ",
        "B B",
        " A ",
    ]
    assert rows("B") == expected


def test_c_has_five_rows():
    expected = [
        "  A  ",
        " B B ",
        "C   C",
        " B B ",
        "  A  ",
    ]
    assert rows("C") == expected
