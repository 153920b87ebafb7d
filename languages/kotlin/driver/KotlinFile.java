package bunkai.driver;

import bunkai.driver.KotlinTokens.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A source file without its tests, and the names that it declares and uses. */
final class KotlinFile {
    /** Much that Kotlin 1 offered is still there, but has become an error to use. */
    static final String LENIENCE = "@file:Suppress(\"DEPRECATION_ERROR\") ";

    private static final String TEST_LIBRARIES = "(org\\.(junit|assertj|hamcrest|testng|approvaltests|spekframework"
            + "|jetbrains\\.spek|amshove|mockito)|junit|kotlin\\.test|io\\.(kotest|kotlintest|mockk)|net\\.jqwik"
            + "|assertk|strikt|com\\.(natpryce\\.hamkrest|google\\.common\\.truth))\\..*";
    private static final Set<String> TYPES = Set.of("class", "interface", "object", "typealias");
    private static final Set<String> MEMBERS = Set.of("fun", "val", "var");
    private static final Set<String> OPENINGS = Set.of("package", "import", "@", "public", "internal", "private",
            "data", "enum", "sealed", "abstract", "open", "inline", "value", "annotation", "const", "lateinit",
            "operator", "infix", "tailrec", "suspend");

    final Path path;
    final List<String> imports = new ArrayList<>();
    /** Its top-level names that another file can use. */
    final Set<String> declared = new HashSet<>();
    /** Its interfaces, and its abstract and sealed classes. */
    final Set<String> abstractions = new HashSet<>();
    final Set<String> supertypes = new HashSet<>();
    final Set<String> used = new HashSet<>();
    String packageName = "";
    /** Whether it declares an operator, which is used without its name. */
    boolean hasOperator;

    private final StringBuilder text;
    private final Set<String> testNames = new HashSet<>();

    KotlinFile(Path path, String source) {
        this.path = path;
        this.text = new StringBuilder(source);
        List<Token> tokens = KotlinTokens.of(source);
        int start = 0;
        boolean hasKeyword = false;
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            boolean isKeyword = token.depth() == 0 && isKeyword(token.text());
            boolean opens = token.depth() == 0 && token.startsLine() && (isKeyword || OPENINGS.contains(token.text()));
            if (opens && hasKeyword) {
                read(tokens.subList(start, at));
                start = at;
                hasKeyword = false;
            }
            hasKeyword |= isKeyword;
        }
        read(tokens.subList(start, tokens.size()));
        modernise(tokens);
    }

    /** With every line at its number. */
    String toCompile() {
        return (text.indexOf("@file:Suppress") < 0 ? LENIENCE : "") + text;
    }

    boolean sees(KotlinFile other, String name) {
        String prefix = other.packageName + ".";
        return packageName.equals(other.packageName) || imports.contains(prefix + "*") || imports.contains(name)
                || imports.stream().anyMatch(it -> (it + ".").startsWith(prefix + name + "."))
                || text.indexOf(prefix + name) >= 0 && !other.packageName.isEmpty();
    }

    private static boolean isKeyword(String word) {
        return TYPES.contains(word) || MEMBERS.contains(word) || "package".equals(word) || "import".equals(word);
    }

    private void read(List<Token> declaration) {
        List<String> words = declaration.stream().map(Token::text).toList();
        List<String> heading = declaration.stream().filter(it -> it.depth() == 0).map(Token::text).toList();
        String keyword = heading.stream().filter(KotlinFile::isKeyword).findFirst().orElse("");
        List<String> rest = heading.subList(heading.indexOf(keyword) + 1, heading.size());
        String dotted = rest.stream().takeWhile(it -> !"as".equals(it)).collect(Collectors.joining());
        if ("package".equals(keyword)) {
            packageName = dotted;
        } else if ("import".equals(keyword) && dotted.matches(TEST_LIBRARIES)) {
            String name = rest.get(rest.size() - 1);
            testNames.add("*".equals(name) ? "Test" : name);
            blank(declaration);
        } else if (words.stream().anyMatch(testNames::contains)) {
            blank(declaration);
        } else if ("import".equals(keyword)) {
            imports.add(dotted);
            used.addAll(words);
        } else if (!rest.isEmpty()) {
            used.addAll(words);
            declare(heading, keyword, rest);
        }
    }

    private void declare(List<String> heading, String keyword, List<String> rest) {
        boolean isFunInterface = rest.size() > 1 && "interface".equals(rest.get(0));
        boolean isType = TYPES.contains(keyword) || isFunInterface;
        String name = isType ? rest.get(isFunInterface ? 1 : 0) : nameOfMember(rest);
        List<String> modifiers = heading.subList(0, heading.indexOf(keyword));
        if (!modifiers.contains("private") && !"main".equals(name)) {
            declared.add(name);
            hasOperator |= modifiers.contains("operator");
        }
        if (isType && heading.stream().anyMatch(Set.of("interface", "abstract", "sealed")::contains)) {
            abstractions.add(name);
        }
        if (isType && rest.contains(":")) {
            supertypes.addAll(rest.subList(rest.indexOf(":"), rest.size()));
        }
    }

    /** It follows any type parameters and receiver, as in `fun <T : Any> List<T>.name(`. */
    private static String nameOfMember(List<String> rest) {
        String name = "";
        int angles = 0;
        for (String word : rest) {
            if (angles == 0 && List.of("(", ":", "=", "by", "get").contains(word) && !name.isEmpty()) {
                break;
            }
            angles += "<".equals(word) ? 1 : ">".equals(word) ? -1 : 0;
            name = ".".equals(word) ? "" : word;
        }
        return name;
    }

    /** Up to Kotlin 1.6 `max()` gave null for no items, and now it throws. A `?` after it expects the null. */
    private void modernise(List<Token> tokens) {
        for (int at = tokens.size() - 2; at > 0; at--) {
            Token name = tokens.get(at);
            boolean isOld = name.text().matches("(min|max)(By|With)?") && ".".equals(tokens.get(at - 1).text())
                    && text.charAt(name.start()) != ' ' && text.indexOf("fun " + name.text() + "(") < 0;
            Stream<Token> after = tokens.stream().skip(at + 1L).filter(it -> it.depth() <= name.depth()).skip(2);
            if (isOld && after.findFirst().filter(it -> "?".equals(it.text())).isPresent()) {
                text.insert(name.end(), "OrNull");
            }
        }
    }

    private void blank(List<Token> declaration) {
        for (int at = declaration.get(0).start(); at < declaration.get(declaration.size() - 1).end(); at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }
}
