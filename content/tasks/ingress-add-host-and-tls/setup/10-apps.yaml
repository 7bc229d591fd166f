apiVersion: apps/v1
kind: Deployment
metadata: {name: @site@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @site@}
  template:
    metadata:
      labels: {app: @site@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/echo:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @site@, namespace: @ns@}
spec:
  selector: {app: @site@}
  ports:
    - {port: @site_port@, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @api@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @api@}
  template:
    metadata:
      labels: {app: @api@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/echo:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @api@, namespace: @ns@}
spec:
  selector: {app: @api@}
  ports:
    - {port: @api_port@, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: @ingress@, namespace: @ns@}
spec:
  ingressClassName: podschool
  rules:
    - host: @ns@.shop.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: @site@, port: {number: @site_port@}}
---
# The certificate is for *.shop.example. Its key is part of a public course, so never trust it elsewhere.
apiVersion: v1
kind: Secret
metadata: {name: @secret@, namespace: @ns@}
type: kubernetes.io/tls
stringData:
  tls.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBczCCARmgAwIBAgICA+owCgYIKoZIzj0EAwIwFTETMBEGA1UEAwwKQ29tcGFu
    eSBDQTAgFw0yMzAzMDEwMDAwMDBaGA85OTk5MTIzMTIzNTk1OVowGTEXMBUGA1UE
    AwwOKi5zaG9wLmV4YW1wbGUwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAASej7mc
    Co7AYHvh7hTwU85hj/uTEbXGOLwsjMnuZeDb1ShWHsrc3fQ1fnxSISej1KJzCUW0
    yPf5psEIETqcMJ4Jo1MwUTAZBgNVHREEEjAQgg4qLnNob3AuZXhhbXBsZTATBgNV
    HSUEDDAKBggrBgEFBQcDATAfBgNVHSMEGDAWgBQHwa9QJoYE8RPB+GPwSUZjQeNU
    yjAKBggqhkjOPQQDAgNIADBFAiBVeOdQmta0V0u5Ux1/9M7W5kaSJQZwZukLCX9Z
    iq4vSQIhAJbcOPHAEbw9Nb1v/Yif7BkTiBC1PJ+ORdQH6yUmt7h+
    -----END CERTIFICATE-----
  tls.key: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgqMzsp7/OBiYcM2R2
    JwvNFOS1baoEJb+VitSwv736RjShRANCAASej7mcCo7AYHvh7hTwU85hj/uTEbXG
    OLwsjMnuZeDb1ShWHsrc3fQ1fnxSISej1KJzCUW0yPf5psEIETqcMJ4J
    -----END PRIVATE KEY-----
---
apiVersion: v1
kind: ConfigMap
metadata: {name: company-ca, namespace: @ns@}
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBYDCCAQagAwIBAgIBATAKBggqhkjOPQQDAjAVMRMwEQYDVQQDDApDb21wYW55
    IENBMCAXDTIwMDEwMTAwMDAwMFoYDzk5OTkxMjMxMjM1OTU5WjAVMRMwEQYDVQQD
    DApDb21wYW55IENBMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAENYcc0fuOAdMm
    c44NCWUIEmaXt2yy5u8HDzCm9rizK5KolbvPhJt+naU3GykBpnCjCsQ6JNzD5tef
    f5I/9HFOS6NFMEMwEgYDVR0TAQH/BAgwBgEB/wIBADAOBgNVHQ8BAf8EBAMCAQYw
    HQYDVR0OBBYEFAfBr1AmhgTxE8H4Y/BJRmNB41TKMAoGCCqGSM49BAMCA0gAMEUC
    IQCIHTHXG3699tVJBTKzJMT7ufWGECOR12LgiemAhdsjTQIgZbiR6oARsep+iBm3
    XWxxmdh1qBxSKaD+otRsbh6N8yw=
    -----END CERTIFICATE-----
