package diamond

import (
	"slices"
	"strings"
	"testing"
)

func TestAStandsAlone(t *testing.T) {
	assertRows(t, 'A', "A")
}

func TestBHasThreeRows(t *testing.T) {
	assertRows(t, 'B',
		" A ",
		"B B",
		" A ",
	)
}

func TestCHasFiveRows(t *testing.T) {
	assertRows(t, 'C',
		"  A  ",
		" B B ",
		"C   C",
		" B B ",
		"  A  ",
	)
}

func assertRows(t *testing.T, letter byte, want ...string) {
	t.Helper()
	diamond, err := Gen(letter)
	if err != nil {
		t.Fatalf("Gen(%q) failed: %v", letter, err)
	}
	if got := strings.Split(diamond, "\n"); !slices.Equal(got, want) {
		t.Errorf("Gen(%q) has the rows %q, want %q", letter, got, want)
	}
}
