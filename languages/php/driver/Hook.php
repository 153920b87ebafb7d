<?php

declare(strict_types=1);

namespace Bunkai;

/** In an audit, reports the calls that tests make to a function, and answers them as bunkai replies. */
final class Hook
{
    private const NAP_MICROSECONDS = 50;

    private static bool $isBusy = false;
    private static int $callsMade = 0;
    /** @var ?\WeakMap<object, list<mixed>> The pieces of input that each object has been given. */
    private static ?\WeakMap $histories = null;

    public function __construct(private string $mailbox, private string $role, private bool $answers)
    {
    }

    /** @param list<mixed> $given */
    public function call(?object $receiver, array $given, \Closure $real): mixed
    {
        // The calls that a solution makes to itself are its own business.
        if (self::$isBusy) {
            return $real();
        }
        $call = $this->report($receiver, $given);
        [$value, $error, self::$isBusy] = [null, null, true];
        try {
            $value = $real();
            $value = $value instanceof \Generator ? new \ArrayIterator(iterator_to_array($value)) : $value;
        } catch (\Throwable $thrown) {
            $error = $thrown;
        }
        self::$isBusy = false;
        $state = ['(value)' => $value, '(arguments)' => $given, '(object)' => $receiver];
        $outcome = fn () => ['after' => Results::plain($state), 'failed' => $error !== null];
        $reply = $this->answers || $error ? $this->ask($call + $outcome()) : [];
        if (isset($reply['error']) || $error && !$reply) {
            throw $reply ? new \InvalidArgumentException($reply['error']) : $error;
        }
        try {
            foreach ($reply['changes'] ?? ($reply ? [[['(value)'], $reply['value']]] : []) as [$path, $new]) {
                $state = self::changed($state, $path, $new);
            }
        } catch (\Throwable $misfit) {
            $this->ask(['misfit' => $misfit->getMessage()]);
        }
        return $state['(value)'];
    }

    /**
     * @param list<mixed> $given
     * @return array<string, mixed>
     */
    private function report(?object $receiver, array $given): array
    {
        self::$histories ??= new \WeakMap();
        $calls = $receiver ? self::$histories[$receiver] ?? [] : [];
        if ($this->role !== '') {
            $calls[] = [$this->role, ...Results::plain($given)];
        }
        if ($receiver) {
            self::$histories[$receiver] = $calls;
        }
        return [
            'answers' => $this->answers,
            'calls' => $calls,
            'arguments' => $this->role === '' ? Results::plain($given) : [],
            'object' => $this->answers ? Results::plain($receiver) : null,
        ];
    }

    /**
     * @param array<string, mixed> $call
     * @return array<string, mixed>
     */
    private function ask(array $call): array
    {
        $name = "$this->mailbox/" . getmypid() . '-' . self::$callsMade++;
        file_put_contents("$name.call", json_encode($call, JSON_PARTIAL_OUTPUT_ON_ERROR) . "\n");
        while (!file_exists("$name.reply") && file_exists($this->mailbox)) {
            usleep(self::NAP_MICROSECONDS);
            clearstatcache();
        }
        $reply = json_decode((string) file_get_contents("$name.reply"), true);
        unlink("$name.reply");
        return $reply;
    }

    /** @param list<int|string> $path */
    private static function changed(mixed $whole, array $path, mixed $new): mixed
    {
        $key = array_shift($path);
        if ($key === null) {
            return self::like($whole, $new);
        } elseif (is_array($whole)) {
            $whole[$key] = self::changed($whole[$key], $path, $new);
            return $whole;
        }
        $property = self::propertyOf($whole, (string) $key);
        $old = $property->isInitialized($whole) ? $property->getValue($whole) : null;
        $part = self::changed($old, $path, $new);
        // A property that is read-only may still hold objects that are not.
        if ($part !== $old) {
            $property->setValue($whole, $part);
        }
        return $whole;
    }

    /** `$new`, in the types of `$old`. */
    private static function like(mixed $old, mixed $new): mixed
    {
        $inner = fn (mixed $part) => self::like(null, $part);
        return match (true) {
            !is_array($new) => is_float($old) && is_int($new) ? (float) $new : $new,
            isset($new['record']) => self::record($new['type'], $new['record']),
            isset($new['pairs']) => array_map($inner, array_column($new['pairs'], 1, 0)),
            default => array_map($inner, $new['set'] ?? $new['tuple'] ?? $new),
        };
    }

    /** @param array<string, mixed> $fields */
    private static function record(string $type, array $fields): object
    {
        $classes = array_filter(get_declared_classes(), fn (string $it) => Names::short($it) === $type);
        $made = (new \ReflectionClass(end($classes) ?: $type))->newInstanceWithoutConstructor();
        foreach ($fields as $name => $value) {
            self::propertyOf($made, $name)->setValue($made, self::like(null, $value));
        }
        return $made;
    }

    private static function propertyOf(object $object, string $name): \ReflectionProperty
    {
        foreach ((new \ReflectionObject($object))->getProperties() as $property) {
            if (Names::bare($property->name) === Names::bare($name)) {
                return $property;
            }
        }
        throw new \LogicException(get_debug_type($object) . " has no property $name");
    }
}
