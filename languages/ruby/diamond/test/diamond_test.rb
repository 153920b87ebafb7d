# frozen_string_literal: true

require 'minitest/autorun'
require_relative '../lib/diamond'

class DiamondTest < Minitest::Test
  def test_a_stands_alone
    assert_equal ['A'], rows('A')
  end

  private

  def rows(letter)
    Diamond.make_diamond(letter).lines(chomp: true)
  end
end
