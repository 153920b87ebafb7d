data class Item(
    val name: String,
    val sellIn: Int,
    val quality: Int,
)

class GildedRose {
    fun updateQuality(items: List<Item>): List<Item> {
        val res = mutableListOf<Item>()
        for (x in items) {
            var d = x.sellIn
            var q = x.quality
            var flag = false
            if (x.name == "Aged Brie" || x.name == "Backstage passes to a TAFKAL80ETC concert") {
                flag = true
            }
            if (x.name != "Sulfuras, Hand of Ragnaros") {
                d = d - 1
                if (flag) {
                    q = q + 1
                    if (x.name == "Aged Brie") {
                        if (d < 0) {
                            q = q + 1
                        }
                    } else {
                        if (d < 10) {
                            q = q + 1
                            if (d < 5) {
                                q = q + 1
                            }
                        }
                        if (d < 0) {
                            q = 0
                        }
                    }
                    if (q > 50) {
                        q = 50
                    }
                } else {
                    if (d >= 0) {
                        q = q - 1
                        if (q < 0) {
                            q = 0
                        }
                    } else {
                        q = q - 2
                        if (q < 0) {
                            q = 0
                        }
                    }
                }
            }
            res.add(Item(x.name, d, q))
        }
        return res
    }
}
