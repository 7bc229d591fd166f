// Package list has the operations on slices that the study packages share.
package list

import (
	"cmp"
	"slices"
)

// Find returns the first item that matches, or else the zero value.
func Find[T any](items []T, matches func(T) bool) T {
	for _, item := range items {
		if matches(item) {
			return item
		}
	}
	var none T
	return none
}

// Filter returns a new slice of the items that match.
func Filter[T any](items []T, matches func(T) bool) []T {
	var matching []T
	for _, item := range items {
		if matches(item) {
			matching = append(matching, item)
		}
	}
	return matching
}

// SortBy keeps the order of items with equal keys.
func SortBy[T any, K cmp.Ordered](items []T, key func(T) K) {
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
}
