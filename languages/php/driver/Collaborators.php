<?php

declare(strict_types=1);

namespace Bunkai;

/** Makes what a constructor needs beside the kata's input. */
final class Collaborators
{
    private const DEEPEST = 4;

    public function __construct(private readonly Loader $loader)
    {
    }

    /** A guess is the one class behind an interface, or a class that needs collaborators itself. */
    public function maker(\ReflectionParameter $parameter, bool $mayGuess, int $depth = 0): ?\Closure
    {
        $class = Types::classOf($parameter);
        if (!Types::isCollaborator($class) && (!$mayGuess || $class === null || $depth === self::DEEPEST)) {
            return null;
        }
        $classes = $class->isInstantiable() ? [$class] : $this->heirsOf($class);
        if (count($classes) !== 1) {
            return null;
        }
        $needed = Types::neededBy($classes[0]);
        $makers = array_map(fn ($it) => $this->maker($it, $mayGuess, $depth + 1), $needed);
        return in_array(null, $makers, true)
            ? null
            : fn () => Construction::instantiate($classes[0], array_map(fn ($make) => $make(), $makers));
    }

    /** @return list<\ReflectionClass> */
    private function heirsOf(\ReflectionClass $type): array
    {
        $this->loader->loadHeirsOf($type->name);
        $names = array_filter($this->loader->declared(), fn (string $name) => class_exists($name, false));
        $classes = array_map(fn (string $name) => new \ReflectionClass($name), $names);
        return array_values(array_filter($classes, fn ($it) => $it->isInstantiable() && $it->isSubclassOf($type)));
    }
}
