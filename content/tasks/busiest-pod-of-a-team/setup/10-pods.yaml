# The limits keep the two busy loops to 50m in all.
apiVersion: v1
kind: Pod
metadata:
  name: @busy@
  namespace: @ns@
  labels: {team: @team@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/web:1.0
      command: [sh, -c, 'web & while true; do step=$((step + 1)); done']
      env:
        - {name: CACHE_MIB, value: "0"}
      resources:
        requests: {cpu: 5m, memory: 16Mi}
        limits: {cpu: 20m}
---
apiVersion: v1
kind: Pod
metadata:
  name: @large@
  namespace: @ns@
  labels: {team: @team@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/web:1.0
      command: [web]
      env:
        - {name: CACHE_MIB, value: "40"}
      resources:
        requests: {cpu: 5m, memory: 16Mi}
        limits: {cpu: 200m}
---
apiVersion: v1
kind: Pod
metadata:
  name: @idle@
  namespace: @ns@
  labels: {team: @team@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/web:1.0
      command: [web]
      env:
        - {name: CACHE_MIB, value: "10"}
      resources:
        requests: {cpu: 5m, memory: 16Mi}
        limits: {cpu: 300m}
---
apiVersion: v1
kind: Pod
metadata:
  name: @outsider@
  namespace: @ns@
  labels: {team: @others@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/web:1.0
      command: [sh, -c, 'web & while true; do step=$((step + 1)); done']
      env:
        - {name: CACHE_MIB, value: "60"}
      resources:
        requests: {cpu: 5m, memory: 16Mi}
        limits: {cpu: 30m}
