package bunkai.driver;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;

/** Describes the types of one entry to test.jinja, so that a test to paste can spell them. */
final class Descriptions {
    private final Map<String, Object> classes = new LinkedHashMap<>();

    /** The solution's own classes that the descriptions so far have named. */
    Map<String, Object> classes() {
        return classes;
    }

    /** As a test in the same package writes it. */
    static String nameOf(Class<?> type) {
        if (type.isArray()) {
            return nameOf(type.getComponentType()) + "[]";
        }
        Class<?> outer = type.getDeclaringClass();
        return (outer == null ? "" : nameOf(outer) + ".") + type.getSimpleName();
    }

    /** Whether a test can name the type, and make one without an object of an outer class. */
    static boolean isReachable(Class<?> type) {
        int modifiers = type.getModifiers();
        boolean isOpenMember = type.isMemberClass() && Modifier.isStatic(modifiers) && !Modifier.isPrivate(modifiers);
        return type.getEnclosingClass() == null || isOpenMember && isReachable(type.getEnclosingClass());
    }

    Map<String, Object> of(Executable target) {
        Map<String, Object> description = new LinkedHashMap<>(Dialect.CURRENT.detailsOf(target));
        List<Object> parameters = new ArrayList<>();
        for (Parameter parameter : target.getParameters()) {
            Map<String, Object> type = of(parameter.getParameterizedType());
            type.put("label", parameter.getName());
            type.put("optional", Dialect.CURRENT.optionalsOf(target).contains(parameters.size()));
            type.put("spread", parameter.isVarArgs());
            parameters.add(type);
        }
        description.put("parameters", parameters);
        description.put("throws", target.getExceptionTypes().length > 0);
        if (target instanceof Method method) {
            description.put("returns", of(method.getGenericReturnType()));
            description.put("chains", method.getReturnType() == method.getDeclaringClass());
        }
        return description;
    }

    Map<String, Object> of(Type type) {
        Class<?> raw = Types.raw(type);
        Map<String, Object> description = new LinkedHashMap<>();
        description.put("kind", kindOf(raw));
        description.put("name", nameOf(raw));
        if (raw.isArray()) {
            description.put("of", List.of(of(Types.part(type, 0))));
        } else if (Types.bound(type) instanceof ParameterizedType generic) {
            description.put("of", Arrays.stream(generic.getActualTypeArguments()).map(this::of).toList());
        }
        if (Types.isOwn(raw) && isReachable(raw) && !classes.containsKey(nameOf(raw))) {
            Map<String, Object> details = new LinkedHashMap<>();
            classes.put(nameOf(raw), details);
            describe(raw, details);
        }
        return description;
    }

    private static String kindOf(Class<?> type) {
        if (Types.isOwn(type)) {
            return type.isEnum() ? "enum" : "own";
        } else if (type.isArray()) {
            return "array";
        } else if (Map.class.isAssignableFrom(type)) {
            return "map";
        } else if (Set.class.isAssignableFrom(type)) {
            return "set";
        } else if (Collection.class.isAssignableFrom(type) || type == Iterable.class) {
            return "list";
        }
        return BaseStream.class.isAssignableFrom(type) ? "stream" : Scalars.boxed(type).getSimpleName();
    }

    private void describe(Class<?> type, Map<String, Object> details) {
        details.put("members", Arrays.stream(type.getDeclaredFields())
                .filter(Field::isEnumConstant).map(Field::getName).toList());
        details.put("constructors", Types.constructorsOf(type).stream()
                .filter(it -> !Types.isHidden(it)).map(this::of).toList());
        details.put("collaborator", Types.isCollaborator(type) && !Types.isHidden(Types.constructorsOf(type).get(0)));
        details.put("shared", Types.isShared(type));
        details.put("equals", Types.declares(type, "equals"));
        Construction.addersOf(type).stream().filter(it -> !Types.isHidden(it)).findFirst().ifPresent(add -> {
            Map<String, Object> adder = of(add);
            adder.put("name", add.getName());
            details.put("add", adder);
        });
        Factories.of(type).ifPresent(method -> {
            Map<String, Object> factory = of(method);
            factory.put("name", method.getName());
            details.put("factory", factory);
        });
        Map<String, Object> fields = new LinkedHashMap<>();
        Types.fieldsOf(type).forEach(field -> describeReader(type, field, fields));
        details.put("fields", fields);
    }

    /** A field that a test cannot read is left out. */
    private void describeReader(Class<?> type, Field field, Map<String, Object> fields) {
        if (!Types.isHidden(field)) {
            fields.put(field.getName(), Map.of("reader", field.getName(), "type", of(field.getGenericType())));
        }
        String name = Types.bare(field.getName());
        for (Method method : Types.methodsOf(type)) {
            boolean isGetter = List.of(name, "get" + name, "is" + name).contains(Types.bare(method.getName()));
            if (isGetter && method.getParameterCount() == 0 && !Types.isHidden(method)) {
                Object returned = of(method.getGenericReturnType());
                String reader = Dialect.CURRENT.nameOf(method) + (Dialect.CURRENT.isProperty(method) ? "" : "()");
                fields.putIfAbsent(field.getName(), Map.of("reader", reader, "type", returned));
            }
        }
    }
}
