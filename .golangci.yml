version: "2"

run:
  # Wait for a run in another checkout instead of failing.
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - unconvert
    - unparam
  exclusions:
    presets:
      # Unchecked errors of Close, Flush, os.Remove and the print functions.
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
