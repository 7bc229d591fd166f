# The host's curl accepts the API server's certificate, with the files of the kubeconfig.
from_kubeconfig() { kubectl config view --minify --raw -o "go-template={{$1}}"; }
from_kubeconfig 'index .clusters 0 "cluster" "certificate-authority-data" | base64decode' >ca.crt
from_kubeconfig 'index .users 0 "user" "client-certificate-data" | base64decode' >client.crt
from_kubeconfig 'index .users 0 "user" "client-key-data" | base64decode' >client.key
server=$(from_kubeconfig 'index .clusters 0 "cluster" "server"')
curl -sS --noproxy '*' --cacert ca.crt --cert client.crt --key client.key -w ' %{http_code}\n' "$server/livez"
