import java.util.List;

class DiamondPrinter {
    List<String> printToList(char letter) {
        return List.of();
    }
}
