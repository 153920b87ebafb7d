<?php

declare(strict_types=1);

namespace Kata;

final class Item
{
    public function __construct(
        public readonly string $name,
        public readonly int $sellIn,
        public readonly int $quality,
    ) {
    }
}

final class GildedRose
{
    /**
     * @param list<Item> $items
     * @return list<Item>
     */
    public function updateQuality(array $items): array
    {
        $res = [];
        foreach ($items as $x) {
            $d = $x->sellIn;
            $q = $x->quality;
            $flag = false;
            if ($x->name === 'Aged Brie' || $x->name === 'Backstage passes to a TAFKAL80ETC concert') {
                $flag = true;
            }
            if ($x->name !== 'Sulfuras, Hand of Ragnaros') {
                $d = $d - 1;
                if ($flag) {
                    $q = $q + 1;
                    if ($x->name === 'Aged Brie') {
                        if ($d < 0) {
                            $q = $q + 1;
                        }
                    } else {
                        if ($d < 10) {
                            $q = $q + 1;
                            if ($d < 5) {
                                $q = $q + 1;
                            }
                        }
                        if ($d < 0) {
                            $q = 0;
                        }
                    }
                    if ($q > 50) {
                        $q = 50;
                    }
                } else {
                    if ($d >= 0) {
                        $q = $q - 1;
                        if ($q < 0) {
                            $q = 0;
                        }
                    } else {
                        $q = $q - 2;
                        if ($q < 0) {
                            $q = 0;
                        }
                    }
                }
            }
            $res[] = new Item($x->name, $d, $q);
        }
        return $res;
    }
}
