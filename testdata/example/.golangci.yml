# For a golangci-lint that was built with the plugin: see docs/drivers.md.
version: "2"

linters:
  enable: [opvet]
  settings:
    custom:
      opvet:
        type: module
        description: Finds operators that are declared but not implemented or registered.
        # All optional, as the project's .opvet.yaml is read too.
        settings:
          manifest: [ops.yaml]
          register: Register

issues:
  # Without this, golangci-lint prints only the first 50 of a linter's issues.
  max-issues-per-linter: 0
