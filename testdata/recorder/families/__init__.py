"""Case generators. Each module is recorded to testdata/kernels/<module>.shapes."""
