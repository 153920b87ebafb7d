<?php

declare(strict_types=1);

namespace Bunkai;

/** What reflection tells of the solution's types. */
final class Types
{
    /** The class of the solution's own that a type names, if it names one. */
    public static function ownClass(?\ReflectionType $type, ?\ReflectionClass $within): ?\ReflectionClass
    {
        if (!$type instanceof \ReflectionNamedType) {
            return null;
        } elseif (in_array($type->getName(), ['self', 'static'], true)) {
            return $within;
        }
        $exists = !$type->isBuiltin() && (class_exists($type->getName()) || interface_exists($type->getName()));
        $class = $exists ? new \ReflectionClass($type->getName()) : null;
        return $class?->isUserDefined() ? $class : null;
    }

    public static function classOf(\ReflectionParameter $parameter): ?\ReflectionClass
    {
        return self::ownClass($parameter->getType(), $parameter->getDeclaringClass());
    }

    /** Up to PHP 7, a method that is named as its class is the constructor. */
    public static function constructorOf(\ReflectionClass $class): ?\ReflectionMethod
    {
        $namesake = $class->hasMethod($class->name) ? $class->getMethod($class->name) : null;
        $isOne = $namesake?->name === $class->name && !$namesake->isStatic() && !self::answers($namesake);
        return $class->getConstructor() ?? ($isOne ? $namesake : null);
    }

    /** The constructor, or where that is private the one static method that stands for it. */
    public static function makerOf(\ReflectionClass $class): ?\ReflectionMethod
    {
        $constructor = self::constructorOf($class);
        if ($constructor === null || $constructor->isPublic()) {
            return $constructor;
        }
        $isFactory = fn (\ReflectionMethod $it) => $it->isPublic() && self::makes($it) === $class->name;
        $factories = array_filter(self::methodsOf($class), $isFactory);
        return count($factories) === 1 ? current($factories) : $constructor;
    }

    /** @return list<\ReflectionParameter> The parameters without which an object cannot be made. */
    public static function neededBy(\ReflectionClass $class): array
    {
        return array_filter(self::makerOf($class)?->getParameters() ?? [], fn ($it) => !$it->isOptional());
    }

    /** The name of the solution's class whose objects a static method gives. */
    public static function makes(\ReflectionMethod $method): ?string
    {
        if (!$method->isStatic()) {
            return null;
        } elseif ($method->hasReturnType()) {
            return self::ownClass($method->getReturnType(), $method->getDeclaringClass())?->name;
        }
        $body = implode(' ', self::tokensOf($method));
        $own = ['self', 'static', Names::short($method->class)];
        return array_filter($own, fn ($name) => str_contains($body, "return new $name ")) ? $method->class : null;
    }

    /** @return list<\ReflectionMethod> */
    public static function methodsOf(\ReflectionClass $class): array
    {
        $constructor = self::constructorOf($class)?->name;
        $isOffered = fn (\ReflectionMethod $it) => $it->isUserDefined() && !$it->isAbstract()
            && $it->name !== $constructor
            && (!str_starts_with($it->name, '__') || in_array($it->name, ['__invoke', '__toString'], true));
        return array_values(array_filter($class->getMethods(), $isOffered));
    }

    /** The method with which an object of the class may be filled one item at a time. */
    public static function adderOf(\ReflectionClass $class): ?\ReflectionMethod
    {
        $adds = fn (\ReflectionMethod $it) => str_starts_with($it->name, 'add') && $it->isPublic() && !$it->isStatic()
            && $it->getNumberOfParameters() > 0 && $it->getNumberOfRequiredParameters() <= 1;
        return self::isCollaborator($class) ? (current(array_filter(self::methodsOf($class), $adds)) ?: null) : null;
    }

    /** Whether a parameter of this class can be given a new object that needs nothing. */
    public static function isCollaborator(?\ReflectionClass $class): bool
    {
        return $class?->isInstantiable() && !self::constructorOf($class)?->getNumberOfRequiredParameters();
    }

    /** @return array<string, \ReflectionProperty> The properties of each object, inherited ones first. */
    public static function propertiesOf(\ReflectionClass $class): array
    {
        $own = array_filter($class->getProperties(), fn ($it) => !$it->isStatic());
        $parent = $class->getParentClass();
        return array_replace($parent ? self::propertiesOf($parent) : [], array_column($own, null, 'name'));
    }

    /** @return array<string, \UnitEnum> An enum's cases by name, and by value or else position. */
    public static function casesOf(\ReflectionClass $enum): array
    {
        $found = [];
        foreach ($enum->name::cases() as $position => $case) {
            $found[Names::ofCase($case instanceof \BackedEnum ? $case->value : $position)] = $case;
            $found[Names::ofCase($case->name)] = $case;
        }
        return $found;
    }

    private static function answers(\ReflectionMethod $method): bool
    {
        return $method->hasReturnType() || array_intersect(self::tokensOf($method), ['return', 'echo', 'print']) !== [];
    }

    /** @return list<string> */
    private static function tokensOf(\ReflectionMethod $method): array
    {
        static $files = [];
        $tokens = $files[$method->getFileName()] ??= \PhpToken::tokenize(file_get_contents($method->getFileName()));
        $isWithin = fn ($it) => $it->line >= $method->getStartLine() && $it->line <= $method->getEndLine();
        return array_column(array_filter($tokens, fn ($it) => $isWithin($it) && !$it->isIgnorable()), 'text');
    }
}
