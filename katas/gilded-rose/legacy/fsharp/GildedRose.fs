module GildedRose

type Item = { Name: string; SellIn: int; Quality: int }

let updateQuality (items: Item list) : Item list =
    let mutable res = []
    for x in items do
        let mutable d = x.SellIn
        let mutable q = x.Quality
        let mutable flag = false
        if x.Name = "Aged Brie" || x.Name = "Backstage passes to a TAFKAL80ETC concert" then
            flag <- true
        if x.Name <> "Sulfuras, Hand of Ragnaros" then
            d <- d - 1
            if flag then
                q <- q + 1
                if x.Name = "Aged Brie" then
                    if d < 0 then
                        q <- q + 1
                else
                    if d < 10 then
                        q <- q + 1
                        if d < 5 then
                            q <- q + 1
                    if d < 0 then
                        q <- 0
                if q > 50 then
                    q <- 50
            else
                if d >= 0 then
                    q <- q - 1
                    if q < 0 then
                        q <- 0
                else
                    q <- q - 2
                    if q < 0 then
                        q <- 0
        res <- res @ [ { Name = x.Name; SellIn = d; Quality = q } ]
    res
