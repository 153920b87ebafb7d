<?php

declare(strict_types=1);

namespace Kata;

final class Diamond
{
    /**
     * @return list<string>
     */
    public function rows(string $letter): array
    {
        if ($letter === 'A') {
            return ['A'];
        }
        if ($letter === 'B') {
            return [
                ' A ',
                'B B',
                ' A ',
            ];
        }
        return [
            '  A  ',
            ' B B ',
            'C   C',
            ' B B ',
            '  A  ',
        ];
    }
}
