package redact

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rancher/rancher-diagnostics/internal/redact/memo"
)

const (
	maxSecrets = 10_000
	// learnedLine is as much of a line as any output keeps.
	learnedLine = 16 << 10
	// distinctFrom is the length from which a value with a digit or a sign is in no other word by chance.
	distinctFrom = 8
)

// Secrets are the values that are known to be credentials, so that they can be masked also where
// nothing shows what they are. The zero value knows none.
type Secrets struct {
	hinted memo.Answers
	// distinct values are masked anywhere, and words only where they stand alone.
	distinct, words map[string]bool
	replacer        *strings.Replacer
	open            openValue
}

// Add notes a value that is certainly a credential.
func (k *Secrets) Add(value string) {
	value = strings.TrimSpace(value)
	// RKE2's token ends in the part that is secret, and Rancher's in the part after its name.
	if match := twoPartToken().FindStringSubmatch(value); match != nil {
		value = match[1]
	}
	if k.distinct == nil {
		k.distinct, k.words = map[string]bool{}, map[string]bool{}
	}
	switch {
	case len(value) < 4, strings.Contains(value, Mask), len(k.distinct)+len(k.words) >= maxSecrets:
	case IsGeneric(value), IsSecretKey(value) && onlyLetters().MatchString(value), notAValue().MatchString(value): // masking such a word would give it away
	case len(value) < distinctFrom, len(value) < 2*distinctFrom && onlyLetters().MatchString(value), strings.Trim(value, "0123456789") == "":
		k.words[value] = true
	case !k.distinct[value]:
		k.distinct[value], k.replacer = true, nil
	}
}

var (
	twoPartToken = lazily(`^(?:K10[0-9a-f]+::\w+|(?:token|kubeconfig)-[a-z0-9-]+):(.+)$`)
	onlyLetters  = lazily(`^[A-Za-z-]+$`)
	urlPassword  = lazily(`(?:^|://|[\s="'])[\w.%-]+:([^\s/@"']+)@[\w\[]`)
	// A value is learned only if it cannot be a name that the rules need elsewhere.
	nameOrPlace = lazily(`^(?:[/$<*{(].*|.*://.*|[\d.:]+|c-[a-z0-9-]+|[a-z0-9-]+(?:[./:][a-z0-9-]+)+|[A-Za-z_-]+|.*\s.*)[:.,]?$`)
)

// AddPasswordsIn notes the passwords of the URLs in a text.
func (k *Secrets) AddPasswordsIn(text string) {
	for _, match := range urlPassword().FindAllStringSubmatch(text, -1) {
		k.Add(match[1])
	}
}

// Learn notes the values that a line's keys and flags show to be credentials. Lines must come in order.
func (k *Secrets) Learn(text []byte) {
	text = text[:min(len(text), learnedLine)]
	if !k.open.expected && !k.hinted.Of(text, hasLearnHint) {
		return
	}
	line := string(text)
	learn := func(value string) {
		// Text masks a long token by its form, and a fleet has thousands of them.
		value = strings.Trim(value, `\"',`)
		if len(value) >= distinctFrom && len(value) <= longestWord && !nameOrPlace().MatchString(value) && maskRandomWords(value) != placeholder {
			k.Add(value)
		}
	}
	if from, to := k.open.next(line); to > from {
		learn(line[from:to])
	}
	for a := range namedSecrets(line) {
		// After "secret:", or a colon in the middle of an error, a word with dashes is an object's name.
		value := line[a.from:a.to]
		inProse := a.sign == ":" && a.start > 1 && line[a.start-1] == ' ' && isAlphanumeric(line[a.start-2])
		mayBeAName := inProse || a.kind != passwordKey && !strings.HasPrefix(a.name, "token")
		if a.kind != vagueKey && (!mayBeAName || looksChosen(value)) {
			if learn(value); strings.HasPrefix(a.name, "cred") {
				learn(value[strings.IndexByte(value, ':')+1:])
			}
		}
	}
	if strings.Contains(line, "@") {
		for _, match := range urlPassword().FindAllStringSubmatch(line, -1) {
			if looksChosen(match[1]) && !strings.Contains(line, "@sha256:") {
				learn(match[1])
			}
		}
	}
}

// Empty reports whether no value is known.
func (k *Secrets) Empty() bool { return len(k.distinct)+len(k.words) == 0 }

var standingAlone = lazily(`[^\s"'\\\[\](),;=]+`)

// Mask masks every known value in s.
func (k *Secrets) Mask(s string) string {
	if k.Empty() {
		return s
	}
	if k.replacer == nil {
		var pairs []string
		for _, value := range slices.SortedFunc(maps.Keys(k.distinct), longestFirst) {
			pairs = append(pairs, value, Mask)
		}
		k.replacer = strings.NewReplacer(pairs...)
	}
	if s = k.replacer.Replace(s); len(k.words) == 0 {
		return s
	}
	return standingAlone().ReplaceAllStringFunc(s, func(word string) string {
		bare := strings.TrimRight(word, ":.")
		if start := strings.LastIndexByte(bare, ':') + 1; k.words[bare[start:]] && (start == 0 || strings.Trim(bare[start:], "0123456789") != "") {
			return word[:start] + Mask + word[len(bare):]
		}
		return word
	})
}

func longestFirst(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }
