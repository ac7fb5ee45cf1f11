package v1alpha1

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
)

// Version is a Kubernetes version, such as v1.34.1 or v1.33.4+rke2r1.
type Version struct{ parsed *semver.Version }

// UnmarshalText reads a version of three numbers. The leading v is optional.
func (v *Version) UnmarshalText(text []byte) error {
	parsed, err := semver.StrictNewVersion(strings.TrimPrefix(string(text), "v"))
	if err != nil || parsed.Major() != 1 || parsed.Minor() > 999 || parsed.Patch() > 999 {
		return fmt.Errorf("%q is not a Kubernetes version of three numbers, such as v1.34.1 or v1.33.4+rke2r1", text)
	}
	v.parsed = parsed
	return nil
}

// IsZero reports whether v is unset. Only String may then be called.
func (v Version) IsZero() bool { return v.parsed == nil }

// String returns the whole version, with a leading v, or "".
func (v Version) String() string {
	if v.IsZero() {
		return ""
	}
	return "v" + v.parsed.Original()
}

// Minor returns 33 for v1.33.4.
func (v Version) Minor() int { return int(v.parsed.Minor()) }

// Patch returns 4 for v1.33.4.
func (v Version) Patch() int { return int(v.parsed.Patch()) }

// Build returns rke2r1 for v1.33.4+rke2r1.
func (v Version) Build() string { return v.parsed.Metadata() }

// Upstream returns v1.33.4 for v1.33.4+rke2r1.
func (v Version) Upstream() string {
	upstream, _, _ := strings.Cut(v.String(), "+")
	return upstream
}

// CIDR is a range of IP addresses, such as 10.0.0.0/16.
type CIDR struct{ netip.Prefix }

// UnmarshalText reads a range that starts at its first address.
func (c *CIDR) UnmarshalText(text []byte) error {
	prefix, err := netip.ParsePrefix(string(text))
	switch {
	case err != nil:
		return fmt.Errorf("%q is not an address range such as 10.0.0.0/16", text)
	case prefix != prefix.Masked():
		return fmt.Errorf("%q does not start at the first address of its range, did you mean %s?", text, prefix.Masked())
	}
	c.Prefix = prefix
	return nil
}

// Address is an IP address.
type Address struct{ netip.Addr }

// UnmarshalText reads an address without a zone.
func (a *Address) UnmarshalText(text []byte) error {
	addr, err := netip.ParseAddr(string(text))
	if err != nil || addr.Zone() != "" {
		return fmt.Errorf("%q is not an IP address", text)
	}
	a.Addr = addr
	return nil
}

// Amount is a number of machines, or a percentage such as 40%.
type Amount struct {
	Value   int
	Percent bool
}

// UnmarshalText reads a number that is not negative, or a percentage up to 100.
func (a *Amount) UnmarshalText(text []byte) error {
	digits, percent := strings.CutSuffix(string(text), "%")
	value, err := strconv.ParseUint(digits, 10, 31)
	if err != nil || percent && value > 100 {
		return fmt.Errorf("%q is not a number of machines or a percentage such as 40%%", text)
	}
	*a = Amount{int(value), percent}
	return nil
}

// IntOrString marks Amount as written either way.
func (Amount) IntOrString() {}

// Time is an instant, such as 2027-01-31T22:00:00Z.
type Time struct{ time.Time }

// UnmarshalText reads an RFC 3339 time.
func (t *Time) UnmarshalText(text []byte) error {
	parsed, err := time.Parse(time.RFC3339, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time such as 2027-01-31T22:00:00Z", text)
	}
	t.Time = parsed.UTC()
	return nil
}
