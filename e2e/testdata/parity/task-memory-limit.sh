# Assign memory to a container: one that outgrows its limit is killed, and one that asks too much is not scheduled.
pod leaky <<END
restartPolicy: Never
containers: [{name: web, image: $WEB, env: [{name: LEAK_MIB, value: "20"}], resources: {limits: {memory: 64Mi}}}]
END
pod greedy <<END
containers: [{name: web, image: $WEB, resources: {requests: {memory: 1000Gi}}}]
END
fails leaky
ending leaky
field pod/leaky '{.status.qosClass}'
events greedy 'Insufficient memory'
conditions pod/greedy
