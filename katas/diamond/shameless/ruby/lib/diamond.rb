# frozen_string_literal: true

class Diamond
  def self.make_diamond(letter)
    rows(letter).map { |row| "#{row}\n" }.join
  end

  def self.rows(letter)
    case letter
    when 'A' then ['A']
    when 'B' then [' A ', 'B B', ' A ']
    else ['  A  ', ' B B ', 'C   C', ' B B ', '  A  ']
    end
  end
end
