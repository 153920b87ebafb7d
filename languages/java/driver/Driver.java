package bunkai.driver;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists what a Java solution offers, and calls it. The protocol is in docs/check.md. */
public final class Driver {
    private static final String MARK = "\n\u001ebunkai ";
    private static final int DEEPEST_VALUE = 4;

    private final Map<String, Class<?>> classes;

    private Driver(Map<String, Class<?>> classes) {
        this.classes = classes;
    }

    /**
     * Serves the classes in the working folder, or runs their own `main` as a script.
     *
     * @param arguments the script's arguments
     * @throws IOException if the judge has gone
     * @throws ReflectiveOperationException if the script fails
     */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver(Listing.classesIn(Path.of("classes")));
        if (System.getenv("BUNKAI_SCRIPT") == null) {
            driver.serve();
        } else {
            driver.runScript(arguments);
        }
    }

    private void runScript(String[] arguments) throws ReflectiveOperationException {
        for (Class<?> type : classes.values()) {
            if (Listing.methodsOf(type).stream().anyMatch(it -> "main".equals(it.getName()))) {
                send(type, null, "main", List.of(List.of(arguments)));
                return;
            }
        }
        throw new NoSuchMethodException("main");
    }

    private void serve() throws IOException {
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                false, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(replies);
        List<Object> entries = new ArrayList<>();
        classes.values().forEach(type -> entries.addAll(Listing.entriesOf(type)));
        reply(replies, Map.of("entries", entries));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            reply(replies, answer((List<?>) Json.parse(line)));
        }
    }

    private static void reply(PrintStream replies, Object message) {
        replies.print(MARK + Json.write(message) + "\n");
        replies.flush();
    }

    private Map<String, Object> answer(List<?> steps) {
        try {
            Map<String, Object> answer = new LinkedHashMap<>();
            answer.put("value", plain(call(steps), 0));
            return answer;
        } catch (InvocationTargetException thrown) {
            return failure(thrown.getCause());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError thrown) {
            return failure(thrown);
        }
    }

    private Object call(List<?> steps) throws ReflectiveOperationException {
        Object receiver = null;
        Object result = null;
        for (Object step : steps) {
            String name = (String) ((List<?>) step).get(0);
            List<?> values = (List<?>) ((List<?>) step).get(1);
            result = receiver == null
                    ? start(name, values) : send(receiver.getClass(), receiver, name, values);
            if (receiver == null || receiver.getClass().isInstance(result)) {
                receiver = result;
            }
        }
        return result;
    }

    private Object start(String name, List<?> values) throws ReflectiveOperationException {
        String[] parts = name.split("\\.");
        Class<?> type = classes.get(parts[0]);
        return parts.length == 1
                ? Arguments.construct(type, values) : send(type, null, parts[1], values);
    }

    /** Calls the first overload that the values fit. */
    private static Object send(Class<?> type, Object receiver, String name, List<?> values)
            throws ReflectiveOperationException {
        ReflectiveOperationException refusal = new Arguments.Mismatch(values, name);
        for (Method method : Listing.methodsOf(type)) {
            if (method.getName().equals(name)) {
                try {
                    return method.invoke(receiver, Arguments.fit(values, method));
                } catch (Arguments.Mismatch mismatch) {
                    refusal = mismatch;
                }
            }
        }
        throw refusal;
    }

    /** The value as JSON can carry it. An object becomes its fields and its text. */
    private static Object plain(Object value, int depth) throws IllegalAccessException {
        if (value == null || depth > DEEPEST_VALUE) {
            return null;
        }
        if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
            return ((Number) value).doubleValue();
        }
        if (value instanceof Optional) {
            return plain(((Optional<?>) value).orElse(null), depth);
        }
        List<Object> items = itemsOf(value);
        if (items == null) {
            boolean hasFields = Arguments.isOwn(value.getClass()) && !(value instanceof Enum);
            return hasFields ? fieldsOf(value, depth) : value.toString();
        }
        for (int index = 0; index < items.size(); index++) {
            items.set(index, plain(items.get(index), depth + 1));
        }
        return items;
    }

    private static List<Object> itemsOf(Object value) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(items::add);
        } else if (value instanceof Stream) {
            ((Stream<?>) value).forEachOrdered(items::add);
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(Array.get(value, index));
            }
        } else {
            return null;
        }
        return items;
    }

    private static Object fieldsOf(Object value, int depth) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        List<Method> methods = Listing.methodsOf(value.getClass());
        if (methods.stream().anyMatch(method -> "toString".equals(method.getName()))) {
            fields.put("(text)", value.toString());
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.put(field.getName(), plain(field.get(value), depth + 1));
            }
        }
        return fields;
    }

    private static Map<String, Object> failure(Throwable thrown) {
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .filter(frame -> !frame.getClassName().startsWith(Driver.class.getPackageName()))
                .map(frame -> " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")")
                .orElse("");
        boolean isMismatch = thrown instanceof Arguments.Mismatch;
        String message = isMismatch ? thrown.getMessage() : thrown + place;
        return Map.of("error", message, "kind", isMismatch ? "mismatch" : kindOf(thrown));
    }

    private static String kindOf(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "stack";
        }
        return thrown instanceof OutOfMemoryError ? "memory" : "raised";
    }
}
