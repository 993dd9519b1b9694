package evidence

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
)

func TestAStoreFollowsAnyChangesAsAMapDoes(t *testing.T) {
	random, model := rand.New(rand.NewPCG(1, 2)), map[string]*capi.Machine{}
	store := NewStore(Machines, nil)
	for range 2000 {
		machine := &capi.Machine{ClusterName: fmt.Sprint("c", random.IntN(3))}
		machine.Namespace, machine.Name = fmt.Sprint("ns", random.IntN(2)), fmt.Sprint("m", random.IntN(12))
		key, after := Key(machine.Namespace, machine.Name), Object(machine)
		held := model[key]
		if model[key] = machine; random.IntN(3) == 0 {
			delete(model, key)
			after = nil
		}
		before, _ := store.Replace(machine.Namespace, machine.Name, after).(*capi.Machine)
		require.Same(t, held, before)

		var all []*capi.Machine
		linked, fresh := map[string][]*capi.Machine{}, Objects{}
		for _, key := range slices.Sorted(maps.Keys(model)) {
			m := model[key]
			all, linked[Machines.Link(m)] = append(all, m), append(linked[Machines.Link(m)], m)
			fresh.Add(Machines, m)
		}
		for _, s := range []*Store{store, fresh.Store(Machines)} {
			table := Table[*capi.Machine]{store: s}
			require.Equal(t, all, table.List())
			require.Same(t, model[key], table.Get(machine.Namespace, machine.Name))
			if s != nil { // no objects give no store
				require.Len(t, s.linked, len(linked))
			}
			for link, machines := range linked {
				require.Equal(t, machines, table.Linked(link))
			}
		}
	}
}
