# run -it --rm gives a shell on a terminal, passes its exit code on, and removes the pod.
: >screen
kubectl run shell -it --rm --image "$TOOLS" --restart Never --pod-running-timeout "${PATIENCE}s" --command -- sh <&3 >screen 2>&1 &
quietly await 'pressing enter' cat screen
type_in 'test -t 0 && echo "terminal says $((6 * 7))"'
quietly await 'says 42' cat screen
type_in 'exit 3'
attempt wait $!
# The first prompt may come before kubectl has attached.
grep -Eo 'terminal says 42|pod .*(deleted|terminated).*' screen
wait_for delete pod/shell
