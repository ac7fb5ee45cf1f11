package harness

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// startControlPlane runs etcd and kube-apiserver on loopback until the test
// ends, and returns once they are ready.
func startControlPlane(t testing.TB) *APIServer {
	t.Helper()
	certificate, key := selfSignedCertificate(t)
	token := rand.Text()
	dir := Dir(t, Files{"tls.crt": certificate, "tls.key": key, "tokens.csv": token + ",admin,admin,system:masters\n"})
	ports := freePorts(t, 3)
	etcd, peer := "http://127.0.0.1:"+ports[1], "http://127.0.0.1:"+ports[2]

	etcdEnded := startDaemon(t, dir, "etcd", "--data-dir=etcd-data", "--unsafe-no-fsync",
		"--listen-client-urls="+etcd, "--advertise-client-urls="+etcd,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	serverEnded := startDaemon(t, dir, "kube-apiserver", "--etcd-servers="+etcd,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+ports[0],
		"--tls-cert-file=tls.crt", "--tls-private-key-file=tls.key", "--token-auth-file=tokens.csv",
		"--service-account-issuer=https://127.0.0.1",
		"--service-account-key-file=tls.key", "--service-account-signing-key-file=tls.key",
		"--service-cluster-ip-range=10.0.0.0/24", "--endpoint-reconciler-type=none",
		"--authorization-mode=RBAC", "--disable-admission-plugins=ServiceAccount", "--allow-privileged",
		"--enable-priority-and-fairness=false", "--watch-cache=false")

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(certificate))
	server := &APIServer{
		url:    "https://127.0.0.1:" + ports[0],
		token:  token,
		client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}, Timeout: patience},
	}
	eventually(t, func() error {
		select {
		case <-etcdEnded:
			t.Fatalf("etcd ended:\n%s", ReadFile(t, dir, "etcd.log"))
		case <-serverEnded:
			t.Fatalf("kube-apiserver ended:\n%s", ReadFile(t, dir, "kube-apiserver.log"))
		default:
		}
		_, err := server.request(http.MethodGet, "/readyz", nil)
		return err
	})
	return server
}

// startDaemon runs a program in dir until the test ends, logging to
// PROGRAM.log there. The channel closes when the program has ended.
func startDaemon(t testing.TB, dir, program string, args ...string) <-chan struct{} {
	t.Helper()
	log, err := os.Create(filepath.Join(dir, program+".log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, log, log, endWithParent()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // It is killed, so its status says nothing.
		close(ended)
	}()
	t.Cleanup(func() { <-ended })
	return ended
}

func freePorts(t testing.TB, n int) []string {
	t.Helper()
	ports := make([]string, n)
	for i := range ports {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close() // Held until all are chosen, so that they differ.
		if _, ports[i], err = net.SplitHostPort(listener.Addr().String()); err != nil {
			t.Fatal(err)
		}
	}
	return ports
}

// selfSignedCertificate returns a certificate for 127.0.0.1 and its key, as PEM.
func selfSignedCertificate(t testing.TB) (certificate, key string) {
	t.Helper()
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		NotAfter:     time.Now().Add(24 * time.Hour),
		IPAddresses:  []net.IP{net.IPv4(127, 0, 0, 1)},
	}
	certificateDER, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	if err != nil {
		t.Fatal(err)
	}
	keyDER, err := x509.MarshalECPrivateKey(private)
	if err != nil {
		t.Fatal(err)
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificateDER})),
		string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: keyDER}))
}

// patience bounds every wait. It is generous because CI machines are busy.
const patience = 5 * time.Minute

// eventually calls try until it succeeds.
func eventually(t testing.TB, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatalf("still failing after %v: %v", patience, err)
		}
		time.Sleep(200 * time.Millisecond)
	}
}
