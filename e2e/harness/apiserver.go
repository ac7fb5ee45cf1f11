package harness

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"testing"
)

// APIServer is a real kube-apiserver. It enforces schemas and their CEL rules,
// but runs no controllers and no webhooks.
type APIServer struct {
	url    string
	token  string
	client *http.Client
}

// StartAPIServer starts an empty API server that lasts until the test ends,
// and installs the CRDs found in files or directories of upstream data:
//
//	StartAPIServer(t, "crds/fleet-v0.16.1.yaml", "releases/cluster-api/v1.14.0")
//
// An absolute path is taken as it is. Starting takes seconds, so let subtests
// share one server.
func StartAPIServer(t testing.TB, crdPaths ...string) *APIServer {
	t.Helper()
	var objects Objects
	for _, name := range crdPaths {
		if !path.IsAbs(name) {
			name = Upstream(t, name)
		}
		objects = append(objects, Load(t, name)...)
	}
	server := startControlPlane(t)
	server.InstallCRDs(t, objects)
	return server
}

// InstallCRDs installs the CRDs among objects and waits until they are served.
// It leaves out their conversion webhooks, which nothing here would answer.
func (s *APIServer) InstallCRDs(t testing.TB, objects Objects) {
	t.Helper()
	crds := Parse(t, objects.OfKind("CustomResourceDefinition").YAML(t))
	for _, crd := range crds {
		delete(crd.Map("spec"), "conversion")
		delete(crd, "status")
	}
	s.MustApply(t, crds)
	for _, crd := range crds {
		for _, version := range crd.List("spec", "versions") {
			if version["served"] != true {
				continue
			}
			eventually(t, func() error {
				_, err := s.resource(crd.Text("spec", "group")+"/"+version.Text("name"), crd.Text("spec", "names", "kind"))
				return err
			})
		}
	}
}

// MustAccept fails the test unless there are objects and [APIServer.DryRun]
// accepts them all.
func (s *APIServer) MustAccept(t testing.TB, objects Objects) {
	t.Helper()
	if len(objects) == 0 {
		t.Fatal("there are no objects to send to the API server")
	}
	if err := s.DryRun(objects...); err != nil {
		t.Errorf("the API server refused:\n%v", err)
	}
}

// DryRun sends each object as a strict server-side apply that stores nothing
// but the object's namespace. It returns every refusal.
func (s *APIServer) DryRun(objects ...Object) error {
	return s.applyAll(objects, true)
}

// MustApply stores the objects, so that a later dry run is an update to them.
func (s *APIServer) MustApply(t testing.TB, objects Objects) {
	t.Helper()
	if err := s.applyAll(objects, false); err != nil {
		t.Fatalf("the API server refused:\n%v", err)
	}
}

// Get returns the stored form of an object, with the server's defaults.
func (s *APIServer) Get(t testing.TB, o Object) Object {
	t.Helper()
	location, err := s.locate(o)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := s.get(location)
	if err != nil {
		t.Fatalf("%s: %v", o.ID(), err)
	}
	return stored
}

func (s *APIServer) applyAll(objects Objects, dryRun bool) error {
	var errs []error
	exists := map[string]bool{"": true}
	for _, o := range objects {
		if !exists[o.Namespace()] {
			exists[o.Namespace()] = true
			namespace := Object{"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": o.Namespace()}}
			errs = append(errs, s.apply(namespace, "namespaces", false))
		}
		errs = append(errs, s.apply(o, "e2e", dryRun))
	}
	return errors.Join(errs...)
}

func (s *APIServer) apply(o Object, manager string, dryRun bool) error {
	query := url.Values{"fieldManager": {manager}, "fieldValidation": {"Strict"}, "force": {"true"}}
	if dryRun {
		query.Set("dryRun", "All")
	}
	location, err := s.locate(o)
	if err == nil {
		_, err = s.request(http.MethodPatch, location+"?"+query.Encode(), o)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", o.ID(), err)
	}
	return nil
}

// locate returns the URL path of an object.
func (s *APIServer) locate(o Object) (string, error) {
	resource, err := s.resource(o.APIVersion(), o.Kind())
	if err != nil {
		return "", err
	}
	location := groupPath(o.APIVersion())
	if resource["namespaced"] == true {
		location = path.Join(location, "namespaces", cmp.Or(o.Namespace(), "default"))
	}
	return path.Join(location, resource.Text("name"), url.PathEscape(o.Name())), nil
}

// resource returns the discovery entry of a kind.
func (s *APIServer) resource(apiVersion, kind string) (Object, error) {
	discovery, err := s.get(groupPath(apiVersion))
	if err != nil {
		return nil, fmt.Errorf("%s is not served: %w", apiVersion, err)
	}
	for _, resource := range discovery.List("resources").OfKind(kind) {
		if parent, _ := path.Split(resource.Text("name")); parent == "" { // Not a subresource.
			return resource, nil
		}
	}
	return nil, fmt.Errorf("%s has no kind %s", apiVersion, kind)
}

func groupPath(apiVersion string) string {
	if apiVersion == "v1" {
		return "/api/v1"
	}
	return "/apis/" + apiVersion
}

func (s *APIServer) get(location string) (Object, error) {
	var o Object
	body, err := s.request(http.MethodGet, location, nil)
	if err == nil {
		err = json.Unmarshal(body, &o)
	}
	return o, err
}

// request returns the body of a successful answer, or the server's message as
// an error. A patch is sent as a server-side apply.
func (s *APIServer) request(method, location string, patch Object) ([]byte, error) {
	var content bytes.Buffer
	if patch != nil {
		if err := json.NewEncoder(&content).Encode(patch); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequest(method, s.url+location, &content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	if patch != nil {
		request.Header.Set("Content-Type", "application/apply-patch+yaml")
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return body, err
	}
	var status Object
	if json.Unmarshal(body, &status) == nil && status.Text("message") != "" {
		return nil, errors.New(status.Text("message"))
	}
	return nil, fmt.Errorf("%s: %s", response.Status, bytes.TrimSpace(body))
}
