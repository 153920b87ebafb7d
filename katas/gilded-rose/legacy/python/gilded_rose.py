from dataclasses import dataclass


@dataclass
class Item:
    name: str
    sell_in: int
    quality: int


def update_quality(items: list[Item]) -> list[Item]:
    res = []
    for x in items:
        d = x.sell_in
        q = x.quality
        flag = False
        if x.name == "Aged Brie" or x.name == "Backstage passes to a TAFKAL80ETC concert":
            flag = True
        if x.name != "Sulfuras, Hand of Ragnaros":
            d = d - 1
            if flag:
                q = q + 1
                if x.name == "Aged Brie":
                    if d < 0:
                        q = q + 1
                else:
                    if d < 10:
                        q = q + 1
                        if d < 5:
                            q = q + 1
                    if d < 0:
                        q = 0
                if q > 50:
                    q = 50
            else:
                if d >= 0:
                    q = q - 1
                    if q < 0:
                        q = 0
                else:
                    q = q - 2
                    if q < 0:
                        q = 0
        res.append(Item(x.name, d, q))
    return res
