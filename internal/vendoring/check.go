package vendoring

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
)

// check refuses anything but a whole release.
func (f fetched) check(w *want) error {
	if err := f.components.check(checkComponents); err != nil {
		return err
	}
	if err := f.metadata.check(func(text string) error {
		_, err := clusterctl.ParseMetadata(text)
		return err
	}); err != nil {
		return err
	}
	if !strings.HasSuffix(f.components.text, "\n") {
		w.bundle.Warnf(w.path, "%s ends in the middle of a line, although its objects are complete: make sure that it was not cut", f.components.place)
	}
	return nil
}

func (f file) check(checkYAML func(string) error) error {
	text := strings.TrimSpace(strings.TrimPrefix(f.text, "\ufeff"))
	switch {
	case text == "":
		return fmt.Errorf("%s is empty", f.place)
	case text[0] == '<':
		return fmt.Errorf("%s is an HTML or XML page, not a release's file", f.place)
	case !utf8.ValidString(text):
		return fmt.Errorf("%s is not UTF-8 text", f.place)
	case strings.HasPrefix(text, "version https://git-lfs"):
		return fmt.Errorf("%s is a Git LFS pointer, not the file itself", f.place)
	}
	err := checkYAML(f.text)
	switch {
	case err == nil:
		return nil
	case len(text) < 100 && !strings.Contains(text, "\n"):
		return fmt.Errorf("%s holds only the text %q, not a release's file", f.place, text)
	}
	return fmt.Errorf("%s is cut short or damaged: %w", f.place, err)
}

// checkComponents goes beyond syntax, because YAML that is cut almost anywhere still parses. A release ends
// with its controller, its certificates and its webhooks, so a cut loses one of those or leaves it incomplete.
func checkComponents(text string) error {
	var seen contents
	for _, document := range read.Split(text) {
		n, err := read.Parse(document)
		if err != nil {
			return err
		}
		if n == nil {
			continue
		}
		o := krm.FromNode(n)
		if o.APIVersion == "" || o.Kind == "" || o.Name == "" {
			return fmt.Errorf("the document on line %d is not an object with an apiVersion, a kind and a name", n.Line)
		}
		if lacking := lacks(o); lacking != "" {
			return fmt.Errorf("%s, on line %d, lacks %s", o.Ref, n.Line, lacking)
		}
		seen.add(o)
	}
	return seen.check()
}

// contents is what a release has, and what its objects refer to.
type contents struct {
	hasController, hasCertificate, hasIssuer, hasAccount, usesAccount, usesSecret bool
	neededCertificate, neededIssuer                                               string
}

func (c *contents) add(o *krm.Object) {
	c.neededCertificate = cmp.Or(c.neededCertificate, o.Annotation("cert-manager.io/inject-ca-from"))
	switch {
	case isController(o):
		pod := o.Spec().Get("template", "spec")
		c.hasController = true
		c.usesAccount = c.usesAccount || pod.Text("serviceAccountName") != "" || pod.Text("serviceAccount") != ""
		for _, volume := range pod.Get("volumes").Items() {
			c.usesSecret = c.usesSecret || volume.Get("secret") != nil
		}
	case o.Kind == "ServiceAccount":
		c.hasAccount = c.hasAccount || o.Name != "default"
	case o.Kind == "Issuer":
		c.hasIssuer = true
	case o.Kind == "Certificate":
		c.hasCertificate = true
		if o.Spec().Text("issuerRef", "kind") == "Issuer" {
			c.neededIssuer = o.Spec().Text("issuerRef", "name")
		}
	}
}

func (c *contents) check() error {
	switch {
	case !c.hasController:
		return errors.New("it has no Deployment, so no controller")
	case c.hasAccount && !c.usesAccount:
		return errors.New("it has a ServiceAccount, but no controller that runs as one")
	case c.neededCertificate != "" && c.usesSecret && !c.hasCertificate:
		// Without a Secret to mount there is no webhook, and the annotation is only left over from scaffolding.
		return fmt.Errorf("it refers to the Certificate %s, but has none", c.neededCertificate)
	case c.neededIssuer != "" && !c.hasIssuer:
		return fmt.Errorf("it refers to the Issuer %s, but has none", c.neededIssuer)
	}
	return nil
}

func isController(o *krm.Object) bool {
	return o.Kind == "Deployment" || o.Kind == "StatefulSet" || o.Kind == "DaemonSet"
}

// lacks names something that the API server requires of o, and o does not have. It returns "" if there is nothing.
func lacks(o *krm.Object) string {
	switch {
	case isController(o):
		return podLacks(o)
	case strings.HasSuffix(o.Kind, "WebhookConfiguration"):
		for _, webhook := range o.Node.Get("webhooks").Items() {
			if effects := webhook.Text("sideEffects"); effects != "None" && effects != "NoneOnDryRun" {
				return "a webhook's sideEffects"
			}
		}
	case o.Is("cert-manager.io", "Certificate") && o.Spec().Text("secretName") == "":
		return "its secretName"
	case o.Is("cert-manager.io", "Issuer") && o.Spec().Len() == 0:
		return "its spec"
	}
	return ""
}

func podLacks(o *krm.Object) string {
	pod := o.Spec().Get("template", "spec")
	if pod.Get("containers").Len() == 0 {
		return "its containers"
	}
	volumes := map[string]bool{}
	for _, volume := range pod.Get("volumes").Items() {
		if key, secret := volume.Field("secret"); key != nil && secret.Text("secretName") == "" {
			return "a volume's secretName"
		}
		volumes[volume.Text("name")] = true
	}
	for _, claim := range o.Spec().Get("volumeClaimTemplates").Items() {
		volumes[claim.Text("metadata", "name")] = true
	}
	for _, container := range pod.Get("containers").Items() {
		if container.Text("image") == "" || container.Text("name") == "" {
			return "a container's image or name"
		}
		for _, mount := range container.Get("volumeMounts").Items() {
			if !volumes[mount.Text("name")] {
				return "the volume " + mount.Text("name")
			}
		}
	}
	return ""
}
