version: "2"

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, forbidigo, intrange, misspell, nilerr, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [cancelled, creater, shanghia]
    # Data flows one way: a folder in internal imports only those before it.
    depguard:
      rules:
        apis:
          files: ["${base-path}/apis/**", "!$test"]
          list-mode: lax
          allow: [github.com/rancher/rancher-diagnostics/apis, github.com/rancher/rancher-diagnostics/internal/redact]
          deny: [{pkg: github.com/rancher/rancher-diagnostics, desc: types depend on nothing but masking}]
        redact:
          files: ["${base-path}/internal/redact/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/rulebook, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/evidence, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/sources, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/diagnosis, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/report, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/controllers, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        rulebook:
          files: ["${base-path}/internal/rulebook/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/evidence, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/sources, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/diagnosis, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/report, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/controllers, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        evidence:
          files: ["${base-path}/internal/evidence/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/sources, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/diagnosis, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/report, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/controllers, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        sources:
          files: ["${base-path}/internal/sources/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/diagnosis, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/report, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/controllers, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        diagnosis:
          files: ["${base-path}/internal/diagnosis/**", "!$test"]
          list-mode: strict
          allow:
            - cmp$
            - fmt$
            - maps$
            - math$
            - net/netip$
            - net/url$
            - path$
            - regexp$
            - slices$
            - strconv$
            - strings$
            - time$
            - github.com/samber/lo$
            - k8s.io/apimachinery/pkg/
            - github.com/rancher/rancher-diagnostics/apis/
            - github.com/rancher/rancher-diagnostics/internal/diagnosis/
            - github.com/rancher/rancher-diagnostics/internal/evidence$
            - github.com/rancher/rancher-diagnostics/internal/redact$
            - github.com/rancher/rancher-diagnostics/internal/rulebook
        report:
          files: ["${base-path}/internal/report/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/controllers, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        controllers:
          files: ["${base-path}/internal/controllers/**", "!$test"]
          deny:
            - {pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/registry, desc: it comes later}
            - {pkg: github.com/rancher/rancher-diagnostics/server, desc: it comes later}
        serving:
          files: ["${base-path}/registry/**", "${base-path}/server/**", "!$test"]
          deny: [{pkg: github.com/rancher/rancher-diagnostics/internal/cli, desc: the CLI is the top layer}]
        product:
          files: ["!${base-path}/test/**", "!${base-path}/hack/**", "!$test"]
          deny: [{pkg: github.com/rancher/rancher-diagnostics/test, desc: test code stays out of the binary}]
    forbidigo:
      forbid:
        - {pattern: '^time\.(Now|Since|Until|Sleep|After\w*|New\w+|Tick)$', msg: rules are given the time}
        - {pattern: '^(fmt\.(Print|Fprint|Scan)\w*|print|println)$', msg: rules do no I/O}
        - {pattern: '\.(Say|SayWith|SummaryOf|Word|Reword)$|^rulebook\.Message$', msg: package report makes the words}
  exclusions:
    rules:
      - {linters: [forbidigo], path-except: ^internal/diagnosis/}
      # These meet real certificates and servers, which go by the real clock.
      - {linters: [forbidigo], path: ^internal/diagnosis/node/.*_test\.go$}

formatters:
  enable: [goimports]
  settings:
    goimports:
      local-prefixes: [github.com/rancher/rancher-diagnostics]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
