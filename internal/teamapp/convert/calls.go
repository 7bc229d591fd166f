package convert

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/teamapp"
)

const host = `(?P<host>[A-Za-z0-9][A-Za-z0-9.-]*)`

var (
	// hostSetting matches the name of a setting whose value, if it is a bare word, is a host. DB_NAME=orders is no call.
	hostSetting = regexp.MustCompile(`(?i)(host|hostname|addr|address|url|uri|server|endpoint|service|broker|upstream|backend|node)e?s?(_?name)?$`)
	nameOfSelf  = regexp.MustCompile(`(?i)(service|node|server)_?name$|^DD_SERVICE$`)

	addressPatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?P<scheme>[a-z][a-z0-9+]*):///?(?:[^\s/]*@)?` + host + `(?::(?P<port>\d+))?`),
		regexp.MustCompile(`(?:^|[\s=,;'"(@\[])` + host + `:(?P<port>\d{2,5})\b`),
		regexp.MustCompile(`(?i)(?:host|hostname|server|addr|address|data source)["']?[ \t]*[=:][ \t]*["']?` + host),
		regexp.MustCompile(`(?:\s-h|--host|\bnslookup|\bnc(?: -[a-z]+(?: \d+)?)*)[ \t]+` + host + `(?:[ \t]+(?:-[pP] )?(?P<port>\d+))?`),
	}
	schemePorts = map[string]int32{"http": 80, "https": 443, "postgres": 5432, "postgresql": 5432, "mysql": 3306, "redis": 6379, "mongodb": 27017, "amqp": 5672}
)

// An address is where some text says to connect.
type address struct {
	host   string
	port   int32 // 0 if the text has none
	likely int32 // the port to prefer then
}

func addressesIn(text string) []address {
	var found []address
	for _, pattern := range addressPatterns {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			group := func(name string) string {
				if at := pattern.SubexpIndex(name); at >= 0 {
					return match[at]
				}
				return ""
			}
			found = append(found, address{host: group("host"), port: parsePort(group("port")), likely: schemePorts[group("scheme")]})
		}
	}
	return found
}

func parsePort(text string) int32 {
	port, _ := strconv.ParseUint(text, 10, 16) // 0 stands for none.
	return int32(port)
}

// addressesOf also takes a value that is a bare host.
func addressesOf(name, value string) []address {
	found := addressesIn(value)
	host, port, isAddress := labapp.AddressIn(value)
	saysHost := hostSetting.MatchString(name) && !nameOfSelf.MatchString(name) || strings.EqualFold(name, value) || strings.Contains(host, ".")
	if isAddress && port == 0 && saysHost {
		found = append(found, address{host: host})
	}
	return found
}

// service is nil unless the address is that of a Service of the app.
func (c *conversion) service(namespace string, to address) (*corev1.Service, int32) {
	service, exists := c.objects.Resolve(namespace, to.host)
	if !exists {
		return nil, 0
	}
	var ports []int32
	for _, port := range service.Spec.Ports {
		if teamapp.IsTCP(port.Protocol) {
			ports = append(ports, port.Port)
		}
	}
	switch {
	case slices.Contains(ports, cmp.Or(to.port, to.likely)):
		return service, cmp.Or(to.port, to.likely)
	case to.port == 0 && len(ports) > 0:
		return service, ports[0]
	}
	return nil, 0
}

func addressOf(namespace string, service *corev1.Service, port int32) string {
	if service.Namespace == namespace {
		return fmt.Sprint(service.Name, ":", port)
	}
	return fmt.Sprint(service.Name, ".", service.Namespace, ":", port)
}

// addressInSecret gives away only the name and the port of a Service, which the pack has anyway.
func (c *conversion) addressInSecret(namespace, key, value string) string {
	for _, to := range addressesOf(key, value) {
		if service, port := c.service(namespace, to); service != nil {
			return addressOf(namespace, service, port)
		}
	}
	return ""
}

// inferCalls looks for the app's Services in each workload's variables, command lines and mounted files.
func (c *conversion) inferCalls() {
	for _, w := range c.objects.Workloads() {
		for _, container := range w.Containers() {
			variables := c.objects.Variables(w.GetNamespace(), container)
			for _, variable := range variables {
				for _, to := range addressesOf(variable.Name, variable.Value) {
					to.likely = cmp.Or(to.likely, portBeside(variable.Name, variables))
					c.addCall(w, to, variable.Name)
				}
			}
			for _, to := range addressesIn(strings.Join(slices.Concat(container.Command, container.Args), " ")) {
				c.addCall(w, to, "its command line")
			}
			for _, file := range c.objects.Files(w, container) {
				for _, to := range addressesIn(file.Value) {
					c.addCall(w, to, file.Name)
				}
			}
		}
	}
}

// portBeside finds DB_PORT for DB_HOST.
func portBeside(name string, variables []teamapp.Setting) int32 {
	wanted := hostSetting.ReplaceAllString(name, "PORT")
	for _, variable := range variables {
		if strings.EqualFold(variable.Name, wanted) {
			return parsePort(variable.Value)
		}
	}
	return 0
}

// addCall keeps the first setting that names a Service.
func (c *conversion) addCall(from teamapp.Workload, to address, setting string) {
	service, port := c.service(from.GetNamespace(), to)
	if service == nil || from.IsSelectedBy(service) {
		return
	}
	entry := teamapp.CallEntry{From: c.objects.NameOf(from.Object), To: addressOf(from.GetNamespace(), service, port), Setting: setting}
	isKnown := func(other teamapp.CallEntry) bool {
		name, _, _ := strings.Cut(entry.To, ":")
		return other.From == entry.From && strings.HasPrefix(other.To, name+":")
	}
	if slices.ContainsFunc(c.calls, isKnown) {
		return
	}
	if !c.objects.Allows(from, service, port) {
		c.leaveOut(entry.From+" to "+entry.To, "a setting names the call, and the NetworkPolicies deny it")
		return
	}
	c.calls = append(c.calls, entry)
}
