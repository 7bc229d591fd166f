package expr

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/json"

	"github.com/podschool/podschool/checkers/snapshot"
)

// A program is compiled once and runs on many snapshots. So the snapshot is a variable, under a name
// that no author can write, and a macro passes it to each function that needs it.
const clusterVariable = "@cluster"

var clusterType = cel.OpaqueType("cluster")

type clusterValue struct{ snapshot *snapshot.Snapshot }

func (clusterValue) ConvertToNative(reflect.Type) (any, error) {
	return nil, errors.ErrUnsupported
}

func (clusterValue) ConvertToType(ref.Type) ref.Val { return types.WrapErr(errors.ErrUnsupported) }

func (clusterValue) Equal(ref.Val) ref.Val { return types.False }

func (clusterValue) Type() ref.Type { return clusterType }

func (c clusterValue) Value() any { return c.snapshot }

// A valueFunction needs nothing but its arguments.
type valueFunction struct {
	args   []*cel.Type
	result *cel.Type
	call   func(args ...ref.Val) ref.Val
}

func (f valueFunction) declare(name string) cel.EnvOption {
	return cel.Function(name, cel.Overload(name, f.args, f.result, cel.FunctionBinding(f.call)))
}

// A clusterFunction looks at the snapshot.
type clusterFunction struct {
	args   []*cel.Type
	result *cel.Type
	call   func(c call) any
}

func (f clusterFunction) declare(name string) []cel.EnvOption {
	passCluster := func(factory cel.MacroExprFactory, _ ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
		return factory.NewCall(name, slices.Insert(args, 0, factory.NewIdent(clusterVariable))...), nil
	}
	run := func(args ...ref.Val) ref.Val {
		c := call{Snapshot: args[0].(clusterValue).snapshot, name: name, args: args[1:]}
		return types.DefaultTypeAdapter.NativeToValue(f.call(c))
	}
	return []cel.EnvOption{
		cel.Macros(cel.GlobalMacro(name, len(f.args), passCluster)),
		cel.Function(name, cel.Overload(name, append([]*cel.Type{clusterType}, f.args...), f.result, cel.FunctionBinding(run))),
	}
}

// A call is one use of a clusterFunction. A wrong argument is the snapshot's failure.
type call struct {
	*snapshot.Snapshot
	name string
	args []ref.Val
}

func (c call) text(i int) string { return textOf(c.args[i]) }

func (c call) fail(err error) {
	if err != nil {
		c.Fail(fmt.Errorf("in the lab's call of %s(): %w", c.name, err))
	}
}

// key is false of a name that no object can have. An expression may build one from what the learner wrote.
func (c call) key(i int) (snapshot.Key, bool) {
	key, err := snapshot.Ref(c.text(i)).Parse()
	return key, err == nil
}

// object takes an object, or its name. One that is not there is empty, so that a learner's deletion breaks no expression.
func (c call) object(i int) snapshot.Object {
	o := &unstructured.Unstructured{Object: map[string]any{}}
	switch value := c.args[i].Value().(type) {
	case string:
		if key, ok := c.key(i); ok {
			if found, exists := c.Find(key); exists {
				return found
			}
		}
	case map[string]any:
		o.Object = value
	default:
		// The expression has built this value, which may hold one part a great many times.
		if argumentsSize(c.args[i:i+1]) > callLimit {
			c.fail(fmt.Errorf("its argument goes beyond the limit of %d MiB", callLimit>>20))
			break
		}
		c.fail(fromCEL(c.args[i], &o.Object))
	}
	kind, _, _ := snapshot.FindKind(o.GetKind()) // Functions that go by the resource pass over one that is not known.
	return c.Wrap(kind.Resource, o)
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
