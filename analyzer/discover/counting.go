package discover

import (
	"cmp"
	"slices"
)

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// commonest returns the key that most items have. Of equals, the first to get there wins.
func commonest[T any](items []T, key func(T) string) string {
	counts, best, most := map[string]int{}, "", 0
	for _, item := range items {
		k := key(item)
		if counts[k]++; counts[k] > most {
			best, most = k, counts[k]
		}
	}
	return best
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func largest(lists []*list, n int) []*list {
	slices.SortStableFunc(lists, func(a, b *list) int { return cmp.Compare(b.size(), a.size()) })
	return lists[:min(len(lists), n)]
}
