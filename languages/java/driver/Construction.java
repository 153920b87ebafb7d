package bunkai.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes objects of the solution's own classes. */
final class Construction {
    private final Arguments arguments;
    /** Without this, a copy constructor would be asked for its own argument for ever. */
    private final Set<List<Object>> underWay = new HashSet<>();

    /** An object, and what it was given apart from its collaborators. */
    record Made(Object object, List<Object> arguments) { }

    Construction(Arguments arguments) {
        this.arguments = arguments;
    }

    /** The methods with which an object of the type may be filled one item at a time. */
    static List<Method> addersOf(Class<?> type) {
        return Types.methodsOf(type).stream()
                .filter(it -> it.getName().startsWith("add") && it.getParameterCount() == 1 && !Types.isStatic(it))
                .toList();
    }

    Made from(List<?> values, Class<?> type) throws ReflectiveOperationException {
        List<Attempt<Made>> attempts = new ArrayList<>();
        for (Constructor<?> constructor : Types.constructorsOf(type)) {
            attempts.add(() -> with(constructor, values));
        }
        return Attempt.first(attempts, new Unfit(values, "a constructor of " + type.getSimpleName()));
    }

    /** An object that stands for the value: it is filled with its items, wraps it, or has its parts. */
    Object around(Object value, Class<?> type) throws ReflectiveOperationException {
        Unfit refusal = new Unfit(value, type.getSimpleName());
        List<Object> task = Arrays.asList(value, type);
        if (!underWay.add(task)) {
            throw refusal;
        }
        try {
            return Attempt.first(waysAround(value, type), refusal);
        } finally {
            underWay.remove(task);
        }
    }

    private List<Attempt<Object>> waysAround(Object value, Class<?> type) {
        List<Attempt<Object>> ways = new ArrayList<>();
        Map<?, ?> tag = value instanceof Map<?, ?> map ? map : Map.of();
        Factories.of(type).filter(it -> !type.isEnum()).ifPresent(factory ->
                ways.add(() -> factory.invoke(null, arguments.convert(value, factory.getGenericParameterTypes()[0]))));
        if (tag.get("tuple") instanceof List<?> parts) {
            ways.add(() -> from(parts, type).object());
        }
        if ((tag.isEmpty() ? value : tag.get("set")) instanceof List<?> items) {
            addersOf(type).forEach(add -> ways.add(() -> filled(items, type, add)));
        }
        ways.add(() -> from(Collections.singletonList(value), type).object());
        if (value instanceof List<?> parts && parts.size() > 1) {
            ways.add(() -> from(parts, type).object());
        }
        return ways;
    }

    private Object filled(List<?> items, Class<?> type, Method add) throws ReflectiveOperationException {
        Object container = from(List.of(), type).object();
        for (Object item : items) {
            Object result = add.invoke(container, arguments.convert(item, add.getGenericParameterTypes()[0]));
            container = type.isInstance(result) ? result : container;
        }
        return container;
    }

    /** Where there are more parameters than values, the last that can be are given collaborators. */
    private Made with(Constructor<?> constructor, List<?> values) throws ReflectiveOperationException {
        Parameter[] parameters = constructor.getParameters();
        boolean[] isCollaborator = new boolean[parameters.length];
        int spare = parameters.length - values.size();
        for (int index = parameters.length - 1; index >= 0 && spare > 0; index--) {
            isCollaborator[index] = Types.isCollaborator(parameters[index].getType());
            spare -= isCollaborator[index] ? 1 : 0;
        }
        if (spare != 0) {
            throw new Unfit(values, constructor);
        }
        List<Object> given = new ArrayList<>();
        Object[] all = new Object[parameters.length];
        for (int index = 0; index < all.length; index++) {
            if (isCollaborator[index]) {
                all[index] = Types.constructorsOf(parameters[index].getType()).get(0).newInstance();
            } else {
                all[index] = arguments.convert(values.get(given.size()), parameters[index].getParameterizedType());
                given.add(all[index]);
            }
        }
        return new Made(constructor.newInstance(all), given);
    }
}
