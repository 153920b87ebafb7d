export interface Item {
  name: string;
  sellIn: number;
  quality: number;
}

export function updateQuality(items: Item[]): Item[] {
  const res: Item[] = [];
  for (const x of items) {
    let d = x.sellIn;
    let q = x.quality;
    let flag = false;
    if (x.name === "Aged Brie" || x.name === "Backstage passes to a TAFKAL80ETC concert") {
      flag = true;
    }
    if (x.name !== "Sulfuras, Hand of Ragnaros") {
      d = d - 1;
      if (flag) {
        q = q + 1;
        if (x.name === "Aged Brie") {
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
    res.push({ name: x.name, sellIn: d, quality: q });
  }
  return res;
}
