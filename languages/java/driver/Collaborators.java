package bunkai.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Guesses what a constructor needs beside the kata's input, where the project leaves only one choice.
 *
 * <p>An entry that rests on a guess says so, and the judge then never calls the solution wrong.
 */
final class Collaborators {
    private static final int DEEPEST = 4;

    private final Collection<Class<?>> classes;

    Collaborators(Collection<Class<?>> classes) {
        this.classes = classes;
    }

    /** The one class behind an interface, one of each for a collection, or a class that needs such things. */
    Optional<Attempt<Object>> guess(Type type) {
        return guess(type, 0);
    }

    private Optional<Attempt<Object>> guess(Type type, int depth) {
        Class<?> raw = Types.raw(type);
        Class<?> item = Types.raw(Types.part(type, 0));
        if (depth == DEEPEST) {
            return Optional.empty();
        } else if (Types.isOwn(raw)) {
            List<Class<?>> choices = isAbstract(raw) ? heirsOf(raw) : List.of(raw);
            return choices.size() == 1 ? one(choices.get(0), depth) : Optional.empty();
        } else if (!Types.isOwn(item) || !isAbstract(item) || heirsOf(item).isEmpty()) {
            return Optional.empty();
        }
        List<Optional<Attempt<Object>>> makers = heirsOf(item).stream().map(it -> one(it, depth)).toList();
        if (raw.isAssignableFrom(ArrayList.class)) {
            return all(makers, made -> () -> made);
        }
        boolean isSet = raw.isAssignableFrom(LinkedHashSet.class);
        return isSet ? all(makers, made -> () -> new LinkedHashSet<>(made)) : Optional.empty();
    }

    private Optional<Attempt<Object>> one(Class<?> type, int depth) {
        if (Dialect.CURRENT.isSingleton(type)) {
            return Optional.of(() -> Dialect.CURRENT.instanceOf(type));
        }
        return Types.constructorsOf(type).stream().filter(it -> !Types.isHidden(it)).findFirst()
                .flatMap(constructor -> with(constructor, depth));
    }

    private Optional<Attempt<Object>> with(Constructor<?> constructor, int depth) {
        List<Optional<Attempt<Object>>> makers = new ArrayList<>();
        for (var parameter : constructor.getParameters()) {
            boolean isOptional = Dialect.CURRENT.optionalsOf(constructor).contains(makers.size());
            Type type = parameter.getParameterizedType();
            makers.add(isOptional ? Optional.of(() -> Dialect.OMITTED) : guess(type, depth + 1));
        }
        return all(makers, made -> () -> Dialect.CURRENT.call(constructor, null, made.toArray()));
    }

    /** A maker of the whole, if every part has one. */
    private static Optional<Attempt<Object>> all(
            List<Optional<Attempt<Object>>> parts, Function<List<Object>, Attempt<Object>> whole) {
        if (parts.stream().anyMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        return Optional.of(() -> {
            List<Object> made = new ArrayList<>();
            for (Optional<Attempt<Object>> part : parts) {
                made.add(part.orElseThrow().run());
            }
            return whole.apply(made).run();
        });
    }

    private List<Class<?>> heirsOf(Class<?> type) {
        return classes.stream().filter(it -> type.isAssignableFrom(it) && !isAbstract(it)).toList();
    }

    private static boolean isAbstract(Class<?> type) {
        return Modifier.isAbstract(type.getModifiers());
    }
}
