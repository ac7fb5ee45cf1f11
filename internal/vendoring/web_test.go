package vendoring

import (
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

// serve publishes files on loopback. Intercept, if set, may answer a request itself, and then returns true.
func serve(t *testing.T, published files, intercept func(http.ResponseWriter, *http.Request) bool) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept != nil && intercept(w, r) {
			return
		}
		if content, found := published[r.URL.Path[1:]]; found {
			_, _ = io.WriteString(w, content)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func cutTransfer(w http.ResponseWriter) {
	w.Header().Set("Content-Length", strconv.Itoa(len(components)+100))
	_, _ = io.WriteString(w, components)
}

func TestFailedDownloadsChangeNothing(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"answered 404 Not Found":   http.NotFound,
		"answered 502 Bad Gateway": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"was cut short":            func(w http.ResponseWriter, _ *http.Request) { cutTransfer(w) },
		"timed out":                func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"redirects in a loop":      func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.URL.Path, http.StatusFound) },
		"than the limit of 32 MiB": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, MaxFileBytes+1)) },
	} {
		base := serve(t, releases(), func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/"+twoComponents {
				answer(w, r)
			}
			return r.URL.Path == "/"+twoComponents
		})
		options := Options{Dir: put(t, t.TempDir(), files{"bundle.yaml": bundle(one, two)})}
		options.From = strings.Replace(base, "//", "//hunter2:hunter2@", 1) + "?token=hunter2"
		if want == "timed out" {
			options.Timeout = 100 * time.Millisecond
		}
		if told := mustRefuse(t, want, options); strings.Contains(told, "hunter2") {
			t.Errorf("a credential was printed:\n%s", told)
		}
	}
}

func TestDownloadsOverlapAndAreRetried(t *testing.T) {
	var requests atomic.Int32
	var bothAsked sync.WaitGroup
	bothAsked.Add(2)
	base := serve(t, releases(), func(w http.ResponseWriter, _ *http.Request) bool {
		n := requests.Add(1)
		if n > 2 {
			return false
		}
		bothAsked.Done()
		bothAsked.Wait()
		if n == 1 {
			cutTransfer(w)
		} else {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return true
	})
	repository := files{"bundle.yaml": bundle(one, two)}
	got := mustVendor(t, Options{Dir: put(t, t.TempDir(), repository), From: base + "/", Retries: 1})
	if !maps.Equal(got, mustVendor(t, Options{Dir: put(t, t.TempDir(), repository), From: put(t, t.TempDir(), releases())})) {
		t.Error("the sources differ from those of a directory")
	}
}

func TestInterruptChangesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	base := serve(t, releases(), func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/"+twoMetadata {
			interrupt()
			<-r.Context().Done()
		}
		return false
	})
	dir := put(t, t.TempDir(), files{"bundle.yaml": bundle(one, two)})
	before := snapshot(t, dir)
	if told, ok := run(ctx, Options{Dir: dir, From: base, Retries: 3}); ok || !maps.Equal(before, snapshot(t, dir)) {
		t.Errorf("the run went on:\n%s", told)
	}
}

func TestProviderURLFollowsGitHubsRedirects(t *testing.T) {
	base := serve(t, files{"assets/all.yaml": components, "assets/metadata.yaml": metadata}, func(w http.ResponseWriter, r *http.Request) bool {
		name, found := strings.CutPrefix(r.URL.Path, "/team/one/releases/download/v1.0.0/")
		if found {
			http.Redirect(w, r, "/assets/"+name, http.StatusFound)
		}
		return found
	})
	dir := put(t, t.TempDir(), files{"bundle.yaml": bundle("{type: addon, name: one, version: v1.0.0, url: '" + base + "/team/one/releases/latest/all.yaml'}")})
	if got := mustVendor(t, Options{Dir: dir})[oneSource]; !strings.Contains(got, "sideEffects: None") {
		t.Errorf("got:\n%s", got)
	}
}

// This only builds addresses. It fetches none.
func TestComponentsAddress(t *testing.T) {
	const asset = "https://github.com/o/r/releases/download/v2.0.0/"
	for _, c := range []struct{ name, url, want string }{
		{"aws", "", "https://github.com/kubernetes-sigs/cluster-api-provider-aws/releases/download/v2.0.0/infrastructure-components.yaml"},
		{"docker", "", "https://github.com/kubernetes-sigs/cluster-api/releases/download/v2.0.0/infrastructure-components-development.yaml"},
		{"aws", "https://github.com/o/r.git", asset + "infrastructure-components.yaml"},
		{"x", "https://github.com/o/r/releases/tag/v1.0.0", asset + "infrastructure-components.yaml"},
		{"x", "https://github.com/o/r/releases/latest/download/all.yaml", asset + "all.yaml"},
		{"x", "https://example.com/a/b/releases/x/v1.0.0/all.yaml", "https://example.com/a/b/releases/x/v2.0.0/all.yaml"},
		{"x", "https://example.com/infrastructure-x/", "https://example.com/infrastructure-x/v2.0.0/infrastructure-components.yaml"},
		{"x", "https://example.com/api/v4/projects/a%2Fb/packages/generic/x/v1.0.0/all.yaml", "https://example.com/api/v4/projects/a%2Fb/packages/generic/x/v2.0.0/all.yaml"},
		{"x", "https://example.com/all.yaml", "same file for every version"},
		{"x", "https://me:secret@example.com/x", "holds a credential"},
		{"x", "github.com/o/r", "starts with https://"},
		{"vspere", "", "did you mean vsphere?"},
	} {
		address, err := componentsAddress(&want{release: v1alpha1.ProviderRelease{Type: "infrastructure", Name: c.name, Version: "v2.0.0"}, url: c.url})
		if err == nil && address.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got %v, %v", c.name, c.url, address, err)
		}
	}
}

func TestMistypedAddressIsNotPrinted(t *testing.T) {
	dir := put(t, t.TempDir(), files{"bundle.yaml": bundle(one)})
	for _, from := range []string{"me:hunter2@127.0.0.1/x", "https:/me:hunter2@127.0.0.1", "127.0.0.1/x?token=hunter2"} {
		if told := mustRefuse(t, "starts with https://", Options{Dir: dir, From: from}); strings.Contains(told, "hunter2") {
			t.Errorf("a credential was printed:\n%s", told)
		}
	}
}
