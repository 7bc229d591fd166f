# See what pods and nodes use. The figures vary, so only their form and their bounds are compared.
pod idle <<END
containers: [{name: tools, image: $TOOLS, resources: {limits: {memory: 128Mi}}}]
END
ready idle
form() { sed -E 's/ +/ /g; s/ $//; s/ [0-9]+(m|Mi|%)/ N\1/g'; }
await '^idle ' kubectl top pod idle >usage
form <usage
[ "$(sed -nE 's/.* ([0-9]+)Mi.*/\1/p' usage)" -lt 128 ] && echo "within its limit"
await '^idle ' kubectl top pod idle --containers | form
await '^worker-1 +[0-9]' kubectl top node worker-1 | form
