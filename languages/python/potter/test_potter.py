import unittest

from potter import total


class PotterTest(unittest.TestCase):
    def test_one_book_costs_eight_euros(self):
        self.assertEqual(total([1]), 800)
