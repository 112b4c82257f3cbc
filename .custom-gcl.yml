# `golangci-lint custom` reads this file and builds ./custom-gcl, a golangci-lint with opvet in it.
version: v2.12.2
plugins:
  - module: github.com/opvet/opvet
    import: github.com/opvet/opvet/analyzer/golangci
    path: .
