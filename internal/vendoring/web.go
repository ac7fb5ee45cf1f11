package vendoring

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
)

const (
	maxRedirects = 10
	firstPause   = 250 * time.Millisecond
	longestPause = 10 * time.Second
)

var errRedirect = errors.New("the server redirects in a loop, or from https to http")

// web downloads from a clusterctl repository at base or, without one, from where each provider publishes.
type web struct {
	base   *url.URL
	client *retryablehttp.Client
}

func newWeb(options Options) (*web, error) {
	// The client's transport follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
	client := retryablehttp.NewClient()
	client.Logger = nil
	client.RetryMax, client.RetryWaitMin, client.RetryWaitMax = options.Retries, firstPause, longestPause
	client.Backoff = func(first, longest time.Duration, attempt int, response *http.Response) time.Duration {
		return min(longest, retryablehttp.DefaultBackoff(first, longest, attempt, response))
	}
	client.CheckRetry = func(ctx context.Context, response *http.Response, err error) (bool, error) {
		if errors.Is(err, errTooLarge) || errors.Is(err, errRedirect) {
			return false, err
		}
		return retryablehttp.DefaultRetryPolicy(ctx, response, err)
	}
	client.ErrorHandler = retryablehttp.PassthroughErrorHandler
	client.HTTPClient.Timeout = options.Timeout
	client.HTTPClient.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) >= maxRedirects || next.URL.Scheme != "https" && earlier[len(earlier)-1].URL.Scheme == "https" {
			return errRedirect
		}
		return nil
	}
	w := &web{client: client}
	if options.From != "" {
		var err error
		if w.base, err = parseAddress(options.From); err != nil {
			return nil, fmt.Errorf("--from %w, or else a path", err)
		}
	}
	return w, nil
}

func (w *web) fetch(ctx context.Context, wanted *want) (release fetched, err error) {
	var address *url.URL
	if provider := clusterctl.ProviderOf(wanted.release); w.base != nil {
		address = w.base.JoinPath(provider.Label(), string(wanted.release.Version), provider.ComponentsFile())
	} else if address, err = componentsAddress(wanted); err != nil {
		return release, err
	}
	if release.components, err = w.download(ctx, address); err != nil {
		return release, err
	}
	release.metadata, err = w.download(ctx, address.JoinPath("..", clusterctl.MetadataFile))
	return release, err
}

func (w *web) download(ctx context.Context, address *url.URL) (file, error) {
	// A user name or a query may be a token, so messages leave both out.
	f := file{place: (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()}
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return f, fmt.Errorf("%s: %w", f.place, w.cause(err))
	}
	// Reading the body here makes a broken transfer a reason to try again.
	request.SetResponseHandler(func(response *http.Response) (err error) {
		switch {
		case response.StatusCode != http.StatusOK:
		case response.ContentLength > MaxFileBytes:
			err = errTooLarge
		default:
			f.text, err = readCapped(response.Body)
		}
		return err
	})
	response, err := w.client.Do(request)
	if response != nil {
		defer response.Body.Close()
	}
	switch {
	case err != nil:
		return f, fmt.Errorf("%s: %w", f.place, w.cause(err))
	case response.StatusCode != http.StatusOK:
		return f, fmt.Errorf("%s: the server answered %d %s", f.place, response.StatusCode, http.StatusText(response.StatusCode))
	}
	return f, nil
}

// cause puts an error in the user's terms, without the address that the client adds.
func (w *web) cause(err error) error {
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return fmt.Errorf("the download timed out: raise --timeout, now %s, if the link is slow", w.client.HTTPClient.Timeout)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the download was cut short")
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
