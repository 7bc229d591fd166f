package check

import (
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/tomlfile"
)

// requireObjects rejects a Ref that does not parse. It allows a wildcard.
func requireObjects(file *tomlfile.File, path string, ref snapshot.Ref) (snapshot.Key, bool) {
	if ref == "" {
		file.Require(path, "")
		return snapshot.Key{}, false
	}
	key, err := ref.Parse()
	if err != nil {
		file.Reject(path, err.Error())
	}
	return key, err == nil
}

func requireObject(file *tomlfile.File, path string, ref snapshot.Ref) (snapshot.Key, bool) {
	key, ok := requireObjects(file, path, ref)
	if ok && key.Name == snapshot.AnyName {
		file.Reject(path, "must name one object")
		return key, false
	}
	return key, ok
}

// RequireWorkload rejects a Ref that names no Deployment, StatefulSet or DaemonSet.
func RequireWorkload(file *tomlfile.File, path string, ref snapshot.Ref) {
	key, ok := requireObject(file, path, ref)
	if ok && !snapshot.IsWorkload(key.Kind.Resource) {
		file.Reject(path, `must name a Deployment, a StatefulSet or a DaemonSet, such as "shop/deployment/web"`)
	}
}

// requireAmong rejects each value that is not a known one, and suggests the nearest.
func requireAmong(file *tomlfile.File, path, what string, values, known []string) {
	for _, value := range values {
		if !slices.Contains(known, value) {
			file.Reject(path, suggest.Unknown(what, value, known).Error())
		}
	}
}

func rejectNegative(file *tomlfile.File, path string, value int) {
	if value < 0 {
		file.Reject(path, "cannot be negative")
	}
}

// An Amount is a quantity of CPU or memory, such as "100m". The empty one is not given.
type Amount string

var plainAmount = regexp.MustCompile(`^\d{1,15}(\.\d{1,9})?(m|k|Ki|M|Mi|G|Gi|T|Ti)?$`)

func (a Amount) validate(file *tomlfile.File, path string) {
	if a != "" && !plainAmount.MatchString(string(a)) {
		file.Reject(path, `must be a quantity, such as "100m" or "64Mi"`)
	}
}

// quantity is zero if the amount is not given.
func (a Amount) quantity() resource.Quantity {
	parsed, _ := resource.ParseQuantity(string(a)) // It was validated.
	return parsed
}
