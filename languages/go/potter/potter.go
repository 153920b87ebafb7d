// Package potter prices baskets of books.
package potter

// Cost returns the lowest price, in cents, of a basket of titles numbered from 1 to 5.
func Cost(books []int) int {
	return 0
}
