package expr

import (
	"regexp"
	"strings"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

const (
	// valueOverhead is about what a value takes besides its text.
	valueOverhead = 32
	typicalObject = 4 << 10
	maxPattern    = 4 << 10
)

// callSizes estimates the work of each function that can do far more of it than its arguments cost to make.
var callSizes = map[string]func(args []ref.Val) int{
	operators.Equals: comparisonSize, operators.NotEquals: comparisonSize, operators.In: membershipSize,
	"format": argumentsSize, "json.encode": argumentsSize, "selects": argumentsSize,
	"indexOf": searchSize, "lastIndexOf": searchSize, "quantity": quantitySize, "isQuantity": quantitySize, "between": quantitySize,
	"json": func(args []ref.Val) int { return len(textOf(args[0])) * valueOverhead },
	"replace": func(args []ref.Val) int {
		count := strings.Count(textOf(args[0]), textOf(args[1]))
		return len(textOf(args[0])) + count*len(textOf(args[2]))
	},
	"split": func(args []ref.Val) int { return strings.Count(textOf(args[0]), textOf(args[1])) * valueOverhead },
	"join": func(args []ref.Val) int {
		separator := textOf(args[len(args)-1])
		return argumentsSize(args) + lengthOf(args[0])*len(separator)
	},
	"matches": func(args []ref.Val) int {
		if len(textOf(args[1])) > maxPattern { // A repeat makes the compiled pattern up to 1,000 times as large.
			return callLimit + 1
		}
		return searchSize(args)
	},
}

// textOf is empty for any other type, which the call itself refuses.
func textOf(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}

// lengthOf is 0 for anything but a list.
func lengthOf(value ref.Val) int {
	list, ok := value.(traits.Lister)
	if !ok {
		return 0
	}
	length, _ := list.Size().(types.Int)
	return int(length)
}

func searchSize(args []ref.Val) int { return len(textOf(args[0])) * len(textOf(args[1])) }

// hugeQuantity matches a number that Kubernetes would work out to its last digit.
var hugeQuantity = regexp.MustCompile(`[eE][+-]?\d{4}|\d{100}`)

func quantitySize(args []ref.Val) int {
	for _, arg := range args {
		if hugeQuantity.MatchString(textOf(arg)) {
			return callLimit + 1
		}
	}
	return 0
}

// comparisonSize is the size of the smaller side. One of the cluster's objects is never large, and is compared too often to measure.
func comparisonSize(args []ref.Val) int {
	if mapper, ok := args[0].(traits.Mapper); ok {
		if _, isObject := mapper.Value().(map[string]any); isObject {
			return typicalObject
		}
	}
	if left := argumentsSize(args[:1]); left <= callLimit {
		return left
	}
	return argumentsSize(args[1:])
}

func membershipSize(args []ref.Val) int {
	if size := comparisonSize(args) * lengthOf(args[1]); size <= callLimit {
		return size
	}
	return argumentsSize(args[1:])
}

// argumentsSize counts a value as often as it occurs, since a list may hold one value many times. It stops just beyond callLimit.
func argumentsSize(args []ref.Val) (size int) {
	var add func(value ref.Val)
	add = func(value ref.Val) {
		size += valueOverhead
		switch value := value.(type) {
		case types.String:
			size += len(value)
		case types.Bytes:
			size += len(value)
		case *types.Optional:
			if value.HasValue() {
				add(value.GetValue())
			}
		case traits.Iterable:
			mapper, isMap := value.(traits.Mapper)
			for items := value.Iterator(); size <= callLimit && items.HasNext() == types.True; {
				item := items.Next()
				add(item)
				if isMap {
					add(mapper.Get(item))
				}
			}
		}
	}
	for _, arg := range args {
		add(arg)
	}
	return size
}
