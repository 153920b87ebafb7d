# frozen_string_literal: true

class Diamond
  def self.make_diamond(_letter)
    ''
  end
end
