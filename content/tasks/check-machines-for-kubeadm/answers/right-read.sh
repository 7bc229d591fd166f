# Read them with `kubectl -n @ns@ describe configmaps`. The kubelet wants
# swap off. In /etc/sysctl.d, the last file by name wins. A control-plane
# node needs the ports 6443, 2379, 2380, 10257 and 10259.
for machine in $(kubectl -n @ns@ get configmaps -o name); do
  case $(kubectl -n @ns@ get "$machine" -o jsonpath='{.data.report}') in
    *'TYPE SIZE USED'*) podschool answer @n@-kubelet "${machine#*/}" ;;
    */[6-9]?-hardening.conf*) podschool answer @n@-reboot "${machine#*/}" ;;
    *:6443* | *:2379* | *:2380* | *:1025[79]*)
      podschool answer @n@-worker "${machine#*/}" ;;
  esac
done
