package potter

import "testing"

func TestOneBookCostsEightEuros(t *testing.T) {
	assertCost(t, []int{1}, 800)
}

func assertCost(t *testing.T, books []int, want int) {
	t.Helper()
	if got := Cost(books); got != want {
		t.Errorf("Cost(%v) = %d, want %d", books, got, want)
	}
}
