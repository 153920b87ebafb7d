public record Item(string Name, int SellIn, int Quality);

public static class GildedRose
{
    public static List<Item> UpdateQuality(List<Item> items)
    {
        var res = new List<Item>();
        foreach (var x in items)
        {
            var d = x.SellIn;
            var q = x.Quality;
            var flag = false;
            if (x.Name == "Aged Brie" || x.Name == "Backstage passes to a TAFKAL80ETC concert")
            {
                flag = true;
            }
            if (x.Name != "Sulfuras, Hand of Ragnaros")
            {
                d = d - 1;
                if (flag)
                {
                    q = q + 1;
                    if (x.Name == "Aged Brie")
                    {
                        if (d < 0)
                        {
                            q = q + 1;
                        }
                    }
                    else
                    {
                        if (d < 10)
                        {
                            q = q + 1;
                            if (d < 5)
                            {
                                q = q + 1;
                            }
                        }
                        if (d < 0)
                        {
                            q = 0;
                        }
                    }
                    if (q > 50)
                    {
                        q = 50;
                    }
                }
                else
                {
                    if (d >= 0)
                    {
                        q = q - 1;
                        if (q < 0)
                        {
                            q = 0;
                        }
                    }
                    else
                    {
                        q = q - 2;
                        if (q < 0)
                        {
                            q = 0;
                        }
                    }
                }
            }
            res.Add(new Item(x.Name, d, q));
        }
        return res;
    }
}
