<?php

declare(strict_types=1);

namespace Bunkai;

/** What the loaded files offer. */
final class Listing
{
    /** The judge reads lines of up to 256 KiB. */
    private const LONGEST_LISTING = 200_000;

    /** @var array<string, \ReflectionClass> By their names without namespaces. */
    public array $classes = [];
    /** @var array<string, \ReflectionFunction|\ReflectionMethod> Functions and static methods. */
    public array $functions = [];
    /** @var array<string, mixed> */
    public array $constants;
    public readonly Collaborators $collaborators;

    public function __construct(Loader $loader)
    {
        $this->collaborators = new Collaborators($loader);
        $this->constants = get_defined_constants(true)['user'] ?? [];
        foreach ($loader->declared() as $name) {
            if (function_exists($name) && ($function = new \ReflectionFunction($name))->isUserDefined()) {
                $this->functions[Names::short($name)] ??= $function;
            }
            if (class_exists($name, false) || interface_exists($name, false)) {
                $this->keep(new \ReflectionClass($name));
            }
        }
    }

    public function classNamed(string $name): \ReflectionClass
    {
        $isIt = fn (\ReflectionClass $it) => Names::bare($it->getShortName()) === Names::bare($name);
        return $this->classes[$name]
            ?? (current(array_filter($this->classes, $isIt)) ?: throw new Unfit($name, 'a class that is absent'));
    }

    /** @return list<array<string, mixed>> */
    public function entries(): array
    {
        $entries = [];
        foreach ($this->functions as $name => $function) {
            $isMethod = $function instanceof \ReflectionMethod;
            $owner = $isMethod ? $this->classes[strstr($name, '::', true)]->name . '::' : '';
            $entry = ['name' => $name, 'source' => "\\$owner$function->name"] + Descriptions::of($function);
            $entries[] = $entry;
            $made = $isMethod ? Types::makes($function) : Types::ownClass($function->getReturnType(), null)?->name;
            if ($made !== null) {
                $entries[] = $entry + ['factory' => true, 'methods' => self::methodsOf(new \ReflectionClass($made))];
            }
        }
        foreach (array_filter($this->classes, fn ($it) => $it->isInstantiable()) as $class) {
            array_push($entries, ...$this->makersOf($class));
        }
        $forTests = Descriptions::ofClasses($this->classes);
        // A verdict matters more than a test to paste.
        $hasRoom = strlen(json_encode($forTests)) * count($entries) < self::LONGEST_LISTING;
        return array_map(fn (array $entry) => $entry + ($hasRoom ? $forTests : []), $entries);
    }

    private function keep(\ReflectionClass $class): void
    {
        $name = $class->getShortName();
        $isTest = $class->isSubclassOf(AbsentFramework::class) || str_ends_with($name, 'Test');
        if ($isTest || isset($this->classes[$name])) {
            return;
        }
        $this->classes[$name] = $class;
        foreach ($class->getReflectionConstants(\ReflectionClassConstant::IS_PUBLIC) as $constant) {
            $this->constants["\\$class->name::$constant->name"] = $constant->getValue();
        }
        foreach (array_filter(Types::methodsOf($class), fn ($it) => $it->isStatic()) as $method) {
            $this->functions["$name::$method->name"] = $method;
        }
    }

    /** @return list<array<string, mixed>> One entry, and another if collaborators can be guessed. */
    private function makersOf(\ReflectionClass $class): array
    {
        $entry = ['name' => $class->getShortName(), 'methods' => self::methodsOf($class)];
        $entry += Descriptions::ofMaker($class);
        $needed = Types::neededBy($class);
        $sure = count(array_filter($needed, fn ($it) => Types::isCollaborator(Types::classOf($it))));
        $all = count(array_filter($needed, fn ($it) => $this->collaborators->maker($it, mayGuess: true) !== null));
        $guessed = ['least' => count($needed) - $all, 'most' => count($needed) - $sure - 1, 'guessed' => true];
        return [['least' => count($needed) - $sure] + $entry, ...($all > $sure ? [$guessed + $entry] : [])];
    }

    /** @return list<array<string, mixed>> */
    private static function methodsOf(\ReflectionClass $class): array
    {
        $methods = $class->isInterface() ? $class->getMethods() : Types::methodsOf($class);
        $describe = fn (\ReflectionMethod $it) => ['name' => $it->name] + Descriptions::of($it);
        return array_values(array_map($describe, array_filter($methods, fn ($it) => !$it->isStatic())));
    }
}
