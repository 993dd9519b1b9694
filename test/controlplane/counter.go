package controlplane

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"sync/atomic"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// routine matches delegated auth, and the timers that run whether or not anyone reads.
var routine = regexp.MustCompile(`/(subjectaccessreviews|tokenreviews|version|secrets/tls|apiservices/v1.diagnostics.cattle.io)$`)

// CountRequests returns a kubeconfig that leads to kube-apiserver through a counter. Watches and
// routine requests are not counted.
func (c *ControlPlane) CountRequests() (kubeconfig string, count *atomic.Int64, err error) {
	target, err := url.Parse(c.Config.Host)
	if err != nil {
		return "", nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	if proxy.Transport, err = rest.TransportFor(c.Config); err != nil {
		return "", nil, err
	}
	count = &atomic.Int64{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !routine.MatchString(r.URL.Path) && !r.URL.Query().Has("watch") {
			count.Add(1)
		}
		proxy.ServeHTTP(w, r)
	}))
	c.OnStop(func() { _ = server.Config.Close() })

	config, err := clientcmd.LoadFromFile(c.Kubeconfig)
	if err != nil {
		return "", nil, err
	}
	cluster := config.Clusters["demo"]
	cluster.Server, cluster.CertificateAuthority, kubeconfig = server.URL, "", c.path("counted.kubeconfig")
	return kubeconfig, count, clientcmd.WriteToFile(*config, kubeconfig)
}
