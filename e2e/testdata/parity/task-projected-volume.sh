# Gather a Secret, a ConfigMap, the pod's name and a token in one volume.
quietly kubectl create secret generic login --from-literal user=ada
quietly kubectl create configmap settings --from-literal mode=fast
pod reader <<END
volumes:
- name: all
  projected:
    sources:
    - secret: {name: login}
    - configMap: {name: settings, items: [{key: mode, path: settings/mode}]}
    - downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}
    - serviceAccountToken: {path: token, audience: vault, expirationSeconds: 3600}
containers: [{name: tools, image: $TOOLS, volumeMounts: [{name: all, mountPath: /all}]}]
END
ready reader
inside reader sh -c 'cd /all; ls; grep . user settings/mode name'
kubectl create -f - -o 'jsonpath={.status.user.username} {.status.audiences}{"\n"}' <<END
{apiVersion: authentication.k8s.io/v1, kind: TokenReview, spec: {audiences: [vault], token: $(inside reader cat /all/token)}}
END
