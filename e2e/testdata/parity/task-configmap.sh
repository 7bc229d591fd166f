# Configure a pod with a ConfigMap: its files follow a change, and its variables do not.
quietly kubectl create configmap game --from-literal LIVES=3 --from-literal LEVEL=easy
pod game <<END
volumes:
- {name: all, configMap: {name: game}}
- {name: some, configMap: {name: game, items: [{key: LEVEL, path: rules/level}]}}
containers:
- name: tools
  image: $TOOLS
  envFrom: [{prefix: GAME_, configMapRef: {name: game}}]
  volumeMounts: [{name: all, mountPath: /config}, {name: some, mountPath: /some}]
END
ready game
inside game sh -c 'env | grep ^GAME_ | sort; ls /config; ls -d /config/..data; grep . /config/LIVES /some/rules/level'
attempt inside game touch /config/new
quietly kubectl patch configmap game -p '{"data": {"LIVES": "9"}}'
await 9 resynced game inside game cat /config/LIVES
inside game printenv GAME_LIVES
