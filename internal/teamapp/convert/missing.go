package convert

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/teamapp"
)

const placeholder = "placeholder"

// addMissing makes up what the pods name and the source lacks, such as a Secret that is kept in a vault.
func (c *conversion) addMissing() {
	for _, o := range slices.Clone(c.objects) {
		if teamapp.HasNamespace(o) && o.GetNamespace() != metav1.NamespaceDefault {
			if _, exists := teamapp.Find[*corev1.Namespace](c.objects, "", o.GetNamespace()); !exists {
				c.objects = append(c.objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: o.GetNamespace()}})
			}
		}
	}
	used := map[teamapp.Object]bool{}
	for _, w := range c.objects.Workloads() {
		pod := &w.Template.Spec
		pod.ServiceAccountName = cmp.Or(pod.ServiceAccountName, pod.DeprecatedServiceAccount)
		pod.DeprecatedServiceAccount = ""
		if pod.ServiceAccountName != "" && pod.ServiceAccountName != "default" {
			ensure(c, w.GetNamespace(), pod.ServiceAccountName, &corev1.ServiceAccount{})
		}
		for _, volume := range pod.Volumes {
			if source := volume.PersistentVolumeClaim; source != nil {
				claim := ensure(c, w.GetNamespace(), source.ClaimName, &corev1.PersistentVolumeClaim{})
				c.fitClaim(claim, claim)
				used[claim] = true
			}
		}
		for _, ref := range snapshot.ConfigRefs(&corev1.Pod{Spec: *pod}) {
			if !ptr.Deref(ref.Optional, false) && ref.Name != "kube-root-ca.crt" {
				c.ensureKeys(w, ref)
			}
		}
	}
	for _, claim := range teamapp.All[*corev1.PersistentVolumeClaim](c.objects) {
		if !used[claim] {
			c.remove(claim, "no pod template uses it")
		}
	}
}

// ensure returns the object of a name, and adds the blank one if there is none.
func ensure[T teamapp.Object](c *conversion, namespace, name string, blank T) T {
	if found, exists := teamapp.Find[T](c.objects, namespace, name); exists {
		return found
	}
	blank.SetNamespace(namespace)
	blank.SetName(name)
	c.objects = append(c.objects, blank)
	c.Changed = addNote(c.Changed, teamapp.Describe(blank), "it is made up, since the app needs it and the source lacks it")
	return blank
}

func (c *conversion) ensureKeys(w teamapp.Workload, ref snapshot.ConfigRef) {
	var data *map[string]string
	var binary map[string][]byte
	if ref.Resource == snapshot.Secrets {
		data = &ensure(c, w.GetNamespace(), ref.Name, &corev1.Secret{}).StringData
	} else {
		configMap := ensure(c, w.GetNamespace(), ref.Name, &corev1.ConfigMap{})
		data = &configMap.Data
		binary = configMap.BinaryData
	}
	if *data == nil {
		*data = map[string]string{}
	}
	for _, key := range ref.Keys {
		if _, exists := (*data)[key]; !exists && binary[key] == nil {
			(*data)[key] = placeholder
		}
	}
}
