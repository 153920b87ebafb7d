package bunkai.driver;

import java.beans.Expression;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * In an audit, runs a project's JUnit tests once for each line that it reads, and prints what came of them.
 * Maven or Gradle would spend seconds on starting each time. JUnit is the project's own, and is called by reflection.
 */
public final class Repeater {
    private static final String PLATFORM = "org.junit.platform.";

    private Repeater() { }

    /** How to start a repeater for the tests that are running now. */
    static Map<String, Object> offer() {
        // A build tool brings a launcher of its own, which is not on the tests' class path.
        Stream<Class<?>> junit = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(Stream::toList).stream().filter(it -> it.getClassName().startsWith("org.junit."))
                .map(StackWalker.StackFrame::getDeclaringClass);
        Stream<String> classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator));
        Map<Boolean, List<String>> byIsFolder = Stream.concat(classPath, junit.flatMap(Repeater::home))
                .filter(it -> new File(it).exists()).distinct()
                .collect(Collectors.partitioningBy(it -> new File(it).isDirectory()));
        String libraries = Stream.concat(home(Repeater.class), byIsFolder.get(false).stream())
                .collect(Collectors.joining(File.pathSeparator));
        Stream<String> java = Stream.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                "-cp", libraries, Repeater.class.getName());
        List<String> command = Stream.concat(java, byIsFolder.get(true).stream()).toList();
        return Map.of("command", command, "folder", System.getProperty("user.dir"));
    }

    private static Stream<String> home(Class<?> type) {
        return Stream.ofNullable(type.getProtectionDomain().getCodeSource()).map(CodeSource::getLocation)
                .filter(it -> it != null && it.getProtocol().equals("file"))
                .map(it -> URLDecoder.decode(it.getPath().replace("+", "%2B"), StandardCharsets.UTF_8))
                .map(it -> new File(it).getPath());
    }

    /** The arguments are the folders of the project's own classes. */
    public static void main(String[] folders) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        List<URL> places = new ArrayList<>();
        for (String folder : folders) {
            places.add(Path.of(folder).toUri().toURL());
        }
        // A run of no tests loads JUnit while the build tool is still finishing.
        run(List.of());
        while (requests.readLine() != null) {
            // With a new loader, no static field remembers the last run.
            try (URLClassLoader loader = new URLClassLoader(places.toArray(URL[]::new))) {
                Thread.currentThread().setContextClassLoader(loader);
                replies.println(Json.write(run(classesIn(folders, loader))));
            }
        }
    }

    private static List<Class<?>> classesIn(String[] folders, ClassLoader loader) throws Exception {
        List<Class<?>> classes = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> paths = Files.walk(Path.of(folder))) {
                for (Path path : paths.sorted().toList()) {
                    String name = Path.of(folder).relativize(path).toString().replace(File.separatorChar, '.');
                    if (name.matches("[^$-]+\\.class")) {
                        classes.add(Class.forName(name.replaceFirst("\\.class$", ""), false, loader));
                    }
                }
            }
        }
        classes.removeIf(it -> Modifier.isAbstract(it.getModifiers()));
        return classes;
    }

    private static Map<String, Object> run(List<Class<?>> classes) throws Exception {
        boolean hasPlatform = ClassLoader.getSystemResource("org/junit/platform/launcher/Launcher.class") != null;
        return hasPlatform ? runOnThePlatform(classes) : runInJunit4(classes);
    }

    private static Map<String, Object> runOnThePlatform(List<Class<?>> classes) throws Exception {
        List<Object> selectors = new ArrayList<>();
        for (Class<?> type : classes) {
            selectors.add(call(platform("engine.discovery.DiscoverySelectors"), "selectClass", type));
        }
        Object builder = call(platform("launcher.core.LauncherDiscoveryRequestBuilder"), "request");
        Object request = call(call(builder, "selectors", selectors), "build");
        Object listener = call(platform("launcher.listeners.SummaryGeneratingListener"), "new");
        Object listeners = Array.newInstance(platform("launcher.TestExecutionListener"), 1);
        Array.set(listeners, 0, listener);
        call(call(platform("launcher.core.LauncherFactory"), "create"), "execute", request, listeners);
        Object summary = call(listener, "getSummary");
        Map<String, String> failures = new HashMap<>();
        for (Object failure : (List<?>) call(summary, "getFailures")) {
            note(nameOnThePlatform(call(failure, "getTestIdentifier")), call(failure, "getException"), failures);
        }
        return Map.of("passed", call(summary, "getTestsSucceededCount"), "failures", failures);
    }

    private static String nameOnThePlatform(Object test) throws Exception {
        Object source = ((Optional<?>) call(test, "getSource")).orElse(null);
        String name = call(test, "getLegacyReportingName").toString().replace("()", "");
        boolean isOfAMethod = platform("engine.support.descriptor.MethodSource").isInstance(source);
        return isOfAMethod ? call(source, "getClassName") + "." + name : name;
    }

    private static Map<String, Object> runInJunit4(List<Class<?>> classes) throws Exception {
        Class<?> testCase = Class.forName("junit.framework.TestCase");
        Object tests = classes.stream()
                .filter(it -> testCase.isAssignableFrom(it) || isMarked(it, "org.junit.runner.RunWith")
                        || Arrays.stream(it.getMethods()).anyMatch(method -> isMarked(method, "org.junit.Test")))
                .toArray(Class<?>[]::new);
        Object result = call(Class.forName("org.junit.runner.JUnitCore"), "runClasses", tests);
        Map<String, String> failures = new HashMap<>();
        for (Object failure : (List<?>) call(result, "getFailures")) {
            Object test = call(failure, "getDescription");
            String name = call(test, "getClassName") + "." + call(test, "getMethodName");
            note(name, call(failure, "getException"), failures);
        }
        return Map.of("passed", Math.max(0, (int) call(result, "getRunCount") - failures.size()), "failures", failures);
    }

    private static boolean isMarked(AnnotatedElement element, String annotation) {
        return Arrays.stream(element.getAnnotations()).anyMatch(it -> it.annotationType().getName().equals(annotation));
    }

    /** Two tests of one name count as two, since bunkai tells by the count which answers were noticed. */
    private static void note(String test, Object thrown, Map<String, String> failures) {
        if (failures.putIfAbsent(test, String.valueOf(thrown)) != null) {
            note(test + "'", thrown, failures);
        }
    }

    private static Class<?> platform(String name) throws ClassNotFoundException {
        return Class.forName(PLATFORM + name);
    }

    /** With a class as the target, the method is static, or is `new`. */
    private static Object call(Object target, String method, Object... arguments) throws Exception {
        return new Expression(target, method, arguments).getValue();
    }
}
