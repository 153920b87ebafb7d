package bunkai.driver;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists what a compiled solution offers, and calls it. The protocol is in languages/DRIVERS.md. */
public final class Driver {
    private static final String MARK = "\n\u001ebunkai ";

    private final Listing listing;

    private Driver(Listing listing) {
        this.listing = listing;
    }

    /**
     * Serves the classes in the working folder, or runs their own `main` as a script.
     *
     * @param arguments the script's arguments
     * @throws IOException if the judge has gone
     * @throws ReflectiveOperationException if the script fails
     */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver(new Listing(Path.of("classes")));
        if (System.getenv("BUNKAI_SCRIPT") == null) {
            driver.serve();
        } else {
            driver.runScript(arguments);
        }
    }

    private void runScript(String[] arguments) throws ReflectiveOperationException {
        for (Class<?> type : listing.classes().values()) {
            for (Method method : Types.methodsOf(type)) {
                if ("main".equals(method.getName())) {
                    Types.call(method, null, Arrays.copyOf(new Object[] {arguments}, method.getParameterCount()));
                    return;
                }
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
        reply(replies, Map.of("entries", listing.entries(), "constants", List.copyOf(listing.constants().keySet())));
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
            return Collections.singletonMap("value", new Request(listing).answer(steps));
        } catch (Unfit unfit) {
            return Map.of("error", unfit.getMessage(), "kind", "unfit");
        } catch (InvocationTargetException thrown) {
            return failure(thrown.getCause());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | VirtualMachineError thrown) {
            return failure(thrown);
        }
    }

    private static Map<String, Object> failure(Throwable thrown) {
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().startsWith("kotlin."))
                .findFirst()
                .filter(frame -> !frame.getClassName().startsWith(Driver.class.getPackageName()))
                .map(frame -> " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")")
                .orElse("");
        return Map.of("error", thrown + place, "kind", kindOf(thrown));
    }

    private static String kindOf(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "stack";
        }
        return thrown instanceof OutOfMemoryError ? "memory" : "raised";
    }
}
