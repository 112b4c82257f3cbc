version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - dupl
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - mirror
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - thelper
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        analyzer:
          files: ["${base-path}/analyzer/**"]
          deny:
            - {pkg: github.com/opvet/opvet/shapes, desc: the linter and the engine share only manifest}
            - {pkg: github.com/spf13/cobra, desc: what analyzer imports is linked into users' golangci-lint}
        shapes:
          files: ["${base-path}/shapes/**"]
          deny:
            - {pkg: github.com/opvet/opvet/analyzer, desc: the linter and the engine share only manifest}
        manifest:
          files: ["${base-path}/manifest/**"]
          deny:
            - {pkg: github.com/opvet/opvet/analyzer, desc: manifest lies below both halves}
            - {pkg: github.com/opvet/opvet/shapes, desc: manifest lies below both halves}
    gocognit:
      min-complexity: 30
    misspell:
      ignore-rules: [lamda] # an attribute of Paddle's operators
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        # Rules take their parameters' names from the manifest, and it has min, max and len.
        - {name: redefines-builtin-id, disabled: true}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [dupl, gocognit]}
      - {path: ^shapes/ops/, linters: [dupl]} # lists of registrations all look alike

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
