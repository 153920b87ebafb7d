import java.util.List;

class BookStore {
    /** The lowest price, in euros, of a basket of titles numbered from 1 to 5. */
    double calculateBasketCost(List<Integer> books) {
        return 0;
    }
}
