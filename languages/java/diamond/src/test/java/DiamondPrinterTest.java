import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiamondPrinterTest {
    private final DiamondPrinter printer = new DiamondPrinter();

    @Test
    void aStandsAlone() {
        assertEquals(List.of("A"), printer.printToList('A'));
    }
}
