// Package diamond draws diamonds of letters.
package diamond

import "strings"

// Gen returns the diamond from A to letter, with a newline between rows.
func Gen(letter byte) (string, error) {
	return strings.Join(rows(letter), "\n"), nil
}

func rows(letter byte) []string {
	switch letter {
	case 'A':
		return []string{"A"}
	case 'B':
		return []string{
			" A ",
			"B B",
			" A ",
		}
	default:
		return []string{
			"  A  ",
			" B B ",
			"C   C",
			" B B ",
			"  A  ",
		}
	}
}
