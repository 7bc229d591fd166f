package server

import "time"

// The limits on each learner. A normal client makes a request every few seconds.
const (
	requestsPerSecond = 5
	requestBurst      = 50
	maxEvents         = 20_000
	maxRoots          = 50 // root causes that are recorded for one lab
	maxLaptops        = 10
	moveLifetime      = 24 * time.Hour
	maxEventAge       = 365 * 24 * time.Hour
)

// The limit on joins from one address. Only failures count, since a whole room may share an address.
const (
	failureBurst    = 60
	failureInterval = 2 * time.Second
)
