package checkers

import (
	"cmp"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// lastEvent is the latest message about an object, or one of its containers, that has a wording in it.
func (s *scene) lastEvent(o object, container, wording string) (message string) {
	if s.events == nil {
		s.events = map[types.UID][]*corev1.Event{}
		for _, stored := range s.list(events, "") {
			event := as[corev1.Event](s, stored)
			s.events[event.InvolvedObject.UID] = append(s.events[event.InvolvedObject.UID], event)
		}
	}
	var latest time.Time
	for _, event := range s.events[o.GetUID()] {
		at := cmp.Or(event.LastTimestamp.Time, event.EventTime.Time) // The scheduler sets only the second.
		about := container == "" || strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+container+"}")
		if about && strings.Contains(event.Message, wording) && !at.Before(latest) {
			latest, message = at, event.Message
		}
	}
	return message
}
