kubectl -n @ns@ patch ingress @ingress@ --type json -p '
- op: add
  path: /spec/rules/-
  value:
    host: @ns@-@api@.shop.example
    http:
      paths:
        - path: /
          pathType: Prefix
          backend: {service: {name: @api@, port: {number: @api_port@}}}
- op: add
  path: /spec/tls
  value:
    - secretName: @secret@
      hosts: [@ns@.shop.example, @ns@-@api@.shop.example]'
