package operator

import (
	"cmp"
	"slices"
	"strings"

	"github.com/distribution/reference"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// resolveInstall validates spec.install and fills in its defaults.
func (b *bundle) resolveInstall() {
	install, at := b.spec.Install, node.At("spec.install")
	if install == nil || b.Failed() {
		return
	}
	b.CheckName(at.Key("namespace"), install.Namespace, krm.DNSLabel)
	for i, target := range install.TargetNamespaces {
		b.CheckName(at.Key("targetNamespaces").Index(i), target, krm.DNSLabel)
	}
	install.TargetNamespaces = slices.Compact(slices.Sorted(slices.Values(install.TargetNamespaces)))
	if len(install.TargetNamespaces) == 0 && !b.supports(allNamespaces) {
		install.TargetNamespaces = []string{install.Namespace}
	}

	switch channels := b.spec.Channels; {
	case install.Channel == "" && slices.Contains(channels, b.spec.DefaultChannel):
		install.Channel = b.spec.DefaultChannel
	case install.Channel == "":
		install.Channel = channels[0]
	case !slices.Contains(channels, install.Channel) && install.Channel != b.spec.DefaultChannel:
		b.Errorf(at.Key("channel"), "the bundle is not in %s: choose from %s", install.Channel, strings.Join(channels, ", "))
	}

	catalog := &install.Catalog
	at = at.Key("catalog")
	switch _, err := reference.ParseNormalizedNamed(catalog.Image); {
	case catalog.Image == "" && catalog.Name == "":
		b.Errorf(at, "give the image of a catalog to add, or the name of a CatalogSource that exists")
	case catalog.Image == "" && catalog.PollInterval != nil:
		b.Errorf(at.Key("pollInterval"), "applies only to a catalog that is added here: give its image, or remove this")
	case catalog.Image != "" && err != nil:
		b.Errorf(at.Key("image"), "%q is not an image: %v", catalog.Image, err)
	}
	// OLM names a Service after the CatalogSource.
	catalog.Name = cmp.Or(catalog.Name, strings.ReplaceAll(b.packageName, ".", "-"))
	b.CheckName(at.Key("name"), catalog.Name, krm.DNSLabel)
	if catalog.Namespace != "" {
		b.CheckName(at.Key("namespace"), catalog.Namespace, krm.DNSLabel)
	}
	catalog.Namespace = cmp.Or(catalog.Namespace, install.Namespace)
}

// missingMode returns an install mode that watching targets needs and the bundle lacks, or "".
func (b *bundle) missingMode(targets []string) string {
	var needed []string
	own := slices.Contains(targets, b.spec.Install.Namespace)
	switch {
	case len(targets) == 0:
		needed = append(needed, allNamespaces)
	case len(targets) > 1:
		needed = append(needed, multiNamespace)
	case !own:
		needed = append(needed, singleNamespace)
	}
	if own {
		needed = append(needed, ownNamespace)
	}
	for _, mode := range needed {
		if !b.supports(mode) {
			return mode
		}
	}
	return ""
}

// operatorGroup is the one that a namespace has or will get. OLM installs nothing beside a second.
type operatorGroup struct {
	targets []string
	// origin says where it comes from, and added that a bundle of this run yields it.
	origin string
	added  bool
	// bySelector is set if labels pick the targets, which only a cluster can work out.
	bySelector bool
}

// operatorGroups is keyed by namespace.
type operatorGroups map[string]operatorGroup

func findOperatorGroups(repository *generators.Repository) operatorGroups {
	groups := operatorGroups{}
	for _, o := range repository.Inputs {
		if o.Is(olmGroup, "OperatorGroup") && o.Annotation(krm.GeneratedBy) == "" {
			group := operatorGroup{origin: o.String()}
			for _, target := range o.Spec().Get("targetNamespaces").Items() {
				group.targets = append(group.targets, target.Text())
			}
			slices.Sort(group.targets)
			group.bySelector = group.targets == nil && o.Spec().Get("selector").Len() > 0
			groups[o.Namespace] = group
		}
	}
	for _, b := range generators.All[*bundle](repository) {
		install := b.spec.Install
		if install == nil {
			continue
		}
		builtIn := install.Namespace == "operators" || install.Namespace == "openshift-operators"
		switch _, found := groups[install.Namespace]; {
		case found:
		case install.OperatorGroup == nil && builtIn:
			groups[install.Namespace] = operatorGroup{origin: "OLM's own OperatorGroup"}
		case install.OperatorGroup == nil || *install.OperatorGroup:
			groups[install.Namespace] = operatorGroup{targets: install.TargetNamespaces, origin: b.String(), added: true}
		}
	}
	return groups
}

func (b *bundle) installObjects() []*krm.Object {
	install := b.spec.Install
	if install == nil {
		return nil
	}
	objects := b.groupObjects()
	catalog := install.Catalog
	if catalog.Image != "" {
		spec := node.Map().Str("sourceType", "grpc").
			Set("image", node.Str(catalog.Image).From(b.Root().Get("spec", "install", "catalog", "image")))
		if catalog.PollInterval != nil {
			spec.Ensure("updateStrategy", "registryPoll").Str("interval", catalog.PollInterval.String())
		}
		objects = append(objects, krm.New(olmGroup+"/v1alpha1", "CatalogSource", catalog.Namespace, catalog.Name).Set("spec", spec))
	}
	return append(objects, krm.New(olmGroup+"/v1alpha1", "Subscription", install.Namespace, b.packageName).Set("spec", node.Map().
		Str("name", b.packageName).Str("channel", install.Channel).
		Str("source", catalog.Name).Str("sourceNamespace", catalog.Namespace).
		Str("installPlanApproval", cmp.Or(install.Approval, "Automatic"))))
}

// groupObjects returns the Namespace and OperatorGroup, which the bundles that install into one namespace share.
func (b *bundle) groupObjects() []*krm.Object {
	install, at := b.spec.Install, node.At("spec.install.targetNamespaces")
	group, found := b.groups()[install.Namespace]
	targets := install.TargetNamespaces
	if found && !group.added && b.Root().Lookup(at) == nil {
		targets = group.targets
	}
	switch missing := b.missingMode(targets); {
	case group.bySelector:
	case found && !slices.Equal(targets, group.targets):
		b.Errorf(at, "a namespace has one OperatorGroup, and in %s, %s watches %s: watch the same, or install elsewhere",
			install.Namespace, group.origin, describeTargets(group.targets))
	case missing != "":
		b.Errorf(at, "watching %s from %s needs the install mode %s, and the bundle supports %s",
			describeTargets(targets), install.Namespace, missing, strings.Join(b.modes, ", "))
	}
	if !group.added || install.OperatorGroup != nil && !*install.OperatorGroup {
		return nil
	}
	objects := []*krm.Object{
		krm.New("v1", "Namespace", "", install.Namespace).Keep(),
		krm.New(olmGroup+"/v1", "OperatorGroup", install.Namespace, install.Namespace).
			Set("spec", node.Map().Set("targetNamespaces", node.Strs(targets...))),
	}
	for _, o := range objects {
		o.Shared = true
	}
	return objects
}

func describeTargets(targets []string) string {
	return cmp.Or(strings.Join(targets, ", "), "all namespaces")
}
