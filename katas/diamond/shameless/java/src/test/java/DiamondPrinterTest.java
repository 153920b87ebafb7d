import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiamondPrinterTest {
    private final DiamondPrinter printer = new DiamondPrinter();

    @Test
    void aStandsAlone() {
        assertEquals(List.of("A"), printer.printToList('A'));
    }

    @Test
    void bHasThreeRows() {
        var expected = List.of(
                " A ",
                "B B",
                " A ");
        assertEquals(expected, printer.printToList('B'));
    }

    @Test
    void cHasFiveRows() {
        var expected = List.of(
                "  A  ",
                " B B ",
                "C   C",
                " B B ",
                "  A  ");
        assertEquals(expected, printer.printToList('C'));
    }
}
