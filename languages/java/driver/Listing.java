package bunkai.driver;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the compiled classes offer. */
final class Listing {
    private Listing() { }

    /** The solution's named classes, by their simple names. */
    static Map<String, Class<?>> classesIn(Path folder) throws IOException, ClassNotFoundException {
        Map<String, Class<?>> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).collect(Collectors.toList())) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                if (!name.startsWith(Listing.class.getPackageName())) {
                    ClassLoader loader = Listing.class.getClassLoader();
                    Class<?> type = Class.forName(name.replaceAll("\\.class$", ""), false, loader);
                    classes.put(type.getSimpleName(), type);
                }
            }
        }
        classes.remove("");
        return classes;
    }

    static List<Method> methodsOf(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; Arguments.isOwn(owner); owner = owner.getSuperclass()) {
            Arrays.stream(owner.getDeclaredMethods())
                    .filter(method -> !method.isSynthetic())
                    .sorted(Comparator.comparing(Method::toString))
                    .sorted(Comparator.comparing(Listing::isHidden))
                    .forEach(methods::add);
        }
        return methods;
    }

    static List<Object> entriesOf(Class<?> type) {
        List<Object> entries = new ArrayList<>();
        for (Method method : methodsOf(type)) {
            if (Modifier.isStatic(method.getModifiers())) {
                String name = type.getSimpleName() + "." + method.getName();
                entries.add(signature(name, method));
                if (Arguments.isOwn(method.getReturnType())) {
                    Map<String, Object> factory = maker(name, method, method.getReturnType());
                    factory.put("factory", true);
                    entries.add(factory);
                }
            }
        }
        if (!Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                Map<String, Object> entry = maker(type.getSimpleName(), constructor, type);
                if (needsOnlyCollaborators(constructor)) {
                    entry.put("least", 0);
                }
                entries.add(entry);
            }
        }
        return entries;
    }

    static boolean needsOnlyCollaborators(Constructor<?> constructor) {
        return Arrays.stream(constructor.getParameterTypes()).allMatch(type ->
                Arguments.isOwn(type) && !Modifier.isAbstract(type.getModifiers())
                        && Arrays.stream(type.getDeclaredConstructors())
                                .anyMatch(own -> own.getParameterCount() == 0));
    }

    private static Map<String, Object> maker(String name, Executable maker, Class<?> made) {
        Map<String, Object> entry = signature(name, maker);
        entry.put("methods", methodsOf(made).stream()
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .map(method -> signature(method.getName(), method))
                .collect(Collectors.toList()));
        return entry;
    }

    private static Map<String, Object> signature(String name, Executable target) {
        Map<String, Object> signature = new LinkedHashMap<>();
        signature.put("name", name);
        signature.put("least", target.getParameterCount());
        signature.put("most", target.getParameterCount());
        signature.put("hidden", isHidden(target));
        if (target.getGenericParameterTypes().length == 1) {
            signature.put("literal", literal(target.getGenericParameterTypes()[0]));
        }
        return signature;
    }

    private static boolean isHidden(Executable target) {
        return Modifier.isPrivate(target.getModifiers());
    }

    /** How a test spells an argument of this type, where the usual spelling would not compile. */
    private static String literal(Type parameter) {
        Class<?> type = Arguments.raw(parameter);
        if (type.isArray()) {
            return "new " + type.getSimpleName() + " {{items}}";
        }
        if (type == char.class || type == Character.class) {
            return "'{items}'";
        }
        if (!type.isAssignableFrom(ArrayList.class)) {
            return null;
        }
        Class<?> item = Arguments.raw(Arguments.parameter(parameter, 0));
        String name = item.getSimpleName();
        String maker = item.isEnum() ? "n -> " + name + ".values()[n]" : name + "::new";
        String items = Arguments.isOwn(item) ? ".stream().map(" + maker + ").toList()" : "";
        return "new ArrayList<>(List.of({items})" + items + ")";
    }
}
