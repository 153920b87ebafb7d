package bunkai.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes an object of one of the solution's classes from the fields of a record. */
final class Records {
    private final Arguments arguments;
    private final Map<?, ?> tag;
    private final Map<String, Object> fields = new LinkedHashMap<>();

    Records(Arguments arguments, Map<?, ?> tag) {
        this.arguments = arguments;
        this.tag = tag;
        ((Map<?, ?>) tag.get("record")).forEach((name, value) -> fields.put(Types.bare((String) name), value));
    }

    /** An object that has every field: by the names of a constructor's parameters, or by position. */
    Object whole(Class<?> type) throws ReflectiveOperationException {
        List<Attempt<Object>> attempts = new ArrayList<>();
        for (Constructor<?> constructor : Types.constructorsOf(type)) {
            attempts.add(0, () -> byName(constructor));
        }
        attempts.add(() -> arguments.construction().from(new ArrayList<>(fields.values()), type).object());
        return Attempt.first(attempts, new Unfit(tag, type.getSimpleName()));
    }

    /** An object that is given whichever fields it asks for. */
    Object loosely(Class<?> type) throws ReflectiveOperationException {
        List<Attempt<Object>> attempts = new ArrayList<>();
        for (Constructor<?> constructor : Types.constructorsOf(type)) {
            if (constructor.getParameterCount() > 0 && !List.of(constructor.getParameterTypes()).contains(type)) {
                attempts.add(() -> askedFor(constructor));
            }
        }
        if (Types.isCollaborator(type)) {
            attempts.add(() -> withKnownFields(type));
        }
        return Attempt.first(attempts, new Unfit(tag, type.getSimpleName()));
    }

    private Object byName(Constructor<?> constructor) throws ReflectiveOperationException {
        Map<String, Object> left = new LinkedHashMap<>(fields);
        List<Object> values = new ArrayList<>();
        for (Parameter parameter : constructor.getParameters()) {
            String name = Types.bare(parameter.getName());
            if (left.containsKey(name)) {
                values.add(arguments.convert(left.remove(name), parameter.getParameterizedType()));
            } else if (Dialect.CURRENT.optionalsOf(constructor).contains(values.size())) {
                values.add(Dialect.OMITTED);
            } else {
                throw new Unfit(tag, constructor);
            }
        }
        List<Field> settable = fieldsNamedIn(left, constructor.getDeclaringClass());
        if (settable.size() < left.size() || !left.isEmpty() && constructor.getDeclaringClass().isRecord()) {
            throw new Unfit(tag, constructor);
        }
        Object made = Dialect.CURRENT.call(constructor, null, values.toArray());
        for (Field field : settable) {
            field.set(made, arguments.convert(left.get(Types.bare(field.getName())), field.getGenericType()));
        }
        return made;
    }

    private Object askedFor(Constructor<?> constructor) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (Parameter parameter : constructor.getParameters()) {
            // The first says which thing it is, so it is never left to a default.
            boolean isOmitted = !values.isEmpty() && Dialect.CURRENT.optionalsOf(constructor).contains(values.size());
            values.add(isOmitted ? Dialect.OMITTED : valueFor(parameter.getName(), parameter.getParameterizedType()));
        }
        return Dialect.CURRENT.call(constructor, null, values.toArray());
    }

    private Object withKnownFields(Class<?> type) throws ReflectiveOperationException {
        List<Field> settable = fieldsNamedIn(fields, type);
        if (settable.isEmpty()) {
            throw new Unfit(tag, type.getSimpleName());
        }
        Object made = Types.constructorsOf(type).get(0).newInstance();
        for (Field field : settable) {
            field.set(made, valueFor(field.getName(), field.getGenericType()));
        }
        return made;
    }

    /** The field whose name is the longest part of `name`, as `weight` is of `netWeight`, or a fallback. */
    private Object valueFor(String name, Type type) throws ReflectiveOperationException {
        List<Attempt<Object>> attempts = new ArrayList<>();
        fields.keySet().stream()
                .filter(Types.bare(name)::contains)
                .reduce((left, right) -> right.length() > left.length() ? right : left)
                .ifPresent(field -> attempts.add(() -> arguments.convert(fields.get(field), type)));
        if (tag.get("otherwise") instanceof List<?> fallbacks) {
            fallbacks.forEach(fallback -> attempts.add(() -> arguments.convert(fallback, type)));
        }
        return Attempt.first(attempts, new Unfit(tag, name));
    }

    private static List<Field> fieldsNamedIn(Map<String, Object> values, Class<?> type) {
        return Types.fieldsOf(type).stream().filter(field -> values.containsKey(Types.bare(field.getName()))).toList();
    }
}
