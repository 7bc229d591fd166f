name: test
on:
  push: {branches: [main], tags: ["v*"]}
  pull_request:
permissions: {contents: read}
jobs:
  make:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix: {target: [lint, test, test-race, test-kind]}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: {go-version-file: go.mod}
      - if: matrix.target == 'lint'
        run: go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
      - run: sudo sysctl fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288
      - run: make ${{ matrix.target }}
  dist:
    if: startsWith(github.ref, 'refs/tags/')
    needs: make
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: {go-version-file: go.mod}
      - run: make dist
      - uses: actions/upload-artifact@v4
        with: {name: dist, path: dist}
