package deploy

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podschool/podschool/internal/class/hosted/seats"
)

const resultsGiB = 5

// quota is for the plan's seats and the class's own pod. The numbers must match class.yaml.
func (p Plan) quota() corev1.ResourceList {
	seat, _ := p.seatTotal() // Validated reports a mistake.
	total := func(besides string, forEachSeat ...resource.Quantity) resource.Quantity {
		sum := resource.MustParse(besides)
		for _, each := range forEachSeat {
			each.Mul(int64(p.Seats))
			sum.Add(each)
		}
		return sum
	}
	one := resource.MustParse("1")
	return corev1.ResourceList{
		"count/statefulsets.apps": total("0", one),
		"pods":                    total("1", one),
		"persistentvolumeclaims":  total("1", one),
		"requests.storage":        total(fmt.Sprint(resultsGiB, "Gi"), resource.MustParse(fmt.Sprint(seats.VolumeGiB, "Gi"))),
		"requests.cpu":            total("200m", *seat.Requests.Cpu()),
		"requests.memory":         total("256Mi", *seat.Requests.Memory()),
		"limits.cpu":              total("4", *seat.Limits.Cpu()),
		"limits.memory":           total("1024Mi", *seat.Limits.Memory(), resource.MustParse("5Mi")), // A seat adds that to the class's pod.
	}
}

// editedLimits returns the limits of a live quota that differ from the plan's.
func (p Plan) editedLimits(live corev1.ResourceList) corev1.ResourceList {
	edited := corev1.ResourceList{}
	for name, usual := range p.quota() {
		limit, ok := live[name]
		if ok && !limit.Equal(usual) {
			edited[name] = limit
		}
	}
	return edited
}

// withQuotaAfter keeps an edited limit if what is needed is as before, or else if it is above that.
func (p Plan) withQuotaAfter(before corev1.ResourceList) Plan {
	needed := p.quota()
	p.Quota = maps.Clone(p.Quota)
	maps.DeleteFunc(p.Quota, func(name corev1.ResourceName, limit resource.Quantity) bool {
		return !needed[name].Equal(before[name]) && limit.Cmp(needed[name]) <= 0
	})
	return p
}

func (p Plan) hardQuota() corev1.ResourceList {
	hard := p.quota()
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
