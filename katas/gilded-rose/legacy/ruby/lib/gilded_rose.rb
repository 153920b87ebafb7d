# frozen_string_literal: true

Item = Struct.new(:name, :sell_in, :quality)

class GildedRose
  def self.update_quality(items)
    res = []
    items.each do |x|
      d = x.sell_in
      q = x.quality
      flag = false
      if x.name == 'Aged Brie' || x.name == 'Backstage passes to a TAFKAL80ETC concert'
        flag = true
      end
      if x.name != 'Sulfuras, Hand of Ragnaros'
        d = d - 1
        if flag
          q = q + 1
          if x.name == 'Aged Brie'
            if d < 0
              q = q + 1
            end
          else
            if d < 10
              q = q + 1
              if d < 5
                q = q + 1
              end
            end
            if d < 0
              q = 0
            end
          end
          if q > 50
            q = 50
          end
        else
          if d >= 0
            q = q - 1
            if q < 0
              q = 0
            end
          else
            q = q - 2
            if q < 0
              q = 0
            end
          end
        end
      end
      res << Item.new(x.name, d, q)
    end
    res
  end
end
