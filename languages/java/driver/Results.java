package bunkai.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;

/** Turns what a solution gives into what JSON can carry. */
final class Results {
    private static final int DEEPEST_VALUE = 8;

    /** The values that enclose the one in hand, so that a cycle ends in null. */
    private final List<Object> within = new ArrayList<>();

    private Results() { }

    static Object plain(Object value) throws IllegalAccessException {
        return new Results().of(value);
    }

    private Object of(Object given) throws IllegalAccessException {
        Object value = Dialect.CURRENT.inJdkTerms(given);
        if (value == null || value instanceof Boolean || value instanceof String) {
            return value;
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof Enum<?> member) {
            return member.name();
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (within.size() == DEEPEST_VALUE || within.stream().anyMatch(outer -> outer == value)) {
            return null;
        }
        within.add(value);
        Object composite = composite(value);
        within.remove(within.size() - 1);
        return composite;
    }

    private static Object number(Number number) {
        if (number instanceof Integer || number instanceof Long || number instanceof BigInteger
                || number instanceof Short || number instanceof Byte) {
            return number;
        }
        return Double.isFinite(number.doubleValue()) ? (Object) number.doubleValue() : number.toString();
    }

    private Object composite(Object value) throws IllegalAccessException {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> pairs = new LinkedHashMap<>();
            for (Map.Entry<?, ?> pair : map.entrySet()) {
                Object key = pair.getKey();
                pairs.put(key instanceof Enum<?> member ? member.name() : String.valueOf(key), of(pair.getValue()));
            }
            return pairs;
        }
        Iterator<?> items = itemsOf(value);
        if (items == null) {
            return Types.isOwn(value.getClass()) ? fieldsOf(value) : value.toString();
        }
        List<Object> list = new ArrayList<>();
        while (items.hasNext()) {
            list.add(of(items.next()));
        }
        return list;
    }

    private static Iterator<?> itemsOf(Object value) {
        if (value instanceof Iterable<?> iterable) {
            return iterable.iterator();
        } else if (value instanceof BaseStream<?, ?> stream) {
            return stream.iterator();
        } else if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value)).mapToObj(index -> Array.get(value, index)).iterator();
        }
        return value instanceof Iterator<?> iterator ? iterator : null;
    }

    private Object fieldsOf(Object value) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        ownText(value).ifPresent(text -> fields.put("(text)", text));
        for (Field field : Types.fieldsOf(value.getClass())) {
            fields.put(field.getName(), of(field.get(value)));
        }
        fields.put("(type)", value.getClass().getSimpleName());
        return fields;
    }

    /** A text that cannot be made is left out: the call itself did not fail. */
    private static Optional<String> ownText(Object value) {
        try {
            return Optional.ofNullable(Types.declares(value.getClass(), "toString") ? value.toString() : null);
        } catch (RuntimeException | StackOverflowError failed) {
            return Optional.empty();
        }
    }
}
