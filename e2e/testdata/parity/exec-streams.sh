# exec carries stdin, stdout, stderr and the exit code, and says why it cannot run.
pod pair <<END
containers:
- {name: first, image: $TOOLS, env: [{name: WHO, value: first}]}
- {name: second, image: $TOOLS, env: [{name: WHO, value: second}]}
END
quietly kubectl run finished --image "$TOOLS" --restart Never --command -- true
ready pair
kubectl exec pair -- printenv WHO
kubectl exec pair -c second -- printenv WHO
seq 20000 | kubectl exec -i pair -c first -- wc -l
inside pair sh -c 'echo out; echo err >&2' >stdout 2>stderr
grep . stdout stderr
attempt inside pair false
attempt inside pair bash
attempt kubectl exec pair -c third -- true
succeeds finished
attempt inside finished true
