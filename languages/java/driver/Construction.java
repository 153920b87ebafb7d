package bunkai.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes objects of the solution's own classes. */
final class Construction {
    private final Arguments arguments;
    private final Collaborators collaborators;
    /** Without this, a copy constructor would be asked for its own argument for ever. */
    private final Set<List<Object>> underWay = new HashSet<>();

    /** An object, and what it was given apart from its collaborators. */
    record Made(Object object, List<Object> arguments) { }

    Construction(Arguments arguments, Collaborators collaborators) {
        this.arguments = arguments;
        this.collaborators = collaborators;
    }

    /** The methods with which an object of the type may be filled one item at a time. */
    static List<Method> addersOf(Class<?> type) {
        return Types.methodsOf(type).stream()
                .filter(it -> it.getName().startsWith("add") && Types.takes(it, 1) && !Types.isStatic(it))
                .toList();
    }

    /** How few values the constructor can do with, if nothing is guessed. */
    static int leastFor(Constructor<?> constructor) {
        return constructor.getParameterCount() - fillers(constructor, null).size();
    }

    static int leastFor(Constructor<?> constructor, Collaborators guesses) {
        return constructor.getParameterCount() - fillers(constructor, guesses).size();
    }

    Made from(List<?> values, Class<?> type) throws ReflectiveOperationException {
        return from(values, type, null);
    }

    /** The object that a request starts with. It rests on a guess only where its entry says so. */
    Made subject(List<?> values, Class<?> type) throws ReflectiveOperationException {
        boolean needsNoGuess = Types.constructorsOf(type).stream()
                .anyMatch(it -> leastFor(it) <= values.size() && values.size() <= it.getParameterCount());
        return from(values, type, needsNoGuess ? null : collaborators);
    }

    private Made from(List<?> values, Class<?> type, Collaborators guesses) throws ReflectiveOperationException {
        List<Attempt<Made>> attempts = new ArrayList<>();
        for (Constructor<?> constructor : Types.constructorsOf(type)) {
            attempts.add(() -> with(constructor, values, fillers(constructor, guesses)));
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
                ways.add(() -> Types.call(factory, null, arguments.fit(Collections.singletonList(value), factory))));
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
            Object result = Types.call(add, container, arguments.fit(Collections.singletonList(item), add));
            container = type.isInstance(result) ? result : container;
        }
        return container;
    }

    /**
     * What can fill a parameter that no value is left for, by its position, in the order of use:
     * defaults, then collaborators that need nothing, then guesses, and of each the last first.
     */
    private static Map<Integer, Attempt<Object>> fillers(Constructor<?> constructor, Collaborators guesses) {
        Map<Integer, Attempt<Object>> fillers = new LinkedHashMap<>();
        Parameter[] parameters = constructor.getParameters();
        List<Integer> lastFirst = IntStream.iterate(parameters.length - 1, it -> it >= 0, it -> it - 1)
                .boxed().toList();
        lastFirst.stream().filter(Dialect.CURRENT.optionalsOf(constructor)::contains)
                .forEach(index -> fillers.put(index, () -> Dialect.OMITTED));
        for (int index : lastFirst) {
            Class<?> type = parameters[index].getType();
            if (Types.isCollaborator(type)) {
                fillers.putIfAbsent(index, () -> Types.constructorsOf(type).get(0).newInstance());
            }
        }
        for (int index : guesses == null ? List.<Integer>of() : lastFirst) {
            guesses.guess(parameters[index].getParameterizedType()).ifPresent(it -> fillers.putIfAbsent(index, it));
        }
        return fillers;
    }

    private Made with(Constructor<?> constructor, List<?> values, Map<Integer, Attempt<Object>> fillers)
            throws ReflectiveOperationException {
        Parameter[] parameters = constructor.getParameters();
        int spare = parameters.length - values.size();
        if (spare < 0 || spare > fillers.size()) {
            throw new Unfit(values, constructor);
        }
        List<Integer> filled = List.copyOf(fillers.keySet()).subList(0, spare);
        List<Object> given = new ArrayList<>();
        Object[] all = new Object[parameters.length];
        for (int index = 0; index < all.length; index++) {
            if (filled.contains(index)) {
                all[index] = fillers.get(index).run();
            } else {
                all[index] = arguments.convert(values.get(given.size()), parameters[index].getParameterizedType());
                given.add(all[index]);
            }
        }
        return new Made(Dialect.CURRENT.call(constructor, null, all), given);
    }
}
