package v1alpha1

// FleetImportLabel, set to "true" on a Cluster API Cluster, asks the Fleet add-on provider (CAAPF) to import it.
const FleetImportLabel = Group + "/fleet-import"

// Register makes a cluster known to GitOps engines, with its labels and with no credential in git.
type Register struct {
	// Registers the cluster in Fleet. Write {} for the defaults.
	Fleet *FleetRegistration `json:"fleet"`
	// Registers the cluster in Argo CD, through Crossplane's provider-argocd. Write {} for the defaults.
	ArgoCD *ArgoCDRegistration `json:"argocd"`
}

// FleetRegistration says how a cluster reaches Fleet.
type FleetRegistration struct {
	// Who creates the Fleet Cluster. direct, the default, renders it. caapf and turtles only
	// label the cluster, for the Fleet add-on provider or Rancher Turtles to import.
	Via string `json:"via" enum:"direct,caapf,turtles"`
	// The namespace of the Fleet Cluster, which add-ons must reach. Defaults to the cluster's own.
	// With turtles it says where Rancher puts the cluster, and defaults to fleet-default. Not for caapf.
	Namespace string `json:"namespace"`
	// The namespace of Fleet's agent in the cluster. Only for direct. Defaults to Fleet's own choice.
	AgentNamespace string `json:"agentNamespace"`
	// Values that templated add-ons read as .ClusterValues. Only for direct.
	TemplateValues *Raw `json:"templateValues"`
}

// ArgoCDRegistration becomes a Cluster of provider-argocd. Without server, it reads the
// kubeconfig Secret that Cluster API writes, which needs provider-argocd v0.4.0 or later.
type ArgoCDRegistration struct {
	// The ProviderConfig that holds Argo CD's address and token. Defaults to the one named default.
	ProviderConfig string `json:"providerConfig"`
	// The cluster's name in Argo CD. Defaults to NAMESPACE.NAME.
	Name string `json:"name"`
	// The Argo CD project that the cluster is confined to. Needs provider-argocd v0.2.0 or later.
	Project string `json:"project"`
	// The only namespaces that Argo CD manages in the cluster. Defaults to all.
	Namespaces []string `json:"namespaces"`
	// The application controller shard that serves the cluster. Defaults to Argo CD's choice.
	Shard *int `json:"shard" min:"0"`
	// Whether Argo CD gets the cluster's labels, by which add-ons select it. Defaults to true,
	// but to false with server, because provider-argocd v0.1.0 has no field for them.
	CopyLabels *bool `json:"copyLabels"`
	// Annotations for the cluster in Argo CD. Needs provider-argocd v0.2.0 or later.
	Annotations map[string]string `json:"annotations"`
	// The API server's URL, used in place of the kubeconfig Secret. It needs a way to
	// log in: tokenSecretRef, username and passwordSecretRef, a client certificate, aws or exec.
	Server string `json:"server"`
	// A bearer token, by default under the key token. Only with server.
	TokenSecretRef *ArgoCDSecretRef `json:"tokenSecretRef"`
	// The user for basic authentication. Only with server.
	Username string `json:"username"`
	// That user's password, by default under the key password. Only with server.
	PasswordSecretRef *ArgoCDSecretRef `json:"passwordSecretRef"`
	// How to verify the server, and any client certificate. Only with server.
	TLS *ArgoCDTLS `json:"tls"`
	// Logs in with AWS IAM. On EKS this is the default.
	AWS *ArgoCDAWSAuth `json:"aws"`
	// Logs in with a command that Argo CD runs.
	Exec *ArgoCDExec `json:"exec"`
}

// ArgoCDSecretRef names one value of a Secret in the management cluster.
type ArgoCDSecretRef struct {
	// The Secret's name.
	Name string `json:"name" required:"true"`
	// The Secret's namespace. Defaults to the cluster's.
	Namespace string `json:"namespace"`
	// The value's key. Each field that takes a reference states its default.
	Key string `json:"key"`
}

// ArgoCDTLS configures Argo CD's connection to an API server.
type ArgoCDTLS struct {
	// Skips verification of the server's certificate. Defaults to false.
	Insecure bool `json:"insecure"`
	// The name to expect in the server's certificate. Defaults to the host of server.
	ServerName string `json:"serverName"`
	// The certificate authority, as PEM or as base64 of PEM.
	CAData string `json:"caData"`
	// The certificate authority in a Secret, by default under the key ca.crt.
	CASecretRef *ArgoCDSecretRef `json:"caSecretRef"`
	// The client certificate, by default under the key tls.crt.
	CertSecretRef *ArgoCDSecretRef `json:"certSecretRef"`
	// The client certificate's key, by default under the key tls.key.
	KeySecretRef *ArgoCDSecretRef `json:"keySecretRef"`
}

// ArgoCDAWSAuth logs in to EKS with Argo CD's IAM identity.
type ArgoCDAWSAuth struct {
	// The cluster's name at AWS. Defaults to that of the rendered EKS cluster.
	ClusterName string `json:"clusterName"`
	// A role for Argo CD to assume first.
	RoleARN string `json:"roleARN"`
}

// ArgoCDExec is a credential plugin, which must be in Argo CD's image.
type ArgoCDExec struct {
	// The program to run.
	Command string `json:"command" required:"true"`
	// Its arguments.
	Args []string `json:"args"`
	// Its environment. These values are rendered, so put no credential here.
	Env map[string]string `json:"env"`
	// The ExecCredential version that it speaks. Defaults to client.authentication.k8s.io/v1beta1.
	APIVersion string `json:"apiVersion"`
	// What to show if the program is missing.
	InstallHint string `json:"installHint"`
}
