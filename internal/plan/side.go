package plan

import (
	"cmp"
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
)

// side is one of the two sets of objects, indexed.
type side struct {
	objects, clusters []*Object
	byID              map[krm.ID]*Object
	// users lists the objects that refer to each, other than those that controllers make.
	users map[krm.ID][]*Object
	// draining holds the templates of the MachineSets that still have machines.
	draining map[krm.ID]bool
	// pools and controlPlanes hold what runs each cluster's machines.
	pools         map[string][]*Object
	controlPlanes map[string]*Object
	// classUser holds one of the clusters that are made from each ClusterClass.
	classUser map[krm.ID]*Object
	// inhabited holds the namespaces that have clusters.
	inhabited map[string]bool
	// namesakes holds one of the clusters of each name.
	namesakes map[string]*Object
}

func newSide(objects []*Object) *side {
	s := &side{
		byID: make(map[krm.ID]*Object, len(objects)), users: map[krm.ID][]*Object{}, draining: map[krm.ID]bool{},
		pools: map[string][]*Object{}, controlPlanes: map[string]*Object{}, inhabited: map[string]bool{}, classUser: map[krm.ID]*Object{},
		namesakes: map[string]*Object{},
	}
	for _, o := range objects {
		s.add(o)
	}
	return s
}

func (s *side) add(o *Object) {
	if s.byID[o.id] != nil {
		return // A shared object, such as a Namespace, comes once for each intent.
	}
	s.byID[o.id] = o
	s.objects = append(s.objects, o)
	if o.IsCluster() {
		s.clusters = append(s.clusters, o)
	}
}

// link finds each object's users and cluster.
func (s *side) link() {
	slices.SortFunc(s.objects, func(a, b *Object) int { return a.id.Compare(b.id) })
	byIntent := map[string]string{}
	for _, cluster := range s.clusters {
		s.inhabited[cluster.Namespace] = true
		s.namesakes[cluster.Name] = cluster
		if _, several := byIntent[cluster.generatedBy]; several || cluster.generatedBy == "" {
			byIntent[cluster.generatedBy] = ""
		} else {
			byIntent[cluster.generatedBy] = cluster.cluster
		}
	}
	for _, o := range s.objects {
		if o.Kind != "Namespace" {
			o.cluster = cmp.Or(o.cluster, byIntent[o.generatedBy], o.server.ownerCluster())
		}
		s.claim(o)
		for _, r := range o.references {
			if !o.server.isMachinery() {
				s.users[r.target] = append(s.users[r.target], o)
			} else if o.server.hasMachines {
				s.draining[r.target] = true
			}
		}
	}
	for _, o := range s.objects {
		if o.server.isTopologyOwned() {
			continue
		}
		switch o.rule().role {
		case workers:
			s.pools[o.cluster] = append(s.pools[o.cluster], o)
		case controlPlane, hostedControlPlane:
			s.controlPlanes[o.cluster] = o
		}
	}
}

// claim gives o's cluster to what o refers to.
func (s *side) claim(o *Object) {
	if o.cluster == "" {
		return
	}
	for _, r := range o.references {
		if target := s.byID[r.target]; target != nil && target.cluster == "" {
			target.cluster = o.cluster
			s.claim(target)
		}
	}
}

// referent returns the object of the given group that o refers to, or nil.
func (s *side) referent(o *Object, group string) *Object {
	if o == nil {
		return nil
	}
	for _, r := range o.references {
		if r.target.Group == group {
			return s.byID[r.target]
		}
	}
	return nil
}

// poolsOf returns the control planes and pools that refer to o.
func (s *side) poolsOf(o *Object) []*Object {
	return slices.DeleteFunc(slices.Clone(s.users[o.id]), func(user *Object) bool { return !user.rule().role.hasMachines() })
}

// LacksKinds reports whether neither side has any object of the kinds of ids. Then both are the same part of a larger set.
func LacksKinds(ids []krm.ID, before, after []*Object) bool {
	kinds := map[string]bool{}
	for _, id := range ids {
		kinds[id.Kind] = true
	}
	isOfKind := func(o *Object) bool { return kinds[o.Kind] }
	return !slices.ContainsFunc(before, isOfKind) && !slices.ContainsFunc(after, isOfKind)
}
