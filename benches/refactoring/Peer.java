import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.refactoringminer.rm1.GitHistoryRefactoringMinerImpl;

/** Prints what RefactoringMiner finds in each numbered folder, and how long that takes. */
final class Peer {
    private static final int WARMING_ROUNDS = 3;

    private Peer() {
    }

    public static void main(String[] arguments) throws IOException {
        var clock = ManagementFactory.getThreadMXBean();
        var miner = new GitHistoryRefactoringMinerImpl();
        for (int round = 0; round <= WARMING_ROUNDS; round++) {
            for (int commit = 0; commit < Integer.parseInt(arguments[0]); commit++) {
                var before = read(Path.of(arguments[1], commit + "/before"));
                var after = read(Path.of(arguments[1], commit + "/after"));
                Set<String> names = new TreeSet<>();
                long start = clock.getCurrentThreadCpuTime();
                try {
                    miner.detectAtFileContents(before, after,
                        (id, found) -> found.forEach(it -> names.add(it.getRefactoringType().name())));
                } catch (RuntimeException failure) {
                    names.add("FAILED");
                }
                long time = clock.getCurrentThreadCpuTime() - start;
                if (round == WARMING_ROUNDS) {
                    System.out.printf("found %d %s %n", time, String.join(" ", names));
                }
            }
        }
    }

    private static Map<String, String> read(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (var paths = Files.walk(folder)) {
            for (var path : paths.filter(Files::isRegularFile).toList()) {
                texts.put(folder.relativize(path).toString(), Files.readString(path));
            }
        }
        return texts;
    }
}
