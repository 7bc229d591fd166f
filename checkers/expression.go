package checkers

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apiserver/pkg/cel/library"
	"sigs.k8s.io/json"

	"github.com/podschool/podschool/internal/tomlfile"
)

// An expression is a CEL program over one value, which it calls self.
type expression[T bool | string] string

// environment binds list() and before() to s, which may be nil if no program is run.
func environment(s *scene) (*cel.Env, error) {
	lister := func(name string, list func(s *scene, resource, namespace string) []object) cel.EnvOption {
		return cel.Function(name, cel.Overload(name, []*cel.Type{cel.StringType, cel.StringType}, cel.ListType(cel.DynType),
			cel.BinaryBinding(func(resource, namespace ref.Val) ref.Val {
				var values []map[string]any
				for _, o := range list(s, string(resource.(types.String)), string(namespace.(types.String))) {
					values = append(values, o.Object)
				}
				return types.DefaultTypeAdapter.NativeToValue(values)
			})))
	}
	return cel.NewEnv(
		cel.Variable("self", cel.DynType), cel.OptionalTypes(), ext.Strings(), ext.TwoVarComprehensions(), ext.Bindings(), ext.Encoders(), library.Quantity(),
		lister("list", (*scene).list), lister("before", (*scene).before),
		cel.Function("selects", cel.Overload("selects", []*cel.Type{cel.DynType, cel.DynType}, cel.BoolType, cel.BinaryBinding(selects))),
	)
}

var recall = regexp.MustCompile(`\bbefore\(\s*["']([^"']+)["']\s*,\s*["']([^"']*)["']\s*\)`)

// recalls lists what the expression asks of before().
func (e expression[T]) recalls() (all []listing) {
	for _, call := range recall.FindAllStringSubmatch(string(e), -1) {
		all = append(all, listing{call[1], call[2]})
	}
	return all
}

// An environment is slow to make, so validation shares one.
var validationEnvironment = sync.OnceValues(func() (*cel.Env, error) { return environment(nil) })

func (e expression[T]) compile(in func() (*cel.Env, error)) (cel.Program, error) {
	env, err := in()
	if err != nil {
		return nil, err
	}
	parsed, err := parseWithinLimits(env, string(e))
	if err != nil {
		return nil, err
	}
	ast, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, errors.New(issues.Errors()[0].Message)
	}
	wanted := reflect.TypeFor[T]().Name()
	if got := ast.OutputType(); got != cel.DynType && got.TypeName() != wanted {
		return nil, fmt.Errorf("gives %s, and must give %s", got, wanted)
	}
	return env.Program(ast, limits(env)...)
}

// validate accepts an expression that is not given.
func (e expression[T]) validate(file *tomlfile.File, path string) {
	if e == "" {
		return
	}
	if _, err := e.compile(validationEnvironment); err != nil {
		file.Reject(path, err.Error())
	}
}

// in returns the expression as a function, whose failures go to s.err.
func (e expression[T]) in(s *scene) func(self map[string]any) T {
	program, err := e.compile(s.environment)
	s.fail(err)
	return func(self map[string]any) (result T) {
		if program == nil {
			return result
		}
		value, _, err := program.ContextEval(s.ctx, map[string]any{"self": self})
		if err == nil {
			var ok bool
			result, ok = value.Value().(T)
			if !ok {
				err = fmt.Errorf("it gave %s", value.Type().TypeName())
			}
		}
		if err != nil {
			s.fail(fmt.Errorf("the lab's expression `%s` failed: %w", strings.TrimSpace(string(e)), err))
		}
		return result
	}
}

// selects applies a workload's selector, or a Service's plain map, to labels.
// An empty one selects nothing, as a Service's does.
func selects(selectorValue, labelsValue ref.Val) ref.Val {
	var set labels.Set
	var selector metav1.LabelSelector
	if err := fromCEL(labelsValue, &set); err != nil {
		return types.WrapErr(err)
	}
	if fromCEL(selectorValue, &selector.MatchLabels) != nil {
		selector = metav1.LabelSelector{}
		if err := fromCEL(selectorValue, &selector); err != nil {
			return types.WrapErr(err)
		}
	}
	parsed, err := metav1.LabelSelectorAsSelector(&selector)
	if err != nil {
		return types.WrapErr(err)
	}
	return types.Bool(!parsed.Empty() && parsed.Matches(set))
}

func fromCEL[T any](value ref.Val, target *T) error {
	native, err := value.ConvertToNative(reflect.TypeFor[*structpb.Value]())
	if err != nil {
		return err
	}
	encoded, err := protojson.Marshal(native.(*structpb.Value))
	if err != nil {
		return err
	}
	return json.UnmarshalCaseSensitivePreserveInts(encoded, target)
}
