# The course app's sh: pipes, redirection, loops, variables, functions, jobs and exit codes.
client
ready client
kubectl exec -i client -- sh <<'END'
exec 2>&1
seq 5 | tail -n 3 | sort -r | head -n 2
echo one >/tmp/notes; echo two >>/tmp/notes; wc -l </tmp/notes
for word in a b; do echo "word $word"; done
n=0; while [ $n -lt 3 ]; do n=$((n + 1)); done; echo "counted to $n"
greet() { echo "hello ${1:-nobody} from $(hostname)"; }; greet; greet you
false || echo "false gave $?"
(exit 4) & wait $!; echo "the job gave $?"
END
attempt inside client sh -c 'exit 42'
attempt inside client sh -c 'vim /tmp/notes'
attempt inside client sh -c 'echo a >/nowhere/file'
