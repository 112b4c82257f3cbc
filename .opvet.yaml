# yaml-language-server: $schema=docs/opvet.schema.json
# opvet checks its own shape rules against their manifest.
manifest: shapes/ops/ops.yaml
func: "{op}"
register: shapes/ops.register
