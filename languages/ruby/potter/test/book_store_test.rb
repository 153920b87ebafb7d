# frozen_string_literal: true

require 'minitest/autorun'
require_relative '../lib/book_store'

class BookStoreTest < Minitest::Test
  def test_one_book_costs_eight_euros
    assert_in_delta 8.00, BookStore.calculate_price([1])
  end
end
