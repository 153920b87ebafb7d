// Package gildedrose solves the kata "Gilded Rose".
package gildedrose

type Item struct {
	Name    string
	SellIn  int
	Quality int
}

func UpdateQuality(items []Item) []Item {
	var res []Item
	for _, x := range items {
		d := x.SellIn
		q := x.Quality
		flag := false
		if x.Name == "Aged Brie" || x.Name == "Backstage passes to a TAFKAL80ETC concert" {
			flag = true
		}
		if x.Name != "Sulfuras, Hand of Ragnaros" {
			d = d - 1
			if flag {
				q = q + 1
				if x.Name == "Aged Brie" {
					if d < 0 {
						q = q + 1
					}
				} else {
					if d < 10 {
						q = q + 1
						if d < 5 {
							q = q + 1
						}
					}
					if d < 0 {
						q = 0
					}
				}
				if q > 50 {
					q = 50
				}
			} else {
				if d >= 0 {
					q = q - 1
					if q < 0 {
						q = 0
					}
				} else {
					q = q - 2
					if q < 0 {
						q = 0
					}
				}
			}
		}
		res = append(res, Item{Name: x.Name, SellIn: d, Quality: q})
	}
	return res
}
