package bunkai.driver;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;

/** The static methods, such as `of`, that make a value of a type whose constructors cannot be called. */
final class Factories {
    private Factories() { }

    /** Empty if there are several, since only the author knows which one a value is meant for. */
    static Optional<Method> of(Class<?> type) {
        if (!Types.constructorsOf(type).stream().allMatch(Types::isHidden)) {
            return Optional.empty();
        }
        List<Method> factories = Types.methodsOf(type).stream().filter(it -> isFactory(it, type)).toList();
        return factories.size() == 1 ? Optional.of(factories.get(0)) : Optional.empty();
    }

    /** A member's name comes before the enum's factory, and the factory before an ordinal. */
    static Object member(Object value, Class<?> type) throws ReflectiveOperationException {
        Attempt<Object> plainly = () -> Scalars.convert(value, type);
        Method factory = of(type).orElse(null);
        if (factory == null) {
            return plainly.run();
        }
        Attempt<Object> made = () -> memberFrom(factory, value);
        boolean takesNumbers = Number.class.isAssignableFrom(Scalars.boxed(factory.getParameterTypes()[0]));
        List<Attempt<Object>> ways = value instanceof Number && takesNumbers ? List.of(made) : List.of(plainly, made);
        return Attempt.first(ways, new Unfit(value, type.getSimpleName()));
    }

    /** A value that the factory refuses names no member, which is no fault of the solution's. */
    private static Object memberFrom(Method factory, Object value) throws ReflectiveOperationException {
        Unfit refusal = new Unfit(value, factory);
        try {
            Object member = Types.call(factory, null, Scalars.convert(value, factory.getParameterTypes()[0]));
            return Optional.ofNullable(member).orElseThrow(() -> refusal);
        } catch (InvocationTargetException refused) {
            throw refusal;
        }
    }

    private static boolean isFactory(Method method, Class<?> type) {
        boolean isImplied = type.isEnum() && "valueOf".equals(method.getName())
                && List.of(method.getParameterTypes()).contains(String.class);
        return Types.isStatic(method) && !Types.isHidden(method) && !isImplied && method.getReturnType() == type
                && method.getParameterCount() == 1 && method.getParameterTypes()[0] != type
                && method.getName().matches("(of|from|parse)([A-Z].*)?|valueOf|create|invoke");
    }
}
