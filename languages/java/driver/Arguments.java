package bunkai.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns the tagged JSON of one request into the types that a solution declares. */
final class Arguments {
    private final Listing listing;
    private final Construction construction;
    /** Equal values are one object, since a solution may compare them by identity. */
    private final Map<List<Object>, Object> shared = new HashMap<>();

    Arguments(Listing listing) {
        this.listing = listing;
        this.construction = new Construction(this, listing.collaborators());
    }

    Construction construction() {
        return construction;
    }

    /** Where there are more parameters than values, the last that have defaults are left to them. */
    Object[] fit(List<?> values, Method method) throws ReflectiveOperationException {
        Type[] types = method.getGenericParameterTypes();
        List<Integer> optionals = Dialect.CURRENT.optionalsOf(method);
        int spare = types.length - values.size();
        if (spare < 0 || spare > optionals.size()) {
            throw new Unfit(values, types.length + " parameters");
        }
        List<Integer> omitted = optionals.subList(optionals.size() - spare, optionals.size());
        Iterator<?> left = values.iterator();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = omitted.contains(index) ? Dialect.OMITTED : convert(left.next(), types[index]);
        }
        return arguments;
    }

    Object convert(Object value, Type type) throws ReflectiveOperationException {
        Class<?> raw = Types.raw(type);
        if (value == null && !raw.isPrimitive()) {
            return null;
        } else if (value instanceof Map<?, ?> tag) {
            return fromTag(tag, type);
        } else if (Types.isOwn(raw) && !raw.isEnum()) {
            return wrapped(value, raw);
        } else if (Types.isOwn(raw)) {
            return Factories.member(value, raw);
        }
        return value instanceof List<?> items ? sequence(items, type) : Scalars.convert(value, raw);
    }

    private Object fromTag(Map<?, ?> tag, Type type) throws ReflectiveOperationException {
        Class<?> raw = Types.raw(type);
        if (tag.get("constant") instanceof String name) {
            return checked(listing.constantNamed(name), tag, raw);
        } else if (tag.get("new") instanceof List<?> parts) {
            Class<?> wanted = listing.classNamed((String) parts.get(0));
            if (!raw.isAssignableFrom(wanted)) {
                throw new Unfit(tag, raw.getSimpleName());
            }
            return once(tag, wanted, () -> construction.from((List<?>) parts.get(1), wanted).object());
        } else if (tag.containsKey("record")) {
            return record(tag, raw);
        } else if (Types.isOwn(raw)) {
            return construction.around(tag, raw);
        } else if (tag.get("pairs") instanceof List<?> pairs) {
            return map(pairs, type);
        } else if (tag.get("set") instanceof List<?> items) {
            return filled(items, type, new LinkedHashSet<>(), new TreeSet<>());
        }
        return sequence((List<?>) tag.get("tuple"), type);
    }

    private Object record(Map<?, ?> tag, Class<?> declared) throws ReflectiveOperationException {
        Records records = new Records(this, tag);
        if (!(tag.get("type") instanceof String name)) {
            return once(tag, declared, () -> records.loosely(declared));
        }
        boolean isConcrete = !Types.constructorsOf(declared).isEmpty();
        return checked(records.whole(isConcrete ? declared : listing.classNamed(name)), tag, declared);
    }

    /** The cells of a grid are not shared, since a solution may change each in place. */
    private Object wrapped(Object value, Class<?> type) throws ReflectiveOperationException {
        if (value instanceof List || value instanceof Boolean || !Types.isShared(type)) {
            return construction.around(value, type);
        }
        return once(value, type, () -> construction.around(value, type));
    }

    private Object once(Object value, Class<?> type, Attempt<Object> maker) throws ReflectiveOperationException {
        List<Object> key = List.of(value, type);
        if (!shared.containsKey(key)) {
            shared.put(key, maker.run());
        }
        return shared.get(key);
    }

    private Object sequence(List<?> values, Type type) throws ReflectiveOperationException {
        Class<?> raw = Types.raw(type);
        if (!raw.isArray()) {
            return filled(values, type, new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>());
        }
        Object array = Array.newInstance(raw.getComponentType(), values.size());
        for (int index = 0; index < values.size(); index++) {
            Array.set(array, index, convert(values.get(index), Types.part(type, 0)));
        }
        return array;
    }

    /** The first of `empties` that has the declared type, with the values in it. */
    @SafeVarargs
    private Object filled(List<?> values, Type type, Collection<Object>... empties)
            throws ReflectiveOperationException {
        for (Collection<Object> collection : empties) {
            if (Types.raw(type).isInstance(collection)) {
                for (Object value : values) {
                    collection.add(convert(value, Types.part(type, 0)));
                }
                return collection;
            }
        }
        throw new Unfit(values, type.getTypeName());
    }

    private Object map(List<?> pairs, Type type) throws ReflectiveOperationException {
        boolean isSorted = !Types.raw(type).isAssignableFrom(LinkedHashMap.class);
        Map<Object, Object> map = isSorted ? new TreeMap<>() : new LinkedHashMap<>();
        checked(map, Map.of("pairs", pairs), Types.raw(type));
        for (Object each : pairs) {
            List<?> pair = (List<?>) each;
            map.put(convert(pair.get(0), Types.part(type, 0)), convert(pair.get(1), Types.part(type, 1)));
        }
        return map;
    }

    private static Object checked(Object made, Object given, Class<?> declared) throws Unfit {
        if (!Scalars.boxed(declared).isInstance(made)) {
            throw new Unfit(given, declared.getSimpleName());
        }
        return made;
    }
}
