<?php

declare(strict_types=1);

namespace Bunkai;

/** Describes signatures and classes to the judge and to test.jinja. */
final class Descriptions
{
    /** @return array<string, mixed> */
    public static function of(?\ReflectionFunctionAbstract $function): array
    {
        $parameter = fn (\ReflectionParameter $it) => [
            'label' => $it->name,
            'class' => Types::classOf($it)?->getShortName(),
            'text' => (string) $it->getType() === 'string',
            'optional' => $it->isOptional(),
            'reference' => $it->isPassedByReference(),
        ];
        return [
            'least' => $function?->getNumberOfRequiredParameters() ?? 0,
            'most' => $function?->isVariadic() ? null : $function?->getNumberOfParameters() ?? 0,
            'hidden' => $function instanceof \ReflectionMethod && !$function->isPublic(),
            'parameters' => array_map($parameter, $function?->getParameters() ?? []),
        ];
    }

    /** @return array<string, mixed> */
    public static function ofMaker(\ReflectionClass $class): array
    {
        $maker = Types::makerOf($class);
        $source = match (true) {
            $maker?->isStatic() => "\\$class->name::$maker->name",
            $maker === null || $maker->isConstructor() && $maker->isPublic() => "new \\$class->name",
            default => null,
        };
        return ['source' => $source] + self::of($maker);
    }

    /**
     * @param array<string, \ReflectionClass> $classes
     * @return array{classes: object, readers: object}
     */
    public static function ofClasses(array $classes): array
    {
        $readers = array_merge(...array_map(self::readersOf(...), array_values($classes)));
        return ['classes' => (object) array_map(self::ofClass(...), $classes), 'readers' => (object) $readers];
    }

    /** @return array<string, mixed> */
    private static function ofClass(\ReflectionClass $class): array
    {
        $add = Types::adderOf($class);
        $chains = Types::ownClass($add?->getReturnType(), $class)?->name === $class->name;
        return [
            'source' => "\\$class->name",
            'maker' => self::ofMaker($class),
            'collaborator' => Types::isCollaborator($class),
            'members' => $class->isEnum() ? (object) array_map(fn ($it) => $it->name, Types::casesOf($class)) : null,
            'add' => $add ? ['name' => $add->name, 'chains' => $chains] + self::of($add) : null,
        ];
    }

    /** @return array<string, string> How a test reads each property that it can. */
    private static function readersOf(\ReflectionClass $class): array
    {
        $readers = [];
        foreach (Types::propertiesOf($class) as $name => $property) {
            $bare = Names::bare($name);
            $isGetter = fn (\ReflectionMethod $it) => $it->isPublic() && $it->getNumberOfRequiredParameters() === 0
                && in_array(Names::bare($it->name), [$bare, "get$bare", "is$bare"], true);
            $getter = current(array_filter(Types::methodsOf($class), $isGetter));
            $readers[$name] = $property->isPublic() ? $name : ($getter ? "$getter->name()" : null);
        }
        return array_filter($readers);
    }
}
