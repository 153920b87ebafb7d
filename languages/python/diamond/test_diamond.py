import unittest

from diamond import rows


class DiamondTest(unittest.TestCase):
    def test_a_stands_alone(self):
        self.assertEqual(rows("A"), ["A"])
