import java.util.ArrayList;
import java.util.List;

record Item(String name, int sellIn, int quality) { }

class GildedRose {
    List<Item> updateQuality(List<Item> items) {
        List<Item> res = new ArrayList<>();
        for (Item x : items) {
            int d = x.sellIn();
            int q = x.quality();
            boolean flag = false;
            if (x.name().equals("Aged Brie") || x.name().equals("Backstage passes to a TAFKAL80ETC concert")) {
                flag = true;
            }
            if (!x.name().equals("Sulfuras, Hand of Ragnaros")) {
                d = d - 1;
                if (flag) {
                    q = q + 1;
                    if (x.name().equals("Aged Brie")) {
                        if (d < 0) {
                            q = q + 1;
                        }
                    } else {
                        if (d < 10) {
                            q = q + 1;
                            if (d < 5) {
                                q = q + 1;
                            }
                        }
                        if (d < 0) {
                            q = 0;
                        }
                    }
                    if (q > 50) {
                        q = 50;
                    }
                } else {
                    if (d >= 0) {
                        q = q - 1;
                        if (q < 0) {
                            q = 0;
                        }
                    } else {
                        q = q - 2;
                        if (q < 0) {
                            q = 0;
                        }
                    }
                }
            }
            res.add(new Item(x.name(), d, q));
        }
        return res;
    }
}
