# Debug a crashing pod by copying it with another command.
quietly kubectl run app --image "$TOOLS" --env MODE=broken --restart Never --command -- false
fails app
quietly kubectl debug app --profile general --copy-to copy --container app -- sleep 3600
ready copy
inside copy printenv MODE HOSTNAME
row app
row copy
