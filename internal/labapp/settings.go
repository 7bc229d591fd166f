package labapp

import "slices"

// settingNames are the environment variables that change what a program of the course's images does.
// One that a program requires is not listed, since a container that works has had it from the start.
var settingNames = []string{
	"PATH", "KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT",
	"PORT", "API_PORT", "LISTEN_HOST", "DRAIN", "MAX_CONNECTION_AGE", "RELEASE", "FAULT", "WARM_UP", "CRASH_AFTER", "HANG_AFTER",
	"LEAK_MIB", "CACHE_MIB", "CPU_PER_REQUEST", "WRITES_TO", "DEPENDS_ON", "DATABASE_TIMEOUT",
	"BANNER", "BANNER_FILE", "SECOND_PASSWORD",
	"SERVICE", "LAG", "DATA_DIR", "PEERS", "KEEP_ALIVE", "BALANCE", "NAMESPACE", "REQUIRED_LABEL", WatchNamespace, RoleVariable,
}

// IsSetting is true of a variable that would make a course image another app. Any other can be added without harm.
func IsSetting(name string) bool { return slices.Contains(settingNames, name) }
