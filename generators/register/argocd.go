package register

import (
	"cmp"
	"encoding/base64"
	"encoding/pem"
	"net/url"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

var argoPath = node.Path{"spec", "register", "argocd"}

// CopiesLabels reports whether Argo CD sees the labels of a cluster that is registered with spec.
func CopiesLabels(spec *v1alpha1.ArgoCDRegistration) bool {
	if spec.CopyLabels != nil {
		return *spec.CopyLabels
	}
	return spec.Server == ""
}

func (c Cluster) argoCD() *krm.Object {
	spec, name := c.Spec.ArgoCD, c.Namespace+"."+c.Name
	for i, namespace := range spec.Namespaces {
		c.CheckName(argoPath.Key("namespaces").Index(i), namespace, krm.DNSLabel)
	}
	for key := range spec.Annotations {
		c.CheckName(argoPath.Key("annotations").Key(key), key, krm.LabelKey)
	}
	var config *node.Node
	if spec.Server == "" {
		config = c.kubeconfigLogin()
	} else {
		config = c.serverLogin()
	}
	config.Set("awsAuthConfig", c.awsAuth())
	if exec := spec.Exec; exec != nil {
		config.Set("execProviderConfig", node.Map().
			Str("apiVersion", cmp.Or(exec.APIVersion, "client.authentication.k8s.io/v1beta1")).
			Str("command", exec.Command).Set("args", node.Strs(exec.Args...)).
			Set("env", node.StrMap(exec.Env)).Str("installHint", exec.InstallHint))
	}
	forProvider := node.Map().Str("name", cmp.Or(spec.Name, name)).Str("server", spec.Server).
		Str("project", spec.Project).Set("namespaces", node.Strs(spec.Namespaces...)).OptInt("shard", spec.Shard)
	if CopiesLabels(spec) {
		forProvider.Set("labels", node.StrMap(c.Labels))
	}
	forProvider.Set("annotations", node.StrMap(spec.Annotations)).Set("config", config)
	return c.labelled("cluster.argocd.crossplane.io/v1alpha1", "Cluster", "", name).Set("spec", node.Map().
		Set("forProvider", forProvider).
		Set("providerConfigRef", node.Map().Str("name", spec.ProviderConfig).OrNil()))
}

func (c Cluster) kubeconfigLogin() *node.Node {
	c.refuse(argoPath, "needs server: without it, the kubeconfig Secret gives the address, certificates and credentials",
		"tokenSecretRef", "username", "passwordSecretRef", "tls")
	name := c.Name + "-kubeconfig"
	if c.EKSName != "" {
		// The token in the other Secret lasts minutes. This one gives only the address and certificate authority.
		name = c.Name + "-user-kubeconfig"
	}
	return node.Map().Set("kubeconfigSecretRef", node.Map().Str("name", name).Str("namespace", c.Namespace).Str("key", "value"))
}

func (c Cluster) serverLogin() *node.Node {
	spec := c.Spec.ArgoCD
	switch server, err := url.Parse(spec.Server); {
	case err != nil || server.Host == "" || (server.Scheme != "https" && server.Scheme != "http"):
		c.Errorf(argoPath.Key("server"), "must be a URL such as https://api.example.com:6443")
	case server.User != nil:
		c.Errorf(argoPath.Key("server"), "holds a credential: use username and passwordSecretRef")
	}
	tls := cmp.Or(spec.TLS, &v1alpha1.ArgoCDTLS{})
	switch {
	case (spec.Username == "") != (spec.PasswordSecretRef == nil):
		c.Errorf(argoPath, "username and passwordSecretRef need each other")
	case (tls.CertSecretRef == nil) != (tls.KeySecretRef == nil):
		c.Errorf(argoPath.Key("tls"), "certSecretRef and keySecretRef need each other")
	case !hasOwnLogin(spec) && spec.AWS == nil && c.EKSName == "":
		c.Errorf(argoPath.Key("server"), "needs a way to log in: set tokenSecretRef, username and passwordSecretRef, "+
			"tls.certSecretRef and tls.keySecretRef, aws or exec, or remove server to use the kubeconfig Secret")
	}
	if tls.CAData != "" && tls.CASecretRef != nil {
		c.Errorf(argoPath.Field("tls.caSecretRef"), "set caData or caSecretRef, not both")
	}
	return node.Map().
		Set("bearerTokenSecretRef", c.secretRef("tokenSecretRef", spec.TokenSecretRef, "token")).
		Str("username", spec.Username).
		Set("passwordSecretRef", c.secretRef("passwordSecretRef", spec.PasswordSecretRef, "password")).
		Set("tlsClientConfig", node.Map().Bool("insecure", tls.Insecure).Str("serverName", tls.ServerName).
			Str("caData", c.certificates(tls.CAData)).
			Set("caDataSecretRef", c.secretRef("tls.caSecretRef", tls.CASecretRef, "ca.crt")).
			Set("certDataSecretRef", c.secretRef("tls.certSecretRef", tls.CertSecretRef, "tls.crt")).
			Set("keyDataSecretRef", c.secretRef("tls.keySecretRef", tls.KeySecretRef, "tls.key")))
}

func hasOwnLogin(spec *v1alpha1.ArgoCDRegistration) bool {
	return spec.TokenSecretRef != nil || spec.Username != "" || spec.Exec != nil || (spec.TLS != nil && spec.TLS.CertSecretRef != nil)
}

func (c Cluster) awsAuth() *node.Node {
	spec := c.Spec.ArgoCD
	if spec.AWS == nil && (c.EKSName == "" || hasOwnLogin(spec)) {
		return nil
	}
	aws := cmp.Or(spec.AWS, &v1alpha1.ArgoCDAWSAuth{})
	name := cmp.Or(aws.ClusterName, c.EKSName)
	switch {
	case name == "":
		c.Errorf(argoPath.Key("aws"), "needs clusterName, because this cluster is not on EKS")
	case spec.Exec != nil:
		c.Errorf(argoPath.Key("exec"), "set aws or exec, not both")
	}
	return node.Map().Str("clusterName", name).Str("roleARN", aws.RoleARN)
}

func (c Cluster) secretRef(field string, ref *v1alpha1.ArgoCDSecretRef, key string) *node.Node {
	if ref == nil {
		return nil
	}
	namespace := cmp.Or(ref.Namespace, c.Namespace)
	c.CheckName(argoPath.Field(field).Key("name"), ref.Name, krm.Subdomain)
	c.CheckName(argoPath.Field(field).Key("namespace"), namespace, krm.DNSLabel)
	return node.Map().Str("name", ref.Name).Str("namespace", namespace).Str("key", cmp.Or(ref.Key, key))
}

// certificates returns PEM text as base64. It refuses anything but certificates, so that a pasted key is never rendered.
func (c Cluster) certificates(text string) string {
	if text == "" {
		return ""
	}
	data := []byte(text)
	if decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil {
		data = decoded
	}
	var certificates []byte
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" {
			certificates = nil
			break
		}
		certificates = append(certificates, pem.EncodeToMemory(block)...)
	}
	if certificates == nil {
		c.Errorf(argoPath.Field("tls.caData"), "must hold certificates and nothing else, as PEM or as base64 of PEM")
	}
	return base64.StdEncoding.EncodeToString(certificates)
}
