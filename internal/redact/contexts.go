package redact

import "strings"

// A context is a place in a message that shows what the words in it are.
type context struct {
	class string
	// hints, in lower case, spare most text the pattern.
	hints []string
	// pattern has the names in its first group that matches.
	pattern pattern
}

func within(class, hints, expression string) context {
	expanded := strings.ReplaceAll(strings.ReplaceAll(expression, "NAME", hostName), "QUOTE", `\\*["']`)
	return context{class, strings.Split(hints, "|"), lazily(expanded)}
}

// labelled matches a name after one of the keys: in quotes or brackets, or as a field's value.
func labelled(keys string) string {
	return `(?i:\b(?:` + keys + `))(?:(?:QUOTE)?\s*[:=]?\s*(?:QUOTE|\[)(NAME)(?:QUOTE|\])|=(NAME)(?:[\s,;"\\}]|$))`
}

// field matches a name after a key that is never a word of a sentence.
func field(keys string) string {
	return `(?i:` + keys + `)(?:QUOTE)?(?:\s*[:=]\s*(?:QUOTE)?|\s+QUOTE)(NAME)`
}

var contexts = []context{
	within(hostClass, "://|]@", `(?:://|\]@)(NAME)(?:[^\w\[@]|$)`),
	within(hostClass, "resolve ", `resolve (?:host|proxy):? '?(NAME)(?:[^\w\[]|$)`),
	within(hostClass, "lookup ", `\blookup (NAME)(?: on |: )`),
	within(hostClass, "connect to ", `connect to (?:host )?(NAME) port`),
	within(hostClass, "dial ", `dial (?:tcp|udp)[46]?:? (NAME):\d`),
	within(hostClass, "proxy |server |endpoint ", `\b(?:proxy|server|endpoint) (?:(NAME):\d|([a-z][a-z-]{2,}\d+)(?:[\s:,"]|$))`),
	within(hostClass, "nodes [", `nodes \[([a-z0-9., -]+)\]`),
	within(hostClass, "节点|主机", `(?:节点|主机)名?[ ：:]*([a-z0-9][a-z0-9.-]*)`),
	within(hostClass, ":443|:80|:22|:237|:238|:3128|:5000|:644|:9345|:1025|:3306|:5432",
		`(?:^|[\s"'=\[(,>@])([A-Za-z][A-Za-z0-9-]*):(?:8?443|80|8080|22|2379|2380|3128|5000|644[34]|9345|10250|3306|5432)(?:[^\w.]|$)`),
	within(hostClass, "valid for ", `valid for ([\w.*, -]+, not NAME)`),
	within(hostClass, "resolv.conf", `resolv\.conf: search ([\w. -]+?)(?: nameserver|$)`),
	within(hostClass, "no_proxy=|tls-san", `(?:(?i:no_proxy)=|tls-san[=: ]+\[?)([\w.,*/-]+)`),
	within(hostClass, "_", `(NAME)-\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d`),                                    // the logs collector's folder
	within(hostClass, ": ", `^(?:\S+ +\d\d? \d\d:\d\d:\S+|\d{4}-\S+) (NAME) [\w.@()/-]+\[\d+\]: `),     // journald
	within(hostClass, ": ", `^[A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d (NAME) [a-z][\w.-]+: `),              // syslog
	within(hostClass, "@", `^[\[(]?[\w.-]+@(NAME)[: ]\S*[$#%>]`),                                       // a prompt
	within(hostClass, "=http|member ", `(?:member (NAME)-[0-9a-f]{8}\b|(NAME)-[0-9a-f]{8}=https?://)`), // an etcd member
	within(hostClass, "node|host", labelled(`nodes?|host`)),
	within(hostClass, "name", field(`node[-_]?name|host[-_]?name(?:-override)?`)+`|--(?:node-name|hostname-override) (NAME)`),
	within(hostClass, "node", `(?:system:node:|(?:^|\s)[Nn]ode/|/nodes/)(NAME)|(NAME)\.node-password\.`),

	within("cluster", "cluster", labelled(`clusters?`)),
	within("cluster", "name", field(`cluster[-_]?name|display[-_]?name`)+`|--cluster-name (NAME)`),
	within("cluster", "cluster", `(?i:cluster) (?:QUOTE|\[)?[a-z0-9-]+/(NAME)|clusters\.[\w.-]+ QUOTE(NAME)`),
	within("cluster", "cluster [|cluster \"|cluster \\", `(?i:cluster) (?:QUOTE|\[)([^\]"'\\]*[^\x00-\x7f][^\]"'\\]*)`),
	within("cluster", "集群", `集群名?称?[ ：:]*([a-z0-9][a-z0-9-]*)`),
	within("machine", "custom-", `\b(custom-[0-9a-f]{12})\b`),
	within(objectClass, "fleet-default/", `fleet-default/(NAME)`),
	within(objectClass, "machine(s) ", `machine\(s\) ([a-z0-9.,-]+)`),

	within("namespace", "namespace", labelled(`namespaces?`)+`|(?:/namespaces/|--namespace )(NAME)`),
	within("namespace", " -n ", `(?:kubectl|helm)\b[^|]*? -n (NAME)`),
	within("namespace", "serviceaccount:", `system:serviceaccount:(NAME):`),
	within("namespace", ".svc", `[a-z0-9]\.([a-z0-9-]+)\.svc\b`),
	within("namespace", "pod|secret|deployment|service|configmap|object|key",
		`(?i:\b(?:pod|secret|deployment|service|configmap|object|key))[ =:]+(?:QUOTE|\[)?([a-z0-9-]+)/[a-z0-9]`),

	within("user", "user", labelled(`user`)+`|`+field(`user[-_]?name`)),
	within("user", "@", `^[\[(]?([\w.-]+)@NAME[: ]\S*[$#%>]`),
	within("user", "@", `(?:^|\s)([a-z][\w.-]*)@\d+\.\d+\.\d+\.\d|\b(?:ssh|scp) (?:-\S+ )*([\w.-]+)@`),
	within(hostClass, "ssh |scp ", `\b(?:ssh|scp) (?:-\S+ )*[\w.-]+@(NAME)`),
	within(accountClass, "arn:|acs:", `\b(?:arn:[\w-]+|acs):[\w-]*:[\w-]*:(\d{8,})`),
	within("resource", "arn:|acs:", `\b(?:arn:[\w-]+|acs):[\w-]*:[\w-]*:\w*:(?:[\w-]+[/:])?([\w+=.@/-]+)`),
	within(accountClass, "account|owner", `(?i:account|owner)[\w -]{0,4}[\\"':= ]+(\d{12,16})\b`),
	within(accountClass, "subscription|tenant|client", `(?i:subscription|tenant|client)[\w -]{0,4}[\\"':=/ ]+([0-9a-fA-F]{8}-[0-9a-fA-F-]{27})`),
	within("resource", "resourcegroups/|resource group|projects/", `(?i:resourceGroups/|resource group QUOTE|\bprojects/)([\w.-]+)`),
	within("resource", "-0", `\b((?:i|vpc|subnet|sg|ami|eni|vol|lt)-0[0-9a-f]{16})\b`),

	// The folders of an image, by its name or by a request for it.
	within("project", "/", `(?:^|[\s"'=(\[]|docker://|oci://)(?:NAME\.[a-z]+|[\d.]+|NAME:\d+)(?::\d+)?/((?:[a-z0-9][\w.-]*/)+)[a-z0-9][\w-]*(?::\w|@sha256:)`),
	within("project", "image|pull|push",
		`(?i:image|pull(?:ing)?|push(?:ing)?)[:= ]+(?:QUOTE)?(?:NAME(?:\.[a-z]+|:\d+)/)?((?:[a-z0-9][\w-]*/)+)[\w-]+(?:[:@"\\\s]|$)`),
	// Without a tag, only the host or the key tells an image from a Go package or a label.
	within("project", "/", `(?:^|[\s"'=(\[]|docker://|oci://)(?:[\w.-]*(?:(?:registry|harbor|docker|quay)[\w-]*|cr)\.[\w.-]*[a-z](?::\d+)?|NAME:5000)/([\w./-]+)/[a-z0-9]`),
	within("project", "registry|repository", `(?i:registry|repository)(?:QUOTE)?(?:\s*[:=]\s*|\s+)(?:QUOTE)?NAME(?:\.[a-z]+|:\d+)/([\w./-]+)`),
	within("project", "/v2/", `/v2/((?:[\w.-]+/)+)[\w.-]+/(?:manifests|blobs|tags)/`),
	within("project", "repository", `repository(?::|%3A)([\w.-]+)(?:/|%2F)`),
}

var (
	// inProse has a word that may be a name, or just the sentence going on.
	inProse = lazily(`(?i:\b(cluster|namespace|node|hostname|host|machine|user)):? (` + hostName + `)`)
	// A plain word is a name only if the sentence has no other use for it.
	leadsToName = lazily(`(?:\b(?:for|of|to|in|on|from)|ing) $`)
	endsName    = lazily(`^(?:[:,"\\]|$| (?:with|in|to)\b)`)
	saysOfName  = lazily(`^ (?:is|was|has|because|not found)\b`)
	// derivedName is how Rancher names an object after its cluster or machine.
	derivedName = lazily(`-(?:kubeconfig|machine-.*|rke-state|managed-system-.*|etcd-snapshot-.*|bootstrap-template.*)$`)

	// subjectPart is one attribute of a certificate's name. The last has no comma after it, so its value ends with its capitals.
	subjectPart = lazily(`\b(?:CN|OU|O|L|ST|DC|STREET|cn|ou|dc|uid) ?= ?(?:` +
		`((?:[^,/="\\]|\\+,)+?) ?[,/+] ?(?:[A-Za-z]{1,12} ?=)|([^\s,/="'\\;)\]]+(?: [\p{Lu}\d&][^\s,/="'\\;)\]]*)*))`)
	authority = lazily(`authority certificate \\*"([^"\\]+)`)
	// stockSubject is that of a certificate which Rancher, a distribution or an ingress makes by itself.
	stockSubject = lazily(`(?i)^(?:(?:CN|O)=)?(?:dynamic|Kubernetes Ingress Controller Fake|Acme Co$|traefik default|rke2|k3s|system:|kube-|etcd-|Let's Encrypt)`)
)

// Learn notes the words that s uses as names. Call it on every text before the first Text.
func (a *Anonymizer) Learn(s string) {
	lower := strings.ToLower(s)
	for _, c := range contexts {
		if !containsAny(lower, c.hints...) {
			continue
		}
		for _, match := range c.pattern().FindAllStringSubmatch(s, -1) {
			for _, name := range strings.FieldsFunc(strings.Join(match[1:], ","), func(r rune) bool {
				return strings.ContainsRune(",/*", r) || r == ' ' && c.class == hostClass
			}) {
				a.learnName(c.class, strings.Trim(name, "."))
			}
		}
	}
	if containsAny(lower, "cluster", "namespace", "node", "host", "machine", "user") {
		a.learnProse(s)
	}
	if containsAny(s, "N=", "N =", "O=", "O =", "OU=", "cn=", "dc=", "authority certificate") {
		a.learnSubjects(s)
	}
}

func (a *Anonymizer) learnName(class, name string) {
	switch {
	case class == hostClass || class == "node" || class == "hostname":
		a.Host(name)
	case class == objectClass:
		a.objects[derivedName().ReplaceAllString(name, "")] = true
	case class == accountClass || !numeric().MatchString(name) && !email().MatchString(name):
		a.Name(class, name)
	}
}

func (a *Anonymizer) learnProse(s string) {
	for at := inProse().FindStringSubmatchIndex(s); at != nil; at = inProse().FindStringSubmatchIndex(s) {
		class, name, rest := strings.ToLower(s[at[2]:at[3]]), s[at[4]:at[5]], s[at[5]:]
		isWord := onlyLetters().MatchString(name) && !strings.Contains(name, "-")
		switch {
		case rest != "" && strings.ContainsRune("/_=@(", rune(rest[0])), a.vocabulary[strings.ToLower(name)], versionOrAmount().MatchString(name):
		case isWord && !saysOfName().MatchString(rest) && (!endsName().MatchString(rest) || !leadsToName().MatchString(s[max(0, at[2]-6):at[2]])):
		case strings.Contains(name, ".") && name != strings.ToLower(name):
		case isWord && (name != strings.ToLower(name) || englishEnding().MatchString(name)):
		case class == "machine":
			a.learnName(objectClass, name)
		default:
			a.learnName(class, name)
		}
		s = s[at[4]:]
	}
}

var (
	numeric         = lazily(`^[\d.:-]+$`)
	versionOrAmount = lazily(`^(?:v?\d+\.\d.*|\d+[a-z]{0,2})$`)
	englishEnding   = lazily(`(?:ed|ing|ion|ions|ment|ness|ship|able|ity|ly)$`)
)

func (a *Anonymizer) learnSubjects(s string) {
	for _, match := range authority().FindAllStringSubmatch(s, -1) {
		a.Subject(match[1])
	}
	for at := subjectPart().FindStringSubmatchIndex(s); at != nil; at = subjectPart().FindStringSubmatchIndex(s) {
		start, end := max(at[2], at[4]), max(at[3], at[5])
		a.Subject(strings.TrimRight(s[start:end], ":."))
		s = s[end:]
	}
}

// Subject makes a certificate's name known, or one of its parts.
func (a *Anonymizer) Subject(name string) {
	switch host := strings.TrimPrefix(name, "*."); {
	case stockSubject().MatchString(name):
	case wholeWord().MatchString(host) && looksLikeHost(host):
		a.Host(host)
	default:
		a.Name("certificate", name)
	}
}
