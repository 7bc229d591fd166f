package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

var immutableReplaced = Define(Mechanism{
	ID:      "immutable-config-replaced",
	Gist:    "an immutable ConfigMap or Secret that was replaced under the same name",
	Section: "config/changing-a-setting",
	Why: "A kubelet stops watching an immutable ConfigMap or Secret, and keeps its copy while any pod on its node uses that name. " +
		"So even a new pod there can get the content of one that was deleted.",
})

// A readFunc runs a command that only reads, in one container. The image may lack that command, so an error means nothing.
type readFunc func(command ...string) ([]byte, error)

// OutdatedValues finds containers that report no error, and that hold another value than their ConfigMap or Secret does.
func (d *Diagnoser) OutdatedValues(pods []snapshot.Object) []Cause {
	if !d.canTry() {
		return nil
	}
	return d.findOutdated(pods, probe.ExecOn(d.Cluster))
}

// findOutdated reads the oldest pod of each workload, which is the most likely to have missed a change.
func (d *Diagnoser) findOutdated(pods []snapshot.Object, exec probe.ExecFunc) []Cause {
	current := filter(pods, func(o snapshot.Object) bool { return o.IsReady() && !o.Superseded() })
	oldestFirst := slices.SortedStableFunc(slices.Values(current), func(a, b snapshot.Object) int {
		return a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time)
	})
	var causes []Cause
	for _, o := range oneOfEachWorkload(oldestFirst) {
		pod := o.Pod()
		for _, c := range snapshot.ReportedContainers(pod) {
			if c.Status.State.Running == nil {
				continue
			}
			s := d.suspect(o, pod, c)
			read := func(command ...string) ([]byte, error) {
				return exec(d.Ctx, pod.Namespace, pod.Name, c.Name, command...)
			}
			causes = append(causes, firstFound(
				func() []Cause { return s.outdatedVariable(read) },
				func() []Cause { return s.outdatedFile(read) },
			)...)
		}
	}
	return causes
}

// outdatedAmong takes one object, or all the objects of a namespace or a cluster.
func (d *Diagnoser) outdatedAmong(examined []snapshot.Object) []Cause {
	return d.OutdatedValues(filter(examined, func(o snapshot.Object) bool { return o.Resource == snapshot.Pods }))
}

func (s *suspect) outdatedVariable(read readFunc) []Cause {
	var environment string // read at most once, and only if needed
	for _, name := range slices.Sorted(maps.Keys(s.env)) {
		variable := s.env[name]
		source, exists := s.sourceOf(variable)
		if !exists || !s.mayHaveMissed(source) {
			continue
		}
		if environment == "" {
			output, err := read("printenv")
			if err != nil {
				return nil
			}
			environment = "\n" + string(output)
		}
		// A key that was only added since is not yet an old value.
		assignment := "\n" + name + "="
		if strings.Contains(environment, assignment) && !strings.Contains(environment, assignment+variable.Value+"\n") {
			return s.explainOutdated(name, source)
		}
	}
	return nil
}

// outdatedFile looks only at subPath mounts, since the kubelet soon updates any other file.
func (s *suspect) outdatedFile(read readFunc) []Cause {
	for _, m := range mountsOf(s.pod, s.container.Container) {
		file, isFile := s.mountedFiles()[m.MountPath]
		if !isFile || !s.mayHaveMissed(file.source) {
			continue
		}
		content, err := read("cat", m.MountPath)
		if err == nil && string(content) != file.content {
			return s.explainOutdated(m.MountPath+", which it mounts with subPath,", file.source)
		}
	}
	return nil
}

// mayHaveMissed keeps the diagnosis out of a container whose source has not changed.
func (s *suspect) mayHaveMissed(source snapshot.Object) bool {
	return !lastWrite(source).Before(s.startTime()) || s.workloadPredates(source)
}

func lastWrite(source snapshot.Object) time.Time {
	created := source.GetCreationTimestamp().Time
	if edited := lastEditOfData(source); edited.After(created) {
		return edited
	}
	return created
}

func (s *suspect) startTime() time.Time { return s.container.Status.State.Running.StartedAt.Time }

func (s *suspect) workloadPredates(source snapshot.Object) bool {
	return source.GetCreationTimestamp().After(s.object.TopOwner().GetCreationTimestamp().Time)
}

func (s *suspect) explainOutdated(what string, source snapshot.Object) []Cause {
	differs := fmt.Sprintf("in %s, %s differs from the value in %s", s, what, source)
	written := lastWrite(source)
	switch {
	case source.Object["immutable"] == true && s.workloadPredates(source):
		return immutableReplaced.Found(GetYAML(source), "%s, which is immutable, and newer than %s", differs, s.object.TopOwner())
	case written.After(s.startTime()):
		return valueOutdated.Found(Describe(source), "%s, which was written after the container started", differs)
	case written.Equal(s.startTime()): // These times are in whole seconds, so either may have come first.
		return valueOutdated.Found(Describe(source), "%s, which was written in the second in which the container started", differs)
	}
	// The kubelet gave a new container an old copy, so the object that had this name before was immutable.
	return immutableReplaced.Found(GetYAML(source), "%s, which is newer than %s, though the container started after it was written", differs, s.object.TopOwner())
}
