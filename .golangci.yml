version: "2"
run:
  build-tags: [kind, pictures, faults, conformance]
  timeout: 40m
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, nolintlint, rowserrcheck, unconvert]
  settings:
    depguard:
      rules:
        # Linking the control plane takes seconds, so few packages may pull it in.
        control-plane:
          files: ["$all", "!**/cluster/embedded/**", "!**/cmd/podschool/**"]
          list-mode: lax
          allow:
            - k8s.io/kubernetes/third_party/forked/golang/expansion # It imports nothing.
          deny:
            - pkg: k8s.io/kubernetes
            - pkg: github.com/podschool/podschool/cluster/embedded
        # The command line is the top of the program.
        cli:
          files: ["$all", "!**/cmd/**"]
          deny:
            - pkg: github.com/podschool/podschool/internal/cli
        # Only main starts the TUI. Its theme is for all who print.
        tui:
          files: ["$all", "!**/cmd/**", "!**/internal/tui/**"]
          list-mode: lax
          allow:
            - github.com/podschool/podschool/internal/tui/theme
          deny:
            - pkg: github.com/podschool/podschool/internal/tui
        # Screens share only these packages. They import neither each other nor the root, and never get the whole app.
        screens:
          files: ["**/internal/tui/*/*.go", "**/internal/tui/widget/**"]
          list-mode: lax
          allow:
            - github.com/podschool/podschool/internal/tui/keys
            - github.com/podschool/podschool/internal/tui/screen
            - github.com/podschool/podschool/internal/tui/state
            - github.com/podschool/podschool/internal/tui/terminal
            - github.com/podschool/podschool/internal/tui/theme
            - github.com/podschool/podschool/internal/tui/widget
          deny:
            - pkg: github.com/podschool/podschool/internal/tui
            - pkg: github.com/podschool/podschool/internal/app$
        # A widget shows what it is given.
        widgets:
          files: ["**/internal/tui/widget/**", "**/internal/tui/screen/**", "**/internal/tui/keys/**", "**/internal/tui/terminal/**"]
          deny:
            - pkg: github.com/podschool/podschool/internal/tui/state
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/class
        # The theme is a leaf.
        theme:
          files: ["**/internal/tui/theme/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool
        # The parts know nothing of how they are wired together or shown.
        wiring:
          files: ["$all", "!$test", "!**/cmd/**", "!**/internal/app/**", "!**/internal/cli/**", "!**/internal/tui/**", "!**/internal/display/**"]
          deny:
            - pkg: github.com/podschool/podschool/internal/app
            - pkg: github.com/podschool/podschool/internal/display
        # It turns values into text, and opens nothing.
        display:
          files: ["**/internal/display/**"]
          deny:
            - pkg: github.com/podschool/podschool/internal/app
        # The progress and the class do not know each other.
        study:
          files: ["**/internal/study/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
        # The same, from the other side.
        class:
          files: ["**/internal/class/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/proof
        # A server knows the protocol, and no learner's machine.
        class-server:
          files: ["**/internal/class/protocol/**", "**/internal/class/server/**", "**/internal/class/roster/**", "**/internal/class/hosted/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/class/member
            - pkg: github.com/podschool/podschool/internal/class/instructor
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/course
            - pkg: github.com/podschool/podschool/internal/providers
        # A learner knows the protocol, and no server.
        class-member:
          files: ["**/internal/class/member/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/class/server
            - pkg: github.com/podschool/podschool/internal/class/hosted
            - pkg: github.com/podschool/podschool/internal/class/instructor
            - pkg: github.com/podschool/podschool/internal/class/roster
        # The progress file and the schedule know no course and no lab.
        store:
          files: ["**/internal/study/progress/**", "**/internal/study/fsrs/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/study$
            - pkg: github.com/podschool/podschool/internal/study/plan
            - pkg: github.com/podschool/podschool/internal/study/interview
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/course
            - pkg: github.com/podschool/podschool/labs
            - pkg: github.com/podschool/podschool/checkers
        # The progress and the class listen to its events.
        session:
          files: ["**/internal/session/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
        # It needs the course, a provider and a folder.
        proof:
          files: ["**/internal/proof/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/providers
            - pkg: github.com/podschool/podschool/internal/home
        # The session chooses a cluster, and so does verify.
        providers:
          files: ["**/internal/providers/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
        # The catalogue knows no running lab.
        course:
          files: ["**/internal/course/**", "**/internal/home/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
            - pkg: github.com/podschool/podschool/internal/providers
        # Loaders are below the catalogue.
        content:
          files: ["**/labs/*.go", "**/lessons/*.go", "**/internal/packs/**", "**/internal/examples/**", "**/internal/incident/**", "**/internal/teamapp/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/course
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
            - pkg: github.com/podschool/podschool/internal/providers
            - pkg: github.com/podschool/podschool/internal/home
        # The grader knows objectives, and no lab.
        checkers:
          files: ["**/checkers/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/labs
            - pkg: github.com/podschool/podschool/internal/course
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
            - pkg: github.com/podschool/podschool/internal/providers
            - pkg: github.com/podschool/podschool/internal/packs
        # A cause comes from the cluster, whatever a lab asks for.
        diagnose:
          files: ["**/checkers/diagnose/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/checkers/check
            - pkg: github.com/podschool/podschool/checkers/drill
            - pkg: github.com/podschool/podschool/checkers/expr
        # Every other part of the grader builds on it.
        snapshot:
          files: ["**/checkers/snapshot/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/checkers/audit
            - pkg: github.com/podschool/podschool/checkers/check
            - pkg: github.com/podschool/podschool/checkers/diagnose
            - pkg: github.com/podschool/podschool/checkers/drill
            - pkg: github.com/podschool/podschool/checkers/expr
        # The session shares files with a seat's shell.
        sandbox:
          files: ["**/internal/sandbox/**", "**/internal/labshell/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/class
        # A provider knows nothing of what runs on it.
        cluster:
          files: ["**/cluster/**", "!$test"]
          deny:
            - pkg: github.com/podschool/podschool/checkers
            - pkg: github.com/podschool/podschool/labs
            - pkg: github.com/podschool/podschool/lessons
            - pkg: github.com/podschool/podschool/internal/course
            - pkg: github.com/podschool/podschool/internal/session
            - pkg: github.com/podschool/podschool/internal/study
            - pkg: github.com/podschool/podschool/internal/class
            - pkg: github.com/podschool/podschool/internal/proof
            - pkg: github.com/podschool/podschool/internal/providers
            - pkg: github.com/podschool/podschool/internal/packs
        # The simulators need no store and no cluster, so they may import only these leaves.
        sim:
          files: ["**/internal/sim/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/podschool/podschool/internal/tui/theme
            - github.com/podschool/podschool/internal/labapp/routing
            - github.com/podschool/podschool/internal/suggest
            - github.com/podschool/podschool/internal/plain
            - github.com/podschool/podschool/internal/netpol
          deny:
            - pkg: github.com/podschool/podschool
            - pkg: database/sql
            - pkg: k8s.io/client-go
            - pkg: modernc.org/sqlite
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
