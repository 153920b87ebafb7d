import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.refactoringminer.rm1.GitHistoryRefactoringMinerImpl;

/** Prints what RefactoringMiner finds in each numbered folder, and how long that takes. */
final class Peer {
    private static final int WARMING_ROUNDS = 3;
    private static final int TIMED_ROUNDS = 3;

    private Peer() {
    }

    public static void main(String[] arguments) throws IOException {
        var clock = ManagementFactory.getThreadMXBean();
        var miner = new GitHistoryRefactoringMinerImpl();
        var times = new long[Integer.parseInt(arguments[0])][TIMED_ROUNDS];
        for (int round = -WARMING_ROUNDS; round < TIMED_ROUNDS; round++) {
            for (int commit = 0; commit < times.length; commit++) {
                var before = read(Path.of(arguments[1], commit + "/before"));
                var after = read(Path.of(arguments[1], commit + "/after"));
                Set<String> names = new TreeSet<>();
                long start = clock.getCurrentThreadCpuTime();
                miner.detectAtFileContents(before, after,
                    (id, found) -> found.forEach(it -> names.add(it.getRefactoringType().name())));
                times[commit][Math.max(round, 0)] = clock.getCurrentThreadCpuTime() - start;
                if (round == TIMED_ROUNDS - 1) {
                    Arrays.sort(times[commit]);
                    System.out.printf("found %d %s %n", times[commit][TIMED_ROUNDS / 2], String.join(" ", names));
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
