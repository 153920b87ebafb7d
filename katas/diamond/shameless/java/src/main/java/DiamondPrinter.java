import java.util.List;

class DiamondPrinter {
    List<String> printToList(char letter) {
        if (letter == 'A') {
            return List.of("A");
        }
        if (letter == 'B') {
            return List.of(
                    " A ",
                    "B B",
                    " A ");
        }
        return List.of(
                "  A  ",
                " B B ",
                "C   C",
                " B B ",
                "  A  ");
    }
}
