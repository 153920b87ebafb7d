package bunkai.driver;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the compiled classes offer. */
final class Listing {
    /** The judge reads lines of up to 256 KiB. */
    private static final int LONGEST_LISTING = 200_000;

    private final Map<String, Class<?>> classes = new TreeMap<>();
    private final Map<String, Field> constants = new LinkedHashMap<>();
    private final Collaborators collaborators = new Collaborators(classes.values());

    Listing(Path folder) throws IOException, ClassNotFoundException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class")) {
                    ClassLoader loader = Listing.class.getClassLoader();
                    Class<?> type = Class.forName(name.replaceAll("\\.class$", ""), false, loader);
                    if (!type.isSynthetic() && !isCompanion(type)) {
                        classes.put(type.getSimpleName(), type);
                    }
                }
            }
        }
        classes.remove("");
        classes.values().forEach(this::keepConstants);
    }

    /** The solution's named classes, by their simple names. */
    Map<String, Class<?>> classes() {
        return classes;
    }

    Collaborators collaborators() {
        return collaborators;
    }

    /** The class of the file that has a top-level function of this name. */
    Optional<Class<?>> fileWith(String function) {
        return classes.values().stream().filter(Dialect.CURRENT::isFile)
                .filter(file -> Types.methodsOf(file).stream().map(Dialect.CURRENT::nameOf).anyMatch(function::equals))
                .findFirst();
    }

    Map<String, Field> constants() {
        return constants;
    }

    Class<?> classNamed(String name) throws Unfit {
        Class<?> found = classes.containsKey(name) ? classes.get(name) : classes.values().stream()
                .filter(type -> Types.bare(type.getSimpleName()).equals(Types.bare(name)))
                .findFirst().orElse(null);
        if (found == null) {
            throw new Unfit(name, "a solution that has no such class");
        }
        return found;
    }

    Object constantNamed(String name) throws ReflectiveOperationException {
        if (!constants.containsKey(name)) {
            throw new Unfit(name, "a solution that has no such constant");
        }
        return constants.get(name).get(null);
    }

    List<Map<String, Object>> entries() {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Class<?> type : classes.values()) {
            for (Method method : Types.methodsOf(type)) {
                boolean needsNoObject = Types.isStatic(method) || Dialect.CURRENT.isSingleton(type);
                if (needsNoObject && !(type.isEnum() && method.getName().matches("values|valueOf"))) {
                    entries.add(entry(type, method, null));
                    if (Types.isOwn(method.getReturnType())) {
                        entries.add(entry(type, method, method.getReturnType()));
                    }
                }
            }
            Types.constructorsOf(type).forEach(constructor -> entries.addAll(entriesFor(constructor)));
        }
        if (Json.write(entries).length() > LONGEST_LISTING) {
            // A verdict matters more than a test to paste.
            entries.forEach(entry -> entry.remove("classes"));
        }
        return entries;
    }

    /** A private constant is left out, since no caller could be meant to pass it. */
    private void keepConstants(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            boolean isConstant = Types.isStatic(field) && Modifier.isFinal(field.getModifiers())
                    && !isCompanion(field.getType());
            if (isConstant && !Types.isHidden(field) && !field.isSynthetic() && field.trySetAccessible()) {
                String owner = Dialect.CURRENT.isFile(type) ? "" : Descriptions.nameOf(type) + ".";
                boolean isTheObject = field.getType() == type && Dialect.CURRENT.isSingleton(type);
                constants.put(isTheObject ? Descriptions.nameOf(type) : owner + field.getName(), field);
            }
        }
    }

    private static boolean isCompanion(Class<?> type) {
        return type.isMemberClass() && Dialect.CURRENT.companionOf(type.getDeclaringClass()).orElse(null) == type;
    }

    /** One entry, and another for the fewer values that will do if collaborators are guessed. */
    private List<Map<String, Object>> entriesFor(Constructor<?> constructor) {
        Class<?> type = constructor.getDeclaringClass();
        Map<String, Object> entry = entry(type, constructor, type);
        int least = Construction.leastFor(constructor);
        int fewest = Construction.leastFor(constructor, collaborators);
        entry.put("least", least);
        Map<String, Object> guessed = new LinkedHashMap<>(entry);
        guessed.putAll(Map.of("least", fewest, "most", least - 1, "guessed", true));
        return fewest < least ? List.of(entry, guessed) : List.of(entry);
    }

    /** `made` is the class whose methods can follow the entry, or null. */
    private static Map<String, Object> entry(Class<?> owner, Executable target, Class<?> made) {
        Descriptions descriptions = new Descriptions();
        Map<String, Object> entry = signature(nameOf(target, owner, owner.getSimpleName()), target, descriptions);
        entry.put("source", Descriptions.isReachable(owner) ? nameOf(target, owner, Descriptions.nameOf(owner)) : null);
        if (made != null) {
            descriptions.of(made);
            entry.put("factory", target instanceof Method);
            entry.put("methods", Types.methodsOf(made).stream()
                    .filter(method -> !Types.isStatic(method))
                    .map(method -> signature(Dialect.CURRENT.nameOf(method), method, descriptions))
                    .toList());
        }
        entry.put("classes", descriptions.classes());
        return entry;
    }

    private static String nameOf(Executable target, Class<?> owner, String nameOfOwner) {
        if (target instanceof Method method) {
            return (Dialect.CURRENT.isFile(owner) ? "" : nameOfOwner + ".") + Dialect.CURRENT.nameOf(method);
        }
        return nameOfOwner;
    }

    private static Map<String, Object> signature(String name, Executable target, Descriptions descriptions) {
        Map<String, Object> signature = descriptions.of(target);
        signature.put("name", name);
        signature.put("least", target.getParameterCount() - Dialect.CURRENT.optionalsOf(target).size());
        signature.put("property", target instanceof Method method && Dialect.CURRENT.isProperty(method));
        signature.put("most", target.getParameterCount());
        signature.put("hidden", Types.isHidden(target));
        return signature;
    }
}
