<?php

declare(strict_types=1);

namespace Kata;

use PHPUnit\Framework\TestCase;

final class DiamondTest extends TestCase
{
    public function testAStandsAlone(): void
    {
        $this->assertSame(['A'], (new Diamond())->rows('A'));
    }

    public function testBHasThreeRows(): void
    {
        $expected = [
            ' A ',
            'B B',
            ' A ',
        ];
        $this->assertSame($expected, (new Diamond())->rows('B'));
    }

    public function testCHasFiveRows(): void
    {
        $expected = [
            '  A  ',
            ' B B ',
            'C   C',
            ' B B ',
            '  A  ',
        ];
        $this->assertSame($expected, (new Diamond())->rows('C'));
    }
}
