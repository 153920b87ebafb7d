package bunkai.driver;

import java.util.List;

/** One way to make a value, which throws {@link Unfit} if it does not apply. */
interface Attempt<T> {
    T run() throws ReflectiveOperationException;

    static <T> T first(List<Attempt<T>> attempts, Unfit refusal) throws ReflectiveOperationException {
        for (Attempt<T> attempt : attempts) {
            try {
                return attempt.run();
            } catch (Unfit unsuitable) {
                continue;
            }
        }
        throw refusal;
    }
}
