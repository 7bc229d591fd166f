# The tools that learners exec, with their common flags and their complaints.
client
ready client
kubectl exec -i client -- sh <<'END'
exec 2>&1
mkdir -p /tmp/a/b; touch /tmp/a/.hidden /tmp/a/file; ls /tmp/a; ls -a /tmp/a
printenv HOME HOSTNAME
for fruit in pear:2 apple:1 pear:2; do echo $fruit; done | tee /tmp/fruit | cut -d: -f1 | sort | uniq -c
grep -c pear /tmp/fruit; grep -in APPLE /tmp/fruit; grep -q plum /tmp/fruit; echo "grep gave $?"
rm /tmp/a; rm -r /tmp/a; ls /tmp/a; cat /tmp/a; cat /tmp
date -u +%Z
sleep 600 & kill $!; wait $! 2>/dev/null; echo "the killed job gave $?"
ps | grep -c '^ *1 .*pause'
END
attempt inside client head --frobnicate
