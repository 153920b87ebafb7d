import unittest

from book_store import total


class BookStoreTest(unittest.TestCase):
    def test_one_book_has_no_discount(self):
        self.assertEqual(total([1]), 800)

    def test_different_titles_make_a_set(self):
        self.assertEqual(total([1, 2, 3, 4, 5]), 3000)

    def test_a_second_copy_is_outside_the_set(self):
        self.assertEqual(total([1, 1, 2]), 2320)
