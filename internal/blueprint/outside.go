package blueprint

// OutsideZone stands for the internet in DNS, the same on both clusters and with no
// network. Its name and its addresses are reserved for examples, and nothing answers there.
const OutsideZone = "example"

// OutsideHosts are the zone's records. Any other name in it gets SERVFAIL, as from CoreDNS's hosts plugin.
var OutsideHosts = map[string]string{
	"payments.example":     "192.0.2.10",
	"api.payments.example": "192.0.2.11",
	"mirror.example":       "192.0.2.20",
}
