# frozen_string_literal: true

class BookStore
  # The lowest price, in euros, of a basket of titles numbered from 1 to 5.
  def self.calculate_price(_basket)
    0
  end
end
