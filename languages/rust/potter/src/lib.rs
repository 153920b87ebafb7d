/// The lowest price, in cents, of a basket of titles numbered from 1 to 5.
pub fn lowest_price(_books: &[u32]) -> u32 {
    0
}
