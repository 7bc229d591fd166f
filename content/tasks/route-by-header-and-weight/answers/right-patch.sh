kubectl -n @ns@ patch httproute @route@ --type merge -p "
spec:
  rules:
    - matches: [{headers: [{name: @header@, value: @value@}]}]
      backendRefs: [{name: @new@, port: 80}]
    - backendRefs:
        - {name: @new@, port: 80, weight: @share@}
        - {name: @old@, port: 80, weight: $((100 - @share@))}"
