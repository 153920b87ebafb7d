#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub name: String,
    pub sell_in: i32,
    pub quality: i32,
}

pub fn update_quality(items: &[Item]) -> Vec<Item> {
    let mut res = Vec::new();
    for x in items {
        let mut d = x.sell_in;
        let mut q = x.quality;
        let mut flag = false;
        if x.name == "Aged Brie" || x.name == "Backstage passes to a TAFKAL80ETC concert" {
            flag = true;
        }
        if x.name != "Sulfuras, Hand of Ragnaros" {
            d = d - 1;
            if flag {
                q = q + 1;
                if x.name == "Aged Brie" {
                    if d < 0 {
                        q = q + 1;
                    }
                } else {
                    if d < 10 {
                        q = q + 1;
                        if d < 5 {
                            q = q + 1;
                        }
                    }
                    if d < 0 {
                        q = 0;
                    }
                }
                if q > 50 {
                    q = 50;
                }
            } else {
                if d >= 0 {
                    q = q - 1;
                    if q < 0 {
                        q = 0;
                    }
                } else {
                    q = q - 2;
                    if q < 0 {
                        q = 0;
                    }
                }
            }
        }
        res.push(Item {
            name: x.name.clone(),
            sell_in: d,
            quality: q,
        });
    }
    res
}
