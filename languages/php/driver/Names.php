<?php

declare(strict_types=1);

namespace Bunkai;

/** How names are matched. */
final class Names
{
    /** Whatever its case and underscores. */
    public static function bare(string $name): string
    {
        return strtolower(str_replace('_', '', $name));
    }

    /** As an enum's case is matched, which ignores spaces too. */
    public static function ofCase(int|string $name): string
    {
        return self::bare(str_replace(' ', '', (string) $name));
    }

    /** Without its namespace. */
    public static function short(string $name): string
    {
        return substr(strrchr("\\$name", '\\'), 1);
    }
}
