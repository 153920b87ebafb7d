package bunkai.driver;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** As much JSON as the judge speaks. Its requests hold no spaces, and every number is a BigDecimal. */
final class Json {
    private final String text;
    private int position;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        return new Json(text).value();
    }

    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner fields = new StringJoiner(",", "{", "}");
            ((Map<?, ?>) value).forEach((key, item) -> fields.add(quoted(key) + ":" + write(item)));
            return fields.toString();
        }
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            ((List<?>) value).forEach(item -> items.add(write(item)));
            return items.toString();
        }
        return value instanceof String ? quoted(value) : String.valueOf(value);
    }

    private static String quoted(Object value) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char character : String.valueOf(value).toCharArray()) {
            if (character < ' ' || character == '"' || character == '\\') {
                quoted.append(String.format("\\u%04x", (int) character));
            } else {
                quoted.append(character);
            }
        }
        return quoted.append('"').toString();
    }

    private Object value() {
        if (skip('[')) {
            List<Object> items = new ArrayList<>();
            while (!skip(']')) {
                skip(',');
                items.add(value());
            }
            return items;
        }
        if (skip('{')) {
            Map<Object, Object> fields = new LinkedHashMap<>();
            while (!skip('}')) {
                skip(',');
                Object key = value();
                skip(':');
                fields.put(key, value());
            }
            return fields;
        }
        return skip('"') ? string() : word();
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!skip('"')) {
            string.append(skip('\\') ? escaped() : text.charAt(position++));
        }
        // Equal literals in a test are one object, so a solution that compares with == passes its tests.
        return string.toString().intern();
    }

    private char escaped() {
        char letter = text.charAt(position++);
        if (letter == 'u') {
            position += 4;
            return (char) Integer.parseInt(text, position - 4, position, 16);
        }
        int control = "bfnrt".indexOf(letter);
        return control < 0 ? letter : "\b\f\n\r\t".charAt(control);
    }

    private Object word() {
        int start = position;
        while (",]}".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        String word = text.substring(start, position);
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> new BigDecimal(word);
        };
    }

    private boolean skip(char expected) {
        boolean found = text.charAt(position) == expected;
        if (found) {
            position++;
        }
        return found;
    }
}
