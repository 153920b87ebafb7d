package bunkai.driver;

import java.util.ArrayList;
import java.util.List;

/** Cuts Kotlin into words and signs, which is enough to tell which files need each other. */
final class KotlinTokens {
    /** `depth` is the number of brackets around it. */
    record Token(String text, int start, int depth, boolean startsLine) {
        int end() {
            return start + text.length();
        }
    }

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private boolean isOnANewLine = true;

    private KotlinTokens(String source) {
        this.source = source;
    }

    /** Without comments and the text of strings, but with the code of their templates. */
    static List<Token> of(String source) {
        KotlinTokens reader = new KotlinTokens(source);
        while (reader.position < source.length()) {
            reader.code(0);
        }
        return reader.tokens;
    }

    /** Reads up to a bracket that closes none of its own. */
    private void code(int base) {
        int depth = base;
        while (position < source.length() && depth >= base) {
            int start = position;
            char letter = source.charAt(position);
            if (skip("//")) {
                skipPast("\n");
                isOnANewLine = true;
            } else if (skip("/*")) {
                comment();
            } else if (skip("\"\"\"") || skip("\"")) {
                string(source.substring(start, position), depth);
            } else if (skip("'")) {
                position += source.startsWith("\\", position) ? 2 : 1;
                skipPast("'");
            } else if (Character.isWhitespace(letter) || letter == ';') {
                isOnANewLine |= letter == '\n' || letter == ';';
                position++;
            } else {
                depth -= ")]}".indexOf(letter) < 0 ? 0 : 1;
                word(Math.max(base, depth));
                depth += "([{".indexOf(letter) < 0 ? 0 : 1;
            }
        }
    }

    private void word(int depth) {
        int start = position;
        if (skip("`")) {
            skipPast("`");
        } else if (Character.isJavaIdentifierPart(source.charAt(position++))) {
            while (position < source.length() && Character.isJavaIdentifierPart(source.charAt(position))) {
                position++;
            }
        }
        tokens.add(new Token(source.substring(start, position), start, depth, isOnANewLine));
        isOnANewLine = false;
    }

    private void string(String quote, int depth) {
        isOnANewLine = false;
        while (position < source.length() && !skip(quote)) {
            if (skip("${")) {
                code(depth + 1);
            } else if (skip("$")) {
                if (position < source.length() && Character.isLetter(source.charAt(position))) {
                    word(depth + 1);
                }
            } else {
                position += quote.length() == 1 && source.charAt(position) == '\\' ? 2 : 1;
            }
        }
        while (quote.length() > 1 && source.startsWith("\"", position)) {
            position++;
        }
    }

    private void comment() {
        for (int open = 1; open > 0 && position < source.length();) {
            if (skip("/*")) {
                open++;
            } else if (skip("*/")) {
                open--;
            } else {
                position++;
            }
        }
    }

    private boolean skip(String text) {
        boolean isThere = source.startsWith(text, position);
        position += isThere ? text.length() : 0;
        return isThere;
    }

    private void skipPast(String text) {
        int found = source.indexOf(text, position);
        position = found < 0 ? source.length() : found + text.length();
    }
}
