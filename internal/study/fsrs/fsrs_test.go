package fsrs

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

var start = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// The intervals are those in the tests of py-fsrs, the reference implementation. Where it has 0, it takes a learning step on the same day.
func TestIntervalsAreTheReferenceOnes(t *testing.T) {
	ratings := []Rating{Good, Good, Good, Good, Good, Good, Again, Again, Good, Good, Good, Good, Good}
	card, at := Card{}, start
	for i, want := range []int{0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21} {
		card = card.Review(ratings[i], at)
		if want > 0 && card.Interval() != want {
			t.Errorf("review %d: %d days, want %d", i+1, card.Interval(), want)
		}
		at = at.AddDate(0, 0, want)
	}
}

func TestRecallIsNinetyPercentAtTheStability(t *testing.T) {
	card := Card{Stability: 12, Difficulty: 5, Last: start, Rating: Good}
	if got := card.Recall(start.AddDate(0, 0, 12)); math.Abs(got-0.9) > 1e-9 {
		t.Errorf("got %v", got)
	}
}

func TestABetterRatingNeverComesBackSooner(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		card, at := Card{}, start
		for range rapid.IntRange(1, 60).Draw(t, "reviews") {
			at = at.Add(time.Duration(rapid.IntRange(-48, 9000).Draw(t, "hours")) * time.Hour) // A clock can be set back.
			for rating := Again; rating < Easy; rating++ {
				if worse, better := card.Review(rating, at), card.Review(rating+1, at); !(worse.Stability <= better.Stability) || worse.Interval() < 1 {
					t.Fatalf("after %+v: %+v and %+v", card, worse, better)
				}
			}
			card = card.Review(Rating(rapid.IntRange(1, 4).Draw(t, "rating")), at)
		}
	})
}
