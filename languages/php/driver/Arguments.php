<?php

declare(strict_types=1);

namespace Bunkai;

/** Turns the tagged JSON of one request into the types that a solution declares. */
final class Arguments
{
    public readonly Construction $construction;
    /** @var array<string, object> Equal values are one object, since a solution may compare them with `===`. */
    private array $shared = [];

    public function __construct(private readonly Listing $listing)
    {
        $this->construction = new Construction($this, $listing->collaborators);
    }

    /**
     * @param list<mixed> $values
     * @return list<mixed>
     */
    public function fit(array $values, ?\ReflectionFunctionAbstract $function): array
    {
        $parameters = $function?->getParameters() ?? [];
        $most = $function?->isVariadic() ? PHP_INT_MAX : count($parameters);
        if (count($values) < $function?->getNumberOfRequiredParameters() || count($values) > $most) {
            throw new Unfit($values, count($parameters) . ' parameters');
        }
        $fitted = [];
        foreach ($values as $at => $value) {
            $parameter = $parameters[$at] ?? end($parameters);
            // Where there is no type, a default of `[]` says as much.
            if ($parameter->isDefaultValueAvailable() && $parameter->getDefaultValue() === [] && !is_array($value)) {
                throw new Unfit($value, 'array');
            }
            $fitted[] = $this->convert($value, $parameter->getType());
        }
        return $fitted;
    }

    public function convert(mixed $value, ?\ReflectionType $type): mixed
    {
        if ($type instanceof \ReflectionUnionType) {
            $attempts = array_map(fn ($it) => fn () => $this->convert($value, $it), array_reverse($type->getTypes()));
            return (new Unfit($value, (string) $type))->unless(...$attempts);
        } elseif ($value === null && $type?->allowsNull()) {
            return null;
        }
        $made = $this->build($value, Types::ownClass($type, null));
        return $type === null || self::has($made, $type) ? $made : throw new Unfit($value, (string) $type);
    }

    private function build(mixed $value, ?\ReflectionClass $class): mixed
    {
        $tag = is_array($value) && !array_is_list($value) ? $value : [];
        $records = fn () => new Records($this, $this->listing, $tag);
        return match (true) {
            !is_array($value) && $class === null => $value,
            isset($tag['constant']) => $this->constant($tag['constant']),
            isset($tag['new']) => $this->once($tag, null, fn () => $this->construction->from(
                $tag['new'][1],
                $this->listing->classNamed($tag['new'][0]),
            )),
            isset($tag['type']) => $records()->whole($class),
            isset($tag['record']) => $this->once($tag, $class, fn () => $records()->loosely($class)),
            $class?->isEnum() => self::caseOf($value, $class),
            $class !== null && is_array($value) => $this->construction->around($value, $class),
            $class !== null => $this->once($value, $class, fn () => $this->construction->around($value, $class)),
            isset($tag['pairs']) => $this->map($tag['pairs']),
            default => array_map(fn ($item) => $this->build($item, null), $tag['set'] ?? $tag['tuple'] ?? $value),
        };
    }

    private function constant(string $name): mixed
    {
        return $this->listing->constants[$name] ?? throw new Unfit($name, 'a solution without that constant');
    }

    private static function caseOf(mixed $value, \ReflectionClass $enum): \UnitEnum
    {
        $case = is_int($value) || is_string($value) ? Types::casesOf($enum)[Names::ofCase($value)] ?? null : null;
        return $case ?? throw new Unfit($value, $enum->name);
    }

    private function once(mixed $value, ?\ReflectionClass $class, \Closure $make): object
    {
        return $this->shared[$class?->name . json_encode($value)] ??= $make();
    }

    /**
     * @param list<array{mixed, mixed}> $pairs
     * @return array<int|string, mixed>
     */
    private function map(array $pairs): array
    {
        $map = [];
        foreach ($pairs as [$key, $value]) {
            $map[is_int($key) || is_string($key) ? $key : throw new Unfit($key, 'a key')] = $this->build($value, null);
        }
        return $map;
    }

    private static function has(mixed $value, \ReflectionType $type): bool
    {
        $name = $type instanceof \ReflectionNamedType ? $type->getName() : '';
        return match ($name) {
            'mixed' => true,
            'float' => is_float($value) || is_int($value),
            'iterable' => is_iterable($value),
            'object' => is_object($value),
            default => get_debug_type($value) === $name || $value instanceof $name,
        };
    }
}
