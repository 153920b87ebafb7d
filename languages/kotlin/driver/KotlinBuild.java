package bunkai.driver;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles a copy of a Kotlin solution, with the neighbours that it needs and without its tests. */
public final class KotlinBuild {
    /** A solution may lie in a home folder, all of which is not its project. */
    private static final int MOST_ENTRIES = 5000;
    private static final String HOME = "logging: using kotlin home directory ";
    private static final List<String> LIBRARIES = List.of("lib/kotlin-stdlib.jar", "lib/kotlin-reflect.jar");

    /** The nearest to the solution come first, and are preferred where two declare one name. */
    private final List<KotlinFile> neighbours = new ArrayList<>();
    private final List<KotlinFile> needed = new ArrayList<>();

    private KotlinBuild(Path file, Path project) throws IOException {
        needed.add(new KotlinFile(file, Files.readString(Path.of("source.txt"))));
        Queue<File> entries = new LinkedList<>(List.of(project.toFile()));
        for (int seen = 0; seen < MOST_ENTRIES && !entries.isEmpty(); seen++) {
            File entry = entries.remove();
            Stream.ofNullable(entry.listFiles(it -> !it.getName().matches("\\..*|build|target|node_modules")))
                    .flatMap(Stream::of).sorted().forEach(entries::add);
            if (entry.getName().endsWith(".kt") && entry.isFile() && !Files.isSameFile(entry.toPath(), file)) {
                String source = new String(Files.readAllBytes(entry.toPath()), StandardCharsets.UTF_8);
                neighbours.add(new KotlinFile(entry.toPath(), source.replace("\ufeff", "")));
            }
        }
        neighbours.sort(Comparator.comparing(it -> file.relativize(it.path).getNameCount()));
    }

    /**
     * Leaves the solution in `classes`, and Kotlin's library in `lib`.
     *
     * @param arguments the compiler, the solution's file, and the top folder of its project
     * @throws IOException if a file cannot be read or written
     * @throws InterruptedException if the judge has gone
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        KotlinBuild build = new KotlinBuild(Path.of(arguments[1]), Path.of(arguments[2]));
        for (int at = 0; at < build.needed.size(); at++) {
            build.addWhatIsNeededBy(build.needed.get(at));
        }
        System.exit(build.compile(arguments[0]));
    }

    private void addWhatIsNeededBy(KotlinFile file) {
        KotlinFile solution = needed.get(0);
        for (KotlinFile other : neighbours) {
            boolean isUsed = other.declared.stream()
                    .anyMatch(name -> (file.used.contains(name) || other.hasOperator) && file.sees(other, name));
            // The classes behind an interface may be collaborators, unless the solution is one of them.
            boolean isHeir = !isTest(other) && missingLibraryOf(other).isEmpty() && file.abstractions.stream()
                    .anyMatch(it -> other.supertypes.contains(it) && other.sees(file, it)
                            && !solution.supertypes.contains(it));
            if ((isUsed || isHeir) && !needed.contains(other) && needed.stream().noneMatch(it -> clash(it, other))) {
                needed.add(other);
            }
        }
    }

    /** Functions may be overloaded, so only the names of types count, unless all are the same. */
    private static boolean clash(KotlinFile one, KotlinFile other) {
        boolean shareAType = one.declared.stream()
                .anyMatch(name -> name.matches("\\p{Lu}.*") && other.declared.contains(name));
        boolean addsNothing = !other.hasOperator && one.declared.containsAll(other.declared);
        return one.packageName.equals(other.packageName) && (shareAType || addsNothing);
    }

    private static boolean isTest(KotlinFile file) {
        return file.path.toString().replace('\\', '/').matches(".*(/src/\\w*[tT]est/.*|(Test|Spec)s?\\.kt)");
    }

    private Optional<String> missingLibraryOf(KotlinFile file) {
        List<String> known = new ArrayList<>(List.of("java", "javax", "kotlin"));
        Stream.concat(needed.stream(), neighbours.stream())
                .forEach(it -> known.addAll(it.packageName.isEmpty() ? it.declared : List.of(it.packageName)));
        return file.imports.stream().filter(it -> known.stream().noneMatch(own -> (it + ".").startsWith(own + ".")))
                .findFirst();
    }

    private int compile(String compiler) throws IOException, InterruptedException {
        for (int at = 0; at < needed.size(); at++) {
            Path folder = Files.createDirectories(Path.of("src", String.valueOf(at)));
            String name = needed.get(at).path.getFileName().toString().replaceFirst("(?i)\\.kt$", ".kt");
            Files.writeString(folder.resolve(name), needed.get(at).toCompile());
        }
        List<String> command = new ArrayList<>(List.of(compiler));
        Collections.addAll(command, "src", "-d", "classes", "-java-parameters", "-nowarn", "-verbose");
        Optional.ofNullable(System.getenv("CLASSPATH")).ifPresent(it -> Collections.addAll(command, "-cp", it));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putIfAbsent("JAVA_OPTS", "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = builder.start();
        List<String> said = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            explain(said);
            return 1;
        }
        // Only the compiler knows where it is installed, since the command may be a launcher.
        Path home = said.stream().filter(it -> it.toLowerCase(Locale.ROOT).startsWith(HOME)).findFirst()
                .map(it -> Path.of(it.substring(HOME.length())))
                .orElse(Path.of(compiler).toRealPath().resolve("../..").normalize());
        Files.createDirectories(Path.of("classes"));
        Files.createDirectories(Path.of("lib"));
        for (String library : LIBRARIES) {
            Files.copy(home.resolve(library), Path.of(library));
        }
        return 0;
    }

    private void explain(List<String> said) {
        needed.stream().flatMap(it -> missingLibraryOf(it).stream()).findFirst()
                .filter(it -> said.stream().anyMatch(line -> line.contains("import " + it)))
                .ifPresent(it -> System.out.println(
                        "If " + it + " is in a library, name its jar file in the environment variable CLASSPATH."));
        String errors = said.stream().filter(it -> !it.startsWith("logging: ")).collect(Collectors.joining("\n"));
        // The learner wrote neither the copy's folder nor the start of its first line.
        String added = Pattern.quote(KotlinFile.LENIENCE) + "(.*\n) {" + KotlinFile.LENIENCE.length() + "}";
        System.out.println(errors.replaceAll("(?m)^src[/\\\\]\\d+[/\\\\]", "").replaceAll(added, "$1"));
    }
}
