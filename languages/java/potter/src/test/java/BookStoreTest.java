import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class BookStoreTest {
    private static final double TOLERANCE = 0.001;

    private final BookStore store = new BookStore();

    @Test
    void oneBookCostsEightEuros() {
        assertEquals(8.00, store.calculateBasketCost(List.of(1)), TOLERANCE);
    }
}
