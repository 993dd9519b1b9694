// Package controlplane runs real etcd and kube-apiserver on loopback, in a temporary folder. It
// never reads or writes the user's kubeconfig.
package controlplane

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/rancher/rancher-diagnostics/test/binaries"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// Users can authenticate, each in one group. Only admin has any rights to begin with.
var users = map[string]string{"admin": "system:masters", "alice": "developers", "bob": "operators", "carol": "developers"}

// GroupOf returns a user's group.
func GroupOf(user string) string { return users[user] }

// ControlPlane is a running control plane.
type ControlPlane struct {
	Dir        string
	Kubeconfig string
	Config     *rest.Config
	Client     kubernetes.Interface
	Dynamic    dynamic.Interface

	tokens        map[string]string
	apiserver     *Process
	apiserverArgs []string
	namespaces    sync.Map
	mu            sync.Mutex
	cleanups      []func()
}

// Start returns once kube-apiserver is ready.
func Start(ctx context.Context) (_ *ControlPlane, err error) {
	c := &ControlPlane{tokens: map[string]string{}}
	if c.Dir, err = os.MkdirTemp("", "rancher-diagnostics-"); err != nil {
		return nil, err
	}
	c.OnStop(func() { _ = os.RemoveAll(c.Dir) })
	defer func() {
		if err != nil {
			c.Stop()
		}
	}()
	if err := c.writeCredentials(); err != nil {
		return nil, err
	}
	etcdURL, peerURL, port := fmt.Sprintf("http://127.0.0.1:%d", FreePort()), fmt.Sprintf("http://127.0.0.1:%d", FreePort()), FreePort()
	_, err = c.SpawnTool("etcd", "--data-dir="+c.path("etcd"), "--listen-client-urls="+etcdURL, "--advertise-client-urls="+etcdURL,
		"--listen-peer-urls="+peerURL, "--initial-advertise-peer-urls="+peerURL, "--initial-cluster=default="+peerURL, "--quota-backend-bytes=8000000000")
	if err != nil {
		return nil, err
	}
	c.apiserverArgs = []string{
		"--etcd-servers=" + etcdURL, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", fmt.Sprintf("--secure-port=%d", port),
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=127.43.0.0/16", "--authorization-mode=RBAC",
		"--disable-admission-plugins=ServiceAccount", "--token-auth-file=" + c.path("tokens.csv"), "--client-ca-file=" + c.path("serving.crt"),
		"--tls-cert-file=" + c.path("serving.crt"), "--tls-private-key-file=" + c.path("serving.key"),
		"--service-account-issuer=https://kubernetes.default.svc", "--service-account-key-file=" + c.path("serving.key"),
		"--service-account-signing-key-file=" + c.path("serving.key"),
		"--requestheader-client-ca-file=" + c.path("proxy.crt"), "--requestheader-allowed-names=front-proxy",
		"--requestheader-username-headers=X-Remote-User", "--requestheader-group-headers=X-Remote-Group", "--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--proxy-client-cert-file=" + c.path("proxy.crt"), "--proxy-client-key-file=" + c.path("proxy.key"),
	}
	c.Config = &rest.Config{
		Host: fmt.Sprintf("https://127.0.0.1:%d", port), BearerToken: c.tokens["admin"], QPS: -1,
		TLSClientConfig: rest.TLSClientConfig{CAFile: c.path("serving.crt")}, WarningHandler: rest.NoWarnings{},
	}
	c.Client, c.Dynamic = kubernetes.NewForConfigOrDie(c.Config), dynamic.NewForConfigOrDie(c.Config)
	if c.Kubeconfig, err = c.WriteKubeconfig("admin", c.tokens["admin"]); err != nil {
		return nil, err
	}
	return c, c.StartAPIServer(ctx)
}

func (c *ControlPlane) path(name string) string { return filepath.Join(c.Dir, name) }

func (c *ControlPlane) writeCredentials() error {
	var csv strings.Builder
	for user, group := range users {
		c.tokens[user] = rand.Text()
		fmt.Fprintf(&csv, "%s,%s,%[2]s,%s\n", c.tokens[user], user, group)
	}
	return errors.Join(os.WriteFile(c.path("tokens.csv"), []byte(csv.String()), 0o600), c.writeKeyPair("serving", "kube-apiserver"), c.writeKeyPair("proxy", "front-proxy"))
}

func (c *ControlPlane) writeKeyPair(file, name string) error {
	certificate, key, err := fixture.SelfSigned(name, time.Now().AddDate(0, 1, 0))
	return errors.Join(err, os.WriteFile(c.path(file+".crt"), certificate, 0o600), os.WriteFile(c.path(file+".key"), key, 0o600))
}

// SpawnTool starts one of the programs that package binaries provides.
func (c *ControlPlane) SpawnTool(name string, args ...string) (*Process, error) {
	path, err := binaries.Find(name)
	if err != nil {
		return nil, err
	}
	return c.Spawn(path, args...)
}

// StartAPIServer starts kube-apiserver, at first or after KillAPIServer.
func (c *ControlPlane) StartAPIServer(ctx context.Context) (err error) {
	if c.apiserver, err = c.SpawnTool("kube-apiserver", c.apiserverArgs...); err != nil {
		return err
	}
	return c.apiserver.Await(ctx, func() error { return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error() })
}

// KillAPIServer ends kube-apiserver without a warning.
func (c *ControlPlane) KillAPIServer() { c.apiserver.Kill() }

// StartControllers runs the controllers that delete namespaces and dependants.
func (c *ControlPlane) StartControllers() error {
	_, err := c.SpawnTool("kube-controller-manager", "--kubeconfig="+c.Kubeconfig, "--controllers=namespace,garbagecollector", "--leader-elect=false", "--secure-port=0")
	return err
}

// OnStop registers a clean-up. They run in reverse order.
func (c *ControlPlane) OnStop(cleanup func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cleanups = append(c.cleanups, cleanup)
}

// Stop ends every process and removes the folder.
func (c *ControlPlane) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, cleanup := range slices.Backward(c.cleanups) {
		cleanup()
	}
	c.cleanups = nil
}

// ConfigFor authenticates as one of the users, or anonymously for any other name.
func (c *ControlPlane) ConfigFor(user string) *rest.Config {
	config := rest.CopyConfig(c.Config)
	config.BearerToken = c.tokens[user]
	return config
}

// WriteKubeconfig returns the path of a new kubeconfig with that token.
func (c *ControlPlane) WriteKubeconfig(name, token string) (string, error) {
	path := c.path(name + ".kubeconfig")
	return path, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"demo": {Server: c.Config.Host, CertificateAuthority: c.Config.CAFile}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{"demo": {Cluster: "demo", AuthInfo: name}},
		CurrentContext: "demo",
	}, path)
}

// Command prepares kubectl or helm, as admin and with caches of its own.
func (c *ControlPlane) Command(ctx context.Context, tool string, args ...string) *exec.Cmd {
	path, err := binaries.Find(tool)
	command := exec.CommandContext(ctx, path, args...)
	if err != nil {
		command.Err = err
	}
	command.SysProcAttr = childAttributes()
	command.Env = append(os.Environ(), "KUBECONFIG="+c.Kubeconfig, "KUBECACHEDIR="+c.path("kube-cache"), "KUBERC=off",
		"HELM_CACHE_HOME="+c.path("helm"), "HELM_CONFIG_HOME="+c.path("helm"), "HELM_DATA_HOME="+c.path("helm"))
	return command
}

// Run runs kubectl or helm, and returns all that it printed.
func (c *ControlPlane) Run(ctx context.Context, tool string, args ...string) (string, error) {
	out, err := c.Command(ctx, tool, args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %s: %w: %s", tool, strings.Join(args, " "), err, out)
	}
	return string(out), err
}
