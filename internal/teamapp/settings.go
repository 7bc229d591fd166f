package teamapp

import (
	"maps"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"
)

// A Setting is a container's environment variable, or one of its mounted files.
type Setting struct {
	Name     string // a file's path
	Value    string
	InSecret bool
}

// data is nil for an object that the app does not have.
func (objects Objects) data(namespace, name string, isSecret bool) map[string]string {
	if isSecret {
		if secret, ok := Find[*corev1.Secret](objects, namespace, name); ok {
			return secret.StringData
		}
	} else if configMap, ok := Find[*corev1.ConfigMap](objects, namespace, name); ok {
		return configMap.Data
	}
	return nil
}

// Variables lists those whose values the manifests give, by name.
func (objects Objects) Variables(namespace string, c *corev1.Container) []Setting {
	values := map[string]string{}
	inSecret := map[string]bool{}
	for _, source := range c.EnvFrom {
		var data map[string]string
		if source.ConfigMapRef != nil {
			data = objects.data(namespace, source.ConfigMapRef.Name, false)
		} else if source.SecretRef != nil {
			data = objects.data(namespace, source.SecretRef.Name, true)
		}
		for key, value := range data {
			values[source.Prefix+key] = value
			inSecret[source.Prefix+key] = source.SecretRef != nil
		}
	}
	for _, variable := range c.Env {
		value := expansion.Expand(variable.Value, expansion.MappingFuncFor(values))
		from := variable.ValueFrom
		if from != nil && from.ConfigMapKeyRef != nil {
			value = objects.data(namespace, from.ConfigMapKeyRef.Name, false)[from.ConfigMapKeyRef.Key]
		} else if from != nil && from.SecretKeyRef != nil {
			value = objects.data(namespace, from.SecretKeyRef.Name, true)[from.SecretKeyRef.Key]
		}
		values[variable.Name] = value
		inSecret[variable.Name] = from != nil && from.SecretKeyRef != nil
	}
	var all []Setting
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if values[name] != "" && len(validation.IsEnvVarName(name)) == 0 {
			all = append(all, Setting{Name: name, Value: values[name], InSecret: inSecret[name]})
		}
	}
	return all
}

// Files lists those that a container mounts from ConfigMaps and Secrets.
func (objects Objects) Files(w Workload, c *corev1.Container) []Setting {
	var all []Setting
	for _, mount := range c.VolumeMounts {
		at := slices.IndexFunc(w.Template.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })
		if at < 0 || mount.SubPathExpr != "" {
			continue
		}
		for _, file := range objects.filesOf(w.GetNamespace(), w.Template.Spec.Volumes[at]) {
			switch mount.SubPath {
			case "":
				file.Name = path.Join(mount.MountPath, file.Name)
			case file.Name:
				file.Name = mount.MountPath
			default:
				continue
			}
			all = append(all, file)
		}
	}
	return all
}

func (objects Objects) filesOf(namespace string, volume corev1.Volume) []Setting {
	var data map[string]string
	var items []corev1.KeyToPath
	if volume.ConfigMap != nil {
		data = objects.data(namespace, volume.ConfigMap.Name, false)
		items = volume.ConfigMap.Items
	} else if volume.Secret != nil {
		data = objects.data(namespace, volume.Secret.SecretName, true)
		items = volume.Secret.Items
	}
	if len(items) == 0 {
		for _, key := range slices.Sorted(maps.Keys(data)) {
			items = append(items, corev1.KeyToPath{Key: key, Path: key})
		}
	}
	var files []Setting
	for _, item := range items {
		if content, exists := data[item.Key]; exists {
			files = append(files, Setting{Name: item.Path, Value: content, InSecret: volume.Secret != nil})
		}
	}
	return files
}
