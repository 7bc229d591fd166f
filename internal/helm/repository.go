package helm

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/net/http/httpproxy"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/repo/v1"
)

const (
	repositoryHost = "charts.example"
	// RepositoryURL is where Helm finds a lab's charts. Its name is reserved for examples, so it is nobody's.
	RepositoryURL = "http://" + repositoryHost
	// RepositoryDir has the charts, beside the cluster's kubeconfig.
	RepositoryDir = "chart-repository"
)

// Publish makes each chart folder under source a version in the repository of the cluster in dir.
func Publish(source, dir string) error {
	charts, err := os.ReadDir(source)
	if err != nil {
		return err
	}
	target := filepath.Join(dir, RepositoryDir)
	if err := os.MkdirAll(target, 0o700); err != nil {
		return err
	}
	for _, entry := range charts {
		chart, err := loader.LoadDir(filepath.Join(source, entry.Name()))
		if err == nil {
			_, err = chartutil.Save(chart, target)
		}
		if err != nil {
			return fmt.Errorf("the chart in %s: %w", entry.Name(), err)
		}
	}
	index, err := repo.IndexDirectory(target, RepositoryURL)
	if err != nil {
		return err
	}
	index.SortEntries()
	return index.WriteFile(filepath.Join(target, "index.yaml"), 0o600)
}

// serveRepository has this process answer for RepositoryURL, for as long as it runs. Helm's downloads take no
// dialer, only a proxy from the environment, so that is what this is. Its password keeps other users of the machine out.
func serveRepository(dir string, hasInternet bool) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	usersProxy := httpproxy.FromEnvironment().ProxyFunc()
	others := &httputil.ReverseProxy{
		Rewrite:   func(*httputil.ProxyRequest) {},
		Transport: &http.Transport{Proxy: func(r *http.Request) (*url.URL, error) { return usersProxy(r.URL) }},
	}
	charts := http.FileServer(http.Dir(filepath.Join(dir, RepositoryDir)))
	credentials := url.UserPassword("helm", rand.Text())
	wanted := []byte("Basic " + base64.StdEncoding.EncodeToString([]byte(credentials.String())))
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case subtle.ConstantTimeCompare([]byte(r.Header.Get("Proxy-Authorization")), wanted) == 0:
			w.WriteHeader(http.StatusProxyAuthRequired)
		case r.URL.Host == repositoryHost:
			charts.ServeHTTP(w, r)
		case hasInternet:
			others.ServeHTTP(w, r)
		default:
			w.WriteHeader(http.StatusForbidden)
		}
	})}
	go server.Serve(listener) //nolint:errcheck // It ends only with the process.

	proxy := url.URL{Scheme: "http", User: credentials, Host: listener.Addr().String()}
	if !hasInternet {
		if err := os.Setenv("HTTPS_PROXY", proxy.String()); err != nil {
			return err
		}
	}
	return os.Setenv("HTTP_PROXY", proxy.String())
}
