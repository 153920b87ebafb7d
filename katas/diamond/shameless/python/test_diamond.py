import unittest

from diamond import rows


class DiamondTest(unittest.TestCase):
    def test_a_stands_alone(self):
        self.assertEqual(rows("A"), ["A"])

    def test_b_has_three_rows(self):
        expected = [
            " A ",
            "B B",
            " A ",
        ]
        self.assertEqual(rows("B"), expected)

    def test_c_has_five_rows(self):
        expected = [
            "  A  ",
            " B B ",
            "C   C",
            " B B ",
            "  A  ",
        ]
        self.assertEqual(rows("C"), expected)
