module github.com/opvet/opvet

go 1.26.0
