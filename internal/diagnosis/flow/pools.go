package flow

import (
	"cmp"
	"slices"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// recallDriverErrors puts a pool's last error in place of the waits of its machines. Those are always
// young in a pool that recreates them for ever, and say nothing.
func (f *provisionedFlow) recallDriverErrors(waits []*wait) []*wait {
	for _, kept := range f.DriverErrors[evidence.Key(f.capiNamespace, f.capiName)] {
		ofPool := func(w *wait) bool {
			return w.stage == assess.MachinesCreated && (len(w.names) == 0 || slices.ContainsFunc(f.machines, func(m *capi.Machine) bool {
				return m.Name == w.names[0] && m.Pool == kept.Pool
			}))
		}
		reported := slices.ContainsFunc(waits, func(w *wait) bool { return w.certain && ofPool(w) })
		if reported || !f.stillFailing(kept) {
			continue
		}
		seen := v1.Evidence{
			Object: &v1.ObjectReference{Group: evidence.DriverGroup, Kind: kept.Kind, Namespace: f.capiNamespace, Name: kept.Machine},
			Field:  "status.failureMessage", Seen: kept.Message,
		}
		// One failure may pass with the next attempt.
		w := f.creationWait(kept.Created, kept.Message, seen, kept.Repeated, kept.Machine)
		w.recalled = true
		waits = append(slices.DeleteFunc(waits, ofPool), w)
		f.Note("keptDriverError", fault.Params{"name": kept.Pool})
	}
	return waits
}

// stillFailing holds while the pool lacks a machine, and no later one has been created.
func (f *provisionedFlow) stillFailing(kept evidence.DriverError) bool {
	if f.twin == nil || f.twin.Spec.RKEConfig == nil {
		return false
	}
	created := int32(0)
	for _, m := range f.machines {
		if m.Pool != kept.Pool || !m.InfrastructureReady || m.DeletionTimestamp != nil {
			continue
		}
		if created++; m.CreationTimestamp.After(kept.Created) {
			return false
		}
	}
	short := func(pool provisioning.MachinePool) bool {
		return pool.Name == kept.Pool && created < *cmp.Or(pool.Quantity, new(int32(1)))
	}
	return slices.ContainsFunc(f.twin.Spec.RKEConfig.MachinePools, short) && !f.Overdue(kept.Created, evidence.DriverErrorAge)
}

// machineValues say how to get to a machine, and to its plan.
func (c *clusterPass) machineValues(machine string) fault.Params {
	values := fault.Params{"machine": machine}
	if m := c.Machines.Get(c.capiNamespace, machine); m != nil {
		values["machineAddress"], values["planSecret"] = cmp.Or(m.Address, m.RequestedNodeName, m.NodeRef), m.PlanSecret()
		if !nodeGone(m) {
			values["joinedNode"] = m.NodeRef
		}
	}
	return values
}
