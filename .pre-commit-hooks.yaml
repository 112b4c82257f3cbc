- id: opvet
  name: opvet
  description: Find operators that are declared but not implemented or registered.
  entry: opvet check
  language: golang
  # Drift lies between files, and deleting one causes it too, so every commit checks the whole project.
  pass_filenames: false
  always_run: true
