package diagnosis

import (
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

const expiresSoon = 24 * time.Hour

// checkTokens reports expiry. Rancher does not check expiresAt when an agent dials: it replaces the
// token then, which is what breaks saved commands. So an overdue token is only a possible cause.
func (c *clusterPass) checkTokens(a *assessment) {
	if c.gates.rotationOff {
		return
	}
	tokens := c.Tokens.Linked(c.cluster.Name)
	var expired, expiring []v1.Finding
	for _, token := range tokens {
		expiry := token.Status.ExpiresAt.Time()
		if expiry.IsZero() || !c.overdue(expiry, -expiresSoon) {
			continue
		}
		values := plus(c.values(), params{"token": token.Name, "time": timestamp(expiry)})
		seen := field(evidence.Tokens, token, "status.expiresAt", timestamp(expiry))
		if c.overdue(latest(expiry, token.Status.GracePeriodExpiresAt.Time()), settleTime) {
			expired = append(expired, report(v1.TokenExpired, v1.Certain, values, seen))
		} else {
			expiring = append(expiring, report(v1.TokenExpiring, v1.Certain, values, seen))
		}
	}
	a.add(expiring...)
	switch {
	case len(expired) == 0:
	case len(expired) < len(tokens): // any one token authenticates
		a.add(withSeverity(expired[0], v1.Info))
	case len(a.blocking) == 1 && (a.stage == stageAgentAuthenticated || a.stage == stageRolesRegistered):
		expired[0].Severity, expired[0].Confidence = v1.Error, v1.Possible
		a.blocking = chain(expired[:1], a.blocking)
	default:
		a.add(expired...)
	}
}
