// Package check finds what the API server or a controller would refuse.
package check

import (
	"slices"
	"sync"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// The rules of this package, beside those of package schema. docs/check.md describes them.
const (
	ruleVersion     = "unserved-version"
	ruleKind        = "misspelt-kind"
	ruleVariable    = "unfilled-variable"
	ruleLabel       = "machine-label"
	ruleOverlap     = "selector-overlap"
	ruleMismatch    = "selector-mismatch"
	ruleProxy       = "proxy-password"
	ruleUnusableCRD = "unusable-crd"
	ruleUnchecked   = "unchecked"
)

// RuleReference is the rule of a reference to an object that the input lacks.
const RuleReference = "dangling-reference"

// Checker checks one run's output. Generated and Plain are called concurrently.
type Checker struct {
	repository *generators.Repository
	crds       catalog
	contracts  func() map[*generators.Intent]string
	// extended holds the Clusters to which a plain manifest adds a pool.
	extended func() map[krm.ID]bool
	// spellings holds the result of nearestKind for each groupKind.
	spellings sync.Map

	mutex sync.Mutex
	// origins holds every input that has been checked.
	origins []*origin
	// unresolved holds the targets of the references that dangle.
	unresolved []krm.ID
}

// origin is one intent or plain object, with the objects that it stands for.
type origin struct {
	scope *finding.Scope
	// intent is nil for a plain object.
	intent  *generators.Intent
	objects []object
	// reported holds the findings so far, as one patch can spoil many objects in the same way.
	reported map[sameFinding]bool
	index    *written
}

// object is one output object and what is known of it.
type object struct {
	krm.Ref
	// Node is nil once no rule needs it.
	Node *node.Node
	// Stem, Pool and Shared are as in krm.Object.
	Stem, Pool string
	Shared     bool
	origin     *origin
	invalid    bool
	// gap says why no schema has judged the object, if none has.
	gap gap
	// member is nil outside Cluster API, and once Node is.
	*member
}

// member is what ties an object to the rest of its cluster. It is read while the object's nodes are fresh in the cache.
type member struct {
	// cluster is the Cluster that the object is, or says that it belongs to.
	cluster    krm.ID
	references []krm.Reference
	// partial is set where the targets of references may be missing: an export holds only
	// the kinds that were asked for, and a controller makes the members of a topology.
	partial bool
	// pool is nil but for a MachineDeployment.
	pool *pool
}

func newMember(o *object, original *krm.Object) *member {
	m := &member{cluster: clusterOf(original), references: slices.Collect(original.References())}
	m.partial = o.Node.Text("metadata", "uid") != "" || o.IsCluster() && o.Node.Get("spec", "topology").IsMap()
	if isPool(o.Ref) {
		m.pool = newPool(o)
	}
	return m
}

// New returns a checker for a resolved repository and the files of --crds.
func New(repository *generators.Repository, crds []read.File) *Checker {
	return &Checker{
		repository: repository,
		crds:       newCatalog(repository, crds),
		contracts:  sync.OnceValue(func() map[*generators.Intent]string { return contractsOf(repository) }),
		extended:   sync.OnceValue(func() map[krm.ID]bool { return extendedClusters(repository) }),
	}
}

// Generated checks one intent's final objects. Their nodes may be released when
// it returns, and so may the intent's if it reports that it is done with them.
func (c *Checker) Generated(in *generators.Intent, objects []*krm.Object) (done bool) {
	c.crds.prepare(objects)
	return c.check(&origin{scope: in.Scope, intent: in}, objects)
}

// Plain checks one object that passes through. Its node stays until the run ends.
func (c *Checker) Plain(scope *finding.Scope, o *krm.Object) {
	c.check(&origin{scope: scope}, []*krm.Object{o})
}

func (c *Checker) check(from *origin, objects []*krm.Object) (done bool) {
	from.objects = make([]object, len(objects))
	members := make([]*object, 0, len(objects))
	for i, original := range objects {
		o := &from.objects[i]
		*o = object{Ref: original.Ref, Node: original.Node, Stem: original.Stem, Pool: original.Pool, Shared: original.Shared, origin: from}
		if o.IsClusterAPI() {
			o.member = newMember(o, original)
			members = append(members, o)
		}
		checkNames(o)
		checkProxies(o)
		c.checkSchema(o)
		if o.gap == noCRD || o.gap == builtInKind {
			c.checkSpelling(o)
		}
	}
	// A generated cluster nearly always stands alone, and then its nodes can go at once.
	if done = len(members) == 0 || c.isClosed(from, members); done {
		checkSelectors(members)
		for i := range from.objects {
			from.objects[i].Node, from.objects[i].member = nil, nil
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.origins = append(c.origins, from)
	return done
}

// Finish runs the checks that need every object.
func (c *Checker) Finish() {
	var members []*object
	for _, from := range c.origins {
		for i := range from.objects {
			if o := &from.objects[i]; o.member != nil {
				members = append(members, o)
			}
		}
	}
	if len(members) == 0 {
		return
	}
	c.checkReferences(members)
	checkSelectors(members)
}

// compareObjects orders objects whatever the order in which they were checked.
func compareObjects(a, b *object) int {
	if order := a.ID().Compare(b.ID()); order != 0 {
		return order
	}
	return a.origin.scope.Root().Pos().Line - b.origin.scope.Root().Pos().Line
}
