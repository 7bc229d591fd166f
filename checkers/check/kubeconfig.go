package check

import (
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/tomlfile"
)

var contextElsewhere = diagnose.Define(diagnose.Mechanism{
	ID:      "context-points-elsewhere",
	Gist:    "a context in the wrong namespace",
	Section: "namespaces/which-namespace-wins",
	Why:     "With no namespace in the command or the manifest, kubectl takes that of the current context, and otherwise default.",
})

// Kubeconfig wants the learner's current context to lead to a namespace of the lab's cluster.
type Kubeconfig struct {
	Namespace string `toml:"namespace"`
}

func (c Kubeconfig) Validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", c.Namespace)
}

func (c Kubeconfig) Judge(in *Input) *Failure {
	namespace, err := in.Cluster.LearnerNamespace()
	if err == nil && namespace == c.Namespace {
		return nil
	}
	observed := "the current context has the namespace " + namespace
	if err != nil {
		observed = err.Error()
	}
	return &Failure{
		Expected: "kubectl goes to namespace " + c.Namespace + " unless told otherwise",
		Observed: observed,
		Causes:   contextElsewhere.Found(diagnose.Kubectl("", "config", "get-contexts"), "in the lab's kubeconfig, %s", observed),
	}
}
