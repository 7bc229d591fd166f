apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: {name: @ns@-nadia}
spec:
  signerName: kubernetes.io/kube-apiserver-client
  usages: [client auth]
  request: |
    LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHUE1FTUNBUUF3
    RURFT01Bd0dBMVVFQXd3RmJtRmthV0V3S2pBRkJnTXJaWEFESVFBRzNOOE5ZNFI3
    dGNlKwo3NXNrSGNIMERwV3NpZmtRVTVDNjlCSkhJOU1HbXFBQU1BVUdBeXRsY0FO
    QkFQREpmK3IwaVh2Q1hRbHZjV2hOCjF0MWg0eVVQaExZdEgybkh1VFkwZmlzeUZx
    NUczUDl6MWV4R3RVYUFTSDdxQ2l6bjZHZzR0bU1GVEQvMFlOeDgKMVFjPQotLS0t
    LUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
---
# The request was made from this throw-away key, with the subject CN=nadia.
apiVersion: v1
kind: Secret
metadata: {name: @secret@, namespace: @ns@}
data:
  key: |
    LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1DNENBUUF3QlFZREsyVndCQ0lF
    SUNGd3pCY1ZFdmZmeExVWUNzaEREczFIRlQxOWU1RVFGMnE0cld3QzlaTWUKLS0t
    LS1FTkQgUFJJVkFURSBLRVktLS0tLQo=
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: @role@, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [pods, services], verbs: [get, list]}
