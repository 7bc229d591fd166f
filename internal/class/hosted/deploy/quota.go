package deploy

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podschool/podschool/internal/class/hosted/seats"
)

const resultsGiB = 5

// quotaFor returns the quota for count seats and the class's own pod. The numbers must match class.yaml.
func quotaFor(count int) corev1.ResourceList {
	total := func(forEachSeat, besides int, unit string) resource.Quantity {
		return resource.MustParse(fmt.Sprintf("%d%s", count*forEachSeat+besides, unit))
	}
	return corev1.ResourceList{
		"count/statefulsets.apps": total(1, 0, ""),
		"pods":                    total(1, 1, ""),
		"persistentvolumeclaims":  total(1, 1, ""),
		"requests.storage":        total(seats.VolumeGiB, resultsGiB, "Gi"),
		"requests.cpu":            total(200, 200, "m"),
		"requests.memory":         total(640, 256, "Mi"),
		"limits.cpu":              total(2, 4, ""),
		"limits.memory":           total(1541, 1024, "Mi"), // A seat has 1536, and adds 5 to the class's pod.
	}
}

// editedLimits returns the limits of a live quota that differ from those for count seats.
func editedLimits(live corev1.ResourceList, count int) corev1.ResourceList {
	edited := corev1.ResourceList{}
	for name, usual := range quotaFor(count) {
		limit, ok := live[name]
		if ok && !limit.Equal(usual) {
			edited[name] = limit
		}
	}
	return edited
}

// withSeats changes the number of seats. It keeps only the edited limits that are above what the new number needs.
func (p Plan) withSeats(count int) Plan {
	if count == p.Seats {
		return p
	}
	needed := quotaFor(count)
	p.Seats = count
	p.Quota = maps.Clone(p.Quota)
	maps.DeleteFunc(p.Quota, func(name corev1.ResourceName, limit resource.Quantity) bool {
		return limit.Cmp(needed[name]) <= 0
	})
	return p
}

func (p Plan) hardQuota() corev1.ResourceList {
	hard := quotaFor(p.Seats)
	maps.Copy(hard, p.Quota)
	return hard
}

func (p Plan) resultsVolume() Volume {
	if p.Results != nil {
		return *p.Results
	}
	volume := Volume{Size: *resource.NewQuantity(resultsGiB<<30, resource.BinarySI)}
	if p.StorageClass != "" {
		volume.StorageClass = &p.StorageClass
	}
	return volume
}
