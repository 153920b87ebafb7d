package bunkai.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Kotlin's features, as its compiler lays them out. Its library is the solution's, so is known only by reflection. */
final class KotlinDialect extends Dialect {
    private static final List<String> TUPLES = List.of("kotlin.Pair", "kotlin.Triple");
    private static final String MARKER = "kotlin.jvm.internal.DefaultConstructorMarker";
    private static final String GENERATED = "component\\d+|(box|unbox|constructor|equals|hashCode|toString)-impl\\d*";

    private final Map<Class<?>, Optional<Field>> instances = new HashMap<>();
    private final Map<Executable, List<Integer>> optionals = new HashMap<>();
    private final Map<Method, Boolean> properties = new HashMap<>();

    @Override
    boolean isStandard(Class<?> type) {
        return type.getName().startsWith("kotlin.") && !TUPLES.contains(type.getName());
    }

    @Override
    boolean isFile(Class<?> type) {
        return !type.isInterface() && !type.isMemberClass() && type.getDeclaredConstructors().length == 0;
    }

    @Override
    boolean isSingleton(Class<?> type) {
        return fieldHolding(type).isPresent();
    }

    @Override
    Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        return isSingleton(type) ? fieldHolding(type).orElseThrow().get(null) : null;
    }

    @Override
    Optional<Class<?>> companionOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredClasses())
                .filter(it -> fieldHolding(it).filter(field -> field.getDeclaringClass() == type).isPresent())
                .findFirst();
    }

    @Override
    boolean isGenerated(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        String name = member.getName();
        boolean isPartOfALambda = member instanceof Method && name.contains("$") && Types.isHidden(member);
        return member.isSynthetic() || isPartOfALambda || name.matches(GENERATED)
                || "copy".equals(name) || owner.isEnum() && "getEntries".equals(name);
    }

    /** A function that takes a value class gains a suffix, and so does an `internal` one. */
    @Override
    String nameOf(Method method) {
        String name = method.getName().split("[-$]", 2)[0];
        boolean isGetter = name.startsWith("get") && isProperty(method);
        return isGetter ? Character.toLowerCase(name.charAt(3)) + name.substring(4) : name;
    }

    @Override
    boolean isProperty(Method method) {
        return properties.computeIfAbsent(method, it -> it.getName().matches("(get|is)\\p{Lu}.*")
                && it.getParameterCount() == (isExtension(it) ? 1 : 0) && declarationOf(it) == null);
    }

    @Override
    List<Integer> optionalsOf(Executable target) {
        return optionals.computeIfAbsent(target, it -> withDefaults(it).isEmpty() ? List.of() : readOptionals(it));
    }

    @Override
    Map<String, Object> detailsOf(Executable target) {
        boolean isSetter = target instanceof Method && target.getName().startsWith("set")
                && declarationOf(target) == null;
        // What a value class wraps is all that reflection shows of it.
        return Map.of("extension", isExtension(target), "disguised", isSetter || target.getName().contains("-"));
    }

    /** The compiler adds a twin that takes a mask of the arguments which are left out. */
    @Override
    Object call(Executable target, Object receiver, Object... arguments) throws ReflectiveOperationException {
        if (Arrays.stream(arguments).noneMatch(it -> it == OMITTED)) {
            return super.call(target, receiver, arguments);
        }
        List<Object> all = new ArrayList<>(hasReceiver(target) ? List.of(receiver) : List.of());
        int mask = 0;
        for (int index = 0; index < arguments.length; index++) {
            boolean isOmitted = arguments[index] == OMITTED;
            Object zero = Array.get(Array.newInstance(target.getParameterTypes()[index], 1), 0);
            all.add(isOmitted ? zero : arguments[index]);
            mask |= isOmitted ? 1 << (isExtension(target) ? index - 1 : index) : 0;
        }
        all.addAll(Arrays.asList(mask, null));
        return super.call(withDefaults(target).orElseThrow(), null, all.toArray());
    }

    @Override
    Object inJdkTerms(Object value) {
        String name = value == null ? "kotlin.Unit" : value.getClass().getName();
        if ("kotlin.Unit".equals(name)) {
            return null;
        } else if (TUPLES.contains(name)) {
            return List.of("getFirst", "getSecond", "getThird").subList(0, 2 + TUPLES.indexOf(name)).stream()
                    .map(getter -> ask(value, name, getter)).toList();
        } else if (name.matches("kotlin\\.U(Byte|Short|Int|Long)")) {
            return new java.math.BigInteger(value.toString());
        }
        String sequence = "kotlin.sequences.Sequence";
        return named(sequence).isInstance(value) ? ask(value, sequence, "iterator") : value;
    }

    /** An `object` holds itself, and a companion is held by its class. */
    private Optional<Field> fieldHolding(Class<?> type) {
        return instances.computeIfAbsent(type, it -> field(it, "INSTANCE", it).or(
                () -> it.isMemberClass() ? field(it.getDeclaringClass(), it.getSimpleName(), it) : Optional.empty()));
    }

    private static Optional<Field> field(Class<?> owner, String name, Class<?> type) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(it -> it.getName().equals(name) && it.getType() == type && !it.isEnumConstant())
                .filter(it -> Modifier.isStatic(it.getModifiers()) && it.trySetAccessible())
                .findFirst();
    }

    private static boolean isExtension(Executable target) {
        return target.getParameterCount() > 0 && target.getParameters()[0].getName().matches("\\$this.*|<this>|_this_");
    }

    private static boolean hasReceiver(Executable target) {
        return target instanceof Method && !Modifier.isStatic(target.getModifiers());
    }

    private static Optional<Executable> withDefaults(Executable target) {
        Class<?> owner = target.getDeclaringClass();
        List<Class<?>> types = new ArrayList<>(hasReceiver(target) ? List.of(owner) : List.of());
        types.addAll(List.of(target.getParameterTypes()));
        types.addAll(List.of(int.class, target instanceof Method ? Object.class : named(MARKER)));
        String name = target.getName() + (target instanceof Method ? "$default" : "");
        Executable[] siblings = target instanceof Method ? owner.getDeclaredMethods() : owner.getDeclaredConstructors();
        return Arrays.stream(siblings)
                .filter(it -> it.getName().equals(name) && List.of(it.getParameterTypes()).equals(types))
                .filter(Executable::trySetAccessible).findFirst();
    }

    private static List<Integer> readOptionals(Executable target) {
        Object function = declarationOf(target);
        List<?> parameters = function == null
                ? List.of() : (List<?>) ask(function, "kotlin.reflect.KCallable", "getParameters");
        // Kotlin counts the receiver as the first parameter.
        int receivers = parameters.size() - target.getParameterCount();
        List<Integer> positions = new ArrayList<>();
        for (int index = 0; receivers >= 0 && index < target.getParameterCount(); index++) {
            if ((Boolean) ask(parameters.get(receivers + index), "kotlin.reflect.KParameter", "isOptional")) {
                positions.add(index);
            }
        }
        return positions;
    }

    /** The function that was compiled to this, or null. The first call takes half a second, so few are made. */
    private static Object declarationOf(Executable target) {
        try {
            return named("kotlin.reflect.jvm.ReflectJvmMapping")
                    .getMethod("getKotlinFunction", target instanceof Method ? Method.class : Constructor.class)
                    .invoke(null, target);
        } catch (ReflectiveOperationException unknown) {
            return null;
        }
    }

    private static Object ask(Object receiver, String type, String method) {
        try {
            return named(type).getMethod(method).invoke(receiver);
        } catch (ReflectiveOperationException failed) {
            throw new IllegalStateException(failed.getCause());
        }
    }

    private static Class<?> named(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException absent) {
            throw new IllegalStateException("Kotlin's library has no " + name, absent);
        }
    }
}
