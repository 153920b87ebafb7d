package bunkai.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a language's own features look once they are compiled. These are the answers for Java, which has none. */
class Dialect {
    /** Stands for an argument that is left to its parameter's default. */
    static final Object OMITTED = new Object();
    static final Dialect CURRENT = named(System.getProperty("bunkai.dialect", Dialect.class.getName()));

    private static Dialect named(String name) {
        try {
            return (Dialect) Class.forName(name).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException absent) {
            throw new IllegalStateException(absent);
        }
    }

    /** Whether the class belongs to the language's own library, though not to the JDK. */
    boolean isStandard(Class<?> type) {
        return false;
    }

    /** Whether the class only holds the functions of a file. */
    boolean isFile(Class<?> type) {
        return false;
    }

    boolean isSingleton(Class<?> type) {
        return false;
    }

    /** The one object of a singleton, or else null. */
    Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        return null;
    }

    /** The singleton whose members are used as the class's static ones. */
    Optional<Class<?>> companionOf(Class<?> type) {
        return Optional.empty();
    }

    /** Whether the compiler wrote it, and not the solution's author. */
    boolean isGenerated(Executable member) {
        return member.isSynthetic();
    }

    String nameOf(Method method) {
        return method.getName();
    }

    boolean isProperty(Method method) {
        return false;
    }

    /** The positions of the parameters that have defaults. */
    List<Integer> optionalsOf(Executable target) {
        return List.of();
    }

    /** What else test.jinja must know of how it is called. */
    Map<String, Object> detailsOf(Executable target) {
        return Map.of();
    }

    Object call(Executable target, Object receiver, Object... arguments) throws ReflectiveOperationException {
        return target instanceof Method method
                ? method.invoke(receiver, arguments)
                : ((Constructor<?>) target).newInstance(arguments);
    }

    /** A value of the language's own library as one of the JDK's, and any other as it is. */
    Object inJdkTerms(Object value) {
        return value;
    }
}
