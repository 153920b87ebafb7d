<?php

declare(strict_types=1);

namespace Bunkai;

/** Makes objects of the solution's own classes. */
final class Construction
{
    /** Classes may wrap each other in a circle. */
    private const DEEPEST = 6;

    private int $depth = 0;

    public function __construct(private readonly Arguments $arguments, private readonly Collaborators $collaborators)
    {
    }

    /** @param list<mixed> $arguments */
    public static function instantiate(\ReflectionClass $class, array $arguments): object
    {
        $maker = Types::makerOf($class);
        if ($class->isAbstract() || $class->isInterface() || $class->isEnum()) {
            throw new Unfit([], "a constructor of $class->name");
        } elseif ($maker?->isStatic()) {
            return $maker->getClosure()(...$arguments);
        }
        $made = $class->newInstanceWithoutConstructor();
        $maker?->getClosure($made)->__invoke(...$arguments);
        return $made;
    }

    /**
     * Where more is needed than the values, the last parameters that can be are given collaborators.
     *
     * @param list<mixed> $values
     * @param list<mixed> $given gains the arguments that the values became
     */
    public function from(array $values, \ReflectionClass $class, bool $mayGuess = false, array &$given = []): object
    {
        $maker = Types::makerOf($class);
        $needed = $maker?->getNumberOfRequiredParameters() ?? 0;
        if (count($values) >= $needed) {
            $given = $this->arguments->fit($values, $maker);
            return self::instantiate($class, $given);
        }
        $parameters = array_slice($maker->getParameters(), 0, $needed);
        $all = [];
        foreach (array_unique([false, $mayGuess]) as $guesses) {
            foreach (array_reverse($parameters, true) as $at => $parameter) {
                $isSpare = count($all) + count($values) < $needed && !isset($all[$at]);
                if ($isSpare && $make = $this->collaborators->maker($parameter, $guesses)) {
                    $all[$at] = $make();
                }
            }
        }
        if (count($all) + count($values) < $needed) {
            throw new Unfit($values, "the constructor of $class->name");
        }
        foreach (array_diff_key($parameters, $all) as $at => $parameter) {
            $given[] = $all[$at] = $this->arguments->convert(array_shift($values), $parameter->getType());
        }
        ksort($all);
        return self::instantiate($class, $all);
    }

    /** An object that stands for the value: it is filled with its items, has its parts, or wraps it. */
    public function around(mixed $value, \ReflectionClass $class): object
    {
        $items = is_array($value) ? (array_is_list($value) ? $value : $value['set'] ?? $value['tuple'] ?? null) : null;
        $maker = Types::makerOf($class);
        $hasParts = $maker?->getNumberOfRequiredParameters() > 1 || $maker?->isVariadic();
        $this->depth++;
        try {
            return match (true) {
                $this->depth > self::DEEPEST => throw new Unfit($value, $class->name),
                $items !== null && Types::adderOf($class) !== null => $this->filled($items, $class),
                default => $this->from($items !== null && $hasParts ? $items : [$value], $class),
            };
        } finally {
            $this->depth--;
        }
    }

    /** @param list<mixed> $items */
    private function filled(array $items, \ReflectionClass $class): object
    {
        $add = Types::adderOf($class);
        $container = self::instantiate($class, []);
        foreach ($items as $item) {
            $result = $add->invokeArgs($container, $this->arguments->fit([$item], $add));
            $container = $result instanceof $container ? $result : $container;
        }
        return $container;
    }
}
