package operator

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// access is an operator's RBAC as a bundle holds it.
type access struct {
	permissions, clusterPermissions *node.Node
	// kept are the roles, bindings and accounts that the ClusterServiceVersion does not absorb.
	kept []*krm.Object
}

// grants maps service accounts to their rules.
type grants map[string]*node.Node

func (g grants) add(account string, rules *node.Node) {
	if g[account] == nil {
		g[account] = node.List()
	}
	for _, rule := range rules.Items() {
		g[account].Append(rule.Clone())
	}
}

func (g grants) node() *node.Node {
	return node.ListOf(slices.Sorted(maps.Keys(g)), func(account string) *node.Node {
		return node.Map().Str("serviceAccountName", account).Set("rules", g[account])
	})
}

// accounts maps the service accounts of the operator and its operands to their namespaces.
type accounts map[string]string

// has takes a missing namespace for any, but never lends the operator the rights of a namesake elsewhere.
func (a accounts) has(name, namespace string) bool {
	own, found := a[name]
	return found && (own == "" || namespace == "" || own == namespace)
}

// rbacSplit is the state of splitRBAC.
type rbacSplit struct {
	*bundle
	accounts            accounts
	byID                map[krm.ID]*krm.Object
	namespaced, cluster grants
	// absorbed roles have their rules in the grants, and needed ones are still bound by a binding that stays.
	absorbed, needed map[*krm.Object]bool
}

func (b *bundle) splitRBAC() access {
	s := rbacSplit{b, accounts{}, map[krm.ID]*krm.Object{}, grants{}, grants{}, map[*krm.Object]bool{}, map[*krm.Object]bool{}}
	for _, d := range b.deployments {
		s.accounts[serviceAccountOf(d)] = d.Namespace
	}
	for _, o := range b.rbac {
		// An overlay's namespace may land on a ClusterRole too.
		s.byID[rbacID(o.Kind, o.Namespace, o.Name)] = o
	}
	s.addOperandAccounts()
	var kept []*krm.Object
	for _, o := range b.rbac {
		switch {
		case strings.HasSuffix(o.Kind, "Binding"):
			if rest := s.absorb(o); rest != nil {
				kept = append(kept, rest)
			}
		case o.Kind == "ServiceAccount" && s.accounts.has(o.Name, ""):
			s.checkAccount(o)
		default:
			kept = append(kept, o)
		}
	}
	kept = slices.DeleteFunc(kept, func(o *krm.Object) bool { return s.absorbed[o] && !s.needed[o] && !isAggregated(o) })
	for account := range s.accounts {
		// OLM creates only the accounts that have an entry.
		if account != "default" && s.cluster[account] == nil {
			s.namespaced.add(account, nil)
		}
	}
	return access{s.namespaced.node(), s.cluster.node(), kept}
}

func (s *rbacSplit) addOperandAccounts() {
	for i, name := range s.spec.Manifests.ServiceAccounts {
		found := slices.IndexFunc(s.rbac, func(o *krm.Object) bool {
			return o.Kind == "ServiceAccount" && (o.Name == name || o.OriginalName() == name)
		})
		if found < 0 {
			s.Errorf(node.At("spec.manifests.serviceAccounts").Index(i), "the bundle's manifests have no ServiceAccount %s", name)
			continue
		}
		s.accounts[s.rbac[found].Name] = s.rbac[found].Namespace
	}
}

func rbacID(kind, namespace, name string) krm.ID {
	if kind == "ClusterRole" {
		namespace = ""
	}
	return krm.ID{Kind: kind, Namespace: namespace, Name: name}
}

// role takes a missing namespace, on a binding or on its role, for the operator's.
func (s *rbacSplit) role(kind, namespace, name string) *krm.Object {
	role := cmp.Or(s.byID[rbacID(kind, namespace, name)], s.byID[rbacID(kind, "", name)])
	if namespace == "" {
		for _, d := range s.deployments {
			role = cmp.Or(role, s.byID[rbacID(kind, d.Namespace, name)])
		}
	}
	return role
}

// absorb grants the operator what binding gives it. It returns the binding for its other subjects, or nil.
func (s *rbacSplit) absorb(binding *krm.Object) *krm.Object {
	kind, name := binding.Node.Text("roleRef", "kind"), binding.Node.Text("roleRef", "name")
	role, into := s.role(kind, binding.Namespace, name), s.cluster
	if binding.Kind == "RoleBinding" {
		into = s.namespaced
	}
	others := node.List()
	for i, subject := range binding.Node.Get("subjects").Items() {
		account, namespace := subject.Text("name"), subject.Text("namespace")
		switch at := node.At("subjects").Index(i); {
		case subject.Text("kind") != "ServiceAccount":
		case !s.accounts.has(account, ""):
			if namespace != "" && s.byID[rbacID("ServiceAccount", namespace, account)] != nil {
				s.about(binding).Warnf(at.Key("namespace"), "OLM creates %s in the operator's namespace, so this fits only an install into %s: "+
					"list the account under spec.manifests.serviceAccounts", account, namespace)
			}
		case !s.accounts.has(account, namespace):
			s.about(binding).Warnf(at.Key("namespace"), "the operator runs in %s, so this is another account, and the operator does not get these rights", s.accounts[account])
		case role == nil || role.Node.Get("aggregationRule") != nil:
			s.about(binding).Warnf(node.At("roleRef"), "the manifests do not hold the rules of %s %s, so the binding stays as it is, and fits only an install into "+
				"the namespace that it names: bind a role with the rules written out", kind, name)
		default:
			if binding.Kind == "RoleBinding" && !s.accounts.has(account, binding.Namespace) {
				s.about(binding).Warnf(node.At("metadata.namespace"), "OLM grants these rights in the operator's own and watched namespaces, and not in %s", binding.Namespace)
			}
			into.add(account, role.Node.Get("rules"))
			s.absorbed[role] = true
			continue
		}
		others.Append(subject.Clone())
	}
	if others.Len() == 0 && binding.Node.Get("subjects").Len() > 0 {
		return nil
	}
	s.needed[role] = true
	return clean(binding, "").Set("subjects", others.OrNil())
}

// isAggregated reports whether role also lends its rules to another, such as admin or view.
func isAggregated(role *krm.Object) bool {
	for key := range role.Node.Get("metadata", "labels").Fields() {
		if strings.Contains(key, "aggregate-to-") {
			return true
		}
	}
	return false
}

func (s *rbacSplit) checkAccount(account *krm.Object) {
	const lost = "OLM creates the operator's account itself, without this: "
	for _, field := range []string{"imagePullSecrets", "automountServiceAccountToken"} {
		if !account.Node.Get(field).IsNull() {
			s.about(account).Warnf(node.At(field), lost+"set it in the Deployment's pod template")
		}
	}
	if ownAnnotations(account) != nil {
		s.about(account).Warnf(node.At("metadata.annotations"), lost+"annotate the account after the install")
	}
}
