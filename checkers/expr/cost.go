package expr

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
)

const (
	// costLimit bounds one evaluation, in CEL's units of about one step each. Kubernetes allows its own rules as much.
	costLimit = 1_000_000
	// callLimit bounds the bytes that one call may make or go through.
	callLimit = 32 << 20
	// maxDoublings bounds the parts of an expression that each double the work of compiling it.
	maxDoublings = 8
)

// limits returns the options that bound a program's time and memory.
func limits(env *cel.Env) []cel.ProgramOption {
	return []cel.ProgramOption{
		cel.InterruptCheckFrequency(100), cel.CostLimit(costLimit), cel.CostTracking(resultCost{}), cel.CustomDecoratorV2(limitCalls(env)),
	}
}

// resultCost charges the calls that make a new value by its size. CEL counts one step where the types
// are not known beforehand, so a few dozen doublings, or a loop of copies, would fill the memory.
type resultCost struct{}

var copying = append(strings.Fields(`replace join split format strings.quote json.encode base64.encode base64.decode
	lowerAscii upperAscii substring reverse string bytes list before podsOf replicaSetsOf env data logins json`), operators.Add)

func (resultCost) CallCost(function, _ string, _ []ref.Val, result ref.Val) *uint64 {
	sized, ok := result.(traits.Sizer)
	if !ok || !slices.Contains(copying, function) {
		return nil
	}
	size, _ := sized.Size().(types.Int)
	return new(1 + uint64(size)/10)
}

// limitCalls refuses a call that would go beyond callLimit. CEL's own cost comes too late for that: it is charged after the call.
func limitCalls(env *cel.Env) interpreter.InterpretableDecoratorV2 {
	return func(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
		call, ok := step.(interpreter.InterpretableCall)
		if !ok || callSizes[call.Function()] == nil {
			return step, nil
		}
		run, err := implementation(env, call.Function())
		if err != nil {
			return nil, err
		}
		size := callSizes[call.Function()]
		return interpreter.NewCall(call.ID(), call.Function(), call.OverloadID(), call.Args(), func(args ...ref.Val) ref.Val {
			if size(args) > callLimit {
				// This is how CEL itself ends an evaluation. An error value could be passed over by ||.
				panic(interpreter.EvalCancelledError{
					Cause:   interpreter.CostLimitExceeded,
					Message: fmt.Sprintf("a call of %s would go beyond the limit of %d MiB", strings.Trim(call.Function(), "_@"), callLimit>>20),
				})
			}
			return run(args...)
		}), nil
	}
}

// implementation finds what CEL would have called.
func implementation(env *cel.Env, function string) (functions.FunctionOp, error) {
	switch function { // CEL's planner has these built in.
	case operators.Equals:
		return func(args ...ref.Val) ref.Val { return types.Equal(args[0], args[1]) }, nil
	case operators.NotEquals:
		return func(args ...ref.Val) ref.Val { return types.Bool(types.Equal(args[0], args[1]) != types.True) }, nil
	}
	bindings, err := env.Functions()[function].Bindings()
	if err != nil {
		return nil, err
	}
	// The one with the function's own name picks among the overloads.
	at := slices.IndexFunc(bindings, func(binding *functions.Overload) bool { return binding.Operator == function })
	if at < 0 {
		return nil, fmt.Errorf("CEL has no function %s", function)
	}
	binding := bindings[at]
	return func(args ...ref.Val) ref.Val {
		switch {
		case binding.OperandTrait != 0 && !args[0].Type().HasTrait(binding.OperandTrait):
			return types.NewErr("no such overload: %s", function)
		case len(args) == 1 && binding.Unary != nil:
			return binding.Unary(args[0])
		case len(args) == 2 && binding.Binary != nil:
			return binding.Binary(args[0], args[1])
		}
		return binding.Function(args...)
	}, nil
}

// Each of these macros copies the expression before it.
var copyingMacro = regexp.MustCompile(`\bopt(Flat)?Map\b`)

// parseWithinLimits refuses an expression that could fill the memory as it is parsed, or as its types are checked.
func parseWithinLimits(env *cel.Env, text string) (*cel.Ast, error) {
	if len(copyingMacro.FindAllString(text, -1)) > maxDoublings {
		return nil, fmt.Errorf("may use optMap and optFlatMap %d times", maxDoublings)
	}
	parsed, issues := env.Parse(text)
	if issues.Err() != nil {
		return nil, errors.New(issues.Errors()[0].Message)
	}
	// Only a map whose key is not a literal can have a type twice as large as those of its parts.
	isComputed := func(entry ast.EntryExpr) bool { return entry.AsMapEntry().Key().Kind() != ast.LiteralKind }
	computedKeys := 0
	ast.PostOrderVisit(parsed.NativeRep().Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if e.Kind() == ast.MapKind && slices.ContainsFunc(e.AsMap().Entries(), isComputed) {
			computedKeys++
		}
	}))
	if computedKeys > maxDoublings {
		return nil, fmt.Errorf("may have %d maps whose keys are not literals", maxDoublings)
	}
	return parsed, nil
}
