package bunkai.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Turns the judge's numbers, strings and lists into the types that a solution declares. */
final class Arguments {
    /** One object a title, since a solution may compare its books by identity. */
    private static final Map<List<Object>, Object> MADE = new HashMap<>();

    private static final Integer PRICE = 8;
    private static final Pattern PRICE_NAME = Pattern.compile("(?i)price|cost|prix|preis|prec");
    /** Reflection itself widens an integer to these. */
    private static final List<Class<?>> WIDER =
            List.of(int.class, long.class, float.class, double.class);
    private static final Map<Class<?>, Function<Integer, Object>> BOXES = Map.of(
            Long.class, Integer::longValue, Float.class, Integer::floatValue,
            Double.class, Integer::doubleValue, BigDecimal.class, BigDecimal::new);

    private Arguments() { }

    /** The values do not fit the parameters. */
    static final class Mismatch extends ReflectiveOperationException {
        private static final long serialVersionUID = 1L;

        Mismatch(Object value, Object wanted) {
            super("cannot pass " + value + " to " + wanted);
        }
    }

    static Object[] fit(List<?> values, Executable target) throws ReflectiveOperationException {
        Type[] types = target.getGenericParameterTypes();
        if (types.length != values.size()) {
            throw new Mismatch(values, target);
        }
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = convert(values.get(index), types[index]);
        }
        target.setAccessible(true);
        return arguments;
    }

    static Object construct(Class<?> type, List<?> values) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            try {
                return constructor.newInstance(fit(values, constructor));
            } catch (Mismatch | InstantiationException unsuitable) {
                continue;
            }
        }
        if (values.isEmpty()) {
            return assembled(type);
        }
        throw new Mismatch(values, "a constructor of " + type.getSimpleName());
    }

    /** An object whose constructor asks only for collaborators that need nothing themselves. */
    private static Object assembled(Class<?> type) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (Listing.needsOnlyCollaborators(constructor)) {
                List<Object> collaborators = new ArrayList<>();
                for (Class<?> parameter : constructor.getParameterTypes()) {
                    collaborators.add(construct(parameter, List.of()));
                }
                constructor.setAccessible(true);
                return constructor.newInstance(collaborators.toArray());
            }
        }
        throw new Mismatch("nothing", "a constructor of " + type.getSimpleName());
    }

    static boolean isOwn(Class<?> type) {
        return type != null && !type.isArray() && type.getClassLoader() != null;
    }

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        }
        if (type instanceof WildcardType) {
            return raw(((WildcardType) type).getUpperBounds()[0]);
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Object convert(Object value, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (value instanceof List) {
            return fromList((List<?>) value, type);
        }
        if (value instanceof Map) {
            return fromPairs(((Map<?, ?>) value).get("pairs"), type);
        }
        if (!isOwn(raw)) {
            return scalar(value, raw);
        }
        List<Object> key = List.of(raw, value);
        if (!MADE.containsKey(key)) {
            MADE.put(key, raw.isEnum() ? constant(value, raw) : book(value, raw));
        }
        return MADE.get(key);
    }

    /** An object that is given the kata's price where it asks for one, and else the title. */
    private static Object book(Object title, Class<?> type) throws ReflectiveOperationException {
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparing(Constructor::getParameterCount));
        for (Constructor<?> constructor : constructors) {
            List<Object> values = new ArrayList<>();
            for (Parameter parameter : constructor.getParameters()) {
                boolean isPrice = PRICE_NAME.matcher(parameter.getName()).find();
                boolean isText = parameter.getType() == String.class;
                values.add(isPrice ? PRICE : isText ? title.toString() : title);
            }
            try {
                if (!values.isEmpty() && !List.of(constructor.getParameterTypes()).contains(type)) {
                    return constructor.newInstance(fit(values, constructor));
                }
            } catch (Mismatch | InstantiationException unsuitable) {
                continue;
            }
        }
        throw new Mismatch(title, type);
    }

    private static Object constant(Object value, Class<?> type) throws Mismatch {
        for (Object constant : type.getEnumConstants()) {
            Enum<?> member = (Enum<?>) constant;
            if (value.equals(member.ordinal()) || value.equals(member.name())) {
                return constant;
            }
        }
        throw new Mismatch(value, type);
    }

    private static Object scalar(Object value, Class<?> type) throws Mismatch {
        if (type.isInstance(value) || value instanceof Integer && WIDER.contains(type)) {
            return value;
        }
        if (value instanceof Integer && BOXES.containsKey(type)) {
            return BOXES.get(type).apply((Integer) value);
        }
        boolean isLetter = value instanceof String && value.toString().length() == 1;
        if (isLetter && (type == char.class || type == Character.class)) {
            return value.toString().charAt(0);
        }
        throw new Mismatch(value, type);
    }

    private static Object fromList(List<?> values, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), values.size());
            for (int index = 0; index < values.size(); index++) {
                Array.set(array, index, convert(values.get(index), raw.getComponentType()));
            }
            return array;
        }
        if (isOwn(raw)) {
            return container(values, raw);
        }
        Collection<Object> items = raw == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
        if (!raw.isInstance(items)) {
            throw new Mismatch(values, type);
        }
        for (Object value : values) {
            items.add(convert(value, parameter(type, 0)));
        }
        return items;
    }

    /** A basket of the solution's own, made from the books or filled one book at a time. */
    private static Object container(List<?> values, Class<?> type)
            throws ReflectiveOperationException {
        for (Method add : Listing.methodsOf(type)) {
            if (add.getName().startsWith("add") && add.getParameterCount() == 1) {
                try {
                    Object basket = construct(type, List.of());
                    for (Object value : values) {
                        Object result = add.invoke(basket, fit(List.of(value), add));
                        basket = type.isInstance(result) ? result : basket;
                    }
                    return basket;
                } catch (Mismatch unsuitable) {
                    continue;
                }
            }
        }
        return construct(type, List.of(values));
    }

    private static Object fromPairs(Object pairs, Type type) throws ReflectiveOperationException {
        Map<Object, Object> map = new LinkedHashMap<>();
        if (pairs == null || !raw(type).isInstance(map)) {
            throw new Mismatch("a map", type);
        }
        for (Object each : (List<?>) pairs) {
            List<?> pair = (List<?>) each;
            Object title = convert(pair.get(0), parameter(type, 0));
            map.put(title, convert(pair.get(1), parameter(type, 1)));
        }
        return map;
    }

    static Type parameter(Type type, int index) {
        boolean isGeneric = type instanceof ParameterizedType;
        return isGeneric ? ((ParameterizedType) type).getActualTypeArguments()[index] : Object.class;
    }
}
