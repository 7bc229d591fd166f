package convert

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// In these texts, NAME is a name that a credential often goes by, and VALUE is the credential.
var (
	inOneLine = []string{
		"postgres://app:VALUE@db.example.com:5432/shop",
		"redis://:VALUE@api:80/0",
		"https://VALUE@git.example.com/shop.git",
		"https://example.com/v1?region=eu&NAME=VALUE&page=2",
		"jdbc:mysql://db/shop?user=app&password=VALUE",
		"app:VALUE@tcp(db:3306)/shop",
		"Server=db;User Id=app;Password=VALUE;",
		"host=db user=app password=VALUE sslmode=disable",
		"Authorization: Bearer VALUE",
		"https://hooks.slack.com/services/T0/B0/VALUE",
		"-Xmx1g -Dspring.NAME=VALUE",
		"serve --NAME VALUE --port 80",
		"mysql -h db -u root -pVALUE shop",
		"redis-cli -h cache -a VALUE ping",
		"curl -u admin:VALUE https://example.com",
		"NAME=VALUE ./migrate",
		`{"user":"app","NAME":"VALUE"}`,
		`{"env":[{"name":"NAME","value":"VALUE"}]}`,
	}
	inAFile = []string{
		"db:\n  host: db\n  NAME: VALUE\n",
		"db:\r\n  NAME: 'VALUE'\r\n",
		"NAME: |\n  VALUE\nport: 80\n",
		"NAME:\n- VALUE\n",
		"[db]\nNAME = VALUE\n",
		"export NAME=\"VALUE\"\n",
		"bind 0.0.0.0\nrequirepass VALUE\n",
		"<db><NAME>VALUE</NAME></db>",
		`<add key="NAME" value="VALUE"/>`,
		"define('NAME', 'VALUE');",
		"CREATE USER app IDENTIFIED BY 'VALUE';",
		"proxy_set_header X-Api-Key VALUE;\n",
		"-----BEGIN RSA PRIVATE KEY-----\nVALUE\n-----END RSA PRIVATE KEY-----\n",
	}
	credentialNames = strings.Fields("DB_PASSWORD dbPassword api_key API_TOKEN clientSecret SMTP_PASS MYSQL_PWD AWS_SECRET_ACCESS_KEY signing.key")
)

// credential is random, or made of words, as people's own are.
func credential(random *rand.Rand) string {
	pick := func(items ...string) string { return items[random.IntN(len(items))] }
	alphabet := pick("0123456789abcdef", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHJKMNabcdefghjkmn23456789", "abcdefXYZ0123!#%^*_+.~")
	if random.IntN(4) == 0 {
		return pick("Winter", "tiger", "correct-horse-") + pick("Garden", "staple") + fmt.Sprint(random.IntN(1e6), pick("", "!"))
	}
	value := "q"
	for range 8 + random.IntN(32) {
		value += string(alphabet[random.IntN(len(alphabet))])
	}
	return value
}

// A planter makes objects with a new credential in each.
type planter struct {
	random  *rand.Rand
	planted map[string]string // the text around each
}

func (p *planter) name() string { return credentialNames[p.random.IntN(len(credentialNames))] }

// text is quoted for YAML.
func (p *planter) text(templates ...string) string {
	value := credential(p.random)
	text := strings.NewReplacer("NAME", p.name(), "VALUE", value).Replace(templates[p.random.IntN(len(templates))])
	p.planted[value] = text
	return quote(text)
}

func (p *planter) manifests() string {
	inSecret := p.text("VALUE")
	encoded := base64.StdEncoding.EncodeToString([]byte(strings.Trim(inSecret, `"`)))
	container := []string{
		fmt.Sprintf("env: [{name: %s, value: %s}, {name: SETTING, value: %s}, {name: COPY, value: %s}]", p.name(), p.text("VALUE"), p.text(inOneLine...), inSecret),
		fmt.Sprintf("args: [%s, --%s, %s, %s]", p.text("--NAME=VALUE"), p.name(), p.text("VALUE"), p.text(inOneLine...)),
		fmt.Sprintf("livenessProbe: {exec: {command: [sh, -c, %s]}}", p.text(inOneLine...)),
		fmt.Sprintf("readinessProbe: {httpGet: {port: 80, path: %s, httpHeaders: [{name: Authorization, value: %s}]}}", p.text("/ready?NAME=VALUE"), p.text("VALUE")),
		fmt.Sprintf("lifecycle: {preStop: {exec: {command: [sh, -c, %s]}}}", p.text(inOneLine...)),
	}
	annotations := fmt.Sprintf("{example.com/%s: %s, note: %s, kubectl.kubernetes.io/last-applied-configuration: %s}", p.name(), p.text("VALUE"), p.text(inOneLine...), p.text(`{"x":"VALUE"}`))
	objects := []string{
		fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {one: %s}, stringData: {two: %s, three: %s}}", encoded, p.text("VALUE"), p.text(inOneLine...)),
		fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: b, annotations: %s}, data: {%s: %s, url: %s, app.conf: %s, other.conf: %s}, binaryData: {store: %s}}",
			annotations, p.name(), p.text("VALUE"), p.text(inOneLine...), p.text(inAFile...), p.text(inAFile...), encoded),
		fmt.Sprintf("{apiVersion: batch/v1, kind: CronJob, metadata: {name: c}, spec: {schedule: '@daily', jobTemplate: {spec: {template: {metadata: {annotations: {note: %s}}, spec: {restartPolicy: Never, containers: [{name: c, image: c, command: [sh, -c, %s]}]}}}}}}",
			p.text(inOneLine...), p.text(inAFile...)),
	}
	return workload("web", strings.Join(container, ", ")) + workload("api", "") + "---\n" + strings.Join(objects, "\n---\n")
}

func TestNoCredentialGetsIntoAPack(t *testing.T) {
	for seed := range uint64(60) {
		p := planter{random: rand.New(rand.NewPCG(seed, 0)), planted: map[string]string{}}
		options := optionsFor(t, map[string]string{"app.yaml": p.manifests()})
		options.RealImages = seed%2 == 0
		report, err := Run(options)
		must(t, err)
		written := fmt.Sprint(readFiles(t, options.Folder), report.Replaced, report.Changed, report.LeftOut)
		for value, text := range p.planted {
			// A rule that stops at a symbol would leave one half.
			for _, form := range []string{value[:len(value)/2+3], value[len(value)/2-3:], base64.StdEncoding.EncodeToString([]byte(value))} {
				if strings.Contains(written, form) {
					t.Errorf("seed %d: the pack has %q, from %q", seed, form, text)
				}
			}
		}
	}
}

func TestReplacementsAreListedAndOrdinarySettingsStay(t *testing.T) {
	report, options := converted(t, workload("postgres", `env: [{name: POSTGRES_PASSWORD, value: postgres}, {name: TOKEN_TTL, value: 15m},
        {name: AUTH_URL, value: "https://login.example.com/start"}, {name: PASSWORD_FILE, value: /run/db/password}, {name: LOG_LEVEL, value: debug}]`))
	equal(t, "replaced", report.Replaced, []string{"Deployment postgres: the value of POSTGRES_PASSWORD"})
	for _, value := range []string{"15m", "https://login.example.com/start", "/run/db/password", "debug"} {
		if got := fmt.Sprint(readFiles(t, options.Folder)); !strings.Contains(got, "value: "+value) {
			t.Errorf("%q is not in %s", "value: "+value, got)
		}
	}
}
