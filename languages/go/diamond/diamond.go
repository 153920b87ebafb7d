// Package diamond draws diamonds of letters.
package diamond

// Gen returns the diamond from A to letter, with a newline between rows.
func Gen(letter byte) (string, error) {
	return "", nil
}
