# frozen_string_literal: true

require 'minitest/autorun'
require_relative '../lib/diamond'

class DiamondTest < Minitest::Test
  def test_a_stands_alone
    assert_equal ['A'], rows('A')
  end

  def test_b_has_three_rows
    assert_equal [' A ',
                  'B B',
                  ' A '], rows('B')
  end

  def test_c_has_five_rows
    assert_equal ['  A  ',
                  ' B B ',
                  'C   C',
                  ' B B ',
                  '  A  '], rows('C')
  end

  private

  def rows(letter)
    Diamond.make_diamond(letter).lines(chomp: true)
  end
end
