package bunkai.driver;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Gives a number, a text or a boolean the declared type, unless that would change its value. */
final class Scalars {
    private Scalars() { }

    static Object convert(Object value, Class<?> type) throws Unfit {
        Object converted = value;
        if (type.isEnum()) {
            converted = member(value, type);
        } else if (value instanceof BigDecimal number) {
            converted = number(number, boxed(type));
        } else if (value instanceof String text && text.length() == 1 && boxed(type) == Character.class) {
            converted = text.charAt(0);
        }
        if (!boxed(type).isInstance(converted)) {
            throw new Unfit(value, type.getSimpleName());
        }
        return converted;
    }

    static Class<?> boxed(Class<?> type) {
        return switch (type.getName()) {
            case "boolean" -> Boolean.class;
            case "byte" -> Byte.class;
            case "char" -> Character.class;
            case "double" -> Double.class;
            case "float" -> Float.class;
            case "int" -> Integer.class;
            case "long" -> Long.class;
            case "short" -> Short.class;
            default -> type;
        };
    }

    private static Object member(Object value, Class<?> type) {
        for (Object constant : type.getEnumConstants()) {
            Enum<?> member = (Enum<?>) constant;
            if (value instanceof String name
                    ? Types.bare(name).equals(Types.bare(member.name()))
                    : BigDecimal.valueOf(member.ordinal()).equals(value)) {
                return member;
            }
        }
        return null;
    }

    /** The first of the types that Java has for numbers which is wanted and holds the value. */
    private static Object number(BigDecimal value, Class<?> type) {
        BigInteger whole = value.toBigInteger();
        Object[] spellings = {
            whole.intValue(), whole.longValue(), whole, value.doubleValue(), value,
            whole.shortValue(), whole.byteValue(), value.floatValue(),
        };
        for (Object spelling : spellings) {
            if (type.isInstance(spelling) && isExactly(spelling, value)) {
                return spelling;
            }
        }
        return null;
    }

    private static boolean isExactly(Object spelling, BigDecimal value) {
        boolean isFinite = Double.isFinite(((Number) spelling).doubleValue());
        return isFinite && new BigDecimal(spelling.toString()).compareTo(value) == 0;
    }
}
