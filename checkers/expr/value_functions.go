package expr

import (
	"cmp"
	"errors"
	"time"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/json"
)

var valueFunctions = map[string]valueFunction{
	"selects": {[]*cel.Type{cel.DynType, cel.DynType}, cel.BoolType, selects},
	"between": {[]*cel.Type{cel.StringType, cel.StringType, cel.StringType}, cel.BoolType, between},
	"seconds": {[]*cel.Type{cel.StringType}, cel.DoubleType, seconds},
	"json":    {[]*cel.Type{cel.StringType}, cel.DynType, parseJSON},
}

// selects applies a workload's selector, or a Service's plain map, to labels.
// An empty one selects nothing, as a Service's does.
func selects(args ...ref.Val) ref.Val {
	var set labels.Set
	if err := fromCEL(args[1], &set); err != nil {
		return types.WrapErr(err)
	}
	var selector metav1.LabelSelector
	if fromCEL(args[0], &selector.MatchLabels) != nil {
		selector = metav1.LabelSelector{}
		if err := fromCEL(args[0], &selector); err != nil {
			return types.WrapErr(err)
		}
	}
	parsed, err := metav1.LabelSelectorAsSelector(&selector)
	if err != nil {
		return types.WrapErr(err)
	}
	return types.Bool(!parsed.Empty() && parsed.Matches(set))
}

// between compares quantities, and includes both bounds.
func between(args ...ref.Val) ref.Val {
	amount, amountErr := resource.ParseQuantity(textOf(args[0]))
	least, leastErr := resource.ParseQuantity(textOf(args[1]))
	most, mostErr := resource.ParseQuantity(textOf(args[2]))
	if err := errors.Join(amountErr, leastErr, mostErr); err != nil {
		return types.WrapErr(err)
	}
	return types.Bool(amount.Cmp(least) >= 0 && amount.Cmp(most) <= 0)
}

// seconds reads a time such as 1m30s. It gives 0 for no text, and -1 for text that is no time.
func seconds(args ...ref.Val) ref.Val {
	length, err := time.ParseDuration(cmp.Or(textOf(args[0]), "0"))
	if err != nil {
		return types.Double(-1)
	}
	return types.Double(length.Seconds())
}

// parseJSON gives an empty map for text that is no JSON, since that text is usually the learner's.
func parseJSON(args ...ref.Val) ref.Val {
	var value any
	if json.UnmarshalCaseSensitivePreserveInts([]byte(textOf(args[0])), &value) != nil {
		value = map[string]any{}
	}
	return types.DefaultTypeAdapter.NativeToValue(value)
}
