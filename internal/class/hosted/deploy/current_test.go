package deploy

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podschool/podschool/internal/class/server"
)

var unusual = Plan{
	Namespace: "spring", Image: "registry.example.com/podschool:7", Name: "Spring", StorageClass: "fast", Seats: 45, Idle: time.Hour,
	NodePort: true, Address: "class.example.com", SSHPort: 31022, HTTPSPort: 31443, Sandboxed: true,
}

func TestEachFlagChangesItsOwnSettingAlone(t *testing.T) {
	dir := t.TempDir()
	must(must(newKeys()).stage(dir, unusual, ""))
	for flag, change := range map[string]func(*Plan){
		"namespace":     func(p *Plan) { p.Namespace = "podschool" },
		"image":         func(p *Plan) { p.Image = "podschool:local" },
		"name":          func(p *Plan) { p.Name = server.DefaultName },
		"storage-class": func(p *Plan) { p.StorageClass = "" },
		"seats":         func(p *Plan) { p.Seats = 30 },
		"idle":          func(p *Plan) { p.Idle = 30 * time.Minute },
		"node-port":     func(p *Plan) { p.NodePort = false },
		"address":       func(p *Plan) { p.Address = "" },
		"ssh-port":      func(p *Plan) { p.SSHPort = 30022 },
		"https-port":    func(p *Plan) { p.HTTPSPort = 30443 },
		"print":         func(*Plan) {},
	} {
		want := unusual
		change(&want)
		if got := must(must(LastPlan(dir)).With(Defaults, []string{flag}).Validated()); !reflect.DeepEqual(got, want) {
			t.Errorf("--%s:\n got %s\nwant %s", flag, got, want)
		}
	}
}

func TestTheUsualPortsFollowTheKindOfService(t *testing.T) {
	p := must(must(Defaults.Validated()).With(Plan{NodePort: true}, []string{"node-port"}).Validated())
	if p.SSHPort != 30022 || p.HTTPSPort != 30443 {
		t.Errorf("got %s", p)
	}
}

func TestALimitThatWasChangedByHandStaysWhileItSuffices(t *testing.T) {
	live := Defaults.quota()
	live["pods"] = resource.MustParse("100")
	live["limits.cpu"] = resource.MustParse("40")
	p := Defaults
	p.Quota = p.editedLimits(live)
	for seats, want := range map[int]map[corev1.ResourceName]int64{
		30:  {"pods": 100, "limits.cpu": 40, "persistentvolumeclaims": 31},
		50:  {"pods": 100, "limits.cpu": 104, "persistentvolumeclaims": 51},
		20:  {"pods": 100, "limits.cpu": 44, "persistentvolumeclaims": 21},
		200: {"pods": 201, "limits.cpu": 404, "persistentvolumeclaims": 201},
	} {
		hard := p.With(Plan{Seats: seats}, []string{"seats"}).hardQuota()
		for name, limit := range want {
			if got := hard[name]; got.Value() != limit {
				t.Errorf("with %d seats, %s is %s, want %d", seats, name, &got, limit)
			}
		}
	}
}

func TestAHomeWithNoPlanKeepsItsAddressAndGuessesNoImage(t *testing.T) {
	dir := t.TempDir()
	must(must(newKeys()).stage(dir, unusual, unusual.Address))
	must(0, commit(dir))
	must(0, os.Remove(filepath.Join(dir, planFile)))
	p := must(LastPlan(dir))
	if p.Image != "" || p.Address != unusual.Address || p.SSHPort != 31022 || p.HTTPSPort != 31443 || !p.NodePort {
		t.Errorf("got %s", p)
	}
}

func TestPrintingLeavesAHostedHomeItsAddress(t *testing.T) {
	dir := t.TempDir()
	deployed := must(must(newKeys()).stage(dir, unusual, unusual.Address))
	must(0, commit(dir))
	other := unusual
	other.Address = "other.example.com"
	_, printed, err := Manifests(dir, other)
	if err != nil || printed.Token != deployed.Token || must(ReadInstructor(dir)) != deployed.Instructor {
		t.Errorf("the home has %+v (%v)", must(ReadInstructor(dir)), err)
	}
}

func TestAPrintedClassIsTheHomesOnlyOnceItAnswers(t *testing.T) {
	dir := t.TempDir()
	p := must(Defaults.Validated())
	_, e, err := Manifests(dir, p)
	must(0, err)
	must(0, AdoptPending(t.Context(), dir))
	if IsHosted(dir) {
		t.Fatal("printing has made the home a hosting one")
	}

	k := must(ownKeys(dir))
	certificate := filepath.Join(t.TempDir(), "certificate.pem")
	must(0, os.WriteFile(certificate, []byte(k.Certificate), 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	srv := must(server.Start(ctx, server.Options{
		Dir: t.TempDir(), Listen: "127.0.0.1:0", Cert: certificate, Key: certificate, Hosting: e.Hosting(p.Seats, k.Gateway),
	}))
	ended := make(chan error)
	go func() { ended <- srv.Run(ctx) }()
	defer func() {
		cancel()
		must(0, <-ended)
	}()

	p.Address = "127.0.0.1"
	p.HTTPSPort = srv.Addr().(*net.TCPAddr).Port
	_, _, err = Manifests(dir, p)
	must(0, err)
	must(0, AdoptPending(ctx, dir))
	if !IsHosted(dir) || must(server.ReadInstructor(dir)).Token != e.Token || must(ownKeys(dir)) != k {
		t.Error("the home has not taken the class that answers")
	}
}
