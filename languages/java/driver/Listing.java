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
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the compiled classes offer. */
final class Listing {
    /** The judge reads lines of up to 256 KiB. */
    private static final int LONGEST_LISTING = 200_000;

    private final Map<String, Class<?>> classes = new TreeMap<>();
    private final Map<String, Field> constants = new LinkedHashMap<>();

    Listing(Path folder) throws IOException, ClassNotFoundException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                if (!name.startsWith(Listing.class.getPackageName())) {
                    ClassLoader loader = Listing.class.getClassLoader();
                    Class<?> type = Class.forName(name.replaceAll("\\.class$", ""), false, loader);
                    classes.put(type.getSimpleName(), type);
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
                if (Types.isStatic(method) && !(type.isEnum() && method.getName().matches("values|valueOf"))) {
                    entries.add(entry(type, method, null));
                    if (Types.isOwn(method.getReturnType())) {
                        entries.add(entry(type, method, method.getReturnType()));
                    }
                }
            }
            Types.constructorsOf(type).forEach(constructor -> entries.add(entry(type, constructor, type)));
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
            boolean isConstant = Types.isStatic(field) && Modifier.isFinal(field.getModifiers());
            if (isConstant && !Types.isHidden(field) && !field.isSynthetic() && field.trySetAccessible()) {
                constants.put(Descriptions.nameOf(type) + "." + field.getName(), field);
            }
        }
    }

    /** `made` is the class whose methods can follow the entry, or null. */
    private static Map<String, Object> entry(Class<?> owner, Executable target, Class<?> made) {
        Descriptions descriptions = new Descriptions();
        String member = target instanceof Method ? "." + target.getName() : "";
        Map<String, Object> entry = signature(owner.getSimpleName() + member, target, descriptions);
        entry.put("source", Descriptions.isReachable(owner) ? Descriptions.nameOf(owner) + member : null);
        if (target instanceof Constructor) {
            long collaborators = Arrays.stream(target.getParameterTypes()).filter(Types::isCollaborator).count();
            entry.put("least", target.getParameterCount() - collaborators);
        }
        if (made != null) {
            descriptions.of(made);
            entry.put("factory", target instanceof Method);
            entry.put("methods", Types.methodsOf(made).stream()
                    .filter(method -> !Types.isStatic(method))
                    .map(method -> signature(method.getName(), method, descriptions))
                    .toList());
        }
        entry.put("classes", descriptions.classes());
        return entry;
    }

    private static Map<String, Object> signature(String name, Executable target, Descriptions descriptions) {
        Map<String, Object> signature = descriptions.of(target);
        signature.put("name", name);
        signature.put("least", target.getParameterCount());
        signature.put("most", target.getParameterCount());
        signature.put("hidden", Types.isHidden(target));
        return signature;
    }
}
