package bunkai.driver;

/** A value cannot be passed as it is. */
final class Unfit extends ReflectiveOperationException {
    private static final long serialVersionUID = 1L;

    private final transient Object value;
    private final transient Object wanted;

    Unfit(Object value, Object wanted) {
        this.value = value;
        this.wanted = wanted;
    }

    @Override
    public String getMessage() {
        return "cannot pass " + Json.write(value) + " to " + wanted;
    }

    /** Most are thrown only to move on to the next overload, so they must be cheap. */
    @Override
    public Throwable fillInStackTrace() {
        return this;
    }
}
