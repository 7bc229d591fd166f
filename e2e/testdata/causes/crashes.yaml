# cause: out-of-memory
# evidence: was OOMKilled, with exit code 137; its memory limit is 64Mi
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/web:1.0", env: [{name: LEAK_MIB, value: "30"}], resources: {limits: {memory: 64Mi}}}]}}

# cause: command-not-found
# evidence: exec: "sleep 5": executable file not found
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", command: [sleep 5]}]}}

# cause: init-container-fails
# evidence: container migrate of Pod init-container-fails/app ended with Error, exit code 1
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  initContainers: [{name: migrate, image: "podschool.test/tools:1.0", command: ["false"]}], containers: [{name: app, image: "podschool.test/tools:1.0"}]}}

# cause: container-exits
# evidence: ended with Completed, exit code 0
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", command: ["true"]}]}}

# cause: container-crashes
# evidence: exit code 3; its last line is: no database
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", command: [sh, -c, "echo starting; echo no database; exit 3"]}]}}
