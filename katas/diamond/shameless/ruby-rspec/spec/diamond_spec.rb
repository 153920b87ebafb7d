# frozen_string_literal: true

require_relative '../lib/diamond'

RSpec.describe Diamond do
  def rows(letter)
    Diamond.make_diamond(letter).lines(chomp: true)
  end

  it 'has only an A for A' do
    expect(rows('A')).to eq(['A'])
  end

  it 'has three rows for B' do
    expect(rows('B')).to eq([' A ',
                             'B B',
                             ' A '])
  end

  it 'has five rows for C' do
    expect(rows('C')).to eq(['  A  ',
                             ' B B ',
                             'C   C',
                             ' B B ',
                             '  A  '])
  end
end
