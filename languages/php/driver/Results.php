<?php

declare(strict_types=1);

namespace Bunkai;

/** Turns what a solution gives into what JSON can carry. */
final class Results
{
    private const DEEPEST_VALUE = 8;

    /** @param list<mixed> $within the values that enclose this one, so that a cycle ends in null */
    public static function plain(mixed $value, array $within = []): mixed
    {
        if (is_scalar($value)) {
            return is_float($value) && !is_finite($value) ? (string) $value : $value;
        } elseif ($value instanceof \UnitEnum) {
            return $value->name;
        } elseif (count($within) === self::DEEPEST_VALUE || is_object($value) && in_array($value, $within, true)) {
            return null;
        }
        $inner = fn (mixed $part) => self::plain($part, [...$within, $value]);
        return match (true) {
            is_array($value) => array_map($inner, $value),
            $value instanceof \Traversable => array_map($inner, iterator_to_array($value, false)),
            is_object($value) => self::textOf($value) + array_map($inner, self::fieldsOf($value))
                + ['(type)' => Names::short(get_debug_type($value))],
            default => null,
        };
    }

    /** @return array<string, mixed> */
    private static function fieldsOf(object $value): array
    {
        $fields = [];
        foreach (get_mangled_object_vars($value) as $name => $field) {
            // The name of a private property follows its class's and a zero byte.
            $fields[substr(strrchr("\0$name", "\0"), 1)] = $field;
        }
        return $fields;
    }

    /** @return array<string, string> A text that cannot be made is left out: the call itself did not fail. */
    private static function textOf(object $value): array
    {
        try {
            return $value instanceof \Stringable ? ['(text)' => (string) $value] : [];
        } catch (\Throwable) {
            return [];
        }
    }
}
