package embedded

import (
	"bytes"
	"encoding/json"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	auditapi "k8s.io/apiserver/pkg/apis/audit"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	auditlog "k8s.io/apiserver/plugin/pkg/audit/log"
)

func TestEveryPatchIsAudited(t *testing.T) {
	for body, want := range map[string]string{
		`{"data":{"a":"b"}}`:             `{"data":{"a":"b"}}`,
		"{data: {a: b}}":                 `{"data":{"a":"b"}}`,
		"\n {\"data\": {\"a\": \"b\",}}": `{"data":{"a":"b"}}`,
		`{"data": {"a": "b"}} # why`:     `{"data":{"a":"b"}}`,
		"{data: [":                       "",
	} {
		var written bytes.Buffer
		backend := strictAudit{auditlog.NewBackend(&written, auditlog.FormatJson, auditv1.SchemeGroupVersion)}
		event := &auditapi.Event{Verb: "patch", RequestObject: &runtime.Unknown{Raw: []byte(body)}}
		backend.ProcessEvents(event)

		var logged struct {
			Verb          string
			RequestObject json.RawMessage
		}
		if err := json.Unmarshal(written.Bytes(), &logged); err != nil {
			t.Errorf("the event of %q is lost: %v", body, err)
			continue
		}
		if logged.Verb != "patch" || string(logged.RequestObject) != want {
			t.Errorf("%q is logged as %s", body, written.Bytes())
		}
		if string(event.RequestObject.Raw) != body {
			t.Errorf("the event of %q was changed", body)
		}
	}
}
