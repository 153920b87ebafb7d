package bunkai.driver;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The steps of one request, taken in order. */
final class Request {
    private static final String STATE = "(state)";

    private final Listing listing;
    private final Arguments arguments;
    private final List<Object> passed = new ArrayList<>();
    private Object receiver;
    private Object result;

    Request(Listing listing) {
        this.listing = listing;
        this.arguments = new Arguments(listing);
    }

    Object answer(List<?> steps) throws ReflectiveOperationException {
        for (int index = 0; index < steps.size(); index++) {
            String name = (String) ((List<?>) steps.get(index)).get(0);
            List<?> values = (List<?>) ((List<?>) steps.get(index)).get(1);
            if (STATE.equals(name)) {
                return state();
            } else if (index == 0) {
                start(name, values);
            } else {
                send(name, values);
            }
        }
        return Results.plain(result);
    }

    private void start(String name, List<?> values) throws ReflectiveOperationException {
        String[] parts = name.split("\\.");
        Class<?> file = listing.fileWith(name).orElse(null);
        if (file != null) {
            result = invoke(file, null, name, values);
        } else if (parts.length == 1) {
            Construction.Made made = arguments.construction().subject(values, listing.classNamed(name));
            passed.addAll(made.arguments());
            receiver = made.object();
            result = receiver;
        } else {
            Class<?> type = listing.classNamed(parts[0]);
            result = invoke(type, Dialect.CURRENT.instanceOf(type), parts[1], values);
        }
    }

    private void send(String name, List<?> values) throws ReflectiveOperationException {
        if (receiver == null) {
            receiver = result;
        }
        result = invoke(receiver.getClass(), receiver, name, values);
        if (receiver.getClass().isInstance(result)) {
            receiver = result;
        }
    }

    /** Calls the first overload that the values fit. */
    private Object invoke(Class<?> type, Object target, String name, List<?> values)
            throws ReflectiveOperationException {
        Unfit refusal = new Unfit(values, name);
        for (Method method : Types.methodsOf(type)) {
            if (Dialect.CURRENT.nameOf(method).equals(name) && (target != null || Types.isStatic(method))) {
                try {
                    Object[] fitted = arguments.fit(values, method);
                    Arrays.stream(fitted).filter(it -> it != Dialect.OMITTED).forEach(passed::add);
                    return Types.call(method, target, fitted);
                } catch (Unfit unfit) {
                    refusal = unfit;
                }
            }
        }
        throw refusal;
    }

    private Map<String, Object> state() throws IllegalAccessException {
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("(value)", Results.plain(result));
        List<Object> given = new ArrayList<>();
        for (Object argument : passed) {
            given.add(Results.plain(argument));
        }
        state.put("(arguments)", given);
        state.put("(object)", Results.plain(receiver));
        return state;
    }
}
