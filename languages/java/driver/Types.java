package bunkai.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What reflection tells of a type. Members come in a fixed order, so that every run chooses alike. */
final class Types {
    private static final Comparator<Member> VISIBLE_FIRST =
            Comparator.comparing(Types::isHidden).thenComparing(Member::toString);
    private static final Map<Class<?>, List<Method>> METHODS = new HashMap<>();
    private static final Map<Class<?>, List<Constructor<?>>> CONSTRUCTORS = new HashMap<>();

    private static ClassLoader solutionsLoader = Types.class.getClassLoader();

    private Types() { }

    /** In an audit, the solution is loaded by its tests. */
    static void adopt(ClassLoader loader) {
        solutionsLoader = loader;
    }

    /** A class of the solution's, or the one class of the JDK that solutions use in place of their own. */
    static boolean isOwn(Class<?> type) {
        return type != null && !type.isArray() && !Dialect.CURRENT.isStandard(type)
                && (type.getClassLoader() == solutionsLoader || "java.awt.Point".equals(type.getName()));
    }

    static boolean isHidden(Member member) {
        return Modifier.isPrivate(member.getModifiers());
    }

    static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers()) || Dialect.CURRENT.isSingleton(member.getDeclaringClass());
    }

    static boolean takes(Method method, int values) {
        int most = method.getParameterCount();
        return most - Dialect.CURRENT.optionalsOf(method).size() <= values && values <= most;
    }

    /** A singleton's method is sent to that singleton, whatever the receiver. */
    static Object call(Method method, Object receiver, Object... arguments) throws ReflectiveOperationException {
        Object singleton = Dialect.CURRENT.instanceOf(method.getDeclaringClass());
        return Dialect.CURRENT.call(method, singleton == null ? receiver : singleton, arguments);
    }

    /** `? extends T` as `T`. */
    static Type bound(Type type) {
        return type instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : type;
    }

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        } else if (type instanceof WildcardType wildcard) {
            return raw(wildcard.getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType array) {
            return Array.newInstance(raw(array.getGenericComponentType()), 0).getClass();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** The type of an array's or a collection's items, or of a map's keys (0) or values (1). */
    static Type part(Type type, int index) {
        if (bound(type) instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length) {
            return generic.getActualTypeArguments()[index];
        } else if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
    }

    static List<Method> methodsOf(Class<?> type) {
        if (!METHODS.containsKey(type)) {
            List<Method> methods = new ArrayList<>();
            for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
                methods.addAll(Arrays.stream(owner.getDeclaredMethods()).sorted(VISIBLE_FIRST).toList());
            }
            for (Method method : type.getMethods()) {
                if (method.isDefault() && isOwn(method.getDeclaringClass()) && !methods.contains(method)) {
                    methods.add(method);
                }
            }
            Dialect.CURRENT.companionOf(type).ifPresent(companion -> methods.addAll(methodsOf(companion)));
            methods.removeIf(method -> Dialect.CURRENT.isGenerated(method) || !method.trySetAccessible());
            METHODS.put(type, methods);
        }
        return METHODS.get(type);
    }

    static boolean declares(Class<?> type, String method) {
        return methodsOf(type).stream().anyMatch(it -> it.getName().equals(method));
    }

    /** Those with the fewest parameters come first, and of those, one that takes a value without a wrapper. */
    static List<Constructor<?>> constructorsOf(Class<?> type) {
        if (!isOwn(type) || type.isEnum() || Modifier.isAbstract(type.getModifiers())
                || Dialect.CURRENT.isSingleton(type)) {
            return List.of();
        }
        return CONSTRUCTORS.computeIfAbsent(type, it -> Arrays.stream(it.getDeclaredConstructors())
                .filter(constructor -> !Dialect.CURRENT.isGenerated(constructor) && constructor.trySetAccessible())
                .sorted(Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                        .thenComparing(Types::isHidden)
                        .thenComparing(each -> Arrays.stream(each.getParameterTypes()).anyMatch(Types::isOwn))
                        .thenComparing(Constructor::toString))
                .toList());
    }

    /** The fields that each object of the type has, inherited ones first. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
            fields.addAll(0, List.of(owner.getDeclaredFields()));
        }
        fields.removeIf(field -> isStatic(field) || field.isSynthetic() || !field.trySetAccessible());
        return fields;
    }

    /** Whether a parameter of this type can be given a new object that needs nothing. */
    static boolean isCollaborator(Class<?> type) {
        return !constructorsOf(type).isEmpty() && constructorsOf(type).get(0).getParameterCount() == 0;
    }

    /** Whether equal values should be one object, since identity is all that it can be compared by. */
    static boolean isShared(Class<?> type) {
        return !declares(type, "equals") && methodsOf(type).stream().noneMatch(it -> it.getReturnType() == void.class);
    }

    /** A name as it is matched: whatever its case, spaces and underscores. */
    static String bare(String name) {
        return name.replace("_", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
