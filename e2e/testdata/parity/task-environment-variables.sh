# Define variables for a container, some of which depend on others.
pod printer <<END
restartPolicy: Never
containers:
- name: env
  image: $TOOLS
  command: [env]
  env:
  - {name: HOST, value: db}
  - {name: EARLY, value: '\$(HOST):\$(PORT)'}
  - {name: PORT, value: "5432"}
  - {name: LATE, value: '\$(HOST):\$(PORT)'}
  - {name: EMPTY}
END
succeeds printer
kubectl logs printer | sort
