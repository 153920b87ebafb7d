<?php

declare(strict_types=1);

namespace Bunkai;

/** The steps of one request, taken in order. */
final class Request
{
    private const STATE = '(state)';

    private readonly Arguments $arguments;
    /** @var list<mixed> References to every argument so far. */
    private array $passed = [];
    private mixed $receiver = null;
    private mixed $result = null;

    public function __construct(private readonly Listing $listing)
    {
        $this->arguments = new Arguments($listing);
    }

    /** @param list<array{string, list<mixed>}> $steps */
    public function answer(array $steps): mixed
    {
        foreach ($steps as $at => [$name, $values]) {
            if ($name === self::STATE) {
                return [
                    '(value)' => Results::plain($this->result),
                    '(arguments)' => array_map(Results::plain(...), $this->passed),
                    '(object)' => Results::plain($this->receiver),
                ];
            }
            $at === 0 ? $this->start($name, $values) : $this->send($name, $values);
        }
        return Results::plain($this->result);
    }

    /** @param list<mixed> $values */
    private function start(string $name, array $values): void
    {
        $function = $this->listing->functions[$name] ?? null;
        if ($function instanceof \ReflectionMethod) {
            // Through its heir, so that `static` is the class that the request names.
            $owner = $this->listing->classes[strstr($name, '::', true)]->name;
            $this->call($function, \Closure::bind(fn () => [$owner, $function->name](...), null, $owner)(), $values);
        } elseif ($function !== null) {
            $this->call($function, $function->getClosure(), $values);
        } else {
            $class = $this->listing->classNamed($name);
            $this->result = $this->arguments->construction->from($values, $class, true, $this->passed);
            $this->receiver = $this->result;
        }
    }

    /** @param list<mixed> $values */
    private function send(string $name, array $values): void
    {
        $this->receiver ??= $this->result;
        if (!is_object($this->receiver) || !method_exists($this->receiver, $name)) {
            throw new Unfit($values, "an object without $name");
        }
        $method = new \ReflectionMethod($this->receiver, $name);
        $this->call($method, $method->getClosure($this->receiver), $values);
        if ($this->result instanceof $this->receiver) {
            $this->receiver = $this->result;
        }
    }

    /** @param list<mixed> $values */
    private function call(\ReflectionFunctionAbstract $signature, \Closure $function, array $values): void
    {
        $fitted = $this->arguments->fit($values, $signature);
        foreach ($fitted as &$argument) {
            $this->passed[] = &$argument;
        }
        $this->result = $function(...$fitted);
    }
}
