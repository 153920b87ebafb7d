package bunkai.driver;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** In an audit, reports the calls that tests make to a method, and answers them as bunkai replies. */
public final class Hook {
    private static final long NAP_NANOSECONDS = 50_000;
    private static final String VALUE = "(value)";
    private static final AtomicInteger CALLS_MADE = new AtomicInteger();
    private static final ThreadLocal<Boolean> IS_BUSY = ThreadLocal.withInitial(() -> false);
    /** The pieces of input that each object has been given. */
    private static final Map<Object, List<Object>> HISTORIES = Collections.synchronizedMap(new IdentityHashMap<>());

    private final Path mailbox;
    private final Method method;
    private final Map<String, Object> state = new HashMap<>();

    private Hook(Path mailbox, Method method) {
        this.mailbox = mailbox;
        this.method = method;
    }

    /** The result, in an array. It is null where the method should go on, as in a call that the solution makes. */
    public static Object[] call(String mailbox, String role, boolean answers, Object receiver, Object[] given)
            throws Throwable {
        if (IS_BUSY.get() || isWithinAnotherHook()) {
            return null;
        }
        IS_BUSY.set(true);
        try {
            return new Object[] {new Hook(Path.of(mailbox), caller()).exchange(role, answers, receiver, given)};
        } finally {
            IS_BUSY.set(false);
        }
    }

    /** Each hooked file loads this class for itself. */
    private static boolean isWithinAnotherHook() {
        Predicate<StackWalker.StackFrame> isOfAHook =
                it -> it.getClassName().equals(Hook.class.getName()) && it.getMethodName().equals("call");
        return StackWalker.getInstance().walk(frames -> frames.filter(isOfAHook).skip(1).findAny()).isPresent();
    }

    private static Method caller() throws NoSuchMethodException {
        Predicate<StackWalker.StackFrame> isOfTheHook = it -> it.getMethodName().endsWith("bunkaiCall");
        StackWalker.StackFrame frame = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.dropWhile(isOfTheHook.negate()).dropWhile(isOfTheHook).findFirst())
                .orElseThrow();
        Class<?>[] parameters = frame.getMethodType().parameterArray();
        Method method = frame.getDeclaringClass().getDeclaredMethod(frame.getMethodName(), parameters);
        method.setAccessible(true);
        Types.adopt(frame.getDeclaringClass().getClassLoader());
        return method;
    }

    private Object exchange(String role, boolean answers, Object receiver, Object[] given) throws Throwable {
        Map<String, Object> call = report(role, answers, receiver, given);
        Throwable error = null;
        state.put("(arguments)", given);
        state.put("(object)", receiver);
        try {
            state.put(VALUE, method.invoke(receiver, given));
        } catch (InvocationTargetException thrown) {
            error = thrown.getCause();
        }
        if (!answers && error == null) {
            return state.get(VALUE);
        }
        call.put("after", Results.plain(state));
        call.put("failed", error != null);
        call.put("repeater", CALLS_MADE.get() == 0 ? Repeater.offer() : null);
        Map<?, ?> reply = ask(call);
        if (reply.get("error") instanceof String refusal) {
            throw new IllegalArgumentException(refusal);
        } else if (error != null && reply.isEmpty()) {
            throw error;
        }
        obey(reply);
        return state.get(VALUE);
    }

    private static Map<String, Object> report(String role, boolean answers, Object receiver, Object[] given)
            throws IllegalAccessException {
        List<Object> calls =
                receiver == null ? new ArrayList<>() : HISTORIES.computeIfAbsent(receiver, it -> new ArrayList<>());
        List<Object> arguments = new ArrayList<>((List<?>) Results.plain(Arrays.asList(given)));
        if (!role.isEmpty()) {
            arguments.add(0, role);
            calls.add(arguments);
        }
        Map<String, Object> call = new HashMap<>(Map.of("answers", answers, "calls", calls));
        call.put("arguments", role.isEmpty() ? arguments : List.of());
        call.put("object", answers ? Results.plain(receiver) : null);
        return call;
    }

    private void obey(Map<?, ?> reply) throws IOException {
        try {
            Path noClasses = Files.createDirectories(mailbox.resolve("no-classes"));
            Arguments converter = new Arguments(new Listing(noClasses));
            if (reply.containsKey("value")) {
                Object value = converter.convert(reply.get("value"), method.getGenericReturnType());
                state.put(VALUE, withScaleOf(state.get(VALUE), value));
            }
            for (Object change : reply.get("changes") instanceof List<?> changes ? changes : List.of()) {
                change((List<?>) ((List<?>) change).get(0), ((List<?>) change).get(1), converter);
            }
        } catch (ReflectiveOperationException | RuntimeException misfit) {
            ask(Map.of("misfit", Objects.requireNonNullElse(misfit.getMessage(), misfit.toString())));
        }
    }

    private void change(List<?> path, Object value, Arguments converter) throws ReflectiveOperationException {
        Object holder = at(path.subList(0, path.size() - 1));
        Object key = path.get(path.size() - 1);
        Object old = partOf(holder, key);
        Type type = key instanceof Number ? old.getClass() : fieldOf(holder, key).getGenericType();
        put(path, withScaleOf(old, converter.convert(value, type)));
    }

    /** A record cannot be changed, so a copy takes its place. */
    @SuppressWarnings("unchecked")
    private void put(List<?> path, Object value) throws ReflectiveOperationException {
        List<?> pathOfHolder = path.subList(0, path.size() - 1);
        Object holder = at(pathOfHolder);
        Object key = path.get(path.size() - 1);
        if (path.equals(List.of(VALUE))) {
            state.put(VALUE, value);
        } else if (holder instanceof List<?> items) {
            ((List<Object>) items).set(((Number) key).intValue(), value);
        } else if (key instanceof Number index) {
            Array.set(holder, index.intValue(), value);
        } else if (holder.getClass().isRecord()) {
            put(pathOfHolder, copyWith(holder, fieldOf(holder, key), value));
        } else {
            fieldOf(holder, key).set(holder, value);
        }
    }

    private Object at(List<?> path) throws ReflectiveOperationException {
        Object part = state;
        for (Object key : path) {
            part = partOf(part, key);
        }
        return part;
    }

    /** 51.2 does not equal 51.20. */
    private static Object withScaleOf(Object old, Object value) {
        return old instanceof BigDecimal model && value instanceof BigDecimal number
                ? number.setScale(Math.max(model.scale(), number.stripTrailingZeros().scale())) : value;
    }

    private static Object copyWith(Object record, Field changed, Object value) throws ReflectiveOperationException {
        List<Field> fields = Types.fieldsOf(record.getClass());
        Object[] parts = new Object[fields.size()];
        for (int index = 0; index < parts.length; index++) {
            parts[index] = fields.get(index).equals(changed) ? value : fields.get(index).get(record);
        }
        Constructor<?> constructor =
                record.getClass().getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(parts);
    }

    private static Object partOf(Object holder, Object key) throws ReflectiveOperationException {
        if (key instanceof Number index) {
            return holder instanceof List<?> items ? items.get(index.intValue()) : Array.get(holder, index.intValue());
        }
        return holder instanceof Map<?, ?> map ? map.get(key) : fieldOf(holder, key).get(holder);
    }

    private static Field fieldOf(Object holder, Object name) {
        return Types.fieldsOf(holder.getClass()).stream().filter(it -> it.getName().equals(name)).findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "a " + holder.getClass().getSimpleName() + " does not keep it in a plain field"));
    }

    private Map<?, ?> ask(Map<String, Object> call) throws IOException {
        String caller = ProcessHandle.current().pid() + "_" + System.identityHashCode(Thread.currentThread());
        String name = caller + "-" + CALLS_MADE.incrementAndGet();
        Path reply = mailbox.resolve(name + ".reply");
        Files.writeString(mailbox.resolve(name + ".call"), Json.write(call) + "\n");
        while (!Files.exists(reply) && Files.exists(mailbox)) {
            LockSupport.parkNanos(NAP_NANOSECONDS);
        }
        String text = Files.readString(reply);
        Files.delete(reply);
        return (Map<?, ?>) Json.parse(text);
    }
}
