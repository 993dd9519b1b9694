package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/rancher/rancher-diagnostics/internal/controllers/history"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
	"github.com/rancher/rancher-diagnostics/version"
)

// distributionKubeconfigs are where K3s, also inside a Docker install, and RKE2 write theirs.
var distributionKubeconfigs = []string{"/etc/rancher/k3s/k3s.yaml", "/etc/rancher/rke2/rke2.yaml"}

const defaultRequestTimeout = 20 * time.Second

// kubeFlags are kubectl's own flags for choosing a cluster.
type kubeFlags struct {
	path      string
	overrides clientcmd.ConfigOverrides
}

func (k *kubeFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&k.path, "kubeconfig", "", "Kubeconfig of Rancher's local cluster. Default: as for kubectl, else K3s's or RKE2's own.")
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ContextOverrideFlags.Namespace = clientcmd.FlagInfo{}
	names.AuthOverrideFlags.Username, names.AuthOverrideFlags.Password = clientcmd.FlagInfo{}, clientcmd.FlagInfo{}
	names.Timeout.Description = "How long to wait for each request to the API. 0 means " + defaultRequestTimeout.String() + "."
	clientcmd.BindOverrideFlags(&k.overrides, flags, names)
}

func (k *kubeFlags) config() (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = k.path, nil
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &k.overrides).ClientConfig()
	if clientcmd.IsEmptyConfig(err) && k.path == "" {
		for _, path := range distributionKubeconfigs {
			if _, missing := os.Stat(path); !errors.Is(missing, fs.ErrNotExist) {
				return (&kubeFlags{path, k.overrides}).config()
			}
		}
		return nil, errors.New("no kubeconfig found; pass --kubeconfig, or read files with --from, or this machine with --node")
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	config.Timeout = cmp.Or(config.Timeout, defaultRequestTimeout)
	config.UserAgent = "rancher-diagnostics/" + version.String()
	return config, nil
}

func (k *kubeFlags) client() (*live.Client, error) {
	config, err := k.config()
	if err != nil {
		return nil, err
	}
	return live.NewClient(config)
}

// history returns what the server has recorded, or nil. Few users may read it, and a diagnosis does not need it.
func (k *kubeFlags) history(ctx context.Context) *evidence.History {
	config, err := k.config()
	if err != nil {
		return nil
	}
	config.WarningHandler = rest.NoWarnings{}
	recorded, _ := history.Load(ctx, config)
	return recorded
}
