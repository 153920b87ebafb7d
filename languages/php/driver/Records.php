<?php

declare(strict_types=1);

namespace Bunkai;

/** Makes an object of one of the solution's classes from the fields of a record. */
final class Records
{
    /** @var array<string, mixed> By their bare names. */
    private readonly array $fields;

    /** @param array<string, mixed> $tag */
    public function __construct(
        private readonly Arguments $arguments,
        private readonly Listing $listing,
        private readonly array $tag,
    ) {
        $this->fields = array_combine(array_map(Names::bare(...), array_keys($tag['record'])), $tag['record']);
    }

    /** An object that has every field: by name, or else by position. */
    public function whole(?\ReflectionClass $declared): object
    {
        $class = $declared?->isInstantiable() ? $declared : $this->listing->classNamed($this->tag['type']);
        $byPosition = fn () => Types::makerOf($class)?->getNumberOfParameters() === count($this->fields)
            ? $this->arguments->construction->from(array_values($this->fields), $class)
            : throw new Unfit($this->tag, $class->name);
        $isNamed = array_diff_key($this->fields, self::byBareName(Types::neededBy($class))) === [];
        $byName = fn () => $this->byName($class);
        return (new Unfit($this->tag, $class->name))->unless($byName, ...($isNamed ? [] : [$byPosition]));
    }

    /** An object that is given the fields that it asks for. With no type, only one class may ask for them. */
    public function loosely(?\ReflectionClass $class): object
    {
        $asks = fn (\ReflectionClass $it) => Types::neededBy($it) !== []
            && array_diff_key(self::byBareName(Types::neededBy($it)), $this->fields) === [];
        $classes = $class ? [$class] : array_values(array_filter($this->listing->classes, $asks));
        if (count($classes) !== 1 || Types::neededBy($classes[0]) === []) {
            throw new Unfit($this->tag, 'a class that is not known');
        }
        return Construction::instantiate($classes[0], array_map($this->valueFor(...), Types::neededBy($classes[0])));
    }

    private function byName(\ReflectionClass $class): object
    {
        $parameters = self::byBareName(Types::makerOf($class)?->getParameters() ?? []);
        $left = array_diff_key($this->fields, $parameters);
        $settable = self::byBareName(array_filter(Types::propertiesOf($class), fn ($it) => !$it->isReadOnly()));
        $lacking = array_diff_key(self::byBareName(Types::neededBy($class)), $this->fields);
        if ($lacking !== [] || array_diff_key($left, $settable) !== []) {
            throw new Unfit($this->tag, $class->name);
        }
        $named = [];
        foreach (array_intersect_key($parameters, $this->fields) as $name => $parameter) {
            $named[$parameter->name] = $this->arguments->convert($this->fields[$name], $parameter->getType());
        }
        $made = Construction::instantiate($class, $named);
        foreach ($left as $name => $value) {
            $settable[$name]->setValue($made, $this->arguments->convert($value, $settable[$name]->getType()));
        }
        return $made;
    }

    /** The field whose name is the longest part of the parameter's, as `weight` is of `netWeight`, or a fallback. */
    private function valueFor(\ReflectionParameter $parameter): mixed
    {
        $names = array_filter(array_keys($this->fields), fn ($it) => str_contains(Names::bare($parameter->name), $it));
        usort($names, fn (string $left, string $right) => strlen($right) <=> strlen($left));
        $values = [...($names ? [$this->fields[$names[0]]] : []), ...$this->tag['otherwise'] ?? []];
        $attempts = array_map(fn ($it) => fn () => $this->arguments->convert($it, $parameter->getType()), $values);
        return (new Unfit($this->tag, $parameter->name))->unless(...$attempts);
    }

    /**
     * @template T of \ReflectionParameter|\ReflectionProperty
     * @param array<T> $members
     * @return array<string, T>
     */
    private static function byBareName(array $members): array
    {
        return array_combine(array_map(fn ($it) => Names::bare($it->name), $members), $members);
    }
}
